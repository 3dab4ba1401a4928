"""The fixed content of a story, indexed for play."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, Self

from kithway.logic.counters import RANGES, Range, StoryCounter, Variable
from kithway.relationships.calendar import Calendar, morning
from kithway.relationships.errors import InvalidContent, InvalidPair, Problem, UnknownId
from kithway.relationships.events import Event, gift_event
from kithway.relationships.growth import Ladder
from kithway.relationships.people import (
    DEFAULT_GIFT,
    Achievement,
    Character,
    Milestone,
    RelationshipRules,
    Trait,
)
from kithway.relationships.state import Pair
from kithway.relationships.validity import (
    CastSections,
    cross_check,
    range_problems,
    read_sections,
    staging_problems,
)
from kithway.schema import Definition

Who = str | Pair
"""A character, meaning the hero and them; or any two characters, in either order."""


class Cast:
    """Characters, events and rules. It never changes, so any number of players can share one.

    `Cast.load` takes plain data and checks it. The constructor trusts its definitions.
    """

    def __init__(
        self,
        *,
        hero: str = "you",
        calendar: Calendar | None = None,
        relationship: RelationshipRules | None = None,
        traits: Iterable[Trait] = (),
        characters: Iterable[Character] = (),
        milestones: Iterable[Milestone] = (),
        achievements: Iterable[Achievement] = (),
        events: Iterable[Event] = (),
        variables: Iterable[Variable] = (),
        staged: Iterable[str] = (),
    ) -> None:
        self.hero = hero
        self.calendar = calendar or Calendar()
        self.rules = relationship or RelationshipRules()
        self.traits: Mapping[str, Trait] = {trait.id: trait for trait in traits}
        self.characters: Mapping[str, Character] = {person.id: person for person in characters}
        """The hero is among them only if the author lists the hero."""
        self.others = tuple(name for name in self.characters if name != hero)
        self.milestones: Mapping[str, Milestone] = {entry.id: entry for entry in milestones}
        self.achievements: Mapping[str, Achievement] = {entry.id: entry for entry in achievements}
        self.variables: Mapping[str, Variable] = {entry.id: entry for entry in variables}
        self.events: Mapping[str, Event] = {event.id: event for event in (*self._gift_events(), *events)}
        self.follow_ups = frozenset(
            choice.next_event
            for event in self.events.values()
            for choice in event.choices
            if choice.next_event
        )
        self.staged = frozenset(staged).intersection(self.events)
        """The events that a place or an object starts. Nobody offers them in talk."""
        # A scene that nothing starts is locked, as a follow-up is.
        self.follow_ups |= {
            name for name, e in self.events.items() if not (e.is_topic or name in self.staged)
        }
        self.alone: Pair = (hero, hero)
        """The pair of a staged event that names no character."""
        self.has_auto_events = any(event.auto for event in self.events.values())
        self.endings = tuple(name for name, event in self.events.items() if event.ending)
        self._ladders: dict[Pair, Ladder] = {}
        self._offered: dict[str, Sequence[Event]] = {}
        self._starting: dict[str | None, list[Event]] = defaultdict(list)
        for event in self.events.values():
            if event.id not in self.follow_ups and event.id not in self.staged:
                for name in event.pair or (event.character,):
                    self._starting[name].append(event)
        self._groups: dict[tuple[Pair, str], list[Event]] = {}

    @classmethod
    def load(cls, data: Mapping[str, Any]) -> Self:
        """From the sections of a game's file, as YAML or JSON gives them. Raises `InvalidContent`."""
        return cls(**read_sections(CastSections, data)).checked()

    def checked(self) -> Self:
        if problems := self.problems():
            raise InvalidContent(problems)
        return self

    def problems(self) -> list[Problem]:
        """What is wrong between the entries. Unknown ids are the `Resolver`'s to find."""
        return [
            *cross_check(self.hero, self.calendar, self.characters, self.events, self.follow_ups),
            *staging_problems(self.events, self.staged, self.follow_ups),
            *range_problems(self.variables.values()),
        ]

    def range_of(self, counter: StoryCounter) -> Range:
        if counter.kind != "variable":
            return RANGES[counter.kind]
        if counter.name not in self.variables:
            raise UnknownId("variable", counter.name, self.variables)
        return self.variables[counter.name].range

    def event(self, name: str) -> Event:
        if name not in self.events:
            raise UnknownId("event", name, self.events)
        return self.events[name]

    def pair(self, who: Who) -> Pair:
        first, second = (self.hero, who) if isinstance(who, str) else who
        for name in (first, second):
            if name != self.hero and name not in self.characters:
                raise UnknownId("character", name, self.characters)
        if first == second and not (self.staged and first == self.hero):
            raise InvalidPair(f'a pair needs two different characters, not "{first}" twice')
        return (first, second) if first < second else (second, first)

    def partner(self, pair: Pair) -> str:
        """The one who is not the hero; of two others, the first."""
        return pair[1] if pair[0] == self.hero else pair[0]

    def named_pair(self, event: Event) -> Pair | None:
        """The pair that the event is written for, unless it is for anyone."""
        who = event.pair or event.character
        if who is None and event.id in self.staged and event.id not in self.follow_ups:
            return self.alone
        return self.pair(who) if who else None

    def events_of(self, character: str) -> Sequence[Event]:
        """All that talking to this character could ever start, in the order of offering."""
        if character == self.hero:
            return ()
        if character not in self._offered:
            events = (*self._starting.get(character, ()), *self._starting.get(None, ()))
            self._offered[character] = sorted(events, key=lambda e: (not e.auto, -e.priority, e.id))
        return self._offered[character]

    def sharing_cooldown(self, event: Event, pair: Pair) -> Sequence[Event]:
        """The events that make this pair wait for this one, itself included."""
        if event.cooldown_group is None:
            return (event,)
        key = (pair, event.cooldown_group)
        if key not in self._groups:
            staged = (self.events[name] for name in sorted(self.staged))
            events = (*self.events_of(self.partner(pair)), *staged)
            self._groups[key] = [
                e for e in events if e.repeatable and e.cooldown_group == event.cooldown_group
            ]
        return self._groups[key]

    def ready_at(self, event: Event, done_at: float) -> float:
        """When the cooldown ends that doing the event starts."""
        if event.cooldown_days is not None:
            return morning(done_at, event.cooldown_days)
        hours = event.cooldown_hours
        return done_at + (self.rules.event_cooldown_hours if hours is None else hours)

    def ladder(self, pair: Pair) -> Ladder:
        if pair not in self._ladders:
            self._ladders[pair] = self._build_ladder(pair)
        return self._ladders[pair]

    def _build_ladder(self, pair: Pair) -> Ladder:
        people = [self.characters[name] for name in pair if name in self.characters]
        others = [person for person in people if person.id != self.hero]
        bases = [
            person.base_affinity[name]
            for person in people
            for name in pair
            if name != person.id and name in person.base_affinity
        ]
        factors: dict[str, Fraction] = {}
        for person in others:
            for trait in set(person.personality_traits):
                for tag, factor in self.traits[trait].gain.items():
                    # Through its decimal text, so that 0.29 is 29/100 and not the nearest float.
                    factors[tag] = factors.get(tag, Fraction(1)) * Fraction(repr(factor))
        own = others[0] if self.hero in pair and others else None
        return Ladder(
            pair,
            sum(bases) // max(1, len(bases)),
            (0, *_by_stage(self.rules.stage_thresholds, own.stage_thresholds if own else None)),
            ((), *_by_stage(self.rules.stage_milestones, own.stage_milestones if own else None)),
            frozenset(trait for person in people for trait in person.personality_traits),
            factors,
            self.rules.decay,
        )

    def _item_names(self) -> tuple[Mapping[str, str], Iterable[str]]:
        """The names of the items, and which of them a `default` gift covers. Alone, a cast knows none."""
        return {}, ()

    def _gift_events(self) -> Iterator[Event]:
        names, giftable = self._item_names()
        for character in self.others:
            gifts = dict(self.characters[character].gifts)
            if default := gifts.pop(DEFAULT_GIFT, None):
                gifts = dict.fromkeys(giftable, default) | gifts
            for item, gift in gifts.items():
                yield gift_event(character, item, names.get(item) or item, gift)


def _by_stage(game: Definition, own: Definition | None) -> list[Any]:
    """For each promotion, the value that the character sets for it, or else the game's."""
    return [
        getattr(own, key) if own and key in own.model_fields_set else value
        for key, value in game
        if key != "meta"
    ]
