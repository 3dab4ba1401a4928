"""Cues and tunes for a pulse wave, a triangle and noise."""

from collections.abc import Sequence

import numpy as np

from art.plughole.pixels import GAME
from art.synth.studio import levelled, save_ogg
from art.synth.waves import RATE, Wave, clock, glide, harmonics, hertz, noise, struck, together

PULSE = [float(np.sin(np.pi * n / 4)) / n for n in range(1, 12)]
TRIANGLE = [n % 2 / n**2 for n in range(1, 8)]
QUIET, PLAIN = -29, -22

TUNES = {
    "town": (
        108,
        """E5 - G5 E5 C5 - D5 E5 | F5 - A5 - G5 - - . | E5 - G5 E5 C5 - E5 - | D5 - G4 - D5 - - . |
        E5 - G5 E5 C6 - B5 A5 | A5 - F5 - D5 - E5 F5 | G5 - E5 C5 D5 - B4 - | C5 - - - . . G4 B4 |
        A4 - C5 - E5 - D5 C5 | B4 - E5 - G5 - - . | A5 - G5 F5 E5 - C5 - | D5 - - E5 D5 - . . |
        A4 - C5 - F5 - E5 D5 | E5 - G5 - C6 - - . | B5 A5 G5 F5 D5 - B4 - | C5 - - - . . . .""",
        "C3 F2 C3 G2 C3 D3 G2 C3 A2 E2 F2 G2 F2 C3 G2 C3",
        (0, None, 7, None, 12, None, 7, None),
    ),
    "below": (
        92,
        """A4 . C5 . E5 - - D5 | C5 . A4 . . . . . | F4 . A4 . D5 - - C5 | B4 - - - . . . . |
        A4 . C5 . E5 - A5 - | G5 - E5 - . . C5 D5 | E5 - - D5 B4 - G#4 - | A4 - - - . . . . |
        . . F5 E5 F5 - A5 - | . . E5 D5 E5 - G5 - | . . D5 C5 D5 - F5 - | E5 - - - . . E6 . |
        . . F5 E5 F5 - C6 - | B5 - G5 - D5 - . . | C5 - E5 - B4 - G#4 - | A4 - - - . . A5 .""",
        "A2 F2 D3 E2 A2 C3 E2 A2 F2 C3 D3 E2 F2 G2 E2 A2",
        (0, None, None, 7, None, None, 12, None),
    ),
    "crab": (
        152,
        """D5 . D5 F5 A5 - G#5 A5 | D5 . D5 F5 G5 F5 E5 F5 | D5 . D5 F5 A#5 - A5 G5 | A5 - E5 - C#5 - A4 - |
        D6 - A5 . F5 G5 A5 . | A#5 - G5 . D5 F5 G5 . | A5 G5 F5 E5 C#5 D5 E5 C#5 | D5 . A4 . D5 . . .""",
        "D2 D2 A#2 A2 D2 G2 A2 D2",
        (0, 12, 0, 12, 0, 12, 7, 12),
    ),
}
"""The tempo; the melody, a sign to a quaver; each bar's root; and a bar of bass, in semitones above it."""


def _midi(name: str) -> int:
    return "C.D.EF.G.A.B".index(name[0]) + ("#" in name) + 12 * (int(name[-1]) + 1)


def _slide(seconds: float, *frequencies: float, voice: Sequence[float] = PULSE) -> Wave:
    return struck(harmonics(glide(seconds, *frequencies), voice), seconds)


def _note(midi: int, seconds: float, voice: Sequence[float] = PULSE) -> Wave:
    return struck(harmonics(np.full_like(clock(seconds), hertz(midi)), voice), 0.45, 0.004)


def _run(gap: float, names: str) -> Wave:
    return together(*((n * gap, _note(_midi(name), gap * 1.8)) for n, name in enumerate(names.split())))


def _hiss(seconds: float, low: float, high: float) -> Wave:
    return struck(noise(seconds, low, high), seconds / 3)


def _tune(tempo: int, melody: str, roots: str, bass: Sequence[int | None]) -> Wave:
    """A loop: the echo of its end is heard at its start."""
    quaver, signs = 30 / tempo, melody.replace("|", "").split()
    parts: list[tuple[float, Wave]] = []
    for beat, sign in enumerate(signs):
        if sign not in "-.":
            held = next(n for n, later in enumerate([*signs[beat + 1 :], "."], start=1) if later != "-")
            note = _note(_midi(sign), held * quaver)
            parts += [(beat * quaver, note * 0.5), ((beat + 1.5) * quaver, note * 0.12)]
        if (step := bass[beat % 8]) is not None:
            parts.append(
                (beat * quaver, _note(_midi(roots.split()[beat // 8]) + step, quaver * 1.5, TRIANGLE))
            )
        if beat % 4 == 2:
            parts.append((beat * quaver, _hiss(0.05, 4000, 9000) * 0.12))
    length = round(len(signs) * quaver * RATE)
    mixed = together(*parts, np.zeros(2 * length))
    return mixed[:length] + mixed[length : 2 * length]


def _cues() -> dict[str, tuple[int, Wave]]:
    return {
        "jump": (QUIET, _slide(0.12, 260, 620)),
        "boing": (PLAIN, _slide(0.3, 140, 520, 380, 760, voice=TRIANGLE)),
        "swish": (QUIET, _hiss(0.1, 1500, 5000)),
        "hit": (PLAIN, together(_slide(0.08, 420, 140), _hiss(0.07, 600, 3000))),
        "clink": (PLAIN, _run(0.025, "B6 E7")),
        "hurt": (PLAIN, _slide(0.25, 520, 300, 360, 110)),
        "pop": (PLAIN, together(_slide(0.12, 200, 900, voice=TRIANGLE), _hiss(0.15, 300, 2000) * 0.5)),
        "clunk": (PLAIN, together(_slide(0.1, 150, 70), (0.14, _slide(0.25, 110, 50)), _hiss(0.4, 100, 700))),
        "warning": (QUIET, _run(0.05, "A5 D#6")),
        "bead": (QUIET, _run(0.05, "G5 D6")),
        "fanfare": (PLAIN, _run(0.09, "C5 E5 G5 C6 G5 C6 E6")),
        "lament": (PLAIN, _run(0.18, "E5 D#5 D5 C#5 A4")),
        "gurgle": (
            PLAIN,
            together(
                *((n * 0.11, _slide(0.1, 260 - 18 * n, 620 - 50 * n, voice=TRIANGLE)) for n in range(8))
            ),
        ),
        "tick": (QUIET - 8, _slide(0.03, 700, 700)),
    }


def bake() -> None:
    for name, (decibels, wave) in _cues().items():
        save_ogg(levelled(wave, decibels, 0.2), GAME / "sound" / f"{name}.ogg", 0.9)
    for name, score in TUNES.items():
        save_ogg(levelled(_tune(*score), -25), GAME / "music" / f"{name}.ogg", 0.95)
