"""What every monster shares: one kind of pose, the look of a coming blow, and the way ink dies."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import pi, sin

from art.figures.motion import Clip, blend, ease, loop, wave
from art.hide import piece, star
from art.palette import CREAM, GOLD, INK, RED, SUMI, mix
from art.paper import Sheet
from art.shapes import box, oval, polar, spiral

MOON_RIM, HOT_RIM = "#D8F0FFE0", "#FF5A28FF"
NIGHT, LILAC = "#3C3478", "#9894E0"


@dataclass(frozen=True)
class Stance:
    x: float = 0
    lift: float = 0
    squash: float = 0
    """Above 0 is wide and low; below, thin and tall."""
    lean: float = 0
    nod: float = 0
    jaw: float = 0
    reach: float = 0
    """The striking limb: -1 drawn back, 1 thrown forward."""
    rage: float = 0
    """How near the blow is. It reddens the eyes and the rim, in every monster alike."""
    guard: float = 0
    """How far what shields its front is raised."""
    melt: float = 0
    phase: float = 0
    stride: float = 0
    """Units covered in one cycle of `phase`."""
    eyes: str = "open"
    """open, hurt, dazed or out."""


def rim(p: Stance) -> str:
    return HOT_RIM if p.rage > 0.25 else MOON_RIM


@contextmanager
def posed(s: Sheet, p: Stance, middle: float = 0) -> Iterator[None]:
    """Move, squash and tip a body about a point `middle` above the ground."""
    flat = 1 - p.melt**2 * 0.97
    with (
        s.at(p.x, -p.lift),
        s.stretched((1 + p.squash) * (1 - p.melt * 0.25), flat / (1 + p.squash)),
        s.at(0, -middle, p.lean),
        s.at(0, middle),
    ):
        yield


def eye(s: Sheet, p: Stance, x: float, y: float, r: float, flip: bool = False) -> None:
    """A slanted, lit eye."""
    with s.at(x, y, k=r / 8, flip=flip):
        if p.eyes == "hurt":
            s.line("M-6 -5 L5 0 L-6 5", CREAM, 3)
        elif p.eyes == "out":
            s.line("M-5 -5 L5 5 M5 -5 L-5 5", CREAM, 3)
        elif p.eyes == "dazed":
            s.line(spiral(0, 0, 7, p.phase * 360, 1.4), CREAM, 2.2)
        else:
            with s.at(k=1 + p.rage * 0.3):
                s.fill("M-8 -7 L8 2 Q-6 13 -8 -7Z", mix("#FFF4C0", "#FF4820", p.rage))


def scrap(s: Sheet, x: float, y: float, deg: float, k: float = 1) -> None:
    """The torn corner of a letter that each spirit ran from."""
    torn = "M-9 -13 L9 -13 L9 9 L5 14 L1 9 L-4 14 L-9 10Z"
    with s.at(x, y, deg, k), piece(s, torn, CREAM, 1.8):
        s.line("M4 -8 L4 6 M-3 -8 L-3 -2", INK, 1.8)
        s.fill(box(-6, 2, 5, 5), RED)


def signs(s: Sheet, p: Stance, x: float, y: float, k: float = 1) -> None:
    """Above the head: a glint before a blow, circling stars when dazed."""
    with s.at(x + p.x, y - p.lift, k=k):
        if p.rage > 0.7:
            star(s, 0, 0, 17 * p.rage, "#FFE060")
        if p.eyes == "dazed":
            for i in range(3):
                dx, dy = polar(0, 0, 1, (p.phase + i) * 120)
                star(s, dx * 26 - 8, dy * 6, 8 + dy * 2, GOLD, 5)


def puddle(s: Sheet, p: Stance, width: float, k: float = 1) -> None:
    """Ink runs out, and the letter drifts down on it."""
    if not p.melt:
        return
    s.fill(oval(p.x, -3, width * p.melt**0.5, 5 * k), SUMI)
    for i in range(7 if p.melt < 1 else 0):
        height = sin(pi * p.melt) * (30 + i * 17 % 40) * k
        s.fill(oval(p.x + (i - 3) * width * 0.36 * p.melt, -height, (2 + i % 3) * k), SUMI)
    scrap(s, p.x + wave(p.melt) * 9, (-10 - sin(pi * p.melt**0.7) * 62) * k, p.melt * 260, k)


def reactions(rest: Stance, knock: float = 10) -> dict[str, Clip[Stance]]:
    """Hurt, stunned and fall, for a spirit that melts."""
    struck = replace(rest, x=-knock, squash=-0.14, lean=-16, nod=-14, jaw=0.8, eyes="hurt")
    gone = replace(struck, lift=0, squash=0.2, lean=0, melt=1, eyes="out")

    def dazed(t: float) -> Stance:
        return replace(rest, lean=wave(t) * 8, nod=12, squash=0.08, jaw=0.4, phase=t, eyes="dazed")

    return {
        "hurt": [(struck, 90), (replace(struck, squash=0.14, lean=-6), 80), (blend(struck, rest, 0.7), 70)],
        "stunned": loop(dazed, 6, 110),
        "fall": [(struck, 90), *ease(struck, gone, 65, 0.2, 0.4, 0.6, 0.75, 0.9), (gone, 400)],
    }


def winding(rest: Stance, ready: Stance, ms: int = 90, tremble: float = 1.5) -> Clip[Stance]:
    """Most of the way at once, so that the tell is early, then a shiver."""
    shiver = [(replace(ready, x=ready.x + side * tremble), ms) for side in (1, -1)]
    return [*ease(rest, ready, ms, 0.5, 0.85), *shiver]


def striking(contact: Stance, through: Stance, rest: Stance, ms: int = 70) -> Clip[Stance]:
    return [(contact, ms), (through, ms * 3 // 2), *ease(through, rest, ms, 0.4, 0.8)]


def hopping(height: float) -> Callable[[float], Stance]:
    """Barely touching the ground, a hopper suits any speed."""

    def at(t: float) -> Stance:
        air = sin(pi * t)
        return Stance(
            lift=air * height, squash=0.2 - air**0.5 * 0.3, lean=-wave(t) * 9, reach=air * 0.3, phase=t
        )

    return at
