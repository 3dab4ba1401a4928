"""An author's own effect: `effects: {custom: module:name}`.

It is a function `(story, pair, memory)`. It may ask the story anything and keep plain data in `memory`,
and it changes the story only by returning further effects, so that the choice stays all or nothing.
"""

from collections.abc import Callable
from copy import deepcopy
from importlib import import_module
from typing import Any

from kithway.logic.effects import Effects
from kithway.relationships.errors import HookFailed, Vetoed
from kithway.relationships.plugins import MEMORY, Memory
from kithway.relationships.state import Pair

FindExtension = Callable[[str], Any]


def import_extension(name: str) -> Any:
    module, _, attribute = name.partition(":")
    return getattr(import_module(module), attribute)


def run_custom(
    name: str, find: FindExtension, story: object, pair: Pair, kept: Memory
) -> tuple[Effects, Memory]:
    memory = deepcopy(kept)
    try:
        further = Effects.model_validate(find(name)(story, pair, memory) or {})
        memory = MEMORY.validate_python(memory)
    except Vetoed:
        raise
    except Exception as error:
        raise HookFailed(f"the effect {name} failed, so nothing was changed: {error!r}") from error
    if further.custom:
        raise HookFailed(f"the effect {name} cannot return another custom effect; call the function instead")
    return further, memory


def joined(first: Effects, second: Effects) -> Effects:
    """Both as one, but for affinity, which is added up by pair."""
    keys = (first.model_fields_set | second.model_fields_set) - {"affinity_change", *Effects.not_changes}
    both: dict[str, Any] = {key: _joined(key, getattr(first, key), getattr(second, key)) for key in keys}
    return Effects.model_construct(**both)


def _joined(key: str, first: object, second: object) -> object:
    match first, second:
        case tuple(), tuple():
            return first + second
        case dict(), dict() if key == "set":
            return first | second
        case dict(), dict():
            return {name: first.get(name, 0) + second.get(name, 0) for name in first | second}
    raise NotImplementedError(f'there is no rule for joining two values of the effect "{key}"')
