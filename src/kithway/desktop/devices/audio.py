"""Music and sounds. With no sound device, or a file that cannot be played, there is silence."""

from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pygame
from pygame import mixer

from kithway.content.assets.media import TRACKER_SUFFIXES, has_sound_mark
from kithway.desktop.devices.hush import hushed

_MUSIC_FADE_SECONDS = 0.4
# The same sound twice in a moment is only louder.
_LEAST_GAP_SECONDS = 0.05


class Audio:
    def __init__(self, folder: Path, complain: Callable[[str], None]) -> None:
        """`complain` gets the path of each file that cannot be played, once."""
        self.music_volume = self.sound_volume = 1.0
        self.music: str | None = None
        """The track that is playing, or will be once the last has faded out."""
        self.ambience: str | None = None
        """The sound that loops under the music."""
        self._looping: tuple[str, float] | None = None
        """The ambience that is playing, and its volume."""
        self._folder = folder
        self._complain = complain
        self._sounds: dict[str, mixer.Sound] = {}
        self._broken: set[str] = set()
        self._last_played: dict[str, float] = {}
        self._playing: str | None = None
        self._track = b""
        self._loudness = self._time = 0.0
        self.available = self._has_tried = False

    def open(self) -> None:
        """Look for a sound device, once. That can take a tenth of a second, so the first frame does not."""
        if not self._has_tried:
            self._has_tried = True
            with suppress(pygame.error, NotImplementedError), hushed():
                mixer.init(44100, buffer=512)
                mixer.set_num_channels(24)
                self.available = True

    def play(self, path: str | None) -> None:
        if not self.available or path is None or path in self._broken:
            return
        if self._time - self._last_played.get(path, -1) < _LEAST_GAP_SECONDS:
            return
        self._last_played[path] = self._time
        self._start(path)

    def preload(self, path: str) -> None:
        """Decode a sound ahead of its first use. Any thread may call this."""
        if self.available and path not in self._sounds:
            try:
                self._sounds[path] = mixer.Sound(BytesIO((self._folder / path).read_bytes()))
            except (OSError, pygame.error):
                return  # `play` complains, on the main thread.

    def advance(self, seconds: float) -> None:
        if self._time:
            self.open()
        self._time += seconds
        if not self.available:
            return
        self._keep_ambience()
        step = seconds / _MUSIC_FADE_SECONDS
        wanted = self._playing == self.music
        self._loudness = min(1.0, self._loudness + step) if wanted else max(0.0, self._loudness - step)
        mixer.music.set_volume(self._loudness * self.music_volume)
        if not wanted and (self._loudness == 0 or self._playing is None):
            self._change_track()

    def forget_files(self) -> None:
        """Read sounds again when next they are wanted. The music starts over only if its file has changed."""
        self._stop_ambience()
        self._sounds.clear()
        self._broken.clear()
        with suppress(OSError):
            if self._playing is not None and (self._folder / self._playing).read_bytes() != self._track:
                self._playing = None

    def close(self) -> None:
        self._stop_ambience()
        self._sounds.clear()
        if self.available:
            self.available = False
            mixer.quit()

    def _keep_ambience(self) -> None:
        if self._looping == (self.ambience, self.sound_volume):
            return
        self._stop_ambience()
        if self.ambience and self.ambience not in self._broken:
            self._looping = self.ambience, self.sound_volume
            self._start(self.ambience, loops=-1)

    def _stop_ambience(self) -> None:
        if self._looping and (sound := self._sounds.get(self._looping[0])):
            sound.stop()
        self._looping = None

    def _start(self, path: str, loops: int = 0) -> None:
        self.preload(path)
        if path in self._sounds:
            self._sounds[path].set_volume(self.sound_volume)
            self._sounds[path].play(loops)
        else:
            self._give_up(path)

    def _change_track(self) -> None:
        self._playing, self._loudness = self.music, 0.0
        mixer.music.stop()
        if self.music is not None and self.music not in self._broken:
            file = self._folder / self.music
            try:
                # From memory, so that the author can replace the file meanwhile, on Windows too.
                self._track = file.read_bytes()
                mixer.music.load(BytesIO(self._track), _format_hint(self._track, file))
                mixer.music.set_volume(0)
                mixer.music.play(loops=-1)
            except (OSError, pygame.error):
                self._give_up(self.music)

    def _give_up(self, path: str) -> None:
        self._broken.add(path)
        self._complain(path)


def _format_hint(track: bytes, file: Path) -> str:
    """With none, SDL tells the format from the bytes, which is right even when the suffix is not.

    A tracker's module has no mark at its start, so only its suffix tells.
    """
    return (
        file.suffix.lstrip(".")
        if file.suffix.lower() in TRACKER_SUFFIXES and not has_sound_mark(track)
        else ""
    )
