"""A monster's guard and its pattern, as authors write them."""

from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from kithway.schema import Definition, Many, Seconds, SkillId
from kithway.world.tuning import Distance, Speed


class Guard(Definition):
    """It turns swings and shots from the front. Those from behind or above get through, as do areas."""

    turn_seconds: Seconds = 0.7
    """How long the monster takes to face a hero who has got behind it."""
    lowers: bool = True
    """It is down while the monster recovers from a skill."""


class PatternStep(Definition):
    """One of `skill`, `wait`, `approach`, `retreat` and `leap`."""

    skill: Many[SkillId] = ()
    """Face the hero and use it, in range or not. Of several, one that is ready is picked by chance."""
    wait: Seconds | None = None
    """Stand for this long, without turning."""
    approach: Distance | None = None
    """Go towards the hero, until the gap between their bodies is no more than this."""
    retreat: Distance | None = None
    """Back away, until the gap is at least this."""
    leap: Distance | None = None
    """Crouch, and then jump this high, to come down where the hero stood."""
    speed: Speed | None = None
    """For `approach` and `retreat`. Default: its `walk_speed`."""
    seconds: Seconds | None = None
    """The longest that `approach` or `retreat` lasts (3), or the crouch before a `leap` (0.5)."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        moves = [self.wait, self.approach, self.retreat, self.leap]
        if bool(self.skill) + sum(move is not None for move in moves) != 1:
            raise ValueError(
                "a step is a skill's id, or has just one of: skill, wait, approach, retreat, leap"
            )
        if self.speed is not None and self.approach is None and self.retreat is None:
            raise ValueError("only `approach` and `retreat` take a `speed`; remove it here")
        if self.seconds is not None and (self.skill or self.wait is not None):
            raise ValueError(
                "only `approach`, `retreat` and `leap` take `seconds`; to pause, write `wait: 1`"
            )
        return self


def _names_are_skills(value: object) -> object:
    return value if isinstance(value, dict | PatternStep) else {"skill": value}


Pattern = Many[Annotated[PatternStep, BeforeValidator(_names_are_skills)]]


def skills_in(pattern: tuple[PatternStep, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for step in pattern for name in step.skill))
