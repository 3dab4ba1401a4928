"""The most that a hero can ever do, and the least, whatever the player chooses and the story gives."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import inf
from typing import NamedTuple

from kithway.content import Game
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.play import travel
from kithway.world.combat.attributes import Stats
from kithway.world.combat.blows import RECOIL
from kithway.world.combat.contact import KNOCKBACK
from kithway.world.combat.damage import HERO_HOP
from kithway.world.combat.skills import Skill
from kithway.world.hero.steering import FLINCH_GRIP
from kithway.world.layout import Layout
from kithway.world.objects.ground.spring import Spring
from kithway.world.objects.travel.entrance import Entrance
from kithway.world.objects.travel.exit import Seam
from kithway.world.physics.shapes import Rect
from kithway.world.rules import BEHAVIOURS, GEAR_SLOTS, HERO_SIZE, MonsterKind, Role, Rules
from kithway.world.units import TICK
from kithway.world.world import Loadout
from kithway.yarn.program import Do

MOVING_ABILITIES = ("air_jump", "dash", "wall_jump")

ENDLESS_PACE = 1000
"""For a hero whose speed has no limit: enough to cross any map in one jump."""

_ANY_SPEED = re.compile(r"\s*bonus\s+(speed\s+)?\{")
"""A script's command whose amount is worked out in play."""


class Boost(NamedTuple):
    """Something that can carry a flight further, again and again: a dash skill, or being hit."""

    period: float
    hop: float
    """It stops the fall, and starts a jump of this height."""
    distance: float
    """Beyond what running would cover in the time."""
    hover: float = 0
    """Seconds without gravity."""
    lift: float = 0


class Fling(NamedTuple):
    """A take-off between two x positions may still have the speed of a dash that was cut short nearby."""

    left: float
    right: float
    gain: float
    """How much further than a run that carries the hero."""
    needs_dash: bool


class Powers(NamedTuple):
    """What bears on a flight in one level, beside the abilities."""

    speed: float
    head_start: float
    """What is gained by taking off faster than a run, as after being thrown."""
    boosts: tuple[Boost, ...]
    bounce: float | None
    """How high above a floor a downward hit on a monster can throw the hero. Infinite if they can fly."""
    flings: tuple[Fling, ...] = ()


class Build:
    """The hero as any of some roles, which are alike in their size and their ways of moving."""

    def __init__(self, game: Game, roles: Sequence[Role]) -> None:
        self.roles, self._rules = roles, game.rules
        rules, first = game.rules, roles[0]
        changes = list(_story_changes(game))
        grants = {change.counter.name for change, _ in changes if change.counter.kind == "ability"}
        self.granted = [name for name in MOVING_ABILITIES if name in grants and name not in first.abilities]
        """The ways of moving that it lacks at first, and may come to have."""
        own = [name for role in roles for name in (role.attack, *role.skills)]
        self.skills = rules.with_variants([*own, *sorted(grants)])
        self.scale = first.size[1] / HERO_SIZE[1]

        bonuses = [change.amount * times for change, times in changes if _is_speed(change)]
        levels = _levels_to_gain(game)
        least = min(role.stats.speed + min(0, role.per_level.speed) * levels for role in roles)
        least += sum(bonus for bonus in bonuses if bonus < 0)
        abilities = frozenset(first.abilities).intersection(MOVING_ABILITIES)
        self.slowest = Loadout(Stats(speed=max(-100, least)), first.size, first.attack, abilities=abilities)
        """Whatever this hero can do, all can. Gear can be taken off, and statuses wear off."""

        most = max(role.stats.speed + max(0, role.per_level.speed) * levels for role in roles)
        most += sum(bonus for bonus in bonuses if bonus > 0) + _speed_to_be_had(rules, self.skills, levels)
        movement = rules.movement
        pace = min(max(1, 1 + most / 100), ENDLESS_PACE)
        self.speed = max(movement.run_speed, movement.walk_speed, movement.climb_speed) * pace
        self.climb_speed = movement.climb_speed * pace
        self._head_start = self._furthest_thrown(game)
        self._walked_from = [
            layout
            for layout in game.layouts.values()
            if any(use.travels and travel.is_on_foot(game, use.travels) for _, use in layout.uses())
            if _springs(layout) or layout.hazards
        ]

    @property
    def strikes_down(self) -> bool:
        return any(skill.down for skill in self.skills)

    def may_have(self, ability: str) -> bool:
        return ability in self.granted or ability in self.slowest.abilities

    def begins_with(self, skill: str) -> bool:
        is_first = self._rules.skills[skill].level == 1
        return all(skill == role.attack or (is_first and skill in role.skills) for role in self.roles)

    def powers_in(self, layout: Layout) -> Powers:
        rules, monsters = self._rules, _monsters_in(self._rules, [layout])
        aimed_up = {skill.up for skill in self.skills}
        boosts = [self._dash(skill, skill.id in aimed_up) for skill in self.skills if skill.dash]
        if monsters:
            period = max(TICK, rules.combat.invulnerability)
            boosts.append(Boost(period, HERO_HOP * self.scale, self._knocked_back(monsters)))
        bounce = self._bounce(monsters) if monsters and self.strikes_down else None
        if any(skill.custom for skill in self.skills):
            bounce = inf
        return Powers(self.speed, self._head_start, tuple(boosts), bounce, tuple(self._flings(layout)))

    def _dash(self, skill: Skill, is_up: bool) -> Boost:
        assert skill.dash
        movement, seconds = self._rules.movement, skill.dash.seconds + TICK
        hop = movement.walk_speed**2 / (2 * movement.gravity)
        return Boost(
            period=max(skill.cooldown - TICK, skill.windup + skill.dash.seconds, TICK),
            hop=hop * is_up,
            distance=max(0, skill.dash.speed - self.speed) * seconds,
            hover=seconds,
            lift=skill.dash.speed * seconds * is_up,
        )

    def _bounce(self, monsters: list[MonsterKind]) -> float:
        """A monster that flies follows the hero up, and can be struck again."""
        if any(kind.behaviour == "flying" or kind.behaviour not in BEHAVIOURS for kind in monsters):
            return inf
        leaps = [step.leap or 0 for kind in monsters for steps in kind.phase_patterns for step in steps]
        leaps += [kind.hop_height for kind in monsters if kind.behaviour == "hopping"]
        reach = max((skill.strike.reach for skill in self.skills if skill.strike), default=0)
        tallest = max(kind.size[1] for kind in monsters)
        return max(leaps, default=0) + tallest + reach + self._rules.combat.bounce_height

    def _knocked_back(self, monsters: list[MonsterKind]) -> float:
        """How much further than a run the hardest blow of these monsters throws the hero."""
        names = (name for kind in monsters for phase in kind.phase_skills for name in phase)
        harms = (
            harm for s in self._rules.with_variants(names) for harm in (s.strike, s.shoot, s.area) if harm
        )
        speed = max([KNOCKBACK * self.scale, RECOIL * self.scale, *(abs(harm.knockback) for harm in harms)])
        return self._coasting(speed, 0, self._rules.movement.acceleration * FLINCH_GRIP)

    def _furthest_thrown(self, game: Game) -> float:
        """Speed is kept from room to room, and through a short landing, so this holds for a whole game."""
        movement = game.rules.movement
        knocked = self._knocked_back(_monsters_in(game.rules, game.layouts.values()))
        kicked = self._coasting(movement.wall_kick_speed, movement.wall_kick_seconds)
        return max(knocked, kicked * self.may_have("wall_jump"))

    def _flings(self, layout: Layout) -> Iterator[Fling]:
        """A spring ends a dash, and leaves its speed. A hazard leaves half."""
        movement, flinch = self._rules.movement, self._rules.combat.flinch
        rushes = [(movement.dodge_distance / max(TICK, movement.dodge_seconds - TICK / 2), False)]
        rushes += [(skill.dash.speed, False) for skill in self.skills if skill.dash]
        rushes += [(movement.dash_distance / max(TICK, movement.dash_seconds - TICK / 2), True)]
        grip = min(movement.acceleration, movement.air_acceleration)
        ways_in = [Rect(*layout.start, *layout.start)]
        ways_in += [thing.area for thing in layout.things if isinstance(thing, Entrance | Seam)]
        for (speed, needs_dash), (share, seconds, areas_in) in product(
            rushes, [(1, 0, _springs), (0.5, flinch, _hazards)]
        ):
            if gain := self._coasting(speed * share, seconds):
                is_brought_in = any(areas_in(other) for other in self._walked_from if other is not layout)
                far = speed * share * (seconds + 2 * TICK) + (speed * share) ** 2 / (2 * grip)
                far += self.slowest.size[0]
                for area in (*areas_in(layout), *ways_in * is_brought_in):
                    yield Fling(area.left - far, area.right + far, gain, needs_dash)

    def _coasting(self, speed: float, seconds: float, grip: float = inf) -> float:
        """What is gained on a run by keeping a speed for a time, and then slowing down."""
        movement, excess = self._rules.movement, max(0, speed - self.speed)
        return excess * seconds + excess**2 / (
            2 * min(grip, movement.acceleration, movement.air_acceleration)
        )


def builds_in(game: Game) -> list[Build]:
    alike: dict[object, list[Role]] = {}
    for role in game.rules.roles.values():
        alike.setdefault((role.size, frozenset(role.abilities) & set(MOVING_ABILITIES)), []).append(role)
    return [Build(game, roles) for roles in alike.values()]


def _springs(layout: Layout) -> list[Rect]:
    return [thing.area for thing in layout.things if isinstance(thing, Spring)]


def _hazards(layout: Layout) -> list[Rect]:
    return [hazard.shape.bounds for hazard in layout.hazards]


def _is_speed(change: CounterChange) -> bool:
    return change.counter == StoryCounter("bonus", "speed") and change.amount != 0


def _story_changes(game: Game) -> Iterator[tuple[CounterChange, float]]:
    """Each with the most times that it can be made."""
    script = game.script
    starts: dict[str, float] = defaultdict(float)
    for event in script.events.values():
        times = (
            inf if event.repeatable else 1 if event.character or event.pair else len(script.characters) + 1
        )
        yield from ((change, times) for choice in event.choices for change in choice.effects.changes)
        if event.script and event.id not in script.follow_ups:
            starts[event.script] += times
    yield from ((change, 1) for reward in script.rewards() for change in reward.changes)
    yield from ((change, 1) for item in script.items for change in script.grants_of(item))
    for node, times in script.book.most_visits(starts):
        commands = (meaning for _, meaning in script.book.commands_in(node))
        yield from ((change, times) for change in commands if isinstance(change, CounterChange))
        if any(isinstance(each, Do) and _ANY_SPEED.match(each.template.source) for each in node.instructions):
            yield CounterChange(StoryCounter("bonus", "speed"), "add", 1), inf


def _levels_to_gain(game: Game) -> int:
    """Monsters that come back give experience without end."""
    growth, kinds = game.rules.growth, game.rules.monsters
    fights = [fight for layout in game.layouts.values() for fight in layout.fights]
    gains = [(fight, kinds[name].experience) for fight in fights for name in fight.monsters]
    experience = sum(points * (1 if fight.once else inf) for fight, points in gains if points)
    level = 1
    while level < growth.max_level and experience >= growth.experience_per_level * level:
        experience -= growth.experience_per_level * level
        level += 1
    return level - 1


def _speed_to_be_had(rules: Rules, skills: list[Skill], levels: int) -> float:
    """From training, gear, passive skills and statuses, all at once."""
    gains = [rules.growth.point_values.speed * rules.growth.attribute_points * levels]
    gains += [max((g.speed for g in rules.gear.values() if g.slot == slot), default=0) for slot in GEAR_SLOTS]
    gains += [skill.passive.speed * skill.max_rank for skill in skills if skill.passive]
    gains += [status.bonus.speed * status.max_stacks for status in rules.statuses.values()]
    return sum(gain for gain in gains if gain > 0)


def _monsters_in(rules: Rules, layouts: Iterable[Layout]) -> list[MonsterKind]:
    """With all that they can summon."""
    names = list(
        dict.fromkeys(name for layout in layouts for fight in layout.fights for name in fight.monsters)
    )
    for name in names:
        skills = rules.with_variants(skill for phase in rules.monsters[name].phase_skills for skill in phase)
        names += {summoned: None for skill in skills for summoned in skill.summon if summoned not in names}
    return [rules.monsters[name] for name in names]
