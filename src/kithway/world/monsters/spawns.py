"""How monsters appear in a level, when their turn in the queue comes."""

from collections.abc import Mapping

from kithway.world.happenings import Spawned
from kithway.world.monsters.arrivals import members_of, queue_group
from kithway.world.physics.body import Body, is_at_edge, move
from kithway.world.state import Monster
from kithway.world.units import TICKS_PER_SECOND, ticks
from kithway.world.world import World

MAX_SUMMONED = 8
FIRST_ATTACK_SECONDS = 0.6


def bring_in_arrivals(world: World) -> None:
    state = world.state
    for arrival in [arrival for arrival in state.arrivals if arrival.due <= world.clock]:
        state.arrivals.remove(arrival)
        monster = spawn(world, arrival.monster, arrival.x, arrival.y, arrival.offset)
        monster.origin, monster.summoned = arrival.origin, arrival.summoned


def summon(world: World, caller: Monster, counts: Mapping[str, int]) -> None:
    state = world.state
    present = sum(m.summoned for m in state.monsters) + sum(a.summoned for a in state.arrivals)
    members = members_of(counts)[: max(0, MAX_SUMMONED - present)]
    point = caller.body.x, caller.body.y
    queue_group(state, world.rules.spawning, members, [point], caller.origin, summoned=True)


def spawn(world: World, kind: str, x: float, y: float, offset: int = 0) -> Monster:
    """Put a monster at a point, or as far along the ground from it as walls and ledges allow."""
    breed = world.breeds[kind]
    body = Body(0, 0, *breed.kind.size)
    top = world.layout.bounds.top
    world.put(body, x, y if y > top else top + body.height, grounded=not breed.flies)
    clearance, direction = world.clearance_of(body), 1 if offset > 0 else -1
    for _ in range(abs(offset)):
        if body.blocked or (body.grounded and is_at_edge(body, clearance, direction)):
            break
        body.vx = direction * TICKS_PER_SECOND
        move(body, clearance, gravity=0, top_speed=0)
    body.vx, body.blocked = 0.0, False

    monster = Monster(
        id=world.state.new_id(),
        kind=kind,
        body=body,
        hp=breed.kind.phase_stats[0].max_hp,
        facing=1 if world.hero.body.x > body.x else -1,
        home=(body.x, body.y),
        mind=breed.behaviour.mind(),
        rests_until=world.clock + ticks(FIRST_ATTACK_SECONDS),
        harmless_until=world.clock + ticks(FIRST_ATTACK_SECONDS),
    )
    world.state.monsters.append(monster)
    world.report(Spawned(monster.id, kind, body.x, body.y))
    return monster
