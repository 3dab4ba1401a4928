"""How long a whole frame takes: a tick, the level, the HUD, the notices and the copy to the window.

    python -m benchmarks.frame [--frames 1200] [--level ID]

1. The bundled game's slowest view is found by looking along every level. There, 200 more monsters are kept
   alive and on screen while the hero fights them. The target is a 99th percentile within 16.7 ms.
   The same fight is played three times. Taking each frame's quickest time leaves the game's own spikes
   and drops those that another program caused. A fixed loop is timed after each frame, to show how steady
   the machine is: where its 99th percentile is several times its median, so is a round's.
2. The kiln as first released, which is one large map, is laid end to end ten times,
   and the same play is timed in both maps, frame about. The target is at most 1.2 times.
   Each map is then toured in a fresh process, for its memory (Linux).

The window is SDL's dummy one with the software renderer, so no GPU helps. Figures are CPU time, which other
programs disturb less than the clock; the clock's 99th percentile is printed beside them.
"""

import argparse
import base64
import gc
import gzip
import re
import shutil
import tempfile
import zlib
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median, quantiles
from time import perf_counter, process_time
from xml.etree import ElementTree

from kithway.content import load_game
from kithway.desktop.devices.window import Window, start_video
from kithway.draw.easel import Easel
from kithway.draw.photograph import Spectator
from kithway.play import Commands, Playthrough, SetDifficulty
from kithway.world.hero.camera import snap_to_hero
from kithway.world.monsters.spawns import spawn
from tests.released.folders import released_lantern

BUDGET_MS = 1000 / 60
CROWD = 200
ROUNDS = 3
TIMES = 10
WARM_UP = 30
STATUS = Path("/proc/self/status")


class Run:
    def __init__(self, game, level, window):
        self.play = Playthrough.new(game, level=level)
        self.world, self.window = self.play.world, window
        self.spectator = Spectator(Easel(game))
        self.play.act(SetDifficulty(0.01))
        self.spectator.load(self.play)
        self.cpu, self.clock, self.control = [], [], []

    def stand_at(self, x, y):
        self.world.put(self.world.hero.body, x, y)
        snap_to_hero(self.world)

    def frame(self, commands):
        cpu, clock = process_time(), perf_counter()
        self.spectator.watch(self.play, self.play.tick(commands))
        self.spectator.picture(self.play, self.window.canvas)
        self.window.show()
        self.cpu.append(1000 * (process_time() - cpu))
        self.clock.append(1000 * (perf_counter() - clock))
        cpu = process_time()
        sum(range(20_000))
        self.control.append(process_time() - cpu)


def without_interruptions(game):
    """No scene hides the monsters, and no exit takes the hero away from them."""

    def stays(thing):
        return not any(use.how == "touch" and (use.event or use.travels) for use in thing.uses)

    layouts = {
        id: replace(each, things=tuple(filter(stays, each.things))) for id, each in game.layouts.items()
    }
    levels = {id: level.model_copy(update={"on_enter": None}) for id, level in game.levels.items()}
    return replace(game, layouts=layouts, levels=levels, on_start=None)


def fighting(frame):
    """To and fro, jumping, with the attack and the first skill."""
    return Commands(
        move=(1, 0, -1, 0)[frame // 45 % 4],
        jump=frame % 150 < 15,
        attack=frame % 2 == 0,
        skill=0 if frame % 60 == 1 else None,
    )


def places(layout):
    """Spots where the hero can stand, all along a level."""
    spots = [layout.start, *((point.x, point.y) for point in layout.spawn_points)]
    return spots + [(thing.area.centre_x, thing.area.bottom) for thing in layout.things]


def slowest_view(game, levels, window):
    costs = []
    for level in levels:
        run = Run(game, level, window)
        for spot in places(run.world.layout) if run.world.level.kind != "home" else ():
            run.stand_at(*spot)
            times = []
            for _ in range(4):
                start = process_time()
                run.spectator.picture(run.play, window.canvas)
                times.append(process_time() - start)
            costs.append((min(times), level, spot))
    return max(costs)[1:]


def crowded(game, level, spot, window, frames):
    run = Run(game, level, window)
    run.stand_at(*spot)
    world = run.world
    kinds = [kind.id for kind in game.rules.monsters.values() if not kind.boss]
    crowd, made, on_screen = set(), 0, []
    for frame in range(WARM_UP + frames):
        # One that has left the view, or that the hero has left behind, makes way for a new one.
        view, monsters = world.view, world.state.monsters
        monsters[:] = [each for each in monsters if each.id not in crowd or view.overlaps(each.body.box)]
        crowd &= {monster.id for monster in monsters}
        x, y = view.centre_x, world.hero.body.y
        while len(crowd) < CROWD:
            made += 1
            crowd.add(spawn(world, kinds[made % len(kinds)], x, y - 60, made * 37 % 1000 - 500).id)
        # Nothing knocks the hero out of a swing, so the blows and numbers keep coming.
        world.hero.flinches_until, world.hero.hp = 0, world.stats_of(world.hero).max_hp
        run.frame(fighting(frame))
        view = world.view
        on_screen.append(sum(view.overlaps(monster.body.box) for monster in world.state.monsters))
    return run.cpu[WARM_UP:], run.clock[WARM_UP:], median(on_screen), p99(run.control) / median(run.control)


def lengthen(path):
    """Rewrite a TMX map as itself, ten times over from left to right."""
    tree = ElementTree.parse(path)
    root = tree.getroot()
    columns = int(root.get("width"))
    root.set("width", str(columns * TIMES))
    for layer in root.iter("layer"):
        layer.set("width", str(columns * TIMES))
        lengthen_tiles(layer.find("data"), columns)
    last_id = max(int(thing.get("id")) for thing in root.iter("object"))
    for group in root.iter("objectgroup"):
        originals = [o for o in group.findall("object") if "PlayerSpawn" not in o.attrib.values()]
        for copy, thing in ((n, deepcopy(o)) for n in range(1, TIMES) for o in originals):
            last_id += 1
            thing.set("id", str(last_id))
            thing.set("x", str(float(thing.get("x")) + copy * columns * int(root.get("tilewidth"))))
            for arena in thing.iterfind("properties/property[@name='arenaID']"):
                arena.attrib = {"name": "arenaID", "value": f"{arena.get('value')}_{copy}"}
            group.append(thing)
    tree.write(path, encoding="utf-8")


def lengthen_tiles(data, columns):
    if data.get("encoding") == "csv":
        raw = b"".join(int(gid).to_bytes(4, "little") for gid in data.text.split(","))
    else:
        unpack = {"zlib": zlib.decompress, "gzip": gzip.decompress, None: bytes}[data.get("compression")]
        raw = unpack(base64.b64decode(data.text))
    rows = (raw[start : start + 4 * columns] * TIMES for start in range(0, len(raw), 4 * columns))
    data.attrib = {"encoding": "base64", "compression": "zlib"}
    data.text = base64.b64encode(zlib.compress(b"".join(rows))).decode()


def side_by_side(games, level, spot, window, frames):
    runs = [Run(game, level, window) for game in games]
    for run in runs:
        run.stand_at(*spot)
    for frame in range(WARM_UP + frames):
        for run in runs[:: 1 if frame % 2 else -1]:
            run.frame(fighting(frame))
    return [fmean(run.cpu[WARM_UP:]) for run in runs]


def peak_megabytes(folder, level):
    """After looking at every part of a map. `ru_maxrss` would not do: a child inherits its parent's."""
    game = load_game(folder)
    play, spectator = Playthrough.new(game, level=level), Spectator(Easel(game))
    bounds, camera, (width, height) = play.world.layout.bounds, play.world.state.camera, game.rules.view
    for camera.x in range(width // 2, int(bounds.right), width):
        for camera.y in range(height // 2, int(bounds.bottom), height):
            spectator.picture(play)
    return int(re.search(r"VmHWM:\s*(\d+)", STATUS.read_text(encoding="utf-8"))[1]) / 1024


def p99(times):
    return quantiles(times, n=100)[98]


def verdict(is_met):
    return "met" if is_met else "MISSED"


def against_budget(times):
    share = p99(times) / BUDGET_MS
    return (
        f"median {median(times):.1f} ms, p99 {p99(times):.1f} ms, {share:.2f}x a frame: {verdict(share <= 1)}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--frames", type=int, default=1200)
    parser.add_argument("--level", help="instead of the slowest")
    options = parser.parse_args()
    start_video(headless=True)
    game = without_interruptions(load_game("lantern"))
    gc.freeze()  # As `kithway play` does, once the game is loaded.
    window = Window(game.title, game.presentation.view)

    level, spot = slowest_view(game, [options.level] if options.level else game.levels, window)
    rounds = [crowded(game, level, spot, window, options.frames) for _ in range(ROUNDS)]
    print(
        f"{level} at {spot[0]:.0f}, {spot[1]:.0f} with {CROWD} more monsters ({rounds[0][2]:.0f} on screen)"
    )
    for number, (cpu, clock, _, spread) in enumerate(rounds, start=1):
        print(f"  round {number}: {against_budget(cpu)} (by the clock {p99(clock):.1f} ms)")
        print(f"    the fixed loop's p99 was {spread:.1f}x its median")
    quickest = [min(times) for times in zip(*(cpu for cpu, *_ in rounds), strict=True)]
    print(f"  each frame's quickest: {against_budget(quickest)}")

    game = released_lantern()
    level, spot = slowest_view(game, ["kiln"], window)
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(game.folder, Path(scratch, "long"))
        lengthen(folder / game.levels[level].map)
        short, long = side_by_side((game, load_game(folder)), level, spot, window, options.frames // 2)
        print(f"{level} {short:.2f} ms a frame, and {TIMES} times as long {long:.2f} ms")
        print(f"  {long / short:.2f}x, against at most 1.2x: {verdict(long / short <= 1.2)}")
        if STATUS.exists():
            with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
                short, long = fresh.map(peak_megabytes, (game.folder, folder), (level, level))
            bounds = game.layouts[level].bounds
            pixels = (TIMES - 1) * bounds.width * bounds.height * 4 / 2**20
            print(
                f"  peak memory {short:.0f} MB and {long:.0f} MB; the added pixels would be {pixels:.0f} MB"
            )
    window.close()


if __name__ == "__main__":
    main()
