"""Walks a game for the lints: every definition of a type, with where it is written."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from kithway.assets import Sprite
from kithway.content import Game
from kithway.content.assets.sheets import read_sheet
from kithway.findings import Finding, Place
from kithway.schema import Definition
from kithway.story.scripting.commands import Direction

D = TypeVar("D", bound=Definition)
Steps = tuple[str | int, ...]


def warning(code: str, subject: str, place: Place, message: str) -> Finding:
    return Finding(code, "warning", subject, place, message)


@dataclass(frozen=True, slots=True)
class Mention:
    """A part of an entry, or of a map object if `map_place` is given."""

    game: Game
    kind: str
    id: str
    path: Steps = ()
    map_place: Place | None = None

    def place(self, *further: str | int) -> Place:
        return self.map_place or self.game.place_of(self.kind, self.id, *self.path, *further)


def find_all(game: Game, wanted: type[D]) -> Iterator[tuple[D, Mention]]:
    """The outermost definitions of this type that the author wrote."""
    script, rules = game.script, game.rules
    sections: Mapping[str, Mapping[str, Definition]] = {
        "game": {game.id: game.presentation},
        "character": script.characters,
        "collection": script.collections,
        "quest": script.quests,
        "shop": script.shops,
        "item": script.items,
        "event": {id: event for id, event in script.events.items() if event.gift is None},
        "role": rules.roles,
        "skill": rules.skills,
        "status": rules.statuses,
        "monster": rules.monsters,
        "level": game.levels,
    }
    for kind, entries in sections.items():
        for id, entry in entries.items():
            yield from ((found, Mention(game, kind, id, path)) for found, path in _within(entry, wanted, ()))
    for id, layout in game.layouts.items():
        own = (
            (t.id, getattr(t, key))
            for t in layout.things
            for key in sorted(t.model_fields_set - {"condition"})
        )
        for number, condition in (*layout.conditions.items(), *own):
            if isinstance(condition, wanted):
                yield (
                    condition,
                    Mention(game, "object", id, (), Place(game.levels[id].map, layout.lines[number])),
                )


def _within(value: object, wanted: type[D], path: Steps) -> Iterator[tuple[D, Steps]]:
    if isinstance(value, wanted):
        yield value, path
    elif isinstance(value, Definition):
        for key in sorted(value.model_fields_set - {"meta"}):
            yield from _within(getattr(value, key), wanted, (*path, key))
    elif isinstance(value, dict | tuple):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _within(part, wanted, (*path, step))


def directions(game: Game, verb: str) -> Iterator[tuple[str, Place, Direction]]:
    """Each use of a staging command, with its node's title and its place."""
    book = game.script.book
    for node in book.program.nodes.values():
        for line, command in book.commands_in(node):
            if isinstance(command, Direction) and command.verb == verb:
                yield node.title, Place(node.file, line), command


def animations_of(game: Game, sprite: Sprite) -> list[str]:
    """By its own names. After `load_story` there are no files to look at, and so a sheet has none."""
    if sprite.sheet:
        file = game.folder / sprite.sheet
        return list(read_sheet(file).animations) if file in game.origins.files else []
    return [name.lower() for name in sprite.strips] or ["idle"]
