"""Changing room, and starting a world of many rooms.

    python -m benchmarks.rooms

The rooms are 60 by 23 tiles of Lantern Home's scenery, with two parallax pictures, a monster, a pickup and a
checkpoint. They lie in a grid that a world file joins, and the scenery changes at every third room.

1. The hero runs through five rooms in the real window's loop, autosaving, with SDL's dummy driver. The target
   is that no frame near a change of room takes more than 33 ms. That is judged by the main thread's CPU
   time. The clock's, printed beside it, also counts other programs and the loading thread. The run is made
   three times, and each change's best is kept, which drops the delays that other programs caused.
2. `kithway play --frames 1` is timed as a whole process, by CPU time, in worlds of 20 and 200 rooms in
   turn. The target is at most 1.5 times.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from kithway.content import load_game
from kithway.content.reading.locating import game_folder
from kithway.desktop.devices.window import start_video
from kithway.desktop.session import Session
from kithway.desktop.shell import Shell
from kithway.play import Commands, Playthrough
from kithway.saves.saver import Saver

WIDE, HIGH, FLOOR, ACROSS = 60, 23, 20, 20
SURFACE, SOIL = 52, 47
SCENERY = ("reeds", "bamboo")
CHANGES, ROUNDS, LAUNCHES = 4, 3, 5
NEAR_A_CHANGE = 15
"""Frames on either side of it."""
UNDRAWN = (250, 1400)
"""Between these x positions, to save time. That leaves less time to load the next room, not more."""
MOST_MS, MOST_TIMES = 33, 1.5


def room(number):
    chance, art = Random(number), f"../art/{SCENERY[number // 3 % 2]}"
    rows = [[SOIL if row > FLOOR else SURFACE if row == FLOOR else 0] * WIDE for row in range(HIGH)]
    for _ in range(8):
        row, left = chance.randrange(4, FLOOR - 4), chance.randrange(WIDE - 6)
        rows[row][left : left + 5] = [SURFACE] * 5
    tiles = ",\n".join(",".join(map(str, row)) for row in rows)
    things = (("PlayerSpawn", ""), ("Checkpoint", ""), ("Pickup", "tea"), ("EnemySpawn", "rat"))
    objects = "".join(
        f'<object id="{n}" type="{kind}" name="{name}" x="{300 * n}" y="600"><point/></object>'
        for n, (kind, name) in enumerate(things, start=1)
    )
    return f"""<map orientation="orthogonal" width="{WIDE}" height="{HIGH}" tilewidth="32" tileheight="32">
 <tileset firstgid="1" source="{art}/terrain.tsx"/>
 <imagelayer id="1" repeatx="1" parallaxx="0"><image source="{art}/sky.png"/></imagelayer>
 <imagelayer id="2" repeatx="1" parallaxx="0.1" offsety="200"><image source="{art}/hills.png"/></imagelayer>
 <layer id="3" width="{WIDE}" height="{HIGH}"><data encoding="csv">{tiles}</data></layer>
 <objectgroup id="4">{objects}</objectgroup>
</map>"""


def write_world(folder, count):
    for name in SCENERY:
        shutil.copytree(game_folder("lantern") / "art" / "scenery" / name, folder / "art" / name)
    (folder / "maps").mkdir()
    places = [
        {"fileName": f"r{n}.tmx", "x": n % ACROSS * WIDE * 32, "y": n // ACROSS * HIGH * 32}
        for n in range(count)
    ]
    game = {
        "format": 2,
        "id": "rooms",
        "world": "maps/all.world",
        "items": [{"id": "tea", "name": "Tea"}],
        "monsters": [{"id": "rat", "name": "Rat", "behaviour": "still"}],
        "levels": [
            {"id": f"r{n}", "name": f"Room {n}", "kind": "room", "map": f"maps/r{n}.tmx"}
            for n in range(count)
        ],
    }
    files = {f"maps/r{n}.tmx": room(n) for n in range(count)}
    files |= {"maps/all.world": json.dumps({"maps": places}), "game.yaml": json.dumps(game)}
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def run_through(game):
    """For each change of room: the longest frame near it by CPU and by the clock, and the frames held."""
    shell, play = Shell(game), Playthrough.new(game)
    shell.inputs.take = lambda: Commands(move=1, run=True)
    shell.begin(Session(play, Saver(shell.slots, 1)))
    shell.director.finish()
    frames, changes = [], []
    while len(changes) < CHANGES or len(frames) < changes[-1] + NEAR_A_CHANGE:
        world, ticks = play.world, play.state.ticks
        cpu, clock = time.thread_time(), time.perf_counter()
        shell.step()
        if not UNDRAWN[0] < world.hero.body.x < UNDRAWN[1]:
            shell.draw()
            shell.window.show()
        shell.runner.work()
        frames.append((time.thread_time() - cpu, time.perf_counter() - clock, play.state.ticks == ticks))
        changes += [len(frames)] if play.world is not world else []
    shell.end_session()
    shell.close()
    spans = (list(zip(*frames[at - NEAR_A_CHANGE : at + NEAR_A_CHANGE], strict=True)) for at in changes)
    return [(1000 * max(cpu), 1000 * max(clock), sum(held)) for cpu, clock, held in spans]


def launch(folder):
    before = os.times()
    command = [sys.executable, "-m", "kithway", "play", str(folder), "--headless", "--frames", "1"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KITHWAY_DATA_DIR"] = folder
        small, large = (write_world(Path(folder, str(count)), count) for count in (20, 200))
        start_video(headless=True)
        rounds = [run_through(load_game(small)) for _ in range(ROUNDS)]
        cpu, clock, held = (
            max(min(run[change][which] for run in rounds) for change in range(CHANGES)) for which in range(3)
        )
        print(f"The longest frame near a change of room: {cpu:.1f} ms of CPU, {clock:.1f} ms by the clock")
        print(f"Frames for which play waited for a room's pictures: at most {held}")
        launch(small)
        times = [(launch(small), launch(large)) for _ in range(LAUNCHES)]
    few, many = (median(column) for column in zip(*times, strict=True))
    print(f"Starting with 20 rooms {few:.2f} s, with 200 {many:.2f} s: {many / few:.2f}x")
    is_met = cpu <= MOST_MS and many / few <= MOST_TIMES
    print(f"The targets of {MOST_MS} ms and {MOST_TIMES}x are {'met' if is_met else 'MISSED'}")
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
