// Events as boxes, each to the right of those that lead to it.

import { say } from "./api.js";
import { h, svg } from "./dom.js";

const [WIDTH, HEIGHT, ACROSS, DOWN] = [150, 40, 184, 52];

export function graph(events) {
  const edges = events.flatMap(({ id, followUps, needs }) => [
    ...followUps.map((to) => ({ from: id, to, kind: "follows" })),
    ...needs.map((from) => ({ from, to: id, kind: "needs" })),
  ]);
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const places = place([...linked], edges);
  const [width, height] = [0, 1].map((axis) => Math.max(0, ...[...places.values()].map((at) => at[axis])));
  const size = { width: width + WIDTH + 2, height: height + HEIGHT + 2 };
  const drawing = h("div", { class: "drawing" },
    svg("svg", { ...size, "aria-hidden": "true" }, edges.map((edge) => curve(edge, places))),
    events.filter(({ id }) => linked.has(id)).map((event) => box(event, places.get(event.id))),
  );
  const key = [
    ["open", say("Open now")], ["done", say("Played")], ["locked", say("Locked")],
    ["follows", say("Follows at once")], ["needs", say("Helps to unlock")],
  ];
  return [
    h("ul", { class: "key" }, key.map(([kind, text]) => h("li", { class: kind }, text))),
    linked.size > 0 && h("div", { class: "scrolls", tabindex: 0 }, drawing),
    h("div", { class: "loose" }, events.filter(({ id }) => !linked.has(id)).map((event) => box(event))),
  ];
}

function place(ids, edges) {
  const before = new Map(ids.map((id) => [id, []]));
  for (const { from, to } of edges) before.get(to).push(from);
  const columns = new Map();
  const column = (id) => {
    if (!columns.has(id)) {
      columns.set(id, -1); // So that a loop ends where it meets itself.
      columns.set(id, 1 + Math.max(-1, ...before.get(id).map(column)));
    }
    return columns.get(id);
  };
  ids.forEach(column);
  // What nothing leads to stands just before its first use, so that its line passes behind no other box.
  for (const id of ids.filter((id) => before.get(id).length === 0)) {
    columns.set(id, Math.min(...edges.filter(({ from }) => from === id).map(({ to }) => column(to))) - 1);
  }
  const rows = [];
  return new Map(ids.map((id) => {
    const x = column(id);
    rows[x] = (rows[x] ?? -1) + 1;
    return [id, [x * ACROSS, rows[x] * DOWN]];
  }));
}

function curve({ from, to, kind }, places) {
  const [[left, top], [x2, bottom]] = [places.get(from), places.get(to)];
  const [x1, y1, y2, bend] = [left + WIDTH, top + HEIGHT / 2, bottom + HEIGHT / 2, (ACROSS - WIDTH) * 0.7];
  return svg("path", { class: kind, d: `M${x1} ${y1}C${x1 + bend} ${y1} ${x2 - bend} ${y2} ${x2} ${y2}` });
}

function box({ id, name, between, open, done, reasons }, at) {
  const title = [name, between, id, ...reasons.map((reason) => reason.text)].filter(Boolean).join("\n");
  const element = h("span", { class: `node ${open ? "open" : done ? "done" : "locked"}`, title },
    h("span", {}, name, between && h("small", {}, between)),
  );
  Object.assign(element.style, { width: `${WIDTH}px`, height: `${HEIGHT}px` });
  if (at) Object.assign(element.style, { left: `${at[0]}px`, top: `${at[1]}px` });
  return element;
}
