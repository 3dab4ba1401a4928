"""What an atlas says of a game, and the cache that keeps it."""

import pytest

from kithway.check import explore
from kithway.ground.atlas import chart_game, joining
from kithway.ground.atlas.cache import VERSIONS_KEPT
from kithway.logic.formulas import counters_in
from tests.bot.test_worlds import QUEST, hall
from tests.games import obj
from tests.ground.test_verdicts import cliff, gap, pit
from tests.play.rooms import room, rooms

PLAIN = QUEST | {"items": [{"id": "gem"}]}


def charted(folder, map, game=None):
    return chart_game(rooms(folder, {"hall": map}, PLAIN | (game or {})))


def region_at(atlas, x, y):
    (region,) = atlas.regions_at("hall", x, y)
    return region


def test_a_ledge_is_sure_then_unsure_then_out_of_reach_as_it_rises(tmp_path):
    def ways_up(height):
        ledge = obj("Solid", at=(300, 288 - height), size=(200, height))
        atlas = charted(tmp_path, hall(".@.m.g..........\n################", ledge))
        top = atlas.regions_at("hall", 400, 288 - height)
        return [atlas.start.floors != [] and any(a.top == 288 - height for a in each.floors) for each in top]

    assert [ways_up(130), ways_up(146), ways_up(160)] == [[True], [False], []]


@pytest.mark.parametrize(
    ("below", "is_deadly"), [("#" * 12, False), ("#########^^#", True), ("#########...", True)]
)
def test_it_knows_where_the_hero_can_die(tmp_path, below, is_deadly):
    rows = pit(9, ".@m.g", ".......").split("\n")[:-1]
    bottom = region_at(charted(tmp_path, hall("\n".join([*rows, below]))), 200, 576)
    assert (bottom.can_die, bottom.may_die) == (is_deadly, is_deadly)


def test_spikes_on_a_step_are_at_hand(tmp_path):
    assert charted(tmp_path, hall(".@.m.g....^^..\n##############")).start.can_die


def test_a_retry_is_in_the_region_of_its_checkpoint(tmp_path):
    game = rooms(tmp_path, {"hall": hall(pit(9, ".@m.g", "...C..."), C=obj("Checkpoint"))}, PLAIN)
    atlas, (checkpoint,) = chart_game(game), (t.id for t in game.layouts["hall"].things if not t.uses)
    assert atlas.retries == {("hall", None): atlas.start, ("hall", checkpoint): region_at(atlas, 200, 576)}


def test_only_the_abilities_that_the_game_grants_are_offered(tmp_path):
    items = [{"id": "gem"}, {"id": "cloak", "grants": "dash"}]
    atlas = charted(tmp_path, hall(gap(11)), {"items": items})
    needs = (passage.needs for region in atlas.regions for passage in region.passages)
    assert {counter.name for formula in needs for counter in counters_in(formula)} == {"dash"}


@pytest.mark.parametrize(("abilities", "verdict"), [(["air_jump", "dash"], "proved"), ([], "faulty")])
def test_each_role_that_moves_differently_must_get_there(tmp_path, abilities, verdict):
    roles = [{"id": "cat", "name": "Cat", "abilities": "air_jump"}]
    roles += [{"id": "dog", "name": "Dog", "abilities": abilities}]
    assert explore(rooms(tmp_path, {"hall": hall(cliff(6))}, PLAIN | {"roles": roles})).verdict == verdict


# The cache.


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("KITHWAY_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def chart(tmp_path, cache, monkeypatch):
    """Charts two rooms. Returns the atlas as plain data, and the levels that had to be surveyed."""
    surveyed, survey = [], joining.survey
    monkeypatch.setattr(joining, "survey", lambda site: surveyed.append(site.level.id) or survey(site))

    def chart(tiles=3, **movement):
        maps = {
            "one": room(".@.m..e.\n########", None, "two", m=obj("Npc", "mei")),
            "two": room(cliff(tiles, ".w..."), "one", g=obj("Pickup", "gem")),
        }
        surveyed.clear()
        atlas = chart_game(rooms(tmp_path / "game", maps, PLAIN | {"movement": {"jumps": 1} | movement}))
        ways = [(r.level, r.floors, [(p.end.place, p.is_sure) for p in r.passages]) for r in atlas.regions]
        return (ways, sorted(atlas.access)), list(surveyed)

    return chart


def files_in(cache):
    return [path for path in cache.rglob("*") if path.is_file()]


def test_only_what_has_changed_is_surveyed_again(chart):
    low, surveyed = chart()
    assert surveyed == ["one", "two"]
    assert chart() == (low, [])
    high, surveyed = chart(9)
    assert (high != low, surveyed) == (True, ["two"])
    leaping, surveyed = chart(9, jump_height=400)
    assert (leaping[1], surveyed) == (low[1], ["one", "two"])
    assert chart() == (low, [])


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"true", b"null"), bytes.upper],
)
def test_a_damaged_file_changes_no_answer(chart, cache, damage):
    first = chart()
    for path in files_in(cache):
        path.write_bytes(damage(path.read_bytes()))
    assert chart() == first
    assert chart() == (first[0], [])


def test_a_file_of_another_level_is_not_believed(chart, cache):
    first = chart()
    one, other = files_in(cache)
    contents = one.read_bytes(), other.read_bytes()
    other.write_bytes(contents[0])
    one.write_bytes(contents[1])
    assert chart() == first


def test_a_cache_that_cannot_be_written_only_costs_time(chart, cache):
    cache.write_text("A file is in the folder's place.")
    assert chart() == chart()


def test_editing_a_map_does_not_fill_the_disk(chart, cache):
    for tiles in range(1, VERSIONS_KEPT + 3):
        chart(tiles)
    assert len(files_in(cache)) == 1 + VERSIONS_KEPT
