"""A whole tick: with 500 monsters and 50 moving platforms against Arcade's physics, and in a long map.

    python -m benchmarks.tick

The two sides take turns of 20 ticks, so that both meet the same changes in the machine's speed. Each is
timed by its CPU time, leaving out the first second of play. The figures are the middle round of three.
"""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator

from benchmarks.baselines import python_with
from kithway.play import Commands, Playthrough, SetDifficulty
from tests.games import Obj, make_game, obj, tmx

MONSTERS = 500
PLATFORMS = 50
LIFTS = 10
TICKS = 600
TURN = 20
WARM_UP = 60
FLOOR = 21 * 32
ROUNDS = 3
KINDS = ("melee", "ranged", "flying", "charging")

ARCADE = f"""
import sys, time
import pyglet
pyglet.options["shadow_window"] = False
import arcade, pymunk

engine = arcade.PymunkPhysicsEngine(gravity=(0, -2400))
for x in range(0, 2560, 32):
    tile = arcade.SpriteSolidColor(32, 32, x + 16, 16)
    engine.add_sprite(tile, body_type=engine.STATIC)
walkers = [arcade.SpriteSolidColor(48, 56, 100 + index * 4.7, 62) for index in range({MONSTERS})]
for walker in walkers:
    engine.add_sprite(walker, moment_of_inertia=engine.MOMENT_INF)
    # Kithway's monsters pass through one another, so these do too.
    engine.get_physics_object(walker).shape.filter = pymunk.ShapeFilter(group=1)
platforms, lifts = [], range(0, 5 * int(sys.argv[2]), 5)
for index in range(int(sys.argv[1])):
    height = 24 if index in lifts else 124 + 90 * (index % 5)
    platforms.append(arcade.SpriteSolidColor(96, 16, 58 + index * 48, height))
    engine.add_sprite(platforms[-1], body_type=engine.KINEMATIC)
for turn in range(0, {TICKS}, {TURN}):
    input()
    began = time.process_time()
    for tick in range(turn, turn + {TURN}):
        for index, walker in enumerate(walkers):
            engine.set_horizontal_velocity(walker, 110 if (tick // 30 + index) % 2 else -110)
        for index, platform in enumerate(platforms):
            speed = (60 + index) * (0, 1, 1, 0, -1, -1)[tick // 60 % 6]
            engine.set_velocity(platform, (0, speed) if index in lifts else (speed, 0))
        engine.step(1 / 60)
    print(time.process_time() - began, flush=True)
assert sum(walker.center_y > 50 for walker in walkers) > 0.9 * len(walkers)
"""


def moving_platforms(count: int, lifts: int, first_id: int) -> list[Obj]:
    """Over two screens. One in five is solid. A lift starts in the floor, and takes monsters up."""
    objects = []
    for index in range(count):
        is_lift = index in range(0, 5 * lifts, 5)
        at = 10 + index * 2400 // count, FLOOR if is_lift else FLOOR - 100 - 90 * (index % 5)
        path, solid = first_id + len(objects) + 1, index % 5 == 4
        objects.append(obj("MovingPlatform", at=at, size=(96, 16), path=path, speed=60 + index, solid=solid))
        objects.append(obj(at=at, line="0,0 0,-200" if is_lift else "0,0 150,-40"))
    return objects


def level(folder: str, screens: int, monsters: int, platforms: int = 0, lifts: int = 0) -> Playthrough:
    """A hill on each screen, the monsters around the hero, and a spawn point on each distant screen."""
    monster = {"hp": 1e6, "sight": 3000}
    game = {
        "format": 2,
        "monsters": [{"id": kind, "name": kind, "behaviour": kind, **monster} for kind in KINDS],
    }
    hill = "." * 6 + "/####\\" + "." * 8
    marks = ["@", ".", ".", *"e" * screens][:screens]
    row = "".join(hill + mark + "." * 19 for mark in marks)
    crowd = [obj("EnemySpawn", KINDS[i % 4], at=(40 + i * 1200 // monsters, 600)) for i in range(monsters)]
    moving = moving_platforms(platforms, lifts, first_id=len(marks) - marks.count(".") + monsters + 1)
    picture = tmx(f"{row}\n{'#' * len(row)}", *crowd, *moving, sky=20, e=obj("EnemySpawn", "melee"))
    play = Playthrough.new(make_game(folder, game, maps={"field": picture}))
    play.act(SetDifficulty(0))
    return play


def ours(screens: int, monsters: int, platforms: int = 0, lifts: int = 0) -> Iterator[float]:
    """The seconds of each turn. The hero paces and swings. Hit-stop, in which nothing moves, is left out."""
    with tempfile.TemporaryDirectory() as folder:
        play = level(folder, screens, monsters, platforms, lifts)
        world, times = play.world, []
        assert world
        while len(times) < TICKS:
            commands = Commands(move=1 if len(times) // 60 % 2 else -1, attack=True)
            clock, began = world.clock, time.process_time()
            play.tick(commands)
            if world.clock > clock:
                times.append(time.process_time() - began)
                if len(times) % TURN == 0:
                    yield sum(times[-TURN:])
    assert sum(monster.alert for monster in world.state.monsters) == monsters


def theirs(platforms: int, lifts: int) -> Iterator[float]:
    command = [python_with("arcade==3.3.3"), "-c", ARCADE, str(platforms), str(lifts)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as arcade:
        assert arcade.stdin and arcade.stdout
        for _ in range(TICKS // TURN):
            print(file=arcade.stdin, flush=True)
            yield float(arcade.stdout.readline())
    assert arcade.returncode == 0


def in_turns(*sides: Iterator[float]) -> list[float]:
    """Each side's milliseconds for a tick."""
    turns = list(zip(*sides, strict=True))[WARM_UP // TURN :]
    return [1000 * statistics.mean(side) / TURN for side in zip(*turns, strict=True)]


def report(what: str, baseline: str, rounds: list[list[float]], target: float) -> None:
    tick, other = sorted(rounds, key=lambda pair: pair[0] / pair[1])[ROUNDS // 2]
    print(
        f"{what}: {tick:.2f} ms, {baseline} {other:.2f} ms: {tick / other:.2f}x (target {target}x)",
        flush=True,
    )


def compare(what: str, platforms: int = 0, lifts: int = 0) -> None:
    rounds = [in_turns(ours(2, MONSTERS, platforms, lifts), theirs(platforms, lifts)) for _ in range(ROUNDS)]
    report(what, "Arcade", rounds, 0.5)


def main() -> None:
    compare(f"{MONSTERS} monsters")
    compare(f"and {PLATFORMS} moving platforms over them", PLATFORMS)
    compare(f"with {LIFTS} of those as lifts, which a third of the monsters ride", PLATFORMS, LIFTS)
    rounds = [in_turns(ours(100, 20), ours(10, 20)) for _ in range(ROUNDS)]
    report("a map ten times as long", "short", rounds, 1.2)


if __name__ == "__main__":
    main()
