"""What the tests of the page share. Importing it skips a module if Playwright is missing."""

import pytest

expect = pytest.importorskip("playwright.sync_api", reason="no playwright: install the dev extra").expect
expect.set_options(timeout=60_000)


def option(page, name):
    return page.locator("#options").get_by_role("button", name=name)


def enter(page, way, name):
    page.get_by_label("User name").fill(name)
    page.get_by_label("Password").fill("long enough")
    page.get_by_role("button", name=way).click()


def tab(page, name):
    return page.locator("nav").get_by_role("link", name=name)


def lose_the_answer(page, pattern):
    """The server takes the next such request, and the page hears nothing of it."""
    page.route(pattern, lambda route: (route.fetch(), route.abort()), times=1)
