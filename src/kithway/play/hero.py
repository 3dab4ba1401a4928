"""The hero's sheet: everything that follows from a career, the rules and the bag."""

from dataclasses import dataclass

from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.play.happenings import Happening, LevelledUp, SkillsChanged
from kithway.play.state import Career
from kithway.schema import ABILITIES
from kithway.story import Story
from kithway.world.combat.attributes import Stats
from kithway.world.combat.skills import Skill
from kithway.world.rules import Role, Rules
from kithway.world.world import Loadout


@dataclass(frozen=True, slots=True)
class HeroSheet:
    rules: Rules
    career: Career
    story: Story

    @property
    def role(self) -> Role:
        return self.rules.roles[self.career.role]

    @property
    def level(self) -> int:
        return self.career.level

    @property
    def experience(self) -> int:
        return self.career.experience

    @property
    def experience_needed(self) -> int:
        return self.rules.growth.experience_per_level * self.level

    @property
    def skills(self) -> list[Skill]:
        """All of the role's, learnt or not, and then those that the story has granted."""
        granted = filter(self.rules.skills.__contains__, self.granted)
        return [self.rules.skills[skill] for skill in dict.fromkeys((*self.role.skills, *granted))]

    @property
    def granted(self) -> list[str]:
        """Abilities and skills."""
        return [name for name, has in self.story.state.counters.get("ability", {}).items() if has]

    @property
    def abilities(self) -> frozenset[str]:
        return frozenset((*self.role.abilities, *self.granted)).intersection(ABILITIES)

    def rank(self, skill: Skill) -> int:
        """An active skill has its first rank for nothing at its level. A passive one must be bought.

        One that the story grants has its first rank for nothing, at any level.
        """
        if skill.id not in self.granted and (skill.id not in self.role.skills or self.level < skill.level):
            return 0
        return min(skill.max_rank, self.career.learnt.get(skill.id, 0) + self._free_ranks(skill))

    def _free_ranks(self, skill: Skill) -> int:
        return skill.passive is None or skill.id in self.granted

    @property
    def skill_points(self) -> int:
        spent = sum(max(0, self.rank(skill) - self._free_ranks(skill)) for skill in self.skills)
        return max(0, self.rules.growth.skill_points * (self.level - 1) - spent)

    @property
    def attribute_points(self) -> int:
        growth = self.rules.growth
        spent = sum(self.career.trained.get(attribute, 0) for attribute in growth.point_values.given())
        return max(0, growth.attribute_points * (self.level - 1) - spent)

    @property
    def slots(self) -> tuple[str | None, ...]:
        usable = [skill.id for skill in self.skills if skill.passive is None and self.rank(skill)]
        return tuple(skill if skill in usable else None for skill in self.career.slots)

    @property
    def worn(self) -> dict[str, str]:
        """The item in each gear slot that has one."""
        gear = self.rules.gear
        return {
            slot: item
            for slot, item in self.career.worn.items()
            if item in gear and gear[item].slot == slot and self.story.held(item)
        }

    @property
    def stats(self) -> Stats:
        stats = self.role.stats.plus(self.role.per_level, self.level - 1).plus(self.story.bonuses)
        values = self.rules.growth.point_values.given()
        stats = stats.plus({name: values.get(name, 0) * n for name, n in self.career.trained.items()})
        for _, item in sorted(self.worn.items()):
            stats = stats.plus(self.rules.gear[item])
        for skill in self.skills:
            if skill.passive:
                stats = stats.plus(skill.passive, self.rank(skill))
        return stats

    def loadout(self, damage_taken: float) -> Loadout:
        ranks = {skill.id: max(1, self.rank(skill)) for skill in self.skills}
        return Loadout(
            self.stats, self.role.size, self.role.attack, self.slots, ranks, damage_taken, self.abilities
        )


def gain_experience(sheet: HeroSheet, amount: int) -> list[Happening]:
    career, max_level = sheet.career, sheet.rules.growth.max_level
    happenings: list[Happening] = []
    career.experience += amount
    while career.level < max_level and career.experience >= sheet.experience_needed:
        career.experience -= sheet.experience_needed
        career.level += 1
        happenings += [LevelledUp(career.level), *slot_new_skills(sheet)]
    career.experience = min(career.experience, sheet.experience_needed)
    return happenings


def slot_new_skills(sheet: HeroSheet) -> list[Happening]:
    """Put the active skills that come at this level into the free slots."""
    new = [skill.id for skill in sheet.skills if skill.passive is None and skill.level == sheet.level]
    return [happening for skill in new for happening in slot_skill(sheet, skill)]


def slot_skill(sheet: HeroSheet, skill: str) -> list[Happening]:
    """Put a new skill into a free slot, if it is an active one."""
    if sheet.rules.skills[skill].passive is None and None in sheet.slots and skill not in sheet.slots:
        sheet.career.slots[sheet.slots.index(None)] = skill
    return [SkillsChanged(skill)]


def tell_story_of_abilities(sheet: HeroSheet) -> None:
    """The story knows by itself only the abilities that every role has."""
    own = (name for name in sheet.role.abilities if name not in sheet.story.script.abilities)
    sheet.story.change([CounterChange(StoryCounter("ability", name), "set", 1) for name in own])
