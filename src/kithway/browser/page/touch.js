// Touch. On the canvas, a tap is a click and a drag scrolls. During play there is also a stick, with buttons.

import { post, scrollBy } from "./input.js";
import { onCanvas, screen } from "./stage.js";

const [pad, stick, knob, buttons] = ["pad", "stick", "knob", "buttons"].map((id) =>
  document.getElementById(id),
);
const TAP_SLACK_PIXELS = 10;
// How far the stick must be pushed, as shares of its radius.
const WALK = 0.25,
  RUN = 0.7,
  UP_OR_DOWN = 0.55;

/** What Python asks each frame. `changes` lists each control that has been pressed or let go since. */
export const touch = { isInUse: matchMedia("(hover: none) and (pointer: coarse)").matches, changes: [] };
const held = new Set();

function hold(control, isDown) {
  if (held.has(control) === isDown) return;
  held[isDown ? "add" : "delete"](control);
  touch.changes.push([control, isDown]);
}

addEventListener("pointerdown", (event) => (touch.isInUse = event.pointerType !== "mouse"), {
  capture: true,
});
addEventListener("keydown", (event) => {
  if (event.target.id !== "typing") touch.isInUse = false;
});
for (const element of [screen, pad]) {
  // Or the browser would follow each touch with mouse events, and a long one with a menu.
  element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

/** Follow each finger that lands on an element. `begin` returns what to call as it moves, and when it lifts. */
function track(element, begin) {
  const fingers = new Map();
  element.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse") fingers.set(event.pointerId, begin(event));
  });
  element.addEventListener("pointermove", (event) => fingers.get(event.pointerId)?.move?.(event));
  for (const type of ["pointerup", "pointercancel"]) {
    element.addEventListener(type, (event) => {
      fingers.get(event.pointerId)?.end(event);
      fingers.delete(event.pointerId);
    });
  }
}

track(screen, (first) => {
  let [last, isTap] = [first, true];
  post("MOUSEMOTION", { pos: onCanvas(first) });
  return {
    move(event) {
      isTap &&= Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < TAP_SLACK_PIXELS;
      if (isTap) return;
      scrollBy(onCanvas(last)[1] - onCanvas(event)[1]);
      last = event;
    },
    end(event) {
      if (!isTap || event.type !== "pointerup") return;
      for (const type of ["MOUSEBUTTONDOWN", "MOUSEBUTTONUP"])
        post(type, { button: 1, pos: onCanvas(first) });
    },
  };
});

function push(across, down) {
  const reach = Math.max(1, Math.hypot(across, down));
  knob.style.translate = `${(90 * across) / reach}% ${(90 * down) / reach}%`;
  hold("left", across < -WALK);
  hold("right", across > WALK);
  hold("run", Math.abs(across) > RUN);
  hold("up", down < -UP_OR_DOWN);
  hold("down", down > UP_OR_DOWN);
}

track(stick, (first) => {
  const { left, top, width } = stick.getBoundingClientRect();
  const move = (event) =>
    push((2 * (event.clientX - left)) / width - 1, (2 * (event.clientY - top)) / width - 1);
  move(first);
  return { move, end: () => push(0, 0) };
});

function buttonFor(control) {
  const button = document.createElement("button");
  Object.assign(button, { tabIndex: -1 }).dataset.control = control;
  const press = (isDown) => {
    hold(control, isDown);
    button.classList.toggle("held", isDown);
  };
  track(button, () => {
    press(true);
    return { end: () => press(false) };
  });
  return buttons.appendChild(button);
}

/** `labels` has the words for each control that should have a button. With none, the stick goes too. */
export function showTouchControls(labels) {
  pad.hidden = Object.keys(labels).length === 0;
  Object.entries(labels).forEach(([control, label], order) => {
    const button = buttons.querySelector(`[data-control="${control}"]`) ?? buttonFor(control);
    button.textContent = label;
    button.style.order = order;
  });
  for (const button of buttons.children) {
    button.hidden = !(button.dataset.control in labels);
    if (button.hidden) {
      button.classList.remove("held");
      hold(button.dataset.control, false);
    }
  }
  if (pad.hidden) push(0, 0);
}
