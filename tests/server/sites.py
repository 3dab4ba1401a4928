"""Three ways to reach a server: called in place, on a thread behind a real socket, and as a process."""

import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from unittest import mock

import httpx
from anyio.from_thread import start_blocking_portal
from sqlalchemy import select

from kithway.server import listening
from kithway.server.app import build_app
from kithway.server.storage.tables import metadata

ADMIN_TOKEN = "an-admin-token-for-tests"
ADMIN = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
HOUR, DAY = 3600, 86_400


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


class Visitor:
    """Makes requests with one token, and with no cookie."""

    def __init__(self, http, token=None):
        self.http, self.token = http, token

    @classmethod
    def guest(cls, http):
        return cls(http, cls(http).post("/api/guest").json()["token"])

    def request(self, method, path, headers=None, **parts):
        own = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.http.request(method, path, headers={"Cookie": "", **own, **(headers or {})}, **parts)

    def get(self, path, **parts):
        return self.request("GET", path, **parts)

    def post(self, path, json=None, **parts):
        return self.request("POST", path, json=json, **parts)

    def read(self, path, **parts):
        response = self.get(path, **parts)
        assert response.status_code == 200, response.text
        return response.json()

    def execute(self, event, choice=0, target=None, key=None):
        pair = {"characterId": "you", "targetId": target} if target else {}
        headers = {"Idempotency-Key": key} if key else {}
        return self.post(
            "/api/events/execute", {"eventId": event, "choiceIndex": choice, **pair}, headers=headers
        )

    def befriend_mei(self):
        assert [self.execute(event).status_code for event in ("hello", "walk")] == [200, 200]

    def affinity(self, target="mei"):
        return self.read(f"/api/relationships/you/{target}")["affinityScore"]

    def put(self, body, revision=None, slot=1):
        condition = {"If-Match": f'"{revision}"'} if revision else {"If-None-Match": "*"}
        return self.request("PUT", f"/api/saves/{slot}", condition, content=body)


def refusal(response):
    """Its status, once it is known to be a problem document."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    problem = response.json()
    assert problem["status"] == response.status_code and problem["title"] and problem["detail"]
    return response.status_code


def contents(host):
    """Every row, but for the counts of tries."""
    tables = [table for table in metadata.sorted_tables if table.name != "tries"]
    return host.database.read(
        lambda connection: {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for table in tables
        }
    )


def wait_until(is_so, seconds=120, pause=0.02):
    deadline = time.monotonic() + seconds
    while not is_so():
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(pause)


@contextmanager
def in_place(host, client_address):
    """A client that calls the application with no socket between."""
    application = httpx.ASGITransport(build_app(host), client=(client_address, 1))

    async def call(request):
        answer = await application.handle_async_request(request)
        return httpx.Response(answer.status_code, headers=answer.headers, content=await answer.aread())

    with start_blocking_portal() as portal:
        transport = httpx.MockTransport(lambda request: portal.call(call, request))
        with httpx.Client(base_url="http://localhost", transport=transport) as http:
            yield http
    host.database.close()


@contextmanager
def on_a_thread(host):
    """Its address."""
    with socket.create_server(("127.0.0.1", 0)) as trial:
        port = trial.getsockname()[1]
    options = listening.options("127.0.0.1", port)
    # Granian would replace the handlers by which pytest captures the log.
    with mock.patch("granian.server.common.configure_logging"):
        server = listening.InThisProcess(build_app(host), **options)
    server.workers_kill_timeout = 5
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    address = f"http://127.0.0.1:{port}"
    wait_until(lambda: _answers(address))
    try:
        yield address
    finally:
        server.end()
        thread.join(30)


def _answers(address):
    try:
        with connect(address) as http:
            return http.get("/healthz").is_success
    except httpx.TransportError:
        return False


def connect(address=""):
    return httpx.Client(base_url=address, timeout=60, trust_env=False, verify=False)


class Process:
    """`kithway serve`, started at once. Ask for `address` to wait for it."""

    def __init__(self, game, log, *options):
        self.log, self._address = log, None
        command = [sys.executable, "-m", "kithway", "serve", str(game.folder), "--port", "0", *options]
        with log.open("wb") as file:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=file, encoding="utf-8")

    @property
    def address(self):
        if self._address is None:
            announced = re.search(r"http://[\d.:]+", self.process.stdout.readline())
            assert announced, self.log.read_text(encoding="utf-8")
            self._address = announced[0]
            wait_until(lambda: _answers(self._address), pause=0.2)
        return self._address

    def __enter__(self):
        return self

    def __exit__(self, *_):
        # On Windows `terminate` cannot be caught, so the server would leave its workers behind.
        if sys.platform == "win32" and self.process.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(self.process.pid)], capture_output=True)
        self.process.terminate()
        self.process.wait(timeout=30)
        self.process.stdout.close()
