"""Brings a database up to today's schema, however many copies of the server start at once."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, insert, inspect, select
from sqlalchemy.exc import DBAPIError

from kithway.server.errors import CannotServe, DatabaseDown
from kithway.server.storage.database import Database, cause_of
from kithway.server.storage.tables import games, metadata

MIGRATIONS = Path(__file__).parent / "migrations"
LOCK_NUMBER = int.from_bytes(b"kithway")
SECONDS_TO_WAIT = 25


def prepare(database: Database, game_id: str) -> None:
    def migrate_and_claim(connection: Connection) -> None:
        with _alone(connection):
            _migrate(connection, database.name)
            served = connection.scalar(select(games.c.id))
            if served is None:
                connection.execute(insert(games).values(id=game_id))
            elif served != game_id:
                raise CannotServe(
                    f'{database.name} holds the game "{served}". Give "{game_id}" a database of its own.'
                )
            connection.commit()

    try:
        encoding = database.read(_encoding)
    except (
        Exception
    ) as error:  # A driver raises what it likes at an option or a server that it does not know.
        raise _cannot_open(database, error) from error
    if encoding != "UTF8":
        raise CannotServe(
            f"The database {database.name} is in {encoding}, which cannot hold every player's name. "
            "Make one with ENCODING 'UTF8', and move any data over with pg_dump."
        )
    try:
        database.write(migrate_and_claim)
    except (DatabaseDown, DBAPIError) as error:
        raise _cannot_open(database, error) from error


def _cannot_open(database: Database, error: Exception) -> CannotServe:
    cause = error.cause if isinstance(error, DatabaseDown) else cause_of(error)
    return CannotServe(f"The database {database.name} cannot be opened: {cause}")


def _encoding(connection: Connection) -> str:
    """Only PostgreSQL has one for the whole database. Elsewhere each table is made in UTF-8."""
    if connection.dialect.name != "postgresql":
        return "UTF8"
    return str(connection.scalar(select(func.current_setting("server_encoding"))))


def _migrate(connection: Connection, name: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None:
        present = set(inspect(connection).get_table_names())
        if games.name not in present and present & metadata.tables.keys():
            raise CannotServe(f"{name} holds another program's tables. Give the game a database of its own.")
    elif current not in known:
        raise CannotServe(f"{name} was made by a newer Kithway, or by another program. It is left as it is.")
    if current != known[0]:
        command.upgrade(config, "head")


@contextmanager
def _alone(connection: Connection) -> Iterator[None]:
    """SQLite needs nothing here: a transaction that writes has the whole file."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(LOCK_NUMBER)))
    if connection.dialect.name != "mysql":
        yield
        return
    # A lock's name has at most 64 characters, and is the same for the whole server.
    whose = f"kithway {connection.scalar(select(func.database()))}"
    name = hashlib.md5(whose.encode(), usedforsecurity=False).hexdigest()
    if not connection.scalar(select(func.get_lock(name, SECONDS_TO_WAIT))):
        raise CannotServe("Another copy of the server is still migrating the database. Start this one later.")
    try:
        yield
    finally:
        connection.execute(select(func.release_lock(name)))
