import os
from contextlib import ExitStack
from importlib.util import find_spec

import pytest

from kithway.browser.export.site import export_site
from kithway.content import load_game
from tests.browser.tabs import CHROMIUM, Tab, chromium, served


def pytest_runtest_setup(item):
    """`.ci/run` sets KITHWAY_TEST_BROWSER, so that these tests are never skipped there."""
    if "browser" in item.fixturenames and not (CHROMIUM and find_spec("playwright")):
        give_up = pytest.fail if os.environ.get("KITHWAY_TEST_BROWSER") else pytest.skip
        give_up("the web export in a browser: it needs chromium on PATH, and the dev extra")


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """A folder, and the address at which it is served."""
    folder = tmp_path_factory.mktemp("www")
    with served(folder) as address:
        yield folder, address


@pytest.fixture(scope="session")
def lantern(host):
    """The address of Lantern Home, in a sub-folder."""
    assert export_site(load_game("lantern"), host[0] / "games" / "lantern home") == []
    return f"{host[1]}/games/lantern%20home/"


@pytest.fixture
def visit(browser):
    """Opens a tab. Tabs share one profile, unless they are given other options than the first."""
    tabs, contexts = [], {}
    with ExitStack() as closing:

        def visit(address, *, hosts=(), framed=False, before=None, **options):
            if (key := repr(options)) not in contexts:
                defaults = {"locale": "en-GB", "viewport": {"width": 1280, "height": 720}}
                contexts[key] = closing.enter_context(browser.new_context(**defaults | options))
            if before:
                before(contexts[key])
            tabs.append(Tab(contexts[key], address, hosts, framed))
            return tabs[-1]

        yield visit
    assert [fault for tab in tabs for fault in tab.faults] == []
