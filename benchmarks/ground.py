"""Checking a game with its ground: at first, and again with its maps in the cache.

Fails if a target is missed, or if a game is not proved. Each figure is the CPU time of loading and checking
in a new process, and is the better of two rounds. The baseline is the same check with the ground left out.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from kithway.content.reading.locating import game_folder
from tests.bot.keep import write_keep
from tests.bot.test_worlds import QUEST
from tests.games import write_game
from tests.ground.test_verdicts import SOUND
from tests.released.folders import HERE, released_lantern

ROUNDS = 2

TIMING = """
import json, sys, time
from kithway.check import check
from kithway.content import load_game

started = time.process_time()
verdict = check(load_game(sys.argv[1]), ground=sys.argv[2] == "ground").verdict
print(json.dumps([time.process_time() - started, verdict]))
"""


def seconds_to_check(folder: Path, what: str, cache: str) -> float:
    command = [sys.executable, "-c", TIMING, str(folder), what]
    done = subprocess.run(
        command, env=os.environ | {"KITHWAY_CACHE_DIR": cache}, capture_output=True, check=True
    )
    seconds, verdict = json.loads(done.stdout)
    if verdict != "proved":
        sys.exit(f"{folder} is {verdict}")
    return float(seconds)


def one_round(folder: Path) -> list[float]:
    with tempfile.TemporaryDirectory() as cache:
        return [seconds_to_check(folder, what, cache) for what in ("story", "ground", "ground")]


def main(scratch: Path) -> bool:
    one_room = QUEST | {
        "format": 2,
        "world_map": {"travel": "never"},
        "levels": [{"id": "hall", "kind": "room"}],
    }
    shaft = write_game(scratch / "shaft", one_room, maps={"hall": SOUND["wall kicks up a shaft"]})
    games = {
        "A room with a shaft to kick up": (shaft, 10, 4),
        "The starter game, as released": (HERE / "starter", 20, 4),
        "Lantern Home, as released": (released_lantern().folder, 20, 4),
        "Eight rooms, with every aid and ability": (write_keep(scratch / "keep"), 20, 4),
        "Lantern Home": (game_folder("lantern"), 60, 15),
    }
    is_met = True
    for name, (folder, most, most_cached) in games.items():
        story, first, cached = map(min, zip(*(one_round(folder) for _ in range(ROUNDS)), strict=True))
        print(
            f"{name}: {first:.1f} s at first, {cached:.1f} s cached, {story:.1f} s without the ground",
            flush=True,
        )
        is_met &= first <= most and cached <= most_cached
    return is_met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(0 if main(Path(temporary)) else "a target was missed")
