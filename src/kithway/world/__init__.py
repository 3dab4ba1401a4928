"""One level, simulated: 60 fixed ticks a second, with no clock, window or randomness from outside.

`tick` in `simulation.py` is the place to start. It names each step, and each step is a function of the
`World`, which holds the level's state and answers questions about it.

- What authors write is in `rules`, `tuning`, `loot` and `combat.skills`. What a map holds is a `Layout`.
- All that changes is plain data, in `state`.
- `physics` moves boxes over the ground. `hero`, `monsters` and `combat` hold the steps, with `riding`.
- `objects` has a module for each kind of map object.

The world never reads or changes the story. It is told a `Loadout` and a `LevelFacts`, and answers with
`happenings`.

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
