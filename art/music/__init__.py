"""A piece for each place. `notation` reads tunes, `pieces` holds the scores, and `band` plays one."""

from art.files import GAME
from art.music.band import perform
from art.music.pieces import PIECES
from art.synth.studio import levelled, save_ogg

DECIBELS = -21


def bake(*names: str) -> None:
    for name in names or PIECES:
        save_ogg(levelled(perform(PIECES[name]), DECIBELS), GAME / "music" / f"{name}.ogg", 0.92)
