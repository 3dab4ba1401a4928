import json
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from kithway.saves import migrations
from kithway.saves.lineage import descends_from
from kithway.saves.savefile import SaveFile
from tests.server.harbour import a_save
from tests.server.sites import Visitor, contents, refusal

MOST = 8 * 1024 * 1024


@pytest.fixture(scope="module")
def save(whole_game):
    return a_save(whole_game, 3600 * 75)


def test_a_save_comes_back_byte_for_byte_under_its_revision(guest, save):
    body = json.dumps(json.loads(save.encode()), indent=2).encode()
    created = guest.put(body, slot=2)
    assert (created.status_code, created.headers["ETag"]) == (201, '"1"')
    fetched = guest.get("/api/saves/2")
    assert (fetched.content, fetched.headers["ETag"]) == (body, '"1"')
    [listed] = guest.read("/api/saves")
    assert (listed["slot"], listed["revision"], listed["summary"]["heroLevel"]) == (2, 1, 1)
    assert listed["details"][1:] == ["Pier", "Spring, day 1", "1:15 played"]
    for revision, tag in enumerate(('W/"1"', '"2-gzip"', '"9", W/"3-br"', '"4--zstd"'), 2):
        relayed = guest.request("PUT", "/api/saves/2", {"If-Match": tag}, content=body)
        assert (relayed.status_code, relayed.headers["ETag"]) == (200, f'"{revision}"')
    assert refusal(guest.request("PUT", "/api/saves/2", {"If-Match": '"4-5"'}, content=body)) == 412


def test_a_write_is_checked_in_order_and_a_refusal_changes_nothing(http, guest, save):
    guest.put(save.encode())
    before, huge = contents(http.host), b"x" * (MOST + 1)

    def put(visitor, body, **headers):
        return refusal(visitor.request("PUT", "/api/saves/1", headers, content=body))

    assert put(Visitor(http, "expired"), huge) == 401
    assert put(guest, huge) == put(guest, iter([huge[:MOST], b"x"])) == 413
    assert put(guest, b"x") == put(guest, save.encode(), **{"If-Match": "*"}) == 428
    assert put(guest, b"x", **{"If-Match": '"2"'}) == put(guest, b"x", **{"If-None-Match": "*"}) == 412
    assert put(guest, b"x", **{"If-Match": '"1"'}) == 422
    assert refusal(guest.put(save.encode(), revision=1, slot=2)) == 412
    assert refusal(guest.put(save.encode(), slot=6)) == 404
    assert refusal(guest.request("DELETE", "/api/saves/1")) == 428
    assert refusal(guest.request("DELETE", "/api/saves/1", {"If-Match": '"2"'})) == 412
    assert contents(http.host) == before


def test_only_a_whole_save_of_this_game_is_kept(guest, save, monkeypatch):
    whole = save.encode()
    summaries = [{"hours": "nan"}, {"role": "\ud800"}, {"role": "x" * 70_000}, {"hours": 10**400}]
    bodies = [b"", b"null", b"[" * 100_000, b"\xff\xfe{", whole[:-9], whole.replace(b"pier", b"peer")]
    bodies += [replace(save, game=other).encode() for other in ("other", "\ud800")]
    bodies += [replace(save, summary=replace(save.summary, **wrong)).encode() for wrong in summaries]
    states = [{}, {"junk": "x" * 999}, save.state | {"game": "other"}, save.state | {"mode": "text"}]
    bodies += [replace(save, state=state).encode() for state in states]
    with monkeypatch.context() as later:
        later.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, dict])
        bodies.append(save.encode())
    assert [refusal(guest.put(body)) for body in bodies] == [422] * len(bodies)
    assert guest.read("/api/saves") == []


def test_the_largest_save_is_kept_although_it_does_not_compress(guest, save):
    body = replace(save, thumbnail=random.Random(1).randbytes(MOST * 3 // 4 - 9000)).encode().ljust(MOST)
    assert guest.put(body).status_code == 201
    assert guest.get("/api/saves/1").content == body


def test_the_last_twenty_revisions_stay(guest, save):
    bodies = [replace(save, lineage={"first": count}).encode() for count in range(22)]
    for revision, body in enumerate(bodies):
        guest.put(body, revision)
    assert [entry["revision"] for entry in guest.read("/api/saves/1/history")] == [*range(22, 2, -1)]
    assert guest.get("/api/saves/1/history/3").content == bodies[2]
    assert refusal(guest.get("/api/saves/1/history/2")) == 404
    assert refusal(guest.get(f"/api/saves/1/history/{10**30}")) == 404


def test_a_deleted_slot_is_empty_never_reuses_a_revision_and_can_be_restored(guest, whole_game):
    first, second = a_save(whole_game, 1), a_save(whole_game, 2)
    guest.put(first.encode())
    guest.put(second.encode(), 1)
    assert guest.request("DELETE", "/api/saves/1", {"If-Match": '"2"'}).status_code == 204
    assert (guest.read("/api/saves"), refusal(guest.get("/api/saves/1"))) == ([], 404)
    assert refusal(guest.put(second.encode(), 2)) == 412
    assert [entry["deleted"] for entry in guest.read("/api/saves/1/history")] == [True, False]

    restored = guest.post("/api/saves/1/history/1/restore", headers={"If-None-Match": "*"})
    assert (restored.status_code, restored.headers["ETag"]) == (201, '"3"')
    back = SaveFile.decode(guest.get("/api/saves/1").content)
    assert back.state == first.state and descends_from(back.lineage, second.lineage)


def test_a_copy_that_is_not_yet_upgraded_refuses_to_restore_a_newer_save(guest, save, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, dict])
        assert guest.put(save.encode()).status_code == 201
    assert refusal(guest.post("/api/saves/1/history/1/restore", headers={"If-Match": '"1"'})) == 422


def test_of_racing_writes_to_one_revision_one_wins(start, guest, save):
    copies = [guest, Visitor(start(), guest.token)]
    for revision, won in ((None, 201), (1, 200)):
        with ThreadPoolExecutor(6) as threads:
            writes = [threads.submit(copies[n % 2].put, save.encode(), revision) for n in range(6)]
        assert sorted(write.result().status_code for write in writes) == [won] + [412] * 5


def test_past_its_quota_an_account_loses_old_revisions_or_is_refused_and_keeps_each_save(start, save, clock):
    http = start(quota_mb=1)
    guest = Visitor.guest(http)
    # Three of these fit.
    body = replace(save, thumbnail=random.Random(1).randbytes(300_000)).encode()

    def revisions():
        return [[row["revision"] for row in guest.read(f"/api/saves/{slot}/history")] for slot in range(1, 5)]

    for slot, revision in ((1, None), (2, None), (2, 1), (2, 2)):
        clock.now += 1
        assert guest.put(body, revision, slot).is_success
    assert revisions() == [[1], [3, 2], [], []]
    assert guest.put(body, slot=3).is_success
    before, refused = contents(http.host), guest.put(body, slot=4)
    assert refusal(refused) == 413 and "1 MB of cloud saves are full" in refused.text
    assert contents(http.host) == before
    assert guest.put(body, 3, slot=2).is_success and Visitor.guest(http).put(body).is_success

    guest.request("DELETE", "/api/saves/2", {"If-Match": '"4"'})
    assert guest.put(body, slot=4).is_success
    assert revisions() == [[1], [], [1], [1]]
    assert refusal(guest.get("/api/saves/2/history/4")) == 404
    assert guest.put(save.encode(), slot=2).headers["ETag"] == '"5"'
    assert guest.get("/api/saves/1").content == body
