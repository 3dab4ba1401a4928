"""The page downloads and decodes each sound in the background, and is silent until it has it."""

from typing import Any

from ._orders import asset_id, order, read


def init(frequency: int = 44100, buffer: int = 512) -> None:
    """The page opens the sound device when the player first presses something."""


def set_num_channels(count: int) -> None:
    """A browser has no fixed number."""


def quit() -> None:
    music.stop()


class Sound:
    def __init__(self, file: Any) -> None:
        self._id, self._volume = asset_id(read(file)), 1.0

    def set_volume(self, volume: float) -> None:
        self._volume = volume

    def get_volume(self) -> float:
        return self._volume

    def play(self, loops: int = 0) -> None:
        order(("playSound", self._id, self._volume, loops))

    def stop(self) -> None:
        order(("stopSound", self._id))


class _Music:
    def __init__(self) -> None:
        self._id, self._volume = "", 1.0

    def load(self, file: Any, namehint: str = "") -> None:
        self._id = asset_id(read(file))

    def play(self, loops: int = 0) -> None:
        order(("playMusic", self._id, loops))

    def stop(self) -> None:
        order(("stopMusic",))

    def set_volume(self, volume: float) -> None:
        if volume != self._volume:
            self._volume = volume
            order(("setMusicVolume", volume))


music = _Music()
