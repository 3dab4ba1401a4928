"""The four friends. Each has a silhouette of their own, and their own way of talking."""

from dataclasses import replace

from art.figures import heads, held, rig
from art.figures.figure import Figure
from art.figures.gestures import gestures
from art.figures.hero_moves import breathing, idling
from art.figures.motion import blend, footfall, loop, wave
from art.figures.rig import Costume, Pose
from art.hide import cord, leather, piece, rivet, sawtooth, scales
from art.palette import CREAM, GOLD, INK, JADE, OCHRE, RED
from art.paper import Sheet
from art.shapes import box, brush, flower, oval

YAN_SCALE = 0.51
_BEHIND_THE_SCREEN = {"hiding": (6, 200), "salute": (3, 70), "sunk": (4, 260), "peeking": (1, 1000)}
"""Yan's own animations: their frames, and the milliseconds of each."""
_WALKING_SPEED = 90
"""Pixels a second: between a stroll and the pace of a scene, which share one animation."""


def _villager(costume: Costume, scale: float, rest: Pose, gesture: Pose, work: Pose, ms: int) -> Figure[Pose]:
    def walking(t: float) -> Pose:
        stride = _WALKING_SPEED / scale * 0.64
        near, far = (footfall(t + lag, stride, 0.55, 12) for lag in (0, 0.5))
        hip = rest.hip[0], min(rest.hip[1], 73) - wave(t * 2, 0.3) * 2
        arm = rest.far_arm[0] + wave(t, -0.25) * 10, rest.far_arm[1] + wave(t, -0.25) * 8
        moving = replace(rest, hip=hip, near_foot=near, far_foot=far, far_arm=arm)
        return replace(moving, lean=rest.lean + 3, wind=0.25, flutter=t)

    def working(t: float) -> Pose:
        return replace(blend(rest, work, 0.8 + wave(t) * 0.2), flutter=t)

    def talking(t: float) -> Pose:
        pose = breathing(blend(rest, gesture, 0.7 + wave(t) * 0.3), t)
        return replace(pose, mood="talk" if round(t * 10) in (0, 2, 3, 5, 7) else "calm")

    clips = {"idle": idling(rest, ms), "talk": loop(talking, 10, ms * 3 // 4)}
    clips |= {"move": loop(walking, 8, 80), "work": loop(working, 4, 170), **gestures(rest)}
    return Figure(lambda s, p: rig.draw(s, costume, p), clips, (190, 190), scale)


def ahe() -> Figure[Pose]:
    costume = Costume(
        JADE, "#FFA8A0", RED, "#F0504A", heads.ahe, held.lantern, hem=64, wide_sleeves=True, girth=0.9
    )
    rest = Pose((0, 77), 2, 9, (-5, 0, 0), (6, 0, 0), (14, 78), (4, 50), 122)
    gesture = replace(rest, lean=-2, nod=-2, far_arm=(44, 165), near_arm=(18, 90))
    pasting = replace(rest, lean=20, nod=22, near_arm=(20, 110), far_arm=(84, 84), near_grip=150)
    return _villager(costume, 0.46, rest, gesture, pasting, 170)


def _straw_cape(s: Sheet, p: Pose) -> None:
    cape = "M6 -55 Q-30 -58 -40 6 L-32 0 L-29 14 L-21 4 L-15 16 L-8 2 L4 0Z"
    with piece(s, cape, "#A87838"):
        for y in (-38, -22, -8):
            sawtooth(s, f"M-40 {y} L-10 {y}", 6, 13, heads.STRAW)


def shitou() -> Figure[Pose]:
    costume = Costume(
        OCHRE, "#8C4424", "#3C5878", "#3C5878", heads.shitou, None, held.pole, _straw_cape, hem=20
    )
    costume = replace(costume, girth=1.36, skin=heads.TAN, boots="#B88848")
    rest = Pose((0, 75), -4, -4, (-20, 0, 0), (20, 0, 0), (-52, 34), (52, 96), far_grip=178)
    gesture = replace(rest, lean=-8, nod=-9, near_arm=(20, 150))
    hauling = replace(
        rest, hip=(-16, 62), lean=-26, nod=8, near_arm=(84, 96), far_arm=(88, 90), mood="fierce"
    )
    return _villager(costume, 0.52, rest, gesture, hauling, 160)


def _shawl(s: Sheet, p: Pose) -> None:
    with piece(s, "M14 -50 C-4 -64 -36 -54 -30 -22 Q-10 -14 4 -28 Q18 -34 14 -50Z", "#D8A048"):
        sawtooth(s, "M-30 -22 Q-10 -14 6 -30", 8, 9, CREAM, -1)
        s.fill(flower(-18, -40, 8, 4), CREAM)


def granny() -> Figure[Pose]:
    costume = Costume("#984068", GOLD, "#4A2C54", "#4A2C54", heads.granny, held.teapot, front=_shawl, hem=54)
    costume = replace(costume, girth=1.28, skin="#F8D8B0")
    rest = Pose((-10, 66), 32, -14, (-12, 0, 0), (6, 0, 0), (10, 78), (-58, -10), 90)
    gesture = replace(rest, lean=22, nod=-16, far_arm=(84, 150), near_grip=98)
    pouring = replace(rest, lean=30, nod=4, near_arm=(80, 110), near_grip=44)
    return _villager(costume, 0.47, rest, gesture, pouring, 140)


def _scroll_case(s: Sheet, p: Pose) -> None:
    for x, deg, length in ((-19, -22, 72), (-16, -36, 64)):
        with s.at(x, -4, deg):
            leather(s, oval(0, -length - 2, 3, 4), RED, 1.4)
            with piece(s, box(-5, -length, 10, length, 2), CREAM, 2):
                s.line(f"M-6 {14 - length} L6 {14 - length}", RED, 3)


def yan() -> Figure[Pose]:
    costume = Costume(
        "#7890B4", "#E8ECEC", "#44547C", "#34405C", heads.yan, held.paintbrush, held.letter, _scroll_case
    )
    costume = replace(costume, hem=66, wide_sleeves=True, girth=0.84, skin="#FCEED8")
    rest = Pose((0, 78), 3, -9, (-7, 0, 0), (7, 0, 0), (16, 96), (-26, -30), 146, -30)
    gesture = replace(rest, nod=5, near_arm=(46, 104), near_grip=112)
    painting = replace(rest, lean=10, nod=6, near_arm=(92, 100), near_grip=70)
    figure = _villager(costume, YAN_SCALE, rest, gesture, painting, 200)

    def draw(s: Sheet, p: Pose) -> None:
        if p.mood in _BEHIND_THE_SCREEN:
            yan_hiding(s, p.mood, p.flutter)
        else:
            figure.draw(s, p)

    hidden = {
        name: [(Pose(mood=name, flutter=i / frames), ms) for i in range(frames)]
        for name, (frames, ms) in _BEHIND_THE_SCREEN.items()
    }
    return replace(figure, draw=draw, clips={**figure.clips, **hidden})


def yan_hiding(s: Sheet, how: str, phase: float) -> None:
    """All that shows of him round the village's `puppet_screen`, which is 184 wide and 212 high here."""
    for x in (-16, 10):
        with s.at(x, -10):
            leather(s, box(-7, -28, 14, 26), "#F2D9A4", 2)
            with s.at(-6, 8, -14 * max(0, wave(phase)) * (x > 0)), s.at(6, -8):
                leather(s, "M-7 -4 Q0 -8 7 -3 Q13 3 22 -1 Q24 9 13 9.5 L-8 9.5Z", "#7890B4")
    if how == "peeking":
        with s.inside(box(92, -300, 100, 300)), s.at(88, -138, 40, 1.08):
            heads.yan(s, Pose())
    elif how != "sunk":
        with s.inside(box(-150, -400, 300, 188)), s.at(0, -216 + 3 * wave(phase), 4 * wave(phase, 0.25)):
            _general(s, 150 + 8 * wave(phase) if how == "salute" else 30 + 14 * wave(phase))


def _general(s: Sheet, arm: float) -> None:
    """Of the opera, with flags on his back."""
    cord(s, "M0 12 L0 -20", held.WOOD, 3, 1.4)
    for deg, colour in ((-58, JADE), (-30, GOLD)):
        with s.at(-4, -36, deg):
            leather(s, "M0 0 L0 -58 L-18 -42 L0 -30Z", colour, 2)
    with piece(s, "M-12 -52 L12 -52 L20 -10 Q0 -2 -20 -10Z", RED):
        scales(s, -10, -30, 3, 2, 4.6, GOLD, 2.4)
    leather(s, brush("M0 -80 Q-6 -104 -30 -98", 5, 6, 1), RED, 1.6)
    leather(s, oval(3, -64, 13), CREAM, 2)
    leather(s, "M-12 -68 Q2 -96 17 -70Z", GOLD, 2)
    s.fill("M4 -60 L17 -60 Q20 -44 12 -34 Q4 -44 4 -60Z M5 -68 L14 -64 L7 -63Z", INK)
    with s.at(2, -46, -arm):
        leather(s, brush("M0 0 L0 30", 10, 8), GOLD, 2)
        rivet(s, r=2.6)
