"""Serves an export to this machine alone, for an author to try."""

import errno
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PORT = 8765
"""A browser keeps saves for each port apart, so the same one is used whenever it is free."""


class _Files(SimpleHTTPRequestHandler):
    # Windows' registry may call a script plain text, and then a browser refuses it.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".txt": "text/plain; charset=utf-8"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """A line for each file would bury the address."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # The page asks for many files at once.


def open_server(folder: Path, port: int = PORT) -> ThreadingHTTPServer:
    handler = partial(_Files, directory=str(folder))
    try:
        return _Server(("127.0.0.1", port), handler)
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        return _Server(("127.0.0.1", 0), handler)
