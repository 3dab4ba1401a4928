_names: dict[int, str] = {}
"""SDL's name for each key that has been pressed. The page sends it with the event."""


def name(key: int, use_compat: bool = True) -> str:
    return _names.get(key, "")
