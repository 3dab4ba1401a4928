"""What holds on any database: languages, cookies, guards and bad input."""

import json
import re

import pytest

from kithway.server.routes.page import WEB
from kithway.server.routes.words import WORDS
from tests.server.harbour import harbour
from tests.server.sites import ADMIN, Visitor, contents, refusal

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def kind():
    return "sqlite"


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("zh-CN,zh;q=0.9,en;q=0.8", "zh"),
        ("fr, en;q=0.2, ZH-hans;q=0.7", "zh"),
        ("zh;q=0, en", "en"),
        ("fr", "en"),
        ("*, ;q=, zh;q=x, ../..", "en"),
    ],
)
def test_text_follows_accept_language(guest, accepted, language):
    headers, is_chinese = {"Accept-Language": accepted}, language == "zh"
    answer = guest.get("/api/events/hello", headers=headers)
    assert answer.headers["Content-Language"] == language
    assert answer.json()["choices"][0]["text"] == ("挥手" if is_chinese else "Wave")
    assert guest.read("/api/relationships/you/mei", headers=headers)["stageLabel"].isascii() != is_chinese
    assert Visitor(guest.http).get("/api/story", headers=headers).json()["detail"].isascii() != is_chinese


def test_the_cookie_is_guarded_and_another_site_can_neither_use_nor_replace_it(http):
    cookie = http.post("/api/guest").headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie and "Secure" not in cookie
    foreign = {"Sec-Fetch-Site": "same-site"}
    assert refusal(http.post("/api/logout", headers=foreign)) == 401
    assert "Set-Cookie" not in http.post("/api/guest", headers=foreign).headers
    assert http.post("/api/logout").status_code == 204 and not http.cookies
    assert "Secure" in http.post("https://localhost/api/guest").headers["Set-Cookie"]


def test_only_named_origins_may_call_from_a_browser(start):
    def allowed(http, origin):
        asking = {"Origin": origin, "Access-Control-Request-Method": "PUT"}
        return http.options("/api/saves/1", headers=asking).headers.get("Access-Control-Allow-Origin")

    site, other = "http://localhost:1", "http://localhost:2"
    opened = start(allowed_origins=(site,))
    assert [allowed(opened, site), allowed(opened, other), allowed(start(), site)] == [site, None, None]


def test_admin_and_preview_routes_are_absent_unless_asked_for(start):
    guest = Visitor.guest(start(admin_token=None))
    story = f"/api/admin/accounts/{guest.read('/api/account')['id']}/story"
    assert refusal(guest.get(story, headers=ADMIN)) == refusal(guest.post("/api/preview/reset")) == 404


def test_the_preview_answers_only_its_own_machine(start):
    writer = Visitor.guest(start(preview=True))
    for headers in ({"X-Forwarded-For": "127.0.0.1"}, {"Host": "elsewhere.invalid"}):
        assert refusal(writer.post("/api/preview/reset", headers=headers)) == 403
    stranger = Visitor(start(preview=True, address="a stranger"), writer.token)
    assert refusal(stranger.post("/api/preview/reset")) == 403
    assert writer.post("/api/preview/reset", headers={"Host": "[::1]:8000"}).status_code == 204


def test_bad_bodies_get_a_problem_and_change_nothing(http, guest):
    before = contents(http.host)
    index = b'{"eventId": "hello", "choiceIndex": %s}'
    bodies = [b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 20_000, b'{"\\ud800": 1}']
    bodies += [index % value for value in (b"true", b'"0"', b"0.5", b"NaN", b"1e999", b"9" * 5000, b"9" * 99)]
    bodies += [b'{"eventId": "\\ud800", "choiceIndex": 0}', index % b'0, "characterID": "mei"']
    for body in bodies:
        for path in ("/api/events/execute", "/api/register", "/api/login"):
            assert refusal(guest.request("POST", path, JSON, content=body)) == 422, body[:60]
        assert refusal(Visitor(http, "x").request("POST", "/api/events/execute", JSON, content=body)) == 401
    assert refusal(guest.request("POST", "/api/events/execute", JSON, content=b" " * 70_000)) == 413
    as_a_form = guest.request("POST", "/api/events/execute", content=index % b"0")
    assert "application/json" in as_a_form.json()["detail"]
    for name, password in (
        ("", "long enough"),
        (" a", "long enough"),
        ("a\0b", "long enough"),
        ("a", "tiny"),
    ):
        refused = guest.post("/api/register", {"username": name, "password": password})
        assert refusal(refused) == 422 and password not in refused.text
    assert contents(http.host) == before
    assert guest.request("POST", "/api/events/execute", JSON, content=index % b"0.0").status_code == 200


def test_bad_paths_get_a_problem(guest):
    for path in ("/nothing", "/api/events/%00", "/api/relationships/you/%ED%A0%80", "/web/..%2Fapp.py"):
        assert refusal(guest.get(path)) == 404
    assert {refusal(guest.get(f"/api/saves/{slot}")) for slot in (0, -1, "one", 10**30)} == {422}
    wrong = guest.post("/api/saves/1")
    assert (refusal(wrong), wrong.headers["Allow"]) == (405, "DELETE, GET, PUT")
    assert [refusal(guest.post(path)) for path in ("/", "/openapi.json", "/web/main.js")] == [405] * 3
    assert 'did you mean "hello"' in guest.get("/api/events/helo").json()["detail"]


def test_only_the_pictures_that_the_page_shows_are_served(start, http, tmp_path):
    game = http.get("/api/game").json()
    assert [person["portrait"] for person in game["characters"]] == ["art/portraits/mei", None]
    picture = http.get(game["background"])
    assert picture.content.startswith(b"\x89PNG")
    assert http.get(game["background"], headers={"If-None-Match": picture.headers["ETag"]}).status_code == 304
    assert refusal(http.get("/art/portraits/tao")) == refusal(http.get("/art/mei.png")) == 404

    (tmp_path / "outside.png").write_bytes(picture.content)
    for number, background in enumerate(("../outside.png", "game.yaml", "missing.png")):
        other = start(harbour(tmp_path / str(number), menu={"background": background}))
        assert refusal(other.get("/art/background")) == 404


def test_the_server_translates_exactly_what_the_page_says():
    scripts = "".join(path.read_text(encoding="utf-8") for path in WEB.glob("*.js"))
    assert {json.loads(said) for said in re.findall(r'\bsay\(("[^"]*")', scripts)} == set(WORDS)
