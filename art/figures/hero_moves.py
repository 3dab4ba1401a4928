"""The moves that all three roles share, fitted to how each stands and carries a weapon."""

from collections.abc import Callable
from dataclasses import replace

from art.figures.gestures import gestures
from art.figures.motion import Clip, blend, ease, footfall, loop, wave
from art.figures.rig import Pose
from art.shapes import polar

SCALE = 0.48
WALK_SPEED, RUN_SPEED = 220, 340
"""Pixels a second, as in the game's `movement`. Strides are worked out from them."""

Carry = Callable[[float], tuple[tuple[float, float], float]]
"""The weapon arm and its grip, given how many degrees a free arm would have swung."""


def breathing(rest: Pose, t: float) -> Pose:
    (upper, lower), late = rest.near_arm, wave(t, 0.15)
    return replace(
        rest,
        hip=(rest.hip[0], rest.hip[1] + wave(t) * 1.3 - 1),
        lean=rest.lean - wave(t) * 0.8,
        nod=rest.nod + late * 1.5,
        near_arm=(upper, lower + late * 3),
        far_arm=(rest.far_arm[0] + late * 2, rest.far_arm[1] + late * 4),
        wind=0.08 + wave(t, 0.3) * 0.07,
        flutter=t,
    )


def idling(rest: Pose, ms: int = 150) -> Clip[Pose]:
    """Two breaths and a blink."""
    breath = loop(lambda t: breathing(rest, t), 8, ms)
    return [*breath, *breath[:-1], (replace(breath[-1][0], mood="blink"), ms)]


def shared_clips(rest: Pose, carry: Carry, stoop: float = 0, pace: float = 1) -> dict[str, Clip[Pose]]:
    """`pace` is how much faster than the usual speeds this role goes."""

    def holding(pose: Pose, swing: float) -> Pose:
        arm, grip = carry(swing)
        return replace(pose, near_arm=arm, near_grip=grip)

    def gait(speed: float, ms: int, planted: float, effort: float) -> Clip[Pose]:
        frames, ms = 12, round(ms / pace)
        stride = speed * pace / SCALE * frames * ms / 1000

        def at(t: float) -> Pose:
            swing = -wave(t, -0.25) * 44 * effort
            pose = Pose(
                (2, 71 - effort * 3 - wave(t * 2, planted - 0.25) * 3),
                lean=stoop + effort * 24 - 7,
                nod=wave(t * 2) * 2,
                near_foot=footfall(t, stride, planted, 32 * effort),
                far_foot=footfall(t + 0.5, stride, planted, 32 * effort),
                far_arm=(-swing - 6, 66 - swing),
                far_grip=110 - swing,
                wind=effort + wave(t * 2) * 0.12,
                flutter=t * 2,
            )
            return holding(pose, swing)

        return loop(at, frames, ms)

    spring = holding(Pose((0, 78), 4, -8, (-16, 0, 55), (16, 26, 30), far_arm=(110, 150), far_grip=170), -30)
    tuck = holding(Pose((0, 76), 12, -2, (-16, 20, 50), (20, 34, 10), far_arm=(70, 110), wind=0.4), -10)
    drop = holding(Pose((0, 77), 2, 8, (-14, 12, 40), (17, 3, 25), far_arm=(105, 130), far_grip=150), 20)
    dash = Pose(
        (8, 50), 50, -10, (-48, 10, 70), (40, 6, 0), (72, 88), (-80, -85), 93, -90, 1.4, mood="fierce"
    )
    spin = Pose((0, 71), 4, 0, (-12, 0, 25), (20, 12, 30), (84, 90), (-84, -92), 92, -92, 1.3, mood="fierce")
    struck = Pose((-10, 69), -24, -16, (-20, 0, 0), (22, 10, -25), far_arm=(70, 110), wind=-0.7, mood="hurt")
    struck = replace(struck, near_arm=(36, 84), near_grip=min(rest.near_grip + 40, 160))

    def dazed(t: float) -> Pose:
        hip, lean = (wave(t) * 5, 66), 12 + wave(t, 0.15) * 9
        limp = Pose(hip, lean, 14 + wave(t, 0.3) * 10, far_arm=(4, 10), far_grip=30, flutter=t, mood="dazed")
        return replace(limp, near_arm=(rest.near_arm[0], rest.near_arm[1] - 14), near_grip=rest.near_grip)

    def working(t: float) -> Pose:
        reach = 64 + wave(t) * 16
        return replace(rest, lean=14 + wave(t) * 3, nod=16, far_arm=(reach, reach + 30), flutter=t)

    def rummaging(t: float) -> Pose:
        dig = wave(t) * 20
        bent = Pose((-12, 44), 42 + wave(t * 2) * 3, 6, (-24, 0, 30), (16, 0, 0), flutter=t, wind=0.2)
        return replace(
            bent, near_arm=(-50, -20), near_grip=-118, far_arm=(56 + dig, 66 + dig * 1.6), far_grip=80
        )

    def talking(t: float) -> Pose:
        mood = "talk" if round(t * 8) in (0, 2, 3, 5) else "calm"
        return replace(breathing(rest, t), far_arm=(36, 96 + wave(t) * 14), mood=mood)

    ball = holding(Pose((0, 50), 58, 40, (-4, 24, 40), (8, 28, 30), far_arm=(60, 20), mood="blink"), 0)
    ball = replace(ball, near_arm=(40, 10), near_grip=-60, wind=1.2)
    cling = Pose((-2, 70), -8, -6, (14, 10, -50), (22, 40, -60), far_arm=(120, 160), far_grip=180, wind=2)
    sip = holding(replace(rest, lean=-6, nod=-14, far_arm=(70, 150), mood="blink", bowl=1), -10)

    def rolling(turn: float) -> Pose:
        """The puppet turns about its hip, so the hip goes round the middle of the ball."""
        x, y = polar(0, 0, 34, turn - 40)
        feet = (-x - 4, 32 + y, 40), (-x + 8, 36 + y, 30)
        return replace(ball, hip=(-x, 58 + y), near_foot=feet[0], far_foot=feet[1], roll=turn)

    def climbing(t: float) -> Pose:
        up = wave(t)
        feet = (10, 18 + up * 16, 0), (14, 18 - up * 16, 0)
        return holding(Pose((-6, 76), 8, -10, *feet, far_arm=(128 + up * 26, 160), far_grip=180), up * 40)

    return {
        "idle": idling(rest),
        "move": gait(WALK_SPEED, 40, 1 / 3, 0.68),
        "run": gait(RUN_SPEED, 35, 1 / 4, 1.15),
        "jump": [*ease(spring, tuck, 80, 0, 0.4, 0.8), (tuck, 400)],
        "drop": loop(lambda t: replace(drop, wind=1.9 + wave(t) * 0.15, flutter=t), 3, 70),
        "dash": loop(lambda t: replace(dash, flutter=t), 3, 50),
        "dodge": [
            (dash, 40),
            *((rolling(turn), 40) for turn in range(30, 340, 60)),
            (blend(ball, rest, 0.5), 40),
        ],
        "kick": [
            (replace(rest, lean=8, far_foot=(-24, 20, 50), mood="fierce"), 110),
            (
                replace(
                    rest, lean=-16, near_foot=(-6, 0, 0), far_foot=(58, 36, -50), mood="fierce", wind=-0.6
                ),
                600,
            ),
        ],
        "wall_slide": loop(lambda t: holding(replace(cling, flutter=t), -40), 3, 70),
        "climb": loop(climbing, 4, 130),
        "drink": [
            (replace(sip, lean=0, nod=4, far_arm=(40, 100), mood="calm"), 150),
            (sip, 250),
            (replace(sip, lean=-11, nod=-26, far_arm=(84, 166), bowl=2), 450),
        ],
        "spin": [
            (replace(spin, turn=turn, flutter=turn / 3), 40) for turn in (1, 0.5, -0.5, -1, -0.55, 0.55)
        ],
        "hurt": [(struck, 90), *ease(struck, rest, 70, 0.2, 0.6)],
        "stunned": loop(dazed, 6, 110),
        "fall": _falling(struck),
        "rummage": loop(rummaging, 6, 80),
        "talk": loop(talking, 8, 130),
        "work": loop(working, 4, 170),
        **gestures(rest),
    }


def _falling(struck: Pose) -> Clip[Pose]:
    """The puppeteer lets go: the knees fold, then the rest."""
    kneel = Pose((-6, 38), 20, 28, (-38, 0, 80), (-28, 0, 80), (6, 20), (14, 20), 84, 76, mood="out")
    flat = Pose((-14, 20), 84, 38, (-78, 0, 95), (-70, 0, 95), (-50, -80), (70, 90), 91, 90, -0.2, mood="out")
    return [
        (struck, 110),
        (blend(struck, kneel, 0.55), 80),
        (kneel, 220),
        (replace(blend(kneel, flat, 0.3), near_grip=88), 70),
        (replace(blend(kneel, flat, 0.7), near_grip=88), 60),
        (replace(flat, lean=76, wind=0.4), 80),
        (flat, 400),
    ]
