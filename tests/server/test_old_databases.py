"""Every version must open, whole, each SQLite database in `fixtures`.

`python -m tests.server.test_old_databases` writes one for today's schema, with a copy of its game and the
answers that it gave. Run it after adding a migration. Never replace one that a release could have made.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from kithway.content import load_game, load_story
from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from tests.server.harbour import a_save, harbour
from tests.server.sites import ADMIN, ADMIN_TOKEN, HOUR, Clock, Visitor, in_place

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


@pytest.mark.parametrize("folder", sorted(FIXTURES.glob("schema-*")), ids=lambda folder: folder.name)
def test_an_old_database_opens_whole(folder, tmp_path, clock):
    then = json.loads((folder / "answers.json").read_text(encoding="utf-8"))
    clock.now = then["now"]
    with opened(load_story(folder), shutil.copy(folder / "server.db", tmp_path), clock) as http:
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
