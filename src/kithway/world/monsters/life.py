"""What every monster does, whatever its behaviour: notice the hero, move, and fall."""

from kithway.world.combat.casting import advance_cast
from kithway.world.combat.statuses import pulse_statuses
from kithway.world.happenings import Defeated
from kithway.world.loot import Loot
from kithway.world.monsters.patterns import follow_pattern
from kithway.world.objects.fights.fight import Fight
from kithway.world.physics.body import Body, move
from kithway.world.physics.movers import USUAL_SPEED
from kithway.world.physics.terrain import STEP
from kithway.world.state import Drop, Monster
from kithway.world.world import World

FRICTION = 0.88
"""How much of its speed a monster that is not steering keeps from one tick to the next."""

_TOO_FAST = float(USUAL_SPEED * USUAL_SPEED)

DROP_SIZE = 20
DROP_HOP = 36
DROP_SCATTER = 90


def awake_monsters(world: World) -> list[Monster]:
    """Idle monsters more than a view away stand still, so a long map costs no more than a short one."""
    hero = world.hero.body
    width, height = world.rules.view
    return [
        monster
        for monster in world.state.monsters
        if monster.alert
        or (abs(monster.body.x - hero.x) < width and abs(monster.body.y - hero.y) < 2 * height)
        or monster.body.vy > 0
        or monster.cast
        or monster.statuses
    ]


def steer_monsters(world: World, monsters: list[Monster]) -> None:
    hero, clock, lose_sight = world.hero.body, world.clock, world.rules.combat.lose_sight
    breeds, hero_x, hero_y = world.breeds, hero.x, hero.y
    for monster in monsters:
        body, breed = monster.body, breeds[monster.kind]
        if monster.statuses:
            pulse_statuses(world, monster)

        dx, dy = hero_x - body.x, hero_y - body.y
        sight = breed.sight * lose_sight if monster.alert else breed.sight
        monster.alert = (
            dx * dx + dy * dy <= sight * sight
            or clock < monster.provoked_until
            or (monster.origin.arena is not None and world.state.sieges[monster.origin.arena].shut)
        )

        if monster.cast or clock < monster.flinches_until or clock < monster.stunned_until:
            body.vx *= FRICTION
            if breed.flies:
                body.vy *= FRICTION
            if monster.cast:
                advance_cast(world, monster, monster.cast)
        elif breed.has_pattern and monster.alert and (pattern := breed.kind.phase_patterns[monster.phase]):
            follow_pattern(world, monster, pattern)
        else:
            breed.behaviour.steer(world, monster, monster.mind)


def move_monsters(world: World, monsters: list[Monster]) -> None:
    """This is the hottest loop in a crowd, so it does the work of `World.clearance_of` itself."""
    gravity, fall_speed = world.rules.movement.gravity, world.rules.movement.fall_speed
    breeds, bottom, has_movers = world.breeds, world.layout.bounds.bottom, world.movers is not None
    near_movers, still = world.grounds, world.terrain.clearances
    for monster in monsters:
        body = monster.body
        vx, vy = body.vx, body.vy
        if vx or vy or not body.grounded:
            if not has_movers:
                clearance = still[body.width, body.height]
            elif vx * vx + vy * vy >= _TOO_FAST:
                clearance = world.ground_for(body)  # It may reach a mover that it was nowhere near.
            elif (near := near_movers.get(id(body))) is None:
                clearance = still[body.width, body.height]
            else:
                clearance = near
            move(body, clearance, 0 if breeds[monster.kind].flies else gravity, fall_speed)
        if body.y - body.height > bottom:
            monster.hp = 0


def remove_fallen(world: World) -> None:
    state = world.state
    fallen = [monster for monster in state.monsters if monster.hp <= 0]
    if fallen:
        state.monsters = [monster for monster in state.monsters if monster.hp > 0]
    for monster in fallen:
        kind, body = world.rules.monsters[monster.kind], monster.body
        # A summoner could be kept alive for endless rewards.
        experience, drops = (0, ()) if monster.summoned else (kind.experience, kind.loot)
        world.report(Defeated(monster.id, kind.id, body.x, body.y, monster.facing, experience))
        for loot in drops:
            if world.chance.happens(loot.chance) and not _waits_as_a_prize(world, monster, loot):
                size = max(STEP + 2, int(DROP_SIZE * world.scale))
                thrown = Body(body.x, body.y, size, size)
                world.put(thrown, body.x, body.y, grounded=False)
                thrown.vx = world.chance.between(-DROP_SCATTER, DROP_SCATTER) * world.scale
                thrown.vy = world.rules.movement.leap(DROP_HOP * world.scale)
                state.drops.append(Drop(loot.item, thrown, world.clock, loot.count))


def _waits_as_a_prize(world: World, monster: Monster, loot: Loot) -> bool:
    layout, origin = world.layout, monster.origin
    source = origin.spawn_point if origin.arena is None else layout.arenas_by_name[origin.arena].id
    fight = layout.things_by_id.get(source or 0)
    return isinstance(fight, Fight) and fight.is_prize(loot)
