"""Keeps saves that are on their way, in or out, on disk and not in memory, however slow the client is."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Response
from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from kithway.server.errors import Busy

T = TypeVar("T")

MOST_AT_ONCE = 200
BYTES_IN_MEMORY = 128 * 1024
WHOLE_IN_MEMORY = 2


class Transfers:
    """One worker's. It is used only from the event loop."""

    def __init__(self) -> None:
        self._under_way = 0
        self._threads = CapacityLimiter(WHOLE_IN_MEMORY)

    @contextmanager
    def spool(self) -> Iterator[IO[bytes]]:
        if self._under_way >= MOST_AT_ONCE:
            raise Busy
        self._under_way += 1
        try:
            with SpooledTemporaryFile(BYTES_IN_MEMORY) as file:
                yield file
        finally:
            self._under_way -= 1

    async def with_whole_save(self, work: Callable[[], T]) -> T:
        """Runs work that holds a whole save in memory. Only a few do so at once."""
        return await to_thread.run_sync(work, limiter=self._threads)

    async def download(self, make: Callable[[], Response]) -> Response:
        """The same response as `make` returns, with its body spooled."""
        with ExitStack() as closing:
            file = closing.enter_context(self.spool())

            def write() -> Headers:
                response = make()
                file.write(response.body)
                return response.headers

            headers = await self.with_whole_save(write)
            return Download(file, closing.pop_all(), headers)


class Download(Response):
    """Sends a spool a piece at a time, and then closes it by `closing`."""

    def __init__(self, file: IO[bytes], closing: ExitStack, headers: Headers) -> None:
        super().__init__(headers=headers)
        self._file, self._closing = file, closing

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._closing:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            self._file.seek(0)
            while piece := self._file.read(BYTES_IN_MEMORY):
                await send({"type": "http.response.body", "body": piece, "more_body": True})
            await send({"type": "http.response.body", "body": b""})
