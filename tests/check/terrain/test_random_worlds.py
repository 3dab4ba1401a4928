"""Random corridors of rooms, keys, switches, drops, ladders and abilities, with answers from their plans.

`python -m tests.check.terrain.test_random_worlds TOTAL FIRST_SEED` tries more.
"""

import random

import pytest

from kithway.bot import playtest
from kithway.check import explore
from kithway.play import Playthrough
from tests.bot.test_random_worlds import FINDS, JOINS, build
from tests.bot.test_worlds import QUEST
from tests.check.terrain.following import Follower
from tests.check.terrain.tallying import tally_seeds
from tests.play.rooms import rooms

WON = "won"


def moves_in_the_plan(joins, places, keys_are_gifts, state):
    """A state is a piece of floor, what has been picked up, the doors opened, and the keys given away."""
    at, had, opened, given = state
    names = [places[index][0] for index in had]
    has_key = names.count("key") > len(opened) + given
    for index, (name, where) in enumerate(places):
        if where == at and name != "mei":
            yield at, had | {index}, opened, given
    if ("mei", at) in places and "gem" in names:
        yield WON
    if ("mei", at) in places and has_key and keys_are_gifts:
        yield at, had, opened, given + 1
    for join, to in ((at, at + 1), (at - 1, at - 1)):
        needs = JOINS[joins[join]][2 if to > at else 3] if 0 <= join < len(joins) else False
        if needs is True or needs in names or join in opened:
            yield to, had, opened, given
        elif needs == "door" and has_key:
            yield at, had, opened | {join}, given


def fault_in_the_plan(joins, places, start, keys_are_gifts):
    first = (start, frozenset(), frozenset(), 0)
    sources, queue = {first: []}, [first]
    for state in queue:
        for after in () if state == WON else moves_in_the_plan(joins, places, keys_are_gifts, state):
            queue += [] if after in sources else [after]
            sources.setdefault(after, []).append(state)
    if WON not in sources:
        return "unreachable_event"
    hopeful = [WON]
    for state in hopeful:
        hopeful += set(sources[state]).difference(hopeful)
    return "dead_end" if len(hopeful) < len(sources) else None


def agrees_with_its_plan(folder, seed):
    """Returns the fault. A third of the worlds are drawn again until they have each kind."""
    chance = random.Random(seed)
    while True:
        joins = chance.sample([*JOINS, "door", "exit", "drop"], chance.randint(3, 5))
        places = [(name, chance.randint(0, len(joins))) for name in ("mei", "gem", *FINDS)]
        start, keys_are_gifts = chance.randint(0, len(joins)), chance.random() < 0.3
        fault = fault_in_the_plan(joins, places, start, keys_are_gifts)
        if fault == ("dead_end", None, "unreachable_event")[seed % 3]:
            break
    maps, first = build(joins, places, start)
    mei = {"id": "mei", "gifts": {"key": 5} if keys_are_gifts else {}}
    settings = {"start": first, "characters": [mei], "movement": {"jumps": 1, "dash_distance": 400}}
    settings["combat"] = {"pit_damage": 0}  # Or dying in a gap would lead back to the start.
    game = rooms(folder, maps, QUEST | settings)

    report, plan = explore(game, 600), (joins, places, start)
    found = {(finding.code, finding.subject): finding for finding in report.findings}
    assert report.undecided == [], plan
    assert (("unreachable_event", "end") in found) == (fault == "unreachable_event"), plan
    assert (("dead_end", "tiny") in found) == (fault == "dead_end"), plan
    if fault == "dead_end":
        play = Playthrough.new(game)
        Follower(play).follow(found["dead_end", "tiny"].route)
        assert not playtest(play).finished, plan
    return fault


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 15))])
def test_the_checker_agrees_with_the_plan_and_its_dead_ends_are_real(tmp_path, seed):
    agrees_with_its_plan(tmp_path, seed)


if __name__ == "__main__":
    tally_seeds(agrees_with_its_plan)
