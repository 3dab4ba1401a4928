"""Lantern Home in Chromium: menu, new game, talk, fight, save, reload, continue."""

import json
import os
from pathlib import Path

import pytest

from kithway.content import load_game
from tests.browser.hands import OnGlass, OnKeys
from tests.browser.scenes import levels_with_monsters
from tests.browser.tabs import COUNT_READS, served

pytestmark = pytest.mark.slow

PHONE = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True, "locale": "zh-CN"}


def photograph(tab, name):
    """For people to look at, if KITHWAY_TEST_PICTURES names a folder."""
    if folder := os.environ.get("KITHWAY_TEST_PICTURES"):
        tab.page.screenshot(path=Path(folder, f"{type(tab.hands).__name__}-{name}.png"))


def walk(tab, hands):
    game = load_game("lantern")
    tab.hands = hands
    tab.run("shell.change_settings(damage_taken=0)")  # On a busy machine, these hands are slow.
    photograph(tab, "menu")
    hands.choose("new", ("role", next(iter(game.rules.roles))), ("slot", 1))
    tab.reach(game.levels[game.start].kind)
    hands.hear_out()
    hands.talk()
    tab.wait_for("shell.screen.front._shown_for > 0.5")
    photograph(tab, "talk")
    hands.hear_out()
    hands.tap("pause")
    hands.choose("world_map")
    tab.reach("world_map")
    downloads = len(tab.requests)
    wilds = game.levels[levels_with_monsters(game)[0]]
    hands.choose(("level", wilds.id))
    tab.reach(wilds.kind)
    hands.hear_out()
    assert len(tab.requests) > downloads, "a level's art comes when it is needed"

    tab.wait_for("shell.screen.time > 1")
    reads = tab.frame.evaluate("reads")
    hands.fight()
    assert tab.frame.evaluate("reads") == reads, "no pixel is read back during play"
    photograph(tab, "fight")

    hands.tap("pause")
    hands.choose("save", ("slot", 2))
    photograph(tab, "saved")
    progress = "[play.world.level.id, play.hero.level, play.hero.experience]"
    saved, ticks = tab.ask(progress), tab.ask("play.state.ticks")
    tab.wait_until(lambda: "slot2.json" in tab.stored())
    assert json.loads(tab.stored()["slot2.json"])["summary"]["ticks"] == ticks

    tab.page.reload()
    start(tab, hands)
    hands.choose("continue")
    tab.reach(game.levels[saved[0]].kind)
    assert tab.ask(progress) == saved and tab.ask("play.state.ticks") >= ticks
    assert tab.data("error") is None


def start(tab, hands):
    assert tab.reach("menu").data("error") is None, tab.trouble()
    if isinstance(hands, OnKeys):
        tab.page.mouse.click(*hands.on_page(20, 700))  # An iframe needs the focus.


@pytest.mark.parametrize(("kind", "options"), [(OnKeys, {}), (OnGlass, PHONE)], ids=["keys", "touch"])
def test_from_a_sub_folder_in_another_origins_iframe(visit, lantern, tmp_path, kind, options):
    (tmp_path / "index.html").write_text(
        '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
        f'<iframe src="{lantern}" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>',
        encoding="utf-8",
    )
    with served(tmp_path) as portal:
        portal = portal.replace("127.0.0.1", "localhost") + "/"
        tab = visit(
            portal, hosts=[lantern], framed=True, before=lambda c: c.add_init_script(COUNT_READS), **options
        )
        start(tab, hands := kind(tab))
        assert tab.ask("shell.easel.tr.language") == ("zh" if options else "en")
        walk(tab, hands)
