// The game's levels, as outings that are won without fighting. A server that has them off says so.

import { ask, game, newKey, say } from "./api.js";
import { button, fill, h, plate } from "./dom.js";

export class Outings {
  // `changed()` has the rest of the page look again.
  constructor(changed) {
    this.changed = changed;
    this.places = h("div", { class: "options" });
    this.notes = h("ul", { class: "notes", role: "log" });
    const why = say("Parts of this story need levels, which this server does not host. They are in the game.");
    this.element = game.hasLevels && plate(say("Outings"), { id: "outings" },
      game.outings ? [this.places, this.notes] : h("p", { class: "note" }, why),
    );
  }

  show(outings) {
    if (!outings) return;
    const focused = [...this.places.children].indexOf(document.activeElement);
    const place = ({ levelId, thingId, name, open, cleared, reasons }) =>
      button(
        [name, cleared && h("small", { class: "new" }, say("Cleared")), reasons.map(({ text }) => h("small", {}, text))],
        this.sender(open, "outings", { levelId, thingId }),
        { "aria-disabled": !open && "true" },
      );
    fill(this.places, outings.map(place), button(say("Sleep until morning"), this.sender(true, "rest")));
    this.places.children[focused]?.focus({ preventScroll: true });
  }

  sender(isOpen, route, body) {
    // One key for one showing, so that pressing again after a lost answer does not go twice.
    const key = newKey();
    return async () => {
      if (!isOpen) return;
      const { notes } = await ask("POST", route, body, { "Idempotency-Key": key });
      fill(this.notes, notes.map((note) => h("li", {}, note)));
      await this.changed();
    };
  }
}
