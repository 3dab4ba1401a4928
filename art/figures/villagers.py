"""The four friends. Each has a silhouette of their own, and their own way of talking."""

from dataclasses import replace

from art.figures import heads, held, rig
from art.figures.figure import Figure
from art.figures.hero_moves import breathing, idling
from art.figures.motion import blend, loop, wave
from art.figures.rig import Costume, Pose
from art.hide import leather, piece, sawtooth
from art.palette import CREAM, GOLD, JADE, OCHRE, RED
from art.paper import Sheet
from art.shapes import box, flower, oval


def _villager(costume: Costume, scale: float, rest: Pose, gesture: Pose, ms: int) -> Figure[Pose]:
    def talking(t: float) -> Pose:
        pose = breathing(blend(rest, gesture, 0.7 + wave(t) * 0.3), t)
        return replace(pose, mood="talk" if round(t * 10) in (0, 2, 3, 5, 7) else "calm")

    clips = {"idle": idling(rest, ms), "talk": loop(talking, 10, ms * 3 // 4)}
    return Figure(lambda s, p: rig.draw(s, costume, p), clips, (150, 154), scale)


def ahe() -> Figure[Pose]:
    costume = Costume(
        JADE, "#FFA8A0", RED, "#F0504A", heads.ahe, held.lantern, hem=64, wide_sleeves=True, girth=0.9
    )
    rest = Pose((0, 77), 2, 9, (-5, 0, 0), (6, 0, 0), (14, 78), (4, 50), 122)
    return _villager(
        costume, 0.46, rest, replace(rest, lean=-2, nod=-2, far_arm=(44, 165), near_arm=(18, 90)), 170
    )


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
    return _villager(costume, 0.52, rest, replace(rest, lean=-8, nod=-9, near_arm=(20, 150)), 160)


def _shawl(s: Sheet, p: Pose) -> None:
    with piece(s, "M14 -50 C-4 -64 -36 -54 -30 -22 Q-10 -14 4 -28 Q18 -34 14 -50Z", "#D8A048"):
        sawtooth(s, "M-30 -22 Q-10 -14 6 -30", 8, 9, CREAM, -1)
        s.fill(flower(-18, -40, 8, 4), CREAM)


def granny() -> Figure[Pose]:
    costume = Costume("#984068", GOLD, "#4A2C54", "#4A2C54", heads.granny, held.teapot, front=_shawl, hem=54)
    costume = replace(costume, girth=1.28, skin="#F8D8B0")
    rest = Pose((-10, 66), 32, -14, (-12, 0, 0), (6, 0, 0), (10, 78), (-58, -10), 90)
    return _villager(
        costume, 0.47, rest, replace(rest, lean=22, nod=-16, far_arm=(84, 150), near_grip=98), 140
    )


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
    return _villager(costume, 0.51, rest, replace(rest, nod=5, near_arm=(46, 104), near_grip=112), 200)
