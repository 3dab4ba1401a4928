"""How much a save, thumbnail included, lengthens the worst frame of the real game loop.

    python -m benchmarks.saving

The bundled game's first level runs at 60 frames a second with no display. Stretches of 12 frames take
turns: in one a save is asked for, in the next it is not. The figure is the difference between the medians
of their worst frames, by the clock, so that it counts waiting for the writing thread too.
"""

import os
import tempfile
import time
from statistics import median

from benchmarks.frame import without_interruptions
from kithway.content import load_game
from kithway.desktop.devices.window import start_video
from kithway.desktop.session import Session
from kithway.desktop.shell import Shell
from kithway.play import Playthrough
from kithway.play.happenings import Rested
from kithway.saves.saver import Saver
from kithway.world.monsters.spawns import spawn
from kithway.world.units import TICK

PAIRS = 40
STRETCH = 12
MONSTERS = 8


def worst_frame(shell: Shell) -> float:
    worst = 0.0
    for _ in range(STRETCH):
        began = time.perf_counter()
        shell.read_events()
        shell.step()
        shell.draw()
        shell.window.show()
        took = time.perf_counter() - began
        worst = max(worst, took)
        time.sleep(max(0, TICK - took))
    return worst * 1000


def main() -> None:
    start_video(headless=True)
    game = without_interruptions(load_game("lantern"))
    level = next(level for level in game.levels.values() if level.kind == "level")
    shell = Shell(game)
    shell.change_settings(damage_taken=25)
    play, saver = Playthrough.new(game, level=level.id), Saver(shell.slots, 1)
    shell.begin(Session(play, saver))
    shell.director.finish()
    world = play.world
    assert world
    for index in range(MONSTERS):
        spawn(world, game.layouts[level.id].spawn_points[0].monster, *world.entrance, offset=200 + 40 * index)
    worst_frame(shell)

    saving, idle = [], []
    for _ in range(PAIRS):
        world.hero.hp = world.loadout.stats.max_hp
        saver.hear([Rested()])
        saving.append(worst_frame(shell))
        idle.append(worst_frame(shell))
    save = shell.slots.open(1)
    assert save.thumbnail and sum(save.lineage.values()) > PAIRS
    shell.close()
    with_save, without = median(saving), median(idle)
    print(f"worst frame with a save {with_save:.1f} ms, without {without:.1f} ms: {with_save / without:.2f}x")
    print(f"a save of {len(save.encode()) // 1024} KB adds {with_save - without:.1f} ms (target 3 ms)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KITHWAY_DATA_DIR"] = folder
        main()
