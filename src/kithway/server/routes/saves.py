"""Cloud saves. The server checks a file and keeps it byte for byte; the client decides who wins."""

from dataclasses import asdict, replace
from typing import Annotated, Any

from fastapi import APIRouter, Header, Path, Response
from starlette.concurrency import run_in_threadpool

from kithway.language import phrase
from kithway.play import BadSnapshot
from kithway.play.encoding import decode
from kithway.saves.cloud.describing import describe
from kithway.saves.lineage import successor
from kithway.saves.savefile import SaveFile, Summary
from kithway.server.errors import NotFound, Refusal
from kithway.server.routes import shapes
from kithway.server.routes.calls import HEADERS, Call, PlayerRoute, moment
from kithway.server.routes.problems import may_refuse
from kithway.server.storage.saves import Precondition, Revision, Upload

MOST_BYTES = 8 * 1024 * 1024
LONGEST_SUMMARY = 64 * 1024

router = APIRouter(prefix="/api/saves", tags=["saves"], route_class=PlayerRoute)

Slot = Annotated[int, Path(ge=1, le=99)]
IfMatch = Annotated[str | None, Header(alias="If-Match", description="The slot's ETag.")]
IfNoneMatch = Annotated[str | None, Header(alias="If-None-Match", description="`*`, for an empty slot.")]

_FILE = {"application/json": {"schema": {"type": "object", "description": "A Kithway save file."}}}
_ETAG = {"ETag": {"description": "The revision, in quotes.", "schema": {"type": "string"}}}
_DOWNLOAD: dict[int | str, dict[str, Any]] = {200: {"content": _FILE, "headers": _ETAG}}
_STORED: dict[int | str, dict[str, Any]] = {
    200: {"headers": _ETAG},
    201: {"model": shapes.Save, "description": "The slot was empty", "headers": _ETAG},
    **may_refuse(412, 413, 428),
}


@router.get("", response_model=list[shapes.Save])
def list_saves(call: Call) -> Response:
    return call.answer([_shown(call, row) for row in call.host.saves.all(call.bearer)])


@router.get("/{slot}", responses=_DOWNLOAD)
async def read_save(call: Call, slot: Slot) -> Response:
    return await call.transfers.download(lambda: _fetch(call, slot, None))


@router.put(
    "/{slot}",
    response_model=shapes.Save,
    responses=_STORED,
    openapi_extra={"requestBody": {"required": True, "content": _FILE}},
)
async def write_save(call: Call, slot: Slot, match: IfMatch = None, none: IfNoneMatch = None) -> Response:
    """At most 8 MiB. It is checked in the order 401, 413, 428, 412, 422, then 413 for the quota."""
    await run_in_threadpool(call.host.accounts.identify, call.bearer)
    with call.transfers.spool() as file:
        async for chunk in call.chunks(MOST_BYTES, phrase("The save is too large for the server.")):
            file.write(chunk)
        file.seek(0)
        precondition = Precondition(match, none)
        return await call.transfers.with_whole_save(lambda: _store(call, slot, precondition, file.read()))


@router.delete("/{slot}", status_code=204, responses=may_refuse(412, 428))
def delete_save(call: Call, slot: Slot, match: IfMatch = None) -> Response:
    """The slot is empty afterwards, and keeps its history."""
    call.host.saves.delete(call.bearer, slot, Precondition(match))
    return Response(status_code=204, headers=HEADERS)


@router.get("/{slot}/history", response_model=list[shapes.Save])
def list_revisions(call: Call, slot: Slot) -> Response:
    """The last 20, newest first."""
    return call.answer([_shown(call, row) for row in call.host.saves.history(call.bearer, slot)])


@router.get("/{slot}/history/{revision}", responses=_DOWNLOAD)
async def read_revision(call: Call, slot: Slot, revision: int) -> Response:
    return await call.transfers.download(lambda: _fetch(call, slot, revision))


@router.post("/{slot}/history/{revision}/restore", response_model=shapes.Save, responses=_STORED)
async def restore_revision(
    call: Call, slot: Slot, revision: int, match: IfMatch = None, none: IfNoneMatch = None
) -> Response:
    """Stores it again as the heir of the newest revision, so that devices take it and do not undo it."""
    precondition = Precondition(match, none)
    return await call.transfers.with_whole_save(lambda: _restore(call, slot, revision, precondition))


def _fetch(call: Call, slot: int, revision: int | None) -> Response:
    row, body = call.host.saves.fetch(call.bearer, slot, revision)
    return call.respond(body, ETag=row.etag)


def _restore(call: Call, slot: int, revision: int, precondition: Precondition) -> Response:
    saves = call.host.saves
    wanted = SaveFile.decode(saves.fetch(call.bearer, slot, revision)[1])
    newest = saves.history(call.bearer, slot)[0].revision
    replaced = SaveFile.decode(saves.fetch(call.bearer, slot, newest)[1])
    heir = replace(wanted, lineage=successor(wanted.lineage, replaced.lineage))
    return _store(call, slot, precondition, heir.encode())


def _store(call: Call, slot: int, precondition: Precondition, body: bytes) -> Response:
    row, is_first = call.host.saves.put(call.bearer, slot, precondition, lambda: _checked(call, slot, body))
    return call.answer(_shown(call, row), 201 if is_first else 200, ETag=row.etag)


def _checked(call: Call, slot: int, body: bytes) -> Upload:
    game = call.host.game
    if slot > game.saving.slots:
        raise NotFound(phrase("There is no slot {slot}. Use 1 to {last}."), slot=slot, last=game.saving.slots)
    try:
        save = SaveFile.decode(body)
        summary = shapes.Summary(**asdict(save.summary), saved_at=save.saved_at).model_dump_json()
        # Whatever is accepted must be possible to list and to restore.
        describe(game, call.translator, save.summary)
        save.encode()
        state = decode(save.state)
    except (BadSnapshot, ValueError, OverflowError, RecursionError) as error:
        raise Refusal(phrase("The file is not a Kithway save.")) from error
    for named in (save.game, state.game):
        if named != game.id:
            raise Refusal(phrase('The file is a save of another game, "{game}".'), game=named)
    if state.mode == "text":
        raise Refusal(phrase("Play as text and play in a window cannot open each other's saves."))
    if len(summary) > LONGEST_SUMMARY:
        raise Refusal(phrase("The file is not a Kithway save."))
    return Upload(body, summary)


def _shown(call: Call, row: Revision) -> shapes.Save:
    summary = shapes.Summary.model_validate_json(row.summary)
    return shapes.Save(
        slot=row.slot,
        revision=row.revision,
        stored_at=moment(row.created_at),
        deleted=row.deleted,
        sha256=row.sha256,
        summary=summary,
        details=describe(
            call.host.game, call.translator, Summary(**summary.model_dump(exclude={"saved_at"}))
        ),
    )
