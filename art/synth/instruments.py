"""A village band. Pitched instruments take a MIDI note, its length, and the note that they come from."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

import numpy as np

from art.synth.waves import RATE, Wave, clock, glide, harmonics, held, hertz, noise, struck, together, turning

Instrument: TypeAlias = Callable[[float, float, float], Wave]


def _pitch(t: Wave, note: float, slide: float, slide_seconds: float, vibrato: float, rate: float) -> Wave:
    """Comes in from `slide` semitones away. The vibrato waits until the note has settled."""
    depth = vibrato * np.clip((t - 0.22) / 0.45, 0, 1)
    shake = np.sin(2 * np.pi * rate * t + 0.5 * np.sin(2 * np.pi * 0.9 * t))
    return hertz(note) * 2 ** ((slide * np.exp(-((t / slide_seconds) ** 2)) + depth * shake) / 12)


def _string(frequency: Wave, ring: float, brightness: float) -> Wave:
    """Plucked near the bridge. A stiff string's upper partials are a little sharp, and die first."""
    t, phase = np.arange(len(frequency)) / RATE, turning(frequency)
    out = np.zeros(len(t))
    for n in range(1, min(18, int(9000 / frequency[0])) + 1):
        decay = ring / (1 + 0.3 * (n - 1) + (n * frequency[0] / 3200) ** 2)
        live = slice(0, int(np.searchsorted(t, decay * 7)))
        fading = 0.6 * np.exp(-t[live] / decay) + 0.4 * np.exp(-t[live] / decay * 5)
        strength = np.sin(n * np.pi * 0.14) / n ** (2 - brightness)
        out[live] += strength * fading * np.sin(phase[live] * n * (1 + 2e-5 * n * n))
    return together(held(out * 1.5, 0.002, 0.15), struck(noise(0.04, 1200, 5000), 0.005) * 0.12)


@cache
def zither(note: float, seconds: float, before: float = 0) -> Wave:
    """Guzheng: it rings on, and the left hand shakes a long note."""
    t = clock(min(seconds + 1.1, 3.2))
    frequency = _pitch(t, note, 0.12, 0.03, 0.22 if seconds > 0.7 and note > 57 else 0, 5)
    return _string(frequency, 1.1 * (260 / hertz(note)) ** 0.35, 0.62)


@cache
def lute(note: float, seconds: float, before: float = 0) -> Wave:
    """Pipa: dry and bright. It holds a note by rolling the fingers."""
    pluck = _string(_pitch(clock(0.6), note, 0.2, 0.02, 0, 0), 0.34, 0.85)
    if seconds < 0.55:
        return pluck
    roll = [
        (0.075 * i, pluck * (0.46 + 0.08 * (i % 2)) * 0.97**i) for i in range(1, int(seconds / 0.075) - 1)
    ]
    return together(pluck, *roll)


@cache
def flute(note: float, seconds: float, before: float = 0) -> Wave:
    """Dizi: breathy, with a flicked grace note when it steps down to a long one."""
    t = clock(seconds + 0.07)
    grace = before - note if 0 < before - note <= 3 and seconds > 0.5 else -0.35
    frequency = _pitch(t, note, grace, 0.045, 0.16, 5.2)
    tone = harmonics(frequency, (1, 0.3, 0.2, 0.06, 0.05, 0.02, 0.012))
    breath = noise(seconds + 0.07, 20, 320, round(note)) * np.sin(turning(frequency)) * 0.09
    air = noise(seconds + 0.07, 2000, 6000) * (0.012 + 0.07 * np.exp(-t / 0.04))
    swell = 0.8 + 0.2 * np.sin(np.pi * t / t[-1]) + 0.04 * np.sin(2 * np.pi * 5.2 * t) * np.minimum(t, 1)
    return held((tone + breath + air) * swell * 0.46, 0.035, min(0.1 + seconds * 0.12, seconds * 0.6))


@cache
def fiddle(note: float, seconds: float, before: float = 0) -> Wave:
    """Erhu: a bowed saw through a small, nasal body. It slides between near notes."""
    t = clock(seconds + 0.09)
    slide = before - note if abs(before - note) <= 5 else -0.6
    frequency = _pitch(t, note, slide, min(0.07, seconds / 6), 0.28, 5.8)
    partials = np.arange(1, 21) * hertz(note)
    body = 0.3 + sum(
        gain / (1 + ((partials - centre) / width) ** 2)
        for centre, width, gain in ((520, 220, 0.9), (1150, 280, 1.3), (2700, 600, 0.8))
    )
    strengths = body / np.arange(1, 21) / (1 + (partials / 4200) ** 4)
    tone = harmonics(frequency, list(strengths / np.sqrt((strengths**2).sum())))
    bow = 1 + noise(seconds + 0.09, 8, 90, round(note)) * 0.05
    swell = 0.72 + 0.28 * np.sin(np.pi * (t / t[-1]) ** 0.8)
    rosin = noise(seconds + 0.09, 1800, 4500) * 0.015
    return held((tone * bow + rosin) * swell * 0.48, min(0.07, seconds / 4), min(0.16, seconds * 0.6))


@cache
def shawm(note: float, seconds: float, before: float = 0) -> Wave:
    """Suona: the loud reed of weddings and New Year. It scoops up to every note."""
    t = clock(seconds + 0.03)
    frequency = _pitch(t, note, -1.6 if seconds > 0.3 else -0.7, 0.04, 0.35, 6.4)
    partials = np.arange(1, 13) * hertz(note)
    strengths = (0.35 + 1 / (1 + ((partials - 1500) / 700) ** 2)) / (1 + (partials / 3400) ** 4)
    tone = harmonics(frequency, list(strengths / np.sqrt((strengths**2).sum())))
    return held(tone * (1 + noise(seconds + 0.03, 20, 120, round(note)) * 0.06) * 0.36, 0.015, 0.06)


@cache
def reeds(note: float, seconds: float, before: float = 0) -> Wave:
    """Sheng: two soft reeds, a hair apart."""
    t = clock(seconds + 0.5)
    pair = [
        harmonics(np.full(len(t), hertz(note + cents)), (1, 0.35, 0.25, 0.1, 0.05)) for cents in (0, 0.06)
    ]
    return held(pair[0] * 0.3 + pair[1] * 0.14, 0.45, 0.6)


def ringing(frequency: float, seconds: float, *modes: tuple[float, float, float]) -> Wave:
    """Struck metal, wood or clay: each mode is a ratio, a strength and a share of the time."""
    t = clock(seconds)
    heard = [mode for mode in modes if frequency * mode[0] < 14_000]
    return together(*(struck(np.sin(2 * np.pi * frequency * r * t) * a, seconds * d) for r, a, d in heard))


@cache
def bell(note: float, seconds: float, before: float = 0) -> Wave:
    modes = ((1, 0.55, 0.26), (1.003, 0.14, 0.3), (2, 0.14, 0.16), (2.76, 0.12, 0.07), (5.4, 0.05, 0.03))
    return ringing(hertz(note), min(seconds * 2 + 0.5, 2.6), *modes)


@cache
def bowl(note: float, seconds: float, before: float = 0) -> Wave:
    """A rice bowl and a chopstick."""
    return ringing(hertz(note), 0.7, (1, 0.8, 0.22), (2.32, 0.24, 0.08), (4.25, 0.12, 0.035))


@cache
def drum(frequency: float = 68, seconds: float = 0.7) -> Wave:
    skin = frequency * (1 + 0.7 * np.exp(-clock(seconds) / 0.025))
    modes = ((1, 0.9, 0.22), (1.59, 0.45, 0.12), (2.14, 0.3, 0.08), (2.92, 0.2, 0.05))
    thud = [struck(np.sin(turning(skin * r)) * a, seconds * d) for r, a, d in modes]
    return together(*thud, struck(noise(0.08, 300, 2400), 0.012) * 0.35)


@cache
def block(frequency: float = 880) -> Wave:
    knock = ringing(frequency, 0.14, (1, 0.7, 0.17), (1.58, 0.25, 0.1), (2.7, 0.15, 0.05))
    return together(knock, struck(noise(0.02, 1500, 5000), 0.003) * 0.2)


@cache
def cymbal(seconds: float = 0.5) -> Wave:
    modes = [(ratio, 0.06, 0.14) for ratio in (1, 1.41, 1.93, 2.57, 3.3, 4.6)]
    return together(struck(noise(seconds, 3200, 9000), seconds / 6) * 0.3, ringing(1130, seconds, *modes))


@cache
def gong(frequency: float = 110, seconds: float = 3, bend: float = 0.96) -> Wave:
    """Its pitch sags, or with `bend` above 1 leaps like the small gong of the opera."""
    pitch = glide(seconds, frequency, *[frequency * bend] * 4)
    ratios = (1, 1.48, 2.02, 2.51, 3.17, 3.96, 5.1, 6.4, 8.3)
    modes = [
        struck(np.sin(turning(pitch * r)) * 0.45 / r**0.8, seconds * 0.28 / r**0.3, 0.003 + i * seconds / 200)
        for i, r in enumerate(ratios)
    ]
    return together(*modes, struck(noise(0.1, 200, 1500), 0.02) * 0.2)
