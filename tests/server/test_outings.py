"""Levels as outings."""

import pytest

from kithway.content import load_game
from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from tests.server.sites import Visitor, contents, in_place, refusal


@pytest.fixture(scope="module")
def kind():
    return "sqlite"


def test_there_are_none_unless_the_host_turns_them_on(guest):
    assert refusal(guest.post("/api/outings", {"levelId": "pier"})) == refusal(guest.post("/api/rest")) == 404


def test_an_outing_clears_its_level_in_four_hours_and_waits_for_a_follow_up(start, whole_game):
    http = start(whole_game, outings=True)
    guest = Visitor.guest(http)
    guest.execute("hello")
    before = contents(http.host)
    assert refusal(guest.post("/api/outings", {"levelId": "pier"})) == refusal(guest.post("/api/rest")) == 409
    assert [place["open"] for place in guest.read("/api/outings")] == [False]
    assert contents(http.host) == before
    guest.execute("walk")
    assert refusal(guest.post("/api/outings", {"levelId": "moon"})) == 404
    for _ in range(2):
        assert guest.post("/api/outings", {"levelId": "pier"}, headers={"Idempotency-Key": "k"}).is_success
    facts = guest.read("/api/story")
    assert (facts["clearedLevels"], facts["time"]) == (["pier"], "10:00")
    guest.post("/api/rest")
    assert guest.read("/api/story")["day"] == 2


@pytest.mark.slow
def test_the_bundled_game_is_finished_by_talks_outings_and_nights(tmp_path, clock):
    game = load_game("lantern")
    host = Host(game, ServerSettings(database=f"sqlite:///{tmp_path / 'lantern.db'}", outings=True), clock)
    with in_place(host, "127.0.0.1") as http:
        guest = Visitor.guest(http)

        def play(event):
            choices = [choice["index"] for choice in event["choices"] if choice["open"]]
            if event["open"] and choices:
                pair = {key: event[key] for key in ("characterId", "targetId")}
                asked = {"eventId": event["id"], "choiceIndex": choices[0], **pair}
                if following := guest.post("/api/events/execute", asked).json()["nextEventId"]:
                    play(guest.read(f"/api/events/{following}"))

        def has_ended():
            return all(quest["done"] for quest in guest.read("/api/quests") if quest["main"])

        for _ in range(40):
            for pair in guest.read("/api/relationships"):
                who = {key: pair[key] for key in ("characterId", "targetId")}
                for event in guest.read("/api/relationships/{characterId}/{targetId}/events".format(**who)):
                    if not event["isGift"]:
                        play(guest.read(f"/api/events/{event['id']}", params=who))
            if has_ended():
                break
            for place in guest.read("/api/outings"):
                if place["open"] and not place["cleared"]:
                    guest.post("/api/outings", {"levelId": place["levelId"]}).raise_for_status()
            guest.post("/api/rest").raise_for_status()
        assert has_ended()


def test_what_an_outing_took_is_not_there_the_next_time(tmp_path, clock):
    game = load_game("lantern")
    host = Host(game, ServerSettings(database=f"sqlite:///{tmp_path / 'lantern.db'}", outings=True), clock)
    with in_place(host, "127.0.0.1") as http:
        guest = Visitor.guest(http)
        first, second = (guest.post("/api/outings", {"levelId": game.start}).json() for _ in range(2))
    assert first["notes"] and not second["notes"]
