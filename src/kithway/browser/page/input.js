// Turns the page's keys, mouse, typing and gamepads into the events that SDL would send.

import { onCanvas, screen } from "./stage.js";

const events = [];
export const post = (type, fields = {}) => events.push({ type, ...fields });

export function takeEvents() {
  readGamepads();
  return JSON.stringify(events.splice(0));
}

// SDL's scancodes are USB's, which count from the letter A at 4. After a colon is SDL's name, if the key types nothing.
const KEYS_IN_ORDER = [
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
  ...[..."1234567890"].map((digit) => `Digit${digit}`),
  ..."Enter:Return Escape:Escape Backspace:Backspace Tab:Tab Space:Space Minus Equal BracketLeft BracketRight".split(
    " ",
  ),
  ..."Backslash IntlHash Semicolon Quote Backquote Comma Period Slash CapsLock:CapsLock".split(" "),
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}:F${index + 1}`),
  ..."PrintScreen:PrintScreen ScrollLock:ScrollLock Pause:Pause Insert:Insert Home:Home PageUp:PageUp".split(
    " ",
  ),
  ..."Delete:Delete End:End PageDown:PageDown ArrowRight:Right ArrowLeft:Left ArrowDown:Down ArrowUp:Up".split(
    " ",
  ),
  "NumLock:Numlock",
  "NumpadDivide:Keypad /",
  "NumpadMultiply:Keypad *",
  "NumpadSubtract:Keypad -",
  "NumpadAdd:Keypad +",
  "NumpadEnter:Keypad Enter",
  ...[..."1234567890"].map((digit) => `Numpad${digit}:Keypad ${digit}`),
  "NumpadDecimal:Keypad .",
  "IntlBackslash",
];
const MODIFIERS_IN_ORDER = ["Left", "Right"].flatMap((side) =>
  [
    ["Control", "Ctrl"],
    ["Shift", "Shift"],
    ["Alt", "Alt"],
    ["Meta", "GUI"],
  ].map(([code, name]) => `${code}${side}:${side} ${name}`),
);
const KEYS = new Map(
  [
    [KEYS_IN_ORDER, 4],
    [MODIFIERS_IN_ORDER, 224],
  ].flatMap(([keys, first]) =>
    keys.map((key, index) => [key.split(":")[0], { scancode: first + index, name: key.split(":")[1] }]),
  ),
);
const NOT_A_CHARACTER = 1 << 30;
const US_SIGNS = {
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/** By code: what each key types with no modifier, once that has been seen. */
const characters = new Map();
const field = document.getElementById("typing");

function keyFields(event) {
  const { code, shiftKey, ctrlKey, altKey, metaKey } = event;
  const { scancode, name } = KEYS.get(code);
  const mod = (shiftKey && 0x1) | (ctrlKey && 0x40) | (altKey && 0x100) | (metaKey && 0x400);
  if (name) return { key: NOT_A_CHARACTER | scancode, scancode, name, mod };
  if ([...event.key].length === 1 && !mod) characters.set(code, event.key.toLowerCase());
  const character = characters.get(code) ?? US_SIGNS[code] ?? code.at(-1).toLowerCase();
  return { key: character.codePointAt(0), scancode, name: character, mod };
}

function onKey(event) {
  if (!KEYS.has(event.code)) return;
  if (event.type === "keyup") return post("KEYUP", keyFields(event));
  const isForThePage = event.target.closest?.("dialog, #trouble, #tools");
  const isComposing = event.isComposing || event.keyCode === 229;
  if (isForThePage || (isComposing && event.target === field)) return;
  const isShortcut = event.ctrlKey || event.metaKey || /^F(5|12)$/.test(event.code);
  const types = event.target === field && event.key.length <= 2;
  // Or the arrows and the space bar would scroll the page round an iframe.
  if (!isShortcut && !types) event.preventDefault();
  if (!event.repeat) post("KEYDOWN", keyFields(event));
}

addEventListener("keydown", onKey);
addEventListener("keyup", onKey);
addEventListener("blur", () => post("WINDOWFOCUSLOST"));
addEventListener("focus", () => post("WINDOWFOCUSGAINED"));

// The mouse. Touches are in touch.js, which keeps them from becoming mouse events.
screen.addEventListener("mousedown", (event) => {
  event.preventDefault();
  (field.hidden ? screen : field).focus({ preventScroll: true });
  post("MOUSEBUTTONDOWN", { button: event.button + 1, pos: onCanvas(event) });
});
addEventListener("mouseup", (event) =>
  post("MOUSEBUTTONUP", { button: event.button + 1, pos: onCanvas(event) }),
);
screen.addEventListener("mousemove", (event) => post("MOUSEMOTION", { pos: onCanvas(event) }));
screen.addEventListener("contextmenu", (event) => event.preventDefault());

const PIXELS_A_NOTCH = 60;
let unscrolled = 0;

export function scrollBy(pixels) {
  unscrolled += pixels;
  const notches = Math.trunc(unscrolled / PIXELS_A_NOTCH);
  unscrolled -= notches * PIXELS_A_NOTCH;
  if (notches) post("MOUSEWHEEL", { y: -notches });
}

screen.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    scrollBy(event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 20);
  },
  { passive: false },
);

// Typing goes through a real text field, which brings input methods, pasting and a phone's keyboard. It always
// holds one character, since a phone reports its backspace key only if that deletes something.
const FILLER = "\u200b";

export function pressKey(code) {
  for (const type of ["KEYDOWN", "KEYUP"]) post(type, keyFields({ code, key: "" }));
}

function takeText() {
  const text = field.value.replace(FILLER, "");
  if (text) post("TEXTINPUT", { text });
  else if (!field.value) pressKey("Backspace");
  field.value = FILLER;
}

field.addEventListener("input", (event) => event.isComposing || takeText());
field.addEventListener("compositionupdate", (event) => post("TEXTEDITING", { text: event.data }));
field.addEventListener("compositionend", () => {
  post("TEXTEDITING", { text: "" });
  takeText();
});
// A phone's Enter key may come with no code.
field.addEventListener("keydown", (event) => event.key === "Enter" && !event.code && pressKey("Enter"));

/** Lay the field over the game's own, which is given as a box on the canvas. With null, typing ends. */
export function typeIn(box) {
  const hadFocus = document.activeElement === field;
  field.hidden = !box;
  if (!box) return hadFocus && screen.focus({ preventScroll: true });
  const [left, top, width, height] = box.map(
    (value, i) => `${(100 * value) / (i % 2 ? screen.height : screen.width)}%`,
  );
  Object.assign(field.style, { left, top, width, height });
  field.value = FILLER;
  field.focus({ preventScroll: true });
}

// By a standard gamepad's button: SDL's number for it. The two triggers are axes to SDL.
const PAD_BUTTONS = [0, 1, 2, 3, 9, 10, null, null, 4, 6, 7, 8, 11, 12, 13, 14, 5];
const TRIGGERS = [6, 7];
const pads = new Map();

function readGamepads() {
  // An iframe may be forbidden them, and then asking raises an error.
  let connected = [];
  try {
    connected = navigator.getGamepads().filter((pad) => pad?.connected);
  } catch {
    return;
  }
  for (const index of pads.keys()) {
    if (connected.some((pad) => pad.index === index)) continue;
    pads.delete(index);
    post("CONTROLLERDEVICEREMOVED", { instance_id: index });
  }
  for (const pad of connected) {
    if (!pads.has(pad.index)) post("CONTROLLERDEVICEADDED", { device_index: pad.index });
    const before = pads.get(pad.index) ?? { buttons: [], axes: [] };
    const buttons = PAD_BUTTONS.map((_, index) => Boolean(pad.buttons[index]?.pressed));
    const shares = [
      ...[0, 1, 2, 3].map((axis) => pad.axes[axis]),
      ...TRIGGERS.map((index) => pad.buttons[index]?.value),
    ];
    const axes = shares.map((share) => Math.round((share ?? 0) * 32767));
    PAD_BUTTONS.forEach((button, index) => {
      if (button === null || buttons[index] === Boolean(before.buttons[index])) return;
      post(buttons[index] ? "CONTROLLERBUTTONDOWN" : "CONTROLLERBUTTONUP", {
        instance_id: pad.index,
        button,
      });
    });
    axes.forEach((value, axis) => {
      if (value !== (before.axes[axis] ?? 0))
        post("CONTROLLERAXISMOTION", { instance_id: pad.index, axis, value });
    });
    pads.set(pad.index, { buttons, axes });
  }
}
