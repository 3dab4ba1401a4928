"""Creatures, water, fire and weather."""

from functools import cache

import numpy as np

from art.synth.waves import Wave, clock, filtered, glide, harmonics, held, noise, struck, together, turning


def voiced(wave: Wave, *formants: tuple[float, float]) -> Wave:
    """As through a throat or a hollow body: each formant is a frequency and a width."""
    return filtered(
        wave, lambda f: np.sum([1 / (1 + ((f - at) / wide) ** 2) for at, wide in formants], axis=0)
    )


def bubble(frequency: float) -> Wave:
    """Its pitch rises as it nears the surface."""
    seconds = 40 / frequency
    return struck(np.sin(turning(glide(seconds, frequency, frequency * 1.6))), seconds / 3.5, 0.003)


@cache
def crackle(seed: int) -> Wave:
    return struck(noise(0.03, 700 + seed % 7 * 300, 5200, seed), 0.002 + seed % 3 * 0.001, 0.0004)


def bird(frequency: float, chirps: int) -> Wave:
    chirp = held(
        np.sin(turning(glide(0.075, frequency * 0.8, frequency * 1.2, frequency * 0.9))), 0.015, 0.04
    )
    return together(*((i * 0.14, chirp * 0.85**i) for i in range(chirps)))


def cricket(frequency: float) -> Wave:
    pulse = held(np.sin(2 * np.pi * frequency * clock(0.026)), 0.008, 0.014)
    return together(*((i * 0.04 + i // 3 * 0.16, pulse) for i in range(6)))


def frog(frequency: float, croaks: int) -> Wave:
    pulse = struck(harmonics(glide(0.02, frequency, frequency * 0.9), (1, 0.6, 0.5, 0.2)), 0.005, 0.001)
    croak = held(together(*((i * 0.017, pulse) for i in range(9))), 0.04, 0.05)
    return together(*((i * 0.27, croak) for i in range(croaks)))


def creak(seconds: float, body: float) -> Wave:
    """Wood that sticks and slips."""
    slips = harmonics(glide(seconds, 38, 64, 82, 58), [0.35] * 36)
    return held(voiced(slips, (body, 60), (body * 2.3, 110)), seconds * 0.3, seconds * 0.4)


@cache
def thunder(seconds: float, highest: float) -> Wave:
    """The farther off, the lower its `highest` frequency."""
    rolling = np.exp(noise(seconds, 2, 9) * 0.6)
    rumble = struck(noise(seconds, 45, 190) * rolling, seconds / 3.5, 0.12)
    return together(rumble * 0.7, struck(noise(seconds, 120, highest) * rolling, seconds / 9, 0.02) * 0.5)


@cache
def gust(seconds: float) -> Wave:
    howl = noise(seconds, 20, 70) * np.sin(turning(glide(seconds, 380, 820, 1050, 560)))
    return held(howl * 0.7 + noise(seconds, 500, 3800) * 0.5, seconds * 0.6, seconds * 0.4)
