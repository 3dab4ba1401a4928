"""The server's routes for accounts and saves, as calls."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any, Literal, Self, TypeVar

import httpx
from pydantic import TypeAdapter

from kithway.jobs import Job
from kithway.language import phrase
from kithway.saves.cloud.errors import Changed, CloudError, SignedOut
from kithway.saves.errors import SaveError

T = TypeVar("T")

TIMEOUT = httpx.Timeout(30, connect=5)
MOST_BYTES = 16 * 1024 * 1024

_TURNED_AWAY = (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN, httpx.codes.PROXY_AUTHENTICATION_REQUIRED)
_NOT_OURS = phrase("{server} does not answer as a Kithway server does. Check the address.")


@dataclass(frozen=True, slots=True)
class CloudRevision:
    slot: int
    revision: int
    sha256: str
    deleted: bool


@dataclass(frozen=True, slots=True)
class _Token:
    token: str


@dataclass(frozen=True, slots=True)
class _GameInfo:
    id: str


@dataclass(frozen=True, slots=True)
class _Problem:
    type: Literal["about:blank"]
    title: str
    status: int
    detail: str


def server_address(typed: str) -> str:
    """With no scheme it is HTTPS, unless it is this machine."""
    typed = typed.strip()
    try:
        url = httpx.URL(typed if "://" in typed else f"https://{typed}")
        is_valid = url.scheme in ("http", "https") and url.host and (url.port or 0) < 65536
        if is_valid and not (url.userinfo or url.query or url.fragment or "%" in url.host):
            is_local = "://" not in typed and _is_this_machine(url.host)
            return str(url.copy_with(scheme="http") if is_local else url).rstrip("/")
    except (httpx.InvalidURL, ValueError):
        pass
    raise CloudError(phrase("That is not a server's address. Write it like https://saves.example.org"))


def _is_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _own_sockets(url: httpx.URL) -> httpx.BaseTransport:
    from kithway.saves.cloud.proxies import transport_to  # A browser lacks what it imports.

    return transport_to(url, direct=_is_this_machine(url.host))


class Client:
    """It follows no redirect, so a password or a token goes only where the player sent it."""

    def __init__(
        self,
        server: str,
        token: str | None = None,
        language: str = "en",
        send: Callable[[httpx.Request], Job[httpx.Response]] | None = None,
    ) -> None:
        """`send` carries the requests in the place of httpx's own sockets."""
        self._send = send
        self.server = server_address(server)
        url = httpx.URL(self.server)
        headers = {"Accept-Language": language.encode("ascii", "ignore").decode()}
        with self._explained():
            self._http = httpx.Client(
                base_url=f"{self.server}/api/",
                headers=headers | ({"Authorization": f"Bearer {token}"} if token else {}),
                timeout=TIMEOUT,
                transport=httpx.BaseTransport() if send else _own_sockets(url),
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    async def game_id(self) -> str:
        return self._read(_GameInfo, await self._ask("GET", "game")).id

    async def enter(self, route: str, username: str | None = None, password: str | None = None) -> str:
        """A new token, from `register`, `login` or `guest`."""
        body = None if username is None else {"username": username, "password": password}
        token = self._read(_Token, await self._ask("POST", route, json=body)).token
        if not (token.isascii() and token.isprintable()):
            raise CloudError(_NOT_OURS, server=self.server)
        return token

    async def log_out(self) -> None:
        await self._ask("POST", "logout")

    async def saves(self) -> dict[int, CloudRevision]:
        return {row.slot: row for row in self._read(list[CloudRevision], await self._ask("GET", "saves"))}

    async def newest(self, slot: int) -> CloudRevision | None:
        """Even if the slot has been deleted since."""
        return next(
            iter(self._read(list[CloudRevision], await self._ask("GET", f"saves/{slot}/history"))), None
        )

    async def download(self, row: CloudRevision) -> bytes:
        return await self._ask("GET", f"saves/{row.slot}/history/{row.revision}")

    async def upload(self, slot: int, data: bytes, replacing: CloudRevision | None) -> None:
        headers = {"Content-Type": "application/json", **_if_still(replacing)}
        await self._ask("PUT", f"saves/{slot}", content=data, headers=headers)

    async def delete(self, row: CloudRevision) -> None:
        await self._ask("DELETE", f"saves/{row.slot}", headers=_if_still(row))

    async def _ask(self, method: str, route: str, **parts: Any) -> bytes:
        body = bytearray()
        with self._explained():
            request = self._http.build_request(method, route, **parts)
            response = await self._send(request) if self._send else self._http.send(request, stream=True)
            with closing(response):
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MOST_BYTES:
                        raise CloudError(_NOT_OURS, server=self.server)
        if response.is_success:
            return bytes(body)
        raise self._refusal(route, response, bytes(body))

    def _refusal(self, route: str, response: httpx.Response, body: bytes) -> SaveError:
        """A proxy on the way may answer with any status. Only the server answers with a problem document."""
        status, detail = response.status_code, None
        with suppress(ValueError):
            detail = TypeAdapter(_Problem).validate_json(body).detail[:300]
        # A browser hides this header from the page.
        is_challenged = self._send or response.headers.get("www-authenticate") == "Bearer"
        if status in _TURNED_AWAY and not (detail and is_challenged):
            message = phrase("A proxy or a gateway turned away the request to {server} (HTTP {status}).")
            return CloudError(message, server=self.server, status=status)
        if status == httpx.codes.UNAUTHORIZED and route != "login":
            return SignedOut(phrase("You are not signed in, or your sign-in has expired."))
        if status == httpx.codes.PRECONDITION_FAILED:
            return Changed(phrase("The cloud save has changed since it was last read."))
        if status == httpx.codes.REQUEST_ENTITY_TOO_LARGE and not detail:
            return SaveError(phrase("The save is too large for the server."))
        if response.is_server_error:
            return CloudError(phrase("The server is out of order just now. Try again later."))
        if status == httpx.codes.REQUEST_TIMEOUT or (status == httpx.codes.TOO_MANY_REQUESTS and not detail):
            return CloudError(phrase("The server is busy. Try again later."))
        if not detail:
            return CloudError(_NOT_OURS, server=self.server)
        # A refusal of one slot leaves the others to be synced.
        kind = SaveError if route.startswith("saves/") else CloudError
        return kind("{cause}", cause=detail)

    def _read(self, shape: type[T], body: bytes) -> T:
        try:
            return TypeAdapter(shape).validate_json(body)
        except ValueError:
            raise CloudError(_NOT_OURS, server=self.server) from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (httpx.HTTPError, OSError, UnicodeError) as error:
            message = phrase("{server} cannot be reached. Your saves are safe on this device. ({cause})")
            raise CloudError(message, server=self.server, cause=str(error) or type(error).__name__) from error


def _if_still(row: CloudRevision | None) -> dict[str, str]:
    return {"If-Match": f'"{row.revision}"'} if row and not row.deleted else {"If-None-Match": "*"}
