"""Slips of a Chinese or Japanese keyboard that are valid YAML, and so are read as something else."""

import re
from collections.abc import Iterator

from kithway.check.lint.survey import find_all, warning
from kithway.content import Game
from kithway.content.validating.suggestions import LIST_MARK, NARRATORS
from kithway.findings import Finding
from kithway.logic.effects import Effects, Reward
from kithway.relationships.events import NARRATOR, Event, Line

_FREE_NAMES = (
    (Reward, ("set_flag",)),
    (Effects, ("clear_flag", "unlock_milestone")),
    (Event, ("tags",)),
)
"""Names that need no declaring, so that nothing else would notice."""


def lint_punctuation(game: Game) -> Iterator[Finding]:
    for definition, keys in _FREE_NAMES:
        for entry, spot in find_all(game, definition):
            written = [(key, name) for key in keys for name in getattr(entry, key)]
            for key, name in written:
                if LIST_MARK.search(name):
                    meant = ", ".join(filter(None, map(str.strip, LIST_MARK.split(name))))
                    message = f'"{name}" is read as one name; for a list, type plain marks: [{meant}]'
                    yield warning("full_width", name, spot.place(key), message)

    people = game.script.characters.values()
    speakers = {word: person.id for person in people for word in (person.name, person.id) if word}
    speakers = dict.fromkeys((NARRATOR, *NARRATORS), NARRATOR) | speakers
    for line, spot in find_all(game, Line):
        before, *after = re.split("[：:]", line.text, maxsplit=1)
        if after and line.speaker is None and (speaker := speakers.get(before.strip())):
            message = (
                f'"{line.text[: len(before) + 1]}" is shown as part of the text; to name who speaks, '
                f'write "- {speaker}: ...", with a plain colon and a space, outside any quotes'
            )
            yield warning("full_width", speaker, spot.place(), message)
