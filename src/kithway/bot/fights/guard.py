"""All that the bot does about monsters: drink if it must, dodge if it can, else attack."""

from collections.abc import Container
from dataclasses import replace
from random import Random

from kithway.bot.controller import Controller
from kithway.bot.fights import upkeep
from kithway.bot.fights.aiming import is_on_screen
from kithway.bot.fights.attacking import Attacker
from kithway.bot.fights.dodging import Dodger
from kithway.bot.fights.footwork import get_round_a_guard, keep_clear
from kithway.ground.crossings import Reach
from kithway.ground.keys import keys
from kithway.ground.stretches import Spot
from kithway.play import Commands
from kithway.play.happenings import Happening, LevelledUp, Retried
from kithway.story import ItemGained
from kithway.world.combat.potions import can_drink
from kithway.world.happenings import WoundUp
from kithway.world.rules import Potion
from kithway.world.state import HERO, Monster
from kithway.world.units import ticks
from kithway.world.world import World

GLANCE = (0.5, 5)
"""Seconds between looks at its HP. A player who has eyes only for the monster can die with potions left."""

WATCHING = 0.2
"""Seconds between looks, once it is waiting for a chance to drink."""

TURNING_STEP = 3
"""The most pixels that the hero moves in turning round."""


class Guard:
    def __init__(self, controller: Controller, world: World, chance: Random, careless: bool) -> None:
        self._controller, self._world, self._chance, self._careless = controller, world, chance, careless
        self._attacker, self._dodger = Attacker(world, chance), Dodger(world, chance, careless)
        self._glances_at = 0

    def fight(self, here: Spot, reach: Reach, kept: Container[str]) -> Commands | None:
        """None if there is nothing to do from where the hero is. The potions in `kept` are not drunk."""
        world, monsters = self._world, self._on_screen()
        if world.clock >= self._glances_at:
            self._glance(monsters, kept)
        if world.hero.drinking or world.hero.motion == "dodging":
            return keys()
        if not (monsters or world.state.blows):
            return None
        if commands := self._dodger.dodge(monsters, here, reach):
            is_still = not commands.move and commands.skill is None
            return replace(commands, attack=is_still and self._attacker.can_hit_ahead(monsters))
        if commands := keep_clear(world, monsters, here) or get_round_a_guard(world, monsters, here, reach):
            return commands
        commands = self._attacker.attack(monsters, here, reach.useful_height)
        if commands and here.stretch.spot(ahead := here.x + commands.move * TURNING_STEP).x != ahead:
            return keys(-commands.move)
        return commands

    def would_hit_in_passing(self) -> bool:
        return not self._world.hero.body.grounded and self._attacker.can_hit_ahead(self._on_screen())

    def hear(self, happenings: list[Happening]) -> None:
        for happening in happenings:
            match happening:
                case WoundUp(fighter=fighter, skill=skill) if fighter == HERO:
                    self._attacker.note_cast(skill)
                case Retried():
                    self._dodger.deaths += 1
                    self.improve()
                case LevelledUp() | ItemGained():
                    self.improve()

    def improve(self) -> None:
        while not self._world.is_lost and (action := upkeep.improvement(self._controller.play)):
            self._controller.act(action)

    def _glance(self, monsters: list[Monster], kept: Container[str]) -> None:
        world = self._world
        at_boss = any(world.rules.monsters[monster.kind].boss for monster in monsters)
        action = None if self._careless else upkeep.potion(self._controller.play, kept, at_boss)
        if action and not self._has_time_for(world.rules.potions[action.item], monsters):
            self._glances_at = world.clock + ticks(WATCHING)
            return
        self._glances_at = world.clock + ticks(GLANCE[0] if action else self._chance.uniform(*GLANCE))
        if action:
            self._controller.act(action)

    def _has_time_for(self, potion: Potion, monsters: list[Monster]) -> bool:
        """A slow potion is drunk on the ground, far from the nearest monster or just after its attack."""
        world, body = self._world, self._world.hero.body
        if not can_drink(world, potion):
            return False
        return not potion.seconds or (
            body.grounded
            and all(
                (m.cast and world.clock >= m.cast.recovers)
                or world.clock < m.stunned_until
                or abs(m.body.x - body.x)
                > m.body.width / 2 + potion.seconds * world.rules.movement.walk_speed
                for m in monsters[:1]
            )
        )

    def _on_screen(self) -> list[Monster]:
        """The nearest first."""
        world, body = self._world, self._world.hero.body
        near = [monster for monster in world.state.monsters if is_on_screen(world, body, monster)]
        return sorted(near, key=lambda monster: abs(monster.body.x - body.x) - monster.body.width / 2)
