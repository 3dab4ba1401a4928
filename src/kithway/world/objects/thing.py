"""The base class of every kind of map object. A kind overrides only what sets it apart."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import ConfigDict, Field

from kithway.language import phrase
from kithway.logic.formulas import Formula
from kithway.schema import Definition
from kithway.world.happenings import Used
from kithway.world.objects.context import GameNames, MapContext, Surroundings
from kithway.world.objects.looks import Appearance, Prompt, Sketch
from kithway.world.objects.properties import DERIVED, Property, WrittenCondition
from kithway.world.objects.uses import Use
from kithway.world.physics.movers import Mover
from kithway.world.physics.shapes import Point, Rect


class Block(NamedTuple):
    """The ground that an object adds to its level."""

    area: Rect
    one_way: bool = False


class Thing(Definition):
    model_config = ConfigDict(populate_by_name=False)

    format: ClassVar[int] = 1
    """The first game format that knows this kind. In an older game, its class does nothing."""
    named: ClassVar[str] = ""
    """The property that the object's name stands for."""
    colour: ClassVar[str] = "#40D080"
    """In Tiled."""
    also_called: ClassVar[tuple[str, ...]] = ()
    """Words that an author may try as its class, for which `kithway check` suggests this kind."""
    size: ClassVar[tuple[int, int] | None] = None
    """If it is drawn as a point, it stands on the ground below at this size. With None, it stays a point."""
    needs_area: ClassVar[bool] = False
    """Drawing it as a point is an error."""
    needs_reaching: ClassVar[bool] = True
    """It is for the hero to come to, so `kithway check` warns if they never could."""
    takes_time: ClassVar[bool] = False
    """The hero must stand and rummage before it is used."""
    can_be_struck: ClassVar[bool] = False
    """The hero's blows call its `strike`."""
    moves_hero: ClassVar[bool] = False
    """Its `step` bears on where the hero can go, so it takes part when the bot rehearses a jump."""
    is_firm: ClassVar[bool] = True
    """A hero who has fallen off the map may be put back on it or in its place."""
    verb: ClassVar[str | None] = None
    """What a route calls using it, unless that is `take_item`."""
    sketch: ClassVar[Sketch | None] = None
    other_sketches: ClassVar[tuple[Sketch, ...]] = ()
    """Any others that `look` may give."""
    State: ClassVar[type | None] = None
    """The dataclass of plain data that it keeps in `WorldState.things`, while it has anything to remember."""

    # The alias leaves a kind free to have a property that an author writes as "id".
    id: Annotated[int, DERIVED] = Field(default=0, validation_alias=":id")
    label: Annotated[str, DERIVED] = ""
    """Its name in Tiled."""
    area: Annotated[Rect, DERIVED] = Rect(0, 0, 0, 0)
    drawn: Annotated[bool, DERIVED] = False
    """It is a tile object, which the map draws."""
    stands: Annotated[bool, DERIVED] = False
    """It was drawn as a point, and stands on the ground at its kind's `size`."""

    condition: WrittenCondition = None
    """The object is there only while this holds."""

    def __hash__(self) -> int:
        return self.id

    @classmethod
    @cache
    def properties(cls, format: int | None = None) -> dict[str, Property]:
        """By the names that an author writes: those that a game format knows, or else all."""
        found = {
            field.alias or name: next((m for m in field.metadata if isinstance(m, Property)), Property())
            for name, field in cls.model_fields.items()
            if name != "meta" and DERIVED not in field.metadata
        }
        return {name: about for name, about in found.items() if format is None or about.format <= format}

    def with_fields(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    @property
    def foot(self) -> Point:
        return self.area.centre_x, self.area.bottom

    def foot_in(self, world: Surroundings) -> Point:
        """Where it stands now, if it moves."""
        area = self.area_in(world)
        return area.centre_x, area.bottom

    @property
    def is_point(self) -> bool:
        return not self.area.width and not self.area.height

    @property
    def subject(self) -> str:
        """The item, character or other id that it is about."""
        return str(getattr(self, self.named) or "") if self.named else ""

    # Loading and checking.

    def completed(self, context: MapContext) -> Self:
        """This object, with whatever it takes from the rest of its map or its game."""
        return self

    def extras(self, context: MapContext) -> Iterator["Thing"]:
        """Further objects that it puts in its map. Their ids are below 0, where Tiled gives none."""
        yield from ()

    def faults(self, context: MapContext) -> Iterator[str]:
        """The errors that stop the game from loading. Each says what to do."""
        if self.needs_area and self.is_point:
            yield "it has no size; draw it as a rectangle"

    def doubts(self, names: GameNames) -> Iterator[tuple[str, str]]:
        """The code and message of each warning from `kithway check`."""
        yield from ()

    # The story.

    @cached_property
    def uses(self) -> tuple[Use, ...]:
        return ()

    @property
    def on_when(self) -> Formula | None:
        """While this holds, the level finds the object's id in `facts.on`, and by default it `is_open`."""
        return None

    # The level.

    @property
    def extent(self) -> Rect:
        """All that `area_in` ever covers."""
        return self.area

    def area_in(self, world: Surroundings) -> Rect:
        """Where the hero finds it now. One that wanders must keep coming back to its `area`."""
        return self.area

    def is_usable(self, world: Surroundings) -> bool:
        """Whether the interact key would act on it, if it were the nearest thing in reach."""
        is_spent = self.id in world.facts.emptied or self.id in world.facts.silent
        return not is_spent and any(use.how == "interact" for use in self.uses)

    def use(self, world: Surroundings) -> None:
        """The interact key has acted on it."""
        hero = world.hero
        hero.body.vx = 0.0
        hero.facing = 1 if self.area_in(world).centre_x >= hero.body.x else -1
        world.report(Used(self.id))

    @property
    def breaks_to(self) -> str | None:
        """The only skill that has any effect on it, if it is one that `can_be_struck`. None is any."""
        return None

    def strike(self, world: Surroundings, skill: str, damage: int) -> None:
        """One of the hero's blows has hit it."""

    def step(self, world: Surroundings) -> None:
        """Called on each tick on which it is within half a view of the hero, or has a `State`.

        With a `State`, it is called even while the object's condition fails.
        """

    @property
    def block(self) -> Block | None:
        return None

    def is_blocking(self, world: Surroundings) -> bool:
        """Whether its `block` is in place. Whatever changes the answer calls `world.reshape`.

        A solid block waits for the hero to be out of its way.
        """
        return True

    @cached_property
    def mover(self) -> Mover | None:
        """The moving ground that it adds to its level."""
        return None

    # The picture.

    @property
    def look(self) -> Sketch | None:
        return self.sketch

    @cached_property
    def appearance(self) -> Appearance:
        return Appearance()

    def is_shown(self, world: Surroundings) -> bool:
        is_taken = self.appearance.vanishes and self.id in world.facts.emptied
        return not is_taken and self.id not in world.facts.absent

    def is_open(self, world: Surroundings) -> bool:
        """Whether it shows its look's `open` animation."""
        return self.id in world.facts.emptied or self.id in world.facts.on

    def heading(self, world: Surroundings) -> int:
        """The way that it is walking: -1, 1, or 0 if it is not."""
        return 0

    def is_shaking(self, world: Surroundings) -> bool:
        return False

    def prompt(self, world: Surroundings) -> Prompt:
        return Prompt(phrase("Use"))


class Decoration(Thing):
    """An object of no class. If it shows a tile, that tile's collision shapes count."""
