"""What one place is made of: its earth, the layers of its backdrop, and its props."""

from collections.abc import Callable
from dataclasses import dataclass

from art.paper import H, Sheet
from art.scenery.terrain import Earth

Lamp = tuple[float, float, float]
"""x and y from the middle of a prop's foot, and how far the light reaches, in pixels."""


@dataclass(frozen=True)
class Layer:
    """A picture that repeats sideways. It is painted as it lies on the screen, from `top` to `bottom`."""

    name: str
    draw: Callable[[], Sheet]
    parallax: tuple[float, float]
    top: int = 0
    bottom: int = H
    foreground: bool = False
    colours: int = 96


@dataclass(frozen=True)
class Prop:
    """`draw` has the middle of the prop's foot as its origin."""

    name: str
    width: int
    height: int
    draw: Callable[[Sheet], None]
    lamps: tuple[Lamp, ...] = ()
    cut: bool = True
    """Whether it gets a cut edge, grain and a shadow. Light, mist and water do not."""
    motion: Callable[[Sheet, float], None] | None = None
    """Draws what moves, given the phase of the loop from 0 to 1."""


@dataclass(frozen=True)
class Place:
    name: str
    earth: Earth
    rim: str
    """The colour of the light on a cut edge."""
    layers: tuple[Layer, ...]
    props: tuple[Prop, ...]
