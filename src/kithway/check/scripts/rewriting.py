"""Makes a game with no scripts out of one that has them, and carries states and routes between the two."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy, deepcopy
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, TypeVar

from kithway.check.model.steps import RouteStep
from kithway.check.scripts.dice import NotFollowed
from kithway.check.scripts.effects import Unfollowed
from kithway.check.scripts.readings import Readings
from kithway.check.scripts.unrolling import Fork, Outlet, Unrolling
from kithway.content import Game
from kithway.content.reading.tree import Row, Table
from kithway.expressions import Call, Constant
from kithway.findings import Place
from kithway.logic.conditions import ALWAYS, Condition
from kithway.logic.counters import StoryCounter, Variable
from kithway.logic.effects import NOTHING, CounterChange, Effects
from kithway.logic.formulas import TRUE, Formula, all_of
from kithway.relationships.cast import Cast
from kithway.schema import Definition
from kithway.story import Choice, Event, Pending, StoryState

D = TypeVar("D", bound=Definition)


class _Guard(Condition):
    given: Any

    @cached_property
    def terms(self) -> Mapping[str, Formula]:
        return {"when": self.given}


class _Changes(Effects):
    given: Any

    @cached_property
    def changes(self) -> tuple[CounterChange, ...]:
        return tuple(self.given)


class _Opening(Event):
    """An event whose script has been rewritten."""

    is_marked_later: bool

    @property
    def is_done_later(self) -> bool:
        return self.is_marked_later

    @property
    def commits(self) -> bool:
        return True


class _SceneOpening(_Opening):
    is_topic = False


class _Part(Event):
    """A fork of a script. That some are never reached is no fault."""

    is_topic = False
    is_promised = False


class Rewritten:
    def __init__(self, game: Game, cases_allowed: int, *, follows_every_line: bool = False) -> None:
        """With `follows_every_line`, each way that has a condition sets a flag of its own: see `marks`."""
        script, self._follows_every_line = game.script, follows_every_line
        self._readings = readings = Readings(script, cases_allowed)
        self._graph = graph = Unrolling(script, readings, follows_every_line=follows_every_line)
        self._program = script.book.program
        self._asked_about = {*game.origins.mentions.get("event", ()), *script.endings}
        self._original, self._events = game, script.events
        scripted = (name for name, event in script.events.items() if event.script)
        self.openings = {
            name: graph.opening(name, is_asked_about=name in self._asked_about) for name in scripted
        }
        self.forks, self.travels = graph.forks, graph.travels
        self.unfollowed: dict[Unfollowed, StoryCounter] = {}
        """Each with the flag that is set by coming to it."""
        self.marks: dict[int, StoryCounter] = {}
        """By the identity of the way."""
        self.names = dict(self._names(script.events))
        self.ways: dict[str, list[Outlet]] = {name: [way] for name, way in self.openings.items()}
        """For each event that stands for a piece of script, the way that each of its choices stands for."""
        self.ways |= {self.names[fork]: ways for fork, ways in self.forks.items()}

    @cached_property
    def game(self) -> Game:
        """Making it fills in `unfollowed` and `marks`."""
        game, script = self._original, self._original.script
        if not self.openings:
            return game
        events = [self._opening(event) if event.script else event for event in script.events.values()]
        events += map(self._part, self.forks)
        own = (
            Variable.model_construct(id=name, min=least, max=most, start=start)
            for name, (least, most, start) in self._readings.ranges.items()
        )
        plain = copy(script)
        Cast.__init__(
            plain,
            hero=script.hero,
            calendar=script.calendar,
            relationship=script.rules,
            traits=script.traits.values(),
            characters=script.characters.values(),
            milestones=script.milestones.values(),
            achievements=script.achievements.values(),
            events=(event for event in events if not event.gift),
            variables=(*script.variables.values(), *own),
            staged=script.staged,
        )
        entries = game.origins.entries | {("event", self.names[f]): self._entry(f) for f in self.forks}
        origins = replace(game.origins, entries=entries)
        return replace(game, script=plain, origins=origins)

    def state_for(self, state: StoryState) -> StoryState:
        """A state in which no script is running, or one is waiting at a choice."""
        if not self.openings:
            return state
        state, kept = deepcopy(state), state.yarn.variables
        variables = state.counters.setdefault("variable", {})
        for name in filter(kept.__contains__, self._readings.ranges):
            cases = self._program.variables[name].type.cases if name in self._program.variables else {}
            value = cases[str(kept[name])] if cases else kept[name]
            with suppress(NotFollowed):
                variables[name] = self._readings.ranges[name].clamp(
                    self._readings.setting(name, value).amount
                )
        # An ending that is a script has become the fork that marks it done.
        marking = (fork for fork in self.forks if fork.kind == "done" and fork.subject in state.done)
        state.done |= {self.names[fork]: 1 for fork in marking if self._events[fork.subject].ending}
        if state.pending and state.yarn.stack:
            stack = tuple((frame.node, frame.at) for frame in state.yarn.stack)
            occasion = self._graph.occasion_of(state.pending.event, state.pending.event in self._asked_about)
            fork = Fork(stack, occasion) if Fork(stack, occasion) in self.forks else None
            state.pending = fork and Pending(self.names[fork], state.pending.pair)
        state.yarn.stack, state.yarn.offered = [], []
        return state

    def real_steps(self, steps: Iterable[RouteStep], under_way: str | None = None) -> list[RouteStep]:
        """A script has a step for each option that is picked, or just one if it asks nothing."""
        real: list[RouteStep] = []
        has_asked = True
        for step in steps:
            if step.event not in self.ways:
                real.append(step)
            elif step.event in self.openings:
                real.append(step)
                under_way, has_asked = step.event, False
            elif (option := self.ways[step.event][step.choice].option) is not None:
                step = replace(step, event=under_way) if has_asked else real.pop()
                real.append(replace(step, choice=option))
                has_asked = True
        return real

    def _names(self, taken: Iterable[str]) -> Iterator[tuple[Fork, str]]:
        used = dict.fromkeys(taken, 1)
        for fork in self.forks:
            title = fork.stack[-1][0].partition(".")[0] if fork.stack else fork.subject
            name = f"{title}, line {self.place_of(fork).line}"
            used[name] = used.get(name, 0) + 1
            yield fork, name if used[name] == 1 else f"{name} ({used[name]})"

    def _opening(self, event: Event) -> Event:
        way = self.openings[event.id]
        try:
            has_content = self._readings.can_be(
                Call("has_any_content", (Constant(event.script or ""),)), True
            )
        except NotFollowed as reason:
            has_content, way.leads_to = TRUE, Unfollowed(way.place, *reason.args)
        prerequisites = _condition(all_of([event.prerequisites.formula, has_content]))
        fields: dict[str, Any] = dict(event) | {
            "script": None,
            "prerequisites": prerequisites,
            "choices": (self._choice(way),),
        }
        fields |= {"ending": False, "is_marked_later": event.id in self._asked_about}
        return (_Opening if event.is_topic else _SceneOpening).model_construct(**fields)

    def _part(self, fork: Fork) -> Event:
        choices = tuple(map(self._choice, self.forks[fork]))
        ends = fork.kind == "done" and self._events[fork.subject].ending
        return _made(_Part, id=self.names[fork], tags=fork.occasion.tags, ending=ends, choices=choices)

    def _choice(self, way: Outlet) -> Choice:
        marks = []
        if isinstance(way.leads_to, Unfollowed):
            flag = StoryCounter("flag", f"unfollowed {len(self.unfollowed)}")
            marks.append(self.unfollowed.setdefault(way.leads_to, flag))
        if self._follows_every_line and way.guard != TRUE:
            marks.append(self.marks.setdefault(id(way), StoryCounter("flag", f"way {len(self.marks)}")))
        changes = (*way.changes, *(CounterChange(mark, "set", 1) for mark in marks))
        return _made(
            Choice,
            text=way.text,
            prerequisites=_condition(way.guard),
            effects=_made(_Changes, given=changes) if changes else NOTHING,
            next_event=self.names[way.leads_to] if isinstance(way.leads_to, Fork) else None,
        )

    def place_of(self, fork: Fork) -> Place:
        if fork.kind == "done" and not fork.stack:
            return self._original.place_of("event", fork.subject)
        return self._graph.place_of(fork.stack)

    def _entry(self, fork: Fork) -> Table:
        """Where a fork and its ways are written, for findings."""
        entry = Table(self.place_of(fork))
        choices = Row(entry.place)
        choices.places = [way.place for way in self.forks[fork]]
        choices += map(Table, choices.places)
        entry.put("choices", choices, entry.place)
        return entry


def _condition(formula: Formula) -> Condition:
    return ALWAYS if formula == TRUE else _made(_Guard, given=formula)


@cache
def _blank(kind: type[Definition]) -> Any:
    return kind.model_construct()


def _made(kind: type[D], **fields: Any) -> D:
    """A copy of a blank one, which is many times quicker to make than a new one."""
    made: D = _blank(kind).model_copy(update=fields)
    return made
