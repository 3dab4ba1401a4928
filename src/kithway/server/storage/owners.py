"""Finds the account that a request is about. Nothing is read or changed but through one of these."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from sqlalchemy import Connection, bindparam, select

from kithway.language import phrase
from kithway.server.errors import Forbidden, NotFound, NotSignedIn
from kithway.server.storage.tables import accounts, tokens

_HOLDER = select(tokens.c.account).where(
    tokens.c.hash == bindparam("hash"), tokens.c.expires_at > bindparam("now")
)
_ACCOUNTS = select(accounts.c.id, accounts.c.revision)
_BY_TOKEN = _ACCOUNTS.where(accounts.c.id == _HOLDER.scalar_subquery())
_BY_ID = _ACCOUNTS.where(accounts.c.id == bindparam("id"))
_LOCKED_BY_TOKEN, _LOCKED_BY_ID = _BY_TOKEN.with_for_update(), _BY_ID.with_for_update()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


class Account(NamedTuple):
    id: str
    revision: int


class Owner(Protocol):
    def find(self, connection: Connection, now: float, *, lock: bool = False) -> Account:
        """A lock lasts until the transaction ends."""


@dataclass(frozen=True, slots=True, repr=False)
class Bearer:
    """Whoever holds this token."""

    token: str
    expected: str | None = None
    """The account that the client takes itself to be: another tab may have replaced its cookie."""

    def find(self, connection: Connection, now: float, *, lock: bool = False) -> Account:
        query = _LOCKED_BY_TOKEN if lock else _BY_TOKEN
        row = connection.execute(query, {"hash": digest(self.token), "now": now}).first()
        if row is None:
            raise NotSignedIn
        if self.expected not in (None, row.id):
            raise Forbidden(phrase("Another tab has signed in as someone else, so nothing was done."))
        return Account(*row)


@dataclass(frozen=True, slots=True)
class AccountById:
    """An account by its id, for callers who may reach any."""

    id: str

    def find(self, connection: Connection, now: float, *, lock: bool = False) -> Account:
        if row := connection.execute(_LOCKED_BY_ID if lock else _BY_ID, {"id": self.id}).first():
            return Account(*row)
        raise NotFound("There is no such account.")
