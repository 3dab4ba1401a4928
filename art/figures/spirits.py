"""Monsters with no bones: the blot, the wisp and the jar that ink has moved into."""

from dataclasses import replace

from art.figures.figure import Figure
from art.figures.motion import blend, ease, footfall, loop, wave
from art.figures.stance import (
    LILAC,
    NIGHT,
    Stance,
    eye,
    hopping,
    posed,
    puddle,
    reactions,
    rim,
    scrap,
    signs,
    striking,
    winding,
)
from art.hide import cord, flame, leather, piece, sawtooth, scales
from art.palette import CREAM, GOLD, INK, RED, SUMI, mix, vertical
from art.paper import Sheet
from art.shapes import box, brush, flower, leaf, oval, polar, poly, spiral

_JAR_SCALE, _JAR_SPEED = 0.64, 60
_GLAZE, _COBALT = "#E4F0EC", "#2858B0"


def _draw_blot(s: Sheet, p: Stance) -> None:
    a, b = wave(p.phase) * 5, wave(p.phase, 0.3) * 5
    body = (
        f"M30 -32 C36 -56 16 -66 {10 + b} -84 Q2 -74 0 -68 C-8 -76 -8 -90 {a - 22} -100 "
        f"C-16 -80 -36 -66 -33 -40 C-32 -22 -42 -16 -54 {b - 24} C-50 -4 -30 -2 -20 -8 "
        "Q-14 0 -4 -6 Q6 0 12 -8 Q28 -10 30 -32Z"
    )
    with posed(s, p):
        s.fill(brush(f"M-24 -50 C-44 -52 -38 -72 -52 {a - 76}", 14, 7, 0), SUMI)
        for x in (-16, 12):
            s.fill(leaf(x, 1, 20, -90, 0.4), SUMI)
        s.fill(body, vertical(-100, 0, NIGHT, "#181434", SUMI))
        s.fill(brush(spiral(-18, -26, 10, 200, 1.3), 2.6), LILAC)
        s.fill(oval(a - 32, b - 94, 3), SUMI)
        scrap(s, -15, -58, a * 2 + 16, 0.85)
        eye(s, p, 3, -46, 8.5)
        eye(s, p, 23, -47, 7, flip=True)
        with s.at(12, -31), s.stretched(1, 0.8 + p.jaw):
            s.fill("M12 -2 L7 3 L3 -1 L-2 3 L-6 -1 L-14 -3 L-9 9 L-5 6 L-1 11 L3 6 L8 9Z", "#FF7A50")
        size = 0.6 + abs(p.reach) * 0.6
        with s.at(22, -30, 14 - abs(p.reach) * (92 if p.reach < 0 else 40) + a, size):
            s.fill(brush("M0 0 Q20 12 36 0", 16, 9, 12), SUMI)
            for deg in (-42, -4, 34):
                s.fill(leaf(33, 0, 24, deg, 0.3), mix(SUMI, "#FF5A28", p.rage))
    puddle(s, p, 44)
    signs(s, p, 8, -104)


def blot() -> Figure[Stance]:
    rest = Stance()
    lunge = Stance(x=18, squash=0.2, lean=16, jaw=1, reach=1, phase=0.7)
    clips = {
        "idle": loop(lambda t: Stance(squash=wave(t) * 0.05, phase=t), 8, 110),
        "move": loop(hopping(16), 8, 50),
        "windup": winding(rest, Stance(x=-8, squash=-0.18, lean=-16, jaw=0.9, reach=-1, rage=1)),
        "attack": striking(lunge, replace(lunge, squash=0.3, lean=24, reach=0.8, jaw=0.3), rest),
    }
    return Figure(_draw_blot, clips | reactions(rest), (240, 140), 0.72, rim, halo=2.5)


def _draw_wisp(s: Sheet, p: Stance) -> None:
    hot = ("#D83868", "#FF9050") if p.rage > 0.25 else ("#2878D8", "#48D8E0")
    with posed(s, p, 30):
        for i in range(2):
            x, y = polar(0, -34, 38 - p.rage * 8, p.phase * 180 + i * 180)
            flame(s, x, -34 + (y + 34) * 0.5, 5.5, wave(p.phase, i / 2), hot[1], "#FFFFFF")
        s.fill(brush(f"M0 -18 Q{wave(p.phase) * 10} 2 -20 {wave(p.phase, 0.3) * 4}", 24, 8, 0), hot[0])
        with s.at(flip=True):
            flame(s, 0, -30, 25, wave(p.phase) + 0.4, *hot, "#E8FFF8")
        with piece(s, "M-10 -40 Q6 -50 21 -40 Q25 -16 7 -11 Q-12 -16 -10 -40Z", "#181434", 1.6):
            eye(s, p, -1, -33, 5.6)
            eye(s, p, 14, -33, 4.8, flip=True)
            s.fill(oval(7, -20, 2.4 + p.jaw * 3, 1.6 + p.jaw * 4), "#FF7A50")
    if p.melt:
        scrap(s, p.x + wave(p.melt) * 9, p.melt * 30 - 40, p.melt * 260)
    signs(s, p, 22, -84)


def wisp() -> Figure[Stance]:
    rest = Stance(lift=3)
    spit = Stance(x=12, lift=3, squash=0.22, lean=18, jaw=1, phase=0.5)
    clips = {
        "idle": loop(lambda t: Stance(lift=3 + wave(t) * 3, phase=t), 8, 90),
        "move": loop(lambda t: Stance(lift=3 + wave(t) * 2, lean=-14, squash=0.06, phase=t), 8, 65),
        "windup": winding(rest, Stance(x=-8, lift=5, squash=-0.22, lean=-12, jaw=0.5, rage=1, phase=0.4)),
        "attack": striking(spit, replace(spit, x=-6, lean=4, phase=0.8), rest),
    }
    return Figure(_draw_wisp, clips | reactions(rest), (140, 124), 0.7, rim, halo=3)


def _pot(s: Sheet) -> None:
    pot = (
        "M-22 -100 L22 -100 Q20 -92 30 -88 C56 -74 44 -40 28 -20 "
        "L-28 -20 C-44 -40 -56 -74 -30 -88 Q-20 -92 -22 -100Z"
    )
    with piece(s, pot, _GLAZE, 3):
        s.line("M-44 -82 Q0 -72 44 -82", _COBALT, 11)
        scales(s, -30, -81, 7, 1, 4.6, _GLAZE)
        s.fill(flower(12, -52, 19, 8), _COBALT)
        s.fill(brush(spiral(-26, -54, 11), 3.6), _COBALT)
        sawtooth(s, "M-34 -21 L34 -21", 11, 15, _COBALT, -1)
        s.line("M42 -70 L33 -62 L37 -54 L31 -44", "#D89828", 2.2)
    leather(s, box(-27, -104, 54, 8, 4), _COBALT, 2.4)


def _lid(s: Sheet) -> None:
    leather(s, oval(0, -19, 5.5), RED, 2)
    with piece(s, "M-33 0 Q-18 -4 -14 -11 Q0 -20 14 -11 Q18 -4 33 0 Q0 6 -33 0Z", _GLAZE):
        s.line("M-33 0 Q0 5 33 0", _COBALT, 7)


def _shattered(s: Sheet, p: Stance) -> None:
    puddle(s, p, 52)
    hub = (0, -58)
    for i in range(6):
        wedge = poly([hub, polar(*hub, 90, i * 60 + 10), polar(*hub, 90, i * 60 + 70)])
        cx, cy = polar(*hub, 26, i * 60 + 40)
        x, y = cx * (1 + p.melt * 1.1) + p.x, cy + (-10 - cy) * p.melt**2
        with s.at(x, y, p.melt * (i * 70 - 150), 1 - p.melt * 0.35), s.at(-cx, -cy), s.inside(wedge):
            _pot(s)
    with s.at(p.x - p.melt * 14, -120 + p.melt**3 * 98, p.melt * 18):
        _lid(s)


def _draw_jar(s: Sheet, p: Stance) -> None:
    if p.melt:
        _shattered(s, p)
        return
    for lag, home in ((0.5, 14), (0, -12)):
        forward, lift, _ = footfall(p.phase + lag, p.stride, 0.6, 9 if p.stride else 0)
        x = forward + (home * 0.4 if p.stride else home)
        s.fill(brush(f"M{p.x + home} -30 L{x} {-lift - 4}", 16, 10), SUMI)
        s.fill(f"M{x - 8} {-lift} Q{x - 6} {-lift - 14} {x + 17} {-lift}Z", SUMI)
    # Pottery does not squash.
    with posed(s, replace(p, squash=0, lift=p.lift - p.squash * 20), 24):
        gap = 15 + p.jaw * 9
        s.fill(box(-21, -104 - gap, 42, gap + 6, 6), "#181434")
        eye(s, p, -3, -104 - gap / 2, 6.4)
        eye(s, p, 14, -104 - gap / 2, 5.4, flip=True)
        _pot(s)
        with s.at(0, -104 - gap, -p.jaw * 12 + wave(p.phase * 2) * 3):
            _lid(s)
        with s.at(-8, -74, 8 + (p.reach * 142 if p.reach < 0 else -p.reach * 2)):
            reach = 40 + max(p.reach, 0) * 26
            s.fill(brush(f"M0 0 Q{reach / 2} 22 {reach} 14", 15, 9, 10), SUMI)
            with s.at(reach, 14, -74 + abs(p.reach) * 66):
                cord(s, "M-12 0 L36 0", "#A85A2A", 4.4, 1.6)
                with piece(s, box(30, -17, 23, 34, 5), mix("#C8783C", "#FF5A28", p.rage)):
                    s.line("M28 -10 L56 -10 M28 10 L56 10", INK, 2)
                s.fill(oval(0, 0, 8), SUMI)
    _platter(s, p)
    signs(s, p, 26, -146)


def _platter(s: Sheet, p: Stance) -> None:
    """Its shield. Let down, it lies flat by its feet."""
    x, y = p.x * p.guard + 52, -9 - p.guard * (52 + p.lift)
    with s.at(x, y, (1 - p.guard) * 90), piece(s, "M-8 -54 Q34 0 -8 54 Q-16 0 -8 -54Z", GOLD, 3):
        s.line("M-8 -54 Q-16 0 -8 54", RED, 10)
        s.fill(flower(4, 0, 11, 4), CREAM)


def jar() -> Figure[Stance]:
    rest, braced = Stance(), Stance(guard=1)
    stride = _JAR_SPEED / _JAR_SCALE * 0.6
    smash = Stance(x=10, squash=0.3, lean=17, reach=1)
    clips = {
        "idle": [(rest, 1000)],
        "guard": loop(lambda t: replace(braced, lift=wave(t), jaw=wave(t, 0.2) * 0.15, phase=t), 6, 200),
        "move": loop(
            lambda t: replace(braced, lift=wave(t * 2) * 2, lean=2 + wave(t) * 4, phase=t, stride=stride),
            10,
            60,
        ),
        "windup": winding(braced, replace(braced, x=-6, lift=5, lean=-13, jaw=0.8, reach=-1, rage=1), 120),
        "attack": [
            (smash, 70),
            (replace(smash, jaw=1.2, lean=20), 800),
            *ease(smash, rest, 90, 0.2, 0.5, 0.85),
        ],
    }
    clips |= reactions(rest, 6)
    clips["hurt"] = [(blend(pose, rest, 0.35), ms) for pose, ms in clips["hurt"]]
    return Figure(_draw_jar, clips, (220, 156), _JAR_SCALE, rim, halo=2.5)
