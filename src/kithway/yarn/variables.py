"""A script's variables, read and written by name."""

import math
from collections.abc import Callable, Iterator, MutableMapping

from kithway.expressions import Value, tidy, type_of
from kithway.findings import unknown
from kithway.yarn.errors import YarnError
from kithway.yarn.program import Program, Snippet


class Variables(MutableMapping[str, Value]):
    """One that has not been set has its first value. A smart variable is worked out when it is read."""

    def __init__(
        self, program: Program, kept: MutableMapping[str, Value], evaluate: Callable[[Snippet], Value]
    ) -> None:
        self._declared, self._kept, self._evaluate = program.variables, kept, evaluate

    def __getitem__(self, name: str) -> Value:
        declared = self._declared[name]
        if declared.formula:
            return self._evaluate(declared.formula)
        return self._kept.get(name, declared.start)

    def __setitem__(self, name: str, value: Value) -> None:
        declared = self._declared.get(name)
        if declared is None:
            raise YarnError(unknown("variable", name, self._declared))
        if declared.formula:
            raise YarnError(f"{name} is a smart variable, worked out from others; set those instead")
        cases = declared.type.cases.values()
        if (
            not is_value(value)
            or type_of(value) is not type_of(declared.start)
            or (cases and value not in cases)
        ):
            raise YarnError(f"{name} is {declared.type.described}, so it cannot be set to {value!r}")
        self._kept[name] = tidy(value) if isinstance(value, float) else value

    def __delitem__(self, name: str) -> None:
        """It goes back to its first value."""
        self._kept.pop(name, None)

    def __iter__(self) -> Iterator[str]:
        return iter(self._declared)

    def __len__(self) -> int:
        return len(self._declared)

    def clear(self) -> None:
        self._kept.clear()


def is_value(value: object) -> bool:
    return isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value))
