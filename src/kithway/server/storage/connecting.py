"""From a database's URL to connections that are set up alike, whichever of the databases it names."""

import sqlite3
import ssl
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc, make_url

from kithway.server.errors import CannotServe

SECONDS_TO_CONNECT = 5
SECONDS_TO_WAIT = 30
SSL_MODES = ("DISABLED", "PREFERRED", "REQUIRED", "VERIFY_CA", "VERIFY_IDENTITY")

DRIVERS = {
    "sqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "mariadb": "mysql+pymysql",
    "mysql": "mysql+pymysql",
}
DRIVER_OPTIONS: dict[str, dict[str, Any]] = {
    "sqlite": {"timeout": SECONDS_TO_WAIT, "isolation_level": None},
    "postgresql": {
        "connect_timeout": SECONDS_TO_CONNECT,
        "tcp_user_timeout": SECONDS_TO_WAIT * 1000,
        "client_encoding": "utf8",
    },
    "mysql": {"connect_timeout": SECONDS_TO_CONNECT, "read_timeout": SECONDS_TO_WAIT, "charset": "utf8mb4"},
}
EXTRAS = {"postgresql": "postgres", "mysql": "mariadb"}


def parsed_url(text: str) -> URL:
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
    return file_url(Path(str(url.database)))


def file_url(path: Path) -> URL:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotServe(f"The folder for {path} cannot be made: {error.strerror}") from error
    return URL.create("sqlite", database=str(path.resolve()))


def new_engine(url: URL, connections: int, isolation: str | None) -> Engine:
    kind = url.get_backend_name()
    options = {key: value for key, value in DRIVER_OPTIONS[kind].items() if key not in url.query}
    try:
        if kind == "mysql" and "ssl-mode" in url.query:
            options |= _mysql_tls(url)
            url = url.difference_update_query(["ssl-mode", "ssl-ca"])
        engine = create_engine(
            url,
            connect_args=options,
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
    except (exc.ArgumentError, OSError, TypeError, ValueError) as error:
        raise CannotServe(f"An option in the database's URL cannot be used: {error}") from error
    # Older ones go on without TLS where it is required, and cannot sign in to MySQL 8 or later unaided.
    if kind == "mysql" and engine.dialect.loaded_dbapi.VERSION < (1, 2):
        raise CannotServe('This database needs a newer PyMySQL. Run: pip install -U "pymysql[rsa]"')
    if kind == "sqlite":
        event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _mysql_tls(url: URL) -> dict[str, Any]:
    """Hosts give out URLs with the `ssl-mode` and `ssl-ca` of MySQL's own client, which PyMySQL lacks."""
    mode, authority = str(url.query["ssl-mode"]).upper(), url.query.get("ssl-ca")
    if mode not in SSL_MODES:
        raise ValueError(f"ssl-mode is one of {', '.join(SSL_MODES)}")
    if mode in ("DISABLED", "PREFERRED"):
        return {"ssl_disabled": mode == "DISABLED"}
    context = ssl.create_default_context(cafile=str(authority) if authority else None)
    context.check_hostname = mode == "VERIFY_IDENTITY"
    if mode == "REQUIRED" and not authority:
        context.verify_mode = ssl.CERT_NONE
    return {"ssl": context}


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute(
        "PRAGMA fullfsync = ON"
    )  # On macOS a plain fsync leaves the data in the drive's cache.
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
