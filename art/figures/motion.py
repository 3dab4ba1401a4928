"""In-betweens, loops, knees and footfalls. Limb angles: 0 hangs down, 90 points forward."""

from collections.abc import Callable
from dataclasses import fields, replace
from math import acos, atan2, degrees, hypot, pi, sin, tau
from typing import Any, TypeAlias, TypeVar

P = TypeVar("P")

Clip: TypeAlias = list[tuple[P, int]]
"""Poses, each with its milliseconds."""

Foot: TypeAlias = tuple[float, float, float]
"""How far forward, how far off the ground, and how many degrees the toe dips."""


def blend(a: P, b: P, t: float) -> P:
    """The pose `t` of the way from `a` to `b`. What is not a number changes halfway."""
    return _blend(a, b, t)  # type: ignore[no-any-return]


def _blend(a: Any, b: Any, t: float) -> Any:
    if isinstance(a, str):
        return a if t < 0.5 else b
    if isinstance(a, int | float):
        return a + (b - a) * t
    if isinstance(a, tuple):
        return tuple(_blend(p, q, t) for p, q in zip(a, b, strict=True))
    return replace(a, **{f.name: _blend(getattr(a, f.name), getattr(b, f.name), t) for f in fields(a)})


def ease(a: P, b: P, ms: int, *steps: float) -> Clip[P]:
    """One frame at each step of the way. Steps that crowd together are slow; a step past 1 overshoots."""
    return [(blend(a, b, step), ms) for step in steps]


def loop(pose_at: Callable[[float], P], frames: int, ms: int) -> Clip[P]:
    return [(pose_at(i / frames), ms) for i in range(frames)]


def wave(phase: float, lag: float = 0) -> float:
    return sin(tau * (phase - lag))


def bend(dx: float, dy: float, upper: float, lower: float, knee: int = 1) -> tuple[float, float]:
    """The angles of a limb's two bones that put its end at (dx, dy). `knee=-1` bends it backwards."""
    reach = min(max(hypot(dx, dy), abs(upper - lower) + 1), upper + lower - 0.01)
    aim = degrees(atan2(dx, dy))

    def corner(near: float, far: float) -> float:
        return degrees(acos((near**2 + reach**2 - far**2) / (2 * near * reach)))

    return aim + knee * corner(upper, lower), aim - knee * corner(lower, upper)


def footfall(phase: float, stride: float, planted: float, height: float) -> Foot:
    """A foot of a body that covers `stride` in a cycle.

    For the `planted` share of the cycle it moves back exactly as fast as the body goes, so it does not skate.
    """
    phase %= 1
    half = stride * planted / 2
    if phase <= planted:
        return half - stride * phase, 0, 0
    u = (phase - planted) / (1 - planted)
    swing = u * u * (3 - 2 * u) - 0.2 * sin(tau * u)
    return -half + 2 * half * swing, height * sin(pi * u**0.8), 75 * sin(pi * u**0.55) - 30 * u**3
