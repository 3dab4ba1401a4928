"""Changes from outside the story: by a game's own back end, or by a writer in preview."""

import json
from typing import Annotated

from fastapi import APIRouter, Path, Response

from kithway.server.routes import shapes, views
from kithway.server.routes.calls import HEADERS, AdminRoute, Call, IdempotencyKey, PreviewRoute
from kithway.server.routes.outline import outline
from kithway.server.routes.problems import may_refuse
from kithway.server.storage.owners import AccountById, Owner
from kithway.server.storage.stories import AccountStory, Done
from kithway.story import UnknownId
from kithway.story.setups import set_up

admin = APIRouter(prefix="/api/admin", tags=["admin"], route_class=AdminRoute)
preview = APIRouter(prefix="/api/preview", tags=["preview"], route_class=PreviewRoute)

AccountId = Annotated[str, Path(pattern="^[0-9a-f]{32}$", description="From the player's GET /api/account.")]


@admin.get("/accounts/{id}/story", response_model=shapes.Facts)
def read_any_story(call: Call, id: AccountId) -> Response:
    return call.answer(views.facts(call, call.host.stories.read(AccountById(id)).story))


@admin.patch("/accounts/{id}/story", response_model=shapes.Facts, responses=may_refuse(409))
def change_any_story(
    call: Call, id: AccountId, asked: shapes.FactChanges, key: IdempotencyKey = None
) -> Response:
    """All of it or none of it."""
    return _change(call, AccountById(id), asked, key)


@preview.patch("/story", response_model=shapes.Facts, responses=may_refuse(403, 404, 409))
def change_own_story(call: Call, asked: shapes.FactChanges) -> Response:
    return _change(call, call.bearer, asked, None)


@preview.post("/clock", response_model=shapes.Facts, responses=may_refuse(403))
def move_clock(call: Call, asked: shapes.Skip) -> Response:
    """Forwards, by so many calendar hours."""

    def skip(current: AccountStory) -> Done:
        current.skip(asked.hours)
        return _done(call, asked, current)

    return call.respond(call.host.stories.change(call.bearer, skip, None))


@preview.post("/reset", status_code=204, responses=may_refuse(403))
def reset_story(call: Call) -> Response:
    """Back to the first morning. Cloud saves stay."""
    call.host.stories.reset(call.bearer)
    return Response(status_code=204, headers=HEADERS)


@preview.post("/setups/{id}", response_model=shapes.Facts, responses=may_refuse(403, 404))
def start_from_setup(call: Call, id: str) -> Response:
    """The story starts again, in the state that the set-up gives."""
    call.host.accounts.identify(call.bearer)  # Whoever is not signed in learns no ids.
    setups = call.host.game.setups
    if id not in setups:
        raise UnknownId("set-up", id, setups)

    def begin(current: AccountStory) -> Done:
        set_up(current.story, setups[id].given)
        current.hours = current.story.state.hours
        return Done(
            json.dumps({"setup": id}), views.facts(call, current.story).model_dump_json(by_alias=True)
        )

    call.host.stories.reset(call.bearer)
    return call.respond(call.host.stories.change(call.bearer, begin, None))


@preview.get("/outline/{a}/{b}", response_model=shapes.Outline, responses=may_refuse(403))
def read_outline(call: Call, a: str, b: str) -> Response:
    """Every event of the pair, with what leads to it and why it is locked."""
    story = call.host.stories.read(call.bearer).story
    return call.answer(outline(call.wording, story, story.script.pair((a, b)), call.host.game.setups))


def _change(call: Call, owner: Owner, asked: shapes.FactChanges, key: str | None) -> Response:
    def change(current: AccountStory) -> Done:
        current.story.change(asked.changes())
        return _done(call, asked, current)

    # Apart from the player's own keys, or a player could use up a back end's and so block its change.
    return call.respond(call.host.stories.change(owner, change, key and f"facts {key}"))


def _done(call: Call, asked: shapes.Question, current: AccountStory) -> Done:
    facts = views.facts(call, current.story)
    return Done(asked.model_dump_json(by_alias=True), facts.model_dump_json(by_alias=True))
