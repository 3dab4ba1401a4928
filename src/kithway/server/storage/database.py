"""Runs work as transactions, alike on every database."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine, exc

from kithway.server.errors import DatabaseDown
from kithway.server.storage.connecting import file_url, new_engine, parsed_url

T = TypeVar("T")

CONNECTIONS = 8
"""For each worker, that many to read with and that many to write with."""
TRIES = 4
DEADLOCKS = ("40P01", 1213)


class Database:
    """Work is a function of a connection. It may be run again, so it changes nothing outside the database."""

    def __init__(self, where: str | Path) -> None:
        url = file_url(where) if isinstance(where, Path) else parsed_url(where)
        is_file = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if is_file else url.set(query={}).render_as_string(hide_password=True)
        self._readers = new_engine(url, CONNECTIONS, "AUTOCOMMIT")
        # SQLite has one writer at a time. Queueing for one connection spares its sleeping and polling.
        self._writers = (
            new_engine(url, 1, None) if is_file else new_engine(url, CONNECTIONS, "READ COMMITTED")
        )
        self._is_file = is_file

    def read(self, work: Callable[[Connection], T]) -> T:
        """Each statement sees all that was committed before it began."""
        return self._run(self._readers, work)

    def write(self, work: Callable[[Connection], T]) -> T:
        """One transaction. When this returns it is on disk."""
        return self._run(self._writers, work)

    def close(self) -> None:
        self._readers.dispose()
        self._writers.dispose()

    def _run(self, engine: Engine, work: Callable[[Connection], T], tries: int = TRIES) -> T:
        is_done = False
        try:
            with engine.connect() as connection:
                if self._is_file and engine is self._writers:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                result = work(connection)
                is_done = engine is self._writers
                if is_done:
                    connection.commit()
                return result
        except exc.DBAPIError as error:
            # A commit that was cut off may have happened, so only the client may try that again.
            if tries > 1 and not is_done and _may_go_better(error):
                return self._run(engine, work, tries - 1)
            if error.connection_invalidated or isinstance(error, exc.OperationalError | exc.InterfaceError):
                raise DatabaseDown(cause_of(error)) from error
            raise
        except exc.TimeoutError as error:
            raise DatabaseDown("every connection is busy") from error


def cause_of(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _may_go_better(error: exc.DBAPIError) -> bool:
    """A connection from before a restart, a deadlock, or a row that someone else inserted first."""
    codes = (getattr(error.orig, "sqlstate", None), *getattr(error.orig, "args", ())[:1])
    is_deadlock = any(code in DEADLOCKS for code in codes)
    return error.connection_invalidated or is_deadlock or isinstance(error, exc.IntegrityError)
