// A conversation: what has been said, and under it the topics or the choices.

import { ask, game, get, newKey, say } from "./api.js";
import { button, fill, h } from "./dom.js";

export class Talk {
  // `changed(pair)` has the rest of the page look again, at that pair.
  constructor(changed) {
    this.changed = changed;
    this.said = h("div", { class: "said", id: "said", role: "log" });
    this.options = h("div", { class: "options", id: "options" });
    this.element = h("div", { class: "talk" }, this.said, this.options);
    this.event = this.unread = null;
    // The event whose choice is on its way to the server.
    this.sent = null;
  }

  forget() {
    this.event = null;
    fill(this.said);
  }

  offer(events, pending) {
    Object.assign(this, { events, pending });
    if (this.event) return;
    if (pending) {
      const own = events.find((event) => event.id === pending);
      const back = async () => this.changed(await get(`events/${encodeURIComponent(pending)}`));
      return own ? this.begin(own) : this.show(button(say("Finish the other conversation first"), back));
    }
    const topic = (event) => {
      const begin = () => {
        fill(this.said);
        this.begin(event);
      };
      return button([event.name, event.isNew && h("small", { class: "new" }, say("New"))], begin);
    };
    const gifts = events.filter((event) => event.isGift).map(topic);
    this.show(
      events.filter((event) => !event.isGift).map(topic),
      gifts.length > 0 && h("div", { class: "row gifts" }, gifts),
      events.length === 0 && h("p", { class: "note" }, say("There is nothing to talk about just now.")),
    );
  }

  begin(event) {
    this.event = event;
    // One key for one showing: a choice that is sent twice, or again after a lost answer, applies once.
    const key = newKey();
    this.tell(h("h3", {}, event.name), ...event.lines.map(line));
    const back = () => {
      this.forget();
      this.offer(this.events, null);
      // A choice whose answer was lost may have counted all the same.
      return this.changed();
    };
    this.show(
      event.choices.map((choice) =>
        button(
          [choice.text, choice.reasons.map((reason) => h("small", {}, reason.text))],
          () => choice.open && this.choose(event, choice, key),
          { "aria-disabled": !choice.open && "true" },
        ),
      ),
      !this.pending && button(say("Back"), back, { class: "quiet" }),
    );
  }

  async choose(event, choice, key) {
    if (this.sent === event) return;
    this.sent = event;
    try {
      const { id: eventId, characterId, targetId } = event;
      const asked = { eventId, choiceIndex: choice.index, characterId, targetId };
      const outcome = await ask("POST", "events/execute", asked, { "Idempotency-Key": key });
      const next = outcome.nextEventId && (await get(`events/${encodeURIComponent(outcome.nextEventId)}`));
      if (this.event !== event) return await this.changed();
      // After a lost answer, the choice that counted is the first one that was sent.
      const counted = event.choices.find(({ index }) => index === outcome.choiceIndex) ?? choice;
      this.tell(
        h("p", { class: "chosen" }, counted.text),
        ...outcome.reply.map(line),
        h("ul", { class: "notes" }, outcome.notes.map((note) => h("li", {}, note))),
        ...outcome.credits.map((text) => h("p", { class: "credit" }, text)),
      );
      this.event = null;
      const carryOn = () => this.changed(next || event);
      await carryOn().catch((problem) => {
        // The choice is made, so its buttons must not stay.
        this.show(button(say("Try again"), carryOn));
        throw problem;
      });
    } catch (problem) {
      // It was played in another tab, or its time has passed.
      if (problem.status === 409 || problem.status === 404) {
        this.forget();
        await this.changed();
      }
      throw problem;
    } finally {
      if (this.sent === event) this.sent = null;
    }
  }

  tell(...parts) {
    this.unread ??= parts[0];
    this.said.append(...parts);
  }

  show(...options) {
    const hadFocus = this.options.contains(document.activeElement);
    fill(this.options, options);
    if (hadFocus) {
      this.options.querySelector("button:not([aria-disabled])")?.focus({ preventScroll: true });
      // Where both do not fit, the words come before the answers.
      for (const part of [this.options, this.unread]) part?.scrollIntoView({ block: "nearest" });
    }
    this.unread = null;
  }
}

function line({ speaker, text }) {
  if (!speaker) return h("p", { class: "narration" }, text);
  return h("p", { class: speaker.id === game.hero ? "line own" : "line" }, h("b", {}, speaker.name), h("span", {}, text));
}
