"""Rate limits, counted in the database so that all copies of the server share them."""

from dataclasses import dataclass

from sqlalchemy import Connection, insert, select, update

from kithway.server.errors import TooOften
from kithway.server.storage.owners import digest
from kithway.server.storage.tables import tries


@dataclass(frozen=True, slots=True)
class Limit:
    """So many tries at one thing, from the first of them until so many seconds later."""

    what: str
    most: int
    """0 is no limit."""
    seconds: int

    def spend(self, connection: Connection, now: float) -> None:
        """Count a try, or raise `TooOften`."""
        if not self.most:
            return
        key = digest(self.what)
        this = tries.c.hash == key
        row = connection.execute(select(tries.c.count, tries.c.expires_at).where(this).with_for_update())
        count, expires_at = row.first() or (None, now)
        if count is None:
            connection.execute(insert(tries).values(hash=key, count=1, expires_at=now + self.seconds))
        elif expires_at <= now:
            connection.execute(update(tries).where(this).values(count=1, expires_at=now + self.seconds))
        elif count < self.most:
            connection.execute(update(tries).where(this).values(count=count + 1))
        else:
            raise TooOften(expires_at - now)

    def refund(self, connection: Connection) -> None:
        if self.most:
            this = (tries.c.hash == digest(self.what)) & (tries.c.count > 0)
            connection.execute(update(tries).where(this).values(count=tries.c.count - 1))
