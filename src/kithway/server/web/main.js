// Starts the page, and draws its header and whichever view the address names.

import { accountView, welcomeView } from "./account.js";
import { chooseLanguage, game, get, say } from "./api.js";
import { attempt, button, fill, h } from "./dom.js";
import { lendFontIfNeeded } from "./font.js";
import { savesView } from "./saves.js";
import { storyView } from "./story.js";

const [backdrop, header, main, trouble] = ["backdrop", "header", "main", "trouble"].map((id) =>
  document.getElementById(id),
);
let account = null;
let drawings = 0;

async function start() {
  Object.assign(game, await get("game"));
  const root = document.documentElement;
  root.lang = tag(game.language);
  root.classList.toggle("pixel-art", game.pixelArt);
  for (const [name, colour] of Object.entries(game.theme)) root.style.setProperty(`--${name}`, colour);
  if (game.background) backdrop.style.backgroundImage = `url("${game.background}")`;
  document.title = game.title;
  account = await get("account").catch((problem) => (problem.status === 401 ? null : Promise.reject(problem)));
  await draw();
}

async function draw() {
  const drawing = ++drawings;
  const views = {
    "#story": [say("Relationships"), storyView],
    "#saves": [say("Cloud saves"), savesView],
    "#account": [account?.username ?? say("Guest"), () => accountView(account, start)],
  };
  const here = location.hash in views ? location.hash : "#story";
  const links = Object.entries(views).map(([href, [name]]) =>
    h("a", { href, "aria-current": href === here && "page" }, name),
  );
  const view = account ? await views[here][1]() : welcomeView(start);
  if (drawing !== drawings) return;
  const hadFocus = document.activeElement !== document.body;
  fill(header, languages(), h("h1", {}, game.title), account && h("nav", { class: "tabs" }, links));
  fill(main, view);
  if (hadFocus) (header.querySelector("[aria-current=page]") ?? main.querySelector("button"))?.focus();
}

function languages() {
  const choices = game.languages.map((language) => {
    const choose = () => {
      chooseLanguage(tag(language));
      return start();
    };
    const pressed = String(language === game.language);
    return button(nameOf(tag(language)), choose, { lang: tag(language), "aria-pressed": pressed });
  });
  return h("div", { class: "tabs languages", role: "group", "aria-label": say("Language") }, choices);
}

// A game names its languages as it likes, and Intl throws at anything but a proper tag.
function tag(language) {
  try {
    return Intl.getCanonicalLocales(language.replaceAll("_", "-"))[0];
  } catch {
    return "und";
  }
}

function nameOf(language) {
  return new Intl.DisplayNames(language, { type: "language" }).of(language);
}

document.addEventListener("trouble", ({ detail: error }) => {
  if (error.status === undefined) console.error(error);
  fill(trouble, h("p", {}, error.message), button(say("Close"), () => fill(trouble)));
  if (error.status === 401 && account) attempt(start);
});
main.addEventListener("click", () => fill(trouble), { capture: true });

// The first click often changes what is under the pointer, so the second would choose something unseen.
main.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button:not(.repeats)")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, { capture: true });
main.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

addEventListener("hashchange", () => attempt(draw));
lendFontIfNeeded().catch(() => {}); // The page works without it.
attempt(start);
