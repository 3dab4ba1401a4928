// Starts the page, and draws its header and whichever view the address names.

import { accountView, welcomeView } from "./account.js";
import { chooseLanguage, game, getGame, say, session, whoIsSignedIn } from "./api.js";
import { attempt, button, fill, h, plate } from "./dom.js";
import { lendFontIfNeeded } from "./font.js";
import { savesView } from "./saves.js";
import { storyView } from "./story.js";

const [backdrop, header, main, trouble] = ["backdrop", "header", "main", "trouble"].map((id) =>
  document.getElementById(id),
);
const otherTabs = new BroadcastChannel("kithway-account");
let drawings = 0;

async function start() {
  Object.assign(game, await getGame());
  const root = document.documentElement;
  root.lang = tag(game.language);
  root.classList.toggle("pixel-art", game.pixelArt);
  root.classList.toggle("plain", game.plain);
  for (const [name, colour] of Object.entries(game.theme)) root.style.setProperty(`--${name}`, colour);
  if (game.background) backdrop.style.backgroundImage = `url("${game.background}")`;
  document.title = game.title;
  session.account = await whoIsSignedIn();
  await draw();
}

// The player has signed in or out in this tab.
function accountChanged() {
  otherTabs.postMessage("changed");
  history.replaceState(null, "", location.pathname + location.search);
  return orOfferRetry(start);
}

// Shows whoever is signed in now, if that has changed behind this tab's back.
async function followAccount() {
  const shown = session.account;
  const account = await whoIsSignedIn().catch(() => shown);
  if (shown === session.account && JSON.stringify(account) !== JSON.stringify(shown)) await orOfferRetry(start);
}

// A view that cannot be drawn gives way to the reason, and a button that starts the page again.
async function orOfferRetry(show) {
  try {
    await show();
  } catch (problem) {
    if (problem.status === undefined) throw problem;
    if (show !== start && isAboutAccount(problem)) return orOfferRetry(start);
    const again = button(say("Try again"), () => orOfferRetry(start), { class: "chief" });
    fill(main, h("div", { class: "narrow" }, plate(null, {}, h("p", {}, problem.message), again)));
  }
}

function isAboutAccount({ status }) {
  return status === 401 || status === 403;
}

async function draw() {
  const drawing = ++drawings;
  const { account } = session;
  const views = {
    "#story": [say("Relationships"), storyView],
    "#saves": [say("Cloud saves"), savesView],
    "#account": [account?.username ?? say("Guest"), () => accountView(account, accountChanged)],
  };
  const here = location.hash in views ? location.hash : "#story";
  const links = Object.entries(views).map(([href, [name]]) =>
    h("a", { href, "aria-current": href === here && "page" }, name),
  );
  const view = account ? await views[here][1]() : welcomeView(accountChanged);
  if (drawing !== drawings) return;
  const hadFocus = document.activeElement !== document.body;
  const title = game.logo ? h("img", { src: game.logo, alt: game.title }) : game.title;
  fill(header, languages(), h("h1", {}, title), account && h("nav", { class: "tabs" }, links));
  fill(main, view);
  if (hadFocus) (header.querySelector("[aria-current=page]") ?? main.querySelector("button"))?.focus();
}

function languages() {
  const choices = game.languages.map((language) => {
    const choose = () => {
      chooseLanguage(tag(language));
      return orOfferRetry(start);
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
  if (isAboutAccount(error)) attempt(followAccount);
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

addEventListener("hashchange", () => {
  fill(trouble);
  attempt(orOfferRetry, draw);
});
otherTabs.addEventListener("message", () => attempt(followAccount));
document.addEventListener("visibilitychange", () => document.hidden || attempt(followAccount));
lendFontIfNeeded().catch(() => {}); // The page works without it.
attempt(orOfferRetry, start);
