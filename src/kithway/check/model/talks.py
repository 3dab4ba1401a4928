"""The moves of the story itself: choices, and the promotions and rewards that follow by themselves."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from kithway.check.model.counters import (
    DID,
    ENDED,
    OPENED,
    PENDING,
    PLACED,
    REWARDED,
    affinity,
    pair_of,
    reached,
)
from kithway.check.model.lowering import Lowering
from kithway.check.model.moves import Move
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import TRUE, Fact, Formula, all_of
from kithway.stages import Stage
from kithway.story import Event, Pair, Script


class Haunt(NamedTuple):
    """A place where a character can be talked to."""

    character: str
    level: str | None
    thing: int | None
    guard: Formula


def staged_key(event: str) -> str:
    """What stands for the character in the `Haunt` of an object that starts an event. No id has a "|"."""
    return f"|{event}"


def goal_of(event: Event) -> Fact:
    """Leaving counts as doing an event only if there is nothing else to do in it, and it is no ending."""
    is_only_read = all(choice.leave for choice in event.options) and not event.ending
    return Fact(StoryCounter(OPENED if is_only_read else "done", event.id))


def story_moves(lowering: Lowering, spots: Mapping[str, Sequence[Haunt]] | None) -> list[Move]:
    """`spots` says where each character stands. It is None in a game with no levels."""
    script = lowering.script
    talks = []
    for event in (event for event in script.events.values() if event.id not in script.follow_ups):
        pairs = list(_pairs_for(script, event))
        openings = [move for pair in pairs for move in _openings(lowering, event, pair, spots)]
        talks += openings or _unplaced(lowering, event, pairs)
    talks += _follow_ups(lowering, talks)
    bonds = dict.fromkeys([*map(script.pair, script.others), *(move.pair for move in talks if move.pair)])
    bonds.pop(script.alone, None)
    return [*talks, *(move for pair in bonds for move in _promotions(lowering, pair)), *_rewards(lowering)]


def _pairs_for(script: Script, event: Event) -> Iterable[Pair]:
    named = script.named_pair(event)
    return [named] if named else map(script.pair, script.others)


def _openings(
    lowering: Lowering, event: Event, pair: Pair, spots: Mapping[str, Sequence[Haunt]] | None
) -> Iterator[Move]:
    """The choices that begin a conversation: one move for each choice at each place."""
    script = lowering.script
    if spots is None:
        places = [Haunt(script.partner(pair), None, None, TRUE)]
    else:
        people = [who for who in pair if who != script.hero]
        if event.id in script.staged:
            starters = spots.get(staged_key(event.id), ())
            places = [spot._replace(character=script.partner(pair)) for spot in starters]
        else:
            places = [spot for who in people for spot in spots.get(who, ())]
        places = [spot for spot in places if spot.level in event.where or not event.where]
    prerequisites = lowering.guard(event.prerequisites.formula, pair)
    for index, choice in enumerate(event.options):
        if choice.leave and goal_of(event).counter.kind == "done":
            continue  # It changes nothing.
        once = None if event.repeatable or choice.leave else StoryCounter(DID, event.id, pair)
        move = _choice(lowering, event, index, pair, prerequisites, once)
        for character, level, thing, is_there in places:
            guard = all_of([move.guard, is_there])
            yield replace(move, guard=guard, character=character, level=level, thing=thing) if level else move


def _unplaced(lowering: Lowering, event: Event, pairs: Sequence[Pair]) -> list[Move]:
    """The choices of an event that nobody is there to offer. They can never be made, but a finding can then
    say what they would have given."""
    if event.gift and event.gift not in lowering.script.characters[event.character or ""].gifts:
        return []
    moves = [move for pair in pairs for move in _openings(lowering, event, pair, None)]
    for move in moves:
        move.guard = all_of([Fact(StoryCounter(PLACED, " ".join(event.where), move.pair)), move.guard])
    return moves


def _follow_ups(lowering: Lowering, openings: Iterable[Move]) -> list[Move]:
    moves = []
    queue = list(dict.fromkeys(move.then for move in openings if move.then))
    seen = set(queue)
    for pending in queue:
        event = lowering.script.events[pending.name]
        for index in range(len(event.options)):
            move = _choice(lowering, event, index, pair_of(pending), Fact(pending), None)
            move.within = pending
            moves.append(move)
            if move.then and move.then not in seen:
                seen.add(move.then)
                queue.append(move.then)
    return moves


def _choice(
    lowering: Lowering, event: Event, index: int, pair: Pair, needs: Formula, once: StoryCounter | None
) -> Move:
    script, choice = lowering.script, event.options[index]
    guard = all_of([needs, lowering.guard(choice.prerequisites.formula, pair)])
    details = {"event": event, "choice": index, "pair": pair, "character": script.partner(pair)}
    if choice.leave:
        costs = map(lowering.guard, choice.effects.costs)
        return lowering.move("talk", all_of([guard, *costs]), (), [StoryCounter(OPENED, event.id)], **details)
    then = None
    if choice.next_event:
        next_pair = script.named_pair(script.events[choice.next_event]) or pair
        then = StoryCounter(PENDING, choice.next_event, next_pair)
    done = [] if event.is_done_later else [StoryCounter("done", event.id)]
    marks = [*done, *([ENDED] if event.ending else []), *([then] if then else [])]
    changes = _for_pair(script, choice.effects.changes, event, pair)
    return lowering.move("talk", guard, changes, marks, once=once, then=then, **details)


def _for_pair(
    script: Script, changes: Iterable[CounterChange], event: Event, pair: Pair
) -> list[CounterChange]:
    """The changes as `Story.choose` makes them. A pair's points are added up, then scaled by traits."""
    points: Counter[Pair] = Counter()
    others = []
    for change in changes:
        kind, _, who = counter = change.counter
        if kind == "affinity":
            assert change.how == "add", "traits work on gains and losses"
            points[pair if who is None else script.pair(who)] += change.amount
        else:
            others.append(
                change._replace(counter=counter._replace(who=script.pair(who or pair)))
                if kind == "milestone"
                else change
            )
    scaled = ((who, script.ladder(who).scaled(amount, event.tags)) for who, amount in points.items())
    return [*others, *(CounterChange(affinity(who), "add", amount) for who, amount in scaled)]


def _promotions(lowering: Lowering, pair: Pair) -> Iterator[Move]:
    ladder = lowering.script.ladder(pair)
    for stage in list(Stage)[1:]:
        needs = [Fact(reached(pair, stage - 1))] if stage > Stage.ACQUAINTANCE else []
        needs += [Fact(StoryCounter("milestone", name, pair)) for name in ladder.milestones[stage]]
        needs += [Fact(affinity(pair), ladder.thresholds[stage])] if ladder.thresholds[stage] else []
        yield lowering.move("promotion", all_of(needs), (), [reached(pair, stage)], pair=pair)


def _rewards(lowering: Lowering) -> Iterator[Move]:
    for name, collection in lowering.script.collections.items():
        if collection.reward:
            guard = lowering.guard(Fact(StoryCounter("completed", name)))
            yield lowering.move("reward", guard, collection.reward.changes, once=StoryCounter(REWARDED, name))
