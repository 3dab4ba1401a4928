"""Saves of the bundled game that every later version must open.

Those of a released format are never changed. When a new format is released, add its own with:

    python -m tests.saves.test_old_saves
"""

import json
from pathlib import Path

import pytest

from kithway.bot import playtest
from kithway.content import load_game
from kithway.play import Playthrough, restore
from kithway.play.encoding import decode, encode
from kithway.saves.migrations import current_format
from kithway.saves.savefile import SaveFile
from kithway.saves.saver import capture
from kithway.saves.slots import Slots
from tests.released.folders import released, released_lantern

FIXTURES = Path(__file__).parent / "fixtures"
GAME = Path(__file__).parents[2] / "src" / "kithway" / "games" / "lantern"


@pytest.fixture(scope="module")
def bundled():
    return load_game(GAME)


def play_to_the_ending(play):
    playtest(play, until=lambda: play.story.has_ended)
    assert play.story.has_ended


@pytest.mark.parametrize("path", sorted(FIXTURES.iterdir()), ids=lambda path: path.stem)
def test_an_old_save_opens_with_its_progress(bundled, path):
    save = json.loads(path.read_bytes())
    written, story = save["summary"], save["state"]["story"]
    play = restore(bundled, Slots(bundled).read(path).state, new_start=True)

    summary = capture(play, {}).summary
    for key in ("role", "hero_level", "level", "hours", "ticks"):
        assert getattr(summary, key) == written[key]
    assert all(summary.finds[name][0] == found for name, (found, _) in written["finds"].items())
    now = play.snapshot()["story"]
    assert (now["finds"], now["cleared"]) == (story["finds"], story["cleared"])
    assert all(now["bonds"][pair]["stage"] == bond["stage"] for pair, bond in story["bonds"].items())
    assert not [change for change in play.adjustments if change.what == "set_aside"]


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*-late.json")), ids=lambda path: path.stem)
def test_the_bot_finishes_from_an_old_save(bundled, path):
    play_to_the_ending(restore(bundled, Slots(bundled).read(path).state, new_start=True))


@pytest.mark.parametrize("moment", ["early", "late"])
def test_what_is_saved_has_not_changed_without_a_new_format(moment):
    """A field that is added, renamed or removed would be dropped by one version or the other."""
    path = FIXTURES / f"format-{current_format()}-{moment}.json"
    if not path.exists():
        pytest.skip(f"save format {current_format()} has not been released, so it may still grow")
    data = path.read_bytes()
    save = SaveFile.decode(data)
    assert (save.encode(), encode(decode(save.state))) == (data, save.state)


def differences(old, new, path=""):
    """Where the new data lacks or alters something of the old. What it adds does not count."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [found for key in old for found in differences(old[key], new.get(key, ...), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [found for pair in zip(old, new, strict=True) for found in differences(*pair, path)]
    return [] if old == new else [path]


@pytest.mark.parametrize("moment", ["early", "late"])
def test_a_format_1_save_opens_whole_in_the_game_that_it_was_made_in(moment):
    """Above all the level must go on where it was, and not start again as if its map had changed."""
    game, data = released_lantern(), (FIXTURES / f"format-1-{moment}.json").read_bytes()
    play = restore(game, SaveFile.decode(data).state)
    assert play.adjustments == []
    # If the game's fingerprint has changed, only the reply that was being said may go.
    assert set(differences(json.loads(data)["state"], play.snapshot())) <= {
        ".content",
        ".conversation.answer",
    }
    saved_again = capture(play, {}).encode()
    assert json.loads(saved_again)["format"] == current_format() > 1
    assert restore(game, SaveFile.decode(saved_again).state).state_hash() == play.state_hash()
    if moment == "late":
        play_to_the_ending(play)


@pytest.mark.parametrize("moment", ["early", "late"])
def test_a_format_2_save_opens_whole_in_the_game_that_it_was_made_in(moment):
    data = (FIXTURES / f"format-2-{moment}.json").read_bytes()
    play = restore(released(2, "lantern"), SaveFile.decode(data).state)
    assert (play.adjustments, differences(json.loads(data)["state"], play.snapshot())) == ([], [])


def write_fixtures():
    """The first choice in a script, and the end of the last fight with a boss."""
    saves = {}

    def observe(play, happenings):
        talk, monsters = play.state.conversation, play.world.monsters if play.world else ()
        if talk and play.story.scripts.is_asking and "early" not in saves:
            saves["early"] = capture(play, {"fixture": 1})
        if happenings and any(play.rules.monsters[monster.kind].boss for monster in monsters):
            saves["late"] = capture(play, {"fixture": 2})

    playtest(Playthrough.new(load_game(GAME)), everything=True, observers=[observe])
    FIXTURES.mkdir(exist_ok=True)
    for moment, save in saves.items():
        (FIXTURES / f"format-{current_format()}-{moment}.json").write_bytes(save.encode())


if __name__ == "__main__":
    write_fixtures()
