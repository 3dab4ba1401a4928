"""What a map object means for the story, as plain data.

The level only reports that an object was used. Play then carries out the object's `Use`, and text play, the
checker and the bot plan with the same one.
"""

from dataclasses import dataclass
from typing import Literal

from kithway.logic.effects import CounterChange
from kithway.logic.formulas import TRUE, Formula

Means = Literal["interact", "touch", "strike", "win"]
"""What the hero does: press the interact key by it, come against it, hit it, or defeat its monsters."""

Side = Literal["left", "right", "top", "bottom"]


@dataclass(frozen=True, slots=True)
class Destination:
    level: str | None
    """None is the world map."""
    entrance: str | None = None
    """None is the level's start."""
    on_foot: bool = False
    """The hero walks there, whatever kind of level it is. See `play.travel.is_on_foot`."""
    side: Side | None = None
    """The edge of the map that the hero leaves by, if any."""
    shift: tuple[float, float] | None = None
    """Between maps that touch, the hero keeps their place in the world. This converts it to the other map."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Use:
    """One thing that can be done with an object. An object that has several tells them apart by `needs`."""

    how: Means = "interact"
    needs: Formula = TRUE
    """What must hold, beside the object's being there. It includes having enough for what is spent."""
    changes: tuple[CounterChange, ...] = ()
    once: bool = False
    """It is remembered as done, and cannot be done again."""
    returns_after_days: int | None = None
    """With `once`: it can be done again after so many days."""
    undo: tuple[CounterChange, ...] = ()
    undone_after: float | None = None
    """After so many seconds of play, the changes in `undo` are made. Using it again starts the time anew."""
    event: str | None = None
    """The event that starts, if it is open. Unless the hero interacted, they cannot walk away from it."""
    talks_to: str | None = None
    """The character with whom a conversation begins."""
    rests: bool = False
    """The next day begins."""
    travels: Destination | None = None
    scene: str | None = None
    """The author's scene that opens."""
    opaque: str | None = None
    """Words for what it does that the other fields cannot say. With these, nothing can be proved."""

    @property
    def is_portal(self) -> bool:
        return self.travels is not None and not self.travels.on_foot
