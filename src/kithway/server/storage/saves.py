"""Cloud saves: each slot is its last revisions, and a write must name the one that it replaces."""

import hashlib
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from kithway.language import phrase
from kithway.server.errors import NotFound, Stale, TooLarge, Unconditional
from kithway.server.storage.database import Database
from kithway.server.storage.owners import Owner
from kithway.server.storage.tables import saves

REVISIONS_KEPT = 20
MEGABYTE = 1024 * 1024

# A proxy that compresses marks an ETag as weak, or adds its encoding, as in "1-gzip".
_ETAG = re.compile(r'\s*(?:W/)?"?(\d+)(?:-{1,2}[a-z]+|;[a-z]+)?"?(?:-[a-z]+)?\s*')


class Revision(NamedTuple):
    slot: int
    revision: int
    created_at: float
    deleted: bool
    sha256: str
    summary: str

    @property
    def etag(self) -> str:
        return f'"{self.revision}"'


class Upload(NamedTuple):
    body: bytes
    summary: str


@dataclass(frozen=True, slots=True)
class Precondition:
    if_match: str | None
    if_none_match: str | None = None

    def check(self, current: Revision | None) -> None:
        # `If-Match: *` would overwrite a save that the client has not seen, so it is no condition.
        named = (self.if_match or "").strip() not in ("", "*")
        wants_empty = (self.if_none_match or "").strip() == "*"
        if not (named or wants_empty):
            raise Unconditional("Send If-Match with the slot's ETag, or If-None-Match: * for a new slot.")
        tags = [tag[1] for tag in map(_ETAG.fullmatch, (self.if_match or "").split(",")) if tag]
        if (wants_empty and current) or (named and not (current and str(current.revision) in tags)):
            raise Stale(phrase("The cloud save has changed since it was last read."))


class Saves:
    def __init__(self, database: Database, quota_mb: int, clock: Callable[[], float]) -> None:
        self._database, self._quota_mb, self._clock = database, quota_mb, clock

    def all(self, owner: Owner) -> list[Revision]:
        """The newest revision of each slot that is not deleted."""

        def read(connection: Connection) -> list[Revision]:
            rows = _revisions(connection, saves.c.account == owner.find(connection, self._clock()).id)
            newest = {row.slot: row for row in reversed(rows)}
            return sorted(row for row in newest.values() if not row.deleted)

        return self._database.read(read)

    def history(self, owner: Owner, slot: int) -> list[Revision]:
        """Newest first. It outlives a deletion."""
        rows = self._database.read(lambda connection: self._open(connection, owner, slot)[1])
        return [row for row in rows if row.summary]

    def fetch(self, owner: Owner, slot: int, revision: int | None = None) -> tuple[Revision, bytes]:
        def read(connection: Connection) -> tuple[Revision, bytes]:
            account, history = self._open(connection, owner, slot)
            named = (row for row in history if row.revision == revision)
            row = _current(history) if revision is None else next(named, None)
            if row is None:
                raise NotFound(phrase("The cloud has no such save."))
            body = connection.scalar(select(saves.c.zlib_body).where(_row(account, row)))
            if not body:
                raise NotFound(phrase("The cloud has no such save."))
            return row, body

        row, body = self._database.read(read)
        return row, zlib.decompress(body)

    def put(
        self, owner: Owner, slot: int, precondition: Precondition, upload: Callable[[], Upload]
    ) -> tuple[Revision, bool]:
        """Returns the new revision, and whether the slot was empty. `upload` may refuse the file."""
        # Once before the file is parsed and packed, which is too slow to do under the lock, and once after.
        precondition.check(_current(self.history(owner, slot)))
        body, summary = upload()
        packed, sha256 = zlib.compress(body, 3), hashlib.sha256(body).hexdigest()

        def put(connection: Connection) -> tuple[Revision, bool]:
            account, history = self._open(connection, owner, slot, lock=True)
            precondition.check(_current(history))
            number = history[0].revision + 1 if history else 1
            row = Revision(slot, number, self._clock(), False, sha256, summary)
            connection.execute(insert(saves), {"account": account, "zlib_body": packed, **row._asdict()})
            for old in history[REVISIONS_KEPT - 1 :]:
                connection.execute(delete(saves).where(_row(account, old)))
            if self._quota_mb:
                self._keep_to_quota(connection, account)
            return row, _current(history) is None

        return self._database.write(put)

    def delete(self, owner: Owner, slot: int, precondition: Precondition) -> None:
        def mark(connection: Connection) -> None:
            account, history = self._open(connection, owner, slot, lock=True)
            current = _current(history)
            if current is None:
                raise NotFound(phrase("The cloud has no such save."))
            precondition.check(current)
            connection.execute(update(saves).where(_row(account, current)).values(deleted=True))

        self._database.write(mark)

    def _keep_to_quota(self, connection: Connection, account: str) -> None:
        """Earlier revisions make way, oldest first, and then deleted saves. A current save never does."""
        size = func.length(saves.c.zlib_body) + func.length(saves.c.summary)
        query = select(size, *saves.c[Revision._fields]).where(saves.c.account == account)
        sizes = {Revision(*row): held for held, *row in connection.execute(query)}
        excess = sum(sizes.values()) - self._quota_mb * MEGABYTE
        newest = set({row.slot: row for row in sorted(sizes)}.values())
        spare = [row for row in sizes if row not in newest or row.deleted]
        for row in sorted(spare, key=lambda row: (row in newest, row.created_at, row.revision)):
            if excess <= 0:
                break
            excess -= sizes[row]
            if row in newest:
                # Its row stays, so that the slot never gives the same number to another revision.
                connection.execute(update(saves).where(_row(account, row)).values(zlib_body=b"", summary=""))
            else:
                connection.execute(delete(saves).where(_row(account, row)))
        if excess > 0:
            # Raising undoes the whole transaction.
            message = phrase("This account's {quota} MB of cloud saves are full. Delete a save to make room.")
            raise TooLarge(message, quota=self._quota_mb)

    def _open(
        self, connection: Connection, owner: Owner, slot: int, lock: bool = False
    ) -> tuple[str, list[Revision]]:
        account = owner.find(connection, self._clock(), lock=lock).id
        return account, _revisions(connection, (saves.c.account == account) & (saves.c.slot == slot))


def _revisions(connection: Connection, which: ColumnElement[bool]) -> list[Revision]:
    query = select(*saves.c[Revision._fields]).where(which).order_by(saves.c.revision.desc())
    return [Revision(*row) for row in connection.execute(query)]


def _current(history: list[Revision]) -> Revision | None:
    return history[0] if history and not history[0].deleted else None


def _row(account: str, row: Revision) -> ColumnElement[bool]:
    return (saves.c.account == account) & (saves.c.slot == row.slot) & (saves.c.revision == row.revision)
