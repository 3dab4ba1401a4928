"""Signing up, in and out."""

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar
from fastapi import APIRouter, Response

from kithway.server.routes import shapes
from kithway.server.routes.calls import HEADERS, Call, PlayerRoute, Route, cookie_name, moment
from kithway.server.routes.problems import may_refuse
from kithway.server.storage.accounts import Pass

HASHING_THREADS = 2

entrance = APIRouter(prefix="/api", tags=["accounts"], route_class=Route, responses=may_refuse(429, 503))
router = APIRouter(prefix="/api", tags=["accounts"], route_class=PlayerRoute)
_hashers: RunVar[CapacityLimiter] = RunVar("hashers")


@entrance.post("/register", response_model=shapes.Token, responses=may_refuse(409))
async def register(call: Call, asked: shapes.Registration) -> Response:
    """Sent with a guest's token, it names that account, which keeps its data and gets a new token."""
    arguments = asked.username, asked.password, call.address, call.bearer_if_any
    return _admit(call, await to_thread.run_sync(call.host.accounts.register, *arguments, limiter=_hashing()))


@entrance.post("/login", response_model=shapes.Token, responses=may_refuse(401))
async def log_in(call: Call, asked: shapes.Login) -> Response:
    arguments = asked.username, asked.password, call.address
    return _admit(call, await to_thread.run_sync(call.host.accounts.log_in, *arguments, limiter=_hashing()))


@entrance.post("/guest", response_model=shapes.Token)
def add_guest(call: Call) -> Response:
    """An account with no name, which can do all that any other can."""
    return _admit(call, call.host.accounts.add_guest(call.address))


@router.post("/logout", status_code=204)
def log_out(call: Call) -> Response:
    """Ends this token. The account's others go on."""
    call.host.accounts.log_out(call.bearer)
    return _see_off(call)


@router.get("/account", response_model=shapes.Account)
def read_account(call: Call) -> Response:
    account, username = call.host.accounts.identify(call.bearer)
    return call.answer(shapes.Account(id=account, username=username))


@router.delete("/account", status_code=204)
def delete_account(call: Call) -> Response:
    """With its story, its saves and its tokens, for good."""
    call.host.accounts.remove(call.bearer)
    return _see_off(call)


def _hashing() -> CapacityLimiter:
    """Argon2 is slow and large on purpose. With threads of its own, a rush of sign-ins holds up no play."""
    if _hashers.get(None) is None:
        _hashers.set(CapacityLimiter(HASHING_THREADS))
    return _hashers.get()


def _admit(call: Call, issued: Pass) -> Response:
    response = call.answer(shapes.Token(token=issued.token, expires_at=moment(issued.expires_at)))
    call.set_cookie(response, issued.token)
    return response


def _see_off(call: Call) -> Response:
    response = Response(status_code=204, headers=HEADERS)
    response.delete_cookie(cookie_name(call.host.game.id), httponly=True, samesite="strict")
    return response
