"""Validates written data against a definition, and words each fault for an author, at its line."""

import json
import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import AliasChoices, BaseModel, ValidationError
from pydantic_core import ErrorDetails

from kithway.content.reading.tree import Table, has, locate
from kithway.content.validating.names import Unresolved
from kithway.content.validating.suggestions import how_to_write, meant_key, unknown_key
from kithway.findings import Finding, unknown
from kithway.schema import Resolver

Model = TypeVar("Model", bound=BaseModel)
Steps = Sequence[int | str]

_MAPPING = "a mapping of keys and values"
_EXPECTED = {
    "string_type": "text",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "int_parsing_size": "a smaller number",
    "int_from_float": "a whole number",
    "float_type": "a number",
    "float_parsing": "a number",
    "finite_number": "a finite number",
    "decimal_type": "a number",
    "decimal_parsing": "a number",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "dict_type": _MAPPING,
    "model_type": _MAPPING,
    "tuple_type": "a list",
    "list_type": "a list",
    "greater_than": "more than {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than": "less than {lt}",
    "less_than_equal": "at most {le}",
    "string_too_long": "at most {max_length} characters long",
    "too_short": "a list of at least {min_length}",
    "too_long": "a list of at most {max_length}",
}
_PAIRS = {"cell": "[width, height]", "size": "[width, height]", "position": "[x, y]", "anchor": "[x, y]"}
# Where a value may have several types, pydantic puts the name of each one tried into the path.
_TYPE_TRIED = re.compile(r"int|float|str|bool|constrained-\w+|[\w-]+\[.*\]")


def validate(
    model: type[Model], data: Table, names: Resolver | None, subject: str, findings: list[Finding]
) -> Model | None:
    """The definition, or None with every fault added to `findings`."""
    try:
        return model.model_validate(data, context=names)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    if sum(_fill_empty_mapping(data, error) for error in errors):
        return validate(model, data, names, subject, findings)
    misspelt = {_unknown_key(model, error)[1] for error in errors if error["type"] == "extra_forbidden"}
    for error, expected in _without_alternatives(data, errors):
        path = [step for step in error["loc"] if step != "[key]"]
        if error["type"] != "missing" or tuple(path) not in misspelt:
            code, message = _word(model, data, error, expected)
            findings.append(Finding(code, "error", subject, locate(data, path), message))
    return None


def _fill_empty_mapping(data: Table, error: ErrorDetails) -> bool:
    """Read `prerequisites:` with nothing under it as `{}`."""
    if error["input"] is not None or _EXPECTED.get(error["type"]) != _MAPPING:
        return False
    parent, key = None, None
    value: Any = data
    for step in error["loc"]:
        if has(value, step):
            parent, key, value = value, step, value[step]
    if not isinstance(parent, Table) or not isinstance(key, str) or value is not None:
        return False
    parent[key] = Table(parent.places[key])
    return True


def _without_alternatives(data: Table, errors: list[ErrorDetails]) -> Iterator[tuple[ErrorDetails, str]]:
    """One fault for a value that fits none of its types, with what was expected of it."""
    groups: dict[Steps, list[ErrorDetails]] = {}
    for error in errors:
        tried = (n for n, step in enumerate(error["loc"]) if n and _TYPE_TRIED.fullmatch(str(step)))
        groups.setdefault(error["loc"][: next(tried, None)], []).append(error)
    for path, group in groups.items():
        misfits = [
            e
            for e in group
            if len(e["loc"]) == len(path) + 1 and re.search("_type|_parsing|_from_", e["type"])
        ]
        if len(misfits) == len(group):
            yield group[0], " or ".join(dict.fromkeys(filter(None, map(_expected, group))))
        else:
            yield from ((error, _expected(error)) for error in group if error not in misfits)


def _expected(error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    if error["type"] == "string_pattern_mismatch":
        return (
            'a colour such as "#F0D060"' if "#" in context["pattern"] else "Python code named as module:name"
        )
    bounds = {key: f"{value:.15g}" for key, value in context.items() if isinstance(value, int | float)}
    return _EXPECTED.get(error["type"], "").format_map(bounds)


def _word(model: type[BaseModel], data: Table, error: ErrorDetails, expected: str) -> tuple[str, str]:
    kind, value, path = error["type"], error["input"], error["loc"]
    key = _last_key(data, error)
    label = f'"{key}"' if key else "this"
    if kind == "extra_forbidden":
        return "unknown_key", _unknown_key(model, error)[0]
    if kind == "missing":
        if isinstance(path[-1], int):
            return "bad_value", f"{label} has too few values"
        return "missing_key", f'"{path[-1]}" is missing{f" in {label}" if key else ""}; add it'
    if kind in ("value_error", "assertion_error"):
        cause = error["ctx"]["error"]
        return cause.code if isinstance(cause, Unresolved) else "bad_value", str(cause)
    if value is None or value == "":
        return (
            "bad_value",
            f"{label} has no value; give it one (text that starts with # needs quotes), or remove it",
        )
    if kind in ("literal_error", "enum"):
        options = re.findall(r"'([^']*)'", error["ctx"]["expected"])
        if options and isinstance(value, str):
            return "bad_value", unknown("key" if path[-1] == "[key]" else key, value, options)
        expected = error["ctx"]["expected"]
    if expected == "a list" and key in _PAIRS:
        expected = _PAIRS[key]
    elif expected == "at most 1":
        expected = "at most 1 (write 50% as 0.5)"
    if expected == "text" and isinstance(value, dict | list):
        return (
            "bad_value",
            f'{label} should be text; if it has ": " in it or starts with a bracket, put it in quotes',
        )
    if not expected:
        return "bad_value", f"{label} cannot be {_shown(value)}"
    advice = how_to_write(value, expected)
    if not advice and error.get("ctx", {}).get("class_name") == "Condition" and isinstance(value, str):
        advice = f"; write {{required_flags: {value}}} for a flag, or {{done_events: {value}}} for an event"
    elif key == "path" and expected == "a whole number":
        advice = '; it is the id of a polyline, so in Tiled give it the type "object", and pick the line'
    return "bad_value", f"{label} should be {expected}, not {_shown(value)}{advice}"


def _last_key(data: Table, error: ErrorDetails) -> str:
    key = ""
    value: Any = data
    for step in error["loc"][: -1 if error["type"] == "missing" else None]:
        if has(value, step):
            key, value = step if isinstance(step, str) else key, value[step]
        elif isinstance(value, str) and value != error["input"] and isinstance(step, str) and step != "[key]":
            key = step  # Inside a map's property, which is data written as text.
    return key


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "a mapping"
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, str) else str(value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def _unknown_key(model: type[BaseModel], error: ErrorDetails) -> tuple[str, Steps]:
    """The complaint, and the path of the key that was probably meant."""
    *parents, last = error["loc"]
    key, models = str(last), [model]
    for step in parents:
        models = _keys(models).get(str(step), models)
    keys = _keys(models)
    message, value, meant = unknown_key(key, keys), error["input"], meant_key(key, keys)
    owner = next((name for name, inner in keys.items() if key in _keys(inner)), None)
    if value is None and not get_close_matches(key, keys, cutoff=0.8):
        message = f'unknown key "{key}"; if it is part of a text with a comma in it, put the text in quotes'
    elif isinstance(value, dict) and value and value.keys() <= keys.keys() and not meant:
        message = f'unknown key "{key}"; write "{next(iter(value))}" directly, not under it'
    # An item's `image` is its `icon`, and a skill's `mp` its `cost`, though both are keys further in too.
    elif owner and meant not in (owner, "cost"):
        message = f'"{key}" does not belong here; put it under "{owner}"'
    return message, (*parents, meant if meant and "did you mean" in message else key)


def _keys(models: list[type[BaseModel]]) -> dict[str, list[type[BaseModel]]]:
    """Each key that these definitions take, with the definitions that its value may be."""
    return {key: inner for model in models for key, inner in _keys_of(model).items()}


@cache
def _keys_of(model: type[BaseModel]) -> dict[str, list[type[BaseModel]]]:
    keys = {}
    model.model_rebuild()
    for name, field in model.model_fields.items():
        alias = field.validation_alias
        for key in alias.choices if isinstance(alias, AliasChoices) else (alias or name,):
            keys[str(key)] = list(_models_in(field.annotation))
    return keys


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from _models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
