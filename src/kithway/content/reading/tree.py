"""Plain data that remembers where it was written, and the builder that YAML and JSON share."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Self

from kithway.content.reading.files import FileError
from kithway.findings import Finding, Place

MAX_NESTING = 64
MAX_ALIASED_VALUES = 1_000_000

MERGE_KEY = "<<"

_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_TRUTHS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}
_NUMBER = re.compile(
    r"(?P<decimal>[-+]?[0-9]{1,100})|(?P<prefixed>0o[0-7]{1,100}|0x[0-9a-fA-F]{1,100})"
    r"|[-+]?(?:\.[0-9]{1,100}|[0-9]{1,100}(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?"
)


class Table(dict[str, Any]):
    """A mapping, with the place of each key."""

    __slots__ = ("place", "places")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: object, place: Place) -> None:
        self[key] = value
        self.places[key] = place

    def only(self, keys: Iterable[str]) -> "Table":
        part = Table(self.place)
        for key in keys:
            if key in self:
                part.put(key, self[key], self.places[key])
        return part


class Row(list[Any]):
    """A list, with the place of each member."""

    __slots__ = ("place", "places")

    def __init__(self, place: Place) -> None:
        self.place = place
        self.places: list[Place] = []


class _Spelled:
    """A number such as `007` or `1.10`, which is its own spelling where text is expected."""

    spelling: str

    def spelled(self, spelling: str) -> Self:
        self.spelling = spelling
        return self

    def __str__(self) -> str:
        return self.spelling


class _SpelledInt(_Spelled, int): ...


class _SpelledFloat(_Spelled, float): ...


def unquoted(written: str, *, free: bool) -> object:
    """What a value without quotes means, by the core schema of YAML 1.2.

    Only its field knows whether `true` is a switch or a word, so it stays text for the field to read.
    `free` data has no field, and is typed here.
    """
    if written in _NULLS:
        return None
    if written[0] not in "0123456789+-." or not (match := _NUMBER.fullmatch(written)):
        return _TRUTHS.get(written, written) if free else written
    if match.lastgroup:
        whole = int(written, 10 if match.lastgroup == "decimal" else 0)
        return whole if free or str(whole) == written else _SpelledInt(whole).spelled(written)
    number = float(written)
    return number if free or str(number) == written else _SpelledFloat(number).spelled(written)


def has(value: object, step: object) -> bool:
    if isinstance(value, Row):
        return isinstance(step, int) and step < len(value)
    return isinstance(value, Table) and step in value


def locate(tree: Table | Row, path: Iterable[object]) -> Place:
    """The place of the deepest part of the path that was written."""
    place = tree.place
    value: Any = tree
    for step in path:
        if has(value, step):
            place, value = value.places[step], value[step]
    return place


def leaves(tree: object) -> Iterator[tuple[object, Place]]:
    """Every single value, with its place."""
    if isinstance(tree, Table | Row):
        places = tree.places.values() if isinstance(tree, Table) else tree.places
        for value, place in zip(tree.values() if isinstance(tree, Table) else tree, places, strict=True):
            yield from leaves(value) if isinstance(value, Table | Row) else [(value, place)]


def too_deep(line: int) -> FileError:
    return FileError(f"this is nested more than {MAX_NESTING} deep, which is the limit", line)


class Builder:
    """Takes a file's values in the order written, and builds its documents without recursion."""

    def __init__(self, file: str, findings: list[Finding]) -> None:
        self._place = Place(file, 1)
        self._findings = findings
        self.documents = Row(self._place)
        self._open: Table | Row = self.documents
        self._key: str | None = None
        self._key_place = self._place
        self._free = False
        self._around: list[tuple[Table | Row, str | None, Place, bool]] = []
        self._aliased = 0

    def scalar(self, written: str, line: int, *, quoted: bool) -> object:
        if quoted or (self._key is None and type(self._open) is Table):
            value: object = written
        else:
            value = unquoted(written, free=self._free or self._key == "meta")
        self._add(value, self._at(line))
        return value

    def begin(self, kind: type[Table | Row], line: int) -> None:
        if len(self._around) >= MAX_NESTING:
            raise too_deep(line)
        self._around.append((self._open, self._key, self._key_place, self._free))
        self._free = self._free or self._key == "meta"
        self._open, self._key = kind(self._at(line)), None

    def end(self) -> Table | Row:
        finished = self._open
        self._open, self._key, self._key_place, self._free = self._around.pop()
        if type(finished) is Table and MERGE_KEY in finished:
            _merge(finished)
        self._add(finished, finished.place)
        return finished

    def repeat(self, value: object, line: int) -> None:
        """Add an anchored value again. It is shared, but is counted as if it were written out."""
        pending = [(value, len(self._around))]
        while pending:
            part, depth = pending.pop()
            if isinstance(part, Table | Row):
                self._aliased += len(part)
                if self._aliased > MAX_ALIASED_VALUES:
                    raise FileError(
                        f"aliases repeat more than the limit of {MAX_ALIASED_VALUES:,} values", line
                    )
                if depth >= MAX_NESTING:
                    raise too_deep(line)
                pending += [
                    (inner, depth + 1) for inner in (part.values() if isinstance(part, Table) else part)
                ]
        self._add(value, self._at(line))

    def _at(self, line: int) -> Place:
        if line != self._place.line:
            self._place = Place(self._place.file, line)
        return self._place

    def _add(self, value: object, place: Place) -> None:
        parent, key = self._open, self._key
        if isinstance(parent, Row):
            parent.append(value)
            parent.places.append(place)
        elif key is None:
            if isinstance(value, Table | Row):
                raise FileError("a key must be one word; if this is text, put it in quotes", place.line)
            self._key, self._key_place = str(value), place
        else:
            self._key = None
            if key in parent:
                message = (
                    f'the key "{key}" is repeated; join it with the one on line {parent.places[key].line}'
                )
                self._findings.append(Finding("repeated_key", "error", key, self._key_place, message))
            else:
                parent[key] = value
                parent.places[key] = self._key_place


def _merge(table: Table) -> None:
    """Apply `<<: *base`. The table's own keys win, then the earlier bases."""
    bases, place = table.pop(MERGE_KEY), table.places.pop(MERGE_KEY)
    for base in bases if isinstance(bases, Row) else [bases]:
        if not isinstance(base, Table):
            raise FileError(f'"{MERGE_KEY}" takes an alias of a mapping, such as *base', place.line)
        for key, value in base.items():
            if key not in table:
                table.put(key, value, base.places[key])
