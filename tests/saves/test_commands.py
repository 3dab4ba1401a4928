import json
import os
import subprocess
import sys

from kithway.play import Playthrough, Travel
from kithway.world.happenings import ArenaOpened, Broken, Cleared
from tests.play.test_determinism import meet_mei_and_set_out
from tests.playing import fight_until, hold, of


def kithway(*arguments, **environment):
    command = [sys.executable, "-m", "kithway", *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=os.environ | environment, check=False
    )


def test_a_long_replay_is_the_same_through_saves_and_under_another_hash_seed(game, tmp_path):
    play = Playthrough.new(game)
    recording = play.record()
    meet_mei_and_set_out(play)
    happenings = fight_until(play, Cleared)
    assert of(ArenaOpened, happenings) and of(Broken, happenings)
    play.act(Travel())
    play.act(Travel("cave"))
    hold(play, 30, move=1)
    recording.write(file := tmp_path / "long.json")

    for seed, options in (("1", []), ("2", ["--reload-every", 1])):
        result = kithway("replay", file, "--game", game.folder, "--json", *options, PYTHONHASHSEED=seed)
        assert json.loads(result.stdout) == {"ticks": play.state.ticks, "state_hash": play.state_hash()}


def test_saves_are_exported_imported_and_listed(game, slots, saves, tmp_path):
    slots.write(1, saves[3])
    slots.path(3).write_bytes(b"{")
    file = tmp_path / "我的 存档.json"
    assert kithway("saves", "export", game.folder, "-o", file).returncode == 0
    refused = kithway("saves", "import", game.folder, "-i", file, "--slot", 1)
    assert (refused.returncode, refused.stderr) == (
        1,
        "Slot 1 is not empty. Name another, or add --replace.\n",
    )
    assert kithway("saves", "import", game.folder, "-i", file).returncode == 0
    assert slots.open(2) == saves[3]
    listed = json.loads(kithway("saves", "list", game.folder, "--json").stdout)
    assert [(entry["slot"], entry["status"]) for entry in listed[:4]] == [
        (1, "ok"),
        (2, "ok"),
        (3, "damaged"),
        (4, "empty"),
    ]
    assert listed[1]["path"] == str(slots.path(2))
