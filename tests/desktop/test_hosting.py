"""The shell under a caller that owns the loop, and has no threads, links or file locks to give."""

import os
import threading

import filelock
import pytest

from kithway import jobs
from kithway.jobs import BetweenFrames
from kithway.saves.errors import SlotInUse
from kithway.saves.saver import Saver
from kithway.saves.slots import Slots
from kithway.saves.store import PrivateStore


@pytest.fixture
def sparse(monkeypatch):
    """The options for such a shell. Using what it lacks fails the test."""

    def lacking(*_, **__):
        pytest.fail("this host has no threads, links or file locks")

    for owner, name in (
        (threading.Thread, "start"),
        (jobs, "start_new_thread"),
        (os, "link"),
        (filelock, "FileLock"),
    ):
        monkeypatch.setattr(owner, name, lacking)
    return {"runner": BetweenFrames(), "store": PrivateStore()}


def test_a_game_is_begun_saved_and_continued(sparse, sit_down):
    player = sit_down(**sparse)
    player.new_game()
    player.travel("field")
    player.fight()
    assert player.shell.slots.open(1).summary.level == "field", "the autosave"
    player.quit_to_menu()
    assert list(player.shell.slots.folder.glob("slot1.backup-*"))
    player = sit_down(**sparse)
    player.choose("continue")
    assert player.play.story.has_cleared("field")


def test_frames_alone_bring_a_level_in_and_tick_it_by_the_callers_clock(sparse, sit_down):
    player = sit_down(**sparse)
    player.choose("new", ("role", "knight"))
    player.hold("key:return")
    shell, now = player.shell, 500.0
    while player.scene != "home":
        now = shell.frame(now) + 0.1
        assert now < 560
    due, ticks = shell.frame(now), player.play.state.ticks
    assert shell.frame(due - 0.001) == due and player.play.state.ticks == ticks
    shell.frame(due + 0.105)
    assert player.play.state.ticks == ticks + 7


def test_a_private_store_keeps_a_slot_in_play_from_its_other_users(sparse, tale):
    saver = Saver(Slots(tale, **sparse), 1)
    with pytest.raises(SlotInUse):
        Slots(tale, **sparse).delete(1)
    saver.close()
    Slots(tale, **sparse).delete(1)
