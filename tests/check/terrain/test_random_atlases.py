"""Random regions and passages, some of them unsure, against a search of every place and state.

This tries the zones on shapes that corridors never have: loops, toggles, closing levels and dying.
`python -m tests.check.terrain.test_random_atlases TOTAL FIRST_SEED` tries more.
"""

import random
from collections import defaultdict
from unittest.mock import patch

import pytest

from kithway.check import explore
from kithway.check.model.counters import ENDED, entered, taken
from kithway.check.model.position import Position
from kithway.check.model.story_model import StoryModel
from kithway.ground.atlas import Atlas, Passage, Region
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import TRUE, Fact, all_of, any_of
from kithway.play import travel
from tests.check.terrain.tallying import tally_seeds
from tests.games import make_game, obj, tmx

LEVELS = ("a", "b", "c")
THINGS = (
    obj("Npc", "mei"),
    obj("Pickup", "gem"),
    obj("Pickup", "key"),
    obj("Switch", "lever"),
    obj("Switch", "tide", toggle=True),
    obj("Door", "key", size=(32, 32), spends=True),
    obj("Door", "key", size=(32, 32), spends=True),
)
ENTRIES = ({}, {}, {}, {"required_flags": "lever"}, {"forbidden_flags": "lever"}, {"required_flags": "tide"})


def random_game(folder, chance):
    homes, maps = [chance.choice(LEVELS) for _ in THINGS], {}
    for level in LEVELS:
        things = [thing for thing, home in zip(THINGS, homes, strict=True) if home == level]
        things += [obj("Exit", other) for other in LEVELS if other != level]
        legend = dict(zip("ABCDEFGHI", things, strict=False))
        maps[level] = tmx(".@..." + "..".join(legend) + "...\n" + "#" * 36, sky=6, **legend)
    game = {
        "format": 2,
        "start": "a",
        "world_map": {"travel": chance.choice(["never", "never", "homes", "anywhere"])},
        "levels": [
            {"id": level, "kind": chance.choice(["room", "home"]), "prerequisites": chance.choice(ENTRIES)}
            for level in LEVELS
        ],
        "characters": [{"id": "mei"}],
        "items": [{"id": "gem", "giftable": False}, {"id": "key", "giftable": False}],
        "events": [{"id": "end", "character": "mei", "ending": True, "prerequisites": {"held_items": "gem"}}],
    }
    return make_game(folder, game, maps=maps)


def random_atlas(game, chance, doubt):
    regions = {name: [Region(name, (n, 0)) for n in range(chance.randint(1, 3))] for name in LEVELS}
    world_map, access = Region(None, (0, 0)), {}
    facts = [Fact(StoryCounter("flag", "lever")), Fact(StoryCounter("flag", "tide"))] * 2
    facts += [fact.negated() for fact in facts[:2]] + [Fact(StoryCounter("item", "key"))]
    facts += [Fact(taken(name, t.id)) for name in LEVELS for t in game.layouts[name].blocks]

    def passage(start, end, needs=TRUE, conditional=0.3, **details):
        some = chance.choice([any_of, all_of])(chance.sample(facts, chance.choice([1, 1, 2])))
        needs = all_of([needs, some]) if chance.random() < conditional else needs
        return Passage(start, end, needs, is_sure=chance.random() >= doubt, **details)

    for name, own in regions.items():
        level, entry = game.levels[name], travel.entry_condition(game, name).formula
        if level.is_on_the_world_map:
            world_map.passages.append(Passage(world_map, own[0], entry, how="menu"))
        for region in own:
            region.can_die = chance.random() < 0.1
            region.may_die = region.can_die or chance.random() < doubt
            region.passages += [
                passage(region, end) for end in own if end is not region and chance.random() < 0.8
            ]
            if travel.menu_leads_to_the_world_map(game, level):
                region.passages.append(Passage(region, world_map, how="menu"))
        for thing, use in game.layouts[name].uses():
            start = chance.choice(own)
            if use.travels and chance.random() < 0.75:
                end, needs = use.travels.level, travel.entry_condition(game, use.travels.level).formula
                start.passages.append(
                    passage(start, chance.choice(regions[end]), needs, 0.1, thing=thing.id, how="exit")
                )
            elif not use.travels:
                end = chance.choice(own) if chance.random() < 0.1 else start
                access[name, thing.id] = [passage(start, end, conditional=0.1)]
    every = [region for own in regions.values() for region in own]
    return Atlas(tuple(game.rules.roles), regions["a"][0], world_map, every, access, {})


class Search:
    """Every state, with the steps from it that are sure and those that are possible."""

    def __init__(self, game, atlas):
        self.model, self.atlas = StoryModel(game), atlas
        self.counters = list(self.model.writers)
        self.sure, self.possible, self.positions = defaultdict(set), defaultdict(set), {}
        self.first = self._note(Position.new_game(self.model, {}), atlas.start, atlas.start)
        queue = [self.first]
        for state in queue:
            for there, region, retry, is_sure in self._steps(self.positions[state], *state[:2]):
                size, after = len(self.positions), self._note(there, region, retry)
                queue += [after] * (len(self.positions) > size)
                self.possible[state].add(after)
                self.sure[state].update([after] * is_sure)

    def _note(self, here, region, retry):
        if region.level:
            here.marks |= {entered(region.level)}
        state = region, retry, tuple(map(here.value, self.counters))
        self.positions.setdefault(state, here)
        return state

    def _steps(self, here, region, retry):
        for way in region.passages:
            if way.needs.holds(here.value):
                yield here.copy(), way.end, way.end if region.level is None else retry, way.is_sure
        if region.may_die:
            yield here.copy(), retry, retry, region.can_die
        for move in self.model.moves:
            for way in self.atlas.access.get((move.level, move.thing), ()):
                if way.start is region and way.needs.holds(here.value) and here.holds(move.guard):
                    there = here.copy()
                    there.make(move)
                    yield there, way.end, retry, way.is_sure

    def reached(self, steps, start=None):
        queue = [start or self.first]
        for state in queue:
            queue += steps[state].difference(queue)
        return queue

    def can_have(self, fact, steps, start=None):
        return any(self.positions[state].has(fact) for state in self.reached(steps, start))

    def can_lose(self, playing, recovering):
        hopeful = {state for state, here in self.positions.items() if here.has(Fact(ENDED))}
        while more := {s for s in self.positions if s not in hopeful and recovering[s] & hopeful}:
            hopeful |= more
        return not hopeful.issuperset(self.reached(playing))


def agrees_with_the_search(folder, seed):
    chance = random.Random(seed)
    game, doubt = random_game(folder, chance), chance.choice([0, 0, 0.15])
    atlas = random_atlas(game, chance, doubt)
    with patch("kithway.check.report.chart_game", return_value=atlas):
        report = explore(game, 600)
    search, found = Search(game, atlas), {(finding.code, finding.subject) for finding in report.findings}
    sure, possible = search.sure, search.possible

    goals = {("unreachable_level", name): Fact(entered(name)) for name in LEVELS}
    for finding, goal in (goals | {("unreachable_event", "end"): Fact(ENDED)}).items():
        if finding in found:
            assert not search.can_have(goal, possible), finding
        elif report.complete:
            assert search.can_have(goal, sure), finding
    if ("dead_end", "tiny") in found:
        assert search.can_have(Fact(ENDED), sure) and search.can_lose(sure, possible)
    elif report.complete and ("unreachable_event", "end") not in found:
        assert not search.can_lose(possible, sure)
    # Where the hero comes back to life is known only roughly.
    assert report.complete or doubt or any(region.may_die for region in atlas.regions), report.undecided
    return "dead_end" if ("dead_end", "tiny") in found else report.verdict


@pytest.mark.parametrize("first", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(30, 300, 30))])
def test_proofs_and_findings_hold_on_both_bounds(tmp_path, first):
    verdicts = {agrees_with_the_search(tmp_path / str(seed), seed) for seed in range(first, first + 30)}
    assert verdicts >= {"proved", "faulty", "dead_end"}


if __name__ == "__main__":
    tally_seeds(agrees_with_the_search)
