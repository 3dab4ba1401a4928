"""What a translator needs beyond the list of a game's texts: who says each, and the texts in its Python."""

import ast
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from kithway.content import Game
from kithway.content.reading.paths import is_hidden
from kithway.findings import Place
from kithway.relationships.events import NARRATOR, Line


def translators_notes(game: Game) -> dict[str, list[str]]:
    """By text. In many languages a line's words depend on who says it, and to whom."""
    notes: dict[str, list[str]] = defaultdict(list)
    script = game.script

    def name(character: str) -> str:
        return (script.characters[character].name if character in script.characters else "") or character

    def note_line(line: Line, partner: str | None) -> None:
        speaker = line.speaker or partner
        said_by = name(speaker) if speaker else "whoever the hero is talking to"
        notes[line.text].append("narration" if speaker == NARRATOR else f"said by {said_by}")

    for event in script.events.values():
        partner = event.character or (event.pair[-1] if event.pair else None)
        for line in (*event.intro, *(line for choice in event.choices for line in choice.reply)):
            note_line(line, partner)
        for choice in event.choices if event.gift is None else ():
            notes[choice.text].append("a choice of the player's")
    for text, note in game.origins.notes.items():
        notes[text].append(note)
    return notes


@dataclass(frozen=True, slots=True)
class Code:
    strings: set[str] = field(default_factory=set)
    drawn: dict[str, Place] = field(default_factory=dict)
    """The strings that are passed straight to a scene's `write`, which translates them."""


def read_code(game: Game) -> Code:
    """The game's Python is parsed, and not run."""
    code = Code()
    for path in sorted(game.folder.rglob("*.py")) if "extension" in game.origins.mentions else ():
        file = path.relative_to(game.folder)
        if is_hidden(file) or "site-packages" in file.parts:
            continue
        with suppress(OSError, SyntaxError, ValueError):
            for node in ast.walk(ast.parse(path.read_bytes())):
                code.strings.update(_strings(node))
                for text in _written_by(node):
                    code.drawn.setdefault(text, Place(file.as_posix(), getattr(node, "lineno", 0)))
    return code


def _written_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Call(func=ast.Attribute(attr="write"), args=[_, text, *_]):
            return [text for text in _strings(text) if text.strip()]
        case ast.Call(func=ast.Attribute(attr="write"), keywords=keywords):
            return [text for each in keywords if each.arg == "text" for text in _strings(each.value)]
    return []


def _strings(node: ast.AST) -> list[str]:
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp(body=body, orelse=orelse):
            return _strings(body) + _strings(orelse)
    return []
