"""What each place sounds like under its music: air and water that never end, and a few things that happen."""

from collections.abc import Callable
from random import Random

import numpy as np

from art.files import GAME
from art.synth.instruments import bell, block, bowl
from art.synth.nature import bird, bubble, crackle, creak, cricket, frog, thunder
from art.synth.studio import levelled, reverberant, save_ogg
from art.synth.waves import RATE, Wave, band_between, clock

SECONDS = 20
DECIBELS = -39
"""Far below the music, so that it is noticed only when it stops."""
_LENGTH = SECONDS * RATE
_FREQUENCIES = np.maximum(np.fft.rfftfreq(_LENGTH, 1 / RATE), 1e-3)


def _air(low: float, high: float) -> Wave:
    """A band of noise made of whole cycles, so that its end runs into its start."""
    white = np.random.default_rng([round(low * 100), round(high * 100)]).normal(size=_LENGTH)
    band = np.fft.irfft(np.fft.rfft(white) * band_between(low, high)(_FREQUENCIES), _LENGTH)
    return band / float(band.std())


def _whistle(frequency: int) -> Wave:
    return _air(2, frequency / 40) * np.sin(2 * np.pi * frequency * clock(SECONDS))


def _gusts(rate: float, depth: float) -> Wave:
    """A gain that rises and falls about `rate` times a second."""
    return np.asarray(np.exp(depth * np.tanh(_air(rate / 3, rate) * 0.7)))


def _at(room: float, *sounds: tuple[float, Wave]) -> Wave:
    """Each at its second. What rings past the end is heard at the start."""
    track = np.zeros(2 * _LENGTH)
    for second, wave in sounds:
        start = round(second * RATE)
        track[start : start + len(wave)] += wave
    wet = reverberant(track[: _LENGTH * 3 // 2], room, 0.5)
    return np.asarray(np.pad(wet, (0, 2 * _LENGTH - len(wet))).reshape(2, -1).sum(axis=0))


def _scattered(count: int, room: float, sound: Callable[[Random], Wave]) -> Wave:
    luck = Random(count)
    times = [(i + luck.random()) * SECONDS / count for i in range(count)]
    return _at(room, *((second, sound(luck) * luck.uniform(0.35, 1)) for second in times))


def _river() -> Wave:
    bubbles = _scattered(170, 0.5, lambda luck: bubble(luck.uniform(450, 1500)))
    return _air(250, 1500) * _gusts(7, 0.3) * 0.022 + bubbles * 0.12


def _embers(count: int) -> Wave:
    return _scattered(count, 0.4, lambda luck: crackle(luck.randrange(99)))


def _village() -> Wave:
    """The river behind the houses, sparrows, and a wind bell."""
    sparrows = _scattered(6, 0.9, lambda luck: bird(luck.uniform(2900, 3900), luck.randint(2, 4)))
    bells = _at(1.5, (6.2, bell(86, 1, 0)), (6.7, bell(81, 1, 0) * 0.6), (16.4, bell(88, 1, 0) * 0.6))
    return _river() * 0.7 + _air(90, 450) * _gusts(0.2, 0.6) * 0.018 + sparrows * 0.14 + bells * 0.1


def _teahouse() -> Wave:
    """A stove, a kettle that is about to boil, and now and then a cup."""
    simmer = _scattered(260, 0.3, lambda luck: bubble(luck.uniform(260, 700)))
    cups = _at(0.5, (4.3, bowl(93, 0, 0)), (4.42, bowl(95, 0, 0) * 0.5), (14.1, bowl(90, 0, 0) * 0.7))
    steam = _air(2200, 3600) * _gusts(0.3, 0.7) * 0.004
    return _air(60, 260) * _gusts(2, 0.3) * 0.02 + simmer * 0.07 + steam + _embers(44) * 0.25 + cups * 0.1


def _reeds() -> Wave:
    """Water lapping, dry leaves and frogs."""
    lapping = _air(140, 750) * _gusts(0.7, 1.2) * 0.018
    frogs = _scattered(9, 1.1, lambda luck: frog(luck.uniform(380, 620), luck.randint(2, 3)))
    return _river() * 0.6 + lapping + _air(2200, 5200) * _gusts(0.25, 1.1) * 0.005 + frogs * 0.17


def _bamboo() -> Wave:
    """Leaves at night, stems that knock and creak, and crickets."""
    gusts = _gusts(0.22, 1.1)
    knocks = _scattered(8, 1.8, lambda luck: block(luck.uniform(310, 560)))
    crickets = _scattered(19, 1, lambda luck: cricket(luck.choice((3900, 4300))))
    stems = _at(1.8, (5, creak(0.9, 420)), (14.5, creak(0.6, 520)))
    leaves = (_air(1400, 4800) * 0.008 + _air(120, 520) * 0.011) * gusts
    return leaves + knocks * 0.25 + crickets * 0.035 + stems * 0.08


def _kiln() -> Wave:
    """A draught through the flues, and fire."""
    flue = (_whistle(147) + _whistle(220) * 0.6) * _gusts(0.25, 0.9) * 0.015
    flames = _air(55, 330) * _gusts(5, 0.45) * 0.045 + _air(700, 2800) * _gusts(9, 0.7) * 0.005
    return (
        flue
        + flames
        + _embers(70) * 0.25
        + _embers(47) * 0.4
        + _scattered(3, 2, lambda luck: bowl(100, 0, 0)) * 0.03
    )


def _peak() -> Wave:
    """Wind that whistles higher as it rises, and thunder a long way off."""
    gusts = _gusts(0.24, 1)
    whistle = _whistle(494) * 0.014 * gusts + _whistle(740) * 0.006 * gusts**2
    return _air(110, 800) * gusts * 0.03 + whistle + _at(2.5, (11, thunder(4.5, 260))) * 0.2


PLACES = {
    "village": _village,
    "teahouse": _teahouse,
    "reeds": _reeds,
    "bamboo": _bamboo,
    "kiln": _kiln,
    "peak": _peak,
}


def bake(*names: str) -> None:
    for name in names or PLACES:
        save_ogg(levelled(PLACES[name](), DECIBELS), GAME / "sound" / "ambience" / f"{name}.ogg", 0.95)
