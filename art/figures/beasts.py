"""Animals that ran off Yan's drawings: the toad, the crow and the boar."""

from dataclasses import replace

from art.figures.figure import Figure
from art.figures.motion import bend, footfall, loop, wave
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
from art.hide import curl, leather, piece, rivet, sawtooth, scales
from art.palette import CREAM, GOLD, INK, RED, SUMI, mix
from art.paper import Sheet
from art.shapes import box, brush, leaf, oval, spiral

_BOAR_SCALE, _BOAR_SPEED = 0.72, 110
_POND, _BRISTLE = "#1C5050", "#50304C"


def _draw_toad(s: Sheet, p: Stance) -> None:
    kick = max(p.reach, 0) * 120
    with posed(s, p):
        leather(s, brush(f"M24 -22 L{30 + kick * 0.2} -3 L42 -2", 9, 7, 4), SUMI, 1.6)
        leather(s, oval(27, -55, 9), _POND)
        s.fill(f"M8 -38 L44 {-42 - p.jaw * 6} L40 {-32 + p.jaw * 12}Z", "#FF6A50")
        sac = 11 + p.rage * 15
        with piece(
            s, oval(20 + p.rage * 8, -22 + p.jaw * 5, sac + 8, sac), mix("#E8D8A0", "#FF7038", p.rage)
        ):
            scales(s, 18, -26, 3, 2, 5, "#B08858")
        lip = -41 - p.jaw * 7
        back = f"M-42 -8 C-46 -44 -12 -58 16 -56 Q38 -56 46 {lip} Q24 {lip + 7} 8 -36 Q8 -8 -10 -4Z"
        with piece(s, back, _POND, 3):
            sawtooth(s, "M-44 -20 C-36 -46 -12 -58 8 -56", 9, 10, "#88D8B0")
            for x, y in ((-14, -39), (-1, -29)):
                s.fill(oval(x, y, 5.5), GOLD)
                s.fill(box(x - 1.8, y - 1.8, 3.6, 3.6), INK)
        scrap(s, -28, -50, -44, 0.8)
        with s.at(-24, -18, kick):
            leather(s, brush("M-12 8 L-4 15 L22 16", 10, 8, 3), "#2C7868", 2)
            with piece(s, oval(0, 0, 18, 15), "#2C7868"):
                s.fill(brush(spiral(0, 0, 11), 3), CREAM)
        leather(s, brush(f"M4 -24 L{6 + kick * 0.3} -4 L24 -2", 11, 8, 4), "#2C7868", 2)
        leather(s, oval(14, -55, 12), "#181434")
        eye(s, p, 15, -56, 8)
    puddle(s, p, 46)
    signs(s, p, 30, -84)


def toad() -> Figure[Stance]:
    rest = Stance()
    spit = Stance(x=8, squash=0.16, lean=4, jaw=1)
    clips = {
        "idle": loop(
            lambda t: Stance(squash=wave(t) * 0.035, rage=0.1 + wave(t, 0.2) * 0.1, phase=t), 8, 130
        ),
        "move": loop(hopping(22), 8, 60),
        "windup": winding(rest, Stance(x=-6, lift=6, squash=-0.1, lean=-16, rage=1), 110),
        "attack": striking(spit, replace(spit, x=-5, squash=0.05, lean=-5, jaw=0.8), rest),
    }
    return Figure(_draw_toad, clips | reactions(rest), (140, 116), 0.72, rim, halo=2.5)


def _wing(s: Sheet, beat: float, sweep: float, colour: str) -> None:
    """`beat` is 1 with the wing straight up and -1 straight down."""
    span = beat if abs(beat) > 0.25 else 0.25
    with s.at(-4, -36, -sweep - 10), s.stretched(1, span):
        for i in range(5):
            with piece(s, leaf(2 - i * 3, 0, 58 - i * 5, -84 - i * 19, 0.26), colour, 2):
                s.line(oval(0, 0, 52 - i * 5), CREAM, 13)
        with piece(s, "M12 2 C18 -22 4 -34 -6 -28 Q-22 -18 -20 2Z", colour, 2):
            scales(s, -8, -18, 2, 2, 4.4, LILAC)


def _draw_crow(s: Sheet, p: Stance) -> None:
    flap = wave(p.phase, -0.25)
    beat = flap * (1 - abs(p.reach)) + (1.1 if p.reach < 0 else 0.6) * abs(p.reach)
    sweep = max(p.reach, 0) * 40
    with posed(s, p, 30):
        with s.at(9, -2):
            _wing(s, beat * 0.9, sweep - 14, SUMI)
        for deg in (158, 176, 194):
            leather(s, leaf(-14, -28, 40, deg + flap * 5, 0.2), "#181434", 1.6)
        s.line("M0 -16 L-6 -6 L1 -3 M8 -16 L4 -7 L11 -4", GOLD, 2.6)
        scrap(s, -14, -6, 40 + flap * 10, 0.7)
        with piece(s, "M-24 -28 C-10 -48 14 -44 26 -42 C32 -20 6 -6 -24 -28Z", "#181434"):
            sawtooth(s, "M-8 -18 Q14 -14 25 -30", 6, 9, LILAC, -1)
        _wing(s, beat, sweep, NIGHT)
        with s.at(26, -42, p.nod):
            for deg in (-160, -132):
                s.fill(leaf(-2, -6, 22, deg, 0.25), RED)
            leather(s, f"M8 1 L28 {3 + p.jaw * 13} L6 8Z", "#D88828", 1.8)
            leather(s, oval(0, 0, 13.5), "#181434")
            leather(s, f"M9 -7 Q24 -8 34 {3 - p.jaw * 8} L9 3Z", GOLD, 1.8)
            eye(s, p, 1, -2, 6.2)
    puddle(s, p, 36)
    signs(s, p, 34, -82)


def crow() -> Figure[Stance]:
    rest = Stance()
    dive = Stance(x=12, lean=20, nod=-4, jaw=0.9, reach=1, squash=0.1)
    clips = {
        "idle": loop(lambda t: Stance(lift=-wave(t, -0.25) * 3, lean=-6, phase=t), 8, 65),
        "move": loop(lambda t: Stance(lift=-wave(t, -0.25) * 3, lean=8, phase=t), 8, 48),
        "windup": winding(rest, Stance(x=-8, lift=8, lean=-32, nod=40, jaw=1, reach=-1, rage=1)),
        "attack": [(dive, 90), (replace(dive, lean=24, jaw=0.2), 200), *striking(dive, dive, rest)[2:]],
    }
    return Figure(_draw_crow, clips | reactions(rest), (160, 124), 0.72, rim, halo=2.5)


def _trotter(s: Sheet, p: Stance, home: float, lag: float, front: bool, colour: str) -> None:
    planted = 0.2 if p.stride > 150 else 0.55
    forward, lift, _ = footfall(p.phase + lag, p.stride, planted, min(p.stride / 7, 15))
    if front and p.reach < 0 and not lag:
        forward, lift = -p.reach * (wave(p.phase) * 16 - 2), -p.reach * (7 - wave(p.phase, 0.25) * 7)
    top = 31 + p.lift - home * p.lean / 57
    upper, lower = bend(forward - p.x, top - lift, 18, 18, 1 if front else -1)
    with s.at(home + p.x, -top, -upper):
        leather(s, brush("M0 -6 L0 20", 20, 11), colour, 2)
        with s.at(0, 18, upper - lower):
            with piece(s, box(-5.5, -4, 11, 22, 3), colour, 2):
                s.fill(box(-7, 11, 14, 8), GOLD)
            rivet(s, r=2.2)


def _draw_boar(s: Sheet, p: Stance) -> None:
    gallop = p.stride > 150
    if p.melt < 0.3:
        _trotter(s, p, 26, 0.12 if gallop else 0.5, True, SUMI)
        _trotter(s, p, -32, 0.62 if gallop else 0, False, SUMI)
        _trotter(s, p, 16, 0, True, _BRISTLE)
        _trotter(s, p, -40, 0.5, False, _BRISTLE)
    with posed(s, p, 44):
        s.line(spiral(-64, -60 + wave(p.phase) * 2, 9, 30, 1.2), _BRISTLE, 4)
        for i in range(7):
            x, y = 24 - i * 11, -72 + (i - 1.5) ** 2 * 0.5
            bristle = leaf(x, y + 6, 27 - i * 1.4 + p.rage * 12, -122 - i * 3 + p.rage * 22, 0.34)
            leather(s, bristle, mix(RED if i % 2 else "#A02838", "#FF9030", p.rage), 1.8)
        with piece(s, "M36 -66 C10 -88 -30 -72 -48 -64 C-68 -54 -62 -24 -40 -22 Q0 -14 34 -26Z", _BRISTLE, 3):
            sawtooth(s, "M-50 -22 Q0 -14 30 -24", 13, 12, LILAC, -1)
            s.fill(brush(spiral(-39, -45, 14, 90), 4), CREAM)
        scrap(s, -8, -52, 14, 0.9)
        with s.at(24, -52, p.nod):
            curl(s, -4, 10, 10, 150, NIGHT, LILAC)
            leather(s, f"M6 18 L36 {20 + p.jaw * 10} Q22 {30 + p.jaw * 6} 2 26Z", "#A02838", 2)
            leather(s, "M-6 -20 C14 -24 24 -6 42 0 L42 19 Q18 24 2 25 C-12 16 -14 -8 -6 -20Z", "#38203C", 3)
            with piece(s, oval(42, 9, 6, 11), "#F08078", 2):
                s.fill(oval(43.5, 8, 1.8, 3.6), INK)
            leather(s, "M19 22 C36 26 40 6 33 -12 C30 4 27 12 18 13Z", CREAM, 2)
            leather(s, leaf(2, -12, 27, -122, 0.45), "#C85868", 2)
            eye(s, p, 13, -3, 6.8)
    puddle(s, p, 62)
    signs(s, p, 48, -94)


def boar() -> Figure[Stance]:
    rest = Stance()
    trot = _BOAR_SPEED / _BOAR_SCALE * 0.36

    def pawing(t: float) -> Stance:
        return Stance(x=-6, lift=-3, lean=7, nod=15, reach=-1, rage=0.9 + wave(t) * 0.1, phase=t * 2)

    def galloping(t: float) -> Stance:
        return Stance(
            lift=wave(t, 0.1) * 3 - 2, lean=wave(t, -0.2) * 6, nod=12, jaw=0.6, rage=0.6, phase=t, stride=210
        )

    clips = {
        "idle": loop(lambda t: Stance(lift=wave(t), nod=wave(t, 0.2) * 4, phase=t), 8, 130),
        "move": loop(lambda t: Stance(lift=wave(t * 2) - 1, nod=wave(t) * 4, phase=t, stride=trot), 8, 45),
        "windup": loop(pawing, 8, 70),
        "attack": loop(galloping, 7, 42),
    }
    return Figure(_draw_boar, clips | reactions(rest, 6), (170, 124), _BOAR_SCALE, rim, halo=2.5)
