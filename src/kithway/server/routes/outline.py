"""For a writer: a pair's events as a graph."""

from collections import defaultdict
from collections.abc import Iterator

from kithway.logic.conditions import Condition
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact, counters_in, leaves_of
from kithway.server.routes import shapes, views
from kithway.story import Event, Pair, Script, Story, Wording


def outline(wording: Wording, story: Story, pair: Pair) -> shapes.Outline:
    script = story.script
    events = _events_of(script, pair)
    givers: dict[StoryCounter, list[str]] = defaultdict(list)
    for event in events:
        for counter in _gives(event):
            givers[counter].append(event.id)
    nodes = []
    for event in events:
        own = script.named_pair(event) or pair
        locks = story.why_locked(event.id, own)
        wanted = _asks(event.prerequisites, script.ladder(own).milestones)
        nodes.append(
            shapes.Node(
                id=event.id,
                name=wording.event(event),
                open=not locks,
                done=not views.is_new(story, event, own),
                reasons=views.reasons(wording, locks, own),
                follow_ups=list(dict.fromkeys(c.next_event for c in event.choices if c.next_event)),
                needs=sorted({giver for counter in wanted for giver in givers[counter]} - {event.id}),
            )
        )
    return shapes.Outline(
        events=nodes,
        flags=sorted({*story.state.flags, *_tested_flags(script)}),
        items=[shapes.Named(id=item, name=wording.item(item)) for item in script.items],
        levels=[shapes.Named(id=level, name=wording.level(level)) for level in script.levels],
    )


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


def _asks(condition: Condition, milestones_by_stage: tuple[tuple[str, ...], ...]) -> Iterator[StoryCounter]:
    for leaf in leaves_of(condition.formula):
        if leaf.positive:
            yield from leaf.counters
        if isinstance(leaf, Fact) and leaf.positive and leaf.counter == StoryCounter("stage"):
            yield from (StoryCounter("milestone", name) for name in milestones_by_stage[leaf.least])


def _tested_flags(script: Script) -> Iterator[str]:
    for event in script.events.values():
        lines = (*event.intro, *(line for choice in event.choices for line in choice.reply))
        conditions = [event.prerequisites, *(choice.prerequisites for choice in event.choices)]
        for condition in (*conditions, *(line.prerequisites for line in lines)):
            yield from (counter.name for counter in counters_in(condition.formula) if counter.kind == "flag")
