"""The term `when`: an expression, and what it can ask of the story.

`$name` is a flag where it is used as true or false, and a variable anywhere else. Everything else that an
expression can ask is a line of `STORY_FUNCTIONS`.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from kithway.expressions import (
    BOOL,
    NUMBER,
    PURE_FUNCTIONS,
    RANDOM_SIGNATURES,
    STRING,
    Binary,
    Call,
    Constant,
    Expression,
    ExpressionError,
    Signature,
    TypeChecker,
    ValueType,
    VariableName,
    parse,
    replaced,
    signatures,
    walk,
    written,
)
from kithway.findings import unknown
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact, Formula, all_of
from kithway.logic.lowering import Meaning, lower
from kithway.schema import Resolver


class StoryFunction(NamedTuple):
    takes: str | None
    """The kind of id that is its one argument, if it has one."""
    gives: ValueType
    counter: Callable[..., Any]
    """From the argument, the counter that it reads. One that gives text can only be compared with a name:
    it is handed that name too, and answers with the formula that holds when they are the same."""
    names: str = ""
    """For one that gives text, the kind of id that the text is, if it is one."""
    also_bool: bool = False
    """It gives a count, which may stand for "at least once"."""
    answers: tuple[str, ...] = ()
    """For one that gives text that is no id, every text that it can give."""


def _quest_is(quest: str, state: str) -> Formula:
    started, done = Fact(StoryCounter("quest_started", quest)), Fact(StoryCounter("quest_done", quest))
    states = {"new": started.negated(), "active": all_of([started, done.negated()]), "done": done}
    if state not in states:
        raise ExpressionError(unknown("state of a quest", state, states))
    return states[state]


STORY_FUNCTIONS: dict[str, StoryFunction] = {
    "held": StoryFunction("item", NUMBER, lambda item: StoryCounter("item", item)),
    "affinity": StoryFunction("character", NUMBER, lambda who: StoryCounter("affinity", who=who)),
    "stage": StoryFunction("character", NUMBER, lambda who: StoryCounter("stage", who=who)),
    "done": StoryFunction("event", NUMBER, lambda event: StoryCounter("done", event), also_bool=True),
    "cleared": StoryFunction("level", BOOL, lambda level: StoryCounter("cleared", level)),
    "completed": StoryFunction("collection", BOOL, lambda name: StoryCounter("completed", name)),
    "can": StoryFunction("ability", BOOL, lambda name: StoryCounter("ability", name)),
    "season": StoryFunction(None, STRING, lambda name: Fact(StoryCounter("season", name)), names="season"),
    "quest": StoryFunction("quest", STRING, _quest_is, answers=("new", "active", "done")),
    "defeated": StoryFunction("monster", NUMBER, lambda kind: StoryCounter("defeated", kind), also_bool=True),
    "day": StoryFunction(None, NUMBER, lambda: StoryCounter("day")),
}

SIGNATURES = {
    name: Signature((STRING,) if function.takes else (), function.gives, also_bool=function.also_bool)
    for name, function in STORY_FUNCTIONS.items()
} | signatures(PURE_FUNCTIONS)


class _Questions:
    """Finds what an expression asks of the story, checking each name with the resolver if there is one."""

    def __init__(self, variable: Callable[[str], Meaning], resolver: Resolver | None) -> None:
        self._variable, self._resolver = variable, resolver
        self.meanings: dict[str, Meaning] = {}

    def name_for(self, part: Expression) -> VariableName | None:
        if (meaning := self._meaning(part)) is None:
            return None
        self.meanings[written(part)] = meaning
        return VariableName(written(part))

    def _meaning(self, part: Expression) -> Meaning | None:
        match part:
            case VariableName(name):
                return self._variable(name)
            case Binary("==" | "!=", left, right):
                test = self._comparison(left, right) or self._comparison(right, left)
                return test.negated() if test and part.operator == "!=" else test
            case Call(name) if function := STORY_FUNCTIONS.get(name):
                if function.gives is STRING:
                    raise ExpressionError(
                        f"`{written(part)}` can only be compared with a name in quotes; "
                        f'write {written(part)} == "..." or {written(part)} != "..."'
                    )
                counter = function.counter(*self._arguments(part))
                return Fact(counter) if function.gives is BOOL else counter
        return None

    def _comparison(self, call: Expression, text: Expression) -> Formula | None:
        if isinstance(call, Call) and isinstance(text, Constant) and call.function in STORY_FUNCTIONS:
            function = STORY_FUNCTIONS[call.function]
            if function.gives is STRING:
                name = self._resolve(function.names, str(text.value)) if function.names else str(text.value)
                formula: Formula = function.counter(*self._arguments(call), name)
                return formula
        return None

    def _arguments(self, call: Call) -> Iterator[str]:
        kind = STORY_FUNCTIONS[call.function].takes or ""
        for argument in call.arguments:
            if not isinstance(argument, Constant):
                raise ExpressionError(f"in `{written(call)}`, write the {kind}'s id itself, in quotes")
            yield self._resolve(kind, str(argument.value))

    def _resolve(self, kind: str, name: str) -> str:
        return self._resolver.resolve(kind, name) if self._resolver else name


def questions_in(
    expression: Expression, variable: Callable[[str], Meaning], resolver: Resolver | None = None
) -> tuple[Expression, dict[str, Meaning]]:
    """The expression with a plain name in place of each thing that it asks, and what each name means."""
    questions = _Questions(variable, resolver)
    return replaced(expression, questions.name_for), questions.meanings


def _flag_or_variable(checker: TypeChecker, resolver: Resolver | None, name: str) -> Meaning:
    found = checker.variable_type(name)
    if found is STRING:
        raise ExpressionError(
            f"{name} is used as text, but a variable is a whole number and a flag is true or false; "
            "compare it with a number, without quotes"
        )
    if found is BOOL:
        return Fact(StoryCounter("flag", name[1:]))
    return StoryCounter("variable", resolver.resolve("variable", name[1:]) if resolver else name[1:])


def _read(text: str, resolver: Resolver | None) -> Formula:
    tree = parse(text)
    variables = resolver.known.get("variable", ()) if resolver else ()
    declared = {}
    for part in walk(tree):
        if isinstance(part, VariableName) and part.name[1:] in variables:
            declared[part.name] = NUMBER
        elif isinstance(part, Call) and part.function in RANDOM_SIGNATURES:
            raise ExpressionError(
                f"a condition is asked again and again, so {part.function}() would make it flicker; "
                "test a variable instead"
            )
    checker = TypeChecker(SIGNATURES, declared)
    checker.expect(tree, BOOL)
    variable = partial(_flag_or_variable, checker, resolver)
    return lower(*questions_in(checker.resolved(tree), variable, resolver))


@lru_cache(maxsize=4096)
def formula_of(text: str) -> Formula:
    """What a `when` means. Its names were checked when it was loaded."""
    return _read(text, None)


def _checked(text: str, info: ValidationInfo) -> str:
    if isinstance(info.context, Resolver):
        _read(text, info.context)
    else:
        formula_of(text)
    return text


def _as_written(value: object) -> object:
    """YAML reads a bare `true` or `false` before we see it."""
    return str(value).lower() if isinstance(value, bool) else value


When = Annotated[str, BeforeValidator(_as_written), AfterValidator(_checked)]
