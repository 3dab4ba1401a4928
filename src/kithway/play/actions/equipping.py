"""Gear, potions, attributes and skills."""

from dataclasses import dataclass

from kithway.language import phrase
from kithway.play.actions.action import Action, require, require_free
from kithway.play.context import PlayContext
from kithway.play.happenings import Drank, Equipped, Happening, SkillsChanged, Trained
from kithway.world.combat.potions import begin_drinking, can_drink
from kithway.world.commands import SKILL_SLOTS
from kithway.world.rules import Potion
from kithway.world.world import World

NOT_HELD = phrase("You have none of that.")
NO_POINTS = phrase("You have no points to spend.")
NOT_LEARNT = phrase("You have not reached the level for that skill.")


@dataclass(frozen=True)
class Equip(Action):
    item: str

    def perform(self, play: PlayContext) -> list[Happening]:
        require_free(play)
        require(self.item in play.rules.gear, phrase("That cannot be worn."))
        require(play.story.held(self.item), NOT_HELD)
        slot = play.rules.gear[self.item].slot
        play.state.career.worn[slot] = self.item
        return [Equipped(slot, self.item)]


@dataclass(frozen=True)
class Unequip(Action):
    slot: str

    def perform(self, play: PlayContext) -> list[Happening]:
        require_free(play)
        require(self.slot in play.hero.worn)
        del play.state.career.worn[self.slot]
        return [Equipped(self.slot, None)]


@dataclass(frozen=True)
class Drink(Action):
    """A potion that would do nothing is not spent."""

    item: str

    def perform(self, play: PlayContext) -> list[Happening]:
        require_free(play)
        require(self.item in play.rules.potions, phrase("That is not for drinking."))
        require(play.story.held(self.item), NOT_HELD)
        world, potion = play.world, play.rules.potions[self.item]
        require(world and play.state.conversation is None)
        assert world
        require(would_help(world, potion), phrase("You have no need of it now."))
        require(can_drink(world, potion), phrase("You cannot drink just yet."))
        begin_drinking(world, self.item)
        return [*play.story.take(self.item), Drank(self.item)]


def would_help(world: World, potion: Potion) -> bool:
    hero, stats = world.hero, world.stats_of(world.hero)
    is_hurt, is_tired = 0 < hero.hp < stats.max_hp, hero.mp < stats.max_mp
    return bool(potion.status or (potion.hp and is_hurt) or (potion.mp and is_tired))


@dataclass(frozen=True)
class Train(Action):
    """Spend an attribute point."""

    attribute: str

    def perform(self, play: PlayContext) -> list[Happening]:
        require_free(play)
        require(self.attribute in play.rules.growth.point_values.given())
        require(play.hero.attribute_points, NO_POINTS)
        trained = play.state.career.trained
        trained[self.attribute] = trained.get(self.attribute, 0) + 1
        return [Trained(self.attribute)]


@dataclass(frozen=True)
class Learn(Action):
    """Spend a skill point on a skill's next rank."""

    skill: str

    def perform(self, play: PlayContext) -> list[Happening]:
        require_free(play)
        require(any(skill.id == self.skill for skill in play.hero.skills))
        skill = play.rules.skills[self.skill]
        require(play.hero.level >= skill.level, NOT_LEARNT)
        require(play.hero.rank(skill) < skill.max_rank, phrase("That skill is at its highest rank."))
        require(play.hero.skill_points, NO_POINTS)
        learnt = play.state.career.learnt
        learnt[self.skill] = learnt.get(self.skill, 0) + 1
        return [SkillsChanged(self.skill)]


@dataclass(frozen=True)
class Assign(Action):
    """Put an active skill in a slot, from 0 to 3. If it was in another, the two swap. None empties it."""

    slot: int
    skill: str | None

    def perform(self, play: PlayContext) -> list[Happening]:
        require_free(play)
        require(self.slot in range(SKILL_SLOTS))
        slots = play.state.career.slots
        if self.skill is not None:
            require(any(skill.id == self.skill and skill.passive is None for skill in play.hero.skills))
            require(play.hero.rank(play.rules.skills[self.skill]), NOT_LEARNT)
            if self.skill in slots:
                slots[slots.index(self.skill)] = slots[self.slot]
        slots[self.slot] = self.skill
        return [SkillsChanged(self.skill)]
