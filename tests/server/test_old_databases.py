"""Every version must open, whole, each database in `fixtures`, as it is and copied to each other kind.

`python -m tests.server.test_old_databases` writes one for today's schema, with a copy of its game and the
answers that it gave. Run it after adding a migration. Never replace one that a release could have made.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, insert, select

from kithway.content import load_game, load_story
from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from kithway.server.storage.database import Database
from kithway.server.storage.migrating import MIGRATIONS
from tests.server.databases import empty_database
from tests.server.harbour import a_save, harbour
from tests.server.sites import ADMIN, ADMIN_TOKEN, HOUR, Clock, Visitor, contents, in_place

FIXTURES = Path(__file__).parent / "fixtures"
LOGIN = {"username": "林 Lin", "password": "an old password"}
PAIRS = [f"/api/relationships/{pair}" for pair in ("you/mei", "you/tao", "mei/tao")]
PATHS = [
    *("/api/account", "/api/story", "/api/relationships", "/api/saves"),
    *(f"{pair}/{part}" for pair in PAIRS for part in ("history", "events", "diagnosis")),
    *(f"/api/saves/{slot}/history" for slot in (1, 2)),
]
SAVES = ["/api/saves/1", "/api/saves/1/history/1", "/api/saves/2/history/1"]


def opened(game, file, clock):
    settings = ServerSettings(database=f"sqlite:///{file}", admin_token=ADMIN_TOKEN)
    return in_place(Host(game, settings, clock), "127.0.0.1")


def holds(now, then):
    """A later version may add keys to an answer, and change nothing else."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def restore(folder, url, scratch):
    """Fills an empty database with a fixture's rows, under the fixture's own schema."""
    file = shutil.copy(folder / "server.db", scratch / "old.db")
    if url.startswith("sqlite"):
        shutil.copy(file, url.removeprefix("sqlite:///"))
        return
    old, tables, database = Database(Path(file)), MetaData(), Database(url)
    old.read(tables.reflect)

    def copy(connection):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, _schema(file))
        for table in tables.sorted_tables:
            rows = old.read(lambda source, table=table: source.execute(select(table)).mappings().all())
            # The database numbers the rows of a log itself.
            serial = table.autoincrement_column is not None and table.autoincrement_column.name
            if rows and table.name != "alembic_version":
                connection.execute(insert(table), [{k: row[k] for k in row if k != serial} for row in rows])

    database.write(copy)
    for each in (old, database):
        each.close()


@pytest.fixture
def url(kind, tmp_path):
    with empty_database(kind, tmp_path) as url:
        yield url


@pytest.mark.parametrize("folder", sorted(FIXTURES.glob("schema-*")), ids=lambda folder: folder.name)
def test_an_old_database_opens_whole(folder, url, tmp_path, clock):
    restore(folder, url, tmp_path)
    check_whole(folder, url, clock)


KILLED_AT = """
import os, sys
from sqlalchemy import Engine, event
from kithway.server.storage.database import Database
from kithway.server.storage.migrating import prepare

def die(connection, cursor, statement, *_):
    if statement.strip().startswith(sys.argv[2]):
        os._exit(9)

event.listen(Engine, "after_cursor_execute", die)
prepare(Database(sys.argv[1]), "harbour")
"""


@pytest.mark.slow
def test_a_migration_that_is_killed_at_each_step_runs_again(url, tmp_path, clock):
    restore(FIXTURES / "schema-0001", url, tmp_path)
    for step in ("ALTER TABLE", "CREATE TABLE relationship_m", "CREATE INDEX", "INSERT INTO relationship_m"):
        assert subprocess.run([sys.executable, "-c", KILLED_AT, url, step]).returncode == 9, step
    check_whole(FIXTURES / "schema-0001", url, clock)


def check_whole(folder, url, clock):
    then = json.loads((folder / "answers.json").read_text(encoding="utf-8"))
    clock.now = then["now"]
    host = Host(load_story(folder), ServerSettings(database=url, admin_token=ADMIN_TOKEN), clock)
    with in_place(host, "127.0.0.1") as http:
        rows = contents(host)
        [reached] = rows["relationship_milestones"]
        [line] = [line for line in then["lin"][f"{PAIRS[0]}/history"] if line["stage"] is None]
        whose = then["lin"]["/api/account"]["id"]
        assert reached[1:5] == (whose, "mei", "you", "first_meaningful_interaction")
        assert reached.achieved_at == datetime.fromisoformat(line["achievedAt"]).timestamp()
        assert all(0 < pair.created_at <= pair.updated_at <= clock.now for pair in rows["relationships"])
        lin = Visitor(http, Visitor(http).post("/api/login", LOGIN).json()["token"])
        guest = Visitor(http, then["guest_token"])
        for visitor, answers in ((lin, then["lin"]), (guest, then["guest"])):
            for path, answer in answers.items():
                assert holds(visitor.read(path), answer), path
        assert holds(lin.execute("once", key="kept").json(), then["kept"])
        assert [lin.execute(event).status_code for event in ("hello", "chat", "secret")] == [409, 409, 200]
        assert guest.execute("walk").json()["newStage"] == 1
        assert lin.put(lin.get(SAVES[0]).content, 2).headers["ETag"] == '"3"'


def test_todays_schema_has_a_fixture(tmp_path, game):
    Host(game, ServerSettings(database=f"sqlite:///{tmp_path / 'new.db'}")).database.close()
    assert (FIXTURES / f"schema-{_schema(tmp_path / 'new.db')}" / "server.db").is_file()


def _schema(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("SELECT version_num FROM alembic_version").fetchone()[0]


def _play(http, whole_game, clock):
    lin, guest = (
        Visitor(http, Visitor(http).post("/api/register", LOGIN).json()["token"]),
        Visitor.guest(http),
    )
    clock.now += 30 * HOUR
    lin.befriend_mei()
    kept = lin.execute("once", key="kept").json()
    facts = {"giveItems": {"tea": 3}, "clearedLevels": ["pier"]}
    http.patch(f"/api/admin/accounts/{lin.read('/api/account')['id']}/story", json=facts, headers=ADMIN)
    for event in ("chat", "quarrel", "gift:mei:tea"):
        clock.now += HOUR
        lin.execute(event).raise_for_status()
    for ticks, revision, slot in ((1, None, 1), (2, 1, 1), (3, None, 2)):
        lin.put(a_save(whole_game, ticks).encode(), revision, slot).raise_for_status()
    lin.request("DELETE", "/api/saves/2", {"If-Match": '"1"'}).raise_for_status()
    guest.execute("hello").raise_for_status()
    return {
        "now": clock.now,
        "kept": kept,
        "lin": {path: lin.read(path) for path in PATHS + SAVES},
        "guest_token": guest.token,
        "guest": {path: guest.read(path) for path in PATHS},
    }


def renew():
    with TemporaryDirectory() as scratch:
        game, file, clock = harbour(Path(scratch)), Path(scratch, "server.db"), Clock()
        with opened(game, file, clock) as http:
            answers = _play(http, load_game(scratch), clock)
        folder = FIXTURES / f"schema-{_schema(file)}"
        folder.mkdir(parents=True, exist_ok=True)
        for kept in (file, game.folder / "game.yaml"):
            shutil.copy(kept, folder)
    (folder / "answers.json").write_text(json.dumps(answers, ensure_ascii=False) + "\n", encoding="utf-8")
    print(folder)


if __name__ == "__main__":
    renew()
