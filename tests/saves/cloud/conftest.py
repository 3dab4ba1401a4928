import pytest

from kithway.jobs import run
from kithway.saves.cloud.client import Client
from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from tests.saves.cloud.devices import Device
from tests.server.sites import on_a_thread


@pytest.fixture(scope="module")
def server(game, tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('cloud') / 'cloud.db'}"
    with on_a_thread(Host(game, ServerSettings(database=database, new_accounts=0))) as address:
        yield address


@pytest.fixture
def pair(game, saves, server, tmp_path):
    """Two devices that both have the save "start" in slot 1."""
    with Client(server) as anyone, Client(server, run(anyone.enter("guest"))) as client:
        desk, laptop = (Device(game, tmp_path / name, client, saves[0]) for name in ("desk", "laptop"))
        desk.play("start")
        assert (desk.sync(), laptop.sync()) == ("uploaded", "downloaded")
        yield desk, laptop
