"""Random corridors of rooms, whose answer is known from their plan. The bot must finish just those it can."""

import random
from dataclasses import replace

import pytest

from kithway.bot import playtest
from kithway.play import Playthrough
from tests.bot.test_worlds import QUEST, link_paths
from tests.games import obj, tmx
from tests.play.rooms import rooms

WIDE, HIGH, FLOOR = 640, 2400, 1200
JOINS = {
    # How much lower the ground is beyond it, how wide it is, and what it takes to go right and to go left.
    "exit": (0, 0, True, True),
    "door": (0, 0, "door", "door"),
    "gate": (0, 0, "lever", "lever"),
    "wall": (0, 0, True, True),
    "drop": (420, 0, True, False),
    "cliff": (-420, 0, False, True),
    "ledge": (-190, 0, "air_jump", True),
    "ladder": (-420, 0, True, True),
    "spring": (-260, 0, True, True),
    "gap": (0, 560, "dash", "dash"),
    "ferry": (0, 900, True, True),
}
FINDS = ("key", "key", "lever", "air_jump", "dash")


def can_be_finished(joins, places, start):
    """A search of the plan, in which each piece of floor is one place."""
    queue = [(start, frozenset(), frozenset())]
    for at, had, opened in queue:
        had |= {index for index, (_, where) in enumerate(places) if where == at}
        names = [places[index][0] for index in had]
        if "gem" in names and ("mei", at) in places:
            return True
        for join, to in ((at, at + 1), (at - 1, at - 1)):
            if 0 <= join < len(joins):
                needs = JOINS[joins[join]][2 if to > at else 3]
                has_key = join in opened or names.count("key") > len(opened)
                if needs is True or needs in names or (needs == "door" and has_key):
                    state = (to, had, opened | {join} if needs == "door" else opened)
                    queue += [] if state in queue else [state]
    return False


def build(joins, places, start):
    maps, things, x, y, first = {}, [], 0, FLOOR, None

    def finish_room():
        width = -(-x // 32)
        if len(maps) < joins.count("exit"):
            things.append(
                obj(
                    "Exit",
                    f"r{len(maps) + 1}",
                    at=(x - 16, 0),
                    size=(width * 32 - x + 16, y),
                    entrance="west",
                )
            )
            things.append(obj("Entrance", "east", at=(x - 60, y)))
        text = tmx("." * width, *things, sky=HIGH // 32 - 1).replace("<polygon", "<polyline")
        maps[f"r{len(maps)}"] = link_paths(text)

    for at, join in enumerate([*joins, None]):
        things.append(obj("Solid", at=(x, y), size=(WIDE, HIGH - y)))
        here = [name for name, where in places if where == at] + ["start"] * (at == start)
        for number, name in enumerate(here):
            kind = {"mei": "Npc", "lever": "Switch", "start": "PlayerSpawn"}.get(name, "Pickup")
            things.append(obj(kind, name, at=(x + 110 + 60 * number, y)))
        first = f"r{len(maps)}" if at == start else first
        x += WIDE
        lower, gap, _, _ = JOINS.get(join, (0, 0, 0, 0))
        blocks = {"door": obj("Door", "key", spends=True), "wall": obj("Breakable")}
        blocks["gate"] = obj("Door", opens_when="{required_flags: lever}")
        if join in blocks:
            things.append(obj("Solid", at=(x - 16, -900), size=(32, y + 772)))
            things.append(replace(blocks[join], at=(x - 16, y - 128), size=(32, 128)))
        elif join == "ladder":
            things.append(obj("Ladder", at=(x - 48, y + lower), size=(48, -lower)))
        elif join == "spring":
            things.append(obj("Spring", at=(x - 70, y)))
        elif join == "ferry":
            things += [
                obj(at=(x, y), points=f"0,0 {gap - 128},0"),
                obj("MovingPlatform", at=(x, y), size=(128, 16), speed=300),
            ]
        elif join in ("exit", None):
            finish_room()
            things = [obj("Exit", f"r{len(maps) - 1}", at=(0, 0), size=(16, FLOOR), entrance="east")]
            things.append(obj("Entrance", "west", at=(50, FLOOR)))
            x, y = 0, FLOOR
        x, y = x + gap, y + lower
    return maps, first


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 8))])
def test_the_bot_finishes_just_the_worlds_that_can_be_finished(tmp_path, seed):
    chance = random.Random(seed)
    joins = chance.sample([*JOINS, "door", "exit"], 4)
    places = [(name, chance.randrange(5)) for name in ("mei", "gem", *FINDS)]
    start = chance.randrange(5)
    maps, first = build(joins, places, start)
    game = QUEST | {"start": first, "movement": {"jumps": 1, "dash_distance": 400}}
    report = playtest(Playthrough.new(rooms(tmp_path, maps, game)))
    assert report.finished == can_be_finished(joins, places, start), (joins, places, start, str(report.stuck))
