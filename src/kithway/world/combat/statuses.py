"""Burning, poison, haste and the like, on a fighter."""

from kithway.errors import KithwayError
from kithway.findings import unknown
from kithway.world.combat.damage import heal, hurt, stun
from kithway.world.combat.skills import Status
from kithway.world.happenings import Afflicted, Hit
from kithway.world.state import Affliction, Fighter, Monster
from kithway.world.units import ticks
from kithway.world.world import World


def afflict(world: World, target: Fighter, status_id: str) -> None:
    """Add a stack and start the status's time anew. Its next pulse comes no later for that."""
    if (status := world.rules.statuses.get(status_id)) is None:
        raise KithwayError(unknown("status", status_id, world.rules.statuses))
    if _is_immune(world, target, status):
        return
    ends = world.clock + ticks(status.seconds)
    for affliction in target.statuses:
        if affliction.status == status_id:
            affliction.stacks = min(affliction.stacks + 1, status.max_stacks)
            affliction.ends = ends
            break
    else:
        target.statuses.append(Affliction(status_id, 1, world.clock + ticks(status.interval), ends))
    if status.stuns:
        stun(world, target, ticks(status.seconds))
    world.report(Afflicted(target.id, status_id))


def _is_immune(world: World, target: Fighter, status: Status) -> bool:
    if isinstance(target, Monster):
        return status.id in world.rules.monsters[target.kind].immune
    # Or stuns that outlast the hero's invulnerability would follow one another until death.
    safe_until = target.stunned_until and target.stunned_until + ticks(world.rules.combat.poise)
    return status.stuns and world.clock < safe_until


def pulse_statuses(world: World, fighter: Fighter) -> None:
    body = fighter.body
    for affliction in fighter.statuses:
        if world.clock >= affliction.next_pulse:
            status = world.rules.statuses[affliction.status]
            affliction.next_pulse = world.clock + ticks(status.interval)
            cause = Hit(fighter.id, 0, body.x, body.y - body.height, status=status.id)
            hurt(world, fighter, status.damage * affliction.stacks, cause)
            heal(world, fighter, status.heal * affliction.stacks)
    if any(world.clock >= affliction.ends for affliction in fighter.statuses):
        fighter.statuses = [affliction for affliction in fighter.statuses if world.clock < affliction.ends]
        fighter.hp = min(fighter.hp, world.stats_of(fighter).max_hp)
