"""Lantern Home as first released, on a server with outings."""

import pytest

from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from tests.released.folders import released_lantern
from tests.server.page.looking import expect, option

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('page') / 'page.db'}"
    return Host(released_lantern(), ServerSettings(database=database, outings=True))


def test_a_level_is_an_outing_and_a_night_is_slept(visit):
    page = visit()
    ferry = page.locator("#outings").get_by_role("button", name="Reed Ferry").first
    while ferry.get_attribute("aria-disabled"):
        said = page.locator("#said").text_content()
        option(page, "").first.click()
        expect(page.locator("#said")).not_to_have_text(said)
        expect(page.locator("[aria-busy]")).to_have_count(0)
    ferry.click()
    expect(ferry).to_contain_text("Cleared")
    expect(page.locator("#outings .notes li").first).to_be_visible()
    page.get_by_role("button", name="Sleep until morning").click()
    expect(page.locator("#today")).to_contain_text("day 2")


def test_a_topic_that_only_gives_advice_is_never_new(visit, host):
    page = visit()
    advice = host.game.script.events["what_next"]
    assert all(choice.leave for choice in advice.options)
    while not option(page, advice.name).count():
        said = page.locator("#said").text_content()
        option(page, "").first.click()
        expect(page.locator("#said")).not_to_have_text(said)
        expect(page.locator("[aria-busy]")).to_have_count(0)
    expect(option(page, advice.name)).to_have_text(advice.name)
