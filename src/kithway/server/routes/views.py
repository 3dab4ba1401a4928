"""A story's answers, as the JSON that a client gets."""

from collections.abc import Iterable
from typing import Any

from kithway.logic.locks import Unmet
from kithway.server.routes import shapes
from kithway.server.routes.calls import Call
from kithway.story import Bond, EndingReached, Event, Happening, Pair, Said, Story, Wording, pair_key


def hero_first(story: Story, pair: Pair) -> Pair:
    return (pair[1], pair[0]) if pair[1] == story.script.hero else pair


def standing(wording: Wording, story: Story, pair: Pair) -> dict[str, Any]:
    """The fields of a `Relationship`. The two are named in the order given."""
    now = story.standing(pair)
    return {
        "character_id": pair[0],
        "target_id": pair[1],
        "name": wording.pair(pair),
        "current_stage": now.stage,
        "affinity_score": now.affinity,
        "stage_label": wording.stage(now.stage, pair),
        "next_stage_threshold": now.next_threshold,
        "progress": now.progress,
        "missing_milestones": now.missing_milestones,
        "missing_milestone_titles": [wording.milestone_ahead(name) for name in now.missing_milestones],
    }


def is_new(story: Story, event: Event, pair: Pair) -> bool:
    """A choice that leaves is not recorded, so an event that has no other kind would be new for ever."""
    can_be_done = not all(choice.leave for choice in event.options)
    return can_be_done and not event.gift and not is_done(story, event, pair)


def is_done(story: Story, event: Event, pair: Pair) -> bool:
    pair = story.script.pair(pair)
    return event.id in story.state.bonds.get(pair_key(pair), Bond(pair)).done


def reasons(wording: Wording, unmet: Iterable[Unmet], pair: Pair | None) -> list[shapes.Reason]:
    return [
        shapes.Reason(term=reason.term, subject=reason.subject, text=wording.unmet(reason, pair))
        for reason in unmet
    ]


def lines(call: Call, said: Iterable[Said]) -> list[shapes.Line]:
    return [
        shapes.Line(
            speaker=shapes.Named(id=line.speaker, name=call.wording.character(line.speaker))
            if line.speaker
            else None,
            text=call.wording.line(line),
        )
        for line in said
    ]


def event(call: Call, story: Story, event: Event, pair: Pair) -> shapes.Event:
    locks, intro = story.why_locked(event.id, pair), lines(call, story.lines(event.id, pair))
    character, target = hero_first(story, pair)
    return shapes.Event(
        id=event.id,
        name=call.wording.event(event),
        intro_text="\n".join(line.text for line in intro),
        lines=intro,
        choices=[
            shapes.Choice(
                index=option.index,
                text=call.wording.choice(option.choice),
                open=option.open and not locks,
                reasons=reasons(call.wording, option.unmet, pair),
            )
            for option in story.choices(event.id, pair)
        ],
        character_id=character,
        target_id=target,
        open=not locks,
        reasons=reasons(call.wording, locks, pair),
        is_gift=bool(event.gift),
        is_new=is_new(story, event, pair),
    )


def outcome(
    call: Call, story: Story, asked: shapes.Execution, pair: Pair, happenings: Iterable[Happening]
) -> shapes.Outcome:
    now, game, told = story.standing(pair), call.host.game, list(happenings)
    endings = [
        game.presentation.credits_after(each.event) for each in told if isinstance(each, EndingReached)
    ]
    return shapes.Outcome(
        choice_index=asked.choice_index,
        new_affinity=now.affinity,
        new_stage=now.stage,
        next_event_id=story.pending.event if story.pending else None,
        reply=lines(call, story.reply(asked.event_id, asked.choice_index, pair)),
        notes=[note for note in map(call.wording.happening, filter(game.tells_of, told)) if note],
        credits=[call.translator.text(line) for ending in endings[-1:] for line in ending.lines],
    )


def facts(call: Call, story: Story) -> shapes.Facts:
    wording, state = call.wording, story.state
    return shapes.Facts(
        day=story.day,
        season=story.season,
        date=wording.date(state.hours),
        time=wording.clock(state.hours),
        pending_event_id=story.pending.event if story.pending else None,
        flags=state.flags,
        items=[shapes.Held(id=item, name=wording.item(item), count=n) for item, n in state.items.items()],
        variables={name: story.variable(name) for name in story.script.variables},
        variable_names={name: wording.variable(name) for name in story.script.shown_variables},
        cleared_levels=state.cleared,
        achievements=[
            shapes.Named(id=name, name=call.translator.text(story.script.achievements[name].title))
            for name in story.achievements
        ],
    )
