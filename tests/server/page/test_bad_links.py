"""Requests that fail, hang, or lose their answers."""

import pytest

from tests.server.page.looking import expect, lose_the_answer, option

pytestmark = pytest.mark.slow


def test_after_a_lost_answer_the_choice_that_counted_is_shown(visit):
    page = visit()
    lose_the_answer(page, "**/execute")
    option(page, "Hello").click()
    option(page, "Wave").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    option(page, "Later").click()
    expect(page.locator(".chosen")).to_have_text("Wave")
    expect(page.locator("#said")).to_contain_text("So you remember me.")


def test_a_request_that_hangs_blocks_no_other_talk_and_times_out(visit):
    page, held = visit(before=lambda page: page.clock.install()), []
    page.route("**/execute", lambda route: held.append(route), times=1)
    option(page, "Nod").click()
    option(page, "Nod back").click()
    expect(option(page, "Nod back")).to_have_attribute("aria-busy", "true")
    page.locator(".person", has_text="Tao").click()
    option(page, "Once").click()
    option(page, "Go").click()
    expect(page.locator(".score")).to_have_text("Affinity 17/30")
    page.wait_for_selector("#options .new")
    page.clock.fast_forward(16_000)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")


@pytest.mark.parametrize("route", ["game", "account", "story"])
def test_one_failed_request_at_load_is_tried_again_and_two_offer_a_button(visit, route):
    page = visit()
    page.route(f"**/api/{route}", lambda request: request.abort(), times=1)
    page.reload()
    expect(option(page, "Hello")).to_be_visible()
    page.route(f"**/api/{route}", lambda request: request.fulfill(status=502, body="<html>"), times=2)
    page.reload()
    page.get_by_role("button", name="Try again").click()
    expect(option(page, "Hello")).to_be_visible()


def test_a_script_that_fails_to_load_leaves_a_link_to_try_again(visit):
    def fail_once(page):
        page.route("**/people.js", lambda request: request.abort(), times=1)

    page = visit(as_guest=False, before=fail_once)
    page.get_by_role("link", name="Try again").click()
    expect(page.locator("#guest")).to_be_visible()
