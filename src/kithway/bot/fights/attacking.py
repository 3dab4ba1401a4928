"""Which key to press when there is a monster at hand."""

from random import Random

from kithway.bot.fights.aiming import lift_to_hit, side_of, would_be_turned, would_hit, would_hit_upwards
from kithway.ground.keys import jump_on, keys
from kithway.ground.stretches import Spot, Stretch
from kithway.world.combat.casting import is_ready
from kithway.world.combat.skills import Skill
from kithway.world.commands import Commands
from kithway.world.hero.ladders import ladder_at
from kithway.world.state import Monster
from kithway.world.units import ticks
from kithway.world.world import World

BETWEEN_SKILLS = (0.6, 1.8)
"""Seconds. A player does not watch the cooldowns all the time."""

CHANGING_TARGET = (0.1, 0.3)
"""Seconds from when another monster can be hit until the first swing at it."""

IN_THE_SWING = ticks(1)
"""A target that has been out of range for longer counts as another."""

HEAL_BELOW = 0.65
IN_VAIN = ticks(4)
"""After trying this long to hurt a monster from one stretch, the bot leaves it alone there for as long,
and each further time for twice as long."""

LONGEST_PAUSE = ticks(32)


class Attacker:
    def __init__(self, world: World, chance: Random) -> None:
        self._world, self._chance = world, chance
        self._next_skill_at = self._swings_from = self._swinging_until = 0
        self._target: int | None = None
        self._swings: dict[int, tuple[int, int]] = {}
        """For each monster, its HP when last it changed and the ticks spent on it since."""
        self._left_alone: dict[tuple[int, Stretch], range] = {}
        """The ticks in which a monster is not attacked from a stretch."""

    def attack(self, monsters: list[Monster], here: Spot, jump: float) -> Commands | None:
        """None if nothing can be hit from here."""
        world, hero = self._world, self._world.hero
        monsters = [m for m in monsters if world.clock not in self._left_alone.get((m.id, here.stretch), ())]
        if world.clock >= self._next_skill_at and hero.body.grounded:
            for monster in monsters[:1]:
                if (slot := self._best_slot(monster, here)) is not None:
                    turn = self._turn_to(monster)
                    return keys(turn, skill=slot)
        for monster in sorted(monsters, key=lambda monster: monster.id != self._target):
            if would_hit(world, world.basic_attack, hero.body, monster):
                self._count_swing(monster, here)
                self._make_target(monster)
                # Until it is ready it runs on, and so comes closer than it need.
                if world.clock >= self._swings_from:
                    return keys(self._turn_to(monster), attack=True)
                return keys() if world.rules.monsters[monster.kind].harm_on_contact else None
        for monster in monsters if world.basic_attack.up and not ladder_at(world, hero.body) else ():
            if would_hit_upwards(world, world.basic_attack, monster):
                self._count_swing(monster, here)
                return keys(up=True, attack=True)
        for monster in monsters:
            if lift_to_hit(world, world.basic_attack, hero.body, monster, jump - (here.y - hero.body.y)):
                self._count_swing(monster, here)
                self._make_target(monster)
                return keys(self._turn_to(monster), jump=jump_on(hero))
        return None

    def can_hit_ahead(self, monsters: list[Monster]) -> bool:
        hero = self._world.hero
        return any(
            side_of(hero.body, monster.body, hero.facing) == hero.facing
            and would_hit(self._world, self._world.basic_attack, hero.body, monster)
            for monster in monsters
        )

    def note_cast(self, skill: str) -> None:
        if skill in self._world.loadout.slots and skill != self._world.loadout.attack:
            self._next_skill_at = self._world.clock + ticks(self._chance.uniform(*BETWEEN_SKILLS))

    def _make_target(self, monster: Monster) -> None:
        clock = self._world.clock
        if clock > self._swinging_until or (monster.id != self._target and clock >= self._swings_from):
            self._swings_from = clock + ticks(self._chance.uniform(*CHANGING_TARGET))
        self._target, self._swinging_until = monster.id, clock + IN_THE_SWING

    def _turn_to(self, monster: Monster) -> int:
        hero = self._world.hero
        side = side_of(hero.body, monster.body, hero.facing)
        can_turn = hero.cast is None or self._world.clock >= hero.cast.recovers
        return side if side != hero.facing and can_turn else 0

    def _count_swing(self, monster: Monster, here: Spot) -> None:
        hp, spent = self._swings.get(monster.id, (0, 0))
        spent = spent + 1 if hp == monster.hp else 0
        if spent > IN_VAIN:
            key, clock = (monster.id, here.stretch), self._world.clock
            pause = min(max(IN_VAIN, 2 * len(self._left_alone.get(key, ()))), LONGEST_PAUSE)
            self._left_alone[key], spent = range(clock, clock + pause), 0
        self._swings[monster.id] = monster.hp, spent

    def _best_slot(self, monster: Monster, here: Spot) -> int | None:
        world = self._world
        skills = {slot: world.rules.skills[name] for slot, name in enumerate(world.loadout.slots) if name}
        useful = [
            slot
            for slot, skill in skills.items()
            if is_ready(world, world.hero, skill) and self._is_of_use(skill, monster, here)
        ]
        return max(useful, key=lambda slot: skills[slot].cooldown, default=None)

    def _is_of_use(self, skill: Skill, monster: Monster, here: Spot) -> bool:
        world, hero = self._world, self._world.hero
        if skill.dash:
            length = skill.dash.speed * skill.dash.seconds + hero.body.width
            end = hero.body.x + side_of(hero.body, monster.body, hero.facing) * length
            if not here.stretch.left <= end <= here.stretch.right:
                return False
        if skill.heal or any(world.rules.statuses[status].heal for status in skill.buff):
            return hero.hp < HEAL_BELOW * world.loadout.stats.max_hp
        if skill.buff:
            return monster.alert and would_hit(world, world.basic_attack, hero.body, monster)
        return would_hit(world, skill, hero.body, monster) and not would_be_turned(world, skill, monster)
