"""Syncing through a proxy. Each proxy here is a stand-in on loopback that relays nothing."""

import os
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from socketserver import StreamRequestHandler, TCPServer

import pytest
from typer.testing import CliRunner

from kithway.cli import build_app
from kithway.jobs import run
from kithway.saves.cloud import client, signing
from kithway.saves.cloud.client import Client
from kithway.saves.cloud.errors import CloudError

HTML = b"<html>No</html>"


@pytest.fixture
def remote(monkeypatch):
    """Loopback is treated as another machine, so that the proxy settings apply to it."""
    monkeypatch.setattr(client, "_is_this_machine", lambda host: False)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@contextmanager
def serving(kind, handler):
    """Its port, for one request."""
    with kind(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        yield server.server_address[1]


@pytest.mark.parametrize(
    ("status", "challenge", "body", "said"),
    [
        (401, "Basic", HTML, "A proxy or a gateway"),
        (401, "Bearer", b'{"detail": "Not authenticated"}', "A proxy or a gateway"),
        (401, "Basic", b'{"type": "about:blank", "title": "No", "status": 401, "detail": "No"}', "A proxy"),
        (403, "", HTML, "HTTP 403"),
        (429, "", HTML, "Try again later"),
        (408, "", HTML, "Try again later"),
    ],
)
def test_a_proxys_refusal_is_named_and_ends_no_sign_in(game, status, challenge, body, said):
    class Gateway(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("WWW-Authenticate", challenge)
            self.end_headers()
            self.wfile.write(body)

    with serving(HTTPServer, Gateway) as port:
        signing._remember(game, signing.SignIn(f"http://127.0.0.1:{port}", None, "the only token"))
        result = CliRunner().invoke(build_app(), ["saves", "sync", str(game.folder)])
    assert said in str(result.exception)
    assert signing.remembered(game).token == "the only token"


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_a_socks_proxy_is_used(server, remote, monkeypatch, scheme):
    class Socks(StreamRequestHandler):
        def handle(self):
            for answer in (b"\5\0", b"\5\0\0\1" + bytes(6), b'HTTP/1.0 200 OK\r\n\r\n{"id": "by socks"}'):
                self.request.recv(4096)
                self.wfile.write(answer)

    with serving(TCPServer, Socks) as port:
        monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:{port}")
        with Client(server) as through:
            assert run(through.game_id()) == "by socks"


def test_what_is_no_socks_proxy_is_said_in_a_line(server, remote, monkeypatch):
    class Other(StreamRequestHandler):
        def handle(self):
            self.request.recv(4096)
            self.wfile.write(HTML)

    with serving(TCPServer, Other) as port:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{port}")
        with Client(server) as through, pytest.raises(CloudError, match="SOCKS proxy"):
            run(through.game_id())


@pytest.mark.parametrize("proxy", ["socks4://lin:hunter2@127.0.0.1:1", "http://127.0.0.1:port"])
def test_a_proxy_that_cannot_be_used_is_said_unless_no_proxy_passes_it_by(
    game, server, remote, monkeypatch, proxy
):
    monkeypatch.setenv("ALL_PROXY", proxy)
    with pytest.raises(CloudError, match="proxy cannot be used") as refused:
        Client(server)
    assert "hunter2" not in str(refused.value)
    monkeypatch.setenv("NO_PROXY", "[::1],127.0.0.1")
    with Client(server) as direct:
        assert run(direct.game_id()) == game.id
