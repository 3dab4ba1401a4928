"""Xiaoman's three roles: a costume each, and their own way to stand and fight."""

from dataclasses import replace
from functools import partial

from art.figures import heads, held, rig
from art.figures.figure import Figure
from art.figures.hero_moves import SCALE, shared_clips
from art.figures.motion import Clip, blend, ease
from art.figures.rig import Costume, Pose, ribbon
from art.hide import leather
from art.palette import GOLD, JADE, RED, VIOLET
from art.paper import Sheet
from art.shapes import brush

_BACK = Pose((-10, 66), -12, 4, (-28, 0, 0), (24, 0, 0), mood="fierce", wind=-0.1)
_LUNGE = Pose((16, 55), 24, -4, (-34, 0, 35), (46, 0, 0), mood="fierce", wind=1.2, flutter=0.3)
_TALL = Pose((2, 79), -8, -14, (-13, 0, 25), (15, 0, 0), mood="fierce", wind=0.9, flutter=0.5, power=1)
_CROUCH = Pose((-3, 60), 12, 12, (-20, 0, 0), (20, 0, 0), mood="blink", wind=0.2, power=0.5)


def _blow(name: str, rest: Pose, ready: Pose, contact: Pose, through: Pose) -> dict[str, Clip[Pose]]:
    """Slow into the anticipation, land on the very first frame, overshoot, then settle."""
    windup = "windup" if name == "attack" else f"{name}_windup"
    return {
        windup: ease(rest, ready, 45, 0.35, 0.9, 1),
        name: [
            (contact, 50),
            (blend(contact, through, 0.7), 45),
            (through, 85),
            *ease(through, rest, 55, 0.4, 0.8),
        ],
    }


def _figure(costume: Costume, clips: dict[str, Clip[Pose]]) -> Figure[Pose]:
    return Figure(lambda s, p: rig.draw(s, costume, p), clips, (232, 172), SCALE)


def warrior() -> Figure[Pose]:
    rest = Pose()
    clips = shared_clips(rest, carry=lambda swing: ((swing * 0.8 - 14, swing * 0.7 + 52), swing * 0.3 + 112))
    clips |= _blow(
        "attack",
        rest,
        replace(_BACK, near_arm=(262, 205), far_arm=(60, 104), near_grip=222),
        replace(_LUNGE, near_arm=(88, 96), far_arm=(-80, -55), near_grip=112),
        replace(_LUNGE, lean=30, near_arm=(34, 44), far_arm=(-95, -70), near_grip=66, wind=0.5, flutter=0.7),
    )
    low = replace(_LUNGE, lean=28, near_arm=(10, 10), far_arm=(-95, -70), near_grip=40)
    rising = replace(_LUNGE, hip=(14, 64), lean=8, near_arm=(96, 110), far_arm=(-70, -40), near_grip=120)
    raised = replace(_TALL, near_arm=(104, 142), far_arm=(-50, -20), near_grip=172)
    clips |= _blow("second", low, replace(low, near_arm=(-30, -10), near_grip=30), rising, raised)
    clips |= _blow("upward", rest, low, raised, replace(raised, near_arm=(150, 176), near_grip=205))
    clips |= _blow(
        "cast",
        rest,
        replace(_CROUCH, near_arm=(40, 100), far_arm=(44, 110), near_grip=166),
        raised,
        replace(raised, lean=-12, wind=0.5, flutter=0.9, power=0.8),
    )
    planted = replace(
        _LUNGE, hip=(10, 42), lean=36, near_arm=(75, 100), far_arm=(70, 96), near_grip=42, power=1
    )
    clips |= _blow(
        "slam",
        rest,
        replace(
            _TALL, hip=(-4, 86), far_foot=(22, 26, 20), near_arm=(222, 190), far_arm=(110, 150), near_grip=215
        ),
        planted,
        replace(planted, hip=(10, 39), lean=40, wind=0.2, flutter=0.8, power=0.4),
    )
    return _figure(Costume(RED, GOLD, "#209C88", JADE, heads.warrior, held.sword), clips)


def mage() -> Figure[Pose]:
    rest = Pose(
        near_foot=(-10, 0, 0), far_foot=(11, 0, 0), near_arm=(26, 84), far_arm=(-20, 10), near_grip=172
    )
    clips = shared_clips(rest, carry=lambda swing: ((swing * 0.25 + 26, swing * 0.2 + 86), swing * 0.1 + 150))
    thrust = replace(_LUNGE, hip=(10, 63), lean=14, far_foot=(36, 0, 0), far_arm=(-70, -40))
    clips |= _blow(
        "attack",
        rest,
        replace(_BACK, near_arm=(-70, -20), far_arm=(70, 110), near_grip=222, power=0.6),
        replace(thrust, near_arm=(56, 84), near_grip=122, power=1, wind=-0.9),
        replace(thrust, near_arm=(52, 78), near_grip=116, power=0.2, wind=0.4, flutter=0.7),
    )
    raised = replace(_TALL, near_arm=(104, 140), far_arm=(-100, -130), near_grip=168)
    clips |= _blow(
        "cast",
        rest,
        replace(_CROUCH, near_arm=(48, 104), far_arm=(54, 120), near_grip=174),
        raised,
        replace(raised, hip=(2, 82), lean=-11, wind=0.4, flutter=0.9, power=0.8),
    )
    clips["upward_windup"], clips["upward"] = clips["cast_windup"], clips["cast"]
    costume = Costume(VIOLET, GOLD, "#C8862E", RED, heads.mage, held.staff, hem=56, wide_sleeves=True)
    return _figure(costume, clips)


def _scarf(s: Sheet, p: Pose) -> None:
    with s.at(-8, -52, 22 + p.wind * 58 - min(p.lean, 50) * 0.7):
        leather(s, brush(ribbon(78, p.flutter + 0.5), 10, 15, 1), RED, 2)


def assassin() -> Figure[Pose]:
    rest = Pose((0, 69), 9, 0, (-21, 0, 0), (20, 0, 0), (-34, 40), (34, 96), 84, 138)
    clips = shared_clips(
        rest, carry=lambda swing: ((swing * 0.3 - 58, swing * 0.3 - 34), -78), stoop=9, pace=1.1
    )
    near_stab = replace(_LUNGE, near_arm=(86, 92), far_arm=(-60, 10), near_grip=94, far_grip=60)
    far_stab = replace(_LUNGE, lean=31, near_arm=(-66, 20), far_arm=(92, 96), near_grip=80, far_grip=96)
    coiled = replace(
        _BACK, hip=(-9, 58), lean=6, near_arm=(-78, 40), far_arm=(56, 110), near_grip=90, far_grip=150
    )
    clips |= _blow("attack", rest, coiled, near_stab, replace(near_stab, lean=30, wind=0.6, flutter=0.7))
    clips |= _blow(
        "second", near_stab, blend(near_stab, far_stab, 0.5), far_stab, replace(far_stab, wind=0.6)
    )
    overhead = replace(_TALL, near_arm=(130, 165), far_arm=(-40, 20), near_grip=176, power=0)
    clips |= _blow("upward", rest, coiled, overhead, replace(overhead, lean=-12, wind=0.4))
    flung = replace(
        _LUNGE, hip=(8, 62), lean=12, near_arm=(98, 108), far_arm=(-96, -104), near_grip=116, far_grip=-112
    )
    clips |= _blow(
        "cast",
        rest,
        replace(_CROUCH, near_arm=(40, 160), far_arm=(50, 130), near_grip=215, far_grip=150),
        replace(flung, power=1),
        replace(flung, near_arm=(78, 76), near_grip=76, wind=0.5, flutter=0.8),
    )
    jab = partial(replace, near_stab)
    clips["flurry_windup"] = clips["windup"]
    clips["flurry"] = [
        (pose, 45)
        for pose in (
            jab(near_arm=(100, 108), near_grip=110),
            blend(near_stab, far_stab, 0.5),
            replace(far_stab, flutter=0.6),
            blend(near_stab, far_stab, 0.4),
            jab(near_arm=(72, 78), near_grip=80, flutter=0.9),
            replace(far_stab, far_arm=(106, 112), far_grip=112, flutter=0.1),
        )
    ]
    costume = Costume(
        "#1F7868",
        "#A8E0C8",
        "#38406C",
        GOLD,
        heads.assassin,
        held.dagger,
        held.dagger,
        _scarf,
        hem=24,
        girth=0.92,
    )
    return _figure(costume, clips)
