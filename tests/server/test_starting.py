"""Migrations, and what stops a server from starting."""

import socket

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from kithway.server.errors import CannotServe
from kithway.server.host import Host
from kithway.server.launch import serve
from kithway.server.settings import ServerSettings
from kithway.server.storage.database import Database
from kithway.server.storage.tables import metadata
from tests.server.databases import KINDS, empty_database, is_available
from tests.server.harbour import harbour
from tests.server.sites import Visitor

DIALECTS = {"sqlite": "sqlite", "postgres": "postgresql", "mariadb": "mysql", "mysql": "mysql"}


def run(url, statement):
    database = Database(url)
    database.write(lambda connection: connection.exec_driver_sql(statement).close())
    database.close()


@pytest.mark.parametrize("named", KINDS)
def test_each_kind_of_url_reaches_its_kind_of_database(named, tmp_path):
    """The other tests run on the kinds that are there. This one says which are not."""
    if not is_available(named):
        pytest.skip(f"no {named} server, so no storage test ran on it: see docs/server.md")
    with empty_database(named, tmp_path) as url:
        database = Database(url.replace("mariadb:", "mysql:").replace("postgresql:", "postgres:"))
        assert database.read(lambda connection: connection.dialect.name) == DIALECTS[named]
        database.close()


def test_the_migrations_make_the_tables_that_the_code_expects(http):
    differences = http.host.database.read(lambda c: compare_metadata(MigrationContext.configure(c), metadata))
    assert differences == []


def test_a_migration_that_was_cut_off_is_finished(start, http, database):
    run(database, "DROP TABLE saves")
    run(database, "DELETE FROM alembic_version")
    assert Visitor.guest(start()).read("/api/saves") == []


def test_a_database_that_is_not_this_games_is_left_alone(game, kind, tmp_path):
    with empty_database(kind, tmp_path) as url:
        run(url, "CREATE TABLE accounts (balance INTEGER)")
        with pytest.raises(CannotServe, match="another program's tables"):
            Host(game, ServerSettings(database=url))
        run(url, "DROP TABLE accounts")
        Host(game, ServerSettings(database=url)).database.close()
        with pytest.raises(CannotServe, match='holds the game "harbour"'):
            Host(harbour(tmp_path / "other", id="other"), ServerSettings(database=url))
        run(url, "UPDATE alembic_version SET version_num = '9999'")
        with pytest.raises(CannotServe, match="newer Kithway"):
            Host(game, ServerSettings(database=url))


def test_a_database_that_cannot_be_opened_is_named_without_its_password(game, kind, tmp_path):
    junk = tmp_path / "junk.db"
    junk.write_bytes(b"not a database" * 100)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = f"{kind}://lin:hunter2@127.0.0.1:{closed.getsockname()[1]}/game"
        with pytest.raises(CannotServe, match="cannot be opened") as refused:
            Host(game, ServerSettings(database=f"sqlite:///{junk}" if kind == "sqlite" else nowhere))
    assert "hunter2" not in str(refused.value)
    assert junk.read_bytes() == b"not a database" * 100


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"database": "server.db"}, "--database takes"),
        ({"database": "oracle://lin:hunter2@localhost/game"}, "--database takes"),
        ({"database": "sqlite://"}, "needs a file"),
        ({"admin_token": "admin"}, "at least 16"),
        ({"calendar_rate": float("nan")}, "rate must be"),
    ],
)
def test_bad_settings(game, settings, complaint):
    with pytest.raises(CannotServe, match=complaint):
        Host(game, ServerSettings(**settings))


def test_a_port_in_use_is_said_in_a_line(game):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CannotServe, match="another --port"):
        serve(game, ServerSettings(), "127.0.0.1", taken.getsockname()[1], 1, print)


def test_the_preview_will_not_listen_beyond_loopback(game, monkeypatch):
    monkeypatch.delattr(socket, "create_server")
    with pytest.raises(CannotServe, match="--preview"):
        serve(game, ServerSettings(preview=True), "elsewhere.invalid", 0, 1, print)


def test_sqlite_flushes_the_drive_itself(game, tmp_path):
    database = Database(tmp_path / "server.db")
    assert database.write(lambda connection: connection.exec_driver_sql("PRAGMA fullfsync").scalar()) == 1
    database.close()


@pytest.mark.parametrize("option", ["nonsense=1", "connect_timeout=soon", "ssl-mode=SOMETIMES"])
@pytest.mark.parametrize("named", list(filter(is_available, KINDS[1:])))
def test_an_option_that_the_driver_does_not_take_is_said_in_a_line(game, named, option, tmp_path):
    with empty_database(named, tmp_path) as url, pytest.raises(CannotServe) as refused:
        Host(game, ServerSettings(database=f"{url}?{option}"))
    assert "\n" not in str(refused.value)


@pytest.mark.parametrize("named", ["mariadb", "mysql"])
def test_ssl_mode_required_encrypts_or_refuses(game, named, tmp_path):
    """The MySQL of `.ci/database` has a certificate, signed by itself, and its MariaDB has none."""
    if not is_available(named):
        pytest.skip(f"no {named} server")
    with empty_database(named, tmp_path) as url:
        with pytest.raises(CannotServe, match="cannot be opened"):
            mode = "VERIFY_CA" if named == "mysql" else "REQUIRED"
            Host(game, ServerSettings(database=f"{url}?ssl-mode={mode}"))
        mode = "REQUIRED" if named == "mysql" else "PREFERRED"
        database = Host(game, ServerSettings(database=f"{url}?ssl-mode={mode}")).database
        cipher = database.read(lambda c: c.exec_driver_sql("SHOW STATUS LIKE 'Ssl_cipher'").one()[1])
        database.close()
        assert bool(cipher) == (named == "mysql")


@pytest.mark.skipif(not is_available("postgres"), reason="no postgres server")
@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_postgres_in_another_encoding_is_refused(game, tmp_path, encoding):
    with (
        empty_database("postgres", tmp_path, options=f"TEMPLATE template0 ENCODING '{encoding}'") as url,
        pytest.raises(CannotServe, match=f"is in {encoding}"),
    ):
        Host(game, ServerSettings(database=url))
