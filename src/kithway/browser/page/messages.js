// What the page itself says to the player. The export has translated it all, and it is only ever set as text.

const trouble = document.getElementById("trouble");

export const say = (name) => kithway.manifest.messages[kithway.language][name];

export function setLanguage(language) {
  if (language in kithway.manifest.messages) kithway.language = language;
  document.documentElement.lang = kithway.language.replace("_", "-");
  for (const element of document.querySelectorAll("[data-says]"))
    element.textContent = say(element.dataset.says);
}

export function button(text, onPress) {
  return Object.assign(document.createElement("button"), { textContent: text, onclick: onPress });
}

/** `error` names the message. `answers` has a function for each button, by the name of the button's message. */
export function complain(error, { detail = "", answers = {} } = {}) {
  document.body.dataset.error = error;
  trouble.querySelector("p").textContent = say(error);
  Object.assign(trouble.querySelector("pre"), { textContent: detail, hidden: !detail });
  const buttons = Object.entries(answers).map(([name, answer]) => button(say(name), answer));
  trouble.querySelector("div").replaceChildren(...buttons);
  trouble.hidden = false;
}

/** Put the message away, although the trouble goes on. */
export function dismiss() {
  trouble.hidden = true;
}

export function withdraw(error) {
  if (document.body.dataset.error !== error) return;
  delete document.body.dataset.error;
  dismiss();
}
