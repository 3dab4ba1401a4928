import gc
import mmap
import sys
import threading
import weakref
from pathlib import Path

import pytest

from tests.desktop import monkey


def resident_megabytes():
    """Where the system tells."""
    statm = Path("/proc/self/statm")
    return int(statm.read_bytes().split()[1]) * mmap.PAGESIZE / 1e6 if statm.exists() else 0


def test_a_monkey_raises_nothing_in_a_short_visit(tale):
    assert "menu" in monkey.run(tale, frames=2 * monkey.FRAMES_A_START, seed=1)


@pytest.mark.slow
def test_a_monkey_raises_nothing_in_any_scene(tale):
    seen = monkey.run(tale, frames=10 * monkey.FRAMES_A_START, seed=1)
    scenes = {"menu", "world_map", "home", "level", "boss", "sandbox", "credits", "game:fishing"}
    assert scenes | {"Pause", "Bag", "Codex", "Journal", "DialogueBox", "Death"} <= set(seen)


def test_two_hundred_changes_of_scene_leave_memory_flat(player):
    """A scene goes as it is left. The cycle collector does not count pixels, so it would come too late."""

    def tour(changes):
        for turn in range(changes // 2):
            player.travel(("home", "field")[turn % 2])
            player.wait(3)
            left.extend([weakref.ref(player.shell.screen), weakref.ref(player.shell.screen.view)])
            if turn % 5 == 0:
                player.look()
            player.pause()
            player.choose("world_map")
            assert not any(reference() for reference in left)
            left[:] = [weakref.ref(player.shell.screen)]
        gc.collect()
        return sys.getallocatedblocks(), threading.active_count(), resident_megabytes()

    left = []
    player.device = "mouse"
    blocks, threads, megabytes = tour(20)
    blocks_after, threads_after, megabytes_after = tour(200)
    # One scene that was kept would be a few hundred blocks; caches of text fill a little.
    assert blocks_after - blocks < 2000
    assert threads_after <= threads
    # Pixels are not Python's blocks. One picture of the screen kept each time would be 700 MB.
    assert megabytes_after - megabytes < 50
