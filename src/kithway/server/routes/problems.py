"""Every refusal, as an RFC 9457 problem document."""

from collections.abc import Callable, Coroutine, Mapping
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from kithway.language import phrase
from kithway.saves.errors import SaveError
from kithway.server.errors import Busy, DatabaseDown, Refusal, TooOften
from kithway.server.logs import log
from kithway.server.routes import shapes, views
from kithway.server.routes.calls import Call
from kithway.story import HookFailed, NotOpen, StoryError, UnknownId, Vetoed

KIND = "application/problem+json"
MOST_FAULTS = 5
LONGEST_DETAIL = 1000

_RULES = {
    "username": phrase("A name has 1 to 64 characters, with no space at either end."),
    "password": phrase("A password has 8 to 256 characters."),
}


def problem(
    call: Call, status: int, detail: str, reasons: list[shapes.Reason] | None = None, **headers: str
) -> Response:
    if status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    # A detail may quote the client, and JSON can carry half a surrogate pair.
    detail = detail[:LONGEST_DETAIL].encode(errors="replace").decode()
    document = shapes.Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, reasons=reasons)
    return call.respond(document.model_dump_json(exclude_none=True), status, KIND, **headers)


async def _refused(request: Request, refusal: Refusal) -> Response:
    call, headers = Call(request.scope), {}
    if isinstance(refusal, TooOften):
        headers["Retry-After"] = str(refusal.seconds)
    if isinstance(refusal, Busy | DatabaseDown):
        headers["Retry-After"] = "5"
    if isinstance(refusal, DatabaseDown):
        log.error("the database is down", extra={"fields": {"cause": refusal.cause}})
    return problem(call, refusal.status, refusal.worded(call.translator), None, **headers)


async def _save_refused(request: Request, error: SaveError) -> Response:
    call = Call(request.scope)
    return problem(call, 422, error.worded(call.translator))


async def _story_refused(request: Request, error: StoryError) -> Response:
    call = Call(request.scope)
    match error:
        case NotOpen():
            reasons = views.reasons(call.wording, error.reasons, getattr(request.state, "pair", None))
            return problem(call, 409, call.translator.ui("; ").join(r.text for r in reasons), reasons)
        case Vetoed():
            return problem(call, 409, call.translator.text(str(error)) or "A hook refused the change.", [])
        case HookFailed():
            log.error("the game's own code failed", exc_info=error)
            return problem(call, 500, "The game's own code failed, so nothing was changed. See the log.")
    return problem(call, 404 if isinstance(error, UnknownId) else 422, str(error))


async def _malformed(request: Request, error: RequestValidationError) -> Response:
    call = Call(request.scope)
    return problem(call, 422, " ".join(_fault(call, fault) for fault in error.errors()[:MOST_FAULTS]))


def _fault(call: Call, fault: Mapping[str, Any]) -> str:
    """It says where and what, and never repeats the value, which may be a password."""
    if fault["type"] == "json_invalid" or isinstance(fault.get("input"), bytes):
        return "The body must be JSON, sent as Content-Type: application/json."
    where = ".".join(map(str, fault["loc"][1:])) or fault["loc"][0]
    if where in _RULES and fault["type"] != "extra_forbidden":
        return call.translator.ui(_RULES[where])
    return f"{where}: {fault['msg']}."


async def _unrouted(request: Request, error: HTTPException) -> Response:
    call = Call(request.scope)
    if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        # The router names the methods of only the first route that has this path.
        path = getattr(request.scope.get("route"), "path", request.app.openapi_url)
        routes = [route for route in request.app.routes if route.path == path]
        allowed = ", ".join(sorted({method for route in routes for method in route.methods}))
        return problem(call, 405, f"This route takes {allowed}.", Allow=allowed)
    if error.status_code == HTTPStatus.BAD_REQUEST:
        return problem(call, 422, "The body must be JSON, in UTF-8.")
    return problem(call, error.status_code, "There is no such route. /openapi.json lists them all.")


async def _hung_up(request: Request, _: ClientDisconnect) -> Response:
    return problem(Call(request.scope), 400, "The request was cut short.")


async def _failed(request: Request, _: Exception) -> Response:
    return problem(Call(request.scope), 500, "The server failed. Its log says why.")


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    Refusal: _refused,
    SaveError: _save_refused,
    StoryError: _story_refused,
    RequestValidationError: _malformed,
    HTTPException: _unrouted,
    ClientDisconnect: _hung_up,
    Exception: _failed,
}


def may_refuse(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`."""
    content = {KIND: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {status: {"description": HTTPStatus(status).phrase, "content": content} for status in statuses}
