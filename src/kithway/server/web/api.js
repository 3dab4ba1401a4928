// Talks to the server. The token stays in a cookie that no script can read.

const LANGUAGE = "kithway-language";
const SECONDS_TO_WAIT = 15;
const SECONDS_BEFORE_RETRY = 0.5;

export const game = { words: {} };

// The account that this tab shows. All tabs share one cookie, so it may no longer be the one signed in.
export const session = { account: null };

export class Problem extends Error {
  constructor(status, detail, timedOut = false) {
    super(detail);
    this.status = status;
    this.timedOut = timedOut;
    // The server may or may not have done what was asked.
    this.isUnanswered = status === 0 || status >= 500;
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

export function ask(method, path, body, headers = {}) {
  // The server refuses the request if the cookie has become another account's.
  return send(method, path, body, session.account ? { ...headers, "Kithway-Account": session.account.id } : headers);
}

export function get(path) {
  return twice(() => ask("GET", path));
}

export function getGame() {
  return twice(() => send("GET", "game"));
}

// The account that the cookie stands for now, or null.
export function whoIsSignedIn() {
  return twice(() => send("GET", "account")).catch((problem) => (problem.status === 401 ? null : Promise.reject(problem)));
}

async function send(method, path, body, headers = {}) {
  if (language) headers["Accept-Language"] = language;
  if (body) headers["Content-Type"] = "application/json";
  const unreachable = say("The server cannot be reached. Try again.");
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), SECONDS_TO_WAIT * 1000);
  try {
    const response = await fetch(`api/${path}`, { method, headers, body: body && JSON.stringify(body), signal: patience.signal });
    if (response.ok) return response.status === 204 ? null : await response.json();
    const problem = await response.json().catch(() => ({}));
    throw new Problem(response.status, problem.detail ?? unreachable);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(0, unreachable, patience.signal.aborted);
  } finally {
    clearTimeout(timer);
  }
}

// Reading changes nothing, so a read that fails at once is tried again before the player is told.
async function twice(read) {
  try {
    return await read();
  } catch (problem) {
    if (problem.timedOut || !problem.isUnanswered) throw problem;
    await new Promise((resolve) => setTimeout(resolve, SECONDS_BEFORE_RETRY * 1000));
    return read();
  }
}

// For the Idempotency-Key header.
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export function pairPath({ characterId, targetId }) {
  return `${encodeURIComponent(characterId)}/${encodeURIComponent(targetId)}`;
}

// A browser may be set to refuse storage.
export function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
