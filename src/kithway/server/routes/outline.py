"""For a writer: a pair's events as a graph."""

from collections import defaultdict
from collections.abc import Iterator

from kithway.logic.conditions import Condition
from kithway.server.routes import shapes, views
from kithway.story import Event, Pair, Script, Story, Wording

Fact = tuple[str, str]
"""A kind and an id."""


def outline(wording: Wording, story: Story, pair: Pair) -> shapes.Outline:
    script = story.script
    events = _events_of(script, pair)
    givers: dict[Fact, list[str]] = defaultdict(list)
    for event in events:
        for fact in _gives(event):
            givers[fact].append(event.id)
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
                needs=sorted({giver for fact in wanted for giver in givers[fact]} - {event.id}),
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


def _gives(event: Event) -> Iterator[Fact]:
    yield "event", event.id
    for choice in event.choices:
        yield from (("flag", flag) for flag in choice.effects.set_flag)
        yield from (("item", item) for item in choice.effects.give_item)
        yield from (("milestone", name) for name in choice.effects.unlock_milestone)


def _asks(condition: Condition, milestones_by_stage: tuple[tuple[str, ...], ...]) -> Iterator[Fact]:
    yield from (("event", event) for event in condition.done_events)
    yield from (("flag", flag) for flag in condition.required_flags)
    yield from (("item", item) for item in condition.held_items)
    for_stage = milestones_by_stage[condition.required_stage or 0]
    yield from (("milestone", name) for name in (*condition.required_milestones, *for_stage))
    for option in condition.any_of:
        yield from _asks(option, milestones_by_stage)


def _tested_flags(script: Script) -> Iterator[str]:
    for event in script.events.values():
        lines = (*event.intro, *(line for choice in event.choices for line in choice.reply))
        conditions = [event.prerequisites, *(choice.prerequisites for choice in event.choices)]
        for condition in (*conditions, *(line.prerequisites for line in lines)):
            for part in condition.parts():
                yield from (*part.required_flags, *part.forbidden_flags)
