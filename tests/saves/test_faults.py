import errno
import os
import shutil
import subprocess
import sys
from unittest.mock import patch

import pytest

from kithway.saves.errors import SaveError, SlotInUse
from kithway.saves.saver import Saver
from kithway.saves.slots import Slots
from tests.saves.faults import failing

OLD, NEW = 4, 5

KILLED = """
import os, sys
from kithway.content import load_game
from kithway.saves.savefile import SaveFile
from kithway.saves.slots import Slots
from tests.saves.faults import failing

game, save = load_game(sys.argv[1]), SaveFile.decode(sys.stdin.buffer.read())
for step in range(int(sys.argv[2])):
    if os.fork() == 0:
        os.environ["KITHWAY_DATA_DIR"] += f"/{step}"
        with failing(step, "killed", links=sys.argv[3] == "True"):
            Slots(game).write(1, save)
        os._exit(0)
    assert os.waitstatus_to_exitcode(os.wait()[1]) == 9 or sys.argv[3] == "False", step
"""


def prepared(game, saves, links, data_dir, monkeypatch):
    """For each step of a write, a folder with a slot whose backups are full."""
    monkeypatch.setenv("KITHWAY_DATA_DIR", str(data_dir / "model"))
    for save in saves[: OLD + 1]:
        Slots(game).write(1, save)
    shutil.copytree(data_dir / "model", data_dir / "counting")
    monkeypatch.setenv("KITHWAY_DATA_DIR", str(data_dir / "counting"))
    with failing(-1, None, links) as calls:
        Slots(game).write(1, saves[NEW])
    assert {"write", "fsync", "link", "replace", "unlink"} <= set(calls)
    folders = []
    for step in range(len(calls)):
        monkeypatch.setenv("KITHWAY_DATA_DIR", str(shutil.copytree(data_dir / "model", data_dir / str(step))))
        folders.append(Slots(game))
    monkeypatch.setenv("KITHWAY_DATA_DIR", str(data_dir))
    return folders


def opens_as(slots, saves):
    slot = slots.look(1)
    assert slot.status == "ok"
    slots.write(1, saves[7])
    assert slots.open(1).summary.ticks == 7
    return slot.save.summary.ticks


@pytest.mark.parametrize("links", [True, False])
@pytest.mark.parametrize("fault", ["error", "short", "full"])
def test_after_a_fault_at_any_step_the_slot_is_the_old_save_or_the_new(
    game, saves, fault, links, data_dir, monkeypatch
):
    outcomes = set()
    for step, slots in enumerate(prepared(game, saves, links, data_dir, monkeypatch)):
        with failing(step, fault, links):
            try:
                slots.write(1, saves[NEW])
                claimed = NEW
            except SaveError as error:
                assert fault != "full" or "disk is full" in str(error)
                claimed = OLD
        assert opens_as(slots, saves) == claimed
        outcomes.add(claimed)
    assert outcomes == ({NEW} if fault == "short" else {OLD, NEW})


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("links", [True, False])
def test_after_a_kill_at_any_step_the_slot_is_the_old_save_or_the_new(
    game, saves, links, data_dir, monkeypatch, pytestconfig
):
    folders = prepared(game, saves, links, data_dir, monkeypatch)
    command = [sys.executable, "-c", KILLED, str(game.folder), str(len(folders)), str(links)]
    subprocess.run(command, input=saves[NEW].encode(), cwd=pytestconfig.rootpath, check=True)
    assert {opens_as(slots, saves) for slots in folders} == {OLD, NEW}


def test_a_read_only_folder_gets_a_message_and_play_goes_on(slots, saves):
    slots.write(1, saves[1])
    with patch.object(os, "open", side_effect=OSError(errno.EROFS, "Read-only file system")):
        saver = Saver(slots, 1)
        saver.save(saver.load())
        (outcome,) = saver.close()
    assert "may not be written to" in str(outcome.error)
    assert slots.open(1) == saves[1]


def test_a_second_copy_is_kept_out_until_the_first_dies(game, slots, saves):
    holder = (
        "import sys; from kithway.content import load_story; from kithway.saves.saver import *\n"
        "saver = Saver(Slots(load_story(sys.argv[1])), 1); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holder, str(game.folder)], **pipes) as first:
        first.stdout.readline()
        for attempt in (lambda: Saver(slots, 1), lambda: slots.write(1, saves[0]), lambda: slots.delete(1)):
            with pytest.raises(SlotInUse, match="another copy"):
                attempt()
        slots.write(2, saves[0])
        first.kill()
    slots.write(1, saves[0])


def test_the_data_is_synced_before_it_replaces_the_slot_and_the_folder_after(slots, saves):
    with failing(-1, None) as calls:
        slots.write(1, saves[0])
    steps = [call for call in calls if call in ("write", "fsync", "replace")]
    assert steps == ["write", "fsync", "replace", *(["fsync"] if os.name == "posix" else [])]
