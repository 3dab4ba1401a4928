"""Joins the maps that touch in a world file, wherever both edges are open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from kithway.world.layout import Layout
from kithway.world.objects.travel.exit import Exit, Seam
from kithway.world.objects.uses import Side
from kithway.world.physics.shapes import Point, Rect, Shape

OPPOSITE: dict[Side, Side] = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}

Stretch = tuple[float, float]
"""From where to where along an edge, in the world's pixels."""


def find_seams(
    layouts: Mapping[str, Layout], origins: Mapping[str, Point], depth: float
) -> dict[str, list[Seam]]:
    """By level. `origins` places the maps, and a seam in a side reaches `depth` pixels into its map."""
    boxes = {level: layouts[level].bounds.moved(*origin) for level, origin in origins.items()}
    by_edge: dict[tuple[Side, float], list[str]] = defaultdict(list)
    for level, box in boxes.items():
        for side in OPPOSITE:
            by_edge[side, getattr(box, side)].append(level)

    seams: dict[str, list[Seam]] = defaultdict(list)
    for level, box in boxes.items():
        for side, facing in OPPOSITE.items():
            for other in by_edge.get((facing, getattr(box, side)), ()):
                (first, last), (start, end) = _along(box, side), _along(boxes[other], side)
                if max(first, start) >= min(last, end):
                    continue
                closed = [
                    *_closed(layouts[level], origins[level], side, by_exits=True),
                    *_closed(layouts[other], origins[other], facing, by_exits=False),
                ]
                (x, y), (other_x, other_y) = origins[level], origins[other]
                for gap in _gaps(max(first, start), min(last, end), closed):
                    id = min([0, *layouts[level].lines]) - 1 - len(seams[level])
                    area = _strip(box, side, gap, depth).moved(-x, -y)
                    shift = x - other_x, y - other_y
                    seams[level].append(
                        Seam.model_construct(id=id, area=area, level=other, side=side, shift=shift)
                    )
    return seams


def find_ceilings(
    layouts: Mapping[str, Layout], origins: Mapping[str, Point], seams: Mapping[str, list[Seam]]
) -> dict[str, list[Shape]]:
    """By level: the maps that lie on top of it, as solids with a shaft at each way up.

    A map's sky is open, so without these a hero could walk on its roof, inside the floor of the room above.
    """
    boxes = {level: layouts[level].bounds.moved(*origin) for level, origin in origins.items()}
    by_bottom: dict[float, list[Rect]] = defaultdict(list)
    for box in boxes.values():
        by_bottom[box.bottom].append(box)
    ceilings: dict[str, list[Shape]] = defaultdict(list)
    for level, (x, y) in origins.items():
        bounds, things = layouts[level].bounds, (*layouts[level].things, *seams.get(level, ()))
        ways_up = [_along(t.area, "top") for t in things if isinstance(t, Exit) and t.side == "top"]
        for above in (box.moved(-x, -y) for box in by_bottom.get(boxes[level].top, ())):
            for left, right in _gaps(max(above.left, bounds.left), min(above.right, bounds.right), ways_up):
                ceilings[level].append(Shape(Rect(left, above.top, right, above.bottom).corners))
    return ceilings


def _along(box: Rect, side: Side) -> Stretch:
    return (box.top, box.bottom) if side in ("left", "right") else (box.left, box.right)


def _closed(layout: Layout, origin: Point, side: Side, *, by_exits: bool) -> Iterator[Stretch]:
    """Where the edge is solid for good. With `by_exits`, also where the author has drawn an exit instead."""
    bounds, (x, y) = layout.bounds, origin
    solids = (shape for shape in layout.solids if shape.id not in layout.conditions)
    if side in ("left", "right"):
        column = int(bounds.left if side == "left" else bounds.right - 1)
        for shape in (shape for shape in solids if shape.bounds.left <= column < shape.bounds.right):
            spans = [shape.block] if shape.block else shape.spans(column)
            yield from ((top + y, bottom + y) for top, bottom in spans)
    else:
        row = bounds.top if side == "top" else bounds.bottom - 1
        boxes = (shape.bounds for shape in solids if shape.bounds.top <= row < shape.bounds.bottom)
        yield from ((box.left + x, box.right + x) for box in boxes)
    for thing in layout.things if by_exits else ():
        if isinstance(thing, Exit) and thing.side == side:
            yield _along(thing.area.moved(x, y), side)


def _gaps(first: float, last: float, closed: Iterable[Stretch]) -> Iterator[Stretch]:
    for start, end in (*sorted(closed), (last, last)):
        if first < min(start, last):
            yield first, min(start, last)
        first = max(first, end)


def _strip(box: Rect, side: Side, gap: Stretch, depth: float) -> Rect:
    first, last = gap
    return {
        "left": Rect(box.left, first, box.left + depth, last),
        "right": Rect(box.right - depth, first, box.right, last),
        "top": Rect(first, box.top, last, box.top + 1),
        "bottom": Rect(first, box.bottom - 1, last, box.bottom),
    }[side]
