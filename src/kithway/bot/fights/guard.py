"""All that the bot does about monsters: drink if it must, dodge if it can, else attack."""

from collections.abc import Container
from dataclasses import replace
from random import Random

from kithway.bot.controller import Controller
from kithway.bot.fights import upkeep
from kithway.bot.fights.aiming import is_on_screen
from kithway.bot.fights.attacking import Attacker
from kithway.bot.fights.dodging import Dodger
from kithway.bot.ways.crossings import Reach
from kithway.bot.ways.ground import Spot
from kithway.bot.ways.leaps import keys
from kithway.play import Commands
from kithway.play.happenings import Happening, LevelledUp, Retried
from kithway.story import ItemGained
from kithway.world.happenings import WoundUp
from kithway.world.state import HERO, Monster
from kithway.world.units import ticks
from kithway.world.world import World

GLANCE = (0.5, 5)
"""Seconds between looks at its HP. A player who has eyes only for the monster can die with potions left."""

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
        if not (monsters or world.state.blows):
            return None
        if commands := self._dodger.dodge(monsters, here, reach):
            is_still = not commands.move and commands.skill is None
            return replace(commands, attack=is_still and self._attacker.can_hit_ahead(monsters))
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
        self._glances_at = world.clock + ticks(GLANCE[0] if action else self._chance.uniform(*GLANCE))
        if action:
            self._controller.act(action)

    def _on_screen(self) -> list[Monster]:
        """The nearest first."""
        world, body = self._world, self._world.hero.body
        near = [monster for monster in world.state.monsters if is_on_screen(world, body, monster)]
        return sorted(near, key=lambda monster: abs(monster.body.x - body.x) - monster.body.width / 2)
