"""Snapshots under content that has changed since."""

import re

import pytest

from kithway.play import Choose, Leave, Open, Train, Travel
from kithway.play.happenings import LevelledUp
from kithway.play.restoring import describe_adjustments
from kithway.world.happenings import Defeated, PickedUp
from tests.play.village import CHEST, FIELD, MEI, TEA, village
from tests.playing import fight_until, hold, of, press, reloaded, walk_to


def told(play):
    return describe_adjustments(play, play.game.translator())


@pytest.fixture
def fighting(play):
    play.act(Travel())
    play.act(Travel("field"))
    fight_until(play, Defeated)
    hold(play, 10, move=1)
    return play


def test_a_change_that_leaves_the_map_alone_keeps_the_fight(fighting, tmp_path):
    later = reloaded(fighting, village(tmp_path, lambda game, maps: game["monsters"][0].update(strength=9)))
    assert later.snapshot()["visit"] == fighting.snapshot()["visit"]
    assert told(later) == []


def test_a_changed_map_starts_its_level_again_and_keeps_the_hero(fighting, tmp_path):
    moved = village(tmp_path, field=FIELD.replace("====.", ".===="))
    later = reloaded(fighting, moved)
    assert (later.world.hero.body.x, later.hero.experience) == (48, 60)
    assert told(later) == ["Field has changed, so it starts again."]
    assert reloaded(fighting, moved, keep_place=True).world.hero.body.x == fighting.world.hero.body.x > 48


def test_a_level_that_is_gone_sends_the_hero_to_the_start(fighting, tmp_path):
    def remove(game, maps):
        del game["levels"][1], maps["field"]

    later = reloaded(fighting, village(tmp_path, remove))
    assert (later.world.level.id, later.hero.experience, len(told(later))) == ("home", 60, 1)


def test_a_skill_or_role_that_is_gone_does_not_stop_play(fighting, tmp_path):
    def remove(game, maps):
        del game["roles"][0], game["skills"][0]

    hold(fighting, 30, skill=0)
    later = reloaded(fighting, village(tmp_path, remove))
    assert "Your role is no longer in the game. You go on as: Thief" in told(later)
    assert of(Defeated, fight_until(later, Defeated))


def test_a_renamed_find_stays_found_and_taken(play, tmp_path):
    def rename(game, maps):
        game["items"][0]["id"], game["renames"] = "bead", {"marble": "bead"}
        maps["home"] = maps["home"].replace("marble", "bead")

    walk_to(play, CHEST)
    hold(play, 60, interact=True)
    later = reloaded(play, village(tmp_path, rename))
    walk_to(later, CHEST)
    assert later.story.progress("junk") == (1, 2)
    assert not of(PickedUp, hold(later, 60, interact=True))


def test_a_collection_that_does_not_persist_is_empty_at_a_new_start(tmp_path, play):
    game = village(tmp_path, lambda game, maps: game["collections"][0].update(persist=False))
    play = reloaded(play, game)
    walk_to(play, CHEST)
    hold(play, 60, interact=True)
    assert reloaded(play).story.progress("junk") == (1, 2)
    later = reloaded(play, new_start=True)
    assert later.story.progress("junk") == (0, 2)
    assert of(PickedUp, hold(later) + hold(later, 60, interact=True))


@pytest.mark.parametrize(("step", "event"), [(Open("hello"), "hello"), (Choose("hello"), "present")])
def test_a_conversation_goes_on_unless_its_event_is_gone(play, tmp_path, step, event):
    def reorder(game, maps):
        game["events"][0]["choices"].reverse()

    def remove(game, maps):
        del game["events"][:2]

    walk_to(play, MEI)
    press(play, interact=True)
    play.act(step)
    assert reloaded(play, village(tmp_path / "a", reorder)).dialogue.event.id == event
    later = reloaded(play, village(tmp_path / "b", remove))
    assert later.dialogue.event is None
    later.act(Leave())
    assert later.is_running


def test_an_item_that_becomes_a_collectible_can_be_found_where_it_was_taken(play, tmp_path):
    def collect(game, maps):
        game["items"][2]["category"] = "junk"
        maps["home"] = re.sub('<property name="returns_after_days".*?>', "", maps["home"])

    walk_to(play, TEA)
    press(play, interact=True)
    later = reloaded(play, village(tmp_path, collect))
    walk_to(later, TEA)
    press(later, interact=True)
    assert later.story.progress("junk") == (1, 3)


def test_a_monster_in_play_takes_its_new_size_and_no_more_than_its_new_hp(fighting, tmp_path):
    smaller = village(tmp_path, lambda game, maps: game["monsters"][0].update(hp=1, size=[20, 20]))
    rats = [m for m in reloaded(fighting, smaller).world.monsters if m.kind == "rat"]
    assert [(rat.hp, rat.body.width, rat.body.height) for rat in rats] == [(1, 20, 20)]


def test_points_spent_on_an_attribute_that_can_no_longer_be_bought_come_back(fighting, tmp_path):
    fight_until(fighting, LevelledUp)
    fighting.act(Train("speed"))
    later = village(tmp_path, lambda game, maps: game.update(growth={"point_values": {"hp": 8}}))
    assert (fighting.hero.attribute_points, reloaded(fighting, later).hero.attribute_points) == (2, 3)
