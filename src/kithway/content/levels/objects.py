"""Reads a map's objects into their kinds, and reports faults with the file, line and object."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from kithway.content.levels.classes import Classes
from kithway.content.reading.files import FileError
from kithway.content.reading.parsing import parse_json, parse_yaml
from kithway.content.reading.tree import Table
from kithway.content.validating.names import Names
from kithway.content.validating.validation import validate
from kithway.findings import Finding, Place
from kithway.tiled import Map, MapObject, ObjectLayer
from kithway.world.objects.properties import Property
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Rect

MAX_COORDINATE = 1_000_000

Kind = TypeVar("Kind", bound=Thing, covariant=True)


@dataclass(frozen=True, slots=True)
class Placed(Generic[Kind]):
    """An object, with where it is in the map's file."""

    layer: ObjectLayer
    item: MapObject
    thing: Kind


class Objects:
    def __init__(self, tiled_map: Map, file: str, names: Names | None, classes: Classes) -> None:
        self.map, self.file, self.classes = tiled_map, file, classes
        self.findings: list[Finding] = []
        self.faulty: set[type[Thing]] = set()
        """The kinds of the objects that could not be read, whose absence is no second fault."""
        self._plain: dict[type[Thing], Thing] = {}
        self.all: list[Placed[Thing]] = []
        for layer, item in tiled_map.objects():
            if placed := self._read(layer, item, names):
                self.all.append(placed)
            else:
                self.faulty.add(classes.kind_of(layer, item))

    def of(self, kind: type[Kind]) -> Iterator[Placed[Kind]]:
        return (Placed(p.layer, p.item, p.thing) for p in self.all if isinstance(p.thing, kind))

    def refuse(self, placed: Placed[Thing] | None, message: str) -> None:
        if placed:
            message = f"{self.classes.describe(placed.layer, placed.item)}: {message}"
        place = Place(self.file, placed.item.line if placed else 1)
        self.findings.append(Finding("bad_map", "error", self.file, place, message))

    def _read(self, layer: ObjectLayer, item: MapObject, names: Names | None) -> Placed[Thing] | None:
        kind, place = self.classes.kind_of(layer, item), Place(self.file, item.line)
        written = Table(place)
        faults: list[Finding] = []
        for key, value in self.classes.properties_of(
            kind, item, names.known["level"] if names else ()
        ).items():
            try:
                written.put(key, _parsed(value, self.classes.about(kind, key)), place)
            except ValueError as error:
                faults.append(Finding("bad_value", "error", self.file, place, str(error)))
        if names:
            names.user = place
        thing = None if faults else self._validated(kind, written, names, faults)
        for fault in faults:
            message = fault.message
            if fault.code == "missing_key" and f'"{kind.named}"' in message:
                message = f'name the object after its {kind.named}, or give it the property "{kind.named}"'
            message = f"{self.classes.describe(layer, item)}: {message}"
            self.findings.append(replace(fault, place=place, message=message))
        if thing is None:
            return None
        area = Rect(*item.outline().bounds)
        thing = thing.with_fields(id=item.id, label=item.name, area=area, drawn=item.cell is not None)
        placed = Placed(layer, item, thing)
        if max(map(abs, area)) > MAX_COORDINATE:
            self.refuse(placed, f"it reaches past the limit of {MAX_COORDINATE:,} px; move it into the map")
            return None
        return placed

    def _validated(
        self, kind: type[Thing], written: Table, names: Names | None, faults: list[Finding]
    ) -> Thing | None:
        """Most objects are scenery with no properties, and all of those of one kind come out the same."""
        thing = None if written else self._plain.get(kind)
        if thing is None:
            thing = validate(kind, written, names, self.file, faults)
        if thing is not None and not written:
            self._plain[kind] = thing
        return thing


def _parsed(value: object, about: Property) -> object:
    """The data in a property that is written as text. Raises ValueError."""
    if about.language is None or not isinstance(value, str):
        return value
    repeats: list[Finding] = []
    try:
        documents = (parse_json if about.language == "JSON" else parse_yaml)(value, "", repeats)
    except FileError as error:
        raise ValueError(f"{error} (expected {about.language} such as {about.example})") from error
    if repeats:
        raise ValueError(f'"{repeats[0].subject}" is repeated in {value}')
    return documents[0] if documents else None
