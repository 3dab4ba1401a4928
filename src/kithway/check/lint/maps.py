"""Map objects that load, but do not do what they seem to."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from kithway.check.lint.placement import Slip, misplaced
from kithway.check.lint.survey import warning
from kithway.content import Game
from kithway.content.levels import classes
from kithway.content.levels.classes import CLASSES, Decoration, class_of, folded, property_names
from kithway.content.levels.objects import describe
from kithway.findings import Finding, Place
from kithway.tiled import MapObject, ObjectLayer
from kithway.world.layout import Layout, Npc

_OTHER_WORDS = {
    "EnemySpawn": ("enemy", "monster", "monsterspawn", "spawner"),
    "PlayerSpawn": ("player", "start", "spawn", "hero"),
    "Pickup": ("item", "collectible"),
    "Container": ("chest",),
    "Portal": ("door", "exit"),
    "Npc": ("character",),
    "Solid": ("ground", "wall", "collision"),
    "Hazard": ("spike", "spikes", "trap"),
}
_CLASS_FOR = {word: name for name, words in _OTHER_WORDS.items() for word in words}


def lint_maps(game: Game) -> Iterator[Finding]:
    for id, layout in game.layouts.items():
        level, objects = game.levels[id], list(game.maps[id].objects())
        described = {item.id: describe(layer, item) for layer, item in objects}
        starts = [item for layer, item in objects if class_of(layer, item) is classes.PlayerSpawn]
        slips = [slip for layer, item in objects for slip in _misspellings(game, layer, item)]
        slips += [(item.id, "no_effect", "only the first start is used; delete one") for item in starts[1:]]
        for number, code, message in (*slips, *misplaced(game, level, layout), *_pointless(game, layout)):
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
    if kind is Decoration and (meant := _class_meant(game, item)):
        problem = f'the class "{item.class_name}"' if item.class_name else "with no class, it"
        yield item.id, "unknown_class", f'{problem} does nothing; did you mean "{meant}"?'
    for key in item.properties:
        meant = "condition" if folded(key) == "prerequisites" else _nearest(key, property_names(kind))
        if meant and folded(meant) != folded(key):
            yield item.id, "unknown_property", f'the property "{key}" does nothing; did you mean "{meant}"?'
    unaimed = kind is classes.Portal and not item.properties.get("level") and not item.properties.get("scene")
    if unaimed and item.name.strip() not in game.levels:
        ids = {level.name: id for id, level in game.levels.items()} | {id: id for id in game.levels}
        if meant := _nearest(item.name, ids):
            message = f'it leads to the world map; did you mean to name it "{ids[meant]}"?'
            yield item.id, "unknown_level", message


def _class_meant(game: Game, item: MapObject) -> str | None:
    """A tile object is there to be seen, but any other that is named after an entry was meant to be one."""
    if meant := _nearest(item.class_name, (known.__name__ for known in CLASSES.values())):
        return meant
    if item.cell is not None:
        return None
    entries: dict[str, Collection[str]] = {
        "EnemySpawn": game.rules.monsters,
        "Npc": game.script.others,
        "Pickup": game.script.items,
        "Portal": game.levels,
    }
    words = item.name.strip(), item.class_name.strip()
    named = (name for name, ids in entries.items() for word in words if word in ids)
    return _CLASS_FOR.get(folded(item.class_name)) or next(named, None)


def _pointless(game: Game, layout: Layout) -> Iterator[Slip]:
    for thing in layout.things:
        if isinstance(thing, Npc) and thing.character == game.script.hero:
            yield thing.id, "no_effect", "this character is the hero, who cannot be talked to"
