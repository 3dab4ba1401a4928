// A writer's desk: set facts, move the clock, and see why each event is locked.

import { ask, say } from "./api.js";
import { button, fill, h, plate } from "./dom.js";
import { graph } from "./graph.js";

export class Preview {
  constructor(changed) {
    this.changed = changed;
    this.element = h("div", { class: "preview" });
  }

  show(outline, facts) {
    const focused = this.element.contains(document.activeElement) && document.activeElement.id;
    const item = this.element.querySelector("select")?.value;
    const areFlagsOpen = this.element.querySelector("details")?.open;
    const locked = outline.events.filter((event) => !event.open && !event.over);
    fill(this.element,
      plate(say("Preview"), { id: "desk" }, this.desk(outline, facts, item, areFlagsOpen)),
      plate(say("Locked events"), { id: "locked" },
        h("dl", { tabindex: 0 },
          locked.map(({ id, name, between, reasons }) => [
            h("dt", {}, name, between && h("small", {}, ` · ${between}`), h("code", {}, id)),
            reasons.map((reason) => h("dd", {}, reason.text)),
          ]),
        ),
      ),
      plate(say("Graph of events"), { id: "graph" }, graph(outline.events)),
    );
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  desk({ flags, items, levels, setups }, facts, item, areFlagsOpen) {
    const send = (method, route, body) => ask(method, `preview/${route}`, body).finally(this.changed);
    const set = (changes) => send("PATCH", "story", changes);
    const skip = (text, hours) =>
      button(text, () => send("POST", "clock", { hours }), { id: `skip-${hours}`, class: "repeats" });
    const reset = () => confirm(say("Start this story again from the first morning?")) && send("POST", "reset");
    const tick = (id, name, checked, disabled, change) =>
      h("label", { class: "tick" }, h("input", { type: "checkbox", id, checked, disabled, change }), name);
    const picker = h("select", { id: "item", "aria-label": say("Items") },
      items.map(({ id, name }) => h("option", { value: id, selected: id === item }, name)),
    );
    const count = (text, key) => button(text, () => set({ [key]: { [picker.value]: 1 } }), { id: key, class: "repeats" });
    const number = ([id, value]) =>
      h("label", { class: "tick" }, id, h("input", {
        type: "number", id: `variable-${id}`, value, required: true,
        change: ({ target }) => target.reportValidity() && set({ variables: { [id]: target.valueAsNumber } }),
      }));

    return [
      h("div", { class: "row" },
        skip(say("An hour on"), 1), skip(say("A day on"), 24), skip(say("A week on"), 168),
        button(say("Start again"), reset, { id: "reset" }),
      ),
      facts.pendingEventId && h("p", { class: "note" }, say("The clock waits until the conversation is finished.")),
      setups.length > 0 && [
        h("h3", {}, say("Start from a set-up")),
        h("div", { class: "row" },
          setups.map((id) => button(id, () => send("POST", `setups/${encodeURIComponent(id)}`), { id: `setup-${id}` })),
        ),
      ],
      items.length > 0 && [
        h("h3", {}, say("Items")),
        h("div", { class: "row" }, picker, count(say("Add one"), "giveItems"), count(say("Take one"), "takeItems")),
      ],
      Object.keys(facts.variables).length > 0 && [
        h("h3", {}, say("Variables")),
        h("div", { class: "ticks" }, Object.entries(facts.variables).map(number)),
      ],
      levels.length > 0 && [
        h("h3", {}, say("Cleared levels")),
        h("div", { class: "ticks" },
          levels.map(({ id, name }) => {
            const isClear = facts.clearedLevels.includes(id);
            return tick(`level-${id}`, name, isClear, isClear, () => set({ clearedLevels: [id] }));
          }),
        ),
      ],
      flags.length > 0 && h("details", { open: areFlagsOpen },
        h("summary", {}, say("Flags")),
        h("div", { class: "ticks" },
          flags.map((flag) =>
            tick(`flag-${flag}`, flag, facts.flags.includes(flag), false, ({ target }) =>
              set({ flags: { [flag]: target.checked } }),
            ),
          ),
        ),
      ),
    ];
  }
}
