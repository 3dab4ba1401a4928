"""The ink dragon, which rears out of a pool. Its body is one curve, from the pool to the head."""

from dataclasses import replace
from math import atan2, degrees

from art.figures.figure import Figure
from art.figures.motion import blend, ease, loop, wave
from art.figures.stance import LILAC, NIGHT, Stance, eye, rim, scrap, signs, winding
from art.hide import cord, curl, leather, piece, rivet, sawtooth, star
from art.palette import CREAM, GOLD, RED, SUMI, mix
from art.paper import Sheet
from art.shapes import Point, along, box, brush, leaf, oval, poly, spiral

_HIDE, _BELLY, _MIST = "#24204C", "#F0E0B8", "#C8D8E8"


def _coil(s: Sheet, p: Stance, curve: str, segments: int, *widths: float) -> None:
    """A length of body: fins along its back, plates down its belly, scales between."""
    samples = list(along(curve, segments))

    def half(t: float) -> float:
        place = t * (len(widths) - 1)
        index = min(int(place), len(widths) - 2)
        return blend(widths[index], widths[index + 1], place - index) / 2

    for t, x, y, dx, dy in samples[1::2]:
        with s.at(x + dy * half(t), y - dx * half(t), degrees(atan2(dy, dx)), 0.5 + half(t) / 50):
            leather(s, "M16 6 C12 -10 -4 -22 -20 -28 Q-10 -10 -16 6Z", mix(RED, "#FF9030", p.rage), 2.6)
    with piece(s, brush(curve, *widths), _HIDE, 3.4):
        underside = poly([(x - dy * half(t), y + dx * half(t)) for t, x, y, dx, dy in samples], close=False)
        s.fill(brush(underside, *(w * 0.62 for w in widths)), _BELLY)
        for i, (t, x, y, dx, dy) in enumerate(samples):
            with s.at(x, y, degrees(atan2(dy, dx)), half(t) / 30):
                s.line("M0 12 Q-4 22 0 32", "#A07848", 2.4)
                for across in (-16, 0) if i % 2 else (-24, -8):
                    s.fill(brush(f"M4 {across - 7} Q-9 {across} 4 {across + 7}", 3.2), LILAC)


def _arm(s: Sheet, x: float, y: float, deg: float, colour: str) -> None:
    with s.at(x, y, deg):
        curl(s, 16, 34, 9, 140, RED)
        leather(s, brush("M0 0 L22 32 L58 18", 24, 15, 14), colour, 3)
        for spread in (-62, -20, 24, 70):
            with s.at(58, 18, spread):
                leather(s, "M0 -6 Q20 -12 30 6 Q16 0 0 6Z", GOLD, 2.2)
        leather(s, oval(58, 18, 9), colour, 2)
        rivet(s, r=4)


def _head(s: Sheet, p: Stance) -> None:
    for i, deg in enumerate(range(110, 250, 22)):
        with s.at(-8, 0, deg + wave(p.phase, i / 5) * 6):
            curl(s, 32 + p.rage * 8, 0, 17, 8, mix(_MIST if i % 2 else "#7888B8", "#FF6030", p.rage), NIGHT)
    for x, colour in ((14, "#C08830"), (-2, GOLD)):
        with s.at(x, -24):
            leather(s, brush("M-14 -26 Q-6 -44 -12 -58", 9, 7, 2), colour, 2.2)
            leather(s, brush("M0 0 C-8 -30 -34 -36 -58 -62", 14, 10, 3), colour, 2.2)
    throat = mix("#801828", "#FF8030", p.rage)
    s.fill("M0 0 L70 4 L60 14 L0 24Z", throat)
    with s.at(2, 12, p.jaw * 34):
        s.fill("M0 -8 L58 -12 L70 6 L0 10Z", throat)
        leather(s, brush("M10 0 C34 -12 50 4 76 -12", 9, 8, 1), "#FF7A70", 1.8)
        for x in (22, 40, 56):
            leather(s, leaf(x, 14, 34 - x * 0.2, 118, 0.3), _MIST, 2)
        for x, n in ((70, 17), (56, 9), (44, 9)):
            leather(s, f"M{x - 5} 5 L{x + 1} {3 - n} L{x + 5} 5Z", "#FFFFFF", 1.6)
        with piece(s, "M-14 -4 Q30 6 78 1 Q82 16 62 18 Q10 30 -16 16Z", _HIDE, 3):
            s.line("M0 0 Q30 7 78 2", GOLD, 6)
    for x, n in ((78, 24), (62, 11), (50, 11), (36, 15)):
        leather(s, f"M{x - 6} 4 L{x - 1} {6 + n} L{x + 6} 4Z", "#FFFFFF", 1.6)
    skull = (
        "M-26 -10 C-20 -40 20 -44 38 -24 Q54 -16 68 -24 C90 -38 102 -10 90 6 "
        "Q46 4 20 12 C0 34 -34 20 -26 -10Z"
    )
    with piece(s, skull, _HIDE, 3.4):
        s.line("M92 5 Q46 3 20 12", GOLD, 8)
        sawtooth(s, "M-20 -20 Q-34 16 4 24", 9, 14, LILAC, -1)
        s.fill(brush(spiral(81, -15, 9, 180, 1.2), 3.4), CREAM)
        for x in (48, 57):
            s.fill(brush(f"M{x} -18 Q{x - 5} -10 {x} -3", 2.6), LILAC)
    # The painter's seal, on the cheek.
    with piece(s, box(-13, -3, 17, 17, 2), RED, 1.6):
        s.line("M-8 2 L-1 2 L-1 9 L-8 9 L-8 6", CREAM, 1.8)
    eye(s, p, 21, -15, 13)
    leather(s, "M42 -17 Q26 -40 8 -42 L12 -36 L-10 -42 Q4 -26 42 -17Z", _MIST, 2.2)
    sway = wave(p.phase, 0.2) * 10
    cord(s, f"M80 -2 C112 6 {122 + sway} -30 {104 + sway} -52", GOLD, 2.4, 1.2)
    cord(s, f"M70 0 C70 44 {30 + sway} 40 {22 - sway} 70", GOLD, 2.4, 1.2)


def _pool(s: Sheet, p: Stance) -> None:
    crest = "M-26 0 C-20 -34 18 -42 24 -20 C12 -28 2 -12 22 0Z"
    s.fill(oval(-10, -5, 160, 11), SUMI)
    for i, x in enumerate((-146, -104, -62, 44, 88, 128)):
        height = (1 + wave(p.phase, i * 0.37) * 0.2) * (1 - p.melt * 0.7)
        with s.at(x, -3, k=height, flip=x < 0), piece(s, crest, _HIDE, 2.4):
            s.fill(brush("M-18 -4 C-12 -28 12 -34 20 -23", 4), _MIST)
    for x, deg in ((-122, -20), (66, 24), (-30, 70)):
        scrap(s, x, -13, deg + wave(p.phase) * 6)


def _breaker(s: Sheet, p: Stance) -> None:
    """Its guard: a standing wave, which it lets fall after it has struck."""
    sway = wave(p.phase) * 6
    crest = (
        f"M-34 0 C10 -50 -30 -120 -16 -180 C-6 -226 {50 + sway} -232 {56 + sway} -190 "
        f"C{40 + sway} -206 18 -196 22 -166 C28 -110 52 -50 44 0Z"
    )
    with s.at(122, -2), s.stretched(1, p.guard), piece(s, crest, "#3868B8", 3):
        s.line(crest, _MIST, 11)
        for x, y, r in ((12, -30, 17), (12, -78, 13), (4, -124, 11)):
            s.fill(brush(spiral(x, y, r, p.phase * 360, 1.4), 4), CREAM)


def _head_at(p: Stance) -> Point:
    return 52 + p.x, -282 - p.lift


def _draw(s: Sheet, p: Stance) -> None:
    x, y = _head_at(p)
    sway, low, sunk = wave(p.phase) * 10, max(p.reach, 0), p.melt * 150
    with s.inside(box(-500, -600, 1000, 598)):
        with s.at(0, sunk):
            tip = (-152 - sway - low * 40, -150 + low * 50)
            for deg in (-150, -105, -60):
                curl(s, *tip, 15, deg + sway, mix(_MIST, "#FF6030", p.rage), NIGHT)
            _coil(s, p, f"M-96 20 C-70 -70 -170 -70 {tip[0]} {tip[1]}", 12, 44, 30, 12)
        with s.at(0, sunk * 0.5):
            waist = (x * 0.2 + 6 + sway, y * 0.42)
            spine = (
                f"M-30 30 C{30 - low * 110} -20 {waist[0] + 74 - low * 130} {waist[1] + 56 - low * 60} "
                f"{waist[0]} {waist[1]} C{waist[0] - 104 + low * 170} {waist[1] - 78 + low * 70} "
                f"{x - 130 + low * 50} {y - 14 + sway} {x} {y}"
            )
            _, ax, ay, _, _ = list(along(spine, 9))[4]
            _arm(s, ax + 22, ay - 14, p.reach * 20 - 34 - sway - p.rage * 24, NIGHT)
            _coil(s, p, spine, 32, 76, 72, 62, 48)
            _arm(s, ax + 18, ay + 6, sway - 8 - p.rage * 22, "#6860B0")
            with s.at(x, y, p.nod, 1.08):
                _head(s, p)
    if p.guard > 0.1:
        _breaker(s, p)
    _pool(s, p)
    if p.melt > 0.9 and p.eyes == "out":
        star(s, 20, -44, 14, GOLD)
    signs(s, p, 130, -352, 1.8)


def dragon() -> Figure[Stance]:
    rest = Stance(nod=8, jaw=0.25, guard=1)
    bite = Stance(x=104, lift=-160, nod=16, jaw=1.1, reach=0.8, phase=0.5)
    struck = Stance(x=-30, lift=4, nod=-22, jaw=0.9, eyes="hurt")
    gone = Stance(x=10, lift=-300, nod=30, melt=1, eyes="out")
    sunk = Stance(x=40, lift=-250, nod=-6, jaw=0.2, reach=0.6, melt=0.6, rage=1)
    bellow = Stance(x=16, lift=14, nod=-30, jaw=1.3, rage=0.65, guard=1)
    spent = [
        (replace(bite, x=108, lift=low * 6 - 236, nod=6, jaw=0.2, eyes="hurt"), 300) for low in (0, 1)
    ] * 4
    rising = [(replace(blend(gone, rest, t), eyes="open", guard=0), 200) for t in (0, 0.25, 0.5, 0.75, 1)]

    def swaying(t: float) -> Stance:
        return replace(rest, x=wave(t, 0.25) * 7, lift=wave(t, 0.1) * 6, nod=8 + wave(t, 0.4) * 3, phase=t)

    clips = {
        "idle": loop(swaying, 6, 180),
        "guard": loop(swaying, 6, 180),
        "move": loop(swaying, 6, 100),
        "windup": winding(rest, replace(rest, x=-66, lift=18, nod=24, jaw=1, rage=1, phase=0.2), 130, 3),
        "attack": [(bite, 110), *spent],
        "spit": [(replace(rest, x=50, lift=-30, nod=20, jaw=1.3), 300), (rest, 200)],
        "dive_windup": ease(rest, sunk, 150, 0.3, 0.6, 1, 1),
        "dive": loop(lambda t: replace(sunk, lift=wave(t) * 8 - 250, phase=t), 3, 90),
        "roar_windup": ease(
            rest, replace(rest, x=-24, lift=44, nod=-52, rage=1, phase=0.6), 160, 0.45, 0.85, 1
        ),
        "roar": [(replace(bellow, x=16 + side * 3, phase=side / 8), 70) for side in (1, -1) * 4],
        "flood_windup": winding(rest, replace(rest, lift=40, nod=60, jaw=1.3, rage=1, phase=0.6), 160, 3)[1:],
        "flood": [(replace(bite, nod=50, rage=0.6), 1000), *spent],
        "rise": [*rising, (rising[-1][0], 2000)],
        "sink": [*reversed(rising), (rising[0][0], 2000)],
        "hurt": [(struck, 110)],
        "stunned": loop(lambda t: Stance(wave(t) * 12, -80, nod=30, jaw=0.6, phase=t, eyes="dazed"), 4, 160),
        "fall": [(struck, 260), *ease(struck, gone, 120, 0.15, 0.35, 0.55, 0.75), (gone, 600)],
    }
    return Figure(_draw, clips, (460, 356), 0.68, rim, halo=4)
