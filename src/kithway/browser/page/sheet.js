// What lies behind a pygame surface.

/** The smallest box that holds every pixel with some alpha, as left, top, right and bottom. Null if none has. */
function inkOf(alphas, step, stride, [left, top, right, bottom]) {
  const ink = [right, bottom, left, top];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (!alphas[(y * stride + x + 1) * step - 1]) continue;
      ink[0] = Math.min(ink[0], x);
      ink[1] = Math.min(ink[1], y);
      ink[2] = Math.max(ink[2], x + 1);
      ink[3] = y + 1;
    }
  }
  return ink[0] < ink[2] ? ink : null;
}

const overlap = (a, b) => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];
const rounded = ([left, top, right, bottom]) => [
  Math.floor(left + 1e-6),
  Math.floor(top + 1e-6),
  Math.ceil(right - 1e-6),
  Math.ceil(bottom - 1e-6),
];

export function newContext(width, height, options) {
  return new OffscreenCanvas(Math.max(1, width), Math.max(1, height)).getContext("2d", options);
}

/**
 * A sheet gets a canvas of its own only when it must. The engine cuts a picture into many frames and pieces, and
 * each of those is just a `cutting`: a `picture`, the `box` of it that shows, and where it lies on the sheet (a pixel
 * p of the picture is at p * scale + offset). That also tells a frame's bounds without reading any pixels back.
 */
export class Sheet {
  constructor(width, height, hasAlpha) {
    Object.assign(this, { width, height, hasAlpha, context: null, cutting: null });
  }

  get isBlank() {
    return this.hasAlpha && !this.context && !this.cutting;
  }

  /** To read from. */
  get canvas() {
    if (!this.context) {
      const context = newContext(this.width, this.height, { alpha: this.hasAlpha });
      if (this.cutting) this.drawOn(context, 0, 0, 0, 0, this.width, this.height);
      this.context = context;
    }
    return this.context.canvas;
  }

  /** To draw on. */
  pen(opacity = 1, mode = "source-over") {
    if (!this.context) this.canvas;
    this.cutting = null;
    // Setting these is slower than asking.
    if (this.context.globalAlpha !== opacity) this.context.globalAlpha = opacity;
    if (this.mode !== mode) this.context.globalCompositeOperation = this.mode = mode;
    return this.context;
  }

  /** Draw a part of this sheet, with its corner at `toX`, `toY`. */
  drawOn(context, toX, toY, x, y, width, height) {
    if (this.context || !this.cutting) {
      if (!this.isBlank) context.drawImage(this.canvas, x, y, width, height, toX, toY, width, height);
      return;
    }
    const [offsetX, offsetY] = this.cutting.offset;
    const [left, top, right, bottom] = this.boxInPicture(x, y, width, height);
    const [w, h] = [right - left, bottom - top];
    if (w <= 0 || h <= 0) return;
    context.drawImage(
      this.cutting.picture.bitmap,
      left,
      top,
      w,
      h,
      toX + left + offsetX - x,
      toY + top + offsetY - y,
      w,
      h,
    );
  }

  /** The cutting that a part of this sheet makes when it is stretched over a part of another. */
  cut(x, y, width, height, toX, toY, toWidth, toHeight) {
    const { picture, scale, offset } = this.cutting;
    const [across, down] = [toWidth / width, toHeight / height];
    return {
      picture,
      box: this.boxInPicture(x, y, width, height),
      scale: [scale[0] * across, scale[1] * down],
      offset: [(offset[0] - x) * across + toX, (offset[1] - y) * down + toY],
    };
  }

  boxInPicture(x, y, width, height) {
    const { box, scale, offset } = this.cutting;
    return overlap(
      box,
      [x, y, x + width, y + height].map((side, i) => (side - offset[i % 2]) / scale[i % 2]),
    );
  }

  /** Through a canvas of its own, as a browser stops using the graphics card for one that is read. */
  read(x, y, width, height) {
    const context = newContext(width, height, { willReadFrequently: true });
    this.drawOn(context, 0, 0, x, y, width, height);
    return context.getImageData(0, 0, width, height);
  }

  /** As pygame's `get_bounding_rect`. */
  bounds(x, y, width, height) {
    let ink = null;
    if (this.cutting?.picture.alphas) {
      const { picture, scale, offset } = this.cutting;
      ink = inkOf(picture.alphas, 1, picture.bitmap.width, rounded(this.boxInPicture(x, y, width, height)));
      ink &&= rounded(ink.map((side, i) => side * scale[i % 2] + offset[i % 2] - (i % 2 ? y : x)));
    } else if (!this.isBlank && width && height) {
      ink = inkOf(this.read(x, y, width, height).data, 4, width, [0, 0, width, height]);
    }
    const [left, top, right, bottom] = ink ? overlap(ink, [0, 0, width, height]) : [0, 0, 0, 0];
    return [left, top, right - left, bottom - top];
  }
}
