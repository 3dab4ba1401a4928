"""What ten times the levels, rooms or events costs the bot. The target is at most 15 times as much.

    python -m benchmarks.playtest_scaling

Each level has a monster and a pickup, and opens when the one before it is cleared. The rooms are the same,
joined by exits. The events are chains, one for each of ten characters. Loading the game is not counted.
Charting is, with nothing cached.
"""

import os
import sys
import tempfile
import time

from kithway.bot import playtest
from kithway.play import Playthrough
from tests.games import make_game, obj, tmx

ROUNDS = 3
MOST_TIMES = 15

CAST = {
    "characters": [{"id": "mei"}],
    "items": [{"id": "tea", "name": "Tea"}],
    "monsters": [{"id": "rat", "name": "Rat", "hp": 10}],
}
THINGS = {"m": obj("Npc", "mei"), "r": obj("EnemySpawn", "rat"), "t": obj("Pickup", "tea")}


def levels(count):
    names = [f"l{n}" for n in range(count)]
    locks = [{}, *({"cleared_levels": name} for name in names)]
    game = CAST | {
        "levels": [{"id": name, "prerequisites": lock} for name, lock in zip(names, locks, strict=False)],
        "events": [{"id": "end", "character": "mei", "ending": True, "prerequisites": locks[-1]}],
    }
    rows = [f".@.{'m' if name == names[-1] else '.'}..t...r...>." for name in names]
    return game, {n: tmx(f"{row}\n{'#' * 16}", sky=6, **THINGS) for n, row in zip(names, rows, strict=True)}


def rooms(count):
    game, maps = levels(count)
    game |= {"format": 2, "world_map": {"travel": "never"}}
    for number, level in enumerate(game["levels"]):
        level["kind"] = "room"
        row = ".@.i..t...r...x." if number < count - 1 else ".@.i..t...r...m."
        way_on = obj("Exit", f"l{number + 1}", size=(40, 90), entrance="in")
        maps[level["id"]] = tmx(f"{row}\n{'#' * 16}", sky=6, i=obj("Entrance", "in"), x=way_on, **THINGS)
    return game, maps


def events(count):
    people = [f"p{n}" for n in range(10)]
    chain = [
        {
            "id": f"e{n}",
            "character": people[n % 10],
            "prerequisites": {"done_events": f"e{n - 1}"} if n else {},
        }
        for n in range(count)
    ]
    chain[-1]["ending"] = True
    standing = [obj("Npc", name, at=(100 + 120 * n, 224)) for n, name in enumerate(people)]
    game = {
        "characters": [{"id": p} for p in people],
        "events": chain,
        "levels": [{"id": "town", "kind": "home"}],
    }
    return game, {"town": tmx(f".@{'.' * 40}>\n{'#' * 43}", *standing, sky=6)}


def seconds(make, count):
    game, maps = make(count)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KITHWAY_CACHE_DIR"] = folder
        play = Playthrough.new(make_game(folder, game, maps=maps))
        began = time.process_time()
        report = playtest(play)
    assert report.finished, report.stuck
    return time.process_time() - began


def main():
    worst = 0
    for make, count in ((levels, 15), (rooms, 15), (events, 100)):
        few = sorted(seconds(make, count) for _ in range(ROUNDS))[ROUNDS // 2]
        many = seconds(make, 10 * count)
        print(
            f"{count} {make.__name__} {few:.2f} s, {10 * count} {many:.2f} s: {many / few:.1f}x", flush=True
        )
        worst = max(worst, many / few)
    sys.exit(worst > MOST_TIMES)


if __name__ == "__main__":
    main()
