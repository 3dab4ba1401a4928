"""Text fields, and the input method."""

import pygame
import pytest
from pygame.event import Event

from kithway.desktop.screens.menu import Menu
from kithway.desktop.screens.spelling import text_field
from kithway.desktop.widgets.text_field import TypedText
from kithway.world.objects.story.npc import Npc
from tests.desktop.events import button_event, motion_event


class Form(Menu):
    def __init__(self, shell):
        super().__init__(shell)
        self.entry, self.submitted = TypedText(limit=8), []

    def lay_out(self):
        return self.card(500, self.fill)

    def fill(self, column):
        text_field(self, column, "name", self.entry, "Name", lambda: self.submitted.append(self.entry.text))
        column.button("close", "Close", self.close)


@pytest.fixture
def input_method(monkeypatch):
    """Each time that it was turned on or off. SDL starts with it on."""
    switches = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switches.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switches.append("off"))
    return switches


@pytest.fixture
def form(player):
    player.shell.screen.open(form := Form(player.shell))
    player.wait()
    return form


def test_the_input_method_is_never_on_in_play(input_method, player):
    player.use(Npc)
    player.hear_out()
    player.choose("leave")
    player.tap("key:b", "key:b")
    player.travel("field")
    assert input_method == ["off"]


@pytest.mark.parametrize("leave", ["key:down", "key:escape", "scene"])
def test_the_input_method_is_on_only_while_a_field_has_the_focus(input_method, player, form, leave):
    assert input_method == ["off", "on"]
    if leave == "scene":
        player.shell.go("menu")
        player.wait()
    else:
        player.tap(leave)
    assert input_method == ["off", "on", "off"]


def test_editing_with_keys_that_would_otherwise_work_the_menu(player, form):
    for letter in "ws j":
        player.tap(f"key:{letter.strip() or 'space'}")
        player.type(letter)
    player.tap("key:left", "key:backspace", "key:home", "key:delete")
    player.type("灯\n归123456")
    player.tap("key:return")
    player.look()
    assert (form.focus, form.submitted) == ("name", ["灯归1234sj"])


def test_keys_belong_to_the_input_method_while_it_is_composing(player, form):
    player.type("a")
    player.post(Event(pygame.TEXTEDITING, text="deng", start=4, length=0))
    player.tap("key:backspace", "key:escape", "key:return")
    player.look()
    player.type("灯")
    assert (player.menu, form.entry.text, form.submitted) == ("Form", "a灯", [])


def test_a_gamepad_types_on_a_keyboard_on_the_screen(player, form):
    player.device = "pad"
    player.choose("name", "h", "shift", "i", "1", "erase", "done")
    assert (player.menu, form.entry.text) == ("Form", "hI")


@pytest.mark.parametrize("away", ["button", "window"])
def test_leaving_a_field_in_mid_composition_frees_its_keys(player, form, away):
    player.type("ab")
    player.post(Event(pygame.TEXTEDITING, text="deng", start=4, length=0))
    if away == "window":
        player.post(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)
    for key in ("close", "name") if away == "button" else ():
        player.post(motion_event(player.in_window(next(w for w in form.widgets if w.key == key).box.center)))
    player.tap("key:backspace", "key:escape")
    assert (form.entry.text, player.menu) == ("a", None)


@pytest.mark.parametrize("composes", [True, False])
def test_a_release_that_the_input_method_keeps_does_not_move_the_hero(player, form, composes):
    player.post(
        button_event("key:d", True), *[Event(pygame.TEXTEDITING, text="d", start=1, length=0)] * composes
    )
    player.type("的")
    player.tap("key:escape")
    assert player.shell.inputs.take().move == 0
