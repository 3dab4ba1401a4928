"""Small games in Chromium: rooms, several writing systems, a skin, a staged scene, a shop and quests."""

from pathlib import Path

import pytest

from kithway.browser.export.site import export_site
from kithway.content import load_game
from tests.browser import scenes
from tests.browser.hands import OnKeys
from tests.browser.sounds import NOTE_SOUNDS, wav
from tests.browser.test_sameness import differences
from tests.desktop import skinned
from tests.desktop.test_errands import MARKET
from tests.games import make_game, obj, png, tmx, write_game
from tests.play.rooms import room

pytestmark = pytest.mark.slow

GAME = """
format: 2
id: rooms
title: Rooms
monsters: [{id: bat, name: Bat, sprite: bat.png}]
levels:
  - {id: hall, name: Hall, kind: home, map: maps/hall.tmx}
  - {id: cave, name: Cave, kind: room, map: maps/cave.tmx, ambience: wind.wav}
"""
TITLES = {"pl": "Zażółć gęślą jaźń", "ja": "直角の部屋「骨」", "ko": "방과 동굴", "ar": "غرف وكهوف 12"}
WITH_ARABIC = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")


def test_a_room_waits_for_its_download_and_text_is_as_on_a_desktop(visit, host, tmp_path):
    files = {
        f"locale/{name}.po": f'msgid "Rooms"\nmsgstr "{title}"\n'.encode() for name, title in TITLES.items()
    }
    files |= {"bat.png": png(colour=(1, 250, 2, 255)), "wind.wav": wav(14)}
    fallback = "fallback_fonts: [extra.ttf]" if WITH_ARABIC.exists() else ""
    files |= {"extra.ttf": WITH_ARABIC.read_bytes()} if fallback else {}
    maps = {
        "hall": tmx(".@....e" + "\n#######", e=obj("Exit", "cave", size=(32, 64)), sky=12),
        "cave": tmx(".@..........b" + "\n#############", b=obj("EnemySpawn", "bat"), sky=12),
    }
    game = load_game(write_game(tmp_path, GAME + fallback, maps=maps, files=files))
    export_site(game, host[0] / "rooms")

    tab = visit(f"{host[1]}/rooms/", before=lambda context: context.add_init_script(NOTE_SOUNDS))
    packs = tab.reach("menu").page.evaluate("kithway.manifest.packs")
    (cave,) = (pack for pack, groups in packs.items() if groups == ["level:cave"])
    (wind,) = (pack for pack, groups in packs.items() if groups[-1].startswith("sound"))
    held = []
    tab.page.route(f"**/{cave}", lambda route: held.append(route))
    (hands := OnKeys(tab)).choose("new", ("slot", 1))
    tab.reach("home")
    assert not any(wind in request for request in tab.requests)
    hands.hold("right", True)
    tab.wait_for("play.world.level.id == 'cave'")
    hands.hold("right", False)
    arrived = tab.ask("play.state.ticks")
    tab.settle()
    assert tab.ask("play.state.ticks") == arrived
    held.pop().continue_()
    tab.wait_for(f"play.state.ticks > {arrived + 30}")
    assert tab.ask("b'\\x01\\xfa\\x02' * 8 in __import__('pygame').image.tobytes(shell.window.canvas, 'RGB')")
    tab.wait_until(lambda: tab.page.evaluate("heard") == [14], "the ambience, once it has arrived")

    found = differences(scenes.languages, game, tab)
    assert len(found) == 5 and max(found.values()) < 0.5


SCENE = """\
title: tea
character: brann
---
<<picture sea.png>>
The sea, with {$coins} [plural value={$coins} one="gull" other="gulls" /].
<<picture>>
<<walk hero to brann 0.5>>
<<camera brann 0.2>>
<<emote brann ! 9 nowait>>
Brann: Tea?
<<shop stall>>
===
"""


def test_a_skin_a_staged_scene_a_shop_quests_and_a_map_are_as_on_a_desktop(visit, host, tmp_path):
    look = {key: skinned.GAME[key] for key in ("view", "menu", "interface")}
    levels = [{"id": "town", "kind": "home"}, {"id": "mine", "kind": "room"}]
    maps = {
        "town": room(".@...b..e.\n##########", None, "mine", b=obj("Npc", "brann")),
        "mine": room(".w.@......\n##########", "town"),
    }
    files = skinned.pictures() | {"content/tea.yarn": SCENE, "sea.png": png(colour=(10, 80, 200, 255))}
    game = make_game(tmp_path, MARKET | look | {"levels": levels}, maps=maps, files=files)
    assert export_site(game, host[0] / "errands") == []
    found = differences(scenes.errands, game, visit(f"{host[1]}/errands/").reach("menu"))
    assert len(found) == 7 and max(found.values()) <= 2
