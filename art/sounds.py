"""Sound cues: the percussion of a shadow play for fights, and pentatonic chimes for good news."""

import numpy as np

from art.files import GAME
from art.synth.instruments import Instrument, bell, block, bowl, cymbal, drum, flute, gong, ringing, zither
from art.synth.nature import bubble, crackle, creak, thunder, voiced
from art.synth.studio import levelled, reverberant, save_ogg
from art.synth.waves import (
    RATE,
    Wave,
    clock,
    filtered,
    glide,
    harmonics,
    held,
    noise,
    struck,
    together,
    turning,
)

FAINT, QUIET, PLAIN, LOUD = -33, -26, -20, -16
"""Decibels in the loudest fifth of a second. What is heard most often is quietest."""
WINDOW = 0.2


def _run(instrument: Instrument, gap: float, *notes: int, last: float = 0.5) -> Wave:
    lengths = [gap] * (len(notes) - 1) + [last]
    return together(*((i * gap, instrument(note, lengths[i], 0)) for i, note in enumerate(notes)))


def _whoosh(seconds: float, *centres: float) -> Wave:
    centre = glide(seconds, *centres)
    width = min(centres) * 0.8
    air = noise(seconds, 20, width, 1) * np.sin(turning(centre))
    air += noise(seconds, 20, width * 2, 2) * np.sin(turning(centre * 2.3)) * 0.4
    return held(air, seconds * 0.3, seconds * 0.7)


def _chirp(seconds: float, *frequencies: float) -> Wave:
    return struck(harmonics(glide(seconds, *frequencies), (1, 0.2)), seconds / 2.5, 0.004)


def _crunch(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    return struck(noise(seconds, low, high, seed), seconds / 5)


def _rustle() -> Wave:
    scrapes = [(i * 0.11, held(noise(0.1, 900 + i % 3 * 500, 5000, i), 0.03, 0.06) * 0.3) for i in range(6)]
    return together(*scrapes, (0.16, block(420) * 0.5), (0.43, block(560) * 0.4))


def _shatter() -> Wave:
    shards = [(0.02 + i * 0.035, bowl(88 + i * 7 % 13, 0, 0) * 0.3 * 0.85**i) for i in range(8)]
    return together(_crunch(0.3, 1200, 7000), drum(95, 0.4), *shards)


def _roar() -> Wave:
    pitch = glide(1.3, 62, 104, 112, 92, 54) * (1 + noise(1.3, 8, 60) * 0.07)
    throat = harmonics(pitch, [1 / n**0.7 for n in range(1, 36)]) + noise(1.3, 200, 2200) * 0.9
    throat *= 1 + 0.5 * np.sin(2 * np.pi * 27 * clock(1.3))
    mouth = filtered(throat, lambda f: 1 / (1 + ((f - 480) / 320) ** 2) + 0.5 / (1 + ((f - 1100) / 260) ** 2))
    return held(np.tanh(mouth), 0.1, 0.6)


def _splash(seconds: float, drops: int) -> Wave:
    falling = [
        (seconds * (0.1 + i / drops), bubble(520 + i * 377 % 1100) * 0.5 * 0.93**i) for i in range(drops)
    ]
    return together(bubble(190), struck(noise(seconds, 500, 5200), seconds / 4, 0.02) * 0.7, *falling)


def _crow() -> Wave:
    """Three short calls and a long one, which sags."""
    calls = ((0, 0.13, 520, 640, 600), (0.19, 0.12, 680, 780, 720), (0.37, 0.16, 640, 740, 700))
    parts = []
    for start, seconds, *pitches in (*calls, (0.6, 0.95, 740, 850, 840, 820, 790, 560)):
        pitch = glide(seconds, *pitches) * (1 + noise(seconds, 40, 260) * 0.025)
        throat = voiced(harmonics(pitch, [1 / n**0.5 for n in range(1, 9)]), (1500, 450), (2700, 500))
        parts.append((start, held(throat, 0.025, seconds * 0.3)))
    return together(*parts)


def _scenes() -> dict[str, tuple[int, Wave]]:
    """For a script's `<<sound>>`."""
    ship = ringing(
        587, 1.8, (1, 0.6, 0.3), (1.19, 0.3, 0.2), (2, 0.4, 0.18), (2.74, 0.25, 0.1), (4.1, 0.1, 0.05)
    )
    sparks = [(0.25 + i * 0.07 + i * 7 % 5 * 0.012, crackle(i) * 0.93**i) for i in range(18)]
    flames = struck(noise(1.7, 60, 520), 0.55, 0.22)
    return {
        "door": (
            PLAIN,
            together(
                creak(0.45, 480) * 0.4, (0.42, drum(82, 0.3)), (0.42, block(210)), (0.62, block(640) * 0.4)
            ),
        ),
        "knock": (
            PLAIN - 1,
            together(*((i * 0.19, together(block(260), drum(140, 0.12) * 0.6)) for i in range(3))),
        ),
        "cups": (
            PLAIN - 4,
            together(
                block(400) * 0.4, bowl(93, 0, 0), (0.28, bowl(96, 0, 0) * 0.7), (0.36, bowl(93, 0, 0) * 0.3)
            ),
        ),
        "splash": (PLAIN, _splash(0.8, 14)),
        "boat_bell": (PLAIN - 1, together(ship, (0.36, ship * 0.8))),
        "fire": (PLAIN, together(_whoosh(0.5, 180, 700, 400) * 0.6, flames, *sparks)),
        "whistle": (PLAIN - 4, together(flute(91, 0.14, 0), (0.2, flute(88, 0.4, 91)))),
        "gong": (PLAIN, gong(330, 1.3, 1.122)),
        "cock": (PLAIN - 4, _crow()),
        "thunder": (LOUD - 1, thunder(3, 2200)),
        "coins": (PLAIN - 4, together(*((i * 0.055, bowl(98 + i * 5 % 7, 0, 0) * 0.8**i) for i in range(5)))),
    }


def _cues() -> dict[str, tuple[int, Wave]]:
    """Chimes are in D, the key of the title and the village."""
    theme = _run(flute, 0.2, 78, 81, 83, 86, last=0.9)
    sweep = _run(zither, 0.04, 62, 64, 66, 69, 71, 74, 76, 78, 81, 86)
    gulps = [(i * 0.13, _chirp(0.09, 230 + i * 40, 520 + i * 70)) for i in range(3)]
    rolls = [(i * 0.09, drum(120, 0.25) * (0.4 + i * 0.12)) for i in range(5)]
    return {
        "jumped": (QUIET, together(_whoosh(0.15, 500, 1400), _chirp(0.11, 260, 520) * 0.5)),
        "landed": (QUIET - 2, together(drum(105, 0.16), _crunch(0.1, 400, 2200) * 0.4)),
        "footstep": (FAINT - 4, together(drum(125, 0.07) * 0.6, _crunch(0.07, 350, 1900) * 0.5)),
        "dodged": (QUIET, together(_whoosh(0.24, 1100, 520, 380), (0.17, _crunch(0.1, 300, 1500) * 0.3))),
        "sprung": (PLAIN - 3, together(block(330), _chirp(0.34, 140, 330, 270, 440, 390, 520) * 0.8)),
        "switched": (
            PLAIN - 1,
            together(block(520), creak(0.2, 600) * 0.4, (0.17, block(350)), (0.17, drum(110, 0.2))),
        ),
        "struck": (PLAIN - 4, together(block(300), _crunch(0.12, 500, 3000) * 0.5)),
        "shattered": (
            PLAIN - 1,
            together(
                drum(120, 0.2) * 0.7,
                _crunch(0.35, 500, 4200),
                *((0.05 + i * 0.05, block(900 + i * 530 % 1300) * 0.5 * 0.8**i) for i in range(6)),
            ),
        ),
        "guarded": (
            PLAIN - 2,
            together(block(700), ringing(1240, 0.3, (1, 0.6, 0.2), (1.47, 0.5, 0.15), (2.3, 0.3, 0.1))),
        ),
        "bounced": (QUIET + 2, together(drum(190, 0.12) * 0.6, _chirp(0.16, 330, 880))),
        "spilled": (PLAIN - 2, together(bowl(84, 0, 0) * 0.6, (0.08, _splash(0.35, 6)))),
        "swing": (QUIET + 2, _whoosh(0.17, 900, 2300, 800)),
        "heavy_swing": (
            PLAIN,
            together(_whoosh(0.34, 300, 900, 260), (0.05, _whoosh(0.22, 900, 1700, 700) * 0.4)),
        ),
        "dash": (PLAIN - 2, _whoosh(0.32, 420, 1500, 2600)),
        "shot": (QUIET + 2, together(_chirp(0.16, 1250, 480) * 0.6, _whoosh(0.2, 2200, 900))),
        "spit": (QUIET + 2, together(_chirp(0.12, 190, 640, 300), (0.03, _crunch(0.14, 900, 3600) * 0.5))),
        "blast": (
            LOUD,
            together(drum(58, 0.8), _crunch(0.7, 120, 1500) * 0.9, _crunch(0.3, 1500, 6000) * 0.3),
        ),
        "buff": (PLAIN, together(_whoosh(0.5, 400, 1800) * 0.4, _run(bell, 0.07, 69, 74, 81, last=0.2))),
        "roar": (LOUD, _roar()),
        "hit": (PLAIN - 1, together(drum(150, 0.18), block(620) * 0.7, _crunch(0.1, 900, 4500) * 0.7)),
        "critical": (
            LOUD - 1,
            together(drum(110, 0.3), block(930), cymbal(0.45) * 1.5, gong(520, 0.45, 1.12)),
        ),
        "hurt": (
            LOUD - 2,
            together(drum(84, 0.3), _chirp(0.22, 440, 190) * 0.8, _crunch(0.16, 500, 2600) * 0.6),
        ),
        "healed": (QUIET, _run(bell, 0.08, 81, 86, last=0.1)),
        "defeated": (
            PLAIN - 1,
            together(
                _crunch(0.3, 400, 2600) * 0.5, _chirp(0.2, 520, 130), (0.15, _chirp(0.07, 600, 1300) * 0.4)
            ),
        ),
        "died": (LOUD - 2, together(gong(98, 2.4), (0.2, _run(zither, 0.24, 71, 69, 66, 59, last=1)))),
        "spawned": (
            QUIET,
            together(
                _whoosh(0.35, 200, 600) * 0.6,
                *((i * 0.08, _chirp(0.08, 160 + i * 50, 380 + i * 90)) for i in range(3)),
            ),
        ),
        "wind_up": (QUIET + 2, together(block(1180), (0.08, block(1480)))),
        "broken": (LOUD, _shatter()),
        "phase_changed": (LOUD, together(*rolls, (0.48, gong(123, 2) * 1.4), (0.48, cymbal(1)))),
        "arena_shut": (LOUD, together(drum(), (0.17, drum()), (0.17, gong(147, 1.5)))),
        "arena_opened": (
            PLAIN,
            together(gong(392, 0.9, 1.122) * 0.6, (0.15, _run(zither, 0.07, 69, 74, 78, 81))),
        ),
        "cleared": (
            LOUD,
            together(sweep * 0.4, (0.4, theme), (1, zither(50, 1, 0)), (1, bell(86, 0.8, 0) * 0.5)),
        ),
        "checkpoint": (PLAIN, together(_whoosh(0.25, 300, 900) * 0.5, (0.1, _run(bell, 0.14, 74, 81)))),
        "portal": (PLAIN, together(sweep * 0.6, _whoosh(0.9, 300, 1200, 2400) * 0.5)),
        "rummaging": (QUIET, _rustle()),
        "picked_up": (PLAIN - 3, _run(bowl, 0.06, 81, 86)),
        "found": (LOUD - 2, together(_run(bell, 0.13, 78, 81, 83, 86), (0.39, zither(62, 0.5, 0) * 0.7))),
        "collection_completed": (
            LOUD,
            together(
                sweep * 0.4,
                (0.4, _run(bell, 0.17, 78, 81, 83, 86, 88, 86, last=1)),
                (1.25, gong(147, 2, 1) * 0.7),
            ),
        ),
        "levelled_up": (
            LOUD,
            together(
                _run(zither, 0.08, 62, 69, 74, 78),
                (0.32, _run(flute, 0.12, 81, 86, last=0.6)),
                (0.44, cymbal(0.8) * 0.5),
            ),
        ),
        "equipped": (
            PLAIN - 3,
            together(
                _crunch(0.1, 700, 3000) * 0.5,
                (0.05, ringing(1760, 0.3, (1, 0.5, 0.2), (1.5, 0.3, 0.15))),
                block(500),
            ),
        ),
        "drank": (PLAIN - 2, together(*gulps)),
        "rested": (PLAIN - 1, together(_run(zither, 0.26, 81, 78, 76, 74, last=1), (0.78, zither(50, 1, 0)))),
        "affinity_up": (PLAIN - 2, _run(zither, 0.1, 74, 78, 81, last=0.2)),
        "affinity_down": (PLAIN - 3, _run(zither, 0.17, 66, 59, last=0.2)),
        "stage_changed": (LOUD - 2, together(theme, _run(zither, 0.2, 50, 57, 62, 66, last=1) * 0.7)),
        "achievement": (
            LOUD - 2,
            together(gong(440, 0.7, 1.122) * 0.5, (0.16, _run(bell, 0.09, 81, 86, 90, 93))),
        ),
        "typing": (FAINT - 3, block(1320)[: RATE // 20]),
        "focus": (FAINT + 2, block(990)),
        "confirm": (QUIET + 1, together(block(880) * 0.5, _run(bowl, 0.055, 74, 81))),
        "cancel": (QUIET, together(block(740), (0.07, block(555)))),
        "refused": (QUIET + 1, together(block(233), (0.11, block(220)), drum(130, 0.15) * 0.4)),
    }


def _finished(wave: Wave, decibels: float) -> Wave:
    """A touch of room, no rumble, and no silence after the end."""
    wave = filtered(reverberant(wave, 0.6, 0.14), lambda f: 1 / (1 + (30 / f) ** 4))
    end = np.flatnonzero(np.abs(wave) > np.abs(wave).max() / 300)[-1]
    return levelled(held(wave[:end], 0.001, 0.02), decibels, WINDOW)


def bake(*names: str) -> None:
    cues = _cues() | _scenes()
    for name in names or cues:
        decibels, wave = cues[name]
        save_ogg(_finished(wave, decibels), GAME / "sound" / f"{name}.ogg", 0.7)
