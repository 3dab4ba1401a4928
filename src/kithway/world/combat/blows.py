"""Swings, projectiles and areas: where they start, how they move and whom they hit."""

from collections.abc import Sequence
from itertools import chain
from math import ceil, sqrt
from typing import Literal, cast

from kithway.world.combat.damage import heal, hurt, roll_damage, throw_back
from kithway.world.combat.guards import is_turned
from kithway.world.combat.skills import Area, Harm, Repeating, Shoot, Skill, Strike
from kithway.world.combat.statuses import afflict
from kithway.world.happenings import Bounced, Guarded, Hit, ShotStopped
from kithway.world.hero.striking import strike_things
from kithway.world.physics.body import Body
from kithway.world.physics.shapes import Point, Rect
from kithway.world.state import HERO, Blow, Fighter, Hero
from kithway.world.units import TICK, ticks
from kithway.world.world import World

SHOT_CORE = 6
"""Only this much of a projectile meets walls, so that a big one can skim the ground."""

MUZZLE_HEIGHT = 0.55
"""Of the caster's height."""

AIM_CONE = 0.8
"""How many pixels up or down the hero aims for each pixel ahead."""

UPRIGHT_WIDTH = 2
"""The width of a strike that is aimed up or down, in widths of the caster."""

RECOIL = 320
"""The speed at which a swing that a guard has turned pushes the hero back."""


def strike_box(fighter: Fighter, strike: Strike, pitch: int = 0) -> Rect:
    body = fighter.body
    if pitch:
        # From the middle of the body, to `reach` beyond its head or its feet.
        length = body.height / 2 + strike.reach
        bottom = body.y - body.height / 2 + (length if pitch > 0 else 0)
        return Rect.standing(body.x, bottom, strike.height or UPRIGHT_WIDTH * body.width, length)
    reach = body.width / 2 + strike.reach
    behind = reach if strike.around else 0
    left, right = (
        (body.x - behind, body.x + reach) if fighter.facing > 0 else (body.x - reach, body.x + behind)
    )
    return Rect(left, body.y - (strike.height or body.height * 1.25), right, body.y)


def direction_to(source: Rect, target: Rect) -> Point:
    return _unit(target.centre_x - source.centre_x, target.centre_y - source.centre_y)


def launch_blows(world: World, caster: Fighter, skill: Skill, strength: float, pitch: int = 0) -> None:
    stats = world.stats_of(caster)
    power = (stats.weapon + world.rules.combat.strength_factor * stats.strength) * strength

    def add(effect: Literal["strike", "shoot", "area"], box: Rect, lasts: int, delay: int = 0) -> Blow:
        blow = Blow(
            id=world.state.new_id(),
            owner=caster.id,
            skill=skill.id,
            effect=effect,
            x=box.centre_x,
            y=box.centre_y,
            width=float(box.width),
            height=float(box.height),
            facing=caster.facing,
            pitch=0 if effect == "area" else pitch,
            born=world.clock,
            lands=world.clock + delay,
            ends=world.clock + delay + lasts,
            power=power * getattr(skill, effect).factor,
            critical=float(stats.critical),
            penetration=float(stats.penetration),
        )
        world.state.blows.append(blow)
        return blow

    if skill.strike:
        add("strike", strike_box(caster, skill.strike, pitch), skill.active_ticks)
    if area := skill.area:
        add("area", area_box(world, caster, area), area.lasts, ticks(area.delay))
    if shoot := skill.shoot:
        x, y = muzzle_of(caster.body)
        muzzle = Rect.standing(x, y + shoot.size / 2, shoot.size, shoot.size)
        boxes = [enemy.body.box for enemy in _enemies_ahead(world, caster, shoot.range)] if shoot.aim else []
        in_sight = (box for box in boxes if has_clear_shot(world, muzzle.centre, box.centre))
        target = next(chain(in_sight, boxes), None)
        x, y = (0, pitch) if pitch else direction_to(muzzle, target) if target else (caster.facing, 0)
        for index in range(shoot.count):
            aside = (index - (shoot.count - 1) / 2) * shoot.spread
            shot = add("shoot", muzzle, max(1, ticks(shoot.range / shoot.speed)))
            shot.vx, shot.vy = (part * shoot.speed for part in _unit(x - y * aside, y + x * aside))


def resolve_hits(world: World) -> None:
    state, skills = world.state, world.rules.skills
    if not state.blows:
        return
    for blow in state.blows:
        if blow.lands <= state.clock < blow.ends:
            advance = _fly if blow.effect == "shoot" else _sweep
            advance(world, blow, getattr(skills[blow.skill], blow.effect))
    state.blows = [blow for blow in state.blows if state.clock + 1 < blow.ends]


def _unit(x: float, y: float) -> Point:
    length = sqrt(x * x + y * y)
    return (x / length, y / length) if length else (1.0, 0.0)


def _enemies_ahead(world: World, caster: Fighter, reach: float) -> Sequence[Fighter]:
    """Those that could be aimed at, nearest first."""
    if not isinstance(caster, Hero):
        return [world.hero]
    body = caster.body
    enemies = [
        monster
        for monster in world.state.monsters
        if 0 < (ahead := (monster.body.x - body.x) * caster.facing) < reach
        and abs(monster.body.y - body.y) <= ahead * AIM_CONE + body.height
    ]
    return sorted(enemies, key=lambda monster: abs(monster.body.x - body.x))


def muzzle_of(body: Body) -> Point:
    """Where a fighter's shots start."""
    return body.x, body.y - body.height * MUZZLE_HEIGHT


def has_clear_shot(world: World, muzzle: Point, target: Point) -> bool:
    return not any(world.terrain.solid_along(muzzle, target, SHOT_CORE))


def area_box(world: World, caster: Fighter, area: Area) -> Rect:
    x, y = caster.body.x + caster.facing * area.ahead, caster.body.y
    target = next(iter(_enemies_ahead(world, caster, area.ahead)), None) if area.aim else None
    if target and abs(target.body.x - caster.body.x) <= area.ahead:
        x, y = target.body.x, target.body.y
    ground = world.terrain.ground_below(x, y - 1)
    if ground is not None and abs(ground - y) <= area.height:
        y = ground
    return Rect.standing(x, y, area.width, area.height)


def _sweep(world: World, blow: Blow, harm: Repeating) -> None:
    if blow.effect == "strike":
        owner = world.fighter(blow.owner)
        if owner is None:
            blow.ends = world.clock
            return
        left, top, right, bottom = strike_box(owner, cast("Strike", harm), blow.pitch)
        blow.x, blow.y, blow.facing = (left + right) / 2, (top + bottom) / 2, owner.facing
    hit, into_hit = divmod(world.state.clock - blow.lands, ticks(harm.interval))
    if not into_hit and hit < harm.hits:
        blow.struck.clear()
    struck_before = len(blow.struck)
    for target in _targets(world, blow):
        _land(world, blow, harm, target)
    strike_things(world, blow)
    if blow.pitch > 0 and len(blow.struck) > struck_before:
        _bounce(world, world.hero)


def _bounce(world: World, hero: Hero) -> None:
    """It counts as a foothold, so the jumps in the air and the dash can be used again."""
    body = hero.body
    body.vy, body.carry_y = world.rules.movement.leap(world.rules.combat.bounce_height), 0.0
    body.grounded, hero.rising, hero.motion = False, False, "free"
    hero.regain_footing()
    if hero.cast:
        hero.cast.aim_y = 0.0  # A plunge ends here.
    world.report(Bounced())


def _fly(world: World, blow: Blow, shoot: Shoot) -> None:
    hops = ceil(max(abs(blow.vx), abs(blow.vy), 1) * TICK / SHOT_CORE)
    # Most shots are monsters' that are far from the hero, and so can meet nothing but a wall.
    hero, stride = world.state.hero.body, abs(blow.vx) * TICK
    may_hit = blow.owner == HERO or abs(hero.x - blow.x) - stride < hero.width + blow.width
    dx, dy = blow.vx * TICK / hops, blow.vy * TICK / hops
    for _ in range(hops):
        blow.x += dx
        blow.y += dy
        for target in _targets(world, blow)[: shoot.pierce + 1 - len(blow.struck)] if may_hit else ():
            if not _land(world, blow, shoot, target):
                blow.ends = world.clock
                return
        if may_hit:
            strike_things(world, blow)
        if len(blow.struck) > shoot.pierce or world.is_solid_at(blow.x, blow.y, SHOT_CORE):
            blow.ends = world.clock
            world.report(ShotStopped(blow.skill, blow.x, blow.y))
            return


def _targets(world: World, blow: Blow) -> list[Fighter]:
    state = world.state
    if blow.owner != HERO and state.clock < state.hero.invulnerable_until:
        return []
    x, width = blow.x, blow.width
    return [
        target
        for target in (state.monsters if blow.owner == HERO else [state.hero])
        if abs(target.body.x - x) * 2 < target.body.width + width
        and target.hp > 0
        and target.id not in blow.struck
        and blow.box.overlaps(target.body.box)
    ]


def _land(world: World, blow: Blow, harm: Harm, target: Fighter) -> bool:
    """False if a guard turned it."""
    blow.struck.append(target.id)
    owner = world.fighter(blow.owner)
    body = target.body
    source = owner.body.x if owner and blow.effect == "strike" else blow.x - blow.vx
    direction = 1 if body.x > source else -1 if body.x < source else blow.facing
    y = min(max(blow.y, body.y - body.height), body.y)
    if is_turned(world, blow, target):
        world.report(Guarded(target.id, body.x + target.facing * body.width / 2, y))
        if owner and blow.effect == "strike":
            owner.body.vx = target.facing * RECOIL * world.scale
        return False
    amount, critical = roll_damage(world, blow, target)
    lost = hurt(world, target, amount, Hit(target.id, amount, body.x, y, critical, direction, blow.skill))
    throw_back(world, target, direction * harm.knockback)
    for status in harm.status:
        if world.chance.happens(harm.status_chance):
            afflict(world, target, status)
    if owner:
        heal(world, owner, _share(world, lost, world.stats_of(owner).life_steal))
        hurt(world, owner, _share(world, lost, world.stats_of(target).thorns))
    if target.id == HERO or blow.effect == "strike":
        world.state.hit_stop = ticks(world.rules.combat.hit_stop)
    return True


def _share(world: World, amount: int, percent: float) -> int:
    """Rounded by chance, so that 5% of many small hits is not nothing."""
    return int(amount * percent / 100 + world.chance.fraction()) if percent > 0 else 0
