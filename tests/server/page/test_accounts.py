"""Signing in and out, in one tab and in two."""

import pytest

from tests.server.page.looking import enter, expect, lose_the_answer, option, tab

pytestmark = pytest.mark.slow


def deafen(page):
    """As a tab that the browser has frozen, it hears nothing from the others."""
    page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")


def registered(visit, name, **options):
    page = visit(as_guest=False, **options)
    enter(page, "Register", name)
    expect(tab(page, name)).to_be_visible()
    return page


def account_of(page):
    return page.evaluate("fetch('api/account').then((answer) => answer.json())")


def switch_in_another_tab(visit, page, old, new):
    other = visit(as_guest=False, beside=page)
    tab(other, old).click()
    other.click("#sign-out")
    enter(other, "Register", new)
    expect(tab(other, new)).to_be_visible()


def test_a_tab_follows_a_sign_in_in_another(visit):
    page = registered(visit, "ann")
    switch_in_another_tab(visit, page, "ann", "bob")
    expect(tab(page, "bob")).to_be_visible()


def test_a_tab_that_has_not_heard_cannot_delete_the_other_tabs_account(visit):
    page = registered(visit, "carol", before=deafen)
    tab(page, "carol").click()
    page.wait_for_selector("#delete-account")
    switch_in_another_tab(visit, page, "carol", "dave")
    page.click("#delete-account")
    expect(page.get_by_role("alert")).to_contain_text("nothing was done")
    expect(tab(page, "dave")).to_be_visible()
    assert "carol" in page.questions[0] and account_of(page)["username"] == "dave"


def test_a_second_welcome_tab_plays_as_the_same_guest(visit):
    late = visit(as_guest=False, before=deafen)
    late.wait_for_selector("#guest")
    first = account_of(visit(beside=late))
    late.click("#guest")
    expect(option(late, "Hello")).to_be_visible()
    assert account_of(late) == first


@pytest.mark.parametrize("way_out", ["#sign-out", "#delete-account"])
def test_leaving_shows_the_welcome_and_no_alert(visit, way_out):
    page = visit()
    tab(page, "Guest").click()
    page.click(way_out)
    expect(page.locator("#guest")).to_be_visible()
    page.wait_for_load_state("networkidle")
    expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()


def test_a_guest_is_warned_and_signs_in_and_an_alert_goes_with_its_tab(visit):
    registered(visit, "erin")
    page = visit()
    tab(page, "Guest").click()
    enter(page, "Sign in", "nobody")
    expect(page.get_by_role("alert")).to_contain_text("wrong")
    tab(page, "Cloud saves").click()
    expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()
    tab(page, "Guest").click()
    enter(page, "Sign in", "erin")
    expect(tab(page, "erin")).to_be_visible()
    assert "progress behind" in page.questions[-1]


def test_registering_twice_on_a_slow_link_sends_one_request(visit):
    page, held = visit(as_guest=False), []
    page.route("**/register", lambda route: held.append(route))
    enter(page, "Register", "fay")
    expect(page.locator("form")).to_have_attribute("aria-busy", "true")
    page.get_by_role("button", name="Register").click()
    page.get_by_label("Password").press("Enter")
    [request] = held
    request.continue_()
    expect(tab(page, "fay")).to_be_visible()


def test_registering_again_after_a_lost_answer_signs_in(visit):
    page = visit(as_guest=False)
    lose_the_answer(page, "**/register")
    enter(page, "Register", "gus")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.clear_cookies()
    enter(page, "Register", "gus")
    expect(tab(page, "gus")).to_be_visible()
