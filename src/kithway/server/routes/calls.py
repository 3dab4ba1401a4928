"""Who is asking, in which language, and how much they may send."""

import hmac
from collections.abc import AsyncIterator, Callable, Coroutine
from datetime import UTC, datetime
from functools import cached_property
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Annotated, Any

from fastapi import Header, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import empty_receive
from starlette.types import Receive, Scope

from kithway.language import Translator
from kithway.server.errors import Forbidden, NotSignedIn, TooLarge
from kithway.server.host import Host
from kithway.server.routes.transfers import Transfers
from kithway.server.settings import is_loopback
from kithway.server.storage.accounts import DAY
from kithway.server.storage.owners import Bearer, digest
from kithway.story import Wording

MOST_JSON_BYTES = 64 * 1024
HEADERS = {"Cache-Control": "no-store", "Vary": "Accept-Language", "X-Content-Type-Options": "nosniff"}
RELAY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


def cookie_name(game_id: str) -> str:
    """Cookies ignore ports, so two games on one machine would otherwise sign each other's players out."""
    return f"kithway_{digest(game_id)[:8]}"


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)


class Call(Request):
    """What a `Route` hands its function. It is not a FastAPI dependency, as solving one is slow."""

    def __init__(self, scope: Scope, receive: Receive = empty_receive) -> None:
        super().__init__(scope, receive)
        self.host: Host = self.app.state.host
        self.translator: Translator = self.host.translator(self.headers.get("accept-language", "")[:200])
        self.wording = Wording(self.host.game.script, self.translator)
        self._read = b""

    async def chunks(self, most: int, complaint: str) -> AsyncIterator[bytes]:
        """The body, which is refused as soon as it is known to be longer than that."""
        declared, seen = self.headers.get("content-length", ""), 0
        refusal = TooLarge(complaint)
        if declared.isdecimal() and float(declared) > most:
            raise refusal
        async for chunk in self.stream():
            if (seen := seen + len(chunk)) > most:
                raise refusal
            yield chunk

    async def read(self, most: int) -> None:
        """Holds the body, for FastAPI to parse."""
        self._read = b"".join(
            [chunk async for chunk in self.chunks(most, f"The body may be at most {most} bytes.")]
        )

    async def body(self) -> bytes:
        return self._read

    @property
    def transfers(self) -> Transfers:
        transfers: Transfers = self.app.state.transfers
        return transfers

    @property
    def is_from_another_site(self) -> bool:
        """SameSite does not tell ports or subdomains apart, and does not stop a cookie from being set."""
        return self.headers.get("sec-fetch-site") in ("cross-site", "same-site")

    @property
    def header_token(self) -> str | None:
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else None

    @cached_property
    def bearer_if_any(self) -> Bearer | None:
        token = self.header_token
        if token is None and not self.is_from_another_site:
            token = self.cookies.get(cookie_name(self.host.game.id))
        return Bearer(token, self.headers.get("kithway-account")) if token else None

    @property
    def bearer(self) -> Bearer:
        if bearer := self.bearer_if_any:
            return bearer
        raise NotSignedIn

    @property
    def address(self) -> str:
        """What rate limits count by. One household has a whole /64 of IPv6."""
        client = self.client.host if self.client else ""
        try:
            address = ip_address(client)
        except ValueError:
            return client
        if isinstance(address, IPv6Address):
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
        return client

    def set_cookie(self, response: Response, token: str) -> None:
        if not self.is_from_another_site:
            response.set_cookie(
                cookie_name(self.host.game.id),
                token,
                max_age=self.host.settings.token_days * DAY,
                secure=self.scope["scheme"] == "https",
                httponly=True,
                samesite="strict",
            )

    def answer(self, value: object, status: int = 200, **headers: str) -> Response:
        return self.respond(to_json(value, by_alias=True), status, **headers)

    def respond(
        self, body: str | bytes, status: int = 200, kind: str = "application/json", **headers: str
    ) -> Response:
        # A language is whatever the author typed, and a header is ASCII.
        language = self.translator.language.replace("_", "-").encode("ascii", "replace").decode()
        return Response(body, status, {**HEADERS, "Content-Language": language, **headers}, kind)


IdempotencyKey = Annotated[
    str | None,
    Header(alias="Idempotency-Key", description="A repeat gets the first answer and applies nothing."),
]


class Route(APIRoute):
    """Open to anyone."""

    def admit(self, call: Call) -> None:
        """Refuse a caller who may not use the route."""

    async def admit_slowly(self, call: Call) -> None:
        """The same, where it takes the database. A well-formed request leaves this to its own work."""

    async def see_off(self, call: Call, response: Response) -> None:
        """After a request that has succeeded."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            call = Call(request.scope, request.receive)
            self.admit(call)
            try:
                if self.body_field:
                    await call.read(MOST_JSON_BYTES)
                response = await handle(call)
            except (RequestValidationError, HTTPException, TooLarge):
                await self.admit_slowly(call)
                raise
            await self.see_off(call, response)
            return response

        return guarded


class PlayerRoute(Route):
    async def admit_slowly(self, call: Call) -> None:
        await run_in_threadpool(call.host.accounts.identify, call.bearer)

    async def see_off(self, call: Call, response: Response) -> None:
        accounts, bearer = call.host.accounts, call.bearer
        is_renewed = accounts.is_due_for_renewal(bearer) and await run_in_threadpool(accounts.renew, bearer)
        if is_renewed and call.header_token is None:
            call.set_cookie(response, bearer.token)


class AdminRoute(Route):
    def admit(self, call: Call) -> None:
        given, wanted = call.header_token, call.host.settings.admin_token
        if not (given and wanted and hmac.compare_digest(digest(given), digest(wanted))):
            raise NotSignedIn("This route needs the admin token.")


class PreviewRoute(PlayerRoute):
    def admit(self, call: Call) -> None:
        """A proxy on this machine connects from loopback too, and so does a page that rebinds its name."""
        name = call.headers.get("host", "")
        name = name[1:].partition("]")[0] if name.startswith("[") else name.partition(":")[0]
        is_local = call.client and is_loopback(call.client.host) and is_loopback(name)
        if not is_local or any(header in call.headers for header in RELAY_HEADERS):
            raise Forbidden("The preview answers only on the machine that runs it.")
