"""Empty databases of each kind. `.ci/services` provides PostgreSQL and MariaDB, and `.ci/database` MySQL."""

import os
import secrets
from contextlib import contextmanager

from sqlalchemy import create_engine, make_url

KINDS = ("sqlite", "postgres", "mariadb", "mysql")
DRIVERS = {"postgres": "postgresql+psycopg", "mariadb": "mysql+pymysql", "mysql": "mysql+pymysql"}


def server_of(kind):
    return os.environ.get(f"KITHWAY_TEST_{kind.upper()}")


def is_available(kind):
    return kind == "sqlite" or bool(server_of(kind))


@contextmanager
def empty_database(kind, folder, server=None, options=""):
    """Its URL."""
    name = f"kithway_{secrets.token_hex(6)}"
    if kind == "sqlite":
        yield f"sqlite:///{folder / name}.db"
        return
    url = make_url(server or server_of(kind))
    _run(kind, url, f"CREATE DATABASE {name} {options}")
    try:
        yield url.set(database=name).render_as_string(hide_password=False)
    finally:
        _run(kind, url, f"DROP DATABASE {name}" + " WITH (FORCE)" * (kind == "postgres"))


def _run(kind, url, statement):
    engine = create_engine(url.set(drivername=DRIVERS[kind]), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(statement)
    engine.dispose()
