"""The game's line to a server. The main thread hands over jobs and hears how they went; it never waits."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, TypeVar

from kithway.desktop.screens.menu import MenuHost
from kithway.jobs import Job, Runner, until
from kithway.language import phrase
from kithway.saves.cloud import signing
from kithway.saves.cloud.errors import Changed, CloudError, SignedOut
from kithway.saves.errors import SaveError
from kithway.saves.slots import Slots
from kithway.saves.store import Store
from kithway.world.units import ticks

if TYPE_CHECKING:
    from kithway.saves.cloud.sync import Keep, Result, Seen, Sync

T = TypeVar("T")

STEPS_BETWEEN_SYNCS = ticks(300)

log = logging.getLogger(__name__)


class Link:
    def __init__(self, host: MenuHost, runner: Runner, store: Store, send: signing.Send | None) -> None:
        self._host, self._runner, self._store, self._send = host, runner, store, send
        self.signed_in = signing.remembered(host.game)
        self.results: dict[int, Result] = {}
        self.problem: SaveError | None = None
        """Why the last job failed."""
        self.is_busy = False
        self.changes = 0
        """Counts the changes to slots on disk, so that a menu can tell when to look again."""
        self._for_main_thread: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._steps_to_sync = STEPS_BETWEEN_SYNCS

    @property
    def conflicts(self) -> int:
        return sum(result.conflict is not None for result in self.results.values())

    def sync(self) -> None:
        """As soon as the line is free, if anyone is signed in."""
        self._steps_to_sync = 0

    def sign_in(self, server: str, way: signing.Way, username: str, password: str) -> None:
        def signed_in(who: signing.SignIn) -> None:
            self.signed_in, self.results = who, {}
            self._sync_now()

        game, language = self._host.game, self._host.easel.tr.language
        self._start(
            partial(signing.sign_in, game, server, way, username, password, language, self._send), signed_in
        )

    def sign_out(self) -> None:
        self._runner.start(signing.revoke(self.signed_in, self._send))
        self.problem = None
        self._forget_token()

    def settle(self, conflict: "Seen", keep: "Keep") -> None:
        self._start(self._with_sync(lambda sync: sync.settle(conflict, keep)), self._hear)

    def step(self) -> None:
        """The shell calls this at each of its steps."""
        self._steps_to_sync -= 1
        while not self._for_main_thread.empty():
            self._for_main_thread.get()()
        if self._steps_to_sync < 0 and self.signed_in.token and not self.is_busy:
            self._sync_now()

    def _sync_now(self) -> None:
        self._steps_to_sync = STEPS_BETWEEN_SYNCS
        self._start(self._with_sync(lambda sync: sync.all()), self._hear)

    def _with_sync(self, job: "Callable[[Sync], Job[T]]") -> Callable[[], Job[T]]:
        who, game, language = self.signed_in, self._host.game, self._host.easel.tr.language

        async def run() -> T:
            # Here, so that a player who never signs in never pays for importing an HTTP client.
            from kithway.saves.cloud.client import Client
            from kithway.saves.cloud.sync import Sync

            with Client(who.server, who.token, language, self._send) as client:
                return await job(Sync(Slots(game, store=self._store), client, self._on_disk))

        return run

    async def _on_disk(self, change: Callable[[], None]) -> None:
        """On the main thread, so that a slot is never changing at the moment when the player opens it."""
        done: Future[None] = Future()

        def run() -> None:
            try:
                change()
                self.changes += 1
                done.set_result(None)
            except Exception as error:
                done.set_exception(error)

        self._for_main_thread.put(run)
        await until(done.done)
        done.result()

    def _start(self, job: Callable[[], Job[T]], then: Callable[[T], None]) -> None:
        async def run() -> None:
            try:
                ending = partial(then, await job())
            except SaveError as problem:
                ending = partial(self._fail, problem)
            except Exception:
                log.exception("A cloud job failed")
                ending = partial(self._fail, CloudError(phrase("Syncing failed. Your saves are safe.")))
            self._for_main_thread.put(partial(self._end, ending))

        if not self.is_busy:
            self.is_busy, self.problem = True, None
            self._runner.start(run())
            self._host.refresh()

    def _end(self, ending: Callable[[], None]) -> None:
        self.is_busy = False
        ending()
        self._host.refresh()

    def _hear(self, results: "list[Result]") -> None:
        self.results |= {result.slot: result for result in results}

    def _fail(self, problem: SaveError) -> None:
        self.problem = problem
        if isinstance(problem, SignedOut):
            self._forget_token()
        elif isinstance(problem, Changed):
            self._host.say(problem.worded(self._host.easel.tr))
            self.sync()

    def _forget_token(self) -> None:
        self.signed_in, self.results = signing.SignIn(self.signed_in.server, self.signed_in.username), {}
        try:
            signing.forget_token(self._host.game)
        except SaveError as problem:
            self.problem = problem
