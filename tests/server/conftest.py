from contextlib import ExitStack

import pytest
from sqlalchemy import delete

from kithway.content import load_game
from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from kithway.server.storage.tables import accounts, tries
from tests.server.databases import KINDS, empty_database, is_available
from tests.server.harbour import harbour
from tests.server.sites import ADMIN_TOKEN, Clock, Visitor, in_place


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    return harbour(tmp_path_factory.mktemp("harbour"))


@pytest.fixture(scope="session")
def whole_game(game):
    return load_game(game.folder)


@pytest.fixture(scope="module", params=list(filter(is_available, KINDS)))
def kind(request):
    """A module that has nothing to do with storage overrides this, to run on SQLite alone."""
    return request.param


@pytest.fixture(scope="module")
def database(kind, tmp_path_factory):
    with empty_database(kind, tmp_path_factory.mktemp("database")) as url:
        yield url


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start(game, database, clock):
    """Starts a copy of the server on the module's database, and returns a client with its `host`."""
    with ExitStack() as running:

        def start(game=game, address="127.0.0.1", **settings):
            host = Host(
                game, ServerSettings(**{"database": database, "admin_token": ADMIN_TOKEN, **settings}), clock
            )
            http = running.enter_context(in_place(host, address))
            http.host = host
            running.callback(host.database.write, _empty)
            return http

        yield start


def _empty(connection):
    connection.execute(delete(accounts))
    connection.execute(delete(tries))


@pytest.fixture
def http(start):
    return start()


@pytest.fixture
def guest(http):
    return Visitor.guest(http)
