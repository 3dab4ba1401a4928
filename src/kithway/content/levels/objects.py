"""Reads a map's objects into their classes, and reports faults with the file, line and object."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from kithway.content.levels.classes import Decoration, class_of, properties_of
from kithway.content.reading.tree import Table
from kithway.content.validating.names import Names
from kithway.content.validating.validation import validate
from kithway.findings import Finding, Place
from kithway.tiled import Map, MapObject, ObjectLayer
from kithway.world.physics.shapes import Point, Rect

MAX_COORDINATE = 1_000_000

Kind = TypeVar("Kind", bound=Decoration, covariant=True)


@dataclass(frozen=True, slots=True)
class Placed(Generic[Kind]):
    layer: ObjectLayer
    item: MapObject
    says: Kind
    """Its class, with its properties."""
    area: Rect

    @property
    def is_point(self) -> bool:
        return not self.area.width and not self.area.height

    @property
    def foot(self) -> Point:
        return self.area.centre_x, self.area.bottom


def describe(layer: ObjectLayer, item: MapObject) -> str:
    """Enough to find an object in Tiled, whose Objects panel can show ids."""
    kind = class_of(layer, item)
    name = f' "{item.name}"' if item.name else ""
    return f'{"object" if kind is Decoration else kind.__name__}{name} (id {item.id}, layer "{layer.name}")'


class Objects:
    def __init__(self, tiled_map: Map, file: str, names: Names | None) -> None:
        self.map, self.file = tiled_map, file
        self.findings: list[Finding] = []
        self.faulty: set[type[Decoration]] = set()
        """The classes of the objects that could not be read, whose absence is no second fault."""
        self.all: list[Placed[Decoration]] = []
        for layer, item in tiled_map.objects():
            if placed := self._read(layer, item, names):
                self.all.append(placed)
            else:
                self.faulty.add(class_of(layer, item))

    def of(self, kind: type[Kind]) -> Iterator[Placed[Kind]]:
        return (Placed(p.layer, p.item, p.says, p.area) for p in self.all if isinstance(p.says, kind))

    def refuse(self, placed: Placed[Decoration] | None, message: str) -> None:
        if placed:
            message = f"{describe(placed.layer, placed.item)}: {message}"
        place = Place(self.file, placed.item.line if placed else 1)
        self.findings.append(Finding("bad_map", "error", self.file, place, message))

    def _read(self, layer: ObjectLayer, item: MapObject, names: Names | None) -> Placed[Decoration] | None:
        kind, place = class_of(layer, item), Place(self.file, item.line)
        written = Table(place)
        for key, value in properties_of(kind, item, names.known["level"] if names else ()).items():
            written.put(key, value, place)
        if names:
            names.user = place
        faults: list[Finding] = []
        says = validate(kind, written, names, self.file, faults)
        for fault in faults:
            message = fault.message
            if fault.code == "missing_key" and f'"{kind.named}"' in message:
                message = f'name the object after its {kind.named}, or give it the property "{kind.named}"'
            self.findings.append(replace(fault, place=place, message=f"{describe(layer, item)}: {message}"))
        if says is None:
            return None
        placed = Placed(layer, item, says, Rect(*item.outline().bounds))
        if max(map(abs, placed.area)) > MAX_COORDINATE:
            self.refuse(placed, f"it reaches past the limit of {MAX_COORDINATE:,} px; move it into the map")
            return None
        return placed
