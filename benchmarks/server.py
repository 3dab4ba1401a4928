"""Reading a pair and executing an event, beside a bare FastAPI route that makes one query or one update.

    python -m benchmarks.server [sqlite] [postgres] [mariadb]     source .ci/services for the last two

With KITHWAY_BASELINE naming the `src` folder of another version, that version is measured in the same rounds.

Each server is one worker on loopback, under 8 connections that send as fast as they are answered. They take
turns in short rounds, and a rate is the median of its rounds. Kithway serves the bundled game and logs
every request; the bare route does not. It fails if a target is missed.
"""

import json
import os
import random
import selectors
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from fastapi import FastAPI
from pydantic import BaseModel
from sqlalchemy import bindparam, delete, insert, select, update

from kithway.content import load_story
from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from kithway.server.storage.database import Database
from kithway.server.storage.owners import digest
from kithway.server.storage.tables import accounts, relationships, tokens
from kithway.story import Story
from tests.server.databases import KINDS, empty_database, is_available
from tests.server.sites import Visitor, in_place, wait_until

CONNECTIONS, ROUNDS, SECONDS, MOST_REQUESTS = 8, 12, 0.4, 5000
PLAYERS, MANY_PAIRS = 200, 100_000
LEAST_SHARE = {"read": 0.50, "execute": 0.35}
MOST_P99, LEAST_WHEN_FULL, LEAST_OF_BASELINE = 2, 0.8, 0.9
SCENES_PLAYED = 6


def bare_app() -> FastAPI:
    """On Kithway's own connections, so that the pool, the driver and durability are the same."""
    app, database = FastAPI(), Database(os.environ["KITHWAY_DATABASE"])
    this = (relationships.c.account == bindparam("id")) & (relationships.c.character_a == bindparam("a"))
    this &= relationships.c.character_b == bindparam("b")
    query = select(relationships.c.affinity).where(this)
    change = update(relationships).where(this).values(affinity=(relationships.c.affinity + 1) % 1000)

    class Which(BaseModel):
        id: str
        a: str
        b: str

    @app.get("/{id}/{a}/{b}")
    def read(id: str, a: str, b: str):
        return {
            "affinity": database.read(lambda c: c.execute(query, {"id": id, "a": a, "b": b}).scalar_one())
        }

    @app.post("/")
    def execute(which: Which):
        return {"changed": database.write(lambda c: c.execute(change, dict(which)).rowcount)}

    return app


def small_talk(game) -> tuple[str, str]:
    """An event that is always open, and with whom."""
    story = Story(game.script)
    person = game.script.others[0]
    events = (e for e in story.offers(person) if e.repeatable and not e.options[0].next_event)
    return next(e.id for e in events if e.options[0].effects.affinity_change), person


def populate(game, url: str, players: int) -> list[str]:
    """Copies of an account that has played a few scenes with everyone. Each one's id is also its token."""
    host = Host(game, ServerSettings(database=url))
    with in_place(host, "127.0.0.1") as http:
        first = Visitor.guest(http)
        for person in game.script.others * SCENES_PLAYED:
            event = first.read(f"/api/relationships/{game.script.hero}/{person}/events")[0]["id"]
            while event:
                event = first.execute(event, target=person).json().get("nextEventId")
    chance = random.Random(1)
    ids = [f"{chance.getrandbits(128):032x}" for _ in range(players)]

    def copy(connection) -> None:
        [account], [token], bonds = (
            [row._asdict() for row in connection.execute(select(table))]
            for table in (accounts, tokens, relationships)
        )
        assert len(bonds) >= len(game.script.others)
        connection.execute(delete(accounts))
        connection.execute(insert(accounts), [account | {"id": id} for id in ids])
        connection.execute(insert(tokens), [token | {"hash": digest(id), "account": id} for id in ids])
        connection.execute(insert(relationships), [bond | {"account": id} for id in ids for bond in bonds])

    host.database.write(copy)
    host.database.close()
    return ids


@contextmanager
def running(url: str, *command: str, **environment: str):
    """Its port."""
    with socket.create_server(("127.0.0.1", 0)) as trial:
        port = trial.getsockname()[1]

    def listens() -> bool:
        with socket.socket() as knock:
            return knock.connect_ex(("127.0.0.1", port)) == 0

    server = subprocess.Popen(
        [sys.executable, "-m", *command, "--port", str(port)],
        env=os.environ | {"KITHWAY_DATABASE": url, **environment},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        wait_until(listens, 120)
        yield port
    finally:
        server.terminate()
        server.wait(30)


def request(token: str, path: str, body: dict | None = None) -> bytes:
    data = json.dumps(body) if body else ""
    head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}"
    return f"{head}\r\nContent-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()


def load(port: int, requests, count: int, seconds: float) -> tuple[float, list[float]]:
    """Requests a second, and how long each took. Plain sockets leave the processor to the server."""
    waits, sent = [], 0
    with ExitStack() as open_lines, selectors.DefaultSelector() as selector:
        lines = [socket.create_connection(("127.0.0.1", port), 30) for _ in range(CONNECTIONS)]
        sent_at, heard = {}, dict.fromkeys(lines, b"")
        started, idle = time.perf_counter(), lines
        for line in lines:
            selector.register(open_lines.enter_context(line), selectors.EVENT_READ)
        while True:
            for line in idle[: count - sent] if time.perf_counter() - started < seconds else ():
                sent_at[line], heard[line], sent = time.perf_counter(), b"", sent + 1
                line.sendall(next(requests))
            if len(waits) == sent:
                return sent / (time.perf_counter() - started), waits
            ready, idle = selector.select(60), []
            assert ready, "the server has stopped answering"
            for line in (key.fileobj for key, _ in ready):
                heard[line] += line.recv(65536)
                assert heard[line].startswith(b"HTTP/1.1 200"), heard[line]
                head, _, body = heard[line].partition(b"\r\n\r\n")
                if len(body) == int(head.partition(b"content-length:")[2].split()[0]):
                    waits.append(time.perf_counter() - sent_at[line])
                    idle.append(line)


def measure(kind: str, game, folder: Path) -> int:
    (event, person), hero = small_talk(game), game.script.hero
    a, b = game.script.pair(person)
    asked = {"eventId": event, "choiceIndex": 0, "characterId": hero, "targetId": person}
    ours = {
        "read": lambda id: request(id, f"/api/relationships/{hero}/{person}"),
        "execute": lambda id: request(id, "/api/events/execute", asked),
    }
    theirs = {
        "read": lambda id: request(id, f"/{id}/{a}/{b}"),
        "execute": lambda id: request(id, "/", {"id": id, "a": a, "b": b}),
    }
    serve = ("kithway", "serve", "--profile", game.profile)
    with ExitStack() as stack:
        small, large = (stack.enter_context(empty_database(kind, folder)) for _ in range(2))
        few, many = (
            populate(game, small, PLAYERS),
            populate(game, large, MANY_PAIRS // len(game.script.others)),
        )
        bare = ("granian", "benchmarks.server:bare_app", "--factory", "--interface", "asgi", "--no-ws")
        ports = [
            stack.enter_context(running(*how)) for how in ((small, *bare), (small, *serve), (large, *serve))
        ]
        sides = {
            "bare": (ports[0], theirs, few),
            "Kithway": (ports[1], ours, few),
            "100,000 pairs": (ports[2], ours, many[:PLAYERS]),
            "and never cached": (ports[2], ours, many[PLAYERS:]),
        }
        if source := os.environ.get("KITHWAY_BASELINE"):
            sides["baseline"] = baseline(
                stack, source, stack.enter_context(empty_database(kind, folder)), ours
            )
        return sum(compare(kind, job, sides) for job in LEAST_SHARE)


def baseline(stack: ExitStack, source: str, url: str, requests: dict) -> tuple:
    """The other version's own benchmark fills its database, whose schema may be another."""
    fill = (
        "import sys; from benchmarks.server import *; "
        "print(*populate(load_story('lantern', 'development'), sys.argv[1], PLAYERS))"
    )
    environment = os.environ | {"PYTHONPATH": source}
    ids = subprocess.check_output([sys.executable, "-c", fill, url], cwd=Path(source).parent, env=environment)
    serving = running(url, "kithway", "serve", "--profile", "development", PYTHONPATH=source)
    return stack.enter_context(serving), requests, ids.decode().split()


def compare(kind: str, job: str, sides: dict) -> int:
    """How many targets are missed."""
    rates, waits = {name: [] for name in sides}, {name: [] for name in sides}
    # Each job starts from its own end of the accounts, so that the last side never finds one in the cache.
    order = 1 if job == "read" else -1
    streams = {name: cycle(map(make[job], ids[::order])) for name, (_, make, ids) in sides.items()}
    for name, (port, _, _) in sides.items():
        load(port, streams[name], PLAYERS, 60)
    for name in [*sides] * ROUNDS:
        rate, taken = load(sides[name][0], streams[name], MOST_REQUESTS, SECONDS)
        rates[name].append(rate)
        waits[name] += taken
    p99 = {name: quantiles(waits[name], n=100, method="inclusive")[-1] for name in sides}

    def share(name: str, of: str = "bare") -> float:
        return median(one / other for one, other in zip(rates[name], rates[of], strict=True))

    for name in sides:
        print(
            f"{kind:<9}{job:<8}{name:<17}{median(rates[name]):>6.0f}/s {share(name):>5.0%}"
            f"   p99 {p99[name] * 1000:>5.1f} ms {p99[name] / p99['bare']:>4.1f}x",
            flush=True,
        )
    targets = {
        f"{LEAST_SHARE[job]:.0%} of the bare rate": share("Kithway") >= LEAST_SHARE[job],
        f"p99 under {MOST_P99}x": p99["Kithway"] < MOST_P99 * p99["bare"],
        f"{LEAST_WHEN_FULL:.0%} when full": share("100,000 pairs", "Kithway") >= LEAST_WHEN_FULL,
    }
    if "baseline" in sides:
        print(f"{kind:<9}{job:<8}Kithway has {share('Kithway', 'baseline'):.0%} of the baseline's rate")
        targets[f"{LEAST_OF_BASELINE:.0%} of the baseline"] = (
            share("Kithway", "baseline") >= LEAST_OF_BASELINE
        )
    if missed := [target for target, is_met in targets.items() if not is_met]:
        print(f"{kind:<9}{job:<8}MISSED: {', '.join(missed)}")
    return len(missed)


def main(kinds: list[str]) -> int:
    # In this profile small talk has no cooldown.
    game = load_story("lantern", "development")
    if absent := [kind for kind in kinds if kind not in KINDS or not is_available(kind)]:
        sys.exit(f"There is no {absent[0]} server. Name any of {', '.join(KINDS)}, and source .ci/services.")
    with TemporaryDirectory() as scratch:
        missed = sum(measure(kind, game, Path(scratch)) for kind in kinds or filter(is_available, KINDS))
    return missed > 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
