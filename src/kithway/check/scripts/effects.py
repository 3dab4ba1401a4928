"""What a command or an assignment does to the counters, case by case."""

from collections.abc import Iterator
from typing import NamedTuple

from kithway.check.scripts.dice import NotFollowed
from kithway.check.scripts.readings import Readings, step_of
from kithway.expressions import Expression, Value, VariableName, walk
from kithway.findings import Place
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula, all_of
from kithway.story import Script
from kithway.story.scripting.commands import Direction, read_command
from kithway.yarn.markup import fill, words_of
from kithway.yarn.program import Assign, Do


class Unfollowed(NamedTuple):
    """A way that leads where the checker cannot follow."""

    place: Place
    what: str
    advice: str
    needs_more_cases: bool = False


Effect = CounterChange | Direction | Unfollowed | None


class EffectCases:
    def __init__(self, script: Script, readings: Readings) -> None:
        self._script, self._book, self._readings = script, script.book, readings

    def of(self, instruction: object, place: Place) -> Iterator[tuple[Formula, Effect]]:
        """What a command or an assignment does, in each case."""
        if isinstance(instruction, Do):
            snippets = instruction.template.snippets
            for case in self._readings.cases([snippet.tree for snippet in snippets.values()]):
                if case.values is None:
                    yield case.guard, _too_many(place, [snippet.tree for snippet in snippets.values()])
                else:
                    values = dict(zip(snippets, case.values, strict=True))
                    for guard, effect in self._command(instruction, values, place):
                        yield all_of([case.guard, guard]), effect
        elif isinstance(instruction, Assign) and instruction.variable:
            yield from self._assignment(instruction.variable, instruction.value.tree, place)

    def _command(
        self, command: Do, values: dict[str, Value], place: Place
    ) -> Iterator[tuple[Formula, Effect]]:
        words = tuple(fill(word, values) for word in words_of(command.template.source))
        try:
            meaning = self._book.commands.get(words) or read_command(
                words, self._known, self._script.variables
            )
        except ValueError as error:
            yield TRUE, Unfollowed(place, f"<<{' '.join(words)}>>, which stops the script", str(error))
            return
        if isinstance(meaning, Direction) or not meaning.amount:
            yield TRUE, meaning if isinstance(meaning, Direction) else None
        elif meaning.how != "spend":
            yield TRUE, meaning
        elif self._script.range_of(counter := meaning.counter).least >= 0:
            yield TRUE, CounterChange(counter, "add", -meaning.amount)
        else:
            enough, some = Fact(counter, meaning.amount), Fact(counter)
            yield enough, CounterChange(counter, "add", -meaning.amount)
            yield all_of([some, enough.negated()]), CounterChange(counter, "set", 0)
            yield some.negated(), None

    def _known(self, kind: str, name: str) -> str:
        script, name = self._script, self._book.resolve(kind, name)
        known = {"item": script.items, "variable": script.variables, "character": script.others}.get(kind)
        if known is not None and name not in known:
            raise ValueError(f'there is no {kind} "{name}"')
        return name

    def _assignment(self, name: str, tree: Expression, place: Place) -> Iterator[tuple[Formula, Effect]]:
        readings = self._readings
        counter = readings.counter(name)
        if counter.kind == "flag":
            for value in (True, False):
                if (guard := readings.can_be(tree, value)) != FALSE:
                    yield guard, CounterChange(counter, "set", int(value))
            return
        step = None if name in readings.codes else step_of(name, tree)
        if step and any(isinstance(case.values[0], float) for case in readings.cases([step]) if case.values):
            step = None
        for case in readings.cases([step or tree]):
            try:
                if case.values is None:
                    yield case.guard, _too_many(place, [step or tree])
                elif step:
                    yield case.guard, CounterChange(counter, "add", int(case.values[0]))
                else:
                    yield case.guard, readings.setting(name, case.values[0])
            except NotFollowed as reason:
                yield case.guard, Unfollowed(place, *reason.args)


def _too_many(place: Place, trees: list[Expression]) -> Unfollowed:
    parts = (part for tree in trees for part in walk(tree))
    names = (
        " and ".join(dict.fromkeys(p.name for p in parts if isinstance(p, VariableName))) or "what it reads"
    )
    advice = "declare it under variables with a narrower min and max, or add and subtract plain numbers"
    return Unfollowed(place, f"a calculation from {names}, which has too many values", advice, True)
