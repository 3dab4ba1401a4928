"""Quests: steps that are done in order, by themselves, as their conditions come to hold.

A quest keeps nothing but yes-or-no counters: one for having started, one for each step, and one for being
done. `Quest.advances` says when each is set. The story and the checker both work from that list.
"""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from pydantic import Field

from kithway.logic.conditions import ALWAYS, Condition
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange, Reward
from kithway.logic.formulas import All, Fact, Formula, Reading, all_of
from kithway.schema import CharacterId, Definition, Id, LevelId, Many, Text

_COUNTED = ("defeated", "item", "variable", "done")
"""The kinds of counter for which a step shows how far the player has got."""


class QuestStep(Definition):
    text: Text
    """What the player is told to do."""
    done: Condition
    """The step is done as soon as this holds, if the steps before it are done. It then stays done."""
    level: LevelId | None = None
    """While the quest is followed, this level carries a flag on the world map, as does a door into it."""
    character: CharacterId | None = None
    """While the quest is followed, this person carries a flag."""

    @property
    def key(self) -> str:
        """What tells it from other steps in a save. Rewording the step does not change it."""
        written = self.done.model_dump(mode="json", exclude_defaults=True, exclude={"meta"})
        return hashlib.sha256(json.dumps(written, sort_keys=True).encode()).hexdigest()[:8]

    def count(self, value: Reading) -> tuple[int, int] | None:
        """How many the player has of all that the step counts, and how many it needs: 2 of 4 rats."""
        formula = self.done.formula
        parts = formula.parts if isinstance(formula, All) else (formula,)
        counts = [p for p in parts if isinstance(p, Fact) and p.positive and p.counter.kind in _COUNTED]
        needed = sum(max(0, fact.least) for fact in counts)
        if needed < 2:
            return None
        return sum(max(0, min(value(fact.counter), fact.least)) for fact in counts), needed


class QuestAdvance(NamedTuple):
    """Something that happens once, by itself, as soon as `needs` holds."""

    once: StoryCounter
    """It is set when this happens."""
    needs: Formula
    changes: tuple[CounterChange, ...] = ()


class Quest(Definition):
    id: Id
    name: Text = ""
    description: Text = ""
    main: bool = False
    """It is shown first. The others are side quests."""
    starts: Condition = Field(default_factory=lambda: ALWAYS)
    """Left out, it is there from the start."""
    steps: Many[QuestStep] = Field(min_length=1)
    reward: Reward | None = None

    @property
    def started(self) -> StoryCounter:
        return StoryCounter("quest_started", self.id)

    @cached_property
    def finished(self) -> StoryCounter:
        return StoryCounter("quest_done", self.id)

    @cached_property
    def step_keys(self) -> list[str]:
        return [step.key for step in self.steps]

    @cached_property
    def advances(self) -> tuple[QuestAdvance, ...]:
        """Starting, and then each step. The last step finishes the quest, and gives its reward."""
        earlier = (step_counter(self.id, number) for number in range(1, len(self.steps)))
        marks = [self.started, *earlier, self.finished]
        advances = [QuestAdvance(self.started, self.starts.formula)]
        for before, once, step in zip(marks, marks[1:], self.steps, strict=False):
            changes = self.reward.changes if self.reward and once == self.finished else ()
            advances.append(QuestAdvance(once, all_of([Fact(before), step.done.formula]), changes))
        return tuple(advances)

    def next_advance(self, value: Reading) -> QuestAdvance | None:
        if value(self.finished):
            return None
        return next(advance for advance in self.advances if not value(advance.once))

    def steps_done(self, value: Reading) -> int:
        if value(self.finished):
            return len(self.steps)
        return sum(value(advance.once) for advance in self.advances[1:])


def step_counter(quest: str, number: int) -> StoryCounter:
    """Steps are numbered from 1."""
    return StoryCounter("quest_step", f"{quest}:{number}")


def step_of(counter_name: str) -> tuple[str, int]:
    """The quest and the number that `step_counter` was given."""
    quest, _, number = counter_name.rpartition(":")
    return quest, int(number)


@dataclass(frozen=True, slots=True)
class QuestStatus:
    """A quest that has started, as the player is to see it."""

    quest: Quest
    steps_done: int
    count: tuple[int, int] | None
    """Of the step in hand, as `QuestStep.count` gives it."""

    @property
    def step(self) -> QuestStep | None:
        """The step in hand. A quest that is done has none."""
        return self.quest.steps[self.steps_done] if self.steps_done < len(self.quest.steps) else None


def steps_done_after_edit(old_keys: Sequence[str], done: int, new_keys: Sequence[str]) -> int:
    """How many of today's steps are done, for a player who had done so many of the old ones.

    The player stays just after the last step that they did. A step added before that point is passed over,
    as what it asks may no longer be possible.
    """
    blocks = SequenceMatcher(None, old_keys, new_keys, autojunk=False).get_opcodes()
    for _, old_start, old_end, new_start, new_end in blocks:
        if old_start < done <= old_end:
            return min(new_end, new_start + done - old_start)
    return 0
