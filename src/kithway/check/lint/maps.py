"""Map objects that load, but do not do what they seem to."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from kithway.check.lint.survey import warning
from kithway.content import Game
from kithway.content.levels import classes
from kithway.content.levels.classes import CLASSES, Decoration, class_of, folded, property_names
from kithway.content.levels.objects import describe
from kithway.findings import Finding, Place
from kithway.tiled import MapObject, ObjectLayer
from kithway.world.layout import Layout, Npc
from kithway.world.physics.shapes import Rect

Slip = tuple[int, str, str]
"""An object's id, a code and a message."""


def lint_maps(game: Game) -> Iterator[Finding]:
    for id, layout in game.layouts.items():
        level, objects = game.levels[id], list(game.maps[id].objects())
        described = {item.id: describe(layer, item) for layer, item in objects}
        starts = [item for layer, item in objects if class_of(layer, item) is classes.PlayerSpawn]
        slips = [slip for layer, item in objects for slip in _misspellings(game, layer, item)]
        slips += [(item.id, "no_effect", "only the first start is used; delete one") for item in starts[1:]]
        for number, code, message in (*slips, *_misplaced(game, layout), *_pointless(game, layout)):
            yield warning(
                code, level.map, Place(level.map, layout.lines[number]), f"{described[number]}: {message}"
            )
        waves = (wave for arena in layout.arenas for wave in arena.waves)
        monsters = {point.monster for point in layout.spawn_points}.union(*waves)
        if level.kind == "boss" and not any(game.rules.monsters[name].boss for name in monsters):
            message = "this is a boss level, but none of the monsters in its map is a boss"
            yield warning("no_boss", id, game.place_of("level", id, "kind"), message)


def _nearest(name: str, options: Iterable[str]) -> str | None:
    by_folded = {folded(option): option for option in options}
    return next((by_folded[match] for match in get_close_matches(folded(name), by_folded, 1, 0.8)), None)


def _misspellings(game: Game, layer: ObjectLayer, item: MapObject) -> Iterator[Slip]:
    """Authors may have classes and properties of their own, so only a near miss is suspect."""
    kind = class_of(layer, item)
    if kind is Decoration and (
        meant := _nearest(item.class_name, (known.__name__ for known in CLASSES.values()))
    ):
        yield item.id, "unknown_class", f'the class "{item.class_name}" does nothing; did you mean "{meant}"?'
    for key in item.properties:
        if (meant := _nearest(key, property_names(kind))) and folded(meant) != folded(key):
            yield item.id, "unknown_property", f'the property "{key}" does nothing; did you mean "{meant}"?'
    unaimed = kind is classes.Portal and not item.properties.get("level") and not item.properties.get("scene")
    if unaimed and item.name.strip() not in game.levels and (meant := _nearest(item.name, game.levels)):
        yield item.id, "unknown_level", f'it leads to the world map; did you mean to name it "{meant}"?'


def _misplaced(game: Game, layout: Layout) -> Iterator[Slip]:
    # The sky is open, and the other three sides are not.
    world, terrain = layout.bounds._replace(top=float("-inf")).grown(0.5, 0.5), layout.terrain()
    areas = {thing.id: thing.area for thing in layout.things} | {a.id: a.trigger for a in layout.arenas}
    areas |= {point.id: Rect(point.x, point.y, point.x, point.y) for point in layout.spawn_points}
    outside = [number for number, area in areas.items() if not area.overlaps(world)]
    for number in outside:
        yield number, "out_of_map", "it is outside the map, where the hero cannot go"
    for point in layout.spawn_points:
        behaviour = game.rules.monsters[point.monster].behaviour
        walks = behaviour != "flying" and ":" not in behaviour
        if walks and point.id not in outside and terrain.ground_below(point.x, point.y - 1) is None:
            yield (
                point.id,
                "over_a_pit",
                "there is no ground under it, so its monsters may fall out of the map",
            )


def _pointless(game: Game, layout: Layout) -> Iterator[Slip]:
    for thing in layout.things:
        if isinstance(thing, Npc) and thing.character == game.script.hero:
            yield thing.id, "no_effect", "this character is the hero, who cannot be talked to"
