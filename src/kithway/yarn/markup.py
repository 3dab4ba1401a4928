"""Fills in a line's `{...}` and takes out its markup. Values go in last, so none is read as markup."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from kithway.expressions import Value, as_text
from kithway.yarn.errors import Slip

QUOTED = r'"(?:[^"\\]|\\.)*+"'
BRACES = rf'\{{(?:{QUOTED}|[^{{}}"])*+\}}'
_MARKER = rf'\[(?:{QUOTED}|{BRACES}|[^][{{"\\])*+\]'
_PLAIN_PIECE = re.compile(rf"\\.|{BRACES}")
_PIECE = re.compile(rf"(\[nomarkup\].*?\[/(?:nomarkup)?\]|\\.|{BRACES}|{_MARKER}|[\[:：])")
_VALUE = rf'{QUOTED}|(?:{BRACES}|[^\s"/{{]|/(?!\s*$))+'
_PROPERTY = re.compile(rf"\s*([\w.-]+)\s*=\s*({_VALUE})")
_OPENING = re.compile(rf"\s*(\w[\w.-]*+)(\s*=\s*(?:{_VALUE}))?((?:\s+[\w.-]+\s*=\s*(?:{_VALUE}))*)\s*(/?)\s*")
_WORD = re.compile(rf"{QUOTED}|(?:{BRACES}|\S)+")


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of a line's text that markup applies to."""

    name: str
    start: int
    length: int
    properties: Mapping[str, Value]


class Rendered(NamedTuple):
    text: str
    speaker: str | None
    speech: str
    spans: tuple[Span, ...]


def fill(source: str, values: Mapping[str, Value]) -> str:
    """Only the escapes and the `{...}`. Braces that `values` has nothing for stay as they are."""

    def filled(piece: re.Match[str]) -> str:
        if piece[0][0] == "\\":
            return piece[0][1]
        return as_text(values.get(piece[0][1:-1].strip(), piece[0]))

    return _PLAIN_PIECE.sub(filled, source)


def words_of(source: str) -> list[str]:
    """The words of a command, before they are filled in."""
    return [word[1:-1] if re.fullmatch(QUOTED, word) else word for word in _WORD.findall(source)]


def render(source: str, values: Mapping[str, Value], language: str = "en") -> Rendered:
    """Brackets that do not make well-formed markup are shown as they are written."""
    with suppress(Slip):
        return _Reader(values, language).read(source)
    return _Reader(values, language).read(source, has_markup=False)


def check_markup(source: str) -> None:
    _Reader({}, "").read(source)


class _Reader:
    def __init__(self, values: Mapping[str, Value], language: str) -> None:
        """With no language it only checks, and chooses no text for `select`, `plural` or `ordinal`."""
        self._values, self._language = values, language
        self._text = ""
        self._spans: list[Span] = []
        self._open: list[Span] = []

    def read(self, source: str, *, has_markup: bool = True) -> Rendered:
        colon, trims = None, False
        for number, piece in enumerate(_PIECE.split(source)):
            if number % 2 == 0:
                self._text += piece.removeprefix(" ") if trims else piece
                trims = False
            elif piece[0] == "[" and has_markup:
                trims = self._marker(piece)
            else:
                colon = len(self._text) if colon is None and piece in ":：" else colon
                self._text += fill(piece, self._values)
        if self._open:
            name = self._open[0].name
            raise Slip(f"[{name}] is never closed; add [/{name}]")
        return self._with_speaker(colon)

    def _with_speaker(self, colon: int | None) -> Rendered:
        text = self._text
        named = next((s for s in self._spans if s.name == "character" and "name" in s.properties), None)
        if named is None and colon and text[:colon].strip():
            length = len(text) - len(text[colon + 1 :].lstrip())
            named = Span("character", 0, length, {"name": text[:colon].strip()})
            self._spans.insert(0, named)
        spans = tuple(sorted(self._spans, key=lambda span: span.start))
        if named is None:
            return Rendered(text, None, text, spans)
        speech = text[: named.start] + text[named.start + named.length :]
        return Rendered(text, as_text(named.properties["name"]), speech, spans)

    def _marker(self, marker: str) -> bool:
        """Take in one marker, and say whether it swallows a space that follows it."""
        inside, here = marker[1:-1].strip(), len(self._text)
        if marker.startswith("[nomarkup]") and inside != "nomarkup":
            self._text += fill(marker[len("[nomarkup]") : marker.rindex("[")], self._values)
            self._spans.append(Span("nomarkup", here, len(self._text) - here, {}))
            return False
        if inside.startswith("/"):
            self._close(inside[1:].strip())
            return False
        if not (opening := _OPENING.fullmatch(inside)):
            raise Slip(f"{marker} is not markup")
        name, own_value, others, closes_itself = opening.groups()
        written = (name + own_value if own_value else "") + others
        properties = {key: self._value(value) for key, value in _PROPERTY.findall(written)}
        if not closes_itself:
            self._open.append(Span(name, here, 0, properties))
        elif name in ("select", "plural", "ordinal"):
            self._text += self._replacement(name, written, properties)
        else:
            self._spans.append(Span(name, here, 0, properties))
            return properties.get("trimwhitespace") is not False and not self._text[-1:].strip()
        return False

    def _close(self, name: str) -> None:
        closed = [span for span in self._open if span.name == name][-1:] if name else self._open[:]
        if name and not closed:
            raise Slip(f"[/{name}] closes nothing; add [{name}] before it")
        for span in closed:
            self._open.remove(span)
            self._spans.append(Span(span.name, span.start, len(self._text) - span.start, span.properties))

    def _value(self, written: str) -> Value:
        if written[0] == '"':
            return fill(written[1:-1], self._values)
        if re.fullmatch(BRACES, written):
            return self._values.get(written[1:-1].strip(), written)
        if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", written):
            return float(written) if "." in written else int(written)
        return {"true": True, "false": False}.get(written.lower(), fill(written, self._values))

    def _replacement(self, name: str, written: str, properties: Mapping[str, Value]) -> str:
        if "value" not in properties:
            raise Slip(f"[{name}] needs a value, as in [{name} value={{$count}} ... /]")
        if not self._language:
            return ""
        value = properties["value"]
        case = as_text(value) if name == "select" else _plural_class(name, value, self._language)
        texts = {
            key.lower(): text.removeprefix('"').removesuffix('"') for key, text in _PROPERTY.findall(written)
        }
        text = texts.get(case.lower(), texts.get("other", "%"))
        return as_text(value).join(
            fill(part, self._values) for part in re.split(r"(?<!\\)%(?![^{]*\})", text)
        )


def _plural_class(kind: str, value: Value, language: str) -> str:
    from babel import Locale, UnknownLocaleError  # Slow to import, and most scripts never need it.

    try:
        locale = Locale.parse(language.replace("-", "_"))
        rule = locale.plural_form if kind == "plural" else locale.ordinal_form
        return rule(float(value) if isinstance(value, str) else value)
    except (ValueError, UnknownLocaleError):
        return "other"
