"""Saves of the bundled game that every later version must open.

Those of a released format are never changed. For a new format, add its own with:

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

FIXTURES = Path(__file__).parent / "fixtures"
GAME = Path(__file__).parents[2] / "src" / "kithway" / "games" / "lantern"


@pytest.fixture(scope="module")
def bundled():
    return load_game(GAME)


@pytest.mark.parametrize("moment", ["early", "late"])
@pytest.mark.parametrize("number", range(1, current_format() + 1))
def test_an_old_save_opens_with_its_progress(bundled, number, moment):
    path = FIXTURES / f"format-{number}-{moment}.json"
    written = json.loads(path.read_bytes())["summary"]
    play = restore(bundled, Slots(bundled).read(path).state, new_start=True)

    summary = capture(play, {}).summary
    for key in ("role", "hero_level", "level", "hours", "ticks"):
        assert getattr(summary, key) == written[key]
    assert all(summary.finds[name][0] == found for name, (found, _) in written["finds"].items())
    if moment == "late":
        playtest(play, until=lambda: play.story.has_ended)
        assert play.story.has_ended


@pytest.mark.parametrize("moment", ["early", "late"])
def test_what_is_saved_has_not_changed_without_a_new_format(moment):
    """A field that is added, renamed or removed would be dropped by one version or the other."""
    data = (FIXTURES / f"format-{current_format()}-{moment}.json").read_bytes()
    save = SaveFile.decode(data)
    assert (save.encode(), encode(decode(save.state))) == (data, save.state)


def write_fixtures():
    """The first conversation with a choice made, and the end of the last fight with a boss."""
    saves = {}

    def observe(play, happenings):
        talk, monsters = play.state.conversation, play.world.monsters if play.world else ()
        if talk and talk.answer and "early" not in saves:
            saves["early"] = capture(play, {"fixture": 1})
        if happenings and any(play.rules.monsters[monster.kind].boss for monster in monsters):
            saves["late"] = capture(play, {"fixture": 2})

    playtest(Playthrough.new(load_game(GAME)), everything=True, observers=[observe])
    FIXTURES.mkdir(exist_ok=True)
    for moment, save in saves.items():
        (FIXTURES / f"format-{current_format()}-{moment}.json").write_bytes(save.encode())


if __name__ == "__main__":
    write_fixtures()
