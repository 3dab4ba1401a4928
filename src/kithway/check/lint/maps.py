"""Map objects that load, but do not do what they seem to."""

from collections.abc import Collection, Iterator

from kithway.check.lint.placement import Slip, misplaced
from kithway.check.lint.survey import find_all, warning
from kithway.content import Game
from kithway.content.levels.classes import Classes, folded
from kithway.findings import Finding, Place, nearest
from kithway.logic.effects import Reward
from kithway.play.travel import rooms_of
from kithway.tiled import MapObject, ObjectLayer
from kithway.world.objects import kinds
from kithway.world.objects.context import GameNames
from kithway.world.objects.thing import Decoration, Thing
from kithway.world.objects.travel.player_spawn import PlayerSpawn


def lint_maps(game: Game) -> Iterator[Finding]:
    classes = Classes(game.format)
    names = GameNames(
        hero=game.script.hero,
        levels={id: level.name for id, level in game.levels.items()},
        roles=game.rules.roles.values(),
        granted=_granted(game),
    )
    for id, layout in game.layouts.items():
        level, objects = game.levels[id], list(game.maps[id].objects())
        described = {item.id: classes.describe(layer, item) for layer, item in objects}
        starts = [item for layer, item in objects if classes.kind_of(layer, item) is PlayerSpawn]
        slips = [slip for layer, item in objects for slip in _misspellings(game, classes, layer, item)]
        slips += [(item.id, "no_effect", "only the first start is used; delete one") for item in starts[1:]]
        slips += misplaced(game, level, layout)
        slips += [(thing.id, *doubt) for thing in layout.things for doubt in thing.doubts(names)]
        for number, code, message in slips:
            yield warning(
                code,
                level.map,
                Place(level.map, layout.lines[number]),
                f"{described.get(number, 'the drop of this fight')}: {message}",
            )
        for layer in game.maps[id].layers if game.format < 2 else ():
            if layer.inherited("during"):
                message = _only_in(2, f'layer "{layer.name}": the property "during"', game)
                yield warning("needs_format", level.map, Place(level.map, layer.line), message)
        if level.kind == "boss" and not _has_a_boss(game, id):
            message = "this is a boss level, but none of the monsters in its map is a boss"
            yield warning("no_boss", id, game.place_of("level", id, "kind"), message)


def _has_a_boss(game: Game, level: str) -> bool:
    fights = (fight for room in rooms_of(game, level) for fight in game.layouts[room].fights)
    return any(game.rules.monsters[name].boss for fight in fights for name in fight.monsters)


def _granted(game: Game) -> set[str]:
    by_effects = (effects.grant for effects, _ in find_all(game, Reward))
    return set().union(*by_effects, *(item.grants for item in game.script.items.values()))


def _misspellings(game: Game, classes: Classes, layer: ObjectLayer, item: MapObject) -> Iterator[Slip]:
    """Authors may have classes and properties of their own, so only a near miss is suspect."""
    kind = classes.kind_of(layer, item)
    if kind is Decoration and (newer := _newer_kind(game, item)):
        yield item.id, "needs_format", _only_in(newer.format, f'the class "{item.class_name}"', game)
    elif kind is Decoration and (meant := _class_meant(game, classes, item)):
        problem = f'the class "{item.class_name}"' if item.class_name else "with no class, it"
        yield item.id, "unknown_class", f'{problem} does nothing; did you mean "{meant}"?'
    every = {folded(name): about for name, about in kind.properties().items()} if item.properties else {}
    for key in item.properties:
        meant = "condition" if folded(key) == "prerequisites" else nearest(key, kind.properties(game.format))
        if folded(key) in every and (since := every[folded(key)].format) > game.format:
            yield item.id, "needs_format", _only_in(since, f'the property "{key}"', game)
        elif own := next((name for name, about in every.items() if folded(key) in about.also_called), None):
            since = every[own].format
            needs = f', which needs "format: {since}" in game.yaml' if since > game.format else ""
            yield item.id, "unknown_property", f'the property "{key}" does nothing; use "{own}"{needs}'
        elif meant and folded(meant) != folded(key):
            yield item.id, "unknown_property", f'the property "{key}" does nothing; did you mean "{meant}"?'


def _newer_kind(game: Game, item: MapObject) -> type[Thing] | None:
    newer = (kind for kind in kinds.KINDS if kind.format > game.format)
    return next((kind for kind in newer if folded(kind.__name__) == folded(item.class_name)), None)


def _only_in(format: int, what: str, game: Game) -> str:
    return f'{what} does nothing in format {game.format}; to use it, write "format: {format}" in game.yaml'


def _class_meant(game: Game, classes: Classes, item: MapObject) -> str | None:
    """A tile object is there to be seen, but any other that is named after an entry was meant to be one."""
    known = classes.known.values()
    if meant := nearest(item.class_name, (kind.__name__ for kind in known)):
        return meant
    if item.cell is not None:
        return None
    entries: dict[str, Collection[str]] = {
        "monster": game.rules.monsters,
        "character": game.script.others,
        "item": game.script.items,
        "level": game.levels,
    }
    words = item.name.strip(), item.class_name.strip()
    called = [kind for kind in known if folded(item.class_name) in kind.also_called]
    named = [
        kind
        for key, ids in entries.items()
        if any(word in ids for word in words)
        for kind in known
        if kind.named == key
    ]
    return next((kind.__name__ for kind in (*called, *named)), None)
