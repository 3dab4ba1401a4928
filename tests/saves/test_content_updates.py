"""One save, made in mid-conversation after a level was played, opened under each kind of edit."""

import pytest

from kithway.play import Choose, Leave, Playthrough, Travel, restore
from kithway.play.restoring import describe_adjustments
from kithway.saves.saver import capture
from kithway.saves.slots import Slots
from kithway.stages import Stage
from kithway.world.happenings import Cleared
from tests.play.village import CHEST, MEI, TEA, village
from tests.playing import fight_until, hold, press, walk_to


@pytest.fixture(scope="module")
def save(game):
    play = Playthrough.new(game, level="field")
    fight_until(play, Cleared)
    play.act(Travel())
    play.act(Travel("home"))
    for x in (CHEST, TEA, MEI):
        walk_to(play, x)
        press(play, interact=True)
        hold(play, 60)
    play.act(Choose("hello"))
    return capture(play, {"session": 1})


def rename_marble(game, maps):
    game["items"][0]["id"], game["renames"] = "bead", {"marble": "bead"}
    maps["home"] = maps["home"].replace("marble", "bead")


def remove_tea(game, maps):
    del game["items"][2], game["characters"][0]["gifts"]
    maps["home"] = maps["home"].replace('"tea"', '"soup"')


def remove_present(game, maps):
    del game["events"][1], game["events"][0]["choices"][0]["next_event"]


def move_walls(game, maps):
    maps["home"] = maps["home"].replace('y="480" width="1184"', 'y="470" width="1184"')


def remove_home(game, maps):
    del game["levels"][0], maps["home"]


def set_thresholds(first):
    return lambda game, maps: game.update(
        relationship={"stage_thresholds": {"stranger_to_acquaintance": first}}
    )


EDITS = {
    "fix a typo": (lambda game, maps: game["events"][1].update(intro="Take these."), None),
    "add a choice": (lambda game, maps: game["events"][1]["choices"].insert(0, {"text": "No"}), None),
    "reorder choices": (lambda game, maps: game["events"][0]["choices"].reverse(), None),
    "add an event": (lambda game, maps: game["events"].insert(0, {"id": "new", "name": "New"}), None),
    "add an item": (
        lambda game, maps: game["items"].insert(0, {"id": "top", "name": "Top", "category": "junk"}),
        None,
    ),
    "rename an item": (rename_marble, "starts again"),
    "remove an item": (remove_tea, '"tea" is no longer in the game'),
    "remove the event in progress": (remove_present, "conversation you were in"),
    "raise a threshold": (set_thresholds(90), None),
    "lower a threshold": (set_thresholds(5), None),
    "move the walls": (move_walls, "Home has changed"),
    "remove the level": (remove_home, "no longer in the game"),
}


@pytest.mark.parametrize("name", EDITS)
def test_a_save_opens_with_its_progress(tmp_path, save, name):
    edit, notice = EDITS[name]
    game = village(tmp_path, edit)
    Slots(game).write(1, save)
    play = restore(game, Slots(game).open(1).state, new_start=True)

    story = play.story
    assert (story.stage_with("mei"), story.standing("mei").affinity) == (Stage.ACQUAINTANCE, 30)
    assert (story.progress("junk")[0], story.has_cleared("field"), story.times_done("hello")) == (1, True, 1)
    assert (play.hero.level, play.hero.stats.strength) == (2, 9)
    notices = " ".join(describe_adjustments(play, game.translator()))
    assert notice in notices if notice else not notices

    assert (story.pending is None) == (edit is remove_present)
    if story.pending:
        play.act(Choose("present", len(play.dialogue.options) - 1))
        assert story.held("axe")
    play.act(Leave())
    assert play.is_running


def test_what_was_set_aside_returns_with_its_content(tmp_path, game, save):
    without = restore(village(tmp_path, remove_tea), save.state)
    assert restore(game, without.snapshot()).story.held("tea") == 1
