"""The HTTP server, which is Granian, and the settings by which it drops clients that have stalled."""

import asyncio
import socket
import sys
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.net import SocketSpec  # type: ignore[attr-defined]
from granian.server import Server, embed
from granian.server.common import AbstractServer

from kithway.server import logs, stalls

MOST_CONNECTIONS = 4096
"""For each worker. Further ones wait until one of these has closed."""
MOST_HEADER_BYTES = 32 * 1024
SPARE_FILES = 256
"""For the database, the page's files and the saves that are on their way."""


class _Impatient(AbstractServer[Any]):
    """Granian has no limit for a client that stops reading, so Linux is asked to close such a connection."""

    def _init_shared_socket(self) -> None:
        super()._init_shared_socket()  # type: ignore[no-untyped-call]
        if sys.platform == "linux":
            holder: Any = SocketSpec(self.bind_addr, self.bind_port, self.backlog).build()
            self._ssp, self._shd, self._sfd = None, holder, holder.get_fd()
            with socket.fromfd(holder.get_fd(), socket.AF_INET, socket.SOCK_STREAM) as listener:
                listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, stalls.milliseconds())


class InThisProcess(embed.Server, _Impatient):
    def run(self) -> None:
        """Until `end` is called."""
        with asyncio.Runner(loop_factory=self._new_loop) as runner:
            self._loop = runner.get_loop()
            runner.run(self.serve())

    def end(self) -> None:
        """It may be called from another thread, or by a signal."""
        self._loop.call_soon_threadsafe(self.stop)

    @staticmethod
    def _new_loop() -> asyncio.AbstractEventLoop:
        if find_spec("uvloop"):  # There is none for Windows.
            import uvloop

            return uvloop.new_event_loop()
        return asyncio.new_event_loop()


class InWorkers(Server, _Impatient):  # type: ignore[misc, valid-type]
    pass


def options(address: str, port: int) -> dict[str, Any]:
    """For either kind of server."""
    return {
        "address": socket.getaddrinfo(address, port, family_of(address), socket.SOCK_STREAM)[0][4][0],
        "port": port,
        "interface": Interfaces.ASGI,
        "http": HTTPModes.http1,
        "websockets": False,
        "backlog": 2048,
        "backpressure": _connections_possible(),
        # It also counts while a connection waits for its first request, or for its next.
        "http1_settings": HTTP1Settings(
            header_read_timeout=stalls.milliseconds(), max_buffer_size=MOST_HEADER_BYTES
        ),
        "log_level": LogLevels.error,
        "log_dictconfig": logs.CONFIGURATION,
    }


def family_of(address: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in address else socket.AF_INET


def _connections_possible() -> int:
    """A process starts with leave to open as few as 256 files, and may ask for more."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    wanted = MOST_CONNECTIONS + SPARE_FILES
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return MOST_CONNECTIONS
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, most) if most > 0 else wanted, most))
    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return max(allowed - SPARE_FILES, allowed // 2)
