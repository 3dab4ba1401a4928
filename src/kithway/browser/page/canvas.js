// Carries out the drawing orders of the pygame package. Each names its sheets by number.

import { pictures } from "./downloads.js";
import { mix } from "./mixing.js";
import { Sheet, newContext } from "./sheet.js";
import { drawSvg } from "./svg.js";

const sheets = new Map();
const ruler = newContext(1, 1);

const css = ([red, green, blue, alpha = 255]) => `rgb(${red} ${green} ${blue} / ${alpha / 255})`;

function setFont(context, { family, size, italic }) {
  const font = `${italic ? "italic " : ""}${size}px ${family ? `font-${family}, ` : ""}sans-serif`;
  if (context.wantedFont !== font) context.font = context.wantedFont = font;
}

function smoothly(context, isSmooth) {
  context.imageSmoothingEnabled = isSmooth;
  context.imageSmoothingQuality = "medium";
}

/** Do something to a canvas, and leave its settings as they were. */
function aside(context, draw) {
  context.save();
  draw(context);
  context.restore();
}

export const drawing = {
  create(id, width, height, hasAlpha) {
    sheets.set(id, new Sheet(width, height, hasAlpha));
  },

  free(id) {
    sheets.delete(id);
  },

  show(id) {
    const [sheet, screen] = [sheets.get(id), document.getElementById("screen")];
    Object.assign(screen, { width: sheet.width, height: sheet.height });
    sheet.context = screen.getContext("2d", { alpha: false });
    smoothly(sheet.context, false); // A plain copy is quicker so.
  },

  blit(id, toX, toY, sourceId, x, y, width, height, alpha, mode) {
    const [target, source] = [sheets.get(id), sheets.get(sourceId)];
    if (mode === "source-over" || mode === "lighter") {
      const cutting =
        target.isBlank &&
        alpha === 255 &&
        source.cutting &&
        source.cut(x, y, width, height, toX, toY, width, height);
      // Only a cutting at its own size can do without a canvas.
      if (!cutting || cutting.scale[0] !== 1 || cutting.scale[1] !== 1) {
        source.drawOn(target.pen(alpha / 255, mode), toX, toY, x, y, width, height);
      }
      if (cutting) target.cutting = cutting;
    } else if (mode.startsWith("css:")) {
      source.drawOn(target.pen(alpha / 255, mode.slice(4)), toX, toY, x, y, width, height);
    } else {
      const paint = (context) => source.drawOn(context, 0, 0, x, y, width, height);
      mix(target, toX, toY, width, height, mode, paint, !source.hasAlpha);
    }
  },

  fill(id, x, y, width, height, colour, mode) {
    const sheet = sheets.get(id);
    const [red, green, blue, alpha] = colour;
    const paint = (context, style, left = x, top = y) => {
      context.fillStyle = style;
      context.fillRect(left, top, width, height);
    };
    if (mode === "") {
      const pen = sheet.pen();
      if (sheet.hasAlpha && alpha < 255) pen.clearRect(x, y, width, height);
      paint(pen, css(sheet.hasAlpha ? colour : [red, green, blue]));
    } else if (mode === "lighter") {
      paint(sheet.pen(1, mode), css(colour));
    } else {
      if (mode.startsWith("multiply") && red === green && green === blue) {
        paint(sheet.pen(1, "source-atop"), css([0, 0, 0, 255 - red])); // A grey only darkens, which is quick.
      } else {
        mix(
          sheet,
          x,
          y,
          width,
          height,
          mode,
          (context) => paint(context, css([red, green, blue]), 0, 0),
          true,
        );
      }
      if (mode === "multiplyAll" && sheet.hasAlpha)
        paint(sheet.pen(1, "destination-out"), css([0, 0, 0, 255 - alpha]));
    }
  },

  scale(id, toX, toY, toWidth, toHeight, sourceId, x, y, width, height, isSmooth) {
    const [target, source] = [sheets.get(id), sheets.get(sourceId)];
    const cutting =
      target.isBlank && source.cutting && source.cut(x, y, width, height, toX, toY, toWidth, toHeight);
    const pen = target.pen();
    if (source.hasAlpha) pen.clearRect(toX, toY, toWidth, toHeight);
    smoothly(pen, isSmooth);
    pen.drawImage(source.canvas, x, y, width, height, toX, toY, toWidth, toHeight);
    smoothly(pen, false);
    target.cutting = cutting || null;
  },

  turn(id, sourceId, x, y, width, height, across, down, degrees, isSmooth) {
    const target = sheets.get(id);
    aside(target.pen(), (pen) => {
      smoothly(pen, isSmooth);
      pen.translate(target.width / 2, target.height / 2);
      pen.rotate((-degrees * Math.PI) / 180);
      pen.scale(across, down);
      sheets.get(sourceId).drawOn(pen, -width / 2, -height / 2, x, y, width, height);
    });
  },

  shape(id, x, y, [left, top, right, bottom], colour, lineWidth, kind, numbers) {
    const sheet = sheets.get(id);
    const path = new Path2D();
    if (kind === "lines") {
      for (const point of numbers[0]) path.lineTo(...point);
      if (numbers[1]) path.closePath();
    } else {
      path[kind](...numbers);
    }
    const paint = (pen, style) => {
      pen.fillStyle = pen.strokeStyle = style;
      if (lineWidth) pen.stroke(path);
      else pen.fill(path, "evenodd");
    };
    aside(sheet.pen(), (pen) => {
      pen.translate(x, y);
      pen.beginPath();
      pen.rect(left, top, right - left, bottom - top);
      pen.clip();
      Object.assign(pen, { lineWidth, lineJoin: kind === "lines" ? "bevel" : "miter" });
      // pygame sets pixels to a colour, alpha and all. It does not lay the colour over them.
      if (sheet.hasAlpha && colour[3] < 255) {
        pen.globalCompositeOperation = "destination-out";
        paint(pen, "#000");
        pen.globalCompositeOperation = "lighter";
      }
      paint(pen, css(sheet.hasAlpha ? colour : colour.slice(0, 3)));
    });
  },

  text(id, x, y, text, colour, font) {
    const pen = sheets.get(id).pen();
    setFont(pen, font);
    Object.assign(pen, {
      direction: font.rightToLeft ? "rtl" : "ltr",
      textAlign: "left",
      fillStyle: css(colour),
    });
    // FreeType makes a letter bold by spreading it up and to the right.
    const at = [x + font.spread / 2, y - font.spread / 2];
    pen.fillText(text, ...at);
    if (font.spread) {
      Object.assign(pen, { strokeStyle: css(colour), lineWidth: font.spread, miterLimit: 2 });
      pen.strokeText(text, ...at);
    }
  },

  svg(id, text) {
    aside(sheets.get(id).pen(), (pen) => drawSvg(pen, text));
  },

  swapColour(id, x, y, width, height, old, replacement) {
    const pixels = sheets.get(id).read(x, y, width, height);
    const words = new Uint32Array(pixels.data.buffer);
    const [from, to] = new Uint32Array(new Uint8Array([...old, ...replacement]).buffer);
    for (let pixel = 0; pixel < words.length; pixel++) if (words[pixel] === from) words[pixel] = to;
    sheets.get(id).pen().putImageData(pixels, x, y);
  },
};

/** Python waits for the answers to these. */
export const questions = {
  loadPicture(id, name) {
    const [sheet, picture] = [sheets.get(id), pictures.get(name)];
    if (picture)
      sheet.cutting = { picture, box: [0, 0, sheet.width, sheet.height], scale: [1, 1], offset: [0, 0] };
    return Boolean(picture);
  },

  bounds: (id, ...area) => sheets.get(id).bounds(...area),

  read: (id, ...area) => new Uint8Array(sheets.get(id).read(...area).data.buffer),

  write(id, rgba) {
    const sheet = sheets.get(id);
    sheet.pen().putImageData(new ImageData(new Uint8ClampedArray(rgba.toJs()), sheet.width), 0, 0);
  },

  measure(text, family, size) {
    setFont(ruler, { family, size });
    return ruler.measureText(text).width;
  },
};
