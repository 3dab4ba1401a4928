// The only way that the page makes elements. A string is always text, never markup.

export function h(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, (event) => handle(element, value, event));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

// Until its job is done, an element shows that it is busy, and a second press does nothing.
async function handle(element, job, event) {
  if (event.type === "submit") event.preventDefault();
  if (element.ariaBusy && !element.matches(".repeats, input")) return;
  element.ariaBusy = "true";
  await attempt(job, event);
  element.ariaBusy = null;
}

// Runs what the player asked for, and shows why if it fails.
export async function attempt(job, ...given) {
  try {
    await job(...given);
  } catch (error) {
    document.dispatchEvent(new CustomEvent("trouble", { detail: error }));
  }
}

export function button(text, click, attributes = {}) {
  return h("button", { type: "button", ...attributes, click }, text);
}

export function plate(title, attributes, ...children) {
  return h("section", { ...attributes, class: "plate" }, title && h("h2", {}, title), children);
}

export function when(date) {
  const text = new Date(date).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  return h("time", { datetime: date }, text);
}
