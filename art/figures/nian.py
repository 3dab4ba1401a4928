"""The Nian: a festival lion in red and jade hide. It is drawn facing left, and mirrored."""

from dataclasses import replace

from art.figures.figure import Figure
from art.figures.motion import bend, blend, ease, footfall, loop, wave
from art.figures.stance import HOT_RIM, Stance, signs, striking, winding
from art.hide import LAMP_RIM, curl, leather, piece, rivet, sawtooth, scales
from art.palette import CREAM, GOLD, INK, JADE, OCHRE, RED, mix
from art.paper import Sheet
from art.shapes import along, box, brush, flower, leaf, oval, polar, spiral

_SCALE, _SPEED = 0.68, 120
_BONE, _PAW, _BELLY = 56, 18, 120
_SHADE = mix(RED, INK, 0.32)


def _leg(s: Sheet, p: Stance, home: float, lag: float, colour: str, bulk: float) -> None:
    front, near = home < 0, colour == RED
    planted = 0.25 if p.stride > 300 else 0.6
    forward, lift, _ = footfall(p.phase + lag, p.stride, planted, min(p.stride / 7, 44))
    x, y = polar(-p.x, -_BELLY - p.lift, home, -p.lean)
    foot_x, foot_y, tilt = home - forward - 8 - p.melt * 56, -lift - _PAW, -lift * 0.5
    if front:
        foot_y -= max(-p.lean - 6, 0) * 4
    if front and near and p.reach:
        raised = (x - 104, y - 14, 62) if p.reach < 0 else (x - 112, y + 22, 30)
        foot_x, foot_y, tilt = blend((foot_x, foot_y, tilt), raised, abs(p.reach))
    upper, lower = bend(foot_x - x, foot_y - y, _BONE, _BONE, 1 if front else -1)
    with s.at(x, y, -upper):
        with s.at(0, _BONE, upper - lower):
            for i in range(2):
                curl(s, 14, 8 + i * 18, 12 - i, -10, GOLD)
            with piece(s, "M-21 0 C-20 -22 20 -22 21 0 Q16 30 16 58 L-17 58 Q-16 30 -21 0Z", colour, 3):
                scales(s, -12, 16, 2, 3, 7.5, CREAM, 3)
            with s.at(0, _BONE, lower + tilt):
                leather(s, "M18 -6 Q24 8 20 18 L-36 18 C-42 0 -24 -10 -14 -10Z", OCHRE, 3)
                claw = 12 + (abs(p.reach) * 16 if front and near else 0)
                for cx in (-34, -20, -6):
                    leather(
                        s, f"M{cx + 8} 5 Q{cx - 8} 0 {cx - claw} 19 Q{cx - 2} 13 {cx + 8} 17Z", CREAM, 2.4
                    )
        w = 34 * bulk
        haunch = (
            f"M{-w} 0 C{-w} {-w * 1.3} {w} {-w * 1.3} {w} 0 C{w} 26 22 44 19 60 "
            f"Q0 78 -19 60 C-22 44 {-w} 26 {-w} 0Z"
        )
        with piece(s, haunch, colour, 3):
            for deg in range(0, 360, 36):
                s.fill(leaf(*polar(0, 0, 10, deg), w * 0.62, deg + 34, 0.26), CREAM)
        rivet(s, 0, _BONE, 4)
        rivet(s, r=5)


def _jaw(s: Sheet, p: Stance) -> None:
    with s.at(16, 22, 22 - p.jaw * 36), s.at(-16, -22):
        s.fill("M-60 14 L10 -4 L8 44 L-64 56Z", mix("#5C1020", "#FF8030", p.rage * 0.7))
        leather(s, brush("M-6 38 C-30 26 -48 48 -74 32", 14, 12, 1), "#FF7A70", 2)
        for x, y in ((4, 66), (-22, 74), (-48, 74)):
            curl(s, x, y, 12, 70, GOLD)
        for x, y, n in ((-64, 50, 22), (-46, 50, 11), (-32, 47, 10)):
            leather(s, f"M{x - 6} {y} Q{x - 6} {y - n * 0.6} {x - 1} {y - n} L{x + 6} {y}Z", "#FFFFFF", 1.8)
        chin = "M18 18 C0 26 -10 40 -34 45 C-50 48 -62 46 -72 44 C-84 48 -80 66 -64 70 C-30 78 20 66 34 34Z"
        with piece(s, chin, RED, 3):
            sawtooth(s, "M-68 70 Q-20 76 20 52", 11, 16, side=-1)


def _eye(s: Sheet, p: Stance) -> None:
    shut = p.eyes in ("hurt", "out")
    with piece(s, oval(-19, -24, 18, 15), _SHADE if shut else mix("#FFF6C8", "#FFE040", p.rage), 3):
        if shut:
            s.line("M-35 -24 Q-20 -12 -3 -24", CREAM, 4)
        elif p.eyes == "dazed":
            s.line(spiral(-19, -23, 12, p.phase * 360), INK, 3)
        else:
            s.fill(oval(-23, -24, 10), mix("#F89020", "#FF2010", p.rage))
            s.fill(oval(-24, -24, 4 - p.rage * 2, 9), INK)


def _head(s: Sheet, p: Stance) -> None:
    for r, size, colour, offset in ((78, 21, mix("#D87828", "#FF4820", p.rage), 0), (58, 20, "#1C8C7C", 13)):
        for deg in range(100 - offset, -112, -24):
            ripple = wave(p.phase, deg / 200) * 6
            curl(s, *polar(10, -2, r + p.rage * 9, deg), size, deg * (0.8 + p.rage * 0.2) + ripple, colour)
    with piece(s, "M-22 -50 C-24 -84 -34 -112 -58 -134 C-14 -126 12 -90 14 -54Z", CREAM, 3):
        for y in range(-122, -56, 13):
            s.line(f"M-44 {y + 10} Q-8 {y + 8} 16 {y - 12}", "#C07830", 2.4)
    s.fill("M-72 0 L10 0 L8 34 L-60 24Z", mix("#5C1020", "#FF8030", p.rage * 0.7))
    _jaw(s, p)
    for x, y, n in ((-70, 6, 28), (-52, 4, 13), (-39, 4, 12), (-25, 6, 18)):
        leather(s, f"M{x - 7} {y} Q{x - 6} {y + n * 0.6} {x + 2} {y + n} L{x + 7} {y}Z", "#FFFFFF", 1.8)
    skull = (
        "M40 -30 C30 -62 -15 -68 -38 -46 C-46 -38 -52 -34 -62 -36 C-84 -44 -98 -22 -88 -6 "
        "C-90 6 -78 12 -64 9 C-44 4 -24 6 -8 18 C0 34 30 36 44 16 C52 0 48 -18 40 -30Z"
    )
    with piece(s, skull, RED, 3.4):
        s.line("M-90 0 Q-80 12 -64 8 C-44 3 -24 5 -8 17", GOLD, 10)
        for x in (-60, -52):
            s.fill(brush(f"M{x} -32 Q{x + 7} -22 {x + 2} -10", 3), CREAM)
    with piece(s, oval(-78, -25, 14, 13), JADE):
        s.fill(brush(spiral(-78, -25, 9, 0, 1.3), 3.4), CREAM)
    with piece(s, "M26 -38 C34 -62 56 -66 72 -62 C66 -44 52 -30 30 -26Z", OCHRE):
        s.fill(leaf(34, -34, 38, -38), RED)
    _eye(s, p)
    brow = (
        "M-46 -28 C-36 -48 -24 -56 -12 -60 L-14 -53 Q0 -62 12 -72 L10 -58 "
        "Q20 -60 28 -64 C20 -40 -10 -38 -46 -28Z"
    )
    leather(s, brow, GOLD)
    s.fill(flower(14, 8, 19, 8), CREAM)
    rivet(s, 14, 8, 4.5)
    for colour, width in ((INK, 7), (GOLD, 3.6)):
        s.fill(brush("M-66 -8 C-100 8 -122 -6 -118 -30 C-114 -46 -98 -42 -104 -30", width, width, 2), colour)


def _body(s: Sheet, p: Stance) -> None:
    with s.at(140, -140, wave(p.phase) * 8 + p.melt * 70 + min(p.stride / 12, 30) - 6):
        leather(s, brush("M0 0 C50 0 46 -50 26 -82", 24, 16, 14), RED)
        tuft = ((50, -78, -20, JADE), (6, -96, -120, JADE), (46, -108, -55, OCHRE), (24, -118, -85, GOLD))
        for right, down, deg, colour in (*tuft, (28, -90, -70, RED)):
            curl(s, right, down, 18, deg, colour)
    spine = "M-50 -204 C-10 -204 20 -180 60 -188 C100 -196 140 -182 154 -150"
    for _, x, y, _, _ in along(spine, 8):
        with s.at(x, y):
            leather(s, "M-14 12 C-16 -12 0 -24 16 -32 Q8 -10 16 14Z", GOLD, 3)
    trunk = (
        "M-100 -190 C-50 -225 10 -180 60 -188 C120 -200 165 -170 160 -120 C155 -80 110 -70 70 -84 "
        "C30 -80 -10 -58 -60 -66 C-120 -80 -130 -150 -100 -190Z"
    )
    belly = "M-120 -110 Q-90 -60 -30 -66 C10 -72 40 -84 80 -84"
    with piece(s, trunk, RED, 3.4):
        scales(s, -50, -180, 9, 6, 10.5, CREAM, 3.4)
        for curve, colour, width in ((belly, OCHRE, 33), (spine, JADE, 22)):
            s.line(curve, INK, width + 5)
            s.line(curve, colour, width)
        sawtooth(s, belly, 18, 17, side=-1)
        for _, x, y, _, _ in along(spine, 16):
            s.fill(oval(x, y + 5, 2.6), CREAM)


def _draw(s: Sheet, p: Stance) -> None:
    gallop = p.stride > 300
    # Set back, so that the hit box is centred on the beast and not on its trunk.
    with s.inside(box(-500, -600, 1000, 602)), s.at(-18, flip=True):
        _leg(s, p, 88, 0.62 if gallop else 0, _SHADE, 1)
        _leg(s, p, -84, 0.12 if gallop else 0.5, _SHADE, 1)
        with s.at(-p.x, -_BELLY - p.lift, -p.lean), s.at(0, _BELLY):
            _body(s, p)
        _leg(s, p, 116, 0.5, RED, 1.3)
        if not p.reach:
            _leg(s, p, -36, 0, RED, 1.1)
        with s.at(-p.x, -_BELLY - p.lift, -p.lean), s.at(-112, -70 + p.nod * 1.3, -p.nod):
            _head(s, p)
        if p.reach:
            _leg(s, p, -36 - abs(p.reach) * 40, 0, RED, 1.1)
    signs(s, p, 190, -290, 1.8)


def nian() -> Figure[Stance]:
    rest = Stance(nod=4, jaw=0.45)
    swipe = Stance(x=44, lift=-14, lean=6, nod=-6, jaw=0.9, reach=1, phase=0.4)
    struck = Stance(x=-14, lean=-5, nod=-14, jaw=0.9, eyes="hurt")
    asleep = Stance(lift=-56, lean=0, nod=11, melt=1, eyes="out")
    bellow = Stance(x=10, lift=6, lean=-9, nod=-22, jaw=1.25, rage=0.65)
    bite = Stance(x=56, lift=-22, lean=8, nod=6, jaw=1.2, phase=0.4)
    leaping = Stance(lift=30, lean=-18, nod=-6, jaw=0.8, rage=0.6, phase=0.3, stride=380)
    dropping = Stance(lift=16, lean=12, nod=8, jaw=1, rage=1, phase=0.8, stride=380)
    panting = [
        (Stance(lift=-30 - low * 5, lean=4, nod=14, jaw=0.6 + low * 0.3, eyes="hurt"), 220) for low in (0, 1)
    ]
    stride = _SPEED / _SCALE * 0.8

    def prowling(t: float) -> Stance:
        return replace(rest, lift=wave(t * 2) * 2 - 9, nod=7 + wave(t) * 3, phase=t, stride=stride)

    def charging(t: float) -> Stance:
        lift, lean = wave(t, 0.1) * 8 - 14, wave(t, -0.2) * 5
        return Stance(lift=lift, lean=lean, nod=24, jaw=0.5, rage=0.6, phase=t, stride=380)

    clips = {
        "idle": loop(lambda t: replace(rest, lift=wave(t) * 2, nod=4 + wave(t, 0.2) * 2, phase=t), 6, 170),
        "move": loop(prowling, 10, 80),
        "windup": winding(rest, Stance(x=-18, lift=14, lean=-18, nod=-14, jaw=0.8, reach=-1, rage=1), 130, 2),
        "attack": striking(swipe, replace(swipe, lean=9, lift=-20, reach=0.35, jaw=0.4), rest, 90),
        "charge_windup": winding(rest, Stance(x=-34, lift=-14, lean=9, nod=17, jaw=0.2, rage=1), 150, 3),
        "charge": loop(charging, 7, 60),
        "roar_windup": ease(rest, Stance(x=-10, lift=34, lean=-27, nod=-12, rage=1), 160, 0.45, 0.85, 1),
        "roar": [(replace(bellow, x=10 + side * 3, phase=side / 4), 70) for side in (1, -1) * 4],
        "bite_windup": winding(rest, Stance(x=-26, lift=-4, lean=-6, nod=-16, jaw=1.3, rage=1), 130, 3)[1:],
        "bite": [(bite, 90), (replace(bite, jaw=0, nod=14), 500), *panting, *panting],
        "spring_windup": winding(rest, Stance(x=-20, lift=-40, lean=-6, nod=-8, jaw=0.3, rage=1), 150, 3)[1:],
        "spring": [(leaping, 100)],
        "jump": [(leaping, 400)],
        "drop": [(dropping, 400)],
        "slam_windup": [(dropping, 100)],
        "slam": [(Stance(lift=-46, lean=5, nod=8, jaw=1.1, rage=0.6), 200), *panting, *panting],
        "hurt": [(struck, 110), (blend(struck, rest, 0.45), 100)],
        "stunned": loop(
            lambda t: Stance(lift=-20, nod=16 + wave(t) * 5, jaw=0.6, phase=t, eyes="dazed"), 4, 160
        ),
        "fall": [(struck, 260), *ease(struck, asleep, 130, 0.3, 0.7, 1.04), (asleep, 600)],
    }
    return Figure(_draw, clips, (500, 356), _SCALE, lambda p: HOT_RIM if p.rage > 0.25 else LAMP_RIM, halo=4)
