"""One of each: a monster's behaviour, a skill's effect, an event's effect and a relationship hook.

None of them remembers anything in a variable of its own. What each is given to remember in is saved.
"""

from dataclasses import dataclass

from kithway.relationships import Plugin
from kithway.world import attack, behaviour, face_hero, hurt, walk


@dataclass
class Hops:
    next_hop: int = 0


@behaviour(Hops)
def hopping(world, monster, mind):
    """Sits, then leaps at the hero. `world.clock` counts ticks, 60 to the second."""
    if not monster.body.grounded:
        return
    walk(world, monster, 0)
    if monster.alert and not attack(world, monster) and world.clock >= mind.next_hop:
        face_hero(world, monster)
        walk(world, monster, monster.facing, effort=2)
        monster.body.vy = -600
        mind.next_hop = world.clock + int(world.chance.between(60, 120))


def grudge(world, caster):
    """Hurts every monster, by more each time that it is cast on this visit."""
    world.notes["grudge"] = world.notes.get("grudge", 0) + 10
    for monster in world.monsters:
        hurt(world, monster, world.notes["grudge"])


def third_time_lucky(story, pair, memory):
    """Returns further effects, written as they are in YAML."""
    memory["shakes"] = memory.get("shakes", 0) + 1
    return {"give_item": "plum"} if memory["shakes"] % 3 == 0 else {}


class Forgiveness(Plugin):
    """The first slight costs nothing."""

    def before_relationship_change(self, relationship, change, memory):
        if change.affinity_change < 0 and not memory.get("forgiven"):
            change.affinity_change = 0

    def after_relationship_change(self, relationship, change, memory):
        if change.event == "tease":
            memory["forgiven"] = True
