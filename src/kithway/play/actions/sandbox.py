"""The sandbox's buttons. Any other playthrough refuses them."""

from dataclasses import dataclass

from kithway.play.actions.action import Action, require
from kithway.play.context import PlayContext
from kithway.play.happenings import Equipped, Happening, Rested
from kithway.play.hero import gain_experience
from kithway.world.combat.damage import hurt
from kithway.world.combat.statuses import afflict
from kithway.world.happenings import Died
from kithway.world.monsters.spawns import spawn
from kithway.world.world import World


@dataclass(frozen=True)
class Hurt(Action):
    amount: int = 10

    def perform(self, play: PlayContext) -> list[Happening]:
        world = _sandbox(play)
        hurt(world, world.hero, self.amount)
        return [*world.take_happenings(), Died()] if world.is_lost else []


@dataclass(frozen=True)
class Heal(Action):
    """Refill HP and MP, and end every cooldown and status."""

    def perform(self, play: PlayContext) -> list[Happening]:
        hero = _sandbox(play).hero
        hero.ready_at, hero.statuses, hero.stunned_until = {}, [], 0
        return [Rested()]


@dataclass(frozen=True)
class LevelUp(Action):
    def perform(self, play: PlayContext) -> list[Happening]:
        _sandbox(play)
        return gain_experience(play.hero, play.hero.experience_needed)


@dataclass(frozen=True)
class Afflict(Action):
    """Put a status on the hero, or on every monster."""

    status: str
    monsters: bool = False

    def perform(self, play: PlayContext) -> list[Happening]:
        world = _sandbox(play)
        require(self.status in play.rules.statuses)
        for target in world.state.monsters if self.monsters else [world.hero]:
            afflict(world, target, self.status)
        return []


@dataclass(frozen=True)
class Grant(Action):
    """Give the hero an item, and put it on if it is gear."""

    item: str

    def perform(self, play: PlayContext) -> list[Happening]:
        _sandbox(play)
        happenings: list[Happening] = [*play.story.give(self.item)]
        if gear := play.rules.gear.get(self.item):
            play.state.career.worn[gear.slot] = self.item
            happenings.append(Equipped(gear.slot, self.item))
        return happenings


@dataclass(frozen=True)
class Spawn(Action):
    monster: str

    def perform(self, play: PlayContext) -> list[Happening]:
        world = _sandbox(play)
        require(self.monster in play.rules.monsters)
        hero = world.hero
        spawn(world, self.monster, hero.body.x, hero.body.y, offset=hero.facing * play.rules.view[0] // 4)
        return []


def _sandbox(play: PlayContext) -> World:
    require(play.state.mode == "sandbox" and not play.is_dead)
    assert play.world
    return play.world
