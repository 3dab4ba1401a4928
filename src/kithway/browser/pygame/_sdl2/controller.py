"""The page reads the gamepads itself, so there is nothing to open or to close."""

from typing import Self


def init() -> None:
    pass


class Controller:
    def __init__(self, index: int) -> None:
        self._index = index

    def as_joystick(self) -> Self:
        return self

    def get_instance_id(self) -> int:
        return self._index

    def quit(self) -> None:
        pass
