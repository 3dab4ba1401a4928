// Coming in as a guest or by name, and leaving.

import { ask, say } from "./api.js";
import { button, h, plate } from "./dom.js";

export function welcomeView(restart) {
  const guest = async () => {
    await ask("POST", "guest");
    await restart();
  };
  return h("div", { class: "narrow" },
    plate(say("Welcome"), {},
      button(say("Play as a guest"), guest, { class: "chief", id: "guest" }),
      h("p", { class: "note" }, say("A guest can register later, and keep everything.")),
      h("hr", {}),
      form(restart, [["login", say("Sign in")], ["register", say("Register")]]),
    ),
  );
}

export function accountView(account, restart) {
  const isGuest = account.username === null;
  const leave = (method, path, warning) => async () => {
    if (warning && !confirm(warning)) return;
    await ask(method, path);
    location.hash = "";
    await restart();
  };
  const lost = isGuest && say("A guest who signs out cannot come back. Register first to keep your progress.");
  const gone = say("Delete this account, with its story and its cloud saves, for good?");
  return h("div", { class: "narrow" },
    plate(account.username ?? say("Guest"), {},
      isGuest && [
        h("p", { class: "note" }, say("Register to keep your progress, and to reach it from other devices.")),
        form(restart, [["register", say("Register")]]),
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

function form(restart, ways) {
  const isNew = ways.length === 1;
  const username = h("input", { name: "username", required: true, autocomplete: "username", autocapitalize: "none" });
  const password = h("input", {
    name: "password", type: "password", required: true, autocomplete: isNew ? "new-password" : "current-password",
  });
  const submit = async (event) => {
    event.preventDefault();
    const way = event.submitter?.value ?? ways[0][0];
    await ask("POST", way, { username: username.value.trim(), password: password.value });
    location.hash = "";
    await restart();
  };
  return h("form", { submit },
    h("label", {}, say("User name"), username),
    h("label", {}, say("Password"), password),
    h("div", { class: "row" }, ways.map(([value, text]) => h("button", { value }, text))),
  );
}
