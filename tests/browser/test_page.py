"""A small game in Chromium: its devices, its saves, and what can go wrong."""

import json
from dataclasses import replace

import pytest

from kithway.browser.export.site import export_site
from kithway.content import load_game
from kithway.play import Playthrough
from kithway.saves.saver import capture
from kithway.saves.slots import Slots
from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from tests.browser import scenes
from tests.browser.hands import OnKeys
from tests.browser.sounds import NOTE_SOUNDS, wav
from tests.browser.test_sameness import differences
from tests.desktop.tale import write_tale
from tests.games import png
from tests.server.sites import on_a_thread

pytestmark = pytest.mark.slow

TITLE = '</title></script><img src=x onerror="throw 1"> & $title'


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    extra = "menu: {music: tune.wav}\nsounds: {confirm: beep.wav}\nworld_map: {background: map.png}\n"
    files = {"tune.wav": wav(20), "beep.wav": wav(0.1), "map.png": png(64, 36), "spare.py": b"import numpy\n"}
    folder = write_tale(tmp_path_factory.mktemp("tale"), extra, files)
    main = folder / "game.yaml"
    main.write_text(main.read_text("utf-8").replace("title: Tale", f"title: {json.dumps(TITLE)}"), "utf-8")
    return load_game(folder)


@pytest.fixture(scope="module")
def tale(game, host):
    warnings = export_site(game, host[0] / "tale")
    assert warnings == ["spare.py:1: a browser lacks numpy, so this will fail there"]
    return f"{host[1]}/tale/"


def new_game(tab):
    (hands := OnKeys(tab.reach("menu"))).choose("new", ("role", "knight"), ("slot", 1))
    tab.reach("home")
    tab.wait_until(lambda: "slot1.json" in tab.stored())
    return hands


def test_a_page_opened_from_a_file_says_so_and_a_title_stays_text(visit, tale, host):
    tab = visit((host[0] / "tale" / "index.html").as_uri(), locale="zh-TW")
    assert tab.data("error") == "file" and "kithway play --web" in tab.trouble() and "浏览器" in tab.trouble()
    assert tab.page.title() == tab.page.inner_text("h1") == TITLE


GAMEPAD = """
const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
window.pad = { index: 0, connected: true, axes: [0, 0, 0, 0], buttons };
navigator.getGamepads = () => [pad];
"""


def test_mouse_sound_full_screen_gamepad_and_an_authors_scene(visit, tale):
    tab = visit(tale, before=lambda context: context.add_init_script(NOTE_SOUNDS + GAMEPAD)).reach("menu")
    page, hands = tab.page, OnKeys(tab)
    assert "quit" not in hands.keys_on_page()
    for is_full in (True, False):
        page.click("#full-screen")
        tab.wait_for(f"shell.settings.full_screen == {is_full}")
    for key in ("new", ("role", "knight"), ("slot", 1)):
        page.mouse.click(*hands.on_page(*hands.centre_of(key)))
        tab.settle()
    tab.reach("home")
    assert set(page.evaluate("heard")) == {0, 20}, "a sound and the music"

    start = tab.ask("play.world.hero.body.x")
    page.evaluate("pad.axes[0] = 1")
    tab.wait_for(f"play.world.hero.body.x > {start + 20}")
    page.evaluate("pad.axes[0] = 0; pad.buttons[9].pressed = true")
    tab.wait_for("type(shell.screen.front).__name__ == 'Pause' and shell.easel.keys['jump'] == 'A'")
    hands.choose("resume")

    hands.walk_to(
        tab.ask("next(t.area.centre_x for t in play.world.layout.things if getattr(t, 'scene', None))")
    )
    hands.tap("interact")
    tab.reach("game:fishing").reach("home")


def test_surfaces_agree_with_pygames(visit, tale, game):
    found = differences(scenes.strokes, game, visit(tale).reach("menu"))
    # The gradients that everything is drawn with differ by 2 already. A wrong operation differs by tens.
    assert len(found) > 20 and {name: gap for name, gap in found.items() if gap > 3} == {}


def test_a_second_tab_waits_and_closing_the_first_loses_nothing(visit, tale):
    first = visit(tale)
    hands = new_game(first)
    second = visit(tale)
    second.meet("tab")
    first.page.bring_to_front()
    first.wait_until(lambda: first.ask("not shell.screen.modals") or hands.confirm())
    hands.walk_to(400)
    hands.tap("pause")
    ticks = first.ask("play.state.ticks")
    first.page.goto("about:blank")
    second.page.bring_to_front()
    OnKeys(second.reach("menu")).choose("continue")
    assert second.reach("home").ask("play.state.ticks") >= ticks and second.data("error") is None


def test_full_storage_keeps_the_old_save_and_the_new_one_can_be_downloaded_and_uploaded(
    visit, tale, game, tmp_path
):
    tab = visit(tale)
    hands, page = new_game(tab), tab.page
    old = tab.stored()["slot1.json"]
    page.evaluate("""() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
    }""")
    hands.tap("pause")
    hands.choose("save", ("slot", 1))
    tab.meet("storage")
    assert tab.stored()["slot1.json"] == old

    page.click("#trouble button")
    with page.expect_download() as download:
        page.click("#slots button")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert Slots(game).read(file).summary.ticks == tab.ask("play.state.ticks")

    page.evaluate("() => { IDBObjectStore.prototype.put = put; }")
    (damaged := tmp_path / "damaged.json").write_bytes(file.read_bytes()[:-9])
    (desktops := tmp_path / "desktop.json").write_bytes(
        capture(Playthrough.new(game, "witch"), {"a": 1}).encode()
    )
    for upload, outcome in ((damaged, "cut short"), (desktops, "slot 2")):
        page.set_input_files("#upload", upload)
        tab.wait_until(lambda outcome=outcome: outcome in page.inner_text("#saves-outcome"), outcome)
    tab.meet(None)
    stored = tab.stored()
    assert (stored["slot1.json"], stored["slot2.json"]) == (
        file.read_text("utf-8"),
        desktops.read_text("utf-8"),
    )


def test_with_storage_refused_and_downloads_failing_the_game_says_so_and_goes_on(visit, tale):
    failing = ["pyodide.asm.wasm"]

    def prepare(context):
        context.add_init_script("indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); };")
        context.route(lambda url: any(part in url for part in failing), lambda route: route.abort())

    tab = visit(tale, before=prepare)
    tab.meet("download")
    assert "pyodide.asm.wasm" in tab.trouble()
    packs = tab.page.evaluate("kithway.manifest.packs")
    failing[:] = [pack for pack, groups in packs.items() if groups == ["scene:world_map"]]
    tab.page.click("#trouble button")
    tab.meet("storage")
    hands = OnKeys(tab.reach("menu"))
    tab.page.click("#trouble button:last-child")
    hands.choose("new", ("role", "knight"), ("slot", 1))
    tab.reach("home")
    hands.tap("pause")
    hands.choose("world_map")
    tab.meet("download")
    failing.clear()
    tab.page.click("#trouble button")
    tab.reach("world_map")


def test_typing_signs_in_and_saves_go_to_the_cloud(visit, tale, game, host, tmp_path):
    settings = ServerSettings(database=f"sqlite:///{tmp_path / 'cloud.db'}")
    with on_a_thread(Host(game, replace(settings, allowed_origins=(host[1],)))) as server:
        tab = visit(tale, hosts=[server])
        hands, keyboard = new_game(tab), tab.page.keyboard
        hands.tap("pause")
        hands.choose("quit")
        tab.reach("menu")
        hands.choose("cloud")
        keyboard.insert_text(server)
        hands.confirm()
        input_method = tab.page.context.new_cdp_session(tab.page)
        input_method.send("Input.imeSetComposition", {"text": "lin", "selectionStart": 3, "selectionEnd": 3})
        tab.settle()
        keyboard.insert_text("霖")
        hands.confirm()
        keyboard.type("long enoughx")
        keyboard.press("Backspace")
        tab.settle()
        assert tab.ask("[shell.screen.front._name.text, shell.screen.front._password.text]") == [
            "霖",
            "long enough",
        ]
        tab.page.mouse.click(*hands.on_page(*hands.centre_of("register")))
        tab.wait_for("shell.cloud.results or shell.cloud.problem")
        assert tab.ask("[str(shell.cloud.problem), shell.cloud.results[1].status]") == ["None", "uploaded"]
