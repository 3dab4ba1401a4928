"""The playthrough at hand, and the slot that it is kept in."""

import random
import weakref
from collections import deque
from collections.abc import Callable
from typing import Self

import pygame
from pygame import Surface

from kithway.content import Game
from kithway.draw.paint import IN_BROWSER
from kithway.language import Translator
from kithway.play import Playthrough
from kithway.play.restoring import describe_adjustments
from kithway.play.state import Mode
from kithway.saves.errors import SaveError
from kithway.saves.saver import Outcome, Saver
from kithway.saves.slots import Slots
from kithway.saves.thumbnail import Thumbnail
from kithway.story import Said

_THUMBNAIL_HEIGHT = 108
_LINES_TO_LOOK_BACK_ON = 100


def new_playthrough(
    game: Game, role: str | None, level: str | None = None, mode: Mode = "play", setup: str | None = None
) -> Playthrough:
    return Playthrough.new(game, role, random.getrandbits(32), level=level, mode=mode, setup=setup)


def roughed_out(scene: Surface) -> Surface:
    """A quick copy at twice a thumbnail's size. Smoothing a whole scene would take a good part of a frame."""
    width = round(_THUMBNAIL_HEIGHT * scene.width / scene.height)
    return pygame.transform.scale(scene, (2 * width, 2 * _THUMBNAIL_HEIGHT))


class Session:
    def __init__(self, play: Playthrough, saver: Saver | None = None) -> None:
        """With no saver, nothing is saved until the player picks a slot."""
        self.play, self.saver = play, saver
        self.photograph: Callable[[], Surface | None] = lambda: None
        """Gives the scene, `roughed_out`, for a save's picture."""
        self.said: deque[Said] = deque(maxlen=_LINES_TO_LOOK_BACK_ON)
        self._thumbnail: Thumbnail | None = None
        self._settled: str | None = None
        self._photographed_by: Callable[[], object] = lambda: None
        """A weak reference, or the last level and its pictures would stay in memory."""

    @classmethod
    def resume(cls, slots: Slots, number: int, tr: Translator) -> tuple[Self, list[str]]:
        """Go on from a slot, with what the player should be told about it. Raises a `KithwayError`."""
        saver = Saver(slots, number)
        try:
            recovery, play = slots.look(number).message(tr), saver.load()
        except BaseException:
            saver.close()
            raise
        return cls(play, saver), [*filter(None, [recovery]), *describe_adjustments(play, tr)]

    def autosave(self) -> list[SaveError]:
        """Call it at every step. Returns what has gone wrong with earlier saves."""
        if self.saver is None:
            return []
        if self.saver.is_due(self.play):
            # A browser would stutter if it read the picture back during play, so one a scene must do there.
            keeps_picture = IN_BROWSER and self._photographed_by() is self.photograph
            self.saver.save(self.play, self._thumbnail if keeps_picture else self._picture())
        return _errors(self.saver.outcomes())

    def save(self, slots: Slots, number: int) -> None:
        """Save now and wait for it, or raise `SaveError`. The first slot picked is the one for autosaves."""
        self.saver = self.saver or Saver(slots, number)
        self.saver.save(self.play, self._picture(), number)
        if error := self.saver.outcomes(wait=True)[-1].error:
            raise error

    def save_before_leaving(self) -> None:
        if self.saver is not None and not self.play.is_over and self._settled != self.play.state_hash():
            self.save(self.saver.slots, self.saver.number)
            self.settle()

    def settle(self) -> None:
        """As things stand now, they need no saving on the way out."""
        self._settled = self.play.state_hash()

    def close(self) -> None:
        """Finish any write that is under way, and let go of the slot."""
        if self.saver is not None:
            saver, self.saver = self.saver, None
            saver.close()

    def _picture(self) -> Thumbnail | None:
        if (rough := self.photograph()) is not None:
            self._photographed_by = weakref.ref(self.photograph)
            picture = pygame.transform.smoothscale_by(rough, 0.5)
            self._thumbnail = Thumbnail(*picture.size, pygame.image.tobytes(picture, "RGB"))
        return self._thumbnail


def _errors(outcomes: list[Outcome]) -> list[SaveError]:
    return [outcome.error for outcome in outcomes if outcome.error]
