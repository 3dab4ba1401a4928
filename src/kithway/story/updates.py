"""Fits a state that was saved under other content to the content of today."""

from collections.abc import Callable, Container, Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, TypeVar

from kithway.logic.effects import CounterChange
from kithway.relationships.events import gift_id
from kithway.relationships.plugins import Achievements
from kithway.relationships.state import Bond, Pair, Pending, pair_key
from kithway.schema import ABILITIES, MAX_COUNT
from kithway.story.quests import step_counter, step_of, steps_done_after_edit
from kithway.story.script import Script
from kithway.story.state import Aside, StoryState
from kithway.story.story import Story
from kithway.yarn import RunnerState
from kithway.yarn.updates import fit_state

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Adjustment:
    """Something that a player may want to know about their save."""

    what: Literal["set_aside", "restored", "talk_ended", "rewound"]
    kind: Literal["character", "event", "item", "level"]
    id: str


def reconcile(
    script: Script, state: StoryState, renames: Mapping[str, str] | None = None
) -> tuple[StoryState, list[Adjustment]]:
    """A fitted copy of the state, and what was done. Under the same content the copy equals the state."""
    state = deepcopy(state)
    names = _Names(script, renames or {})
    was_aside = _ids(state.aside)
    old, aside = state.aside, Aside()

    items = _renamed((*old.items.items(), *state.items.items()), names.item, _add)
    state.items, aside.items = _split(items, script.items.__contains__)
    done = _renamed((*old.done.items(), *state.done.items()), names.event, _add)
    state.done, aside.done = _split(done, script.events.__contains__)
    finds, lost = _split(dict.fromkeys(map(names.item, state.finds + old.finds)), script.items.__contains__)
    state.finds, aside.finds = list(finds), list(lost)
    cleared, gone = _split(
        dict.fromkeys(map(names.level, state.cleared + old.cleared)), script.levels.__contains__
    )
    state.cleared, aside.cleared = list(cleared), list(gone)
    bonds = [_rename_bond(bond, names) for bond in (*state.bonds.values(), *old.bonds.values())]
    merged = _renamed(((pair_key(bond.pair), bond) for bond in bonds), str, _merge_bonds)
    state.bonds, aside.bonds = _split(merged, lambda key: names.is_pair(merged[key].pair))
    state.aside = aside

    state.flags = list(dict.fromkeys(map(names.flag, state.flags)))
    state.counters = {kind: names.counters(kind, values) for kind, values in state.counters.items()}
    state.rewarded = [names.renamed(name, script.collections) for name in state.rewarded]
    if earned := state.memory.get(Achievements.name):
        state.memory[Achievements.name] = {
            names.renamed(k, script.achievements): v for k, v in earned.items()
        }

    aside.characters = list(
        dict.fromkeys(n for b in aside.bonds.values() for n in b.pair if n not in names.people)
    )
    is_aside = _ids(aside)
    report = [replace(entry, what="restored") for entry in was_aside if entry not in is_aside]
    report += [entry for entry in is_aside if entry not in was_aside]
    was_running = bool(state.yarn.stack)
    has_place = _fit_yarn(script, state.yarn, names)
    pending = state.pending
    moved = pending if pending and not was_running and _is_now_a_node(script, pending, names) else None
    if pending and not moved:
        state.pending = _fit_pending(script, pending, names, was_running) if has_place else None
        if state.pending is None:
            state.yarn.stack = []
            if was_running and (event := names.event(pending.event)) in script.events:
                state.done[event] = _add(state.done.get(event, 0), 1)  # It has been used up.
            report.append(Adjustment("talk_ended", "event", pending.event))
    _fit_quests(script, state, names)
    story = Story(script, state)
    story.catch_up()
    if moved:
        owner = script.events[names.event(moved.event)]
        story.scripts.begin(owner, script.named_pair(owner) or names.pair(moved.pair), moved.event)
    elif story.state.yarn.stack:
        list(story.scripts.passage())  # The choice is asked again, with its options as they are now.
    return state, report


def follow_renames(
    renames: Mapping[str, str], name: str, known: Container[str], *, declared: bool = True
) -> str:
    """Today's id for a saved one. If the renames lead to no known id, the saved one stays.

    One `renames` serves every kind of id, so an id that its own kind still has is left alone. Flags and
    milestones are not `declared`, so theirs are followed to the end, known or not.
    """
    trail = [name]
    while trail[-1] not in known and renames.get(trail[-1], name) not in trail:
        trail.append(renames[trail[-1]])
    return trail[-1] if trail[-1] in known or not declared else name


class _Names:
    """Follows renames for each kind of id in a story."""

    def __init__(self, script: Script, renames: Mapping[str, str]) -> None:
        self._script, self._renames = script, renames
        self.people = {script.hero, *script.characters}
        self._flags: set[str] = set()
        self._milestones = set(script.milestones)
        choices = (choice for event in script.events.values() for choice in event.choices)
        for effects in (*(choice.effects for choice in choices), *script.rewards()) if renames else ():
            given = [change.counter for change in effects.changes if change.amount > 0]
            self._flags.update(counter.name for counter in given if counter.kind == "flag")
            self._milestones.update(counter.name for counter in given if counter.kind == "milestone")

    def renamed(self, name: str, known: Container[str], declared: bool = True) -> str:
        return follow_renames(self._renames, name, known, declared=declared)

    def item(self, name: str) -> str:
        return self.renamed(name, self._script.items)

    def level(self, name: str) -> str:
        return self.renamed(name, self._script.levels)

    def flag(self, name: str) -> str:
        return self.renamed(name, self._flags, declared=False)

    def milestone(self, name: str) -> str:
        return self.renamed(name, self._milestones, declared=False)

    def counters(self, kind: str, values: Mapping[str, int]) -> dict[str, int]:
        """A variable is brought within today's range. One that is gone stays, in case it comes back."""
        values = _renamed(values.items(), partial(self._counter, kind), max)
        ranged = self._script.variables if kind == "variable" else {}
        return {name: ranged[name].range.clamp(n) if name in ranged else n for name, n in values.items()}

    def _counter(self, kind: str, name: str) -> str:
        script = self._script
        if kind == "quest_step":
            quest, number = step_of(name)
            return step_counter(self.renamed(quest, script.quests), number).name
        if kind == "sold":
            shop, _, item = name.partition(":")
            return f"{self.renamed(shop, script.shops)}:{self.item(item)}"
        declared: dict[str, Container[str]] = {
            "variable": script.variables,
            "defeated": script.monsters,
            "quest_started": script.quests,
            "quest_done": script.quests,
            "ability": {*ABILITIES, *script.skills},
        }
        return self.renamed(name, declared.get(kind, ()), declared=kind in declared)

    def event(self, name: str) -> str:
        if name.startswith("gift:") and name not in self._script.events:
            character, _, item = name.removeprefix("gift:").partition(":")
            return gift_id(self.renamed(character, self.people), self.item(item))
        return self.renamed(name, self._script.events)

    def pair(self, pair: Pair) -> Pair:
        first, second = sorted(self.renamed(name, self.people) for name in pair)
        return (first, second)

    def is_pair(self, pair: Pair) -> bool:
        is_alone = pair == self._script.alone and bool(self._script.staged)
        return is_alone or (pair[0] != pair[1] and self.people.issuperset(pair))


def _add(first: int, second: int) -> int:
    return min(MAX_COUNT, first + second)


def _renamed(
    entries: Iterable[tuple[str, T]], rename: Callable[[str], str], merge: Callable[[T, T], T]
) -> dict[str, T]:
    result: dict[str, T] = {}
    for old, value in entries:
        name = rename(old)
        result[name] = merge(result[name], value) if name in result else value
    return result


def _split(entries: Mapping[str, T], is_known: Callable[[str], bool]) -> tuple[dict[str, T], dict[str, T]]:
    known = {name: value for name, value in entries.items() if is_known(name)}
    return known, {name: value for name, value in entries.items() if name not in known}


def _rename_bond(bond: Bond, names: _Names) -> Bond:
    bond.pair = names.pair(bond.pair)
    bond.milestones = list(dict.fromkeys(map(names.milestone, bond.milestones)))
    bond.history = [replace(r, milestone=r.milestone and names.milestone(r.milestone)) for r in bond.history]
    bond.done = _renamed(bond.done.items(), names.event, max)
    return bond


def _merge_bonds(first: Bond, second: Bond) -> Bond:
    """Two characters became one. The closer bond stands, and remembers what the other did."""
    other, closer = sorted((first, second), key=lambda bond: (bond.stage, bond.affinity))
    new = [name for name in other.milestones if name not in closer.milestones]
    closer.milestones += new
    closer.history += [record for record in other.history if record.milestone in new]
    closer.history.sort(key=lambda record: record.at)
    closer.done = _renamed((*closer.done.items(), *other.done.items()), str, max)
    return closer


def _fit_quests(script: Script, state: StoryState, names: _Names) -> None:
    """Each quest under way goes on from the last step that the player did, wherever that now is."""
    plans = state.quest_plans = {
        names.renamed(id, script.quests): old for id, old in state.quest_plans.items()
    }
    finishing: list[CounterChange] = []
    for quest in script.quests.values():
        if plans.get(quest.id, quest.step_keys) == quest.step_keys:
            continue
        steps = state.counters.setdefault("quest_step", {})
        was_done = sum(steps.pop(name) for name in list(steps) if step_of(name)[0] == quest.id)
        done = steps_done_after_edit(plans[quest.id], was_done, quest.step_keys)
        plans[quest.id] = quest.step_keys[:]
        marks = (advance.once for advance in quest.advances[1 : done + 1])
        steps.update((mark.name, 1) for mark in marks if mark != quest.finished)
        if done == len(quest.steps):
            del plans[quest.id]
            finishing += [CounterChange(quest.finished, "set", 1), *quest.advances[-1].changes]
    if finishing:
        Story(script, state).change(finishing)


def _fit_yarn(script: Script, state: RunnerState, names: _Names) -> bool:
    """False if a script was waiting at a choice that is gone."""
    program = script.book.program
    enums = {name: entry.type.cases for name, entry in program.variables.items() if entry.type.cases}
    cases = {name: state.variables.pop(name) for name in enums if name in state.variables}
    has_place = fit_state(state, program, lambda title: names.renamed(title, program.nodes))
    state.variables |= {name: case for name, case in cases.items() if case in enums[name]}
    return has_place


def _is_now_a_node(script: Script, follow_up: Pending, names: _Names) -> bool:
    """It has become a part of the script of the event that it is renamed to."""
    owner = script.events.get(names.event(follow_up.event))
    if owner is None or not owner.script or follow_up.event in script.events:
        return False
    pair = script.named_pair(owner) or names.pair(follow_up.pair)
    return follow_up.event in script.book.program.nodes and names.is_pair(pair)


def _fit_pending(script: Script, pending: Pending, names: _Names, in_script: bool) -> Pending | None:
    event = names.event(pending.event)
    if in_script:
        if event not in script.events or not script.events[event].script:
            return None
    elif event not in script.follow_ups and event not in script.staged:
        return None
    pair = script.named_pair(script.events[event]) or names.pair(pending.pair)
    return Pending(event, pair) if names.is_pair(pair) else None


def _ids(aside: Aside) -> list[Adjustment]:
    entries = [
        *(Adjustment("set_aside", "character", name) for name in aside.characters),
        *(Adjustment("set_aside", "event", name) for name in aside.done if not name.startswith("gift:")),
        *(Adjustment("set_aside", "item", name) for name in (*aside.items, *aside.finds)),
        *(Adjustment("set_aside", "level", name) for name in aside.cleared),
    ]
    return list(dict.fromkeys(entries))
