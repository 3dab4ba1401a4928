"""A way out of a level, which works once the level is clear."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from kithway.findings import nearest
from kithway.language import phrase
from kithway.schema import Id, LevelId, refers_to
from kithway.world.happenings import PortalClosed
from kithway.world.objects.context import GameNames, MapContext, Surroundings
from kithway.world.objects.looks import CREAM, GOLD, STONE, Prompt, Sketch, path
from kithway.world.objects.properties import ENTRANCE_NAMES, Property
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Destination, Use

_ARCH = path("M-48 0V-60C-48 -112 48 -112 48 -60V0Z", STONE)
_WAY = "M-34 0V-58C-34 -98 34 -98 34 -58V0Z"
_LIGHT = (
    '<defs><radialGradient id="light" gradientUnits="userSpaceOnUse" cx="0" cy="-40" r="60">'
    f'<stop offset="0" stop-color="{CREAM}"/><stop offset="1" stop-color="{GOLD}" stop-opacity="0.75"/>'
    "</radialGradient></defs>"
)


class Portal(Thing):
    """Leads to a `level`, at its `entrance` or else its start, or to a `scene`, or with neither
    to the world map. A name that is no level's id is only
    a name.
    """

    named = "level"
    also_called = ("door", "exit")
    size = (68, 120)  # With the hero's default width and reach, it works from 100 px away.
    sketch = Sketch(
        "portal", (100, 140), _ARCH + path(_WAY, "#30243C"), _LIGHT + _ARCH + path(_WAY, "url(#light)")
    )

    level: LevelId | None = None
    entrance: Annotated[Id | None, Property(format=2, also_called=ENTRANCE_NAMES)] = None
    scene: Annotated[Id, refers_to("scene")] | None = None

    def faults(self, context: MapContext) -> Iterator[str]:
        if self.level and self.scene:
            yield 'a portal leads to a "level" or to a "scene"; remove one of them'
        if self.entrance and not self.level:
            yield 'it has an "entrance" but no "level"; name the level that the entrance is in'

    def doubts(self, names: GameNames) -> Iterator[tuple[str, str]]:
        ids = {name: id for id, name in names.levels.items()} | {id: id for id in names.levels}
        if not (self.level or self.scene) and (meant := nearest(self.label, ids)):
            yield "unknown_level", f'it leads to the world map; did you mean to name it "{ids[meant]}"?'

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        if self.scene:
            return (Use(scene=self.scene, opaque=f'the scene "{self.scene}"'),)
        return (Use(travels=Destination(self.level, self.entrance)),)

    def use(self, world: Surroundings) -> None:
        if world.portals_open:
            super().use(world)
        else:
            world.report(PortalClosed(self.id))

    def is_open(self, world: Surroundings) -> bool:
        return world.portals_open

    def prompt(self, world: Surroundings) -> Prompt:
        if not world.portals_open:
            return Prompt(phrase("Defeat every foe first"), locked=True)
        if self.level:
            return Prompt(phrase("Go to {level}"), level=self.level)
        return Prompt(phrase("Step inside") if self.scene else phrase("To the world map"))
