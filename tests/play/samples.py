"""Values made from type annotations, for tests that walk every field of a dataclass."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import JsonValue

WORD = "sample"
"""What a string is, unless it is given."""

_hints = cache(get_type_hints)


def hint_of(holder, name):
    return _hints(holder if isinstance(holder, type) else type(holder))[name]


def sample(hint, word=WORD, words=None):
    """A value with nothing empty in it. `words` gives the strings for fields, by `Class.field`."""
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in (str, Any, JsonValue):
        return word
    if hint in (bool, int, float):
        return hint(1)
    if origin in (Union, UnionType, Annotated):
        return sample(next(one for one in arguments if one is not NoneType), word, words)
    if origin is Literal:
        return arguments[0]
    if origin in (list, set, frozenset, tuple):
        return origin(sample(one, word, words) for one in arguments if one is not ...)
    if origin in (dict, Mapping):
        return {sample(arguments[0], word, words): sample(arguments[1], word, words)}
    if is_dataclass(hint):
        said = {f.name: (words or {}).get(f"{hint.__name__}.{f.name}", WORD) for f in fields(hint)}
        return hint(**{name: sample(hint_of(hint, name), word, words) for name, word in said.items()})
    if isinstance(hint, type) and issubclass(hint, Enum):
        return list(hint)[-1]
    raise TypeError(f"teach tests/play/samples.py to make a {hint}")


def changed(value, hint, word=WORD, words=None):
    """Another value of the same type."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, Enum):
        return next(other for other in type(value) if other != value)
    if isinstance(value, int | float):
        return value + 1
    if is_dataclass(value):
        names = [field.name for field in fields(value)]
        return replace(value, **{name: changed(getattr(value, name), hint_of(value, name)) for name in names})
    if get_origin(hint) is Literal:
        return next(other for other in get_args(hint) if other != value)
    other = sample(hint, word, words)
    if other == value and isinstance(value, list | tuple):
        return type(value)(changed(part, type(part)) for part in value)
    if other == value and isinstance(value, dict):
        return {}
    return other if other != value else word * 2


def every_field(value):
    """Each dataclass within a value, with the name of each of its fields."""
    if is_dataclass(value):
        for field in fields(value):
            yield value, field.name
            yield from every_field(getattr(value, field.name))
    elif isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from every_field(part)
