import socket
import time
from dataclasses import replace

import pytest

from kithway.desktop.screens.cloud.link import STEPS_BETWEEN_SYNCS
from kithway.desktop.settings import TEXT_SIZES
from kithway.jobs import BetweenFrames, run
from kithway.play import Playthrough
from kithway.saves.cloud.client import Client
from kithway.saves.cloud.signing import remembered, sign_in
from kithway.saves.saver import capture
from kithway.saves.store import PrivateStore
from kithway.server.host import Host
from kithway.server.settings import ServerSettings
from tests.desktop.test_layout import with_each_focus
from tests.saves.cloud.devices import Device
from tests.server.sites import on_a_thread


@pytest.fixture(scope="module")
def server(tale, tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('cloud') / 'cloud.db'}"
    with on_a_thread(Host(tale, ServerSettings(database=database))) as address:
        yield address


@pytest.fixture
def devices(tale, server, data_dir, tmp_path):
    """This one, signed in as a guest, and another on the same account."""
    fresh = capture(Playthrough.new(tale), {})
    with Client(server, run(sign_in(tale, server, "guest")).token) as client:
        yield Device(tale, data_dir, client, fresh), Device(tale, tmp_path, client, fresh)


def let_it_finish(player):
    player.wait(2)
    player.wait_until(lambda: time.sleep(0.005) or not player.shell.cloud.is_busy)
    player.wait(2)


def test_a_player_registers_syncs_signs_out_and_is_told_of_a_wrong_password(tale, server, player):
    player.quit_to_menu()
    player.choose("cloud")
    for text in (server, "小林", "long enough"):
        player.type(text)
        player.tap("key:down" if text == "long enough" else "key:return")
    player.choose("register")
    let_it_finish(player)
    assert player.menu == "CloudSlots" and "小林" in player.texts()
    assert "Slot 1 · Sent to the cloud" in player.texts()

    player.choose("sign_out")
    player.wait()
    assert (player.menu, remembered(tale).token) == ("SignInForm", None)
    player.type("long enoug")
    player.tap("key:return")
    let_it_finish(player)
    assert "The name or the password is wrong." in player.texts()
    player.type("h")
    player.tap("key:return")
    let_it_finish(player)
    assert "Slot 1 · Up to date" in player.texts()


@pytest.mark.parametrize("has_threads", [True, False])
def test_a_save_from_another_device_arrives_by_itself_and_play_goes_back_by_itself(
    sit_down, devices, has_threads
):
    devices[1].play("elsewhere")
    devices[1].sync()
    player = sit_down() if has_threads else sit_down(runner=BetweenFrames(), store=PrivateStore())
    let_it_finish(player)
    player.choose("continue")
    assert player.play.story.has_flag("elsewhere")
    player.play.story.set_flag("here")
    player.shell.session.save(player.shell.slots, 1)
    for _ in range(STEPS_BETWEEN_SYNCS):
        player.shell.cloud.step()
    let_it_finish(player)
    assert (devices[1].sync(), devices[1].deeds()) == ("downloaded", ["elsewhere", "here"])


@pytest.mark.parametrize(("language", "size"), [("en", max(TEXT_SIZES)), ("zh", 100)])
def test_a_conflict_shows_both_sides_and_is_settled_with_a_pad(sit_down, devices, language, size):
    here, elsewhere = devices
    for device, deed in ((here, "here"), (elsewhere, "elsewhere")):
        device.play(deed)
    save = elsewhere.slots.open(1)
    elsewhere.slots.write(1, replace(save, summary=replace(save.summary, hero_level=17)))
    elsewhere.sync()
    player, faults = sit_down(device="pad", language=language), []
    player.shell.change_settings(text_size=size)
    let_it_finish(player)
    assert player.shell.easel.tr.ui("Conflicts to settle: {count}", count=1) in player.texts()
    for key in ("cloud", ("slot", 1), "both", "register"):
        faults += with_each_focus(player)
        if key == "both":
            assert all(player.shell.easel.tr.ui("Lv. {level}", level=n) in player.texts() for n in (1, 17))
        player.choose(key)
        let_it_finish(player)
    assert [*faults, *with_each_focus(player)] == []
    assert [here.deeds(1), here.deeds(2)] == [["here"], ["elsewhere"]]


def test_the_game_does_not_wait_for_a_server_that_never_answers(sit_down):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        player = sit_down()
        player.choose("cloud")
        player.type(f"127.0.0.1:{silent.getsockname()[1]}")
        player.tap("key:return")
        player.move_to("guest")
        player.tap("key:return", "key:escape")
        player.new_game()
        player.wait(30)
        assert player.play.state.ticks > 0 and player.shell.cloud.is_busy
        silent.settimeout(30)
        silent.accept()[0].close()
    let_it_finish(player)
    assert "cannot be reached" in str(player.shell.cloud.problem)
