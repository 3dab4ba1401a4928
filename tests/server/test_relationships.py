from datetime import datetime

import pytest
import yaml
from sqlalchemy import event, update

from kithway.server.storage.purging import purge
from kithway.server.storage.tables import relationships
from tests.server.harbour import SCRIPT, STORY, harbour
from tests.server.sites import ADMIN, DAY, HOUR, Visitor, contents, refusal

MEI = "/api/relationships/you/mei"


def picked(answer, *keys):
    return [answer[key] for key in keys]


def test_the_requests_of_the_three_browser_components_need_only_the_cookie(http, clock):
    http.post("/api/guest")
    status = http.get(MEI).json()
    keys = ("currentStage", "affinityScore", "stageLabel", "nextStageThreshold", "missingMilestones")
    assert picked(status, *keys) == [0, 0, "Stranger", 30, ["first_meaningful_interaction"]]

    event_id, results = "hello", []
    while event_id:
        clock.now += HOUR
        shown = http.get(f"/api/events/{event_id}").json()
        assert shown["introText"] and shown["choices"][0]["open"]
        result = http.post("/api/events/execute", json={"eventId": shown["id"], "choiceIndex": 0}).json()
        results.append(picked(result, "newAffinity", "newStage", "nextEventId"))
        event_id = result["nextEventId"]
    assert results == [[20, 0, "walk"], [45, 1, None]]
    assert result["notes"][-1] == "Achievement: Someone to talk to"

    history = http.get(f"{MEI}/history").json()
    assert [line["title"] for line in history] == [SCRIPT, "Acquaintance"]
    assert {datetime.fromisoformat(line["achievedAt"]).timestamp() for line in history} == {clock.now}
    assert http.get("/api/relationships/mei/you").json()["affinityScore"] == 45


def test_open_events_come_in_order_and_list_every_choice(guest):
    events = guest.read(f"{MEI}/events")
    assert [event["id"] for event in events] == ["hello", "chat", "nod"]
    assert events[0] == guest.read("/api/events/hello")
    assert events[0]["introText"] == "You are back.\nShe waits."
    assert [line["speaker"] for line in events[0]["lines"]] == [{"id": "mei", "name": "Mei"}, None]
    choices = [picked(choice, "index", "text", "open") for choice in events[0]["choices"]]
    assert choices == [[0, "Wave", True], [1, "Offer tea", False], [2, "Later", True]]
    locked = guest.read("/api/events/storm")
    assert (locked["open"], locked["choices"][0]["open"]) == (False, False)
    assert [reason["term"] for reason in locked["reasons"]] == ["required_flags", "cleared_levels"]


def test_the_pair_may_be_left_out_only_where_one_can_be_meant(guest):
    assert refusal(guest.execute("nod")) == refusal(guest.get("/api/events/nod")) == 422
    assert guest.read("/api/events/nod?characterId=tao")["targetId"] == "tao"
    assert guest.execute("nod", target="tao").json()["newAffinity"] == 11
    assert refusal(guest.execute("secret")) == 409
    guest.befriend_mei()
    assert guest.execute("secret").json()["newAffinity"] == 50
    assert guest.affinity("tao") == 7


def test_a_scene_between_two_others_is_listed_once_it_opens(guest):
    def listed():
        keys = ("characterId", "targetId", "affinityScore", "hasNews")
        return [picked(pair, *keys) for pair in guest.read("/api/relationships")]

    assert listed() == [["you", "mei", 0, True], ["you", "tao", 10, True]]
    guest.befriend_mei()
    assert listed()[2] == ["mei", "tao", 0, True]
    guest.execute("quarrel")
    assert listed()[2] == ["mei", "tao", 4, False]


def test_a_refusal_changes_nothing(http, guest):
    guest.execute("once")
    before = contents(http.host)
    for status, arguments in (
        (404, ("helo",)),
        (404, ("nod", 0, "nobody")),
        (404, ("NOD", 0, "mei")),
        (409, ("once",)),
        (409, ("walk",)),
        (409, ("hello", 1)),
        (409, ("hello", 0, "tao")),
        (422, ("hello", 3)),
        (422, ("hello", -1)),
        (422, ("nod", 0, "you")),
    ):
        assert refusal(guest.execute(*arguments, key="unused")) == status, arguments
    assert guest.execute("hello", 1).json()["reasons"] == [
        {"term": "held_items", "subject": "tea", "text": "Needs Tea ×1"}
    ]
    assert contents(http.host) == before
    assert guest.affinity() == 0


def test_a_pending_follow_up_holds_up_everything_else_and_the_calendar(guest, clock):
    guest.execute("hello")
    clock.now += 3 * DAY
    assert guest.execute("once").json()["reasons"][0]["term"] == "pending"
    assert picked(guest.read("/api/story"), "day", "pendingEventId") == [1, "walk"]
    guest.execute("walk")
    assert picked(guest.read("/api/story"), "day", "pendingEventId") == [4, None]


def test_a_repeated_key_gets_the_first_answer_from_any_copy(start, guest):
    first = guest.execute("nod", target="mei", key="one")
    guest.execute("nod", target="mei", key="One")
    elsewhere = Visitor(start(), guest.token)
    assert elsewhere.execute("nod", target="mei", key="one").content == first.content
    assert guest.affinity() == 2
    assert Visitor.guest(guest.http).execute("nod", target="tao", key="one").json()["newAffinity"] == 11


def test_cooldowns_and_decay_follow_the_clock_with_no_write(http, guest, clock):
    guest.befriend_mei()
    guest.execute("chat")
    before = contents(http.host)
    clock.now += DAY - 1
    assert not guest.read("/api/events/chat")["open"]
    clock.now += 1
    assert guest.read("/api/events/chat")["open"]
    seen = []
    for _ in range(6):
        clock.now += DAY
        seen.append(guest.affinity())
    assert seen == [48, 43, 38, 33, 30, 30]
    assert contents(http.host) == before


def test_a_clock_that_runs_backwards_harms_nothing(guest, clock):
    guest.execute("chat")
    clock.now -= 10 * DAY
    assert guest.execute("nod", target="mei").json()["newAffinity"] == 4
    clock.now += 10 * DAY + HOUR
    assert refusal(guest.execute("chat")) == 409
    assert picked(guest.read("/api/story"), "day", "time") == [1, "7:00"]


def test_a_new_calendar_rate_applies_from_the_last_change(start, guest, clock):
    clock.now += 2 * DAY
    guest.execute("once")
    clock.now += HOUR
    assert Visitor(start(calendar_rate=24), guest.token).read("/api/story")["day"] == 4


def test_a_cached_read_is_one_statement_and_the_cache_is_bounded(start):
    http = start(cached_accounts=1)
    one, other = Visitor.guest(http), Visitor.guest(http)
    statements = []
    engine = http.host.database.read(lambda connection: connection.engine)
    event.listen(engine, "before_cursor_execute", lambda *told: statements.append(told[2]))
    counts = []
    for visitor in (one, one, other, one):
        statements.clear()
        visitor.affinity()
        counts.append(sum("revision" in statement for statement in statements))
    assert counts == [2, 1, 2, 2]


def test_diagnosis_finds_a_row_that_was_edited(start, http, guest):
    guest.befriend_mei()
    assert guest.read(f"{MEI}/diagnosis") == []
    edit = update(relationships).values(affinity=1200, stage=3)
    http.host.database.write(lambda connection: connection.execute(edit).rowcount)
    found = Visitor(start(), guest.token).read(f"{MEI}/diagnosis")
    assert [ailment["code"] for ailment in found] == ["affinity_out_of_range", "unearned_stage"]


def test_the_log_is_purged_after_a_year_but_not_history_or_what_was_done(start, clock):
    http = start(token_days=1000)
    guest = Visitor.guest(http)
    guest.befriend_mei()
    history = guest.read(f"{MEI}/history")
    clock.now += 364 * DAY
    guest.execute("once")
    purge(http.host.database, clock.now)
    assert len(contents(http.host)["event_log"]) == 3
    clock.now += 2 * DAY
    purge(http.host.database, clock.now)
    assert len(contents(http.host)["event_log"]) == 1
    again = Visitor(start(), guest.token)
    assert again.read(f"{MEI}/history") == history
    assert refusal(again.execute("hello")) == 409


def test_a_story_follows_its_content_through_a_rename_and_back(start, guest, clock, tmp_path):
    clock.now += HOUR
    guest.befriend_mei()
    history = guest.read(f"{MEI}/history")
    clock.now += HOUR
    renamed = yaml.safe_load(STORY.replace("mei", "梅🌸").replace("art/梅🌸", "art/mei"))
    later = Visitor(start(harbour(tmp_path, **renamed, renames={"mei": "梅🌸"})), guest.token)
    assert later.affinity("梅🌸") == 45
    assert later.execute("chat").json()["newAffinity"] == 48
    assert later.read("/api/relationships/you/梅🌸/history") == history
    assert refusal(later.execute("hello")) == 409

    # A copy with the old content sets the unknown pair aside, and loses none of it.
    assert guest.execute("once").status_code == 200
    assert later.affinity("梅🌸") == 48
    assert later.read("/api/relationships/you/梅🌸/history") == history


HOOKS = """
from kithway.relationships import Plugin, Vetoed

class Keeper(Plugin):
    def before_relationship_change(self, relationship, change, memory):
        if change.event == "chat":
            raise Vetoed("Not today.")
        if change.event == "hello":
            raise ValueError("an author's slip")
        change.affinity_change += memory.get("seen", 0)

    def after_relationship_change(self, relationship, change, memory):
        memory["seen"] = memory.get("seen", 0) + 1
        if change.event == "once":
            raise ValueError("an author's slip")
"""


def test_hooks_alter_veto_and_remember(start, tmp_path):
    game = harbour(tmp_path, {"keeper.py": HOOKS}, hooks="keeper:Keeper")
    guest = Visitor.guest(start(game, cached_accounts=0))
    assert [guest.execute("nod", target="mei").json()["newAffinity"] for _ in range(3)] == [1, 3, 6]
    vetoed = guest.execute("chat")
    assert (refusal(vetoed), vetoed.json()["detail"]) == (409, "Not today.")
    assert refusal(guest.execute("hello")) == 500
    assert guest.execute("once").status_code == 200
    assert (guest.affinity(), guest.affinity("tao")) == (6, 20)


def test_a_back_end_sets_facts_all_at_once_or_not_at_all(http, guest):
    story = f"/api/admin/accounts/{guest.read('/api/account')['id']}/story"
    changes = {"flags": {"storm": True}, "giveItems": {"tea": 2}, "clearedLevels": ["pier"]}
    assert refusal(guest.request("PATCH", story, json=changes)) == 401
    assert refusal(http.patch(story, json=changes | {"clearedLevels": ["moon"]}, headers=ADMIN)) == 404
    assert refusal(http.patch(story, json=changes | {"takeItems": {"tea": 1}}, headers=ADMIN)) == 409
    assert picked(guest.read("/api/story"), "flags", "items") == [[], []]
    guest.execute("once", key="order 7")
    for _ in range(2):
        http.patch(story, json=changes, headers=ADMIN | {"Idempotency-Key": "order 7"})
    assert http.get(story, headers=ADMIN).json()["items"] == [{"id": "tea", "name": "Tea", "count": 2}]
    assert guest.execute("storm").status_code == 200
    assert guest.execute("gift:mei:tea").json()["reply"][0]["text"] == "Lovely."
    assert refusal(http.get(f"/api/admin/accounts/{'0' * 32}/story", headers=ADMIN)) == 404


@pytest.mark.parametrize("cached", [0, 10])
def test_a_writer_previews(start, cached):
    writer = Visitor.guest(start(preview=True, cached_accounts=cached))
    writer.befriend_mei()
    writer.execute("chat")
    assert writer.post("/api/preview/clock", {"hours": 24}).json()["day"] == 2
    assert writer.execute("chat").status_code == 200
    writer.request("PATCH", "/api/preview/story", json={"flags": {"storm": True}})
    nodes = {node["id"]: node for node in writer.read("/api/preview/outline/you/mei")["events"]}
    assert picked(nodes["hello"], "done", "followUps") == [True, ["walk"]]
    assert picked(nodes["secret"], "open", "needs") == [True, ["walk"]]
    assert [reason["text"] for reason in nodes["storm"]["reasons"]] == ["Clear Pier"]
    assert writer.post("/api/preview/reset").status_code == 204
    assert (writer.affinity(), writer.read("/api/story")["day"], writer.read(f"{MEI}/history")) == (0, 1, [])


def test_variables_are_shown_set_spent_and_kept(start, http, guest):
    story = f"/api/admin/accounts/{guest.read('/api/account')['id']}/story"
    shown = picked(guest.read("/api/story"), "variables", "variableNames")
    assert shown == [{"coins": 5, "trust": 0}, {"coins": "Coins"}]
    assert guest.read("/api/events/fare")["choices"][0]["reasons"] == [
        {"term": "spend", "subject": "coins", "text": "Needs Coins ×30"}
    ]
    assert refusal(guest.execute("fare")) == 409
    assert refusal(http.patch(story, json={"variables": {"coins": 40, "gold": 1}}, headers=ADMIN)) == 404
    assert (
        http.patch(story, json={"variables": {"coins": 99}}, headers=ADMIN).json()["variables"]["coins"] == 50
    )
    assert guest.execute("fare").json()["notes"] == ["Coins -30"]
    assert Visitor(start(), guest.token).read("/api/story")["variables"] == {"coins": 20, "trust": 1}
