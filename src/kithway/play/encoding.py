"""State to JSON data and back, and its hash."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError

from kithway.errors import KithwayError
from kithway.play.errors import BadSnapshot
from kithway.play.state import PlayState
from kithway.world.notes import require_plain


@cache
def _adapter() -> TypeAdapter[tuple[PlayState]]:
    # A dataclass takes no configuration of its own, but inherits that of what holds it.
    return TypeAdapter(tuple[PlayState], config=ConfigDict(allow_inf_nan=False))


@contextmanager
def _saving(state: PlayState) -> Iterator[None]:
    """Only an author's Python can put into the state what cannot be saved."""
    if state.visit:
        require_plain(state.visit.world.notes)
    try:
        yield
    except PydanticSerializationError as error:
        raise KithwayError(
            f"a fighter or a behaviour's mind holds what cannot be saved ({error}); "
            "keep only plain data in a mind, and only whole numbers in a fighter's hp and facing"
        ) from error


def encode(state: PlayState) -> dict[str, Any]:
    with _saving(state):
        data: dict[str, Any] = _adapter().dump_python((state,), mode="json", warnings="error")[0]
    return data


def decode(snapshot: object) -> PlayState:
    try:
        return _adapter().validate_python((snapshot,))[0]
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"][1:])) or "the top"
        raise BadSnapshot(f"this is not a saved playthrough: at {where}, {first['msg'].lower()}") from error


def hash_of(state: PlayState) -> str:
    # 1 and 1.0 are the same state, and reading a save may turn one into the other.
    with _saving(state):
        data = json.loads(_adapter().dump_json((state,), warnings="error"), parse_float=_whole_if_it_is)
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def _whole_if_it_is(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number
