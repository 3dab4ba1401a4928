"""How much a blow hurts, and what losing or gaining HP does."""

from dataclasses import replace

from kithway.world.happenings import Broken, Healed, Hit, PhaseChanged, Spilled
from kithway.world.state import Blow, Fighter, Hero, Monster
from kithway.world.units import ticks
from kithway.world.world import World

PROVOKED_SECONDS = 3
HERO_HOP = 12
"""How high a hit throws the hero."""


def roll_damage(world: World, blow: Blow, target: Fighter) -> tuple[int, bool]:
    """The damage, and whether it was critical."""
    combat = world.rules.combat
    critical = world.chance.happens(blow.critical / 100)
    defence = max(0.0, world.stats_of(target).defence - blow.penetration)
    amount = blow.power * (combat.critical_factor if critical else 1) * 100 / (100 + defence)
    return max(1, int(amount * world.chance.between(1 - combat.roll, 1 + combat.roll))), critical


def hurt(world: World, target: Fighter, amount: float, cause: Hit | None = None) -> int:
    """Take HP away, whatever the target's defence, and return how much it lost. Fractions are dropped."""
    amount = int(amount)
    if isinstance(target, Hero) and amount:
        share = world.loadout.damage_taken
        amount = max(1, int(amount * share)) if share else 0
    if target.hp <= 0 or amount <= 0:
        return 0
    lost = min(amount, target.hp)
    target.hp -= lost
    body = target.body
    hit = cause or Hit(target.id, amount, body.x, body.y - body.height / 2)
    world.report(replace(hit, amount=amount))
    if isinstance(target, Monster):
        target.alert = True
        target.provoked_until = world.clock + ticks(PROVOKED_SECONDS)
        _wear_down_boss(world, target, amount)
    elif isinstance(target, Hero) and hit.status is None:
        target.rummage = None
    return lost


def heal(world: World, target: Fighter, amount: float) -> None:
    """Give HP back, up to the most that it can have. The fallen stay down."""
    if amount <= 0 or target.hp <= 0:
        return
    amount = min(int(amount), world.stats_of(target).max_hp - target.hp)
    if amount > 0:
        target.hp += amount
        world.report(Healed(target.id, amount, target.body.x, target.body.y - target.body.height))


def throw_back(world: World, target: Fighter, speed: float) -> None:
    """Make the target flinch, if it is one that does. `speed` is negative for leftwards."""
    combat = world.rules.combat
    if isinstance(target, Monster):
        kind = world.rules.monsters[target.kind]
        if kind.steady or kind.boss or world.clock < target.poised_until:
            return
        target.poised_until = world.clock + ticks(combat.poise)
    elif isinstance(target, Hero):
        target.invulnerable_until = world.clock + ticks(combat.invulnerability)
        target.body.vy = world.rules.movement.leap(HERO_HOP * world.scale)
        target.rising = False
    target.flinches_until = world.clock + ticks(combat.flinch)
    target.body.vx = speed
    interrupt(world, target)


def stun(world: World, target: Fighter, duration: int) -> None:
    target.stunned_until = max(target.stunned_until, world.clock + duration)
    interrupt(world, target)


def interrupt(world: World, fighter: Fighter) -> None:
    """End a fighter's cast, and the swing with it. What has left their hands flies on."""
    fighter.cast = None
    if isinstance(fighter, Hero):
        if fighter.drinking:
            world.report(Spilled(fighter.drinking.item))
        fighter.chain = fighter.drinking = None
    for blow in world.state.blows:
        if blow.owner == fighter.id and blow.effect == "strike":
            blow.ends = world.clock


def _wear_down_boss(world: World, monster: Monster, amount: int) -> None:
    kind = world.rules.monsters[monster.kind]
    if kind.boss is None or monster.hp <= 0:
        return
    phase = sum(monster.hp < phase.below * kind.hp for phase in kind.boss.phases)
    if phase > monster.phase:
        if kind.phase_patterns[phase] is not kind.phase_patterns[monster.phase]:
            monster.step, monster.step_began = 0, None
        monster.phase = phase
        world.report(PhaseChanged(monster.id, phase))
    if world.clock >= monster.stunned_until:
        monster.break_meter += amount
    if monster.break_meter >= kind.break_at:
        monster.break_meter = 0
        stun(world, monster, ticks(world.rules.combat.break_seconds))
        world.report(Broken(monster.id))
