"""Why the bot gave up."""

from dataclasses import dataclass, field
from typing import Any, Literal, Self

from kithway.bot.goals import Goal
from kithway.content import Game
from kithway.world.objects.thing import Thing

Reason = Literal[
    "out_of_reach", "walled_in", "no_way_out", "cannot_hit", "too_hard", "no_progress", "no_route", "cut_off"
]

_WORDS: dict[Reason, str] = {
    "out_of_reach": "no walk, jump or drop leads on from here",
    "walled_in": "it is walled in, with no gap that the hero fits through",
    "no_way_out": "the way leads down to here, and there is no way out",
    "cannot_hit": "the hero's basic attack cannot hit it, even on level ground",
    "too_hard": "the hero died again and again",
    "no_progress": "nothing that the bot did brought it any nearer",
    "cut_off": "no exit or portal that can be reached leads there",
    "no_route": 'the story offers no way there; "kithway check" may say why',
}


@dataclass(frozen=True, slots=True)
class Stuck:
    goal: str
    reason: Reason
    level: str | None = None
    position: tuple[int, int] | None = None
    """Where the hero's feet were, in the map's pixels."""
    goal_position: tuple[int, int] | None = None
    snapshot: dict[str, Any] | None = field(default=None, repr=False, compare=False)
    """The playthrough at that moment, for a picture. The bot may have gone on to do what else it could."""

    def as_json(self) -> dict[str, object]:
        return {
            "level": self.level,
            "position": self.position and list(self.position),
            "goal": self.goal,
            "goal_position": self.goal_position and list(self.goal_position),
            "reason": self.reason,
        }

    def __str__(self) -> str:
        level = f' in "{self.level}"' if self.level else ""
        here = " at x={}, y={}".format(*self.position) if self.position else ""
        there = " (x={}, y={})".format(*self.goal_position) if self.goal_position else ""
        return f"Stuck{level}{here}, on the way to {self.goal}{there}: {_WORDS[self.reason]}."


@dataclass(frozen=True, slots=True)
class Unreached:
    """A portal or an exit that the bot found no way to. It may have finished by another way."""

    level: str
    kind: str
    position: tuple[int, int]
    leads_to: str | None
    """None is the world map."""
    is_the_only_one: bool
    """No other portal or exit in the game leads there."""

    @classmethod
    def of(cls, game: Game, level: str, way_out: Thing) -> Self:
        end = next(use.travels.level for use in way_out.uses if use.travels)
        uses = (use for layout in game.layouts.values() for _, use in layout.uses())
        count = sum(1 for use in uses if use.travels and use.travels.level == end)
        x, y = way_out.foot
        return cls(level, type(way_out).__name__, (round(x), round(y)), end, count == 1)

    def as_json(self) -> dict[str, object]:
        return {"level": self.level, "position": list(self.position), "leads_to": self.leads_to}

    def __str__(self) -> str:
        end = f'"{self.leads_to}"' if self.leads_to else "the world map"
        x, y = self.position
        return (
            f'Warning: {"the only" if self.is_the_only_one else "a"} {self.kind} to {end}, in "{self.level}" '
            f"at x={x}, y={y}, is sealed off: the bot found no way to it."
        )


class OffRoute(Exception):
    """Things are not as the route expects, so it is time to ask for another."""


class LeftTheLevel(OffRoute):
    """By an exit, or by dying far from the last checkpoint."""


class GaveUp(Exception):
    def __init__(self, stuck: Stuck, goal: Goal | None = None) -> None:
        super().__init__(str(stuck))
        self.stuck, self.goal = stuck, goal
