// Coming in as a guest or by name, and leaving. Each view calls `changed` once the account is another.

import { ask, say, whoIsSignedIn } from "./api.js";
import { button, h, plate } from "./dom.js";

export function welcomeView(changed) {
  // Another tab may have come in already, and a second guest would take the first one's cookie.
  const enter = async () => (await whoIsSignedIn()) ?? ask("POST", "guest");
  const guest = async () => {
    await (navigator.locks ? navigator.locks.request("kithway-guest", enter) : enter());
    await changed();
  };
  return h("div", { class: "narrow" },
    plate(say("Welcome"), {},
      button(say("Play as a guest"), guest, { class: "chief", id: "guest" }),
      h("p", { class: "note" }, say("A guest can register later, and keep everything.")),
      h("hr", {}),
      form(changed, [["login", say("Sign in")], ["register", say("Register")]]),
    ),
  );
}

export function accountView(account, changed) {
  const isGuest = account.username === null;
  const name = account.username ?? say("Guest");
  const leave = (method, path, warning) => async () => {
    if (warning && !confirm(warning)) return;
    await ask(method, path);
    await changed();
  };
  const lost = isGuest && say("A guest who signs out cannot come back. Register first to keep your progress.");
  const gone = say("Delete the account “{name}”, with its story and its cloud saves, for good?", { name });
  return h("div", { class: "narrow" },
    plate(name, {},
      isGuest && [
        h("p", { class: "note" }, say("Register to keep your progress, and to reach it from other devices.")),
        form(changed, [["register", say("Register")], ["login", say("Sign in")]]),
        h("hr", {}),
      ],
      h("div", { class: "row" },
        button(say("Sign out"), leave("POST", "logout", lost), { id: "sign-out" }),
        button(say("Delete account"), leave("DELETE", "account", gone), { id: "delete-account" }),
      ),
      h("p", { class: "note" }, say("Account id: {id}", { id: account.id })),
    ),
  );
}

function form(changed, ways) {
  const [[usualWay]] = ways;
  const username = h("input", { name: "username", required: true, autocomplete: "username", autocapitalize: "none" });
  const password = h("input", {
    name: "password", type: "password", required: true,
    autocomplete: usualWay === "register" ? "new-password" : "current-password",
  });
  let mayHaveRegistered = false;

  async function register(credentials) {
    try {
      await ask("POST", "register", credentials);
    } catch (problem) {
      mayHaveRegistered ||= problem.isUnanswered;
      if (problem.status !== 409 || !mayHaveRegistered) throw problem;
      // The name may have been taken by the player's own earlier try, whose answer was lost.
      await ask("POST", "login", credentials).catch(() => Promise.reject(problem));
    }
  }

  async function submit({ submitter }) {
    const credentials = { username: username.value.trim(), password: password.value };
    if ((submitter?.value ?? usualWay) === "register") {
      await register(credentials);
    } else {
      const isGuest = (await whoIsSignedIn())?.username === null;
      if (isGuest && !confirm(say("Signing in leaves this guest's progress behind for good. Sign in?"))) return;
      await ask("POST", "login", credentials);
    }
    await changed();
  }

  return h("form", { submit },
    h("label", {}, say("User name"), username),
    h("label", {}, say("Password"), password),
    h("div", { class: "row" }, ways.map(([value, text]) => h("button", { value }, text))),
  );
}
