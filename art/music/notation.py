"""Numbered notation (jianpu), one sign to a quaver.

`1 2 3 5 6` are the notes; `'` raises one an octave and `,` lowers it. `-` holds, `0` rests, `|` ends a bar.
A pitch is a count of steps up the scale, so a tune moved by steps keeps its shape and changes its mode.
"""

from dataclasses import dataclass, replace

from art.synth.instruments import Instrument

_DEGREES = "12356"
_SEMITONES = (0, 2, 4, 7, 9)
OCTAVE, FIFTH = 5, 3
"""In steps."""


@dataclass(frozen=True)
class Note:
    start: int
    length: int
    step: int


@dataclass(frozen=True)
class Tune:
    melody: str
    roots: str
    """The bass note of each bar."""
    shift: int = 0

    def moved(self, steps: int) -> "Tune":
        return replace(self, shift=self.shift + steps)

    def notes(self, quavers: int) -> list[Note]:
        bars = [bar.split() for bar in self.melody.split("|")]
        if len(bars) != len(self.bass()) or any(len(bar) != quavers for bar in bars):
            raise ValueError(f"each bar needs a root and {quavers} signs: {self.melody}")
        notes: list[Note] = []
        for start, sign in enumerate(sign for bar in bars for sign in bar):
            if sign == "-":
                notes[-1] = replace(notes[-1], length=notes[-1].length + 1)
            elif sign != "0":
                notes.append(Note(start, 1, _step(sign) + self.shift))
        return notes

    def bass(self) -> list[int]:
        """Kept within the five steps round the key note."""
        return [(_step(sign) + self.shift + 2) % OCTAVE - 2 for sign in self.roots.split()]


@dataclass(frozen=True)
class Verse:
    tune: Tune
    lead: Instrument
    ripple: str
    """The accompaniment of a bar: steps above its root, or `.` for none. Empty, there is no bass either."""
    drums: str = ""
    """Signs of `band.KIT`, one to a semiquaver, repeated."""
    octave: int = 0
    shadow: Instrument | None = None
    """A second player, who joins in on the long notes and fills the gaps after them."""


@dataclass(frozen=True)
class Piece:
    key: int
    """The MIDI note of `1`."""
    tempo: int
    verses: tuple[Verse, ...]
    accompanist: Instrument
    room: float = 2
    """Seconds of echo."""
    quavers: int = 8

    def midi(self, step: int) -> int:
        return self.key + step // OCTAVE * 12 + _SEMITONES[step % OCTAVE]


def _step(sign: str) -> int:
    return _DEGREES.index(sign[0]) + OCTAVE * (sign.count("'") - sign.count(","))
