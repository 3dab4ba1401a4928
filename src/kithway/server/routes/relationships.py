"""Relationships and events."""

import time
from typing import Annotated

from fastapi import APIRouter, Query, Response

from kithway.server.routes import shapes, views
from kithway.server.routes.calls import Call, IdempotencyKey, PlayerRoute, moment
from kithway.server.routes.problems import may_refuse
from kithway.server.storage.stories import AccountStory, Done
from kithway.story import Happening, Story, Who

router = APIRouter(prefix="/api", tags=["relationships"], route_class=PlayerRoute)


@router.get("/relationships/{a}/{b}", response_model=shapes.Relationship)
def read_relationship(call: Call, a: str, b: str) -> Response:
    story = call.host.stories.read(call.bearer).story
    return call.answer(shapes.Relationship(**views.standing(call.wording, story, (a, b))))


@router.post("/events/execute", response_model=shapes.Outcome, responses=may_refuse(404, 409))
def execute_event(call: Call, asked: shapes.Execution, key: IdempotencyKey = None) -> Response:
    """All of a choice or none of it. The pair may be left out where only one can be meant."""
    started = time.perf_counter()
    happenings: list[Happening] = []

    def choose(account: AccountStory) -> Done:
        story = account.story
        pair = story.pair_for(asked.event_id, _who(story, asked.character_id, asked.target_id))
        call.state.pair = pair  # A refusal names stages by this pair's own labels.
        happenings[:] = story.choose(asked.event_id, asked.choice_index, pair, run_after_hooks=False)
        outcome = views.outcome(call, story, asked, pair, happenings)
        done = asked.model_copy(update={"character_id": pair[0], "target_id": pair[1]})
        return Done(done.model_dump_json(by_alias=True), outcome.model_dump_json(by_alias=True))

    answer = call.host.stories.change(call.bearer, choose, key and f"event {key}")
    if happenings:
        call.host.metrics.count_event(happenings, time.perf_counter() - started)
    return call.respond(answer)


@router.get("/relationships", response_model=list[shapes.ListedRelationship])
def list_relationships(call: Call) -> Response:
    """The hero with each character, then every other pair that has a past or an open scene."""
    story = call.host.stories.read(call.bearer).story
    script = story.script
    scenes = dict.fromkeys(script.pair(event.pair) for event in script.events.values() if event.pair)
    pairs = [
        *map(script.pair, script.others),
        *sorted({*(bond.pair for bond in story.state.bonds.values()), *filter(story.offers, scenes)}),
    ]
    return call.answer(
        [
            shapes.ListedRelationship(
                **views.standing(call.wording, story, views.hero_first(story, pair)),
                has_news=any(views.is_new(story, event, pair) for event in story.offers(pair)),
            )
            for pair in dict.fromkeys(pairs)
        ]
    )


@router.get("/relationships/{a}/{b}/history", response_model=list[shapes.HistoryLine])
def read_history(call: Call, a: str, b: str) -> Response:
    """Milestones and stage changes, oldest first."""
    account = call.host.stories.read(call.bearer)
    pair, history = account.story.script.pair((a, b)), []
    for date, record in account.history(pair):
        title, told = call.wording.record(record, pair)
        history.append(
            shapes.HistoryLine(achieved_at=moment(date), title=title, description=told, stage=record.stage)
        )
    return call.answer(history)


@router.get("/relationships/{a}/{b}/events", response_model=list[shapes.Event])
def list_open_events(call: Call, a: str, b: str) -> Response:
    """By priority, highest first, then by id."""
    story = call.host.stories.read(call.bearer).story
    return call.answer([views.event(call, story, event, (a, b)) for event in story.offers((a, b))])


@router.get("/relationships/{a}/{b}/diagnosis", response_model=list[shapes.Ailment])
def diagnose(call: Call, a: str, b: str) -> Response:
    """What play under these rules would not have left in the stored pair. Empty when all is well."""
    story = call.host.stories.read(call.bearer).story
    return call.answer([shapes.Ailment(code=a.code, message=a.message) for a in story.diagnose((a, b))])


@router.get("/events/{id:path}", response_model=shapes.Event)
def read_event(
    call: Call,
    id: str,
    character: Annotated[str | None, Query(alias="characterId")] = None,
    target: Annotated[str | None, Query(alias="targetId")] = None,
) -> Response:
    """Any event, open or not, with every choice."""
    story = call.host.stories.read(call.bearer).story
    pair = story.pair_for(id, _who(story, character, target))
    return call.answer(views.event(call, story, story.script.event(id), pair))


@router.get("/story", response_model=shapes.Facts)
def read_story(call: Call) -> Response:
    """What belongs to the player and not to a pair."""
    return call.answer(views.facts(call, call.host.stories.read(call.bearer).story))


def _who(story: Story, character: str | None, target: str | None) -> Who | None:
    """One name alone means the hero and them."""
    if character and target:
        return character, target
    one = character or target
    return one if one and one != story.script.hero else None
