"""Accounts, their passwords and their tokens."""

import secrets
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection, delete, insert, select, update

from kithway.language import phrase
from kithway.server.errors import DatabaseDown, NameTaken, NotFound, NotSignedIn
from kithway.server.settings import ServerSettings
from kithway.server.storage.database import Database
from kithway.server.storage.limits import Limit
from kithway.server.storage.owners import AccountById, Bearer, Owner, digest
from kithway.server.storage.stories import untold
from kithway.server.storage.tables import accounts, tokens

DAY, HOUR, QUARTER_HOUR = 86_400, 3600, 900
SIGN_INS_KEPT = 100
NAMES_PER_ADDRESS = 10
"""An address may fail that many times as often as a name, as a whole school may share one."""

_ARGON2 = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_WRONG = phrase("The name or the password is wrong.")


@dataclass(frozen=True, slots=True)
class Pass:
    token: str = field(repr=False)
    expires_at: float


class Accounts:
    def __init__(self, database: Database, settings: ServerSettings, clock: Callable[[], float]) -> None:
        self._database, self._settings, self._clock = database, settings, clock

    def identify(self, owner: Owner) -> tuple[str, str | None]:
        """The account's id, and its name unless it is a guest's."""

        def look(connection: Connection) -> tuple[str, str | None]:
            account = owner.find(connection, self._clock()).id
            return account, connection.scalar(select(accounts.c.username).where(accounts.c.id == account))

        return self._database.read(look)

    def add_guest(self, address: str) -> Pass:
        def add(connection: Connection) -> Pass:
            self._new_accounts(address).spend(connection, self._clock())
            return self._issue(connection, self._add(connection))

        return self._database.write(add)

    def register(self, username: str, password: str, address: str, bearer: Bearer | None) -> Pass:
        """If the bearer is a guest, that account takes the name and keeps its data."""
        # Spent first and apart, so that trying names and making the server hash are limited too.
        self._database.write(lambda connection: self._new_accounts(address).spend(connection, self._clock()))
        key, password_hash = _key(username), _ARGON2.hash(_normal(password))

        def name(connection: Connection) -> Pass:
            guest = self._guest(connection, bearer)
            if connection.scalar(select(accounts.c.id).where(accounts.c.username_key == key)):
                raise NameTaken(phrase("That name is taken. Pick another, or sign in."))
            account = guest or self._add(connection)
            connection.execute(
                update(accounts)
                .where(accounts.c.id == account)
                .values(username=username, username_key=key, password_hash=password_hash)
            )
            if bearer and guest:
                _revoke(connection, bearer)
            return self._issue(connection, account)

        return self._database.write(name)

    def log_in(self, username: str, password: str, address: str) -> Pass:
        key, most = _key(username), self._settings.failed_logins
        limits = [
            Limit(f"login from {address}", most * NAMES_PER_ADDRESS, QUARTER_HOUR),
            Limit(f"login as {key}", most, QUARTER_HOUR),
        ]

        def begin(connection: Connection) -> tuple[str, str] | None:
            # Each try counts as a failure until it has succeeded, or many at once would all get through.
            for limit in limits:
                limit.spend(connection, self._clock())
            query = select(accounts.c.id, accounts.c.password_hash).where(accounts.c.username_key == key)
            row = connection.execute(query).first()
            return row and (row.id, row.password_hash)

        def finish(connection: Connection) -> Pass:
            for limit in limits:
                limit.refund(connection)
            AccountById(account).find(connection, self._clock(), lock=True)
            own = (
                select(tokens.c.hash).where(tokens.c.account == account).order_by(tokens.c.expires_at.desc())
            )
            if oldest := connection.scalars(own).all()[SIGN_INS_KEPT - 1 :]:
                connection.execute(delete(tokens).where(tokens.c.hash.in_(oldest)))
            return self._issue(connection, account)

        found = self._database.write(begin)
        if found is None:
            _ARGON2.hash(_normal(password))  # An unknown name takes as long as a wrong password.
            raise NotSignedIn(_WRONG)
        account, password_hash = found
        try:
            _ARGON2.verify(password_hash, _normal(password))
            return self._database.write(finish)
        except (VerificationError, NotFound):
            raise NotSignedIn(_WRONG) from None

    def is_due_for_renewal(self, bearer: Bearer) -> bool:
        """A guest has no password to come back with, so using their token renews it, at most weekly."""
        life = self._settings.token_days * DAY
        return bool(bearer.guest_until and bearer.guest_until < self._clock() + life - min(7 * DAY, life / 4))

    def renew(self, bearer: Bearer) -> bool:
        """Whether it was renewed. It is not if it has just been revoked, or the database is down."""
        longer = update(tokens).where(tokens.c.hash == digest(bearer.token)).values(expires_at=self._expiry())
        with suppress(DatabaseDown):
            return self._database.write(lambda connection: connection.execute(longer).rowcount) > 0
        return False

    def log_out(self, bearer: Bearer) -> None:
        def revoke(connection: Connection) -> None:
            bearer.find(connection, self._clock(), lock=True)
            _revoke(connection, bearer)

        self._database.write(revoke)

    def remove(self, owner: Owner) -> None:
        """All that it owns goes with it."""

        def remove(connection: Connection) -> None:
            account = owner.find(connection, self._clock(), lock=True).id
            connection.execute(delete(accounts).where(accounts.c.id == account))

        self._database.write(remove)

    def _new_accounts(self, address: str) -> Limit:
        return Limit(f"accounts from {address}", self._settings.new_accounts, HOUR)

    def _guest(self, connection: Connection, bearer: Bearer | None) -> str | None:
        with suppress(NotSignedIn):
            if bearer:
                account = bearer.find(connection, self._clock(), lock=True).id
                is_guest = (accounts.c.id == account) & accounts.c.username.is_(None)
                return account if connection.scalar(select(accounts.c.id).where(is_guest)) else None
        return None

    def _add(self, connection: Connection) -> str:
        account, now = secrets.token_hex(16), self._clock()
        connection.execute(insert(accounts), {"id": account, "created_at": now, **untold(now)})
        return account

    def _issue(self, connection: Connection, account: str) -> Pass:
        issued = Pass(secrets.token_urlsafe(32), self._expiry())
        row = {"hash": digest(issued.token), "account": account, "expires_at": issued.expires_at}
        connection.execute(insert(tokens), row)
        return issued

    def _expiry(self) -> float:
        return self._clock() + self._settings.token_days * DAY


def _revoke(connection: Connection, bearer: Bearer) -> None:
    connection.execute(delete(tokens).where(tokens.c.hash == digest(bearer.token)))


def _normal(text: str) -> str:
    """The same whichever keyboard typed it: full-width letters, composed accents."""
    return unicodedata.normalize("NFKC", text)


def _key(username: str) -> str:
    return digest(_normal(username).casefold().strip())
