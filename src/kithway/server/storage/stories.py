"""Reads and changes accounts' stories, through a cache that each request checks against the database."""

import secrets
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import accumulate
from threading import Lock
from typing import Any, NamedTuple, cast

from sqlalchemy import Connection, bindparam, insert, select, update

from kithway.content import Game
from kithway.server.errors import Refusal
from kithway.server.logs import log
from kithway.server.settings import ServerSettings
from kithway.server.storage.database import Database
from kithway.server.storage.owners import Account, AccountById, Owner, digest
from kithway.server.storage.pairs import PairRows
from kithway.server.storage.purging import trim_event_log
from kithway.server.storage.stored import BorrowedBonds, Stored, facts_text, load, own_facts
from kithway.server.storage.tables import accounts, event_log
from kithway.story import Bond, Pair, Record, StageChanged, Story, pair_key, reconcile

HOUR = 3600
CHANGES_BETWEEN_TRIMS = 100

_SET_ACCOUNT = update(accounts).where(accounts.c.id == bindparam("whose"))
_LOG = insert(event_log).inline()
_FIRST_ANSWER = select(event_log.c.answer).where(
    event_log.c.account == bindparam("whose"), event_log.c.idempotency_key == bindparam("key")
)


def untold(now: float) -> dict[str, Any]:
    """An account's columns before anything has happened. With no `content`, loading fits it to the game."""
    return {"revision": _revision(), "content": "", "calendar_hours": 0, "calendar_at": now, "facts": "{}"}


@dataclass(slots=True)
class AccountStory:
    """An account's story, as it stands at this moment, for the length of one request."""

    account: str
    story: Story
    stored: Stored
    now: float
    hours: float
    """Where the account's clock is. The story's own calendar waits for a pending follow-up."""
    stage_changes: list[StageChanged] = field(default_factory=list)
    """Those that storing it has recorded."""

    def skip(self, hours: float) -> None:
        self.hours += hours
        self.story.set_time(self.hours)

    def history(self, pair: Pair) -> list[tuple[float, Record]]:
        """Each line with its real time."""
        records = self.story.history(pair)
        dates = self.stored.dates.get(pair_key(pair), [])
        dates = dates + [self.stored.created_at] * (len(records) - len(dates))
        return list(zip(accumulate(dates, max), records, strict=False))


class Done(NamedTuple):
    """What a change was, for the event log, and what the client is told. Both are JSON."""

    request: str
    answer: str


class Stories:
    def __init__(self, database: Database, game: Game, settings: ServerSettings, clock: Callable[[], float]):
        self._database, self._game, self._settings, self._clock = database, game, settings, clock
        self._content = digest(f"{game.fingerprint} {sorted(game.renames.items())}")
        self._plugins = [game.extension(hook)() for hook in game.hooks]
        self._cache: OrderedDict[str, Stored] = OrderedDict()
        self._cache_lock = Lock()

    def read(self, owner: Owner) -> AccountStory:
        """Its story shares the cached state, so it may only be asked questions."""

        def read(connection: Connection) -> AccountStory:
            now = self._clock()
            account = owner.find(connection, now)
            return self._story_of(account.id, self._current(connection, account), now, to_change=False)

        return self._database.read(read)

    def change(self, owner: Owner, work: Callable[[AccountStory], Done], idempotency_key: str | None) -> str:
        """One transaction under the account's lock. A key that was used before gets its first answer."""
        key = digest(idempotency_key) if idempotency_key else None

        def change(connection: Connection) -> tuple[str, AccountStory | None]:
            account = owner.find(connection, self._clock(), lock=True)
            if key and (first := connection.scalar(_FIRST_ANSWER, {"whose": account.id, "key": key})):
                return first, None
            current = self._story_of(account.id, self._current(connection, account), self._clock())
            done = work(current)
            self._store(connection, current)
            entry = {"account": account.id, "created_at": current.now, "request": done.request}
            connection.execute(_LOG, entry | {"idempotency_key": key, "answer": key and done.answer})
            # A revision is a random number, so this happens about once in so many changes.
            if current.stored.revision % CHANGES_BETWEEN_TRIMS == 0:
                trim_event_log(connection, account.id)
            return done.answer, current

        answer, current = self._database.write(change)
        if current:
            self._remember(current.account, current.stored)
            for step in current.stage_changes:
                stages = {"from_stage": step.old.name, "to_stage": step.new.name}
                fields = {"account": current.account, "pair": step.pair, **stages}
                log.info("stage changed", extra={"fields": fields})
            if self._plugins:
                self._run_after_hooks(current)
        return answer

    def reset(self, owner: Owner) -> None:
        def reset(connection: Connection) -> None:
            now = self._clock()
            account = owner.find(connection, now, lock=True).id
            PairRows(connection, account, now).drop()
            connection.execute(_SET_ACCOUNT, {"whose": account} | untold(now))

        self._database.write(reset)

    def _run_after_hooks(self, current: AccountStory) -> None:
        """In a transaction of their own, on the newest memory: another event may have come between."""

        def run(connection: Connection) -> Stored:
            account = AccountById(current.account).find(connection, self._clock(), lock=True)
            latest = self._story_of(account.id, self._current(connection, account), self._clock())
            current.story.state = latest.story.state
            current.story.run_after_hooks()
            if latest.story.state.memory != latest.stored.state.memory:
                self._store(connection, latest)
            return latest.stored

        try:
            self._remember(current.account, self._database.write(run))
        except Refusal:
            log.warning("the after hooks' memory was not stored; the change stands")

    def _current(self, connection: Connection, account: Account) -> Stored:
        with self._cache_lock:
            stored = self._cache.get(account.id)
            if stored and stored.revision == account.revision:
                self._cache.move_to_end(account.id)
                return stored
        stored = load(connection, account.id)
        if stored.content != self._content:
            stored = self._fitted(stored)
        self._remember(account.id, stored)
        return stored

    def _remember(self, account: str, stored: Stored) -> None:
        with self._cache_lock:
            self._cache[account] = stored
            self._cache.move_to_end(account)
            if len(self._cache) > self._settings.cached_accounts:
                self._cache.popitem(last=False)

    def _fitted(self, stored: Stored) -> Stored:
        """To today's content. It is stored so by the next change, and until then keeps its old `content`."""
        state, _ = reconcile(self._game.script, stored.state, self._game.renames)
        # A pair may have been renamed, so a line's date is found by where and when the line stood.
        known = {
            (place, record.at): date
            for key, bond in stored.state.bonds.items()
            for place, (record, date) in enumerate(zip(bond.history, stored.dates[key], strict=False))
        }
        dates = {
            key: [
                known.get((place, record.at)) or self._real_time(stored, record.at)
                for place, record in enumerate(bond.history)
            ]
            for key, bond in state.bonds.items()
        }
        return stored._replace(state=state, dates=dates, facts=facts_text(state))

    def _real_time(self, stored: Stored, hours: float) -> float:
        """By the calendar, for a line with no date: one that was set aside, or has just come due."""
        rate = self._settings.calendar_rate
        seconds_before = max(0, stored.calendar_hours - hours) * HOUR / rate if rate else 0
        return max(stored.created_at, stored.calendar_at - seconds_before)

    def _story_of(self, account: str, stored: Stored, now: float, to_change: bool = True) -> AccountStory:
        if to_change:
            state = own_facts(stored)
            state.bonds = cast(dict[str, Bond], BorrowedBonds(stored.state.bonds))
        else:
            state = replace(stored.state)
        now = max(now, stored.calendar_at)
        hours = stored.calendar_hours + (now - stored.calendar_at) / HOUR * self._settings.calendar_rate
        story = Story(self._game.script, state, self._plugins, self._game.extension)
        story.set_time(hours)
        return AccountStory(account, story, stored, now, hours)

    def _store(self, connection: Connection, current: AccountStory) -> None:
        before, state, whose = current.stored, current.story.state, {"whose": current.account}
        changed = cast(BorrowedBonds, state.bonds).changed()
        bonds, dates = before.state.bonds | changed, dict(before.dates)
        for key, bond in changed.items():
            old = dates.get(key) or [before.created_at for record in bond.history if record.at < state.hours]
            dates[key] = old + [current.now] * (len(bond.history) - len(old))
        rows = PairRows(connection, current.account, current.now)
        if before.content == self._content:
            current.stage_changes = rows.write(changed, before.state.bonds, dates)
        else:
            current.stage_changes = rows.rewrite(self._game, bonds, changed, dates)
        own: dict[str, Any] = {
            "revision": _revision(),
            "content": self._content,
            "calendar_hours": current.hours,
            "calendar_at": current.now,
            "facts": facts_text(state),
        }
        connection.execute(_SET_ACCOUNT, own | whose)
        current.stored = Stored(replace(state, bonds=bonds), dates, created_at=before.created_at, **own)


def _revision() -> int:
    return secrets.randbits(63)
