"""Levels as outings, by the actions of play as text. These routes exist only with `--outings`."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from fastapi import APIRouter, Response
from pydantic import TypeAdapter

from kithway.content import Game
from kithway.logic.locks import Unmet
from kithway.play import Outing, Playthrough, Rest
from kithway.play.actions.action import Action
from kithway.play.actions.text import Operate, things_to_operate
from kithway.play.places import levels_in_text, why_locked
from kithway.play.state import Career, PlayState, Taken
from kithway.play.using import why_unusable, worded_deed
from kithway.server.errors import NotFound
from kithway.server.routes import shapes, views
from kithway.server.routes.calls import Call, IdempotencyKey, PlayerRoute
from kithway.server.routes.problems import may_refuse
from kithway.server.storage.stories import AccountStory, Done
from kithway.story import Happening, NotOpen, Story
from kithway.story.updates import follow_renames
from kithway.world.chance import Chance

MEMORY_KEY = "kithway outings"

router = APIRouter(prefix="/api", tags=["outings"], route_class=PlayerRoute, responses=may_refuse(404, 409))


@dataclass(slots=True)
class _Memory:
    """What outings keep beyond the story. It is stored in the story's `memory`, as a hook's data is."""

    taken: list[Taken] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)
    has_starting_items: bool = False


_MEMORY = TypeAdapter(_Memory)


@router.get("/outings", response_model=list[shapes.Destination])
def list_outings(call: Call) -> Response:
    """Each level, then each object in an open level that the player may choose to use."""
    story = call.host.stories.read(call.bearer).story
    play = _playthrough(call.host.game, story, _recall(story))
    return call.answer([destination for destination, _, _ in _destinations(call, play)])


@router.post("/outings", response_model=shapes.Report)
def go_out(call: Call, asked: shapes.OutingAsked, key: IdempotencyKey = None) -> Response:
    """Wins the level and brings back all that it holds, which takes four hours of the calendar."""
    return _act(call, asked, key)


@router.post("/rest", response_model=shapes.Report)
def rest(call: Call, key: IdempotencyKey = None) -> Response:
    """Moves the calendar to the next morning."""
    return _act(call, None, key)


def _act(call: Call, asked: shapes.OutingAsked | None, key: str | None) -> Response:
    def act(account: AccountStory) -> Done:
        story, memory = account.story, _recall(account.story)
        if story.pending:
            raise NotOpen("going out", [Unmet("pending", story.pending.event)])
        play = _playthrough(call.host.game, story, memory)
        action = _chosen(call, play, asked) if asked else Rest()
        happenings: list[object] = []
        if not memory.has_starting_items:
            memory.has_starting_items = True
            for item, count in play.hero.role.items.items():
                happenings += story.give(item, count)
        happenings += play.act(action)
        memory.taken, memory.seen = play.state.taken, play.state.seen
        story.state.memory[MEMORY_KEY] = _MEMORY.dump_python(memory, mode="json")
        account.hours = story.state.hours
        notes = (call.wording.happening(each) for each in happenings if isinstance(each, Happening))
        report = shapes.Report(notes=list(filter(None, notes)))
        request = asked.model_dump_json(by_alias=True) if asked else '{"rest":true}'
        return Done(request, report.model_dump_json(by_alias=True))

    return call.respond(call.host.stories.change(call.bearer, act, key and f"outing {key}"))


def _chosen(call: Call, play: Playthrough, asked: shapes.OutingAsked) -> Action:
    for destination, action, locks in _destinations(call, play):
        if (destination.level_id, destination.thing_id) == (asked.level_id, asked.thing_id):
            if locks:
                raise NotOpen(destination.name, locks)
            return action
    raise NotFound("There is no such outing. GET /api/outings lists them.")


def _destinations(call: Call, play: Playthrough) -> Iterator[tuple[shapes.Destination, Action, list[Unmet]]]:
    wording, pending = call.wording, play.story.pending
    rows: list[tuple[str, int | None, str, Action, list[Unmet]]] = [
        (level, None, wording.level(level), Outing(level), why_locked(play, level))
        for level in levels_in_text(play)
    ]
    for level, thing in things_to_operate(play):
        name = worded_deed(play, level, thing, wording, call.translator)
        rows.append((level, thing.id, name, Operate(level, thing.id), list(why_unusable(play, thing))))
    for level, thing_id, name, action, own_locks in rows:
        locks = [Unmet("pending", pending.event)] if pending else own_locks
        destination = shapes.Destination(
            level_id=level,
            thing_id=thing_id,
            name=name,
            open=not locks,
            cleared=thing_id is None and play.story.has_cleared(play.levels[level].whole),
            reasons=views.reasons(wording, locks, None),
        )
        yield destination, action, locks


def _recall(story: Story) -> _Memory:
    return _MEMORY.validate_python(story.state.memory.get(MEMORY_KEY, {}))


def _playthrough(game: Game, story: Story, memory: _Memory) -> Playthrough:
    """It shares the story's state. Its hero, who never fights, is new each time."""
    for taken in memory.taken:
        taken.level = follow_renames(game.renames, taken.level, game.levels)
        taken.item = follow_renames(game.renames, taken.item, game.script.items)
    state = PlayState(
        game=game.id,
        content=game.fingerprint,
        mode="text",
        chance=Chance(0),
        career=Career(next(iter(game.rules.roles))),
        story=story.state,
        taken=memory.taken,
        seen=[follow_renames(game.renames, level, game.levels) for level in memory.seen],
    )
    return Playthrough(game, state)
