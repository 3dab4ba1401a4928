from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from kithway.server.storage.purging import purge
from tests.server.harbour import a_save
from tests.server.sites import ADMIN_TOKEN, DAY, Visitor, contents, refusal

PASSWORD = "correct horse 电池"


def enter(visitor, route, username="Lin", password=PASSWORD):
    return visitor.post(f"/api/{route}", {"username": username, "password": password})


def entered(visitor, *arguments):
    return Visitor(visitor.http, enter(visitor, *arguments).json()["token"])


def test_a_name_is_the_same_in_any_case_or_width_and_otherwise_differs(http):
    anyone = Visitor(http)
    lin = entered(anyone, "register").read("/api/account")
    assert lin["username"] == "Lin"
    assert entered(anyone, "login", "ＬＩＮ").read("/api/account") == lin
    assert refusal(enter(anyone, "register", "lin")) == 409
    for name in ("Lín", "林🏮", "林🐉"):
        assert entered(anyone, "register", name).read("/api/account")["username"] == name
    wrong, unknown = enter(anyone, "login", password="wrong"), enter(anyone, "login", "nobody")
    assert refusal(wrong) == 401 and wrong.json() == unknown.json()


def test_no_password_or_token_is_stored_as_it_is(http):
    token = entered(Visitor(http), "register").token
    stored = repr(contents(http.host))
    assert "$argon2id$" in stored and token not in stored and PASSWORD not in stored


def test_a_guest_registers_and_keeps_everything(http, guest, whole_game):
    guest.befriend_mei()
    guest.put(a_save(whole_game).encode())
    entered(Visitor(http), "register", "Taken")
    assert refusal(enter(guest, "register", "Taken")) == 409
    lin = entered(guest, "register")
    assert refusal(guest.get("/api/account")) == 401
    elsewhere = entered(Visitor(http), "login")
    assert (elsewhere.affinity(), len(elsewhere.read("/api/saves"))) == (45, 1)
    # Someone who has a name already gets a second account, and keeps the first.
    assert entered(lin, "register", "Wu").affinity() == 0
    assert lin.read("/api/account")["username"] == "Lin"


def test_a_token_ends_at_logout_or_when_it_expires(start, http, clock):
    answer = enter(Visitor(http), "register").json()
    first, second = Visitor(http, answer["token"]), entered(Visitor(http), "login")
    other_copy = Visitor(start(), second.token)
    assert other_copy.affinity() == 0
    assert second.post("/api/logout").status_code == 204
    assert refusal(other_copy.get("/api/story")) == 401
    clock.now = datetime.fromisoformat(answer["expiresAt"]).timestamp() - 1
    assert first.affinity() == 0
    clock.now += 1
    assert refusal(first.get("/api/story")) == 401


def test_deleting_an_account_leaves_no_row_of_it(http, guest, whole_game):
    guest.befriend_mei()
    before = contents(http.host)
    lin = entered(Visitor(http), "register")
    lin.befriend_mei()
    lin.put(a_save(whole_game).encode())
    assert lin.request("DELETE", "/api/account").status_code == 204
    assert contents(http.host) == before
    assert refusal(lin.get("/api/story")) == refusal(enter(Visitor(http), "login")) == 401


def test_only_guests_who_can_never_return_are_purged(http, guest, clock):
    entered(Visitor(http), "register")
    clock.now += 200 * DAY
    purge(http.host.database, clock.now)
    assert len(contents(http.host)["accounts"]) == 2
    clock.now += 365 * DAY
    purge(http.host.database, clock.now)
    assert [account.username for account in contents(http.host)["accounts"]] == ["Lin"]


def test_failed_sign_ins_are_limited_across_copies_even_when_they_race(start, clock):
    copies = [Visitor(start(failed_logins=3, address=f"127.0.0.{n}")) for n in (1, 2)]
    entered(copies[0], "register")
    assert [enter(copies[0], "login").status_code for _ in range(4)] == [200] * 4
    with ThreadPoolExecutor(8) as threads:
        tries = threads.map(lambda n: refusal(enter(copies[n % 2], "login", password="wrong")), range(8))
    assert sorted(tries) == [401] * 3 + [429] * 5
    refused = enter(copies[1], "login")
    assert refusal(refused) == 429
    clock.now += int(refused.headers["Retry-After"])
    assert enter(copies[1], "login").status_code == 200


def test_new_accounts_are_limited_by_address_across_copies(start, clock):
    one, other = (Visitor(start(new_accounts=2)) for _ in range(2))
    assert [one.post("/api/guest").status_code, enter(other, "register").status_code] == [200, 200]
    assert refusal(other.post("/api/guest")) == refusal(enter(one, "register", "Wu")) == 429
    assert start(new_accounts=2, address="127.0.0.2").post("/api/guest").status_code == 200
    clock.now += 3600
    assert one.post("/api/guest").status_code == 200


def test_of_two_who_race_for_a_name_one_gets_it(start):
    copies = [Visitor(start()) for _ in range(2)]
    with ThreadPoolExecutor(4) as threads:
        statuses = threads.map(lambda n: enter(copies[n % 2], "register").status_code, range(4))
    assert sorted(statuses) == [200, 409, 409, 409]


@pytest.mark.slow
def test_one_account_reaches_nothing_of_anothers_on_any_route(start, whole_game):
    http = start(whole_game, preview=True, outings=True)
    owner, save = Visitor.guest(http), a_save(whole_game, 987654321).encode()
    owner.befriend_mei()
    owner.execute("once", key="shared")
    owner.put(save)
    owner_id = owner.read("/api/account")["id"]
    before = contents(http.host)

    values = {"a": "you", "b": "mei", "id": "hello", "slot": 1, "revision": 1}
    bodies = {
        "execute_event": {"eventId": "nod", "choiceIndex": 0, "targetId": "mei"},
        "go_out": {"levelId": "pier"},
        "move_clock": {"hours": 5},
        "change_own_story": {"flags": {"storm": True}},
        "change_any_story": {"flags": {"storm": True}},
    }
    headers = {"If-Match": '"1"', "Idempotency-Key": "shared"}
    guarded = [
        (method, path, operation)
        for path, operations in http.get("/openapi.json").json()["paths"].items()
        for method, operation in operations.items()
        if path.startswith("/api/") and path[5:] not in ("game", "guest", "login", "register")
    ]
    assert len(guarded) >= 24
    for method, path, operation in guarded:
        is_admin = "admin" in path
        parts = {"content": save} if method == "put" else {"json": bodies.get(operation["operationId"])}
        if "/shops/" in path:
            parts = {"json": {"item": "tea", "count": 1}}
        path = path.format(**values | ({"id": owner_id} if is_admin else {}))
        for token in (None, owner_id, before["tokens"][0].hash, *[ADMIN_TOKEN] * (not is_admin)):
            assert refusal(Visitor(http, token).request(method, path, headers, **parts)) == 401, path
        answer = Visitor.guest(http).request(method, path, headers, **parts)
        assert answer.status_code == 401 if is_admin else answer.status_code in (200, 204, 404, 412), path
        traces = ("987654321", "Acquaintance", "walked", '"newAffinity":17', '"affinityScore":45', owner_id)
        # A reason may name a stage or a flag, as the story's own text.
        assert "outline" in path or not any(trace in answer.text for trace in traces), path
        assert '"done":true' not in answer.text

    after = contents(http.host)
    for table in before.keys() - {"games"}:
        assert [row for row in after[table] if owner_id in row] == before[table]
