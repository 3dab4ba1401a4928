"""What people carry, each drawn along +y from the hand."""

from art.figures.motion import wave
from art.figures.rig import Pose
from art.hide import cord, flame, leather, piece, star
from art.palette import CREAM, GOLD, INK, RED, mix
from art.paper import Sheet
from art.shapes import box, brush, flower, leaf, oval

STEEL, WOOD = "#E4F6F4", "#A85A2A"


def sword(s: Sheet, p: Pose, grip: float) -> None:
    with s.at(0, -14, grip + p.wind * 40 + wave(p.flutter) * 10):
        leather(s, leaf(0, 24, 24, -90, 0.3), RED, 1.4)
    with piece(s, "M-4.5 10 L-4.5 70 L0 84 L4.5 70 L4.5 10Z", mix(STEEL, "#FFD060", p.power), 2.2):
        s.line("M0 14 L0 70", "#5A9AA0", 1.4)
    leather(s, box(-2.5, -12, 5, 22, 2), RED, 2)
    leather(s, "M-11 6 Q0 10 11 6 Q10 14 0 16 Q-10 14 -11 6Z", GOLD, 2)
    leather(s, oval(0, -14, 4), GOLD, 2)
    if p.power > 0.6:
        star(s, 0, 72, 20 * p.power, CREAM)


def dagger(s: Sheet, p: Pose, grip: float) -> None:
    with piece(s, "M-4 9 L-4.5 32 Q-2 44 7 51 Q9 28 4 9Z", mix(STEEL, "#80FFC0", p.power), 2.2):
        s.line("M0 13 L1.5 34", "#5A9AA0", 1.4)
    leather(s, box(-2.5, -10, 5, 18, 2), RED, 2)
    leather(s, box(-8, 6, 16, 4.5, 2), GOLD, 1.8)


def _lantern(s: Sheet, p: Pose, colour: str, r: float) -> None:
    """Hanging from the origin."""
    s.line(f"M0 0 L0 {r * 2 + 14}", INK, 1.8)
    leather(s, leaf(0, r * 2 + 26, 20, -90, 0.3), RED, 1.2)
    leather(s, box(-6, 5, 12, r * 2 + 5, 2), GOLD, 1.4)
    with piece(s, oval(0, r + 7.5, r * 1.08, r * 0.95), mix(colour, "#FFF4B0", p.power * 0.7), 1.8):
        s.glow(0, r + 8, r * 1.5, "#FFE890", 1, None)
        s.fill(flower(0, r + 7.5, r * 0.85, 6), "#FFFBE0")


def staff(s: Sheet, p: Pose, grip: float) -> None:
    cord(s, "M0 -48 L0 74", WOOD, 3.4, 1.6)
    # Dropped, it lies with its hook up and the lantern on the ground.
    dropped = p.mood == "out"
    with s.at(flip=dropped):
        cord(s, "M0 70 C-4 100 -32 98 -30 80", GOLD, 3.6, 1.6)
        with s.at(-30, 80, -36 if dropped else grip + p.wind * 34 + wave(p.flutter) * 6):
            if p.power > 0.3:
                flame(s, 0, 20, 22 * p.power, wave(p.flutter), "#FF6428", GOLD)
            _lantern(s, p, "#784050" if dropped else "#F87828", 13)


def lantern(s: Sheet, p: Pose, grip: float) -> None:
    cord(s, "M0 -8 Q2 22 -3 44", WOOD, 2, 1.2)
    with s.at(-3, 44, grip + wave(p.flutter, 0.2) * 8):
        _lantern(s, p, RED, 16)


def pole(s: Sheet, p: Pose, grip: float) -> None:
    cord(s, "M0 -102 L0 122", "#A8B858", 5, 1.8)
    for y in range(-84, 120, 28):
        s.line(f"M-3.4 {y} L3.4 {y}", INK, 1.8)
    with s.at(0, 104, grip + 20 + wave(p.flutter) * 8):
        leather(s, brush("M0 0 Q-10 14 -6 30", 5, 7, 1), RED, 1.4)


def teapot(s: Sheet, p: Pose, grip: float) -> None:
    with s.at(deg=90), s.at(18, 2):
        cord(s, "M-12 -8 C-26 -12 -24 10 -12 8", "#58A8A0", 2.6, 1.4)
        leather(s, brush("M10 6 Q24 6 27 -12", 9, 6, 4), "#58A8A0", 1.8)
        with piece(s, oval(0, 0, 16, 13.5), "#58A8A0", 2):
            s.fill(flower(0, 2, 9, 5), CREAM)
        leather(s, "M-9 -11 Q0 -19 9 -11Z", GOLD, 1.6)
        leather(s, oval(0, -17, 2.6), RED, 1.2)
        sway = wave(p.flutter) * 6
        s.fill(brush(f"M28 -17 C{20 + sway} -28 {38 - sway} -34 {30 + sway} -50", 5), "#FFFFFF")


def paintbrush(s: Sheet, p: Pose, grip: float) -> None:
    cord(s, "M0 -24 L0 30", "#C88848", 4.4, 1.6)
    with piece(s, "M-4 30 C-13 42 -5 54 3 66 C4 54 13 42 4 30Z", CREAM, 1.8):
        s.fill("M-12 48 L-3 43 L0 48 L4 42 L12 47 L4 70Z", "#28244C")
    leather(s, box(-4.5, 26, 9, 6, 1), RED, 1.4)


def letter(s: Sheet, p: Pose, grip: float) -> None:
    with piece(s, box(-12, 0, 22, 30, 1), CREAM, 1.6):
        s.line(box(-5, 5, 8, 20), RED, 1.6)
