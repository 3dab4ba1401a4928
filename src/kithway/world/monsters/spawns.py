"""How monsters come into a level: queued first, then one after another."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from kithway.world.happenings import Spawned
from kithway.world.layout import SpawnPoint
from kithway.world.physics.body import Body, is_at_edge, move
from kithway.world.physics.shapes import Point
from kithway.world.state import Monster, Origin, QueuedMonster
from kithway.world.units import TICKS_PER_SECOND, ticks

if TYPE_CHECKING:
    from kithway.world.world import World

MAX_SUMMONED = 8
FIRST_ATTACK_SECONDS = 0.6


def advance_spawns(world: World) -> None:
    state, hero = world.state, world.hero.body
    reach = world.rules.view[0] / 2
    spent = world.facts.absent.union(state.fired)
    for point in world.layout.spawn_points_by_x.near(hero.x - reach, hero.x + reach):
        if point.id not in spent and _is_within_half_a_view(world, point):
            state.fired.append(point.id)
            queue_group(
                world, [point.monster] * point.count, [(point.x, point.y)], Origin(spawn_point=point.id)
            )

    for arrival in [arrival for arrival in state.arrivals if arrival.due <= world.clock]:
        state.arrivals.remove(arrival)
        monster = spawn(world, arrival.monster, arrival.x, arrival.y, arrival.offset)
        monster.origin, monster.summoned = arrival.origin, arrival.summoned


def _is_within_half_a_view(world: World, point: SpawnPoint) -> bool:
    """The way down to the ground counts too, or a point high in the air could never be set off."""
    hero, bounds, (width, height) = world.hero.body, world.layout.bounds, world.rules.view
    x, y = bounds.nearest(point.x, point.y)
    if abs(x - hero.x) > width / 2:
        return False
    ground = world.terrain.ground_below(x, y)
    top, bottom = sorted((y, bounds.bottom if ground is None else ground))
    return top - height / 2 <= hero.y <= bottom + height / 2


def queue_group(
    world: World, members: Sequence[str], points: Sequence[Point], origin: Origin, summoned: bool = False
) -> None:
    """Deal the members out among the points. Those who share a point line up on both sides of it."""
    spawning = world.rules.spawning
    for index, kind in enumerate(members):
        place, point = divmod(index, len(points))
        sharing = len(members[point :: len(points)])
        offset = int((place - (sharing - 1) / 2) * spawning.spacing)
        due = world.clock + index * ticks(spawning.interval)
        world.state.arrivals.append(QueuedMonster(kind, *points[point], offset, due, origin, summoned))


def summon(world: World, caller: Monster, counts: Mapping[str, int]) -> None:
    state = world.state
    present = sum(m.summoned for m in state.monsters) + sum(a.summoned for a in state.arrivals)
    members = members_of(counts)[: max(0, MAX_SUMMONED - present)]
    queue_group(world, members, [(caller.body.x, caller.body.y)], caller.origin, summoned=True)


def members_of(counts: Mapping[str, int]) -> list[str]:
    return [kind for kind, count in counts.items() for _ in range(count)]


def spawn(world: World, kind: str, x: float, y: float, offset: int = 0) -> Monster:
    """Put a monster at a point, or as far along the ground from it as walls and ledges allow."""
    breed = world.breed(kind)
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
    )
    world.state.monsters.append(monster)
    world.report(Spawned(monster.id, kind, body.x, body.y))
    return monster
