"""Finds the account that a request is about. Nothing is read or changed but through one of these."""

import hashlib
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from sqlalchemy import Column, Connection, ScalarSelect, bindparam, select

from kithway.language import phrase
from kithway.server.errors import Forbidden, NotFound, NotSignedIn
from kithway.server.storage.tables import accounts, tokens


def _of_token(column: Column[Any]) -> ScalarSelect[Any]:
    """Not a join, so that locking the account locks nothing else."""
    is_valid = (tokens.c.hash == bindparam("hash")) & (tokens.c.expires_at > bindparam("now"))
    return select(column).where(is_valid).scalar_subquery()


_BY_ID = select(accounts.c.id, accounts.c.revision).where(accounts.c.id == bindparam("id"))
_BY_TOKEN = select(
    accounts.c.id, accounts.c.revision, accounts.c.username_key, _of_token(tokens.c.expires_at)
).where(accounts.c.id == _of_token(tokens.c.account))
_LOCKED_BY_TOKEN, _LOCKED_BY_ID = _BY_TOKEN.with_for_update(), _BY_ID.with_for_update()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


class Account(NamedTuple):
    id: str
    revision: int


class Owner(Protocol):
    def find(self, connection: Connection, now: float, *, lock: bool = False) -> Account:
        """A lock lasts until the transaction ends."""


@dataclass(slots=True, repr=False)
class Bearer:
    """Whoever holds this token."""

    token: str
    expected: str | None = None
    """The account that the client takes itself to be: another tab may have replaced its cookie."""
    guest_until: float | None = None
    """When the token ends, once `find` has seen that it is a guest's."""

    def find(self, connection: Connection, now: float, *, lock: bool = False) -> Account:
        query = _LOCKED_BY_TOKEN if lock else _BY_TOKEN
        row = connection.execute(query, {"hash": digest(self.token), "now": now}).first()
        if row is None:
            raise NotSignedIn
        account, revision, name, expires_at = row
        self.guest_until = None if name else expires_at
        if self.expected not in (None, account):
            raise Forbidden(phrase("Another tab has signed in as someone else, so nothing was done."))
        return Account(account, revision)


@dataclass(frozen=True, slots=True)
class AccountById:
    """An account by its id, for callers who may reach any."""

    id: str

    def find(self, connection: Connection, now: float, *, lock: bool = False) -> Account:
        if row := connection.execute(_LOCKED_BY_ID if lock else _BY_ID, {"id": self.id}).first():
            return Account(*row)
        raise NotFound("There is no such account.")
