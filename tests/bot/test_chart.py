"""The chart against a player who mashes the keys: wherever they get to stand, it must know a way."""

import random
from dataclasses import fields, replace

import pytest

from kithway.bot import playtest
from kithway.ground.chart import Chart, Charts, Stand
from kithway.play import Playthrough
from tests.games import make_game, obj, tmx
from tests.play.samples import changed, hint_of
from tests.playing import hold, start


def rubble(chance):
    rows = [["."] * 36 for _ in range(20)]
    for _ in range(chance.randrange(14, 26)):
        mark, left, top = chance.choice("###=="), chance.randrange(36), chance.randrange(2, 20)
        width, height = chance.randrange(1, 7), chance.randrange(1, 6) if mark == "#" else 1
        for row in rows[top : top + height]:
            row[left : left + width] = mark * len(row[left : left + width])
        if mark == "#" and left and chance.random() < 0.4:
            rows[top][left - 1] = "/"
    for row in rows[14:]:
        row[:4] = "...."
    rows[18][1], rows[19][:12] = "@", "#" * 12
    return "\n".join(map("".join, rows))


def mash(play, chance, ground, tries):
    """A spot on each stretch where the hero has stood. Each try begins on one found earlier."""
    world, body = play.world, play.world.hero.body
    first = ground.below(body.x, body.y)
    found = {first.stretch: first}
    for _ in range(tries):
        stretch = chance.choice(list(found))
        world.put(body, *stretch.spot(chance.randint(stretch.left, stretch.right))[1:])
        world.hero.hp, world.hero.safe_ground = 100, (first.x, first.y)
        way = chance.choice((-1, 1))
        for turn in range(5):
            way *= -1 if chance.random() < 0.2 else 1
            hold(
                play,
                chance.randrange(1, 24),
                move=way,
                run=True,
                jump=turn % 2 == 1,
                down=chance.random() < 0.1,
            )
            if body.grounded and (spot := ground.below(body.x, body.y)):
                found.setdefault(spot.stretch, spot)
    return list(found.values())


@pytest.mark.parametrize("seed", range(6))
def test_no_ground_that_chance_reaches_is_called_out_of_reach(tmp_path, seed):
    chance = random.Random(seed)
    play = start(tmp_path, None, rubble(chance), sky=0)
    chart = Charts().chart_of(play.world)
    first, *others = mash(play, chance, chart.ground, tries=150)
    for spot in others:
        assert chart.route(first, [Stand(spot)], thorough=True), (spot.x, spot.y)


def test_a_chart_is_shared_only_by_heroes_who_differ_in_how_they_fight(tmp_path):
    world, charts = start(tmp_path).world, Charts()
    first, loadout = charts.chart_of(world), world.loadout

    def has_own_chart(**changes):
        world.loadout = replace(loadout, **changes)
        return charts.chart_of(world) is not first

    def others(holder):
        return {f.name: changed(getattr(holder, f.name), hint_of(holder, f.name)) for f in fields(holder)}

    shared = {name for name, value in others(loadout).items() if not has_own_chart(**{name: value})}
    assert shared <= {"slots", "ranks", "damage_taken", "attack"}
    stats = {name: replace(loadout.stats, **{name: value}) for name, value in others(loadout.stats).items()}
    assert [name for name, value in stats.items() if has_own_chart(stats=value)] == ["speed"]


@pytest.mark.slow
def test_a_maze_of_storeys_is_climbed_with_a_few_tries_for_each_ledge(tmp_path, monkeypatch):
    """Five floors strewn with rocks and ledges, and steps at alternate ends."""
    ground = [obj("Solid", at=(0, 2000), size=(2400, 48))]
    for storey, floor in enumerate(range(2000, 0, -400)):
        for number, x in enumerate(range(300, 2100, 170)):
            ground.append(obj("Solid", at=(x, floor - 50 - number % 2 * 30), size=(50, 50 + number % 2 * 30)))
            ground.append(obj("Platform", at=(x + 95, floor - 150 - number % 3 * 25), size=(32, 8)))
        steps = 10 if storey % 2 else 2330
        ground += [obj("Platform", at=(steps, floor - rise), size=(60, 8)) for rise in (100, 200, 300)]
        ground += [obj("Solid", at=(150 * (storey % 2), floor - 400), size=(2250, 32))] * (storey < 4)
    ends = obj("PlayerSpawn", at=(100, 2000)), obj("Portal", at=(2200, 400))
    tries, works = [], Chart.works
    monkeypatch.setattr(Chart, "works", lambda chart, way: tries.append(not way.tried) or works(chart, way))
    game = make_game(tmp_path, maps={"cave": tmx("." * 75, *ends, *ground, sky=63)})
    report = playtest(Playthrough.new(game))
    assert report.finished and report.play.world.hero.body.y == 400
    assert sum(tries) < 7 * len(ground)


@pytest.mark.parametrize("gap", [0, 40])
def test_a_ladder_is_tried_from_a_roof_only_if_there_is_a_way_in(tmp_path, gap):
    roof = obj("Solid", at=(gap, 64), size=(320 - gap, 32))
    hall = tmx(".@..L.....\n##########", roof, sky=8, L=obj("Ladder", size=(32, 128)))
    chart = Charts().chart_of(Playthrough.new(make_game(tmp_path, {"format": 2}, maps={"hall": hall})).world)
    chart.boardings(chart.ground.at(160, 64))
    assert (chart.stand_in.ticks_tried > 0) == (gap > 0)
    assert chart.boardings(chart.ground.at(48, 288))


def test_a_ride_that_failed_under_a_trapdoor_is_still_tried_above_it(tmp_path):
    things = [
        obj("Ladder", at=(144, 64), size=(32, 800)),
        obj("Solid", at=(0, 608), size=(320, 32)),
        obj("Solid", at=(200, 64), size=(120, 32)),
    ]
    game = make_game(tmp_path, {"format": 2}, maps={"hall": tmx(".@........\n##########", *things, sky=26)})
    chart = Charts().chart_of(Playthrough.new(game).world)

    def climbs_from(floor):
        (boarding,) = chart.boardings(chart.ground.at(48, floor))
        chart.stand_in.stand(boarding.start)
        return bool(chart.stand_in.attempt(replace(boarding, aim=chart.ground.below(260, 0)), chart.ground))

    assert not climbs_from(864)
    first = chart.stand_in.ticks_tried
    assert not climbs_from(864) and chart.stand_in.ticks_tried - first < first / 4
    assert climbs_from(608)
