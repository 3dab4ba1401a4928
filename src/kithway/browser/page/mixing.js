// pygame's blend flags. They do sums on colours and leave alpha alone, whereas a canvas's modes weigh colour by alpha.
// So both sides are made opaque, then mixed, and then given the target's alpha again. No pixel is read.

import { newContext } from "./sheet.js";

const MODES = {
  add: "lighter",
  subtract: "lighter",
  multiply: "multiply",
  multiplyAll: "multiply",
  darken: "darken",
  lighten: "lighten",
};

// Drawing a picture over itself halves how much shows through. Eight times makes the faintest pixel solid.
const DOUBLINGS = 8;

function painted(width, height, paint) {
  const context = newContext(width, height);
  paint(context);
  return context;
}

function makeOpaque(context) {
  for (let turn = 0; turn < DOUBLINGS; turn++) context.drawImage(context.canvas, 0, 0);
  fillWith(context, "destination-over", "#000");
}

function fillWith(context, mode, colour) {
  context.globalCompositeOperation = mode;
  context.fillStyle = colour;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

function drawWith(context, mode, other) {
  context.globalCompositeOperation = mode;
  context.drawImage(other.canvas, 0, 0);
}

/** Mix what `paint` draws into a part of a sheet. `isOpaque` says that it covers that part with no alpha. */
export function mix(sheet, x, y, width, height, how, paint, isOpaque) {
  const copyOfTarget = () =>
    painted(width, height, (context) => sheet.drawOn(context, 0, 0, x, y, width, height));
  const [result, other] = [copyOfTarget(), painted(width, height, paint)];
  const shapes = [];
  if (sheet.hasAlpha) {
    shapes.push(copyOfTarget());
    makeOpaque(result);
    if (how === "multiplyAll" && !isOpaque) shapes.push(painted(width, height, paint));
  }
  if (!isOpaque) makeOpaque(other);

  // A canvas cannot subtract, but adding to the negative comes to the same.
  if (how === "subtract") fillWith(result, "difference", "#fff");
  drawWith(result, MODES[how], other);
  if (how === "subtract") fillWith(result, "difference", "#fff");

  for (const shape of shapes) drawWith(result, "destination-in", shape);
  const pen = sheet.pen();
  pen.clearRect(x, y, width, height);
  pen.drawImage(result.canvas, x, y);
}
