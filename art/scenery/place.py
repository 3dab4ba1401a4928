"""What one place is made of: its earth, the layers of its backdrop, and its props."""

from collections.abc import Callable
from dataclasses import dataclass

from art.paper import H, Sheet, W
from art.scenery.terrain import Earth

Lamp = tuple[float, float, float]
"""x and y from the middle of a prop's foot, and how far the light reaches, in pixels."""


@dataclass(frozen=True)
class Layer:
    """A picture that repeats sideways. It is drawn where it lies on the screen, from `top` to `bottom`."""

    name: str
    draw: Callable[[Sheet], None]
    parallax: tuple[float, float] = (0, 0)
    top: int = 0
    bottom: int = H
    width: int = W
    rim: str = ""
    """The light on its cut edge. A layer with none is one whole sheet, such as a sky."""
    air: Callable[[Sheet], None] | None = None
    """Adds mist or water, which must not get a cut edge."""
    foreground: bool = False
    during: str = ""
    """The times of day or the seasons at which it is drawn. With none, always."""
    tint: str = ""
    """A layer may be listed twice under one name, to show one picture in two lights."""

    def picture(self) -> Sheet:
        out = Sheet(self.width, self.bottom - self.top)
        if not self.rim:
            with out.at(0, -self.top):
                self.draw(out)
            return out.grained(0.8)
        # Drawing it three times brings whatever spills over one end back in at the other.
        margin = 24
        wide = Sheet(out.w + 2 * margin, out.h + 2 * margin)
        for shift in (-out.w, 0, out.w):
            with wide.at(margin + shift, margin - self.top):
                self.draw(wide)
        out.put(wide.papered(self.rim, (0, 1, 5, "#140A2840"), (0, -1.2), grain=0.7), -margin, -margin)
        if self.air:
            with out.at(0, -self.top):
                self.air(out)
        return out


@dataclass(frozen=True)
class Prop:
    """`draw` has the middle of the prop's foot as its origin."""

    name: str
    width: int
    height: int
    draw: Callable[[Sheet], None] | None = None
    lamps: tuple[Lamp, ...] = ()
    cut: bool = True
    """Whether it gets a cut edge, grain and a shadow. Light, mist and water do not."""
    motion: Callable[[Sheet, float], None] | None = None
    """Draws what moves, given the phase of the loop from 0 to 1."""

    def picture(self, rim: str, phase: float = 0) -> Sheet:
        s = Sheet(self.width, self.height)
        with s.at(self.width / 2, self.height):
            if self.draw:
                self.draw(s)
            if self.motion:
                self.motion(s, phase)
        return s.papered(rim, (1, 2, 3, "#140A2858"), (0, -1)) if self.cut else s


@dataclass(frozen=True)
class Place:
    name: str
    earth: Earth
    rim: str
    """The colour of the light on a cut edge."""
    layers: tuple[Layer, ...]
    props: tuple[Prop, ...]
