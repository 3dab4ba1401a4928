// The player's quests, and the shops of whomever they are talking to.

import { ask, say } from "./api.js";
import { button, h } from "./dom.js";

export function questList(quests) {
  const entry = ({ name, step, stepsDone }) => [
    h("dt", {}, name),
    stepsDone.map((text) => h("dd", { class: "note" }, `✓ ${text}`)),
    h("dd", {}, step ?? say("Done")),
  ];
  return quests.length > 0 && [h("h3", {}, say("Quests")), h("dl", { id: "quests" }, quests.map(entry))];
}

// `traded()` has the rest of the page look again.
export function shopCounter(shop, traded) {
  const path = `shops/${encodeURIComponent(shop.id)}`;
  const row = (action, label) => (ware) => {
    const id = `${action}-${shop.id}-${ware.id}`;
    const count = h("input", {
      type: "number", id: `${id}-count`, value: 1, min: 1, max: ware.most, required: true,
      disabled: ware.most === 0, "aria-label": say("How many"),
    });
    // One key for one showing, so that a double click trades once.
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const trade = async () => {
      if (ware.most === 0 || !count.reportValidity()) return;
      const order = { item: ware.id, count: count.valueAsNumber };
      await ask("POST", `${path}/${action}`, order, { "Idempotency-Key": key }).finally(traded);
    };
    return h("li", {},
      h("span", {}, ware.name, ware.reasons.map(({ text }) => h("small", {}, text))),
      h("b", {}, String(ware.price)),
      count,
      button(label, trade, { id, "aria-disabled": ware.most === 0 && "true" }),
    );
  };
  return h("section", { class: "shop" },
    h("h3", {}, `${shop.name} · ${shop.currency.name} ${shop.money}`),
    h("ul", {},
      shop.sells.map(row("buy", say("Buy"))),
      shop.buys.filter(({ held }) => held > 0).map(row("sell", say("Sell"))),
    ),
  );
}
