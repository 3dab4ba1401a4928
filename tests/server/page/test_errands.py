import pytest

from tests.server.harbour import harbour
from tests.server.page.looking import expect
from tests.server.test_errands import ERRANDS

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return harbour(tmp_path_factory.mktemp("market"), **ERRANDS)


def test_a_guest_shops_sees_the_quest_move_on_and_tries_a_setup(visit):
    page = visit()
    expect(page.locator("#shops")).to_be_empty()
    page.click(".people button:has-text('Tao')")
    page.fill("#buy-stall-tea-count", "2")
    page.click("#buy-stall-tea")
    expect(page.locator("#shops")).to_contain_text("Coins 40")
    expect(page.locator("#quests")).to_contain_text("Buy tea 2/3")
    page.click("#setup-late")
    expect(page.locator("#shops")).to_contain_text("Needs Coins ×30")
