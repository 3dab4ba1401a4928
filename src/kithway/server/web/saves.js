// Cloud saves, each with its history.

import { ask, game, get, say } from "./api.js";
import { button, fill, h, plate, when } from "./dom.js";

export async function savesView() {
  const view = h("div", { class: "saves" });

  async function look() {
    // By history, since a deleted slot is not in the list and can still be restored.
    const slots = Array.from({ length: game.slots }, (_, index) => get(`saves/${index + 1}/history`));
    const histories = (await Promise.all(slots)).filter((history) => history.length > 0);
    const none = say("No saves yet. In the game, choose Cloud saves and sign in with the same name.");
    const hadFocus = view.contains(document.activeElement);
    fill(view,
      histories.map((history) => slot(history, look)),
      histories.length === 0 && plate(say("Cloud saves"), {}, h("p", { class: "note" }, none)),
    );
    if (hadFocus) view.querySelector("a, summary")?.focus();
  }

  await look();
  return view;
}

function slot(history, look) {
  const [newest] = history;
  const path = `saves/${newest.slot}`;
  const change = (method, route, question) => async () => {
    if (!confirm(question)) return;
    const ifStill = newest.deleted ? { "If-None-Match": "*" } : { "If-Match": `"${newest.revision}"` };
    await ask(method, route, null, ifStill).finally(look);
  };
  const download = ({ revision }) =>
    h("a", { class: "button", href: `api/${path}/history/${revision}`, download: `slot${newest.slot}-${revision}.json` },
      say("Download"),
    );
  const restore = ({ revision }) =>
    button(say("Restore"), change("POST", `${path}/history/${revision}/restore`,
      say("Restore revision {revision}? Your devices will take it at their next sync.", { revision })));
  const remove = button(say("Delete"), change("DELETE", path,
    say("Delete this save? Your devices will delete it at their next sync.")));
  const entry = (tag, save, ...actions) =>
    h(tag, { class: "save" },
      h("div", {},
        h("p", { class: "details" }, save.details.map((detail) => h("span", {}, detail))),
        h("small", {}, say("Revision {revision}", save), " · ", when(save.storedAt)),
      ),
      h("div", { class: "row" }, actions),
    );
  const earlier = newest.deleted ? history : history.slice(1);
  const picture = !newest.deleted && h("img", { class: "thumbnail", alt: "", hidden: true });
  if (picture) showThumbnail(picture, `${path}/history/${newest.revision}`);

  return plate(say("Slot {slot}", newest), {},
    newest.deleted
      ? h("p", { class: "note" }, say("Deleted"))
      : h("div", { class: "newest" }, picture, entry("div", newest, download(newest), remove)),
    earlier.length > 0 && h("details", {},
      h("summary", {}, say("Earlier revisions: {count}", { count: earlier.length })),
      h("ol", {}, earlier.map((save) => entry("li", save, download(save), restore(save)))),
    ),
  );
}

async function showThumbnail(picture, path) {
  const { thumbnail } = await get(path).catch(() => ({}));
  if (thumbnail) Object.assign(picture, { src: `data:image/png;base64,${thumbnail}`, hidden: false });
}
