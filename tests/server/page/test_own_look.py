"""The page of a game that has a skin, and uses few of the engine's systems."""

import pytest

from kithway.content import load_story
from tests.desktop.skinned import GAME, skinned
from tests.server.page.looking import expect, option

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    events = [*GAME["events"][:2], GAME["events"][2] | {"ending": True}]
    endings = {"pull": {"lines": "The roof fell in."}}
    return load_story(skinned(tmp_path_factory.mktemp("mine"), events=events, endings=endings).folder)


def test_it_has_the_logo_and_the_hint_and_shows_only_what_is_used(visit):
    page = visit()
    expect(page.get_by_alt_text("Marrow Mine")).to_be_visible()
    expect(page.locator("#affinity")).to_be_visible()
    expect(page.locator("#talk")).to_contain_text("Ask about the fair")
    expect(page.locator(".date")).to_have_count(0)
    page.locator(".people").get_by_role("button", name="Lever").click()
    expect(page.locator("#affinity")).to_be_hidden()
    for name in ("pull", "Continue"):
        option(page, name).click()
    expect(page.locator("#said")).to_contain_text("The roof fell in.")
