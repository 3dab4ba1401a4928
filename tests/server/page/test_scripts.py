"""A script on the page."""

import pytest

from kithway.content import load_story
from tests.scripts.pier import pier
from tests.server.page.looking import expect, option

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load_story(pier(tmp_path_factory.mktemp("pier")).folder)


def test_the_page_plays_a_script_through_its_choices(visit):
    page = visit()
    for name in ("The fare", "Here, for the fare.", "Tomorrow."):
        option(page, name).click()
    for text in ("With 12 coins.", "That leaves you 7.", "The tide is out.", "Good."):
        expect(page.locator("#said")).to_contain_text(text)
    expect(page.locator("#stage")).to_have_text("Acquaintance")
    story = page.evaluate("fetch('api/story').then(answer => answer.json())")
    assert (story["variables"], story["flags"], story["pendingEventId"]) == ({"coins": 10}, ["met"], None)
