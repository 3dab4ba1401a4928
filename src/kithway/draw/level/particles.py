"""Sparks, dust and petals. They have a generator of their own, so the simulation never feels them."""

from collections import deque
from dataclasses import dataclass
from math import cos, radians, sin
from random import Random
from typing import Literal, NamedTuple

from pygame import Surface

from kithway.draw.interface.icons import SHAPES
from kithway.draw.level.lens import Lens
from kithway.draw.paint import clear, glow, mix, vector

Shape = Literal["spark", "dot", "dust", "petal", "ring"]

_MOST = 220
_STEPS = 8
"""How many pictures a particle goes through as it fades."""


@dataclass(frozen=True, slots=True)
class Burst:
    """Sizes and speeds suit a hero 84 pixels tall, and are scaled for any other."""

    shape: Shape
    count: int
    size: int
    seconds: float
    speed: float = 0
    gravity: float = 0
    spread: float = 360
    """In degrees, about the direction that it is thrown in."""


IMPACT = Burst("spark", 1, 64, 0.16)
SPARKS = Burst("spark", 6, 16, 0.35, speed=520, gravity=500, spread=110)
PUFF = Burst("dust", 5, 30, 0.4, speed=130, gravity=-60, spread=170)
STEP = Burst("dust", 1, 22, 0.35, speed=50, spread=90)
SMOKE = Burst("dust", 9, 52, 0.55, speed=170, gravity=-120)
SHARDS = Burst("dot", 12, 12, 0.6, speed=420, gravity=900, spread=200)
PETALS = Burst("petal", 22, 18, 1.2, speed=420, gravity=260, spread=150)
TWINKLE = Burst("spark", 9, 18, 0.7, speed=170, gravity=-90)
WISP = Burst("dot", 1, 9, 0.7, speed=30, gravity=-130, spread=120)
RING = Burst("ring", 1, 90, 0.3)
GREAT_RING = Burst("ring", 1, 260, 0.5)


class _Particle(NamedTuple):
    burst: Burst
    pictures: list[Surface | None]
    colour: str
    born: float
    lasts: float
    x: float
    y: float
    vx: float
    vy: float


class Particles:
    def __init__(self, unit: float, *, smooth: bool) -> None:
        self._unit, self._smooth = unit, smooth
        self._random = Random(0)
        self._seconds = 0.0
        self._alive: deque[_Particle] = deque(maxlen=_MOST)
        self._pictures: dict[tuple[Burst, str], list[Surface | None]] = {}

    def throw(self, burst: Burst, colour: str, x: float, y: float, towards: float = -90) -> None:
        """`towards` is in degrees, clockwise from the right."""
        uniform = self._random.uniform
        pictures = self._pictures.setdefault((burst, colour), [None] * _STEPS)
        for _ in range(burst.count):
            angle = radians(towards + burst.spread * uniform(-0.5, 0.5))
            speed = burst.speed * self._unit * uniform(0.35, 1)
            lasts = burst.seconds * (uniform(0.7, 1) if burst.count > 1 else 1)
            self._alive.append(
                _Particle(
                    burst,
                    pictures,
                    colour,
                    self._seconds,
                    lasts,
                    x,
                    y,
                    speed * cos(angle),
                    speed * sin(angle),
                )
            )

    def scatter(self, burst: Burst, colour: str, x: float, y: float, width: float, height: float) -> None:
        """Throw from anywhere in a body whose feet are at x, y."""
        uniform = self._random.uniform
        self.throw(burst, colour, x + width * uniform(-0.5, 0.5), y - height * uniform(0.1, 0.9))

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self._alive = deque((p for p in self._alive if self._seconds < p.born + p.lasts), maxlen=_MOST)

    def draw(self, surface: Surface, lens: Lens) -> None:
        blits = []
        for burst, pictures, colour, born, lasts, x, y, vx, vy in self._alive:
            age = self._seconds - born
            share = age / lasts
            slowed = age * (1 - 0.45 * share)
            step = int(share * (_STEPS - 0.01))
            picture = pictures[step] = pictures[step] or self._picture(burst, colour, step)
            x += vx * slowed - picture.width / 2
            y += vy * slowed + burst.gravity * self._unit * age * age / 2 - picture.height / 2
            blits.append((picture, (x - lens.left, y - lens.top)))
        surface.fblits(blits)

    def _picture(self, burst: Burst, colour: str, step: int) -> Surface:
        draw = _painted if self._smooth or burst.shape == "ring" else _square
        return draw(burst.shape, burst.size * self._unit, colour, step / _STEPS)


def _painted(shape: Shape, size: float, colour: str, age: float) -> Surface:
    if shape == "dust":
        return glow(max(2, round(size * (0.5 + 0.4 * age))), colour, 0.85 * (1 - age))
    if shape == "ring":
        side = max(4, round(size * (1 - 0.75 * (1 - age) ** 2)))
        pen = f'stroke="{colour}" stroke-width="{1.3 * (1 - age)}" opacity="{1 - age * age}"'
        return vector((side, side), f'<circle cx="12" cy="12" r="11" fill="none" {pen}/>', "0 0 24 24")
    side = max(2, round(size * (1 - 0.8 * age * age)))
    # A darker rim keeps a pale spark in sight against mist.
    rim = mix(colour, "#A02818", 0.55)
    body = {
        "spark": f'<g fill="{rim}">{SHAPES["sparkle"]}</g>'
        f'<g fill="{colour}" transform="translate(2.4 2.4) scale(.8)">{SHAPES["sparkle"]}</g>',
        "dot": f'<circle cx="12" cy="12" r="11" fill="{colour}"/>',
        "petal": f'<g fill="{colour}" transform="rotate({300 * age} 12 12)">{SHAPES["leaf"]}</g>',
    }[shape]
    return vector((side, side), body, "0 0 24 24")


def _square(shape: Shape, size: float, colour: str, age: float) -> Surface:
    side = max(1, round(size * (0.25 if shape == "dust" else 0.4) * (1 - 0.8 * age)))
    picture = clear((side, side))
    picture.fill(colour)
    return picture
