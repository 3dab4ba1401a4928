"""What a scene can ask of anyone with `<<animate>>`. Each loops until the next direction."""

from dataclasses import replace

from art.figures.motion import Clip, loop, wave
from art.figures.rig import Pose

SEATED = 44
"""The height of the hip of someone on a stool."""


def gestures(rest: Pose) -> dict[str, Clip[Pose]]:
    """Whatever is in a hand keeps pointing as it does at `rest`."""
    x, y = rest.hip

    def held(pose: Pose, ms: int = 420) -> Clip[Pose]:
        return [(pose, ms), (replace(pose, lean=pose.lean + 1.2, nod=pose.nod + 1.5, flutter=0.4), ms)]

    def laughing(t: float) -> Pose:
        lean, hip = rest.lean * 0.6 - 12 + wave(t) * 4, (x + 3, y - 2 + wave(t) * 2)
        return replace(rest, hip=hip, lean=lean, nod=-20, far_arm=(10, 100), flutter=t, mood="laugh")

    def shouting(t: float) -> Pose:
        wild = replace(rest, hip=(x + 4, y - 4), lean=rest.lean * 0.5 + 16, nod=-12, wind=0.7, flutter=t)
        return replace(wild, far_arm=(74 + wave(t) * 10, 104 + wave(t) * 14), mood="fierce")

    bowed = replace(rest, hip=(x - 8, y - 1), lean=48, nod=16, near_arm=(24, 96), far_arm=(24, 100))
    slumped = replace(rest, hip=(x - 2, y - 3), lean=rest.lean + 11, nod=26, near_arm=(2, 40))
    seated = replace(rest, hip=(-6, SEATED), near_foot=(24, 0, 0), far_foot=(31, 0, 0), stool=1)
    recoiling = replace(rest, hip=(x - 8, y), lean=rest.lean * 0.4 - 14, nod=-6, near_arm=(40, 140))
    return {
        "bow": held(replace(bowed, mood="blink")),
        "sad": held(replace(slumped, mood="blink"), 700),
        "sit": held(seated, 700),
        "give": held(replace(rest, lean=rest.lean + 8, nod=0, near_arm=(52, 92), far_arm=(62, 98))),
        "startled": held(replace(recoiling, far_arm=(70, 150), wind=-0.4, mood="talk"), 120),
        "laugh": loop(laughing, 3, 110),
        "shout": loop(shouting, 3, 100),
    }
