"""Random play never gets anywhere that the upper bound rules out.

`python -m tests.ground.test_random_play envelope|atlas TOTAL FIRST_SEED` tries more.
"""

import random
import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

import pytest

from kithway.ground.atlas import chart_game
from kithway.ground.atlas.site import Site
from kithway.ground.envelope import arcs
from kithway.ground.envelope.powers import builds_in
from kithway.ground.gates import USED
from kithway.ground.premises import Premises, is_met
from kithway.logic.formulas import FALSE, TRUE, counters_in, rewritten
from kithway.play import Playthrough
from kithway.world.happenings import Fell, Used
from kithway.world.objects.ground.crumbling import Crumbling
from kithway.world.physics.body import lands_within
from tests.ground.rough import Daredevil, rough_game

LONGEST_TRY = 240


@dataclass
class Trip:
    """From one floor to the next."""

    start: tuple
    end: tuple = ()
    has_fallen: bool = False
    path: list = field(default_factory=list)
    used: set = field(default_factory=set)
    facts: set = field(default_factory=set)
    """The abilities and flags that the hero had or lacked at any moment of it."""

    def allows(self, formula):
        def value(leaf):
            return TRUE if (leaf.counter, leaf.positive) in self.facts else FALSE

        return rewritten(formula, value) == TRUE


def trips(game, chance, places, tries):
    """Each try begins at one of the places, with all that the hero has come by in the tries before."""
    play, player = Playthrough.new(game), Daredevil(chance)
    formulas = (formula for id in game.levels for formula in premises_of(game, id).formulas.values())
    counters = {counter for formula in formulas for counter in counters_in(formula)}
    for number in range(tries):
        world = play.world
        here = [(x, y) for level, x, y in places if level == world.level.id]
        x, y = chance.choice(here) if here and number > 3 else world.entrance
        world.put(world.hero.body, x, y)
        world.hero.motion, world.hero.safe_ground, trip = "free", (round(x), round(y)), None
        is_footed = False
        player.change_mind()
        for _ in range(LONGEST_TRY):
            happenings = play.tick(player.commands(world))
            if trip:
                trip.used |= {(world.level.id, each.thing) for each in happenings if isinstance(each, Used)}
            if any(isinstance(each, Fell) for each in happenings):
                if trip:
                    trip.has_fallen = True
                    yield trip
                break
            world, body = play.world, play.world.hero.body
            facts = {(counter, _value(play, counter) > 0) for counter in counters}
            if trip:
                trip.facts |= facts
                trip.path.append((body.x, body.y))
            if body.grounded and stands_on_the_map(world):
                place = world.level.id, body.x, body.y
                if trip and (not is_footed or trip.used):
                    trip.end = place
                    yield trip
                trip, is_footed = Trip(place, facts=facts), True
            else:
                is_footed = False


def premises_of(game, level):
    return Premises(level, game.layouts[level], builds_in(game)[0].granted)


def _value(play, counter):
    if counter.kind == USED:
        return any((str(taken.thing), taken.level) == counter[1:] for taken in play.state.taken)
    return play.story.value(counter)


def stands_on_the_map(world):
    """And not on a platform that moves or crumbles, which is only a stage of a flight."""
    feet = world.hero.body.box.grown(1, 2)
    if any(isinstance(t, Crumbling) and t.area.overlaps(feet) for t in world.layout.things):
        return False
    return lands_within(world.hero.body, world.terrain.clearance_for(*world.loadout.size), 1)


class Ceilings:
    """Listens in on how high an envelope lets the feet be in each cell. Few landings are at the limit."""

    def __init__(self, envelope):
        self.in_use, self._tops, self._air = set(), defaultdict(dict), envelope.air
        fly, sweep = envelope._fly, envelope._sweep

        def flown(launch):
            for visit in fly(launch):
                cell, _, _, top, _ = visit
                self._tops[launch][cell] = min(top, self._tops[launch].get(cell, top))
                yield visit

        envelope._fly, envelope._sweep = flown, lambda launch: self.in_use.add(launch) or sweep(launch)

    def allow(self, x, y):
        cell = self._air.cell_at(x, y)
        return y >= self._air.pit or any(self._tops[launch].get(cell, inf) <= y for launch in self.in_use)


def beyond_the_envelope(folder, seed, tries=40):
    """Yields for each flight what it came to that was ruled out, or None."""
    chance = random.Random(seed)
    game = rough_game(folder, chance, (1920, 1120), 26)
    site = Site(game, "r0", builds_in(game)[0], premises_of(game, "r0"), holes=())
    envelope, premises, ceilings = site.envelope, site.premises, Ceilings(site.envelope)
    places = [("r0", *floor.middle) for floor in site.floors.all if not floor.support | floor.inside]
    for trip in trips(game, chance, places, tries):
        mask = sum(bit for bit in premises.formulas if trip.allows(premises.loosely(bit)))
        abilities = mask & premises.any_ability
        starts = ledges_at(site, trip.start)
        if not starts:
            yield f"no floor at {trip.start}"
            continue
        ceilings.in_use.clear()
        sweep = envelope.spread(envelope.launches_from(starts, abilities), abilities)
        ends = {ledge.floor for ledge in ledges_at(site, trip.end)} if trip.end else ()
        if point := next((point for point in trip.path if not ceilings.allow(*point)), None):
            yield f"from {trip.start} through {point}"
        elif trip.has_fallen and not is_met(sweep.falls, mask):
            yield f"a fall from {trip.start}"
        elif trip.end and not any(is_met(sweep.floors.get(floor, ()), mask) for floor in ends):
            yield f"from {trip.start} to {trip.end}"
        elif any(not is_met((m for m, _ in sweep.touches.get(id, ())), mask) for _, id in trip.used):
            yield f"from {trip.start} to one of {trip.used}"
        else:
            yield None


def ledges_at(site, place):
    _, x, y = place
    ledges = site.floors.ledges.get(site.envelope.air.cell_at(x, y), ())
    return [ledge for ledge in ledges if ledge.area.top <= y <= ledge.area.bottom]


def beyond_the_atlas(folder, seed, tries=40):
    chance = random.Random(seed)
    game = rough_game(folder, chance, (960, 640), 7, levels=2)
    atlas = chart_game(game)
    places = [
        (region.level, *region.place) for region in atlas.regions if region.floors and region.place[1] > 0
    ]
    for trip in trips(game, chance, places, tries):
        reached = atlas.regions_at(*trip.start)
        for region in reached:
            ends = {passage.end for passage in region.passages if trip.allows(passage.needs)}
            reached += ends.difference(reached)
        ways = (atlas.access.get(thing, ()) for thing in trip.used)
        if trip.end and set(reached).isdisjoint(atlas.regions_at(*trip.end)):
            yield f"from {trip.start} to {trip.end}"
        elif not all(any(way.start in reached and trip.allows(way.needs) for way in some) for some in ways):
            yield f"from {trip.start} to one of {trip.used}"
        else:
            yield None


def seeds(quick, slow):
    return [*quick, *(pytest.param(seed, marks=pytest.mark.slow) for seed in slow)]


@pytest.mark.parametrize("seed", seeds([5, 19], [0, 1, 3, 11, 16, 25]))
def test_no_flight_goes_beyond_the_envelope(tmp_path, seed):
    found = list(beyond_the_envelope(tmp_path, seed))
    assert len(found) > 15
    assert list(filter(None, found)) == []


def test_a_shrunken_envelope_is_caught_out(tmp_path, monkeypatch):
    best_height = arcs._best_height
    monkeypatch.setattr(arcs, "_best_height", lambda *args: best_height(*args) - 25)
    assert any(beyond_the_envelope(tmp_path, 19))


@pytest.mark.parametrize("seed", seeds([3], [0, 5, 7]))
def test_every_trip_is_a_chain_of_the_atlas_passages(tmp_path, seed):
    found = list(beyond_the_atlas(tmp_path, seed))
    assert len(found) > 15
    assert list(filter(None, found)) == []


if __name__ == "__main__":
    beyond = {"envelope": beyond_the_envelope, "atlas": beyond_the_atlas}[sys.argv[1]]
    total, first_seed = map(int, sys.argv[2:])
    tally = Counter()
    for number in range(first_seed, first_seed + total):
        with tempfile.TemporaryDirectory() as scratch:
            found = list(beyond(Path(scratch), number))
            tally.update(trips=len(found), wrong=sum(map(bool, found)))
            for fault in filter(None, found):
                print(number, fault, flush=True)
    print(dict(tally))
