"""What an author's Python keeps in `world.notes` has to come back from a save exactly as it was."""

from math import isfinite

from kithway.errors import KithwayError

MAX_DEPTH = 64


def require_plain(value: object, where: str = "world.notes", depth: int = 0) -> None:
    """JSON would silently turn a tuple or a set into a list, and a number as a key into text."""
    if depth > MAX_DEPTH:
        raise KithwayError(f"world.notes holds itself, or is nested more than {MAX_DEPTH} deep; flatten it")
    if type(value) is dict:
        for key, part in value.items():
            if type(key) is not str:
                raise KithwayError(f"{where} has the key {key!r}, which cannot be saved; use str() of it")
            require_plain(part, f"{where}[{key!r}]", depth + 1)
    elif type(value) is list:
        for index, part in enumerate(value):
            require_plain(part, f"{where}[{index}]", depth + 1)
    elif type(value) is float and not isfinite(value):
        raise KithwayError(f"{where} is {value}, which cannot be saved; keep a finite number, or None")
    elif value is not None and type(value) not in (str, int, float, bool):
        raise KithwayError(
            f"{where} is of the type {type(value).__name__}, which cannot be saved; "
            "keep only text, numbers, True, False, None, lists and dicts there"
        )
