"""All that can be asked of a player's relationships. Nothing here changes anything."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, assert_never

from kithway.logic.conditions import ALWAYS, Condition
from kithway.logic.counters import StoredKind, StoryCounter
from kithway.logic.formulas import Fact
from kithway.logic.locks import Facts, Unmet, explain, unmet
from kithway.relationships.calendar import DAWN, DAY
from kithway.relationships.cast import Cast, Who
from kithway.relationships.errors import InvalidPair, NoSuchChoice
from kithway.relationships.events import NARRATOR, Choice, Event, Line
from kithway.relationships.growth import Ailment, Standing
from kithway.relationships.plugins import Achievements
from kithway.relationships.state import Bond, Pair, Pending, Record, RelationshipState, pair_key
from kithway.stages import Stage


@dataclass(frozen=True, slots=True)
class Said:
    speaker: str | None
    """A character's id, or None for narration."""
    text: str


@dataclass(frozen=True, slots=True)
class Option:
    """A choice as it stands now."""

    index: int
    choice: Choice
    unmet: tuple[Unmet, ...]

    @property
    def open(self) -> bool:
        return not self.unmet


class Questions:
    """The reading half of `Relationships`. It is the `Facts` of a condition that concerns no pair."""

    pair = None

    def __init__(self, cast: Cast, state: RelationshipState) -> None:
        self.cast = cast
        self.state = state
        self.level: str | None = None
        """Where the hero is, for events that have `where`. None is everywhere."""

    @property
    def day(self) -> int:
        """Counted from 1."""
        return int(self.state.hours // DAY) + 1

    @property
    def hour(self) -> float:
        """As a clock shows it."""
        return (self.state.hours + DAWN) % DAY

    @property
    def season(self) -> str:
        return self.cast.calendar.season(self.state.hours)

    @property
    def day_of_season(self) -> int:
        return self.cast.calendar.day_of_season(self.state.hours)

    @property
    def pending(self) -> Pending | None:
        return self.state.pending

    @property
    def has_ended(self) -> bool:
        return any(ending in self.state.done for ending in self.cast.endings)

    @property
    def achievements(self) -> list[str]:
        """The ids of those earned, in the author's order."""
        earned = self.state.memory.get(Achievements.name, {})
        return [name for name in self.cast.achievements if name in earned]

    def has_flag(self, flag: str) -> bool:
        return flag in self.state.flags

    def times_done(self, event: str) -> int:
        return self.state.done.get(event, 0)

    def stage_with(self, character: str) -> Stage:
        return Stage.STRANGER if character == self.cast.hero else self._bond(self.cast.pair(character)).stage

    def held(self, item: str) -> int:
        """Override this and the next two to let conditions ask about the rest of your game."""
        return 0

    def has_completed(self, collection: str) -> bool:
        return False

    def has_cleared(self, level: str) -> bool:
        return False

    def has_found(self, item: str) -> bool:
        return False

    @property
    def bonuses(self) -> Mapping[str, int]:
        """By attribute, all that events and rewards have added."""
        return {}

    def variable(self, name: str) -> int:
        return self.value(StoryCounter("variable", name))

    def value(self, counter: StoryCounter, bond: Bond | None = None) -> int:
        """Any counter as it stands now. `bond` is that of the pair in question, if there is one."""
        kind, name, who = counter
        match kind:
            case "flag":
                return self.has_flag(name)
            case "item":
                return self.held(name)
            case "done":
                return self.times_done(name)
            case "paired":
                return bond is not None
            case "stage" if isinstance(who, str):
                return self.stage_with(who)
            case "stage" | "affinity" | "milestone" | "trait":
                if who is not None:
                    bond = None if who == self.cast.hero else self._bond(self.cast.pair(who))
                return 0 if bond is None else self._value_in_pair(kind, name, bond)
            case "completed":
                return self.has_completed(name)
            case "cleared":
                return self.has_cleared(name)
            case "season":
                return name in (self.season, f"{self.season}_season")
            case "day_of_season":
                return self.day_of_season == int(name)
            case "day":
                return self.day
            case "found":
                return self.has_found(name)
            case "bonus":
                return self.bonuses.get(name, 0)
            case _:
                return self._stored(kind, name)

    def holds(self, condition: Condition, who: Who | None = None) -> bool:
        if condition is ALWAYS:
            return True
        facts: Facts = self if who is None else self._facts(self.cast.pair(who))
        return condition.formula.holds(facts.value)

    def unmet(self, condition: Condition, who: Who | None = None) -> list[Unmet]:
        return unmet(condition, self if who is None else self._facts(self.cast.pair(who)))

    def lacking(self, costs: Iterable[Fact]) -> list[Unmet]:
        """Why the player cannot pay these costs; empty if they can."""
        terms = (("held_items" if cost.counter.kind == "item" else "spend", cost) for cost in costs)
        return [reason for term, cost in terms for reason in explain(term, cost, self)]

    def standing(self, who: Who) -> Standing:
        pair = self.cast.pair(who)
        return self.cast.ladder(pair).standing(self._bond(pair), self.state.hours)

    def history(self, who: Who) -> list[Record]:
        """Milestones and promotions, oldest first."""
        return list(self._bond(self.cast.pair(who)).history)

    def diagnose(self, who: Who) -> list[Ailment]:
        pair = self.cast.pair(who)
        return self.cast.ladder(pair).diagnose(self._bond(pair), self.state.hours)

    def offers(self, who: Who) -> list[Event]:
        """The open events, in order. For a character, their scenes with others are included."""
        return [event for event, _ in self._open_events(who)]

    def has_news(self, character: str) -> bool:
        """Whether there is something to do with them, gifts aside, that the pair has never done."""
        return any(
            any(not choice.leave and not self._choice_locks(choice, facts) for choice in event.options)
            for event, facts in self._open_events(character, new=True)
        )

    def why_locked(self, event_id: str, who: Who | None = None) -> list[Unmet]:
        """Every reason why the event is not open; empty when it is.

        Beside a condition's own terms there are `pending`, `follow_up`, `character`, `where`, `done`,
        `cooldown` (which needs a calendar hour) and `choices` (with each one's reasons as `options`).
        """
        event = self.cast.event(event_id)
        return list(self._locks(event, self._facts(self.pair_for(event_id, who))))

    def choices(self, event_id: str, who: Who | None = None) -> list[Option]:
        """Every choice, with what it alone lacks."""
        facts = self._facts(self.pair_for(event_id, who))
        options = enumerate(self.cast.event(event_id).options)
        return [Option(index, choice, self._choice_locks(choice, facts)) for index, choice in options]

    def lines(self, event_id: str, who: Who | None = None) -> list[Said]:
        event = self.cast.event(event_id)
        return self._said(event, event.intro, self.pair_for(event_id, who))

    def reply(self, event_id: str, choice_index: int, who: Who | None = None) -> list[Said]:
        """What is said after a choice. Ask once it is made, with the pair of its `Chose`."""
        event = self.cast.event(event_id)
        return self._said(event, self._choice(event, choice_index).reply, self.pair_for(event_id, who))

    def pair_for(self, event_id: str, who: Who | None = None) -> Pair:
        """The pair that would do this event. `who` may be left out where only one pair can be meant."""
        event = self.cast.event(event_id)
        pending = self.state.pending
        fixed = pending.pair if pending and pending.event == event_id else self.cast.named_pair(event)
        if who is not None:
            asked = self.cast.pair(who)
            return fixed if fixed and who in fixed else asked
        if fixed:
            return fixed
        pairs = [self.cast.pair(name) for name in self.cast.others]
        able = [pair for pair in pairs if self._is_open(event, self._facts(pair))]
        if len(able) > 1 or not pairs:
            names = ", ".join(self.cast.partner(pair) for pair in able) or "nobody"
            raise InvalidPair(f'say whom "{event_id}" is with: it is open with {names}')
        return (able or pairs)[0]

    def _bond(self, pair: Pair) -> Bond:
        return self.state.bonds.get(pair_key(pair)) or self.cast.ladder(pair).start()

    def _stored(self, kind: StoredKind, name: str) -> int:
        kept = self.state.counters.get(kind, {})
        return kept[name] if name in kept else self.cast.range_of(StoryCounter(kind, name)).start

    def _value_in_pair(
        self, kind: Literal["stage", "affinity", "milestone", "trait"], name: str, bond: Bond
    ) -> int:
        match kind:
            case "stage":
                return bond.stage
            case "affinity":
                return self.cast.ladder(bond.pair).affinity(bond, self.state.hours)
            case "milestone":
                return name in bond.milestones
            case "trait":
                return name in self.cast.ladder(bond.pair).traits
        assert_never(kind)

    def _facts(self, pair: Pair) -> "PairFacts":
        return PairFacts(self, self._bond(pair))

    def _choice(self, event: Event, index: int) -> Choice:
        if type(index) is not int or not 0 <= index < len(event.options):
            raise NoSuchChoice(f'"{event.id}" has no choice {index!r}; use 0 to {len(event.options) - 1}')
        return event.options[index]

    def _open_events(self, who: Who, new: bool = False) -> Iterator[tuple[Event, "PairFacts"]]:
        pair = self.cast.pair(who)
        if pending := self.state.pending:
            if pending.pair == pair or who in pending.pair:
                yield self.cast.event(pending.event), self._facts(pending.pair)
            return
        own = self._facts(pair)
        for event in self.cast.events_of(self.cast.partner(pair)):
            facts = self._facts(self.cast.pair(event.pair)) if event.pair and isinstance(who, str) else own
            if not (new and (event.gift or event.id in facts.bond.done)) and self._is_open(event, facts):
                yield event, facts

    def _ready_at(self, event: Event, facts: "PairFacts") -> float:
        """A character's gifts are one cooldown group, perhaps of thousands, so a group is worked out once."""
        group, done = event.cooldown_group, facts.bond.done
        if group in facts.ready_at:
            return facts.ready_at[group]
        waits = (e for e in self.cast.sharing_cooldown(event, facts.bond.pair) if e.id in done)
        ready = max((self.cast.ready_at(e, done[e.id]) for e in waits), default=0)
        if group is not None:
            facts.ready_at[group] = ready
        return ready

    def _is_open(self, event: Event, facts: "PairFacts") -> bool:
        return next(self._locks(event, facts), None) is None

    def _locks(self, event: Event, facts: "PairFacts") -> Iterator[Unmet]:
        bond, pending = facts.bond, self.state.pending
        if pending:
            if (pending.event, pending.pair) != (event.id, bond.pair):
                yield Unmet("pending", pending.event)
            return
        if event.id in self.cast.follow_ups:
            yield Unmet("follow_up")
            return
        named = self.cast.named_pair(event)
        if (bond.pair != named) if named else (self.cast.hero not in bond.pair):
            yield Unmet("character", needed=named or (self.cast.hero,))
            return
        if event.repeatable:
            ready = self._ready_at(event, facts)
            if ready > self.state.hours:
                yield Unmet("cooldown", needed=-int(-ready // 1), actual=int(self.state.hours))
        elif event.id in bond.done:
            yield Unmet("done")
        if event.where and self.level is not None and self.level not in event.where:
            yield Unmet("where", needed=event.where, actual=self.level)
        if event.prerequisites is not ALWAYS:
            yield from unmet(event.prerequisites, facts)
        if all(self._choice_locks(choice, facts) for choice in event.options):
            yield Unmet("choices", options=tuple(self._choice_locks(c, facts) for c in event.options))

    def _choice_locks(self, choice: Choice, facts: "PairFacts") -> tuple[Unmet, ...]:
        reasons = [] if choice.prerequisites is ALWAYS else unmet(choice.prerequisites, facts)
        if costs := choice.effects.costs:
            reasons += [lack for lack in self.lacking(costs) if lack not in reasons]
        return tuple(reasons)

    def _said(self, event: Event, lines: Iterable[Line], pair: Pair) -> list[Said]:
        usual = event.pair[0] if event.pair else self.cast.partner(pair)
        narrator = None if NARRATOR in self.cast.characters else NARRATOR
        said = (line for line in lines if self.holds(line.prerequisites, pair))
        speakers = ((line.speaker or (None if pair == self.cast.alone else usual), line) for line in said)
        return [Said(None if speaker == narrator else speaker, line.text) for speaker, line in speakers]


class PairFacts:
    """The player's facts, with one pair in question."""

    def __init__(self, player: Questions, bond: Bond) -> None:
        self._player, self.bond = player, bond
        self.ready_at: dict[str | None, float] = {}
        """By cooldown group, for as long as one question lasts."""

    @property
    def season(self) -> str:
        return self._player.season

    @property
    def day_of_season(self) -> int:
        return self._player.day_of_season

    def value(self, counter: StoryCounter) -> int:
        return self._player.value(counter, self.bond)
