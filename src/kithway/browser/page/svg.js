// Draws the engine's ornaments and icons, which are small SVG documents. A browser's own way to turn SVG into a
// picture would take a frame or more. This knows the shapes and gradients that SDL's SVG reader knows.

const number = (element, name, otherwise = 0) => Number(element.getAttribute(name) ?? otherwise);
const numbers = (element, ...names) => names.map((name) => number(element, name));

function outline(element) {
  const path = new Path2D();
  switch (element.tagName) {
    case "path":
      return new Path2D(element.getAttribute("d"));
    case "polygon":
    case "polyline":
      return new Path2D(`M${element.getAttribute("points")}${element.tagName === "polygon" ? "Z" : ""}`);
    case "line":
      return new Path2D(`M${numbers(element, "x1", "y1", "x2", "y2").join(" ")}`);
    case "rect":
      path.roundRect(...numbers(element, "x", "y", "width", "height"), Math.max(0, number(element, "rx")));
      return path;
    case "circle":
      path.arc(...numbers(element, "cx", "cy"), Math.max(0, number(element, "r")), 0, 2 * Math.PI);
      return path;
    case "ellipse":
      path.ellipse(
        ...numbers(element, "cx", "cy"),
        ...numbers(element, "rx", "ry").map(Math.abs),
        0,
        0,
        2 * Math.PI,
      );
      return path;
    default:
      return null;
  }
}

/** A colour, or the gradient that `url(#name)` refers to. Its units must be `userSpaceOnUse`. */
function paintOf(pen, root, paint) {
  const name = /^url\(#(.*)\)$/.exec(paint)?.[1];
  if (!name) return paint;
  const element = root.getElementById(name);
  const centre = numbers(element, "cx", "cy");
  const gradient =
    element.tagName === "linearGradient"
      ? pen.createLinearGradient(...numbers(element, "x1", "y1", "x2", "y2"))
      : pen.createRadialGradient(...centre, 0, ...centre, number(element, "r"));
  const within = (share) => Math.max(0, Math.min(1, share));
  for (const stop of element.children) {
    pen.fillStyle = stop.getAttribute("stop-color"); // The canvas gives any colour back as #rrggbb.
    const alpha = Math.round(255 * within(number(stop, "stop-opacity", 1)));
    gradient.addColorStop(
      within(number(stop, "offset")),
      pen.fillStyle + alpha.toString(16).padStart(2, "0"),
    );
  }
  return gradient;
}

function drawElement(pen, root, element, inherited) {
  if (element.tagName === "defs") return;
  const style = { ...inherited };
  for (const { name, value } of element.attributes) style[name] = value;
  style.opacity = inherited.opacity * number(element, "opacity", 1);

  pen.save();
  if (element.hasAttribute("transform")) {
    const { a, b, c, d, e, f } = element.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix();
    pen.transform(a, b, c, d, e, f);
  }
  const path = outline(element);
  if (path && style.fill !== "none") {
    pen.globalAlpha = style.opacity * (style["fill-opacity"] ?? 1);
    pen.fillStyle = paintOf(pen, root, style.fill);
    pen.fill(path, style["fill-rule"] ?? "nonzero");
  }
  if (path && style.stroke !== "none" && Number(style["stroke-width"] ?? 1) > 0) {
    pen.globalAlpha = style.opacity * (style["stroke-opacity"] ?? 1);
    pen.strokeStyle = paintOf(pen, root, style.stroke);
    pen.lineWidth = style["stroke-width"] ?? 1;
    pen.lineCap = style["stroke-linecap"] ?? "butt";
    pen.lineJoin = style["stroke-linejoin"] ?? "miter";
    pen.setLineDash(style["stroke-dasharray"]?.split(/[\s,]+/).map(Number) ?? []);
    pen.stroke(path);
  }
  for (const child of element.children) drawElement(pen, root, child, style);
  pen.restore();
}

export function drawSvg(pen, text) {
  const root = new DOMParser().parseFromString(text, "image/svg+xml");
  const { width, height } = pen.canvas;
  const viewBox = root.documentElement.getAttribute("viewBox") ?? `0 0 ${width} ${height}`;
  const [x, y, viewWidth, viewHeight] = viewBox.split(/[\s,]+/).map(Number);
  const scale = Math.min(width / viewWidth, height / viewHeight);
  pen.translate(width / 2, height / 2);
  pen.scale(scale, scale);
  pen.translate(-x - viewWidth / 2, -y - viewHeight / 2);
  drawElement(pen, root, root.documentElement, { fill: "#000", stroke: "none", opacity: 1 });
}
