// How a pair is shown: faces, the stage, the bar and the timeline.

import { game, say } from "./api.js";
import { button, fill, h, when } from "./dom.js";

export function person(id) {
  return game.characters.find((character) => character.id === id) ?? { id, name: id };
}

function isMeasured({ characterId, targetId }) {
  const others = [characterId, targetId].filter((id) => id !== game.hero);
  return others.length > 1 ? game.shown.includes("affinity") : person(others[0]).showsAffinity;
}

export function faces(pair) {
  const people = [pair.characterId, pair.targetId].filter((id) => id !== game.hero).map(person);
  return h("span", { class: "faces", "aria-hidden": "true" },
    people.map(({ name, portrait }) =>
      h("span", { class: "face" }, portrait ? h("img", { src: portrait, alt: "" }) : h("b", {}, [...name][0])),
    ),
  );
}

export function personButton(pair, isChosen, choose) {
  const news = pair.hasNews && h("span", { class: "news", role: "img", "aria-label": say("Something new") }, "!");
  const gauge = bar();
  gauge.firstChild.style.width = `${percent(pair)}%`;
  const words = h("span", { class: "words" }, h("b", {}, pair.name), isMeasured(pair) && [h("small", {}, pair.stageLabel), gauge]);
  return button([faces(pair), words, news], choose, { class: "person", "aria-pressed": String(isChosen) });
}

// It keeps its elements from one showing to the next, so that the bar slides.
export class Standing {
  constructor() {
    this.portrait = h("div", { class: "portrait" });
    this.heading = h("div", { class: "heading" });
    this.bar = bar({ role: "progressbar", "aria-label": say("Affinity"), "aria-valuemin": 0, id: "affinity" });
    this.score = h("span", { class: "score" });
    this.needs = h("p", { class: "note" });
    this.elements = [
      h("div", { class: "standing" }, this.portrait, h("div", {}, this.heading, this.needs)),
      h("div", { class: "gauge" }, h("i", { class: "flower" }), this.bar, this.score),
    ];
  }

  show(pair) {
    const { affinityScore, nextStageThreshold, missingMilestoneTitles: missing } = pair;
    const score = nextStageThreshold === null ? `${affinityScore}` : `${affinityScore}/${nextStageThreshold}`;
    const about = pair.characterId === game.hero && person(pair.targetId).description;
    this.bar.parentElement.hidden = !isMeasured(pair);
    fill(this.portrait, faces(pair));
    fill(this.heading,
      h("h2", {}, pair.name),
      isMeasured(pair) && h("span", { class: "badge", id: "stage" }, pair.stageLabel),
      about && h("p", {}, about),
    );
    fill(this.score, `${say("Affinity")} ${score}`);
    fill(this.needs, isMeasured(pair) && missing.length > 0 && [say("The next stage needs:"), missing.map((title) => h("em", {}, title))]);
    this.bar.setAttribute("aria-valuenow", Math.round(percent(pair)));
    this.bar.setAttribute("aria-valuetext", score);
    this.bar.firstChild.style.width = `${percent(pair)}%`;
  }
}

export function timeline(history) {
  if (history.length === 0) return h("p", { class: "note" }, say("Nothing has happened between them yet."));
  return h("ol", { class: "timeline" },
    history.map((line) =>
      h("li", { class: line.stage !== null && "stage" },
        h("b", {}, line.title),
        line.stage === null && line.description && h("p", {}, line.description),
        when(line.achievedAt),
      ),
    ),
  );
}

// The bar shows the fraction that its label gives: 45/100 fills 45%.
function percent({ affinityScore, nextStageThreshold }) {
  return nextStageThreshold ? Math.min(100, (100 * affinityScore) / nextStageThreshold) : 100;
}

function bar(attributes = {}) {
  return h("span", { ...attributes, class: "bar" }, h("span", {}));
}
