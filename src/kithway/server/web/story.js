// The relationships view: the people, the talk with one of them, and their timeline.

import { game, get, pairPath, say, stored } from "./api.js";
import { fill, h, plate } from "./dom.js";
import { questList, shopCounter } from "./errands.js";
import { Outings } from "./outings.js";
import { personButton, Standing, timeline } from "./people.js";
import { Preview } from "./preview.js";
import { Talk } from "./talk.js";

// The path of the pair that is shown. It is kept for this tab, through reloads.
const CHOSEN = "kithway-pair";
let chosen = stored(() => sessionStorage.getItem(CHOSEN));

export async function storyView() {
  const people = h("div", { class: "people", role: "group", "aria-label": say("Relationships") });
  const [past, today] = [plate(null, { id: "timeline" }), plate(null, { id: "today" })];
  const [standing, talk] = [new Standing(), new Talk(look)];
  const preview = game.preview && new Preview(() => turnTo(null));
  const outings = new Outings(() => turnTo(null));
  const counters = h("div", { id: "shops" });
  const middle = plate(null, { id: "talk" }, standing.elements, talk.element, counters);
  let looks = 0;
  let isFirst = true;

  function turnTo(pair) {
    talk.forget();
    return look(pair);
  }

  async function look(wanted) {
    const thisLook = ++looks;
    const [pairs, facts, places] = await Promise.all([get("relationships"), get("story"), game.outings && get("outings")]);
    if (isFirst && facts.pendingEventId) wanted = await get(`events/${encodeURIComponent(facts.pendingEventId)}`);
    isFirst = false;
    if (wanted) chosen = pairPath(wanted);
    stored(() => sessionStorage.setItem(CHOSEN, chosen));
    const pair = pairs.find((other) => pairPath(other) === chosen) ?? pairs[0];
    if (!pair) return fill(middle, h("p", { class: "note" }, say("This game has no characters.")));
    const path = pairPath(pair);
    const [events, history, outline, quests, shops] = await Promise.all([
      get(`relationships/${path}/events`),
      get(`relationships/${path}/history`),
      preview && get(`preview/outline/${path}`),
      game.hasQuests ? get("quests") : [],
      game.hasShops ? get("shops") : [],
    ]);
    if (thisLook !== looks) return;

    const hadFocus = people.contains(document.activeElement);
    fill(people, pairs.map((other) => personButton(other, other === pair, () => turnTo(other))));
    if (hadFocus) people.querySelector("[aria-pressed=true]").focus();
    standing.show(pair);
    talk.offer(events, facts.pendingEventId);
    fill(past, h("h2", {}, say("Timeline")), timeline(history));
    fill(today, calendar(facts), questList(quests));
    const kept = shops.filter(({ characterId }) => pair.characterId === game.hero && pair.targetId === characterId);
    const focused = counters.contains(document.activeElement) && document.activeElement.id;
    fill(counters, !facts.pendingEventId && kept.map((shop) => shopCounter(shop, () => look())));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    past.hidden = !game.shown.includes("timeline");
    today.hidden = today.childElementCount === 0;
    outings.show(places);
    if (preview) preview.show(outline, facts);
  }

  await look();
  return h("div", { class: "story" }, people, middle, h("div", { class: "aside" }, today, outings.element, past), preview.element);
}

function calendar({ date, time, items, variables, variableNames, achievements, pendingEventId }) {
  const purse = Object.entries(variableNames).map(([id, name]) => `${name} ${variables[id]}`);
  const chips = (title, names) =>
    names.length > 0 && [h("h3", {}, title), h("ul", { class: "chips" }, names.map((name) => h("li", {}, name)))];
  return [
    game.shown.includes("date") && h("p", { class: "date" }, h("b", {}, date), h("span", {}, time)),
    game.shown.includes("date") && pendingEventId && h("p", { class: "note" }, say("The clock waits until the conversation is finished.")),
    chips(say("Bag"), [...purse, ...items.map(({ name, count }) => `${name} ×${count}`)]),
    chips(say("Achievements"), achievements.map(({ name }) => name)),
  ];
}
