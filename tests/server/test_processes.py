"""Real `kithway serve` processes, and real databases that crash."""

import json
import os
import secrets
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from tests.server.databases import empty_database
from tests.server.sites import ADMIN_TOKEN, Process, Visitor, connect, in_place, refusal

CONTROL = Path(__file__).parents[2] / ".ci" / "database"


@pytest.mark.slow
def test_two_processes_share_one_database_and_one_is_killed_under_load(game, database, tmp_path):
    """One test, as starting processes is costly. They start at once, so they also race to migrate."""
    with (
        Process(game, tmp_path / "one", "--database", database) as one,
        Process(game, tmp_path / "other", "--database", database) as other,
        connect(one.address) as to_one,
        connect(other.address) as to_other,
        ThreadPoolExecutor(20) as threads,
    ):
        token = Visitor.guest(to_one).token
        copies = [Visitor(to_one, token), Visitor(to_other, token)]

        statuses = threads.map(lambda n: copies[n % 2].execute("once").status_code, range(100))
        assert Counter(statuses) == {200: 1, 409: 99}
        assert [copy.affinity("tao") for copy in copies] == [17, 17]

        def nod_and_read_elsewhere(n):
            answered = copies[n % 2].execute("nod", target="mei").json()["newAffinity"]
            assert copies[1 - n % 2].affinity() >= answered
            return answered

        assert sorted(threads.map(nod_and_read_elsewhere, range(100))) == list(range(1, 101))
        answers = threads.map(lambda n: copies[n % 2].execute("nod", 0, "mei", "same").text, range(20))
        assert len(set(answers)) == 1
        assert [copy.affinity() for copy in copies] == [101, 101]

        acknowledged, sent = {}, []

        def nod_until_cut_off(thread):
            with suppress(httpx.TransportError):
                for n in range(100):
                    sent.append(key := f"{thread} {n}")
                    acknowledged[key] = copies[0].execute("nod", 0, "mei", key).json()
                    if len(acknowledged) >= 30:
                        one.process.kill()

        list(threads.map(nod_until_cut_off, range(8)))
        assert len(acknowledged) < len(sent) < 800
        assert copies[1].affinity() >= max(answer["newAffinity"] for answer in acknowledged.values())
        again = {key: copies[1].execute("nod", 0, "mei", key).json() for key in sent}
        assert acknowledged.items() <= again.items()
        assert copies[1].affinity() == 101 + len(sent)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["postgres", "mariadb"])
def test_the_server_outlives_a_crash_of_its_database(game, kind, tmp_path):
    if "KITHWAY_TEST_SERVICES" not in os.environ:
        pytest.skip("no database server to crash: source .ci/services")
    folder = Path(os.environ["KITHWAY_TEST_SERVICES"], f"{kind}.{secrets.token_hex(4)}")

    def control(action):
        return subprocess.run([CONTROL, action, kind, folder], check=True, stdout=subprocess.PIPE, text=True)

    url = control("start").stdout.strip()
    try:
        with (
            empty_database(kind, tmp_path, url) as database,
            in_place(Host(game, ServerSettings(database=database)), "127.0.0.1") as http,
        ):
            guest = Visitor.guest(http)
            guest.befriend_mei()
            control("stop")
            for answer in (guest.get("/healthz"), guest.get("/api/story"), guest.execute("once")):
                assert refusal(answer) == 503 and "127.0.0.1" not in answer.text
            assert guest.get("/metrics").is_success
            control("start")
            assert (guest.execute("once").status_code, guest.affinity()) == (200, 45)

            # A restart that no request saw costs none: a dead connection is replaced on the spot.
            control("stop")
            control("start")
            assert (guest.execute("chat").status_code, guest.affinity()) == (200, 48)
    finally:
        control("stop")


@pytest.mark.slow
def test_workers_need_no_set_up_sum_their_metrics_and_log_no_secret(game, tmp_path, data_dir, monkeypatch):
    monkeypatch.setenv("KITHWAY_ADMIN_TOKEN", ADMIN_TOKEN)
    password = "a secret password"
    with Process(game, tmp_path / "log", "--workers", "2") as server, connect(server.address) as http:
        http.headers["Connection"] = "close"
        answer = Visitor(http).post("/api/register", {"username": "Lin", "password": password})
        players = [Visitor(http, answer.json()["token"]), *(Visitor.guest(http) for _ in range(7))]
        with ThreadPoolExecutor(8) as threads:
            list(threads.map(Visitor.befriend_mei, players))
        http.get(f"/api/events/{players[0].token}?token={players[0].token}")
        for _ in range(6):
            metrics = http.get("/metrics").text
            assert 'stage_changes_total{from_stage="STRANGER",to_stage="ACQUAINTANCE"} 8.0' in metrics
            assert "relationship_event_duration_seconds_count 16.0" in metrics
    log = server.log.read_text(encoding="utf-8")
    routes = Counter(json.loads(line).get("route") for line in log.splitlines())
    assert routes["/api/events/execute"] == 16
    assert not any(secret in log for secret in (password, ADMIN_TOKEN, players[0].token))
    assert (data_dir / "game-harbour/server.db").is_file()
