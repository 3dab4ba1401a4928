"""The sandbox's level: fixed platforms and a training dummy, for any game's hero and monsters."""

from dataclasses import replace

from kithway.content import Game
from kithway.language import phrase
from kithway.world.layout import Layout, Level
from kithway.world.objects.fights.enemy_spawn import EnemySpawn
from kithway.world.physics.shapes import Rect, Shape
from kithway.world.rules import MonsterKind, Rules

SANDBOX = Level.model_construct(id=":sandbox", name=phrase("Sandbox"), map="")
DUMMY = ":dummy"


def sandbox_rules(game: Game) -> Rules:
    width, height = next(iter(game.rules.roles.values())).size
    dummy = MonsterKind(
        id=DUMMY,
        name=phrase("Training dummy"),
        sprite=game.presentation.looks.get("dummy"),
        size=(width, height),
        behaviour="still",
        hp=1e9,
        steady=True,
        experience=0,
    )
    return replace(game.rules, monsters={**game.rules.monsters, DUMMY: dummy})


def sandbox_layout(rules: Rules) -> Layout:
    """One view wide, with platforms that the game's own jump can reach."""
    width, height = rules.view
    floor, step = round(height * 0.76), round(rules.movement.jump_height * 0.8)
    ramp = Shape(
        ((width * 0.8, floor), (width * 0.92, floor - step / 2), (width, floor - step / 2), (width, floor))
    )
    ledges = ((0.08, 0.24, 1), (0.28, 0.44, 2), (0.6, 0.74, 1))
    return Layout(
        bounds=Rect(0, 0, width, height),
        start=(width * 0.3, floor),
        solids=(Shape(Rect(0, floor, width, height).corners), ramp),
        platforms=tuple(
            Shape(Rect(width * left, floor - step * tier, width * right, floor - step * (tier - 0.1)).corners)
            for left, right, tier in ledges
        ),
        things=(EnemySpawn(monster=DUMMY).with_fields(id=1, area=Rect.standing(width * 0.5, floor, 0, 0)),),
    )
