"""For a writer: a pair's events as a graph."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import get_args

from kithway.logic.conditions import Condition
from kithway.logic.counters import PairKind, StoryCounter
from kithway.logic.formulas import Fact, counters_in, leaves_of
from kithway.server.routes import shapes, views
from kithway.story import Event, Pair, Script, Story, Wording


def outline(wording: Wording, story: Story, pair: Pair, setups: Iterable[str]) -> shapes.Outline:
    """The pair's own events, the scenes that either has with someone else, and whatever unlocks those."""
    script = story.script
    everyone = dict.fromkeys([pair, *map(script.pair, script.others), *_scene_pairs(script)])
    events = {each: _events_of(script, each) for each in everyone}
    # An event that anyone can have is shown once, for the first pair that has it.
    owners: dict[str, Pair] = {}
    givers: dict[StoryCounter, list[str]] = defaultdict(list)
    for each in everyone:
        for event in events[each]:
            own = script.named_pair(event) or each
            owners.setdefault(event.id, own)
            for counter in _gives(event):
                givers[_placed(script, counter, own)].append(event.id)

    scenes = (each for each in everyone if script.hero not in each and script.partner(pair) in each)
    shown = list(dict.fromkeys(event.id for each in (pair, *scenes) for event in events[each]))
    needs: dict[str, list[str]] = {}
    for name in shown:
        wanted = _asks(script, script.events[name].prerequisites, owners[name])
        needs[name] = sorted({giver for counter in wanted for giver in givers[counter]} - {name})
    shown += sorted({giver for found in needs.values() for giver in found} - needs.keys())

    nodes = []
    for name in shown:
        event, own = script.events[name], owners[name]
        locks, is_done = story.why_locked(name, own), views.is_done(story, event, own)
        follow_ups = (choice.next_event for choice in event.choices if choice.next_event in shown)
        nodes.append(
            shapes.Node(
                id=name,
                name=wording.event(event),
                open=not locks,
                done=is_done,
                over=is_done and not event.repeatable,
                between=None if own == pair else wording.pair(views.hero_first(story, own)),
                reasons=views.reasons(wording, locks, own),
                follow_ups=list(dict.fromkeys(filter(None, follow_ups))),
                needs=needs.get(name, []),
            )
        )
    return shapes.Outline(
        events=nodes,
        flags=sorted({*story.state.flags, *_tested_flags(script)}),
        items=[shapes.Named(id=item, name=wording.item(item)) for item in script.items],
        setups=list(setups),
        levels=[shapes.Named(id=level, name=wording.level(level)) for level in script.levels],
    )


def _scene_pairs(script: Script) -> list[Pair]:
    return [script.pair(event.pair) for event in script.events.values() if event.pair]


def _placed(script: Script, counter: StoryCounter, pair: Pair) -> StoryCounter:
    """With its pair spelt out, if it belongs to one, so that a milestone of Mei's is not taken for Tao's."""
    if counter.kind not in get_args(PairKind):
        return counter
    return counter._replace(who=script.pair(counter.who) if counter.who else pair)


def _events_of(script: Script, pair: Pair) -> list[Event]:
    """Those that it can start, gifts aside, and all that follow from them."""
    anyone = None if script.hero in pair else pair
    starts = script.events_of(script.partner(pair))
    events = [event for event in starts if not event.gift and script.named_pair(event) in (pair, anyone)]
    seen = {event.id for event in events}
    for event in events:  # The list grows as it is read.
        for choice in event.choices:
            if choice.next_event and choice.next_event not in seen:
                seen.add(choice.next_event)
                events.append(script.events[choice.next_event])
    return events


def _gives(event: Event) -> Iterator[StoryCounter]:
    """Affinity is left out, as nearly every event gives some."""
    yield StoryCounter("done", event.id)
    for choice in event.choices:
        for counter, how, amount in choice.effects.changes:
            if how != "spend" and amount > 0 and counter.kind != "affinity":
                yield counter


def _asks(script: Script, condition: Condition, pair: Pair) -> Iterator[StoryCounter]:
    for leaf in leaves_of(condition.formula):
        if leaf.positive:
            yield from (_placed(script, counter, pair) for counter in leaf.counters)
        if isinstance(leaf, Fact) and leaf.positive and leaf.counter.kind == "stage":
            whose = script.pair(leaf.counter.who) if leaf.counter.who else pair
            for milestones in script.ladder(whose).milestones[leaf.least : leaf.least + 1]:
                yield from (StoryCounter("milestone", name, whose) for name in milestones)


def _tested_flags(script: Script) -> Iterator[str]:
    for event in script.events.values():
        lines = (*event.intro, *(line for choice in event.choices for line in choice.reply))
        conditions = [event.prerequisites, *(choice.prerequisites for choice in event.choices)]
        for condition in (*conditions, *(line.prerequisites for line in lines)):
            yield from (counter.name for counter in counters_in(condition.formula) if counter.kind == "flag")
