"""The web page is tested in Chromium."""

from contextlib import ExitStack

import pytest

from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from tests.browser.tabs import CHROMIUM, chromium
from tests.server.sites import on_a_thread


@pytest.fixture(scope="module")
def browser():
    """It is closed after each file, since a thread can drive only one."""
    if CHROMIUM is None:
        pytest.skip("no chromium on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def host(game, tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('page') / 'page.db'}"
    return Host(game, ServerSettings(database=database, preview=True))


@pytest.fixture(scope="module")
def address(browser, host):
    with on_a_thread(host) as address:
        yield address


@pytest.fixture
def visit(browser, address):
    """Opens the page. No script may fail, and no request may leave the server.

    `beside` is a page whose browser gets another tab. `before` is called with the page before it loads.
    Each question is answered with yes, and kept in the page's `questions`.
    """
    faults = []
    with ExitStack() as windows:

        def visit(as_guest=True, font=False, beside=None, before=None, **options):
            if beside:
                page = beside.context.new_page()
            else:
                page = windows.enter_context(browser.new_context(**{"locale": "en-GB", **options})).new_page()
            page.questions = []
            page.on("pageerror", faults.append)
            page.on("console", lambda said: "Failed to load" in said.text or faults.append(said.text))
            page.on("request", lambda asked: asked.url.startswith(address) or faults.append(asked.url))
            page.on("dialog", lambda question: (page.questions.append(question.message), question.accept()))
            if not font:
                page.route("**/art/font", lambda route: route.abort())  # It is large.
            if before:
                before(page)
            page.goto(address)
            if as_guest:
                page.click("#guest")
                page.wait_for_selector("#options button")
            return page

        yield visit
    assert faults == []
