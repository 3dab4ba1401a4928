"""Follows the instructions of the scripts, to make a graph.

A fork is where a script can go more than one way. A way runs from there through everything that is certain,
to the next fork or to the end.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from kithway.check.scripts.dice import NotFollowed, dice_in
from kithway.check.scripts.effects import Effect, EffectCases, Unfollowed
from kithway.check.scripts.idling import Idling, is_staging
from kithway.check.scripts.readings import Readings, step_of
from kithway.expressions import Call, VariableName, walk
from kithway.findings import Place
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula, all_of, any_of
from kithway.story import Script
from kithway.story.scripting.commands import Direction
from kithway.yarn.program import (
    Arm,
    Assign,
    Branch,
    Do,
    Goto,
    Instruction,
    Jump,
    Node,
    Offer,
    Pick,
    Return,
    Say,
    Snippet,
)

MAX_DETOURS = 16
MAX_FORKS = 50_000

Stack = tuple[tuple[str, int], ...]
"""Each node with the index of its next instruction, as a runner has them."""


class Occasion(NamedTuple):
    """What a script needs to know of the event that was opened. Events that agree in it share their forks."""

    tags: tuple[str, ...]
    """Those by which traits scale a gain."""
    event: str | None
    """The one that is done when the script is over, if anything can tell when that is."""


class Fork(NamedTuple):
    stack: Stack
    occasion: Occasion
    kind: Literal["instruction", "rest", "done"] = "instruction"
    """A rest lets promotions, rewards and quests catch up. At `done`, an event or an ending is marked."""
    subject: str = ""


@dataclass(slots=True)
class Outlet:
    place: Place
    guard: Formula = TRUE
    changes: list[CounterChange] = field(default_factory=list)
    option: int | None = None
    """The index of the option that the player picks, if it is theirs to pick."""
    text: str = ""
    lines: list[Place] = field(default_factory=list)
    leads_to: Fork | Unfollowed | None = None


class Unrolling:
    def __init__(self, script: Script, readings: Readings, *, follows_every_line: bool = False) -> None:
        self._script, self._nodes = script, script.book.program.nodes
        self._effects = EffectCases(script, readings)
        self._readings, self._follows_every_line = readings, follows_every_line
        self._idling = Idling(script, readings, follows_every_line=follows_every_line)
        self._scaled = {tag for trait in script.traits.values() for tag in trait.gain}
        self.forks: dict[Fork, list[Outlet]] = {}
        self.travels: dict[str, Place] = {}
        """The levels that `<<travel>>` leads to."""
        self._waiting: list[Fork] = []

    def opening(self, event: str, *, is_asked_about: bool) -> Outlet:
        """The way by which an event's script begins. All the forks beyond it are added to `forks`."""
        entry = self._script.events[event]
        node = self._nodes[entry.script or ""]
        occasion = self.occasion_of(event, is_asked_about)
        way, at, pick = Outlet(Place(node.file, node.line)), 0, node.instructions[0]
        if node.is_group and isinstance(pick, Pick) and len(pick.arms) == 1:
            # The node's own `when` is the event's prerequisite, so it has just been seen to hold.
            with suppress(NotFollowed):
                if not dice_in(self._readings.spelt_out(self._readings.guard_as_test(pick.arms[0].guard))):
                    self._count(way, pick.arms[0].guard.once)
                    at = pick.arms[0].target
        way = self._run(way, ((node.name, at),), occasion)
        while self._waiting:
            fork = self._waiting.pop()
            self.forks[fork] = self._ways_from(fork)
        return way

    def occasion_of(self, event: str, is_asked_about: bool) -> Occasion:
        tags = sorted(self._scaled.intersection(self._script.events[event].tags))
        return Occasion(tuple(tags), event if is_asked_about else None)

    def place_of(self, stack: Stack) -> Place:
        if not stack:
            return Place("")
        node = self._nodes[stack[-1][0]]
        return Place(node.file, node.instructions[stack[-1][1]].line)

    def _stop_at(self, way: Outlet, fork: Fork) -> Outlet:
        if fork not in self.forks and (len(fork.stack) > MAX_DETOURS or len(self.forks) > MAX_FORKS):
            way.leads_to = Unfollowed(way.place, "so many detours", "use <<jump>> where no return is needed")
            return way
        if fork not in self.forks:
            self.forks[fork] = []
            self._waiting.append(fork)
        way.leads_to = fork
        return way

    def _run(self, way: Outlet, stack: Stack, occasion: Occasion) -> Outlet:
        """Extend a way for as long as nothing has to be decided."""
        entered: set[Stack] = set()
        while stack:
            node, at = self._nodes[stack[-1][0]], stack[-1][1]
            instruction, onward = node.instructions[at], _moved(stack, at + 1)
            if isinstance(instruction, Say):
                way.lines.append(Place(node.file, instruction.line))
                stack = onward
            elif isinstance(instruction, Goto):
                stack = _moved(stack, instruction.target)
            elif (end := self._idling.end_of_stretch(node, at)) is not None:
                stack = _moved(stack, end)
            elif isinstance(instruction, Return):
                stack = self._left(way, stack, len(stack) if instruction.stops else 1)
            elif isinstance(instruction, Jump) and isinstance(instruction.node, str):
                stack = self._jumped(way, stack, instruction, instruction.node)
                # A loop needs a fork in it. And where many ways meet, one fork saves each of them the rest.
                if stack in entered or len(entered) >= 8 or len(stack) > MAX_DETOURS:
                    return self._stop_at(way, Fork(stack, occasion, "rest"))
                entered.add(stack)
            elif self._changes_nothing(instruction):
                stack = onward
            elif (change := self._certain_change(instruction)) and not self._must_rest(way, change):
                way.changes.append(change)
                stack = onward
            else:
                return self._stop_at(way, Fork(stack, occasion))
        return (
            self._stop_at(way, Fork((), occasion._replace(event=None), "done", occasion.event))
            if occasion.event
            else way
        )

    def _changes_nothing(self, instruction: Instruction) -> bool:
        if isinstance(instruction, Branch):
            return not (instruction.guard.tests or instruction.guard.once)
        if isinstance(instruction, Assign):
            return not self._idling.matters(instruction.variable)
        return isinstance(instruction, Do) and is_staging(instruction)

    def _left(self, way: Outlet, stack: Stack, count: int) -> Stack:
        for name, _ in stack[-count:]:
            if self._nodes[name].is_tracked:
                self._count(way, self._nodes[name].visits)
        return stack[:-count]

    def _jumped(self, way: Outlet, stack: Stack, jump: Jump, name: str) -> Stack:
        return (
            *(_moved(stack, stack[-1][1] + 1) if jump.returns else self._left(way, stack, len(stack))),
            (name, 0),
        )

    def _count(self, way: Outlet, key: str) -> None:
        if key in self._idling.read:
            way.changes.append(CounterChange(self._readings.counter(key), "add", 1))

    def _certain_change(self, instruction: object) -> CounterChange | None:
        """The change of an instruction that always makes the same one."""
        try:
            ways = list(self._effects.of(instruction, Place(""))) if _reads_nothing(instruction) else []
        except NotFollowed:
            return None
        if (
            len(ways) == 1
            and isinstance(change := ways[0][1], CounterChange)
            and change.counter.kind != "done"
        ):
            return change
        return None

    def _must_rest(self, way: Outlet, change: CounterChange) -> bool:
        """Whether something that follows by itself could come between the changes so far and this one."""
        if self._script.quests:
            return any(made.counter.name not in self._readings.ranges for made in way.changes)
        for made in way.changes:
            kinds = {made.counter.kind, change.counter.kind}
            if (
                made.counter.kind == "item"
                and made.amount > 0
                and self._script.items[made.counter.name].category
            ):
                return True
            is_same_pair = "affinity" in kinds and made.counter.who == change.counter.who
            if is_same_pair and (len(kinds) == 1 or min(made.amount, change.amount) < 0):
                return True
        return False

    def _ways_from(self, fork: Fork) -> list[Outlet]:
        stack, occasion, place = fork.stack, fork.occasion, self.place_of(fork.stack)
        if fork.kind == "rest":
            return [self._run(Outlet(place), stack, occasion)]
        if fork.kind == "done":
            done = CounterChange(StoryCounter("done", fork.subject), "add", 1)
            return [self._run(Outlet(place, changes=[done]), stack, occasion)]
        try:
            return [way for way in self._decided(fork, place) if way.guard != FALSE]
        except NotFollowed as reason:
            return [Outlet(place, leads_to=Unfollowed(place, *reason.args))]

    def _decided(self, fork: Fork, place: Place) -> Iterator[Outlet]:
        stack, occasion, readings = fork.stack, fork.occasion, self._readings
        node, at = self._nodes[stack[-1][0]], stack[-1][1]
        instruction, onward = node.instructions[at], _moved(stack, at + 1)
        if isinstance(instruction, Branch):
            test = readings.guard_as_test(instruction.guard)
            passed, failed = (Outlet(place, readings.can_be(test, wanted)) for wanted in (True, False))
            self._count(passed, instruction.guard.once)
            for way, after in ((passed, onward), (failed, _moved(stack, instruction.target))):
                yield self._run(way, after, occasion) if way.guard != FALSE else way
        elif isinstance(instruction, Offer | Pick):
            yield from self._arms(fork, node, instruction)
        elif isinstance(instruction, Jump) and isinstance(instruction.node, Snippet):
            for case in readings.cases([instruction.node.tree]):
                way, name = Outlet(place, case.guard), str(case.values[0]) if case.values else ""
                if name in self._nodes:
                    yield self._stop_at(
                        way, Fork(self._jumped(way, stack, instruction, name), occasion, "rest")
                    )
                else:
                    advice = "see that it always holds a node's title"
                    yield replace(
                        way, leads_to=Unfollowed(place, f'a jump to "{name}", which is no node', advice)
                    )
        else:
            for guard, effect in self._effects.of(instruction, place):
                yield self._made(Outlet(place, guard), effect, onward, occasion)

    def _made(self, way: Outlet, effect: Effect, onward: Stack, occasion: Occasion) -> Outlet:
        if isinstance(effect, Unfollowed):
            way.leads_to = effect
            return way
        if isinstance(effect, CounterChange) and effect.counter.kind == "done":
            is_own = effect.counter.name == occasion.event
            return self._stop_at(
                way,
                Fork(onward, occasion, "rest")
                if is_own
                else Fork(onward, occasion, "done", effect.counter.name),
            )
        if isinstance(effect, Direction) and effect.verb == "travel":
            self.travels.setdefault(effect.arguments["level"], way.place)
        way.changes += [effect] if isinstance(effect, CounterChange) else []
        return self._run(way, onward, occasion)

    def _arms(self, fork: Fork, node: Node, group: Offer | Pick) -> Iterator[Outlet]:
        stack, occasion, readings, arms = fork.stack, fork.occasion, self._readings, group.arms
        tests = [readings.guard_as_test(arm.guard) for arm in arms]
        shut = [readings.can_be(test, False) for test in tests]
        is_ranked = isinstance(group, Pick) and len(arms) > 1 and not self._follows_every_line
        marks = [readings.counter(arm.picks) for arm in arms] if is_ranked else []
        for index, (arm, test) in enumerate(zip(arms, tests, strict=True)):
            for has_turn, marking in _turns(index, arms, marks, shut) if marks else [(TRUE, [])]:
                guard = all_of([readings.can_be(test, True), has_turn])
                way = Outlet(Place(node.file, arm.line), guard, marking)
                if arm.template:
                    way.option, way.text, way.lines = index, arm.template.source, [way.place]
                self._count(way, arm.guard.once)
                yield self._run(way, _moved(stack, arm.target), occasion) if way.guard != FALSE else way
        if (none_is_open := all_of(shut)) != FALSE:
            yield self._run(Outlet(self.place_of(stack), none_is_open), _moved(stack, group.target), occasion)


def _moved(stack: Stack, at: int) -> Stack:
    return (*stack[:-1], (stack[-1][0], at))


def _reads_nothing(instruction: object) -> bool:
    if isinstance(instruction, Assign) and instruction.variable:
        tree = instruction.value.tree
        parts = walk(step_of(instruction.variable, tree) or tree)
        return not any(isinstance(part, VariableName | Call) for part in parts)
    return isinstance(instruction, Do) and not instruction.template.snippets


def _turns(
    index: int, arms: list[Arm], marks: list[StoryCounter], shut: list[Formula]
) -> Iterator[tuple[Formula, list[CounterChange]]]:
    """When an item of a group can be picked, as `saliency.IN_ROUNDS` has it, and what that marks: first in
    the round that is under way, and then as the start of a new one."""
    is_passed_over = [any_of([is_shut, Fact(mark)]) for is_shut, mark in zip(shut, marks, strict=True)]
    betters = [n for n, rival in enumerate(arms) if rival.complexity > arms[index].complexity]
    is_due = all_of([Fact(marks[index]).negated(), *(is_passed_over[n] for n in betters)])
    yield is_due, [CounterChange(marks[index], "set", 1)]
    others = [n for n in range(len(arms)) if n != index]
    is_first = all_of([Fact(marks[index]), *(shut[n] if n in betters else is_passed_over[n] for n in others)])
    yield is_first, [CounterChange(marks[n], "set", 0) for n in others]
