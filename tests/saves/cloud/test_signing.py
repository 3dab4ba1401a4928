"""Addresses, signing in, and `kithway saves sync`."""

import json
import os
import socket
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from typer.testing import CliRunner

from kithway.cli import build_app
from kithway.content import load_story
from kithway.jobs import run
from kithway.saves.cloud.client import server_address
from kithway.saves.cloud.errors import CloudError
from kithway.saves.cloud.signing import remembered, revoke, sign_in
from tests.games import write_game
from tests.saves.cloud.devices import Device


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" saves.example.org/game/ ", "https://saves.example.org/game"),
        ("localhost:8000", "http://localhost:8000"),
        ("[::1]:8000/", "http://[::1]:8000"),
        ("HTTP://Example.org", "http://example.org"),
    ],
)
def test_an_address_is_taken_as_people_type_it(typed, address):
    assert server_address(typed) == address


@pytest.mark.parametrize("typed", ["", "ftp://a", "a b", "a:port", "a:99999", "https://me:pw@a", "a?b=c"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(CloudError, match="not a server's address"):
        server_address(typed)


def test_there_is_no_server_unless_the_author_names_one(game, tmp_path):
    assert remembered(game).server == remembered(load_story("lantern")).server == ""
    named = load_story(write_game(tmp_path, {"saving": {"cloud": "localhost:1"}}))
    assert remembered(named).server == "localhost:1"


def test_a_guest_keeps_their_account_on_registering_and_no_password_is_kept(game, saves, server, data_dir):
    guest = run(sign_in(game, server, "guest"))
    assert run(sign_in(game, server, "guest")) == guest
    Device(game, data_dir, None, saves[0]).play("start")
    assert sync(game)[1].startswith("1  Sent to the cloud")
    assert run(sign_in(game, server, "register", " 林 ", "long enough")) == remembered(game) != guest
    assert sync(game)[1].startswith("1  Up to date")
    [file] = data_dir.rglob("cloud.json*")
    assert b"long enough" not in file.read_bytes()
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0

    run(revoke(remembered(game)))
    assert sync(game) == (1, "The sign-in has expired. Sign in again with --user NAME.")


def test_no_password_goes_to_what_is_not_this_games_server(game, server):
    with pytest.raises(CloudError, match="serves another game"):
        run(sign_in(replace(game, id="other"), server, "login", "lin", "long enough"))
    asked = []

    class Other(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(307 if "moved" in self.path else 200)
            self.send_header("Location", f"{server}/api/game")
            self.end_headers()
            self.wfile.write(b"<html>")

    with HTTPServer(("127.0.0.1", 0), Other) as other:
        for path in ("", "/moved"):
            threading.Thread(target=other.handle_request, daemon=True).start()
            with pytest.raises(CloudError, match="does not answer as a Kithway server"):
                run(sign_in(game, f"127.0.0.1:{other.server_port}{path}", "login", "lin", "long enough"))
    assert asked == ["/api/game", "/moved/api/game"]
    with socket.socket() as closed, pytest.raises(CloudError, match="cannot be reached"):
        closed.bind(("127.0.0.1", 0))
        run(sign_in(game, f"127.0.0.1:{closed.getsockname()[1]}", "guest"))
    assert remembered(game).token is None


def sync(game, *options, typed=None):
    result = CliRunner().invoke(build_app(), ["saves", "sync", str(game.folder), *options], typed)
    return result.exit_code, result.stdout or str(result.exception)


def test_the_command_signs_in_shows_a_conflict_and_settles_it(game, saves, server, tmp_path, monkeypatch):
    desk, laptop = (Device(game, tmp_path / name, None, saves[0]) for name in ("desk", "laptop"))
    desk.play("desk")
    laptop.play("laptop")
    with desk.in_hand():
        assert "Name one with --server" in sync(game)[1]
        assert sync(game, "--server", server, "--user", "wu", "--register", typed="long enough\n")[0] == 0
    with laptop.in_hand():
        monkeypatch.setenv("KITHWAY_PASSWORD", "wrong")
        assert "password is wrong" in sync(game, "--server", server, "--user", "wu")[1]
        monkeypatch.setenv("KITHWAY_PASSWORD", "long enough")
        status, said = sync(game, "--server", server, "--user", "wu")
        assert status == 1 and "local: Knight Lv. 1" in said and "cloud: Knight Lv. 1" in said
        status, said = sync(game, "--keep", "both", "--json")
        assert (status, [slot["status"] for slot in json.loads(said)][:2]) == (0, ["uploaded", "downloaded"])
        assert [laptop.deeds(1), laptop.deeds(2)] == [["laptop"], ["desk"]]
        assert sync(game, "--sign-out")[0] == 0
        assert "with --user NAME" in sync(game)[1]
