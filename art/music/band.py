"""Plays a piece into a loop: whatever rings past the end is heard at the start."""

from collections.abc import Callable
from random import Random

import numpy as np

from art.music.notation import FIFTH, OCTAVE, Piece, Verse
from art.synth.instruments import block, cymbal, drum, gong, reeds, zither
from art.synth.nature import crackle, gust, thunder
from art.synth.studio import reverberant
from art.synth.waves import RATE, Wave, held, hertz, together

KIT: dict[str, tuple[Callable[[float], Wave], float, float]] = {
    "D": (lambda home: drum(home / 2), 0.5, 0),
    "d": (lambda home: drum(home, 0.3), 0.24, -0.25),
    "b": (lambda _: block(), 0.17, 0.45),
    "t": (lambda _: block(1320), 0.09, 0.55),
    "c": (lambda _: cymbal(), 0.26, -0.5),
    "G": (lambda home: gong(home * 1.03, 3, 1 / 1.03), 0.4, -0.1),
    "g": (lambda home: gong(home * 4 / 1.122, 0.5, 1.122), 0.3, 0.4),
    "q": (lambda _: cymbal(0.14), 0.4, -0.5),
    "K": (lambda home: together(drum(home / 2), gong(home * 2, 1.1), cymbal(0.8) * 1.1), 0.5, 0),
    "x": (lambda _: together(*((i * 0.031, crackle(i)) for i in range(3))), 0.6, 0.7),
    "T": (lambda home: together(drum(home / 2), thunder(3.5, 1800)), 0.55, -0.2),
    "W": (lambda _: gust(3), 0.16, 0.5),
}
"""A sound tuned to the piece's home note, its gain and its place from left to right."""

_LEAD_IN = 0.06
"""The file is cut just before the first beat, where least is sounding."""


class _Tape:
    def __init__(self, piece: Piece) -> None:
        self.quaver = 30 / piece.tempo
        bars = sum(len(verse.tune.bass()) for verse in piece.verses)
        self.length = round(bars * piece.quavers * self.quaver * RATE)
        self.channels = np.zeros((2, self.length + 6 * RATE))
        self._hands = Random(0)

    def play(self, quavers: float, wave: Wave, gain: float, pan: float) -> None:
        """No two notes are quite on time, or quite as loud."""
        start = round((quavers * self.quaver + _LEAD_IN + self._hands.uniform(-0.005, 0.005)) * RATE)
        gain *= self._hands.uniform(0.88, 1.08)
        angle = (pan + 1) * np.pi / 4
        self.channels[:, start : start + len(wave)] += np.outer((np.cos(angle), np.sin(angle)), wave * gain)


def perform(piece: Piece) -> Wave:
    tape, start = _Tape(piece), 0
    home = hertz(piece.midi(piece.verses[0].tune.bass()[0] - OCTAVE))
    for verse in piece.verses:
        _sing(tape, piece, verse, start)
        if verse.ripple:
            _accompany(tape, piece, verse, start)
        length = len(verse.tune.bass()) * piece.quavers
        pattern = verse.drums.replace(" ", "") or "."
        for semiquaver in range(length * 2):
            if (sign := pattern[semiquaver % len(pattern)]) != ".":
                sound, gain, pan = KIT[sign]
                tape.play(start + semiquaver / 2, sound(home), gain, pan)
        start += length
    loop = np.zeros((tape.length, 2))
    for side, channel in enumerate(tape.channels):
        wet = reverberant(channel, piece.room, 0.36, seed=side)
        loop[:, side] = wet[: tape.length]
        loop[: len(wet) - tape.length, side] += wet[tape.length :]
    return np.asarray(loop - loop.mean(axis=0))


def _sing(tape: _Tape, piece: Piece, verse: Verse, start: int) -> None:
    before, end = 0, len(verse.tune.bass()) * piece.quavers
    for note in verse.tune.notes(piece.quavers):
        step, at = note.step + verse.octave * OCTAVE, start + note.start
        pitch, seconds = piece.midi(step), note.length * tape.quaver
        # A verse swells to its middle.
        gain = 0.8 + 0.2 * float(np.sin(np.pi * note.start / end))
        tape.play(at, verse.lead(pitch, seconds, before), gain, 0.12)
        before = pitch
        if verse.shadow and note.length >= 2:
            other = step + (-OCTAVE if pitch > 72 else OCTAVE)
            tape.play(at, verse.shadow(piece.midi(other), min(seconds, 4 * tape.quaver), 0), 0.32, 0.55)
            for i, turn in enumerate((2, 1, 0) if note.length >= 6 else ()):
                tape.play(at + 3 + i, verse.shadow(piece.midi(other + turn), tape.quaver, 0), 0.28, 0.55)


def _accompany(tape: _Tape, piece: Piece, verse: Verse, start: int) -> None:
    roots, signs = verse.tune.bass(), verse.ripple.split()
    for bar, root in enumerate(roots):
        at, low = start + bar * piece.quavers, root - OCTAVE
        seconds = piece.quavers * tape.quaver
        # The bass is damped at the bar line: two low notes at once are mud.
        bass = zither(piece.midi(low - OCTAVE), seconds, 0)[: round((seconds + 0.1) * RATE)]
        tape.play(at, held(bass, 0.002, 0.25), 0.42, 0)
        for step, pan in ((low, -0.6), (low + FIFTH, 0.6)):
            tape.play(at, reeds(piece.midi(step), seconds, 0), 0.13, pan)
        for i, sign in enumerate(signs):
            if sign != ".":
                wave = piece.accompanist(piece.midi(low + int(sign)), tape.quaver, 0)
                tape.play(at + i * piece.quavers / len(signs), wave, 0.25 if i % 2 else 0.33, -0.45)
    # The zither sweeps up into the next verse.
    for i in range(8):
        early = (8 - i) * 0.055 / tape.quaver
        tape.play(
            start + len(roots) * piece.quavers - early,
            zither(piece.midi(i), 0.1, 0),
            0.06 + i * 0.012,
            i / 8 - 0.5,
        )
