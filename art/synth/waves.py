"""Tones, noise and envelopes. A wave is an array of samples."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Wave: TypeAlias = NDArray[np.float64]


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(midi: float) -> float:
    return float(440 * 2 ** ((midi - 69) / 12))


def turning(frequency: Wave) -> Wave:
    """The phase of a tone whose pitch moves."""
    return np.cumsum(frequency) * (2 * np.pi / RATE)


def glide(seconds: float, *frequencies: float) -> Wave:
    """A pitch that passes evenly through each of these."""
    t = clock(seconds)
    return np.exp(np.interp(t, np.linspace(0, seconds, len(frequencies)), np.log(frequencies)))


def harmonics(frequency: Wave, strengths: Sequence[float]) -> Wave:
    phase, out = turning(frequency), np.zeros(len(frequency))
    for n, strength in enumerate(strengths, 1):
        if n * frequency.max() < RATE * 0.4:
            out += strength * np.sin(n * phase + n * n)
    return out


def filtered(wave: Wave, gain_at: Callable[[Wave], Wave]) -> Wave:
    size = 1 << len(wave).bit_length()
    frequencies = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(wave, size) * gain_at(frequencies), size)[: len(wave)]


def band_between(low: float, high: float) -> Callable[[Wave], Wave]:
    return lambda f: 1 / np.sqrt((1 + (low / f) ** 6) * (1 + (f / high) ** 6))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """A band of noise, about as strong as a sine wave."""
    white = np.random.default_rng([seed, round(low), round(high)]).normal(size=round(seconds * RATE))
    band = filtered(white, band_between(low, high))
    return band * (0.6 / float(band.std()))


def struck(wave: Wave, decay: float, attack: float = 0.002) -> Wave:
    """Dies away by 1/e every `decay` seconds, and ends in silence."""
    t = np.arange(len(wave)) / RATE
    return held(wave * np.exp(-t / decay), attack, min(0.08, len(wave) / RATE / 3))


def held(wave: Wave, attack: float, release: float) -> Wave:
    t = np.arange(len(wave)) / RATE
    rise, fall = np.minimum(t / attack, 1), np.minimum(t[::-1] / release, 1)
    return np.asarray(wave * np.sin(rise * np.pi / 2) ** 2 * np.sin(fall * np.pi / 2) ** 2)


def together(*parts: Wave | tuple[float, Wave]) -> Wave:
    """Mix waves. One given as (seconds, wave) starts late."""
    timed = [(round(part[0] * RATE), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    out = np.zeros(max(start + len(wave) for start, wave in timed))
    for start, wave in timed:
        out[start : start + len(wave)] += wave
    return out
