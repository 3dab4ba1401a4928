"""Map objects that are where they cannot work.

Each test gives the hero the benefit of the doubt. Whether there is really a way is for the bot to show.
"""

from collections.abc import Iterator

from kithway.content import Game
from kithway.world.layout import Layout, Level
from kithway.world.objects.fights.arena import ArenaGate
from kithway.world.objects.fights.enemy_spawn import EnemySpawn
from kithway.world.objects.travel.exit import Seam
from kithway.world.physics.shapes import Point, Rect
from kithway.world.physics.terrain import FAR, STEP, Terrain

Slip = tuple[int, str, str]
"""An object's id, a code and a message."""

_NEVER_CLEAR = ", so the level can never be cleared"


def misplaced(game: Game, level: Level, layout: Layout) -> Iterator[Slip]:
    # The sky is open, and the other three sides are not.
    world = layout.bounds._replace(top=float("-inf")).grown(0.5, 0.5)
    reach = game.rules.movement.reach
    drawn = (thing for thing in layout.things if not isinstance(thing, Seam))
    touched = [(thing.id, thing.area, reach, "") for thing in drawn if thing.needs_reaching]
    touched += [(arena.id, arena.trigger, 0, _NEVER_CLEAR) for arena in layout.arenas]
    for number, area, margin, outcome in touched:
        if not area.overlaps(world):
            yield number, "out_of_map", f"it is outside the map, where the hero cannot go{outcome}"
        elif problem := _why_out_of_reach(game, layout, area.grown(margin, margin)):
            yield number, "out_of_reach", f"{problem}{outcome}; move it to where the hero can touch it"
    for point in layout.spawn_points:
        if not Rect.around([(point.x, point.y)]).overlaps(world):
            yield point.id, "out_of_map", "it is outside the map, where the hero cannot go"
        else:
            yield from _stranded(game, layout.terrain(), point)
    for arena in layout.arenas:
        walks = any(_walks(game, monster) for wave in arena.waves for monster in wave)
        for x, y in arena.spawns:
            spawn = f"its ArenaSpawn at x {x:g}, y {y:g}"
            if not Rect.around([(x, y)]).overlaps(world):
                yield arena.id, "out_of_map", f"{spawn} is outside the map"
            elif walks and layout.terrain().ground_below(x, y - 1) is None:
                yield arena.id, "over_a_pit", f"{spawn} has no ground under it, so monsters may fall out"
    yield from _vanishing_start(level, layout)


def _why_out_of_reach(game: Game, layout: Layout, area: Rect) -> str | None:
    """Conditional ground counts as gone where it would be in the way, and as there where it would help."""
    height = max(role.size[1] for role in game.rules.roles.values())
    clearance = layout.terrain(frozenset(layout.conditions)).clearance_for(1, 1)
    top, bottom = int(area.top) + 1, int(area.bottom)
    if not any(clearance[x].fits_between(top, bottom) for x in _across(layout.bounds, area.left, area.right)):
        return "it is buried in the ground"
    span, climb = game.rules.view[0], height + _highest_jump(game)
    has_ground_above = has_ground_below = False
    for _, y in _footholds(layout.terrain(), area.left - span, area.right + span):
        has_ground_below |= y > area.top
        has_ground_above |= y - climb < area.bottom
        if has_ground_above and has_ground_below:
            return None
    if has_ground_below and _has_ways_up(game, layout):
        return None
    if has_ground_below:
        return "it is higher than the hero can jump from any ground near it"
    return "it is below all the ground near it" if has_ground_above and not _has_aids(layout) else None


def _has_ways_up(game: Game, layout: Layout) -> bool:
    """Whether the hero may get higher than a jump from the ground. How high is for the bot to show."""
    abilities = set(game.origins.mentions.get("ability", ())).union(
        *(r.abilities for r in game.rules.roles.values())
    )
    return _has_aids(layout) or bool(abilities & {"air_jump", "wall_jump"})


def _has_aids(layout: Layout) -> bool:
    """Anything that may hold the hero up away from the ground, or lead out of a fall."""
    return any(
        thing.moves_hero or thing.mover or (thing.block and not isinstance(thing, ArenaGate))
        for thing in layout.things
    )


def _stranded(game: Game, terrain: Terrain, point: EnemySpawn) -> Iterator[Slip]:
    kind, ground = game.rules.monsters[point.monster], terrain.ground_below(point.x, point.y - 1)
    if _walks(game, point.monster) and ground is None:
        yield point.id, "over_a_pit", "there is no ground under it, so its monsters may fall out of the map"
    elif kind.behaviour == "flying" and (ground is None or ground > point.y):
        height = max(role.size[1] for role in game.rules.roles.values())
        near = max(kind.sight, height + game.rules.movement.jump_height)
        footholds = _footholds(terrain, point.x - near, point.x + near)
        if not any((x - point.x) ** 2 + (y - point.y) ** 2 <= near**2 for x, y in footholds):
            message = (
                f'no ground is within the sight of "{kind.id}" ({kind.sight} px), so it may never come down '
                "and the level never be cleared; move it lower, or give it more sight"
            )
            yield point.id, "out_of_reach", message


def _vanishing_start(level: Level, layout: Layout) -> Iterator[Slip]:
    # Ground that asks for just what the level does is there on every arrival.
    unsure = frozenset(number for number, needs in layout.conditions.items() if needs != level.prerequisites)
    x, y = layout.start
    if layout.terrain(unsure).ground_below(min(x, layout.bounds.right - 1), y) is not None:
        return
    for shape in layout.solids + layout.platforms:
        box = shape.bounds
        if shape.id in unsure and box.left <= x <= box.right and box.bottom >= y:
            message = (
                "the start stands on it, so while its condition fails the hero falls out of the map for "
                "ever; move the start, or put ground with no condition under it"
            )
            yield shape.id, "over_a_pit", message


def _walks(game: Game, monster: str) -> bool:
    behaviour = game.rules.monsters[monster].behaviour
    return behaviour != "flying" and ":" not in behaviour


def _highest_jump(game: Game) -> int:
    movement = game.rules.movement
    return movement.jump_height + (movement.jumps - 1) * movement.air_jump_height if movement.jumps else 0


def _across(bounds: Rect, left: float, right: float) -> range:
    last = int(min(right, bounds.right - 1))
    return range(min(int(max(left, bounds.left)), last), last + 1, STEP)


def _footholds(terrain: Terrain, left: float, right: float) -> Iterator[Point]:
    """Points on every surface, at any height, from the middle outwards."""
    clearance, middle = terrain.clearance_for(1, 1), (left + right) / 2
    for x in sorted(_across(terrain.bounds, left, right), key=lambda x: abs(x - middle)):
        floors = (wall - 1 for wall in clearance[x].walls[2::2])
        yield from ((x, y) for y in (*floors, *clearance[x].ledges) if abs(y) < FAR)
