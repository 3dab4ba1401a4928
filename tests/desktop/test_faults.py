"""Faults that have been reported against shipped games."""

import pygame
import pytest
from pygame.event import Event

from kithway.desktop.session import Session, new_playthrough
from kithway.play import Recording, replay
from kithway.world.objects.story.npc import Npc
from kithway.world.objects.story.pickup import Pickup
from kithway.world.objects.travel.portal import Portal
from tests.draw.looking import where


def stands_still(player):
    player.wait(20)
    x = player.play.world.hero.body.x
    player.wait(20)
    return player.play.world.hero.body.x == x


def test_a_key_let_go_during_a_change_of_scene_is_up(player):
    player.walk_to(270)
    player.hold("key:d")
    player.tap("key:w")
    assert player.scene == "world_map"
    player.release("key:d")
    player.choose(("level", "home"))
    assert stands_still(player)


@pytest.mark.parametrize("lets_go", [True, False])
def test_a_key_is_as_it_really_is_after_a_release_in_the_middle_of_a_fade(player, lets_go):
    player.use(Portal)
    player.move_to(("level", "home"))
    player.hold("key:return")
    player.shell.read_events()
    player.hold("key:d")
    for step in range(10):
        if step == 5 and lets_go:
            player.release("key:d")
        player.shell.read_events()
        player.shell.step()
    assert player.shell.director.changing
    assert (stands_still(player), player.scene) == (lets_go, "home")


@pytest.mark.parametrize("opener", ["key:escape", "key:b", "key:c", "key:l"])
@pytest.mark.parametrize("lets_go", [True, False])
def test_a_key_is_as_it_really_is_after_a_menu(player, opener, lets_go):
    player.hold("key:d")
    player.tap(opener)
    assert player.menu is not None
    if lets_go:
        player.release("key:d")
    player.tap(opener)
    assert (player.menu, stands_still(player)) == (None, lets_go)


@pytest.mark.parametrize("confirm", ["key:space", "key:j", "pad:a"])
def test_the_button_that_closes_a_menu_does_nothing_in_the_level(player, confirm):
    player.wait(10)
    player.pause()
    player.hold(confirm)
    player.wait(3)
    hero = player.play.world.hero
    assert (player.menu, hero.body.grounded, hero.cast) == (None, True, None)


def test_losing_the_focus_pauses_and_lets_go_of_a_key_whose_release_never_comes(player):
    player.hold("key:d")
    player.post(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)
    player.wait()
    assert [type(menu).__name__ for menu in player.shell.screen.modals] == ["Pause"]
    player.pause()
    assert stands_still(player)


def test_a_level_that_is_reached_with_the_focus_elsewhere_starts_paused(player):
    player.use(Portal)
    player.move_to(("level", "field"))
    player.hold("key:return")
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(5)
    assert (player.scene, player.menu, player.play.world.clock) == ("level", "Pause", 0)


def test_unplugging_the_gamepad_in_use_pauses(player):
    player.hold("pad:leftx+")
    player.wait()
    assert player.shell.easel.keys["jump"] == "A"
    player.post(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
    player.wait()
    assert (player.menu, player.shell.easel.keys["jump"]) == ("Pause", "Space")
    player.pause()
    assert stands_still(player)


def test_a_tap_between_two_ticks_jumps(player):
    player.wait(5)
    player.tap("key:space")
    assert not player.play.world.hero.body.grounded


@pytest.fixture
def poisoned(player):
    """With a dart in the air, its cooldown running and poison at work."""
    player.travel("field")
    hero = player.play.world.hero
    player.walk_to(300)
    player.wait_until(lambda: hero.statuses)
    player.wait_until(
        lambda: player.tap("key:k") or any(b.skill == "dart" for b in player.play.world.state.blows)
    )
    assert hero.statuses
    assert hero.ready_at["dart"] > player.play.world.clock
    return player


@pytest.mark.parametrize("opener", ["key:escape", "key:b", "key:c", "key:l", "pad:start"])
def test_nothing_runs_on_under_a_menu(poisoned, opener):
    poisoned.tap(opener)
    before = poisoned.play.snapshot()
    poisoned.wait(200)
    assert poisoned.play.snapshot() == before


def test_nothing_runs_on_in_death_and_nothing_but_its_own_answers_closes_it(poisoned):
    player = poisoned
    player.wait_until(lambda: player.play.is_dead, steps=20_000)
    before = player.play.snapshot()
    player.tap(*["key:j"] * 20)
    player.wait(100)
    player.tap("key:escape", "key:b", "key:1", "pad:b")
    player.post(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)
    player.wait()
    assert (player.menu, len(player.shell.screen.modals), player.play.snapshot()) == ("Death", 1, before)
    player.choose("retry")
    world = player.play.world
    assert (player.menu, world.hero.hp) == (None, world.stats_of(world.hero).max_hp)


def test_the_fallen_can_lower_the_damage_before_they_try_again(poisoned):
    player = poisoned
    player.wait_until(lambda: player.play.is_dead, steps=20_000)
    player.wait(100)
    player.move_to("damage_taken")
    player.tap("key:left")
    player.choose("retry")
    assert player.play.state.damage_taken < 1 and not player.play.is_dead


def test_escape_pauses_at_a_choice_and_leaves_a_list_of_topics(player):
    player.use(Npc)
    player.hear_out()
    player.choose(("topic", next(topic.id for topic in player.play.dialogue.topics if not topic.gift)))
    player.hear_out()
    for menu in ("Pause", "DialogueBox"):
        player.tap("key:escape")
        assert player.menu == menu
    player.tap("key:backspace")
    player.hear_out()
    player.tap("key:escape")
    assert player.menu is None


def test_a_replay_follows_gear_and_difficulty_that_were_changed_in_pause(sit_down, tale, tmp_path):
    player = sit_down(record=tmp_path / "fight.json")
    player.new_game()
    player.travel("field")
    player.walk_to(300)
    player.pause()
    player.choose("bag", ("tab", 1), ("entry", "sword"), "back", "settings", "damage_taken", "back", "resume")
    assert (player.play.hero.worn["weapon"], player.play.state.damage_taken) == ("sword", 1.5)
    player.wait_until(lambda: player.play.world.hero.hp < 90)
    player.fight()
    ended_as = player.play.state_hash()
    player.shell.end_session()
    assert replay(tale, Recording.read(tmp_path / "fight.json")).state_hash() == ended_as


def test_the_sandbox_neither_saves_nor_leaks(player, tale, data_dir):
    player.quit_to_menu()
    files = {path: path.read_bytes() for path in data_dir.rglob("*.json")}
    saved = player.shell.slots.open(1).state

    player.shell.begin(Session(new_playthrough(tale, "knight", mode="sandbox")))
    player.wait(10)
    player.tap("key:c")
    player.choose("level_up", "gear", ("pick", "sword"))
    player.tap("key:escape")
    player.wait(4000)
    player.pause()
    assert not {"save", "load", "world_map"} & set(player.keys_on_page())
    player.choose("quit")

    assert {path: path.read_bytes() for path in data_dir.rglob("*.json")} == files
    player.move_to("continue")
    player.tap("key:return")
    assert player.play.snapshot() == saved


def test_a_gamepad_that_is_unplugged_during_a_fade_pauses_the_next_level(player):
    player.use(Portal)
    player.move_to(("level", "field"))
    player.hold("pad:a")
    player.post(Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
    player.wait()
    assert (player.scene, player.menu) == ("level", "Pause")
    player.choose("world_map", ("level", "home"))
    assert (player.scene, player.menu) == ("home", None)


def test_a_finds_toast_waits_while_a_menu_hides_it(player):
    def toast():
        return where(player.look().subsurface(900, 80, 380, 30), "#F0D060", 6)

    player.travel("field")
    player.use(Pickup)
    player.tap("key:c")
    player.wait(300)
    player.tap("key:c")
    assert toast() is None
    player.wait(35)
    assert toast()
