"""Ground of any shape. Loading turns these objects, and tiles of the same classes, into the terrain."""

from kithway.world.objects.thing import Thing
from kithway.world.tuning import Whole


class Surface(Thing):
    colour = "#4F9DFF"


class Solid(Surface):
    """A rectangle, ellipse, polygon or polyline, concave or rotated too. One with no size is skipped."""

    also_called = ("ground", "wall", "collision")


class Platform(Surface):
    """The same, but one-way. Down and jump drops through it."""


class Hazard(Surface):
    """Hurts on touch. Default: `combat.hazard_damage`."""

    colour = "#FF5040"
    also_called = ("spike", "spikes", "trap")

    damage: Whole | None = None
