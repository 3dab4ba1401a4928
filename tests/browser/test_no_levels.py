"""A game with no levels, in Chromium."""

import pytest

from kithway.browser.export.site import export_site
from tests.browser.hands import OnKeys
from tests.browser.test_walk import photograph
from tests.games import make_game, png

pytestmark = pytest.mark.slow

SCENE = """\
title: hello
character: mei
auto: true
when: day() >= 2
---
<<picture red.png>>
<<fade in 0.2>>
Mei: Good morning.
<<ending>>
===
"""


def test_a_story_is_played_through_a_night_and_a_picture_to_its_credits(tmp_path, host, visit):
    files = {"content/mei.yarn": SCENE, "red.png": png(16, 9, bytes([200, 0, 0, 255]))}
    game = make_game(tmp_path, {"format": 2, "characters": [{"id": "mei", "name": "Mei"}]}, files=files)
    assert export_site(game, host[0] / "story") == []
    tab = visit(f"{host[1]}/story/").reach("menu")
    hands = tab.hands = OnKeys(tab)
    hands.choose("new", ("slot", 1))
    tab.reach("world_map")
    photograph(tab, "people")
    hands.choose("rest")
    tab.wait_for("not shell.screen.modals or shell.screen.front._seconds > 1.5")
    photograph(tab, "night")
    tab.wait_for("not shell.screen.modals")
    hands.choose(("person", "mei"))
    tab.wait_for("play.dialogue.lines")
    photograph(tab, "picture")
    assert tab.ask("tuple(shell.window.canvas.get_at((5, 300)))[:3]") == [200, 0, 0]
    tab.wait_until(lambda: tab.ask("not play.state.conversation") or hands.confirm())
    tab.reach("credits")
