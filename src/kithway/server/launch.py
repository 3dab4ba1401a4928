"""Starts the workers, having first found whatever would stop each of them."""

import gc
import json
import os
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from fastapi import FastAPI

from kithway.content import Game, load_game, load_story
from kithway.server import logs, metrics
from kithway.server.app import build_app
from kithway.server.errors import CannotServe
from kithway.server.host import Host
from kithway.server.settings import ServerSettings, is_loopback

HANDOVER_VARIABLE = "KITHWAY_WORKER"
SECONDS_TO_FINISH = 10
OBJECTS_BETWEEN_COLLECTIONS = 10_000


def load(folder: str | Path, profile: str, settings: ServerSettings) -> Game:
    """Only outings need the maps."""
    return (load_game if settings.outings else load_story)(folder, profile)


def serve(
    game: Game,
    settings: ServerSettings,
    address: str,
    port: int,
    workers: int,
    announce: Callable[[str], None],
) -> None:
    """Runs until it is interrupted. Port 0 is any free one."""
    if settings.preview and not is_loopback(address):
        raise CannotServe("--preview lets anyone rewrite their story, so --host must be 127.0.0.1 or ::1.")
    port = _free_port(address, port)
    host = Host(game, settings)
    shown = f"[{address}]" if ":" in address else address
    announce(f"{game.title} is at http://{shown}:{port}/ and keeps its data in {host.database.name}")
    options: dict[str, Any] = {
        "host": address,
        "port": port,
        "log_config": logs.CONFIGURATION,
        "access_log": False,
        "server_header": False,
        "ws": "none",
        "timeout_graceful_shutdown": SECONDS_TO_FINISH,
    }
    with ExitStack() as ending, suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.run(_ready(host), workers=1, **options)
            return
        host.database.close()
        os.environ[HANDOVER_VARIABLE] = json.dumps([str(game.folder), game.profile, asdict(settings)])
        counts = TemporaryDirectory(prefix="kithway-metrics-", ignore_cleanup_errors=True)
        os.environ[metrics.FOLDER_VARIABLE] = ending.enter_context(counts)
        uvicorn.run(f"{__name__}:{worker.__name__}", factory=True, workers=workers, **options)


def worker() -> FastAPI:
    folder, profile, chosen = json.loads(os.environ[HANDOVER_VARIABLE])
    settings = ServerSettings(**chosen)
    return _ready(Host(load(folder, profile, settings), settings))


def _ready(host: Host) -> FastAPI:
    app = build_app(host)
    # The game, the libraries and the cache are many objects that last, and each scan of them stalls requests.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    return app


def _free_port(address: str, port: int) -> int:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        with socket.create_server((address, port), family=family) as trial:
            return int(trial.getsockname()[1])
    except (OSError, TypeError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CannotServe(
            f"Cannot listen on {address}, port {port}: {cause}. Try another --port or --host."
        ) from error
