"""State to JSON data and back, and its hash."""

import hashlib
import json
from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from kithway.play.errors import BadSnapshot
from kithway.play.state import PlayState


@cache
def _adapter() -> TypeAdapter[tuple[PlayState]]:
    # A dataclass takes no configuration of its own, but inherits that of what holds it.
    return TypeAdapter(tuple[PlayState], config=ConfigDict(allow_inf_nan=False))


def encode(state: PlayState) -> dict[str, Any]:
    data: dict[str, Any] = _adapter().dump_python((state,), mode="json")[0]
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
    data = json.loads(_adapter().dump_json((state,)), parse_float=_whole_if_it_is)
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def _whole_if_it_is(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number
