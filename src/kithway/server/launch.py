"""Starts the workers, having first found whatever would stop each of them."""

import gc
import json
import multiprocessing
import os
import signal
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from granian.utils.proxies import wrap_asgi_with_proxy_headers
from starlette.types import ASGIApp

from kithway.content import Game, load_game, load_story
from kithway.server import listening, metrics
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
    options = listening.options(address, port)
    with ExitStack() as ending, suppress(KeyboardInterrupt):
        if workers == 1:
            _run_here(listening.InThisProcess(_ready(host), **options))
            return
        host.database.close()
        os.environ[HANDOVER_VARIABLE] = json.dumps([str(game.folder), game.profile, asdict(settings)])
        counts = TemporaryDirectory(prefix="kithway-metrics-", ignore_cleanup_errors=True)
        os.environ[metrics.FOLDER_VARIABLE] = ending.enter_context(counts)
        # A forked worker would count its metrics in memory, as this process does, and not in that folder.
        multiprocessing.set_start_method("spawn", force=True)
        listening.InWorkers(
            f"{__name__}:{worker.__name__}",
            factory=True,
            workers=workers,
            respawn_failed_workers=True,
            workers_kill_timeout=SECONDS_TO_FINISH,
            **options,
        ).serve()


def _run_here(server: listening.InThisProcess) -> None:
    server.workers_kill_timeout = SECONDS_TO_FINISH
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: server.end())
    with suppress(TimeoutError):
        server.run()


def worker() -> ASGIApp:
    folder, profile, chosen = json.loads(os.environ[HANDOVER_VARIABLE])
    settings = ServerSettings(**chosen)
    return _ready(Host(load(folder, profile, settings), settings))


def _ready(host: Host) -> ASGIApp:
    proxies = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")
    app: ASGIApp = wrap_asgi_with_proxy_headers(build_app(host), proxies)
    # The game, the libraries and the cache are many objects that last, and each scan of them stalls requests.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    return app


def _free_port(address: str, port: int) -> int:
    try:
        with socket.create_server((address, port), family=listening.family_of(address)) as trial:
            return int(trial.getsockname()[1])
    except (OSError, TypeError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CannotServe(
            f"Cannot listen on {address}, port {port}: {cause}. Try another --port or --host."
        ) from error
