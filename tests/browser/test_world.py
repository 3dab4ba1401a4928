"""A game of rooms, in several scripts, in Chromium."""

from pathlib import Path

import pytest

from kithway.browser.export.site import export_site
from kithway.content import load_game
from tests.browser import scenes
from tests.browser.hands import OnKeys
from tests.browser.test_sameness import differences
from tests.games import obj, png, tmx, write_game

pytestmark = pytest.mark.slow

GAME = """
format: 2
id: rooms
title: Rooms
monsters: [{id: bat, name: Bat, sprite: bat.png}]
levels:
  - {id: hall, name: Hall, kind: home, map: maps/hall.tmx}
  - {id: cave, name: Cave, kind: room, map: maps/cave.tmx}
"""
TITLES = {"pl": "Zażółć gęślą jaźń", "ja": "直角の部屋「骨」", "ko": "방과 동굴", "ar": "غرف وكهوف 12"}
WITH_ARABIC = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")


def test_a_room_waits_for_its_download_and_text_is_as_on_a_desktop(visit, host, tmp_path):
    files = {
        f"locale/{name}.po": f'msgid "Rooms"\nmsgstr "{title}"\n'.encode() for name, title in TITLES.items()
    }
    files |= {"bat.png": png(colour=(1, 250, 2, 255))}
    fallback = "fallback_fonts: [extra.ttf]" if WITH_ARABIC.exists() else ""
    files |= {"extra.ttf": WITH_ARABIC.read_bytes()} if fallback else {}
    maps = {
        "hall": tmx(".@....e" + "\n#######", e=obj("Exit", "cave", size=(32, 64)), sky=12),
        "cave": tmx(".@..........b" + "\n#############", b=obj("EnemySpawn", "bat"), sky=12),
    }
    game = load_game(write_game(tmp_path, GAME + fallback, maps=maps, files=files))
    export_site(game, host[0] / "rooms")

    tab = visit(f"{host[1]}/rooms/").reach("menu")
    (cave,) = (
        pack
        for pack, groups in tab.page.evaluate("kithway.manifest.packs").items()
        if groups == ["level:cave"]
    )
    held = []
    tab.page.route(f"**/{cave}", lambda route: held.append(route))
    (hands := OnKeys(tab)).choose("new", ("slot", 1))
    tab.reach("home")
    hands.hold("right", True)
    tab.wait_for("play.world.level.id == 'cave'")
    hands.hold("right", False)
    arrived = tab.ask("play.state.ticks")
    tab.settle()
    assert tab.ask("play.state.ticks") == arrived
    held.pop().continue_()
    tab.wait_for(f"play.state.ticks > {arrived + 30}")
    assert tab.ask("b'\\x01\\xfa\\x02' * 8 in __import__('pygame').image.tobytes(shell.window.canvas, 'RGB')")

    found = differences(scenes.languages, game, tab)
    assert len(found) == 5 and max(found.values()) < 0.5
