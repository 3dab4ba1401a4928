"""Where a script's variables are kept, and what its functions read."""

from collections.abc import Container, Iterator, Mapping, MutableMapping
from functools import partial

from kithway.expressions import (
    BOOL,
    STRING,
    Expression,
    ExpressionError,
    Functions,
    Value,
    VariableName,
    walk,
    written,
)
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import counters_in
from kithway.logic.when import STORY_FUNCTIONS, StoryFunction, formula_of
from kithway.relationships import Happening, Relationships
from kithway.yarn import Program


def counter_of(name: str, program: Program, variables: Container[str]) -> StoryCounter | None:
    """The story's own counter that `$name` stands for: one of its variables, or for true or false, a flag."""
    if name not in program.variables or program.variables[name].formula:
        return None
    if name[1:] in variables:
        return StoryCounter("variable", name[1:])
    return StoryCounter("flag", name[1:]) if program.variables[name].type is BOOL else None


def as_when(test: Expression, program: Program, variables: Container[str]) -> str | None:
    """The test as the text of a `when`, unless it asks about something that only scripts know."""
    names = [part.name for part in walk(test) if isinstance(part, VariableName)]
    try:
        read = set(counters_in(formula_of(text := written(test))))
    except ExpressionError:
        return None
    return text if all(counter_of(name, program, variables) in read for name in names) else None


class StoryStorage(MutableMapping[str, Value]):
    """What is no counter of the story is kept in `own`. An enum is kept by the name of its case, which
    stays right when a writer adds another case before it."""

    def __init__(self, story: Relationships, program: Program, own: dict[str, Value]) -> None:
        self._story, self._program, self._own = story, program, own
        self.happenings: list[Happening] = []

    def __getitem__(self, name: str) -> Value:
        if counter := counter_of(name, self._program, self._story.cast.variables):
            value = self._story.value(counter)
            return bool(value) if counter.kind == "flag" else value
        cases = self._cases(name)
        return cases[str(self._own[name])] if cases else self._own[name]

    def __setitem__(self, name: str, value: Value) -> None:
        if counter := counter_of(name, self._program, self._story.cast.variables):
            self.happenings += self._story.change([CounterChange(counter, "set", int(value))])
        else:
            self._own[name] = next((case for case, raw in self._cases(name).items() if raw == value), value)

    def __delitem__(self, name: str) -> None:
        del self._own[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._own)

    def __len__(self) -> int:
        return len(self._own)

    def _cases(self, name: str) -> Mapping[str, Value]:
        return self._program.variables[name].type.cases if name in self._program.variables else {}


def story_functions(story: Relationships) -> Functions:
    return {name: partial(_answer, story, function) for name, function in STORY_FUNCTIONS.items()}


def _answer(story: Relationships, function: StoryFunction, *arguments: str) -> Value:
    if function.gives is STRING:
        names = function.answers or story.cast.calendar.seasons
        return next(name for name in names if function.counter(*arguments, name).holds(story.value))
    value = story.value(function.counter(*arguments))
    return bool(value) if function.gives is BOOL else int(value)
