"""A skill from its wind-up, through its effects, to its recovery."""

from collections.abc import Callable
from typing import cast

from kithway.world.combat.blows import area_box, direction_to, launch_blows, strike_box
from kithway.world.combat.damage import heal
from kithway.world.combat.skills import Skill
from kithway.world.combat.statuses import afflict
from kithway.world.happenings import SkillUsed, WoundUp
from kithway.world.monsters.spawns import summon
from kithway.world.notes import require_plain
from kithway.world.physics.body import is_at_edge
from kithway.world.physics.shapes import Rect
from kithway.world.state import Fighter, Hero, Monster, SkillUse
from kithway.world.units import ticks
from kithway.world.world import World


def is_ready(world: World, fighter: Fighter, skill: Skill) -> bool:
    if isinstance(fighter, Hero) and fighter.mp < skill.cost:
        return False
    return world.clock >= fighter.ready_at.get(skill.id, 0)


def begin_cast(world: World, fighter: Fighter, skill: Skill, pitch: int = 0) -> None:
    fires = world.clock + max(1, ticks(skill.windup))
    recovers = fires + skill.active_ticks
    fighter.cast = SkillUse(
        skill.id, world.clock, fires, recovers, recovers + ticks(skill.recovery), fighter.facing
    )
    if pitch:
        fighter.cast.pitch, fighter.cast.aim_x, fighter.cast.aim_y = pitch, 0.0, float(pitch)
    if skill.cooldown:
        fighter.ready_at[skill.id] = world.clock + ticks(skill.cooldown)
    if isinstance(fighter, Hero):
        fighter.mp -= skill.cost
    elif isinstance(fighter, Monster) and world.breed_of(fighter).flies:
        # Aimed now and not at the end of the wind-up, so that the hero can step out of the way.
        fighter.cast.aim_x, fighter.cast.aim_y = direction_to(fighter.body.box, world.hero.body.box)
    world.report(WoundUp(fighter.id, skill.id))


def advance_cast(world: World, fighter: Fighter, casting: SkillUse) -> None:
    clock = world.state.clock
    if clock < casting.fires or casting.recovers < clock < casting.ends:
        return
    skill = world.rules.skills[casting.skill]
    if clock == casting.fires:
        _take_effect(world, fighter, skill, casting.pitch)
    if skill.dash and is_dashing(world, fighter):
        body = fighter.body
        is_last = clock == casting.fires + ticks(skill.dash.seconds) - 1
        speed = min(skill.dash.speed, world.rules.movement.walk_speed) if is_last else skill.dash.speed
        body.vx, body.vy = casting.aim_x * speed, casting.aim_y * speed
        if (
            isinstance(fighter, Monster)
            and body.grounded
            and is_at_edge(body, world.clearance_of(body), fighter.facing)
        ):
            body.vx = 0.0
    if clock >= casting.ends:
        fighter.cast = None
        if skill.next and isinstance(fighter, Monster):
            _follow_up(world, fighter, world.rules.skills[skill.next])


def is_dashing(world: World, fighter: Fighter) -> bool:
    if fighter.cast is None or (dash := world.rules.skills[fighter.cast.skill].dash) is None:
        return False
    has_bounced = fighter.cast.pitch and not fighter.cast.aim_y
    return 0 <= world.clock - fighter.cast.fires < ticks(dash.seconds) and not has_bounced


def threatened_by(world: World, fighter: Fighter) -> Rect | None:
    """Where the strike or area that a fighter is winding up will hit."""
    casting = fighter.cast
    if casting is None or world.clock >= casting.fires:
        return None
    skill = world.rules.skills[casting.skill]
    if skill.strike is None:
        return area_box(world, fighter, skill.area) if skill.area else None
    box = strike_box(fighter, skill.strike)
    length = skill.dash.speed * skill.dash.seconds if skill.dash else 0
    moved = ((x + casting.aim_x * length, y + casting.aim_y * length) for x, y in box.corners)
    return Rect.around((*box.corners, *moved))


def _follow_up(world: World, monster: Monster, skill: Skill) -> None:
    """A monster goes through a chain without turning, and rests only after the last link."""
    if is_ready(world, monster, skill):
        begin_cast(world, monster, skill)
        monster.rests_until += ticks(skill.windup + skill.recovery) + skill.active_ticks


def _rank_of(world: World, caster: Fighter, skill: Skill) -> int:
    """The links and forms of a skill share its rank."""
    if not isinstance(caster, Hero):
        return 1
    chain = caster.chain
    return world.loadout.ranks.get(chain.first if chain and chain.last == skill.id else skill.id, 1)


def _take_effect(world: World, caster: Fighter, skill: Skill, pitch: int) -> None:
    world.report(SkillUsed(caster.id, skill.id))
    strength = skill.strength_at(_rank_of(world, caster, skill))
    for status in skill.buff:
        afflict(world, caster, status)
    heal(world, caster, int(skill.heal * strength))
    launch_blows(world, caster, skill, strength, pitch)
    if isinstance(caster, Monster) and skill.summon:
        summon(world, caster, skill.summon)
    elif isinstance(caster, Hero) and skill.dash and skill.dash.invulnerable:
        caster.invulnerable_until = max(caster.invulnerable_until, world.clock + skill.active_ticks)
    if skill.custom:
        cast("Callable[[World, Fighter], object]", world.rules.extension(skill.custom))(world, caster)
        require_plain(world.notes, f"after {skill.custom}, world.notes")
