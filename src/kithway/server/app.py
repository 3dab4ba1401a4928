"""Puts the routes together, with what surrounds every request and the hourly purge."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kithway import __version__
from kithway.server.errors import DatabaseDown
from kithway.server.host import Host
from kithway.server.logs import log, log_request
from kithway.server.routes import (
    accounts,
    backstage,
    operations,
    outings,
    page,
    problems,
    quests_and_shops,
    relationships,
    saves,
)
from kithway.server.routes.openapi import describe
from kithway.server.routes.transfers import Transfers
from kithway.server.stalls import TimeLimits
from kithway.server.storage.purging import purge

SECONDS_BETWEEN_PURGES = 3600


def build_app(host: Host) -> FastAPI:
    @asynccontextmanager
    async def running(_: FastAPI) -> AsyncIterator[None]:
        purging = asyncio.create_task(_keep_purging(host))
        yield
        purging.cancel()
        host.database.close()

    routers = [relationships.router, quests_and_shops.router, saves.router]
    routers += [accounts.entrance, accounts.router, operations.router, page.router]
    routers += [outings.router] if host.settings.outings else []
    routers += [backstage.admin] if host.settings.admin_token else []
    routers += [backstage.preview] if host.settings.preview else []
    app = FastAPI(
        title=host.game.title,
        version=__version__,
        routes=[route for router in routers for route in router.routes],
        exception_handlers=problems.HANDLERS,
        lifespan=running,
        redirect_slashes=False,
        # Their pages load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
    )
    app.state.host, app.state.transfers = host, Transfers()
    describe(app, host)
    if origins := host.settings.allowed_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=[origin.rstrip("/") for origin in origins],
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=["ETag", "Retry-After", "WWW-Authenticate"],
        )
    app.add_middleware(TimeLimits)
    app.add_middleware(Logged)
    return app


class Logged:
    """Logs each request, and lets every route that takes GET take HEAD."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status, method = time.perf_counter(), 500, scope.get("method")
        if method == "HEAD":
            scope = {**scope, "method": "GET"}  # The HTTP server leaves the body out.

        async def note_and_send(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, note_and_send)
        finally:
            if scope["type"] == "http":
                fields = {
                    "method": method,
                    # The pattern, since a client may put anything in a path.
                    "route": getattr(scope.get("route"), "path", None),
                    "status": status,
                    "ms": round((time.perf_counter() - started) * 1000, 1),
                }
                log_request(fields)


async def _keep_purging(host: Host) -> None:
    while True:
        try:
            while await run_in_threadpool(purge, host.database, host.clock()):
                await asyncio.sleep(0.1)
        except DatabaseDown as down:
            log.warning("the purge is put off", extra={"fields": {"cause": down.cause}})
        await asyncio.sleep(SECONDS_BETWEEN_PURGES)
