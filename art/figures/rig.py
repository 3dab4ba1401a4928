"""The jointed puppet that every person shares. About 200 units tall."""

from collections.abc import Callable
from dataclasses import dataclass

from art.figures.motion import Foot, bend, wave
from art.hide import cord, leather, piece, rivet, scales, star
from art.palette import CREAM, GOLD, mix
from art.paper import Sheet
from art.shapes import box, brush, flower, oval, polar

THIGH, SHIN, ANKLE, UPPER_ARM, FOREARM = 36, 32, 10, 27, 27
SKIN, BOOT = "#FFE9C2", "#4A2C44"


@dataclass(frozen=True)
class Pose:
    """Arms are the angles of their two bones; a grip is where the thing in that hand points."""

    hip: tuple[float, float] = (0, 75)
    lean: float = 0
    nod: float = 0
    near_foot: Foot = (-15, 0, 0)
    far_foot: Foot = (15, 0, 0)
    near_arm: tuple[float, float] = (-20, 24)
    far_arm: tuple[float, float] = (14, 56)
    near_grip: float = 66
    far_grip: float = 90
    wind: float = 0
    """How far hair and ribbons stream out behind: 0 hanging, 1 running."""
    flutter: float = 0
    """The phase of their ripple."""
    roll: float = 0
    turn: float = 1
    """A flat puppet turns by narrowing: 1 faces right, -1 left."""
    power: float = 0
    bowl: float = 0
    """Above 0 the far hand holds soup, which at 2 is tipped right up."""
    mood: str = "calm"
    """calm, blink, talk, laugh, fierce, hurt, dazed or out."""
    stool: float = 0
    """1 puts one under them."""


Part = Callable[[Sheet, Pose], None]
Held = Callable[[Sheet, Pose, float], None]
"""Draws along +y from the hand, given the grip's angle."""


@dataclass(frozen=True)
class Costume:
    coat: str
    trim: str
    legs: str
    sash: str
    head: Part
    near_hand: Held | None = None
    far_hand: Held | None = None
    back: Part | None = None
    """Behind the body, from the hip."""
    front: Part | None = None
    """Over the coat and under the near arm, from the hip."""
    hem: float = 29
    wide_sleeves: bool = False
    girth: float = 1
    skin: str = SKIN
    boots: str = BOOT


def draw(s: Sheet, c: Costume, p: Pose) -> None:
    near_leg, far_leg = (_leg_angles(p, foot) for foot in (p.near_foot, p.far_foot))
    if p.stool:
        cord(s, "M-20 -30 L-26 -2 M8 -30 L12 -2 M-22 -14 L10 -14", "#A85A2A", 4, 1.6)
        leather(s, box(-30, -36, 46, 8, 3), "#C88848", 2)
    above_ground = box(-300, -400, 600, 404)
    with s.inside(above_ground), s.stretched(p.turn, 1), s.at(p.hip[0], -p.hip[1], p.roll):
        with s.at(deg=p.lean):
            if c.back:
                c.back(s, p)
            with s.at(-11 * c.girth, -8, 14 + p.wind * 50 - p.lean * 0.5):
                leather(s, brush(ribbon(52, p.flutter), 5, 11, 1), c.sash, 2)
            with s.at(4 * c.girth, -42, -p.lean):
                _arm(s, c, p, far=True)
        _leg(s, c, far_leg, p.far_foot[2], far=True)
        _leg(s, c, near_leg, p.near_foot[2], far=False)
        _skirt(s, c, far_leg[0] * 0.6 - 9 - p.wind * 6, far=True)
        _skirt(s, c, near_leg[0] * 0.6 - 5 - p.wind * 6, far=False)
        with s.at(deg=p.lean):
            _torso(s, c)
            with s.at(1, -51, p.nod - p.lean * 0.6, 1.08):
                c.head(s, p)
                if p.mood == "dazed":
                    for i in range(3):
                        x, y = polar(0, 0, 1, (p.flutter + i) * 120)
                        star(s, x * 34, y * 8 - 80, 9 + y * 2, GOLD, 5, 1)
            if c.front:
                c.front(s, p)
            with s.at(-3 * c.girth, -39, -p.lean):
                _arm(s, c, p, far=False)


def ribbon(length: float, flutter: float) -> str:
    """A hanging curve with a ripple running down it."""
    a, b, c = (wave(flutter, lag) * length * 0.13 for lag in (0, 0.3, 0.6))
    return f"M0 0 C{a - 10} {length * 0.3} {b + 2} {length * 0.62} {c - 10} {length}"


def _leg_angles(p: Pose, foot: Foot) -> tuple[float, float]:
    forward, lift, dip = foot
    # A dipped toe would go through the floor, so the heel rises.
    ankle = max(lift, min(dip, 60) * 0.26) + ANKLE
    return bend(forward - p.hip[0], p.hip[1] - ankle, THIGH, SHIN)


def _shade(colour: str, far: bool) -> str:
    return mix(colour, "#50182C", 0.26) if far else colour


def _leg(s: Sheet, c: Costume, angles: tuple[float, float], dip: float, far: bool) -> None:
    thigh = "M-10 -4 Q0 -12 11 -4 C15 12 14 30 7 40 Q0 45 -7 40 C-14 28 -14 10 -10 -4Z"
    with s.at(deg=-angles[0]):
        with piece(s, thigh, _shade(c.legs, far)):
            s.fill(flower(0, 23, 8, 4), _shade(CREAM, far))
        with s.at(0, THIGH, angles[0] - angles[1]):
            with piece(s, "M-8 0 Q0 -9 8 0 L6 32 L-6 32Z", _shade("#F2D9A4", far)):
                s.line("M-8 6 L8 11 L-8 16 L8 21", _shade(c.sash, far), 2.2)
                s.fill(box(-9, 21, 18, 14), c.boots)
            foot = "M-7 -4 Q0 -8 7 -3 Q13 3 20 -1 Q22 9 13 9.5 L-8 9.5Z"
            with s.at(0, SHIN, angles[1] + dip), piece(s, foot, c.boots):
                s.line("M-8 7 L18 7", CREAM, 2.8)
            rivet(s, r=2.8)


def _arm(s: Sheet, c: Costume, p: Pose, far: bool) -> None:
    (upper, lower), grip = (p.far_arm, p.far_grip) if far else (p.near_arm, p.near_grip)
    held = c.far_hand if far else c.near_hand
    coat, trim, lace = (_shade(colour, far) for colour in (c.coat, c.trim, CREAM))
    with s.at(deg=-upper):
        with piece(s, "M-9 0 C-9 -12 9 -12 9 0 L8 28 Q0 35 -8 28Z", coat):
            s.fill(brush("M-7 11 Q0 20 7 11", 3.4), lace)
        with s.at(0, UPPER_ARM, upper - lower):
            with s.at(0, FOREARM):
                if far and p.bowl:
                    with s.at(deg=lower - p.bowl * 30 + 20):
                        _bowl(s)
                elif held:
                    with s.at(deg=lower - grip):
                        held(s, p, grip)
                leather(s, oval(0, 0, 5.8, 6.6), _shade(c.skin, far), 2)
            if c.wide_sleeves:
                with piece(s, "M-7 -2 Q0 -9 7 -2 L8 21 Q-8 26 -25 21 Q-18 8 -7 -2Z", coat):
                    s.line("M8 19 Q-8 24 -25 19", trim, 8)
                    s.fill(flower(-5, 10, 6, 4), lace)
            else:
                with piece(s, "M-7 -2 Q0 -9 7 -2 L6 21 L-6 21Z", coat):
                    s.fill(box(-8, 11, 16, 10), trim)
            rivet(s, r=2.6)
        rivet(s)


def _bowl(s: Sheet) -> None:
    with piece(s, "M-14 -22 L30 -22 Q28 0 8 1 Q-12 0 -14 -22Z", "#F4F8FC"):
        s.line("M-14 -16 L30 -16", "#2858B0", 5)


def _skirt(s: Sheet, c: Costume, angle: float, far: bool) -> None:
    n = c.hem
    hem = f"M-21 {n - 3} Q0 {n + 6} 21 {n - 3}"
    panel = f"M-13 -4 L13 -4 Q17 12 21 {n - 3} Q0 {n + 6} -21 {n - 3} Q-17 12 -13 -4Z"
    with s.stretched(c.girth, 1), s.at(0, -4, -angle), piece(s, panel, _shade(c.coat, far)):
        s.line(hem, mix(c.coat, BOOT, 0.8), 14)
        s.line(hem, _shade(c.trim, far), 11)
        scales(s, -11, 6, 3, 2, 4.6, _shade(CREAM, far), 2.4)
        if n > 50:
            s.fill(flower(0, n - 25, 13, 6), _shade(CREAM, far))


def _torso(s: Sheet, c: Costume) -> None:
    chest = "M-14 0 C-12 -14 -20 -30 -15 -43 Q-11 -51 -4 -53 L8 -53 C17 -46 21 -34 18 -24 Q14 -12 15 0Z"
    collar = "M-20 -56 L20 -56 L20 -38 Q14 -30 8 -38 Q0 -28 -6 -37 Q-14 -30 -20 -38Z"
    with s.stretched(c.girth, 1), piece(s, chest, c.coat):
        s.fill(flower(9, -24, 8, 4), CREAM)
        leather(s, collar, c.trim, 1.6)
        leather(s, box(-20, -13, 40, 11), c.sash, 1.8)
        s.fill(oval(9, -7.5, 3), GOLD)
