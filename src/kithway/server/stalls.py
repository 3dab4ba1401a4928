"""How long the server waits for a request's body, and for a client to take a long answer.

The HTTP server itself drops a client that is silent before its headers end: see `listening`.
"""

import asyncio
import time
from contextlib import suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kithway.server.errors import TooSlow

SECONDS_OF_SILENCE = 20.0
LEAST_BYTES_A_SECOND = 1024
"""After the first `SECONDS_OF_SILENCE`, so that a byte now and then does not keep a request alive."""
MOST_BYTES_DISCARDED = 16 * 1024 * 1024


def milliseconds() -> int:
    return int(SECONDS_OF_SILENCE * 1000)


class TimeLimits:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        exchange = _Exchange(scope, receive, send)
        with suppress(_NotReading):
            await self._app(scope, exchange.receive, exchange.send)
            if scope["method"] != "GET":
                await exchange.discard_the_rest()
        return None


class _NotReading(Exception):
    """The client has stopped taking the answer, which is given up."""


class _Exchange:
    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope = scope
        self._receive, self._send = receive, send
        self._started, self._received, self._is_body_over = time.monotonic(), 0, False

    async def receive(self) -> Message:
        if self._is_body_over:
            return await self._receive()
        behind = max(0, time.monotonic() - self._started - self._received / LEAST_BYTES_A_SECOND)
        try:
            async with asyncio.timeout(SECONDS_OF_SILENCE - behind):
                message = await self._receive()
        except TimeoutError:
            self._is_body_over = True
            raise TooSlow("The request's body stopped coming, or came too slowly.") from None
        self._received += len(message.get("body", b""))
        # Granian would mark the end with one more message, and each costs a trip to its own thread.
        if (b"content-length", b"%d" % self._received) in self._scope["headers"] and "more_body" in message:
            message["more_body"] = False
        self._is_body_over = not message.get("more_body", False)
        return message

    async def send(self, message: Message) -> None:
        if not message.get("more_body"):
            return await self._send(message)
        try:
            async with asyncio.timeout(SECONDS_OF_SILENCE):
                return await self._send(message)
        except TimeoutError:
            raise _NotReading from None

    async def discard_the_rest(self) -> None:
        """Many clients send all of a body before they read, and would otherwise never see a refusal."""
        with suppress(TooSlow):
            while not self._is_body_over and self._received < MOST_BYTES_DISCARDED:
                await self.receive()
