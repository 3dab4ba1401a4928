"""Removes what is no longer needed. History and once-only records are in the pairs, and are never purged."""

from functools import partial
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, delete, exists, select

from kithway.server.storage.database import Database
from kithway.server.storage.tables import accounts, event_log, tokens, tries

YEAR = 365 * 86_400
BATCH = 500
EVENTS_KEPT = 5000


def purge(database: Database, now: float) -> bool:
    """One batch of each kind, so that no lock is held for long. Returns whether there may be more."""
    # A guest with no token can never sign in again. Expired tokens stay a year, in case the clock is wrong.
    unreachable = accounts.c.username_key.is_(None) & ~exists().where(tokens.c.account == accounts.c.id)
    kinds: list[tuple[Column[Any], ColumnElement[bool]]] = [
        (event_log.c.id, event_log.c.created_at < now - YEAR),
        (tries.c.hash, tries.c.expires_at < now),
        (tokens.c.hash, tokens.c.expires_at < now - YEAR),
        (accounts.c.id, unreachable),
    ]
    more = False
    for key, is_old in kinds:
        if keys := database.read(partial(_batch, key, is_old)):
            database.write(partial(_remove, key, key.in_(keys) & is_old))
            more = more or len(keys) == BATCH
    return more


def trim_event_log(connection: Connection, account: str) -> None:
    """However fast an account plays, only its newest entries stay."""
    own = event_log.c.account == account
    newest_first = select(event_log.c.id).where(own).order_by(event_log.c.id.desc())
    if first_to_go := connection.scalar(newest_first.offset(EVENTS_KEPT).limit(1)):
        connection.execute(delete(event_log).where(own, event_log.c.id <= first_to_go))


def _batch(key: Column[Any], which: ColumnElement[bool], connection: Connection) -> list[Any]:
    return list(connection.scalars(select(key).where(which).limit(BATCH)))


def _remove(key: Column[Any], which: ColumnElement[bool], connection: Connection) -> None:
    connection.execute(delete(key.table).where(which))
