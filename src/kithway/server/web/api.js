// Talks to the server. The token stays in a cookie that no script can read.

const LANGUAGE = "kithway-language";

export const game = { words: {} };

export class Problem extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

export function say(message, values = {}) {
  return (game.words[message] ?? message).replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

let language = stored(() => localStorage.getItem(LANGUAGE));

export function chooseLanguage(chosen) {
  language = chosen;
  stored(() => localStorage.setItem(LANGUAGE, chosen));
}

export async function ask(method, path, body, headers = {}) {
  if (language) headers["Accept-Language"] = language;
  if (body) headers["Content-Type"] = "application/json";
  let response;
  try {
    response = await fetch(`api/${path}`, { method, headers, body: body && JSON.stringify(body) });
  } catch {
    throw new Problem(0, say("The server cannot be reached. Try again."));
  }
  if (response.ok) return response.status === 204 ? null : response.json();
  const problem = await response.json().catch(() => ({}));
  throw new Problem(response.status, problem.detail ?? say("The server cannot be reached. Try again."));
}

export function get(path) {
  return ask("GET", path);
}

export function pairPath({ characterId, targetId }) {
  return `${encodeURIComponent(characterId)}/${encodeURIComponent(targetId)}`;
}

// A browser may be set to refuse storage.
function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
