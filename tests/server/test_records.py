"""What the database and the log tell whoever runs the server, and how much of it is kept."""

import logging

import yaml
from sqlalchemy import text

from kithway.server.storage import accounts, purging, stories
from tests.server.harbour import STORY, harbour
from tests.server.sites import DAY, HOUR, Visitor, contents, refusal

WHO_AND_WHEN = text(
    "SELECT account, character_a, character_b, achieved_at FROM relationship_milestones "
    "WHERE milestone_code = :code ORDER BY achieved_at"
)
MET = "first_meaningful_interaction"


def who_reached(http, code):
    return http.host.database.read(lambda connection: connection.execute(WHO_AND_WHEN, {"code": code}).all())


def times(http):
    return {row.character_a: (row.created_at, row.updated_at) for row in contents(http.host)["relationships"]}


def test_who_reached_a_milestone_and_when_is_one_query(http, clock):
    expected, players = [], [Visitor.guest(http) for _ in range(2)]
    for player in players:
        clock.now += HOUR
        player.befriend_mei()
        player.execute("chat")
        expected.append((player.read("/api/account")["id"], "mei", "you", clock.now))
    assert who_reached(http, MET) == expected
    players[0].request("DELETE", "/api/account")
    assert who_reached(http, MET) == expected[1:]


def test_times_and_milestones_outlast_a_change_of_the_game(start, http, guest, clock, tmp_path):
    began = clock.now = clock.now + HOUR
    guest.befriend_mei()
    clock.now += HOUR
    guest.execute("chat")
    assert times(http) == {"mei": (began, began + HOUR)}

    clock.now += HOUR
    renamed = yaml.safe_load(STORY.replace("mei", "may").replace(MET, "met"))
    later = start(harbour(tmp_path, **renamed, renames={"mei": "may", MET: "met"}))
    assert Visitor(later, guest.token).execute("once").is_success
    assert times(later) == {"may": (began, began + HOUR), "tao": (clock.now, clock.now)}
    assert [row[1:] for row in who_reached(later, "met")] == [("may", "you", began)]
    assert who_reached(later, MET) == []


def test_each_change_of_stage_is_logged_once(guest, caplog):
    with caplog.at_level(logging.INFO, "kithway"):
        for event in ("hello", "walk", "walk", "chat"):
            guest.execute(event, key=event)
    whose = {"account": guest.read("/api/account")["id"], "pair": ("mei", "you")}
    logged = [record.fields for record in caplog.records if record.message == "stage changed"]
    assert logged == [whose | {"from_stage": "STRANGER", "to_stage": "ACQUAINTANCE"}]


def test_an_account_cannot_grow_its_event_log_or_its_sign_ins_without_end(http, monkeypatch, clock):
    monkeypatch.setattr(stories, "CHANGES_BETWEEN_TRIMS", 1)
    monkeypatch.setattr(purging, "EVENTS_KEPT", 3)
    monkeypatch.setattr(accounts, "SIGN_INS_KEPT", 2)
    other, players = Visitor.guest(http), []
    other.execute("once")
    for way in ("register", "login", "login"):
        clock.now += 1
        answer = Visitor(http).post(f"/api/{way}", {"username": "lin", "password": "long enough"})
        players.append(Visitor(http, answer.json()["token"]))
    assert [player.get("/api/account").status_code for player in players] == [401, 200, 200]
    answers = [players[2].execute("nod", 0, "mei", str(n)).json() for n in range(5)]
    assert len(contents(http.host)["event_log"]) == 1 + 3
    assert players[2].execute("nod", 0, "mei", "2").json() == answers[2]


def test_a_guest_who_keeps_playing_stays_signed_in_and_so_does_the_cookie(http, guest, clock):
    http.post("/api/guest")
    for _ in range(4):
        clock.now += 170 * DAY
        assert guest.get("/api/saves").is_success
        assert f"Max-Age={180 * DAY}" in http.get("/api/story").headers["Set-Cookie"]
        assert "Set-Cookie" not in http.get("/api/story").headers
    clock.now += 181 * DAY
    assert refusal(guest.get("/api/story")) == 401
