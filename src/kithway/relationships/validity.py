"""What makes content valid beyond each entry's own types, and how plain data becomes definitions."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from kithway.findings import unknown
from kithway.logic.conditions import ALWAYS, Condition
from kithway.logic.counters import Variable
from kithway.logic.effects import NOTHING, Effects
from kithway.logic.formulas import counters_in
from kithway.relationships.calendar import Calendar
from kithway.relationships.errors import InvalidContent, Problem
from kithway.relationships.events import Event
from kithway.relationships.people import Achievement, Character, Milestone, RelationshipRules, Trait
from kithway.schema import Definition, Id, Many, Resolver

Key = tuple[str | int, ...]


def cross_check(
    hero: str,
    calendar: Calendar,
    characters: Mapping[str, Character],
    events: Mapping[str, Event],
    follow_ups: Collection[str],
) -> Iterator[Problem]:
    for season in _repeated(calendar.seasons):
        yield Problem("calendar", "", ("seasons",), f'the season "{season}" is listed twice')
    if "|" in hero:
        yield Problem("hero", "", (), 'a character\'s id cannot contain "|"')
    for character in characters.values():
        for key, message in _character_faults(character, hero):
            yield Problem("characters", character.id, key, message)
    for event in events.values():
        if event.gift is None:
            for key, message in _event_faults(event, hero, event.id in follow_ups):
                yield Problem("events", event.id, key, message)


def staging_problems(
    events: Mapping[str, Event], staged: Collection[str], follow_ups: Collection[str]
) -> Iterator[Problem]:
    for event in (event for event in events.values() if event.id in staged):
        if event.id in follow_ups:
            message = "it is a follow-up (some choice names it as next_event), so no map object can start it"
            yield Problem("events", event.id, (), message)
        for index, choice in enumerate(event.choices if not (event.character or event.pair) else ()):
            if any(
                c.counter.kind in ("affinity", "milestone") and not c.counter.who
                for c in choice.effects.changes
            ):
                message = (
                    "a map object starts this event with nobody there, so there is no pair to change; "
                    "give the event a character, or write affinity_change: {character: number}"
                )
                yield Problem("events", event.id, ("choices", index, "effects"), message)


def range_problems(variables: Iterable[Variable]) -> Iterator[Problem]:
    for variable in variables:
        least, most, start = variable.range
        if least > most:
            message = f"min is {least}, which is above max, {most}; lower min, or raise max"
            yield Problem("variables", variable.id, ("min",), message)
        elif not least <= start <= most:
            mend = f"lower min to {start}" if start < least else f"raise max to {start}"
            message = f"it starts at {start}, outside its range of {least} to {most}; change start, or {mend}"
            yield Problem("variables", variable.id, ("start",), message)


def _character_faults(character: Character, hero: str) -> Iterator[tuple[Key, str]]:
    if "|" in character.id:
        yield ("id",), 'a character\'s id cannot contain "|"'
    if character.id in character.base_affinity:
        yield ("base_affinity", character.id), "a pair needs two different characters; name someone else"
    if character.id == hero and character.gifts:
        yield ("gifts",), "the hero gives gifts; list them under the character who gets them"
    for item, gift in character.gifts.items():
        yield from _effect_faults(gift, hero, ("gifts", item))


def _event_faults(event: Event, hero: str, follow_up: bool) -> Iterator[tuple[Key, str]]:
    if event.id.startswith("gift:"):
        yield (), 'ids that start with "gift:" are kept for gifts; choose another'
    if event.character == hero:
        yield ("character",), "the hero is in every event already; name the other character, or nobody"
    if event.character and event.pair:
        yield ("pair",), "give character or pair, not both"
    if event.pair and event.pair[0] == event.pair[1]:
        yield ("pair",), "a pair needs two different characters"
    elif event.pair and hero in event.pair:
        yield ("pair",), "pair is for a scene between two others; for one with the hero, use character"
    if event.cooldown_hours is not None and event.cooldown_days is not None:
        yield ("cooldown_days",), "give cooldown_hours or cooldown_days, not both"
    yield from _condition_faults(event.prerequisites, hero, ("prerequisites",))
    for name in _repeated(choice.id for choice in event.choices if choice.id):
        yield ("choices",), f'two choices have the id "{name}"'
    for index, choice in enumerate(event.choices):
        yield from _condition_faults(choice.prerequisites, hero, ("choices", index, "prerequisites"))
        yield from _effect_faults(choice.effects, hero, ("choices", index, "effects"))
        if choice.leave and (choice.next_event or not _is_blank(choice.effects, NOTHING)):
            yield ("choices", index, "leave"), "a choice that leaves can have no effects and no next_event"
    if event.script and (event.intro or event.choices):
        yield ("script",), "a script stands in place of intro and choices; move them into its node"
    if follow_up and event.is_topic:
        yield from _follow_up_faults(event)


def _follow_up_faults(event: Event) -> Iterator[tuple[Key, str]]:
    what = f'"{event.id}" is a follow-up (some choice names it as next_event), so it'
    if not _is_blank(event.prerequisites, ALWAYS):
        yield ("prerequisites",), f"{what} can have no prerequisites; put them on the choice that leads here"
    if event.where:
        yield ("where",), f"{what} happens wherever the talk began; take out where"
    if not any(_is_blank(c.prerequisites, ALWAYS) and not c.effects.costs for c in event.options):
        yield ("choices",), f"{what} needs a choice that is always open: no prerequisites, take_item or spend"


def _condition_faults(condition: Condition, hero: str, key: Key) -> Iterator[tuple[Key, str]]:
    # Only these two keys can name a character, and lowering every condition would slow the load.
    names_someone = condition is not ALWAYS and any(part.stages or part.when for part in condition.parts())
    if names_someone and any(counter.who == hero for counter in counters_in(condition.formula)):
        yield (
            key,
            "stages, stage() and affinity() say how close the hero is to others; they cannot name the hero",
        )


def _effect_faults(effects: Effects, hero: str, key: Key) -> Iterator[tuple[Key, str]]:
    if isinstance(effects.affinity_change, dict) and hero in effects.affinity_change:
        yield (*key, "affinity_change", hero), "these are the hero's affinities with others; name the other"


def _is_blank(entry: Definition, blank: Definition) -> bool:
    return all(getattr(entry, key) == getattr(blank, key) for key in entry.model_fields_set - {"meta"})


def _repeated(names: Iterable[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]


class CastSections(Definition):
    hero: Id = "you"
    calendar: Calendar = Calendar()
    relationship: RelationshipRules = RelationshipRules()
    traits: Many[Trait] = ()
    characters: Many[Character] = ()
    milestones: Many[Milestone] = ()
    achievements: Many[Achievement] = ()
    events: Many[Event] = ()
    variables: Many[Variable] = ()


class _KnownIds(Resolver):
    """Checks the kinds of id that these sections define. The rest are the host program's."""

    def __init__(self, sections: CastSections) -> None:
        seasons = sections.calendar.seasons
        known = {"season": {*seasons, *(f"{season}_season" for season in seasons)}}
        for name, entries in sections:
            if isinstance(entries, tuple):
                known[name.removesuffix("s")] = {entry.id for entry in entries}
        known["character"].add(sections.hero)
        self.known = known | {"node": set()}

    def resolve(self, kind: str, name: str) -> str:
        if kind in self.known and name not in self.known[kind]:
            raise ValueError(unknown(kind, name, self.known[kind]))
        return name


def _problem(error: ErrorDetails) -> Problem:
    message = "unknown key" if error["type"] == "extra_forbidden" else error["msg"]
    section, *key = error["loc"] or ("the content",)
    return Problem(str(section), "", tuple(key), message.removeprefix("Value error, "))


def read_sections(kind: type[CastSections], data: Mapping[str, Any]) -> dict[str, Any]:
    try:
        # The first pass learns the ids, so that the second can check each reference where it stands.
        sections = kind.model_validate(data, context=_KnownIds(kind.model_validate(data)))
    except ValidationError as error:
        raise InvalidContent(map(_problem, error.errors())) from None
    read = {name: value for name, value in sections if name != "meta"}
    if repeats := [
        Problem(name, repeated, (), "this id is used twice")
        for name, entries in read.items()
        if isinstance(entries, tuple)
        for repeated in _repeated(entry.id for entry in entries)
    ]:
        raise InvalidContent(repeats)
    return read
