"""A game in a browser keeps its cloud saves on a server at another origin."""

import pytest

from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from tests.server.harbour import a_save
from tests.server.sites import on_a_thread

SYNC = """async ([server, body]) => {
  const { token } = await (await fetch(`${server}/api/guest`, { method: "POST" })).json();
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const ask = (method, more, body) =>
    fetch(`${server}/api/saves/1`, { method, body, headers: { ...headers, ...more } });
  const answers = [
    await ask("PUT", { "If-None-Match": "*" }, body),
    await ask("PUT", { "If-Match": '"7"' }, body),
    await ask("GET"),
    await ask("DELETE", { "If-Match": '"1"' }),
    await ask("GET", { Authorization: "Bearer nobody" }),
  ];
  return [answers.map(({ status }) => status), answers[2].headers.get("ETag"), await answers[2].text()];
}"""


@pytest.mark.slow
def test_a_page_of_an_allowed_origin_stores_and_fetches_a_save(browser, address, game, whole_game, tmp_path):
    settings = ServerSettings(database=f"sqlite:///{tmp_path / 'other.db'}", allowed_origins=(address,))
    body = a_save(whole_game).encode().decode()
    with on_a_thread(Host(game, settings)) as other, browser.new_context() as window:
        page = window.new_page()
        page.goto(f"{address}/healthz")
        assert page.evaluate(SYNC, [other, body]) == [[201, 412, 200, 204, 401], '"1"', body]
