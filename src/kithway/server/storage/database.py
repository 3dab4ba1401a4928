"""Connections and transactions. All that differs between the three databases at run time is here."""

import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from kithway.server.errors import CannotServe, DatabaseDown

T = TypeVar("T")

CONNECTIONS = 8
"""For each worker, that many to read with and that many to write with."""
SECONDS_TO_CONNECT = 5
SECONDS_TO_WAIT = 30
TRIES = 4
DEADLOCKS = ("40P01", 1213)

DRIVERS = {
    "sqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "mariadb": "mysql+pymysql",
    "mysql": "mysql+pymysql",
}
DRIVER_OPTIONS: dict[str, dict[str, Any]] = {
    "sqlite": {"timeout": SECONDS_TO_WAIT, "isolation_level": None},
    "postgresql": {"connect_timeout": SECONDS_TO_CONNECT, "tcp_user_timeout": SECONDS_TO_WAIT * 1000},
    "mysql": {"connect_timeout": SECONDS_TO_CONNECT, "read_timeout": SECONDS_TO_WAIT, "charset": "utf8mb4"},
}
EXTRAS = {"postgresql": "postgres", "mysql": "mariadb"}


class Database:
    """Work is a function of a connection. It may be run again, so it changes nothing outside the database."""

    def __init__(self, where: str | Path) -> None:
        url = _file_url(where) if isinstance(where, Path) else _parsed(where)
        is_file = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if is_file else url.set(query={}).render_as_string(hide_password=True)
        self._readers = _engine(url, CONNECTIONS, "AUTOCOMMIT")
        # SQLite has one writer at a time. Queueing for one connection spares its sleeping and polling.
        self._writers = _engine(url, 1, None) if is_file else _engine(url, CONNECTIONS, "READ COMMITTED")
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


def cause_of(error: exc.DBAPIError) -> str:
    return str(error.orig).strip().partition("\n")[0]


def _may_go_better(error: exc.DBAPIError) -> bool:
    """A connection from before a restart, a deadlock, or a row that someone else inserted first."""
    codes = (getattr(error.orig, "sqlstate", None), *getattr(error.orig, "args", ())[:1])
    is_deadlock = any(code in DEADLOCKS for code in codes)
    return error.connection_invalidated or is_deadlock or isinstance(error, exc.IntegrityError)


def _parsed(text: str) -> URL:
    try:
        url = make_url(text)
        driver = DRIVERS[url.get_backend_name()]
    except (exc.ArgumentError, KeyError, ValueError):
        # It may hold a password, so it is not repeated.
        raise CannotServe(
            "--database takes sqlite:///FILE, postgresql://USER:PASSWORD@HOST/NAME "
            "or mariadb://USER:PASSWORD@HOST/NAME."
        ) from None
    if driver != "sqlite":
        return url.set(drivername=driver)
    if url.database in (None, "", ":memory:"):
        raise CannotServe("A SQLite database needs a file, as in sqlite:///server.db.")
    return _file_url(Path(str(url.database)))


def _file_url(path: Path) -> URL:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotServe(f"The folder for {path} cannot be made: {error.strerror}") from error
    return URL.create("sqlite", database=str(path.resolve()))


def _engine(url: URL, connections: int, isolation: str | None) -> Engine:
    kind = url.get_backend_name()
    try:
        engine = create_engine(
            url,
            connect_args={key: value for key, value in DRIVER_OPTIONS[kind].items() if key not in url.query},
            isolation_level=isolation,
            pool_size=connections,
            max_overflow=0,
            pool_timeout=SECONDS_TO_WAIT,
            pool_use_lifo=True,
            hide_parameters=True,
        )
    except ImportError as error:
        extra = EXTRAS[kind]
        raise CannotServe(
            f'This database needs a driver. In Kithway\'s folder, run: pip install ".[{extra}]"'
        ) from error
    if kind == "sqlite":
        event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    deadline = time.monotonic() + SECONDS_TO_CONNECT
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            # Of two copies that switch a new file at once, SQLite fails one without waiting.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
