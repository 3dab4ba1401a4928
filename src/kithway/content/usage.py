"""Which of the engine's systems a game uses, so that the interface can leave out the others."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import assert_never, get_args

from kithway.content.interface import Part
from kithway.expressions.tree import Call, walk
from kithway.logic.counters import CalendarKind
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import Formula, counters_in
from kithway.story import Pair, Script
from kithway.world.layout import Layout, Level
from kithway.world.rules import Rules
from kithway.world.tints import ALWAYS
from kithway.yarn.program import Do

_DATE_FUNCTIONS = ("season", "day")


class Usage:
    def __init__(
        self,
        script: Script,
        rules: Rules,
        levels: Mapping[str, Level],
        layouts: Mapping[str, Layout],
        has_cloud: bool,
    ) -> None:
        self._script, self._rules, self._levels, self._layouts = script, rules, levels, layouts
        self._has_cloud = has_cloud

    def uses(self, part: Part) -> bool:
        script, rules = self._script, self._rules
        match part:
            case "hp":
                return bool(
                    rules.monsters or rules.potions or any(each.hazards for each in self._layouts.values())
                )
            case "mp":
                roles = (name for role in rules.roles.values() for name in (role.attack, *role.skills))
                return any(skill.cost for skill in rules.with_variants([*roles, *self._granted_skills]))
            case "experience":
                return rules.growth.max_level > 1 and any(kind.experience for kind in rules.monsters.values())
            case "skills":
                return bool(self._granted_skills or any(role.skills for role in rules.roles.values()))
            case "attributes":
                return self.uses("gear") or (self.uses("experience") and rules.growth.attribute_points > 0)
            case "gear":
                return bool(rules.gear)
            case "potions":
                return bool(rules.potions)
            case "foes":
                return bool(rules.monsters)
            case "bag":
                return (
                    bool(script.items or script.shown_variables)
                    or self.uses("skills")
                    or self.uses("attributes")
                )
            case "codex" | "counters":
                return bool(script.collections)
            case "journal":
                return bool(script.others or script.quests or script.achievements)
            case "affinity":
                return bool(self._changing_pairs)
            case "timeline":
                return self.uses("affinity") or any(
                    change.counter.kind == "milestone" for change in self._changes
                )
            case "date":
                return self._reads_the_date()
            case "cloud":
                return self._has_cloud
            case "level_name":
                return True
            case "strangers":
                return False
        assert_never(part)

    def affinity_changes(self, pair: Pair) -> bool:
        changing = self._changing_pairs
        return pair in changing or (None in changing and self._script.hero in pair)

    @cached_property
    def _changing_pairs(self) -> set[Pair | None]:
        """None stands for the hero with anyone."""
        script = self._script
        pairs: set[Pair | None] = set()
        for event in script.events.values():
            for counter, _, _ in (change for choice in event.choices for change in choice.effects.changes):
                if counter.kind == "affinity":
                    pairs.add(script.pair(counter.who) if counter.who else script.named_pair(event))
            if any(choice.effects.custom for choice in event.choices):
                pairs.add(script.named_pair(event))
        for counter, _, _ in self._commands:
            if counter.kind == "affinity" and counter.who:
                pairs.add(script.pair(counter.who))
        # The command may name its character only when it is run.
        steps = (step for node in script.book.program.nodes.values() for step in node.instructions)
        if any(
            isinstance(s, Do) and s.template.snippets and s.template.source.startswith("affinity")
            for s in steps
        ):
            pairs.add(None)
        return pairs

    @property
    def _commands(self) -> list[CounterChange]:
        return [
            meaning for meaning in self._script.book.commands.values() if isinstance(meaning, CounterChange)
        ]

    @cached_property
    def _changes(self) -> list[CounterChange]:
        script = self._script
        effects = (choice.effects for event in script.events.values() for choice in event.choices)
        written = (change for reward in (*effects, *script.rewards()) for change in reward.changes)
        return [
            *written,
            *self._commands,
            *(change for item in script.items for change in script.grants_of(item)),
        ]

    @cached_property
    def _granted_skills(self) -> list[str]:
        granted = (change.counter.name for change in self._changes if change.counter.kind == "ability")
        return [name for name in granted if name in self._rules.skills]

    def _reads_the_date(self) -> bool:
        script, uses = self._script, [use for layout in self._layouts.values() for _, use in layout.uses()]
        placeholders = (tree for trees in script.book.placeholders.values() for tree in trees.values())
        expressions = (*(snippet.tree for snippet in script.book.program.snippets), *placeholders)
        return (
            script.rules.decay is not None
            or any(event.repeatable and script.ready_at(event, 0) > 0 for event in script.events.values())
            or any(use.returns_after_days for use in uses)
            or any(level.tint.keys() - {ALWAYS} for level in self._levels.values())
            or any(
                c.kind in get_args(CalendarKind) for formula in self._formulas() for c in counters_in(formula)
            )
            or any(
                isinstance(part, Call) and part.function in _DATE_FUNCTIONS
                for e in expressions
                for part in walk(e)
            )
        )

    def _formulas(self) -> Iterator[Formula]:
        script = self._script
        for event in script.events.values():
            replies = (line for choice in event.choices for line in choice.reply)
            yield event.prerequisites.formula
            yield from (choice.prerequisites.formula for choice in event.choices)
            yield from (line.prerequisites.formula for line in (*event.intro, *replies))
        yield from (advance.needs for quest in script.quests.values() for advance in quest.advances)
        yield from (deal.needs(1) for shop in script.shops for deal in script.deals(shop))
        yield from (level.prerequisites.formula for level in self._levels.values())
        for layout in self._layouts.values():
            yield from (condition.formula for condition in layout.conditions.values())
            yield from (thing.on_when for thing in layout.things if thing.on_when)
