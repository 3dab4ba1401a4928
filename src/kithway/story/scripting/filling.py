"""A line with values in it, kept apart from them so that it can be translated before it is filled in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from kithway.expressions import Value, as_text
from kithway.language import Translator
from kithway.relationships.events import Choice
from kithway.relationships.questions import Said
from kithway.yarn.markup import BRACES, render

PLACEHOLDER = re.compile(rf"\\[{{}}]|{BRACES}|\{{")
"""In YAML text of format 2: an escaped brace, an expression in braces, or a brace that is never closed."""


@dataclass(frozen=True, slots=True)
class Filling:
    source: str
    """As written, without the speaker's name. It is the key to its translations."""
    values: dict[str, Value] = field(default_factory=dict)
    has_markup: bool = True
    """A script's text has markup and escapes. Text in YAML has only `{...}`."""

    def worded(self, translator: Translator) -> str:
        text = translator.text(self.source)
        if self.has_markup:
            return render(text, self.values, translator.language).text
        return _filled(text, self.values)


@dataclass(frozen=True, slots=True)
class FilledSaid(Said):
    """Its `text` is filled in, in the language that the game is written in."""

    filling: Filling
    mood: str | None = None


class FilledChoice(Choice):
    filling: Filling


def _filled(text: str, values: Mapping[str, Value]) -> str:
    def value_of(piece: re.Match[str]) -> str:
        return piece[0][1] if piece[0][0] == "\\" else as_text(values.get(piece[0][1:-1].strip(), piece[0]))

    return PLACEHOLDER.sub(value_of, text)
