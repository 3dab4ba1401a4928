"""Slots, as the window uses them."""

import errno
import os

import pygame
import pytest

from kithway.saves.saver import Saver
from kithway.saves.slots import Slots
from kithway.world.objects.story.pickup import Pickup


def on_disk(player, slot=1):
    if player.shell.session:
        player.shell.session.saver.outcomes(wait=True)
        player.wait()
        player.shell.session.saver.outcomes(wait=True)
    return player.shell.slots.look(slot).save


@pytest.fixture
def full_disk(monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    return lambda: monkeypatch.setattr(os, "fsync", fail)


def test_a_find_is_saved_at_once_with_a_picture(player):
    player.travel("field")
    player.use(Pickup)
    save = on_disk(player)
    assert (save.summary.finds, save.thumbnail[:4]) == ({"junk": (1, 2)}, b"\x89PNG")


def test_a_saves_picture_is_of_the_scene_it_was_made_in_without_the_interface(player):
    def picture():
        player.shell.session.save(player.shell.slots, 1)
        return on_disk(player).thumbnail

    undrawn = picture()
    player.look()
    assert picture() == undrawn
    player.travel("field")
    player.look()
    assert (on_arrival := picture()) != undrawn
    player.walk_to(300)
    player.look()
    assert picture() != on_arrival


def test_a_change_of_gear_is_saved_while_still_paused(player):
    player.tap("key:b")
    player.choose(("tab", 1), ("entry", "sword"))
    assert on_disk(player).state["career"]["worn"] == {"weapon": "sword"}


def test_closing_the_window_in_mid_fight_saves_it(player, sit_down):
    player.travel("field")
    player.walk_to(300)
    player.post(pygame.QUIT)
    player.shell.read_events()
    left_as = player.play.state_hash()
    assert not player.shell.running
    player = sit_down()
    player.choose("continue")
    assert player.play.state_hash() == left_as


def test_saving_elsewhere_asks_before_replacing_and_loading_switches_slots(player):
    player.pause()
    player.choose("save", ("slot", 3))
    assert (player.said, "Slot 3 · Knight Lv. 1 · Home" in player.texts()) == (["Saved in slot 3"], True)
    player.choose("back", "world_map")
    player.pause()
    player.choose("save", ("slot", 3))
    assert player.texts().startswith("Replace slot 3?")
    player.tap("key:return")
    player.choose("back", "load", ("slot", 3))
    assert (player.scene, player.shell.session.saver.number) == ("home", 3)
    assert on_disk(player, 1).summary.level is None


def test_loading_ones_own_slot_goes_back_to_it(player):
    on_disk(player)
    start = player.play.world.hero.body.x
    player.walk_to(400)
    player.pause()
    player.choose("load", ("slot", 1), 1)
    assert player.play.world.hero.body.x == start


def test_a_new_game_asks_before_it_replaces_one_and_a_slot_can_be_deleted(player):
    player.quit_to_menu()
    player.new_game("witch", slot=1)
    assert player.menu == "Question"
    player.tap("key:escape", "key:escape", "key:escape")
    assert on_disk(player).summary.role == "knight"
    player.choose("load", ("delete", 1), 1, "back")
    assert (on_disk(player), player.keys_on_page()[0]) == (None, "new")


def test_a_damaged_slot_opens_from_its_backup_and_says_so(player, sit_down):
    on_disk(player)
    player.travel("field")
    player.quit_to_menu()
    player.shell.slots.path(1).write_bytes(b"{")
    player.shell.slots.path(2).write_bytes(b"{")
    player = sit_down()
    player.choose("load", ("slot", 2))
    assert (player.menu, "Slot 2 cannot be opened" in player.texts()) == ("LoadSlots", True)
    player.choose(("slot", 1))
    assert player.shell.session is not None
    assert player.said[0].startswith("Slot 1 is restored from a backup")


def test_a_slot_that_another_copy_holds_is_refused(player, tale):
    player.quit_to_menu()
    other = Saver(Slots(tale), 1)
    player.choose("continue")
    other.close()
    assert (player.scene, "open in another copy" in player.texts()) == ("menu", True)


def test_with_a_full_disk_an_autosave_says_so_and_leaving_asks_first(player, full_disk):
    before = on_disk(player)
    full_disk()
    player.travel("field")
    player.wait_until(lambda: player.said)
    assert player.said[0].startswith("The disk is full")
    player.post(pygame.QUIT, pygame.QUIT)
    player.wait()
    player.tap("key:return")
    assert (player.shell.running, player.menu) == (True, None)
    player.quit_to_menu()
    player.choose(1)
    assert (player.scene, on_disk(player)) == ("menu", before)
