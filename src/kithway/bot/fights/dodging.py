"""Getting out of the way: of some attacks, a moment after they show, and not always in time."""

from dataclasses import dataclass
from math import sqrt
from random import Random

from kithway.bot.fights.footwork import can_roll, roll
from kithway.ground.crossings import Reach
from kithway.ground.keys import jump_on, keys, way_to
from kithway.ground.stretches import Spot
from kithway.world.combat.casting import is_ready, threatened_by
from kithway.world.commands import Commands
from kithway.world.monsters.patterns import crouch_of
from kithway.world.physics.shapes import Rect
from kithway.world.state import HERO, Blow, Monster
from kithway.world.units import TICK, ticks
from kithway.world.world import World

REACTION = (0.25, 0.4)
"""Seconds from the first sign of an attack until the bot can answer it."""

ATTENTION = 0.5
"""The share of attacks that it tries to dodge at all."""

BOSS_ATTENTION = 0.7
LEARNING = 0.1
"""What each death in a level adds to both, up to `MOST_ATTENTION`."""

MOST_ATTENTION = 0.95
MISTIMING = 0.07
"""The standard deviation, in seconds, of when it jumps."""

JUMP_AHEAD = 0.22
"""How long before the blow it means to jump."""


@dataclass(frozen=True, slots=True)
class Threat:
    box: Rect
    arrives: int
    passes: int
    comes_from: float | None = None
    """The x of the monster or the shot."""


@dataclass(frozen=True, slots=True)
class Dodge:
    until: int
    run_to: int | None = None
    jump_at: int | None = None
    jumps_twice: bool = False
    dash_slot: int | None = None
    roll_way: int = 0


class Dodger:
    def __init__(self, world: World, chance: Random, careless: bool) -> None:
        self._world, self._chance, self._careless = world, chance, careless
        self.deaths = 0
        self._noticed_at: dict[tuple[int, int], int | None] = {}
        """For each attack, when the bot will react; None if it will not, or has."""
        self._dodge: Dodge | None = None

    def dodge(self, monsters: list[Monster], here: Spot, reach: Reach) -> Commands | None:
        world, hero = self._world, self._world.hero
        if self._dodge and world.clock >= self._dodge.until:
            self._dodge = None
        if self._dodge is None and (threat := self._next_threat(monsters)):
            self._dodge = self._answer(threat, here, reach)
        if (dodge := self._dodge) is None:
            return None
        if dodge.run_to is not None:
            return keys(way_to(world, hero.body, dodge.run_to), True)
        if dodge.jump_at is None or world.clock < dodge.jump_at:
            return None
        if dodge.roll_way:
            return keys() if hero.motion == "dodging" else roll(world, dodge.roll_way)
        if dodge.dash_slot is not None:
            return keys(skill=dodge.dash_slot)
        return keys(jump=jump_on(hero) if dodge.jumps_twice or hero.body.grounded else hero.body.vy < 0)

    def _next_threat(self, monsters: list[Monster]) -> Threat | None:
        world = self._world
        threats = [
            ((m.id, m.cast.began), m.id, m.cast.began, self._from_wind_up(m)) for m in monsters if m.cast
        ]
        threats += [
            ((blow.id, -1), blow.owner, blow.born, self._from_blow(blow))
            for blow in world.state.blows
            if blow.owner != HERO and blow.effect != "strike"
        ]
        threats += [
            ((m.id, -m.step_began), m.id, m.step_began, self._from_leap(m))
            for m in monsters
            if m.step_began and (crouch_of(world, m) is not None or m.body.vy)
        ]
        for key, owner, shown_at, threat in threats:
            if key not in self._noticed_at:
                is_noticed = self._chance.random() < self._attention_to(owner)
                reaction = ticks(self._chance.uniform(*REACTION))
                self._noticed_at[key] = shown_at + reaction if is_noticed else None
            noticed_at = self._noticed_at[key]
            if threat and noticed_at is not None and world.clock >= noticed_at:
                self._noticed_at[key] = None
                return threat
        return None

    def _attention_to(self, owner: int) -> float:
        monster = self._world.fighter(owner)
        is_boss = isinstance(monster, Monster) and self._world.rules.monsters[monster.kind].boss
        at_first = 0 if self._careless else BOSS_ATTENTION if is_boss else ATTENTION
        return min(MOST_ATTENTION, at_first + LEARNING * self.deaths)

    def _from_wind_up(self, monster: Monster) -> Threat | None:
        world, cast, hero = self._world, monster.cast, self._world.hero.body
        box = threatened_by(world, monster)
        if cast is None or box is None or not box.overlaps(hero.box):
            return None
        skill = world.rules.skills[cast.skill]
        if skill.dash:
            gap = max(0.0, abs(hero.x - monster.body.x) - (hero.width + monster.body.width) / 2)
            crossing = (gap + hero.width + monster.body.width) / skill.dash.speed
            passes = min(cast.recovers, cast.fires + ticks(crossing))
            return Threat(box, cast.fires + ticks(gap / skill.dash.speed), passes, monster.body.x)
        if skill.area and not skill.strike:
            # One that gives a warning on the ground is dodged when that shows.
            return None if skill.area.delay else Threat(box, cast.fires, cast.fires + skill.area.lasts)
        return Threat(box, cast.fires, cast.recovers, monster.body.x)

    def _from_leap(self, monster: Monster) -> Threat | None:
        """Once a monster that hurts to touch is in the air, anyone can see where it will come down."""
        world, body = self._world, monster.body
        if body.vy >= 0 or not world.rules.monsters[monster.kind].harm_on_contact:
            return None
        gravity, hero = world.rules.movement.gravity, world.hero.body
        seconds = (sqrt(max(0, body.vy * body.vy + 2 * gravity * (hero.y - body.y))) - body.vy) / gravity
        box = Rect.standing(body.x + body.vx * seconds, hero.y, body.width + hero.width, body.height)
        lands = world.clock + ticks(seconds)
        return Threat(box, lands - ticks(JUMP_AHEAD / 2), lands, body.x) if box.overlaps(hero.box) else None

    def _from_blow(self, blow: Blow) -> Threat | None:
        clock, hero = self._world.clock, self._world.hero.body
        if blow.effect == "area":
            return Threat(blow.box, blow.lands, blow.ends) if blow.box.overlaps(hero.box) else None
        seconds = (hero.x - blow.x) / blow.vx if blow.vx else 0
        box = Rect.standing(hero.x, blow.y + blow.vy * seconds + blow.height / 2, blow.width, blow.height)
        if seconds <= 0 or clock + ticks(seconds) > blow.ends or not box.overlaps(hero.box):
            return None
        crossing = min(0.5, (hero.width + blow.width) / 2 / abs(blow.vx))
        endless = box._replace(left=-1e9, right=1e9)
        return Threat(endless, clock + ticks(seconds - crossing), clock + ticks(seconds + crossing), blow.x)

    def _answer(self, threat: Threat, here: Spot, reach: Reach) -> Dodge | None:
        world, body = self._world, self._world.hero.body
        stretch, box, seconds = here.stretch, threat.box, (threat.arrives - world.clock) * TICK
        if rolling := self._roll(threat, here):
            return rolling
        exits = (round(box.left - body.width), round(box.right + body.width))
        for x in sorted(exits, key=lambda x: abs(x - body.x)):
            has_time = abs(x - body.x) - body.width / 2 < (seconds - 0.1) * reach.speed
            if has_time and stretch.spot(x, body.width // 4).x == x:
                return Dodge(threat.passes + 1, run_to=x)
        slip = self._chance.gauss(0, MISTIMING)
        if (slot := self._safe_dash(here)) is not None:
            dash_at = threat.arrives + ticks(slip - JUMP_AHEAD / 2)
            return Dodge(dash_at + ticks(JUMP_AHEAD), jump_at=dash_at, dash_slot=slot)
        height = here.y - box.top
        if height < reach.height:
            is_high = height > reach.height * 0.45
            is_hard = is_high or threat.passes - threat.arrives > ticks(0.3)
            ahead = JUMP_AHEAD * (2 if is_high else 1)
            return Dodge(threat.passes, jump_at=threat.arrives + ticks(slip - ahead), jumps_twice=is_hard)
        return None

    def _roll(self, threat: Threat, here: Spot) -> Dodge | None:
        """Towards the attacker if there is room, which gets through a charge soonest and ends behind it."""
        world, hero = self._world, self._world.hero
        body, movement = hero.body, world.rules.movement
        source = threat.box.centre_x if threat.comes_from is None else threat.comes_from
        towards = 1 if source > body.x else -1
        lasts = ticks(movement.dodge_seconds)
        for way in (-towards, towards) if threat.comes_from is None else (towards, -towards):
            end = body.x + way * movement.dodge_distance
            gets_out = not threat.box.left - body.width / 2 < end < threat.box.right + body.width / 2
            is_outlasted = threat.passes - threat.arrives < lasts * (1.5 if way == towards else 0.7)
            if (
                (gets_out or is_outlasted)
                and hero.dodges_from < threat.arrives
                and can_roll(world, here, way)
            ):
                rolls_at = threat.arrives - lasts // 3 + ticks(self._chance.gauss(0, MISTIMING))
                return Dodge(max(rolls_at, world.clock) + lasts // 2, jump_at=rolls_at, roll_way=way)
        return None

    def _safe_dash(self, here: Spot) -> int | None:
        world, hero = self._world, self._world.hero
        for slot, name in enumerate(world.loadout.slots):
            skill = world.rules.skills[name] if name else None
            if skill and skill.dash and skill.dash.invulnerable and is_ready(world, hero, skill):
                end = hero.body.x + hero.facing * (skill.dash.speed * skill.dash.seconds + hero.body.width)
                if here.stretch.left <= end <= here.stretch.right:
                    return slot
        return None
