"""What a script's variables and expressions are, in terms of counters.

True or false is a flag. A whole number is a variable, and so is each of the script's own counts. Anything
else, such as text, is a variable that holds the index of its value among those that the script gives it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import product
from math import prod

from kithway.check.scripts.dice import MAX_OUTCOMES, NotFollowed, constants_of, dice_in, rolls_of, value_of
from kithway.expressions import (
    Binary,
    Call,
    Constant,
    Expression,
    ExpressionError,
    Unary,
    Value,
    VariableName,
    replaced,
    walk,
    written,
)
from kithway.logic.counters import MAX_AMOUNT, Range, StoryCounter
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import TRUE, Fact, Formula, all_of, any_of
from kithway.logic.lowering import Meaning, lower
from kithway.logic.when import questions_in
from kithway.story import Script
from kithway.story.scripting.storage import counter_of
from kithway.yarn.program import Assign, Guard, Pick


@dataclass(frozen=True, slots=True)
class Case:
    guard: Formula
    values: tuple[Value, ...] | None
    """None stands for all the cases that there were too many of to list."""


def is_exactly(counter: StoryCounter, value: int) -> Formula:
    return all_of([Fact(counter, value), Fact(counter, value + 1, False)])


class Readings:
    def __init__(self, script: Script, cases_allowed: int) -> None:
        """`cases_allowed` is how many values of its inputs a calculation is worked out for."""
        self._script, self._program, self._cases_allowed = script, script.book.program, cases_allowed
        self._assigned: dict[str, list[Expression]] = defaultdict(list)
        for node in self._program.nodes.values():
            for each in node.instructions:
                if isinstance(each, Assign) and each.variable:
                    self._assigned[each.variable].append(each.value.tree)
        self._formulas: dict[Expression, Formula] = {}
        self.ranges: dict[str, Range] = {}
        """Of the variables that stand for what only scripts know, by their names in a runner's state."""
        self.codes: dict[str, list[Value]] = {}
        """The values of each variable that is not a whole number."""

    def is_the_storys(self, name: str) -> bool:
        return counter_of(name, self._program, self._script.variables) is not None

    def counter(self, name: str) -> StoryCounter:
        if counter := counter_of(name, self._program, self._script.variables):
            return counter
        if name not in self.ranges:
            self.ranges[name] = self._range(name)
        return StoryCounter("variable", name)

    def range_of(self, counter: StoryCounter) -> Range:
        return self.ranges.get(counter.name) or self._script.range_of(counter)

    def setting(self, name: str, value: Value) -> CounterChange:
        counter = self.counter(name)
        if name in self.codes and value in self.codes[name]:
            return CounterChange(counter, "set", self.codes[name].index(value))
        if name in self.codes or (isinstance(value, float) and not self.is_the_storys(name)):
            raise NotFollowed(f"{name}, which can become {value!r}", _advice_on(name, value))
        return CounterChange(counter, "set", int(value))

    def spelt_out(self, part: Expression) -> Expression:
        """With smart variables and questions about nodes replaced by what they read."""
        return replaced(part, self._spelling)

    def guard_as_test(self, guard: Guard) -> Expression:
        unused = [Binary("==", VariableName(guard.once), Constant(0))] if guard.once else []
        return _joined("and", [*unused, *(test.tree for test in guard.tests)])

    def can_be(self, test: Expression, wanted: bool) -> Formula:
        """When a test can have this value. Only with a die in it can it have either."""
        if test not in self._formulas and not dice_in(spelt := self.spelt_out(test)):
            self._formulas[test] = self._holds(spelt)
        if test in self._formulas:
            return self._formulas[test] if wanted else self._formulas[test].negated()
        test = spelt
        match test:
            case Unary("not", operand):
                return self.can_be(operand, not wanted)
            case Binary("and" | "or" as operator, left, right):
                join = all_of if (operator == "and") == wanted else any_of
                return join([self.can_be(left, wanted), self.can_be(right, wanted)])
        return any_of(self.can_be(rolled, wanted) for (rolled,) in rolls_of([test]))

    def cases(self, expressions: Sequence[Expression]) -> Iterator[Case]:
        """The values that some expressions can have together, each with when they can."""
        for rolled in rolls_of([self.spelt_out(each) for each in expressions]):
            tree, meanings = self._questions(Call("", rolled))
            assert isinstance(tree, Call)
            each_allowed = max(2, int(self._cases_allowed ** (1 / max(1, len(meanings)))))
            inputs = [self._inputs(name, meaning, each_allowed) for name, meaning in meanings.items()]
            if prod(map(len, inputs)) > MAX_OUTCOMES * 8:
                raise NotFollowed("a calculation that reads so many things", "split it up")
            for given in product(*inputs):
                known = dict(zip(meanings, (value for _, value in given), strict=True))
                values = tuple(value_of(part, known) for part in tree.arguments)
                yield Case(all_of(guard for guard, _ in given), values)
            listed = all_of(self._window(name, meaning, each_allowed) for name, meaning in meanings.items())
            if listed != TRUE:
                yield Case(listed.negated(), None)

    def _inputs(self, name: str, meaning: Meaning, allowed: int) -> list[tuple[Formula, Value]]:
        if not isinstance(meaning, StoryCounter):
            return [(meaning, True), (meaning.negated(), False)]
        values = self.codes.get(name)
        return [(is_exactly(meaning, n), values[n] if values else n) for n in self._listed(meaning, allowed)]

    def _listed(self, counter: StoryCounter, allowed: int) -> range:
        least, most, start = self.range_of(counter)
        if counter.name not in self.codes and most - least >= allowed:
            least = max(least, min(start - allowed // 2, most - allowed + 1))
            most = least + allowed - 1
        return range(least, most + 1)

    def _window(self, name: str, meaning: Meaning, allowed: int) -> Formula:
        if not isinstance(meaning, StoryCounter):
            return TRUE
        listed, (least, most, _) = self._listed(meaning, allowed), self.range_of(meaning)
        above = [Fact(meaning, listed.start)] if listed.start > least else []
        return all_of([*above, *([Fact(meaning, listed.stop, False)] if listed.stop <= most else [])])

    def _holds(self, test: Expression) -> Formula:
        match test:
            case Unary("not", operand):
                return self._holds(operand).negated()
            case Binary("and" | "or" as operator, left, right):
                return (all_of if operator == "and" else any_of)([self._holds(left), self._holds(right)])
        tree, meanings = self._questions(test)
        coded = [name for name in meanings if name in self.codes]
        if prod(len(self.codes[name]) for name in coded) > MAX_OUTCOMES:
            raise NotFollowed(
                f"a test of {' and '.join(coded)} together", "compare each with a text in quotes"
            )
        ways = []
        for codes in product(*(range(len(self.codes[name])) for name in coded)):
            known = {name: Constant(self.codes[name][n]) for name, n in zip(coded, codes, strict=True)}
            pinned = (is_exactly(self.counter(name), n) for name, n in zip(coded, codes, strict=True))
            ways.append(all_of([*pinned, _lowered(tree, known, meanings)]))
        return any_of(ways)

    def _questions(self, expression: Expression) -> tuple[Expression, Mapping[str, Meaning]]:
        def meaning_of(name: str) -> Meaning:
            counter = self.counter(name)
            return Fact(counter) if counter.kind == "flag" else counter

        try:
            return questions_in(expression, meaning_of)
        except ExpressionError as error:
            raise NotFollowed("a question about the story", str(error)) from error

    def _spelling(self, part: Expression) -> Expression | None:
        nodes = self._program.nodes
        match part:
            case VariableName(name) if name in self._program.variables:
                formula = self._program.variables[name].formula
                return self.spelt_out(formula.tree) if formula else None
            case Call("visited" | "visited_count" as function, (Constant(str(title)),)):
                count = VariableName(nodes[title].visits) if title in nodes else Constant(0)
                return Binary(">", count, Constant(0)) if function == "visited" else count
            case Call("has_any_content", (Constant(str(title)),)) if title in nodes:
                pick = nodes[title].instructions[0]
                if not (nodes[title].is_group and isinstance(pick, Pick)):
                    return Constant(True)
                return self.spelt_out(_joined("or", [self.guard_as_test(arm.guard) for arm in pick.arms]))
            case Call("visited" | "visited_count" | "has_any_content"):
                raise NotFollowed(f"`{written(part)}`", "write the node's title itself, in quotes")
        return None

    def _range(self, name: str) -> Range:
        if not name.startswith("$"):
            return Range(0, 1 if name.startswith(("once ", "picks ")) else MAX_AMOUNT)
        start = self._program.variables[name].start
        values = list(dict.fromkeys(self._constants_for(name, {name})))
        if not all(isinstance(value, int) for value in values):
            self.codes[name] = values
            return Range(0, len(values) - 1, values.index(start))
        least, most = min(map(int, values)), max(map(int, values))
        for tree in (tree for tree in self._assigned[name] if constants_of(tree) is None):
            step = step_of(name, tree)
            steps = [int(n) for n in (step and constants_of(step)) or (-1, 1)]
            least, most = -MAX_AMOUNT if min(steps) < 0 else least, MAX_AMOUNT if max(steps) > 0 else most
        return Range(least, most, int(start))

    def _constants_for(self, name: str, seen: set[str]) -> Iterator[Value]:
        yield self._program.variables[name].start
        for tree in self._assigned[name]:
            yield from constants_of(tree) or ()
            if isinstance(tree, VariableName) and tree.name not in seen and not self.is_the_storys(tree.name):
                seen.add(tree.name)
                yield from self._constants_for(tree.name, seen)


def step_of(name: str, tree: Expression) -> Expression | None:
    """What is added, if the expression only adds something else to this variable."""
    own = VariableName(name)
    match tree:
        case Binary("+", left, step) | Binary("+", step, left) if left == own and own not in walk(step):
            return step
        case Binary("-", left, step) if left == own and own not in walk(step):
            return Unary("-", step)
    return None


def _advice_on(name: str, value: Value) -> str:
    if isinstance(value, str):
        return f"set {name} only to texts in quotes, or use an enum"
    return f"keep {name} whole, with round() or floor(), or count in smaller units"


def _joined(operator: str, parts: Sequence[Expression]) -> Expression:
    if not parts:
        return Constant(operator == "and")
    if len(parts) < 8:
        return reduce(lambda left, right: Binary(operator, left, right), parts)
    half = len(parts) // 2
    return Binary(operator, _joined(operator, parts[:half]), _joined(operator, parts[half:]))


def _lowered(tree: Expression, known: Mapping[str, Constant], meanings: Mapping[str, Meaning]) -> Formula:
    filled = replaced(tree, lambda part: known.get(part.name) if isinstance(part, VariableName) else None)
    try:
        return lower(filled, meanings)
    except ExpressionError as error:
        raise NotFollowed(f"`{written(tree)}`, which can fail", str(error)) from error
