"""Clients that fall silent, against a server of the test's own on loopback."""

import random
import re
import socket
import sys
import time
import urllib.request
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from urllib.error import HTTPError

import pytest

from kithway.server import stalls
from kithway.server.host import Host
from kithway.server.routes import transfers
from kithway.server.settings import ServerSettings
from tests.server.harbour import a_save
from tests.server.sites import Process, Visitor, connect, on_a_thread, refusal, wait_until

MEGABYTE = 1024 * 1024
MOST_GROWTH = 100 * MEGABYTE

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


@pytest.fixture
def host(game, tmp_path):
    return Host(game, ServerSettings(database=f"sqlite:///{tmp_path / 'db'}"))


@pytest.fixture
def address(host):
    with on_a_thread(host) as address:
        yield address


@pytest.fixture
def impatient(host, monkeypatch):
    """Its address. With a shorter limit, a busy machine would make any client look stalled."""
    monkeypatch.setattr(stalls, "SECONDS_OF_SILENCE", 4)
    with on_a_thread(host) as address:
        yield address


def head(method, path, token, length=0):
    headers = f"Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}"
    return f"{method} {path} HTTP/1.1\r\n{headers}\r\nIf-None-Match: *\r\n\r\n".encode()


def opened(address, sent):
    line = socket.create_connection(("127.0.0.1", int(address.rpartition(":")[2])), timeout=60)
    line.sendall(sent)
    return line


def heard_until_closed(line):
    with line, line.makefile("rb") as answer:
        return answer.read()


@pytest.mark.slow
def test_a_client_that_stalls_at_any_point_is_dropped(impatient, host):
    token = host.accounts.add_guest("127.0.0.1").token
    stalled = {
        b"": b"",
        b"GET /heal": b"",
        head("GET", "/healthz", token): b"200",
        head("POST", "/api/login", token, 50) + b"{": b"408",
        head("PUT", "/api/saves/1", token, MEGABYTE) + bytes(300_000): b"408",
        head("PUT", "/api/saves/1", "nobody", 50): b"401",
    }
    lines = [opened(impatient, sent) for sent in stalled]
    assert [heard_until_closed(line)[9:12] for line in lines] == list(stalled.values())


@pytest.mark.slow
def test_a_byte_now_and_then_keeps_no_request_alive(impatient):
    for start in (b"GET /", head("POST", "/api/login", "", 5000)):
        with opened(impatient, start) as line, pytest.raises(ConnectionError):
            for _ in range(600):
                line.sendall(b"1")
                time.sleep(0.1)


def test_a_client_that_sends_everything_before_it_reads_gets_its_refusal(address):
    asking = urllib.request.Request(f"{address}/api/saves/1", bytes(9 * MEGABYTE), method="PUT")
    with pytest.raises(HTTPError, match="401") as refused:
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(asking)
    refused.value.close()


def test_head_is_get_without_the_body(address):
    with connect(address) as http:
        for path in ("/healthz", "/", "/api/game"):
            whole, bare = http.get(path), http.head(path)
            assert (bare.status_code, bare.content) == (200, b"")
            assert bare.headers["Content-Length"] == str(len(whole.content))


def test_too_many_saves_on_their_way_is_a_503_that_passes(address, whole_game, monkeypatch):
    monkeypatch.setattr(transfers, "MOST_AT_ONCE", 1)
    with connect(address) as http:
        guest = Visitor.guest(http)
        asking = head("PUT", "/api/saves/1", guest.token, 50).replace(
            b"Host", b"Expect: 100-continue\r\nHost"
        )
        with opened(address, asking) as line:
            assert b"100 Continue" in line.recv(100)
            assert refusal(guest.get("/api/saves/1")) == 503
        wait_until(lambda: guest.put(a_save(whole_game).encode()).is_success)


@pytest.fixture
def many_files():
    """A shell often allows only 1,024."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(limits[0], 2048), limits[1]))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@on_linux
@pytest.mark.slow
@pytest.mark.usefixtures("many_files")
def test_a_thousand_silent_clients_and_stalled_transfers_hold_up_nobody(game, whole_game, tmp_path):
    with Process(game, tmp_path / "log") as server, connect(server.address) as http, ExitStack() as lines:
        process = Path(f"/proc/{server.process.pid}")

        def memory(kind):
            return (
                int(re.search(rf"{kind}:\s*(\d+)", (process / "status").read_text(encoding="ascii"))[1])
                * 1024
            )

        def files():
            return len(list((process / "fd").iterdir()))

        guest, save = Visitor.guest(http), a_save(whole_game)
        assert guest.put(
            replace(save, thumbnail=random.Random(1).randbytes(5 * MEGABYTE)).encode()
        ).is_success
        memory_before, files_before = memory("VmRSS"), files()
        upload = head("PUT", "/api/saves/2", guest.token, 8 * MEGABYTE) + bytes(7 * MEGABYTE)
        downloads = [head("GET", path, guest.token) for path in ("/api/saves/1", "/art/font")]
        for sent in [upload] * 50 + downloads * 5 + [b"", b"GET /healthz HTTP/1.1\r\nHost: l"] * 500:
            lines.enter_context(opened(server.address, sent))
        stalled_at = time.monotonic()

        with connect(server.address) as fresh:
            other = Visitor.guest(fresh)
            other.befriend_mei()
            assert fresh.get("/healthz").is_success and other.put(save.encode()).is_success
        assert files() > 1000
        wait_until(
            lambda: files() <= files_before + 2, seconds=30 - (time.monotonic() - stalled_at), pause=0.5
        )
        growth = memory("VmHWM") - memory_before
        assert growth < MOST_GROWTH
        print(f"{memory_before / MEGABYTE:.0f} MB, and {growth / MEGABYTE:.0f} MB more at the peak")
        print(f"all dropped after {time.monotonic() - stalled_at:.0f} s")
    assert '"level": "error"' not in server.log.read_text(encoding="utf-8")
