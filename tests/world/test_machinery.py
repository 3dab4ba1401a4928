"""Seeded random levels with every kind of object that moves, shuts or breaks, played with random buttons."""

import random

import pytest

from kithway.play import Choose, Commands, Leave, Playthrough, Retry, SetDifficulty
from kithway.world.happenings import Fell
from kithway.world.physics.shapes import Rect
from tests.games import make_game, obj, tmx
from tests.playing import of, reloaded

WIDTH, FLOOR = 800, 480
GAME = {
    "format": 2,
    "items": [{"id": "key", "name": "Key"}],
    "events": [{"id": "hm", "repeatable": True, "cooldown_hours": 0}],
    "monsters": [
        {"id": "rat", "name": "Rat", "hp": 25, "drops": "key"},
        {"id": "bat", "name": "Bat", "behaviour": "flying", "size": [30, 24]},
    ],
    "roles": [
        {
            "id": "hero",
            "name": "Hero",
            "abilities": ["air_jump", "dash", "wall_jump", "dodge"],
            "items": "key",
        }
    ],
}


def machinery(folder, chance):
    def point():
        return {"at": (chance.randrange(WIDTH), chance.randrange(200, FLOOR))}

    def box(width, height):
        return point() | {"size": (chance.uniform(8, width), chance.uniform(8, height))}

    objects = []
    for number in range(5):
        line = " ".join(f"{chance.randint(-200, 200)},{chance.randint(-150, 150)}" for _ in range(3))
        pace = {"speed": chance.choice([60, 150, 400, 1500]), "wait": chance.choice([0, 0.3])}
        objects += [obj("MovingPlatform", path=3 + 2 * number, solid=number < 2, **pace, **box(220, 50))]
        objects += [obj(at=(0, 0), line=line)]
    objects += [
        *(obj(kind, **box(120, 60)) for kind in ("Solid", "Platform", "Crumbling", "Crumbling", "Breakable")),
        *(obj("Ladder", **box(90, 280)) for _ in range(2)),
        obj("Solid", condition="{required_flags: up}", **box(90, 90)),
        obj("Door", "key", spends=True, **box(40, 200)),
        obj("Door", opens_when="{required_flags: up}", **box(200, 200)),
        obj("Switch", "up", toggle=True, **box(400, 200)),
        obj("Switch", "up", seconds=0.4, **box(400, 200)),
        obj("Spring", **point()),
        obj("Breakable", item="key", **point()),
        obj("Prop", "hm", **point()),
        obj("Trigger", "hm", **box(40, 90)),
        obj("EnemySpawn", "rat", count=2, once=True, **point()),
        obj("EnemySpawn", "rat", event="hm", **point()),
        obj("EnemySpawn", "bat", **point()),
    ]
    picture = f"{'.' * 12}@\n{'#' * 22}.##"
    play = Playthrough.new(make_game(folder, GAME, maps={"field": tmx(picture, *objects, sky=14)}))
    play.act(SetDifficulty(0.2))
    return play


def buttons(chance, ticks):
    held = {}
    for _ in range(ticks):
        if chance.random() < 0.06:
            held["move"] = chance.choice([-1, 0, 1])
        for name in ("run", "jump", "up", "down", "dash", "dodge", "attack", "interact"):
            if chance.random() < (0.08 if held.get(name) else 0.08 if name in ("jump", "up") else 0.02):
                held[name] = not held.get(name)
        yield Commands(**held)


def step(play, commands):
    while play.dialogue:
        play.act(Choose("hm") if play.dialogue.event else Leave())
    if play.is_dead:
        play.act(Retry())
    return play.tick(commands)


def solids_of(world):
    """Plain boxes, worked out with none of the terrain's code."""
    boxes = [shape.bounds for shape in world.layout.solids if shape.id not in world.facts.absent]
    blocks = (t.block for t in world.layout.blocks if t.id in getattr(world.terrain, "present", ()))
    boxes += [block.area for block in blocks if not block.one_way]
    return boxes + [mover.box_at(world.clock) for mover in world.movers.all if mover.solid]


def bodies_of(world):
    return [each.body for each in (world.hero, *world.monsters, *world.state.drops)]


def is_over(box, platform):
    return platform.left < box.right and box.left < platform.right


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 40))]
)
def test_no_body_ends_inside_a_solid_or_falls_through_a_moving_platform(tmp_path, seed):
    chance = random.Random(seed)
    play = machinery(tmp_path, chance)
    world = play.world
    for commands in buttons(chance, 600):
        fliers = [monster.body for monster in world.monsters if monster.kind == "bat"]
        before = [(body, body.box) for body in bodies_of(world) if not any(body is each for each in fliers)]
        clock, motion, terrain = world.clock, world.hero.motion, world.terrain
        happenings, solids = step(play, commands), solids_of(world)
        assert not [
            body for body in bodies_of(world) if any(map(body.box.grown(-0.01, -0.01).overlaps, solids))
        ]

        means_to = "climbing" in (motion, world.hero.motion) or commands.down or of(Fell, happenings)
        for body, was in before if terrain == world.terrain else ():
            # A body that a platform has pressed against a ceiling has nowhere to go but through it.
            head = Rect(
                min(was.left, body.box.left),
                min(was.top, body.box.top) - 60,
                max(was.right, body.box.right),
                was.top + 1,
            )
            if (body is world.hero.body and means_to) or any(map(head.overlaps, solids)):
                continue
            for mover in world.movers.all:
                then, now = mover.box_at(clock), mover.box_at(world.clock)
                if (
                    is_over(was, then)
                    and is_over(was, now)
                    and is_over(body.box, now)
                    and was.bottom <= then.top
                ):
                    assert body.y <= now.top, (world.clock, mover.id)


@pytest.mark.parametrize("seed", [100, *(pytest.param(n, marks=pytest.mark.slow) for n in range(101, 112))])
def test_a_run_restored_on_every_tick_equals_an_unbroken_one(tmp_path, seed):
    chance = random.Random(seed)
    unbroken = machinery(tmp_path, chance)
    restored = reloaded(unbroken)
    for commands in buttons(chance, 300):
        restored = reloaded(restored)
        assert step(restored, commands) == step(unbroken, commands)
    assert restored.state_hash() == unbroken.state_hash()
