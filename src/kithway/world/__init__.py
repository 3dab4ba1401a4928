"""One level, simulated: 60 fixed ticks a second, with no clock, window or randomness from outside.

`World.tick` in `world.py` is the place to start: it names each step, and each step has a module. What
authors write is in `rules`, `tuning`, `layout` and `combat.skills`; what changes is in `state`. The world
knows nothing of the story. It is told a `Loadout` and a `LevelFacts`, and answers with `happenings`.

The names below are for authors' own behaviours and skill effects.
"""

from kithway.world.combat.damage import heal, hurt
from kithway.world.combat.statuses import afflict
from kithway.world.monsters.breeds import behaviour
from kithway.world.monsters.moves import attack, face_hero, fly, walk
from kithway.world.state import Fighter, Monster
from kithway.world.world import World

__all__ = [
    "Fighter",
    "Monster",
    "World",
    "afflict",
    "attack",
    "behaviour",
    "face_hero",
    "fly",
    "heal",
    "hurt",
    "walk",
]
