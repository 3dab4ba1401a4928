"""Where the rooms that the hero has seen lie beside each other, for the pause menu's map."""

from collections.abc import Collection, Iterator

from kithway.content import Game
from kithway.play.travel import is_on_foot
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Destination
from kithway.world.physics.shapes import Point, Rect

GAP = 64
"""Between rooms whose places are only guessed."""

Link = tuple[str, Thing, Destination]


def ways_on_foot(game: Game, level: str) -> Iterator[tuple[Thing, Destination]]:
    for thing, use in game.layouts[level].uses():
        if use.travels and is_on_foot(game, use.travels):
            yield thing, use.travels


def floor_plan(game: Game, level: str, seen: Collection[str]) -> dict[str, Point]:
    """The place of the 0, 0 of each seen level that is joined to this one on foot.

    The world file decides where it can. Any other room is put beyond the exit that leads to it, or above a
    door, and is pushed on until it covers no other.
    """
    links: dict[str, list[tuple[str, Link, int]]] = {id: [] for id in (*seen, level) if id in game.levels}
    for id in links:
        for thing, way in ways_on_foot(game, id):
            if way.level in links:
                links[id].append((way.level, (id, thing, way), 1))
                links[way.level].append((id, (id, thing, way), -1))
    joined = [level]
    for id in joined:
        joined += dict.fromkeys(other for other, _, _ in links[id] if other not in joined)

    # From the room that was seen first, so that the map is the same wherever it is opened.
    first = next(id for id in links if id in joined)
    plan: dict[str, Point] = {first: (0, 0)}
    queue = [first]
    for id in queue:
        for other, link, sign in links[id]:
            if other not in plan:
                plan[other] = _place(game, plan, id, other, link, sign)
                queue.append(other)
    return plan


def _place(game: Game, plan: dict[str, Point], known: str, new: str, link: Link, sign: int) -> Point:
    """`sign` is -1 if the link leads from the new room to the known one."""
    if new in game.placement and (anchor := next((id for id in plan if id in game.placement), None)):
        (x, y), (from_x, from_y), (to_x, to_y) = plan[anchor], game.placement[anchor], game.placement[new]
        return x + to_x - from_x, y + to_y - from_y
    (dx, dy), (push_x, push_y) = _offset(game, *link)
    x, y = plan[known][0] + sign * dx, plan[known][1] + sign * dy
    taken = [game.layouts[id].bounds.moved(*origin) for id, origin in plan.items()]
    while any(map(game.layouts[new].bounds.moved(x, y).overlaps, taken)):
        x, y = x + sign * push_x * GAP, y + sign * push_y * GAP
    return x, y


def _offset(game: Game, level: str, thing: Thing, way: Destination) -> tuple[Point, Point]:
    """Where the far map's 0, 0 is in the near one, and the direction in which it lies."""
    assert way.level
    near: Rect = game.layouts[level].bounds
    far = game.layouts[way.level]
    x, y = far.entrances[way.entrance].foot if way.entrance else far.start
    in_line_x, in_line_y = thing.area.centre_x - x, thing.area.bottom - y
    match way.side:
        case "left":
            return (near.left - far.bounds.right, in_line_y), (-1, 0)
        case "right":
            return (near.right - far.bounds.left, in_line_y), (1, 0)
        case "bottom":
            return (in_line_x, near.bottom - far.bounds.top), (0, 1)
    return (in_line_x, near.top - far.bounds.bottom - (0 if way.side else GAP)), (0, -1)
