"""Keyboard layouts: keys work by position, and are shown by what is printed on them."""

import json
import os
import shutil
import subprocess
import sys

import pygame
import pytest
from pygame.event import Event

from kithway.desktop.devices.controls import DEFAULT_BINDINGS, Control, Intent
from kithway.desktop.devices.inputs import Inputs
from kithway.desktop.devices.keymap import POSITIONS, Keymap
from kithway.desktop.settings import SettingsFile
from kithway.world.commands import Commands

US = "qwertyuiop[]asdfghjkl;'zxcvbnm,./12"
FRENCH = "azertyuiop $qsdfghjklmùwxcvbn,;:!12"
RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбю.12"
SCANCODES = {name: code for code, name in POSITIONS.items()}


def key(position, character, down=True, mod=0):
    kind = pygame.KEYDOWN if down else pygame.KEYUP
    return Event(kind, key=ord(character), scancode=SCANCODES[position], mod=mod)


@pytest.fixture
def inputs():
    pygame.display.init()
    return Inputs(lambda point: point)


@pytest.mark.parametrize("character", "aqфαش")
def test_a_key_works_by_its_position(inputs, character):
    (press,) = inputs.read(key("a", character))
    assert (press.control, press.intent) == (Control.LEFT, Intent.LEFT)


def test_a_key_is_let_go_though_the_layout_changed_while_it_was_held(inputs):
    list(inputs.read(key("d", "d")))
    assert inputs.take().move == 1
    list(inputs.read(key("d", "в", down=False)))
    assert inputs.take() == Commands()


def test_a_key_that_the_system_has_given_another_job_does_that_job(inputs):
    (press,) = inputs.read(Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, scancode=pygame.KSCAN_CAPSLOCK))
    assert press.control is Control.PAUSE


def test_paste_follows_the_letter_where_the_layout_has_it(inputs):
    assert [press.shortcut for press in inputs.read(key(".", "v"))] == ["v"]
    inputs.keymap = keymap(RUSSIAN)
    assert [press.shortcut for press in inputs.read(key("v", "м"))] == ["v"]


def test_prompts_show_the_layouts_letters(player):
    player.post(key("w", "ц"), key("w", "ц", down=False))
    player.wait()
    assert player.shell.easel.keys["interact"] == "Ц"


def keymap(layout):
    made = Keymap()
    made.characters = {place: typed for place, typed in zip(US, layout, strict=True) if typed != " "}
    return made


def stored(tmp_path, **chosen):
    """A file from before keys had positions, which has every default that the player did not change."""
    bindings = {control: list(buttons) for control, buttons in DEFAULT_BINDINGS.items()}
    for control, character in chosen.items():
        bindings[control][0] = f"key:{character}"
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"version": 1, "bindings": bindings}), encoding="utf-8")
    return SettingsFile(path)


def first_keys(settings, *controls):
    return [settings.bindings[control][0].removeprefix("key:") for control in controls]


@pytest.mark.parametrize(
    ("layout", "chosen", "positions"),
    [
        (US, {"left": "z", "jump": ";"}, {"left": "z", "jump": ";", "right": "d"}),
        (FRENCH, {"left": "q", "skill2": "a", "jump": "ù"}, {"left": "a", "skill2": "q", "jump": "'"}),
        (FRENCH, {"jump": "m", "bag": "1073741824"}, {"jump": ";", "left": "q", "bag": "["}),
        (FRENCH, {}, {"left": "a", "skill2": "q"}),
        (
            RUSSIAN,
            {"left": "ф", "jump": "ы", "bag": "."},
            {"left": "a", "jump": "s", "down": "down", "bag": "/"},
        ),
        (RUSSIAN, {"jump": "."}, {"jump": ".", "left": "a"}),
    ],
)
def test_stored_keys_keep_their_meaning(tmp_path, layout, chosen, positions):
    file = stored(tmp_path, **chosen)
    settings = file.read()[0].placed_on(keymap(layout))
    assert first_keys(settings, *positions) == list(positions.values())
    file.write(settings)
    assert file.read()[0].placed_on(keymap(layout)) == settings


def test_a_stored_letter_waits_for_its_layout(tmp_path):
    settings = stored(tmp_path, jump="я").read()[0].placed_on(keymap(US))
    assert first_keys(settings.placed_on(keymap(RUSSIAN)), "jump", "left") == ["z", "a"]


WITH_REAL_LAYOUTS = """
import subprocess, time, pygame
from kithway.desktop.devices.inputs import Inputs
pygame.display.init()
window = pygame.Window("keys", (640, 480))
window.get_surface()
pygame.key.stop_text_input()
inputs = Inputs(lambda point: point)

def until(is_done):
    for _ in range(1000):
        if is_done([read for event in pygame.event.get() for read in inputs.read(event)]):
            return
        time.sleep(0.01)

for layout in ("ru", "fr", "gr", "us"):
    subprocess.run(["setxkbmap", layout], check=True)
    subprocess.run(["xdotool", "mousemove", "320", "240", "key", "38"], check=True)
    until(lambda reads: [print(read.control) for read in reads if hasattr(read, "control")])
    print(ascii(inputs.keymap.cap("key:w")))
"""


@pytest.mark.skipif(
    not all(map(shutil.which, ("xvfb-run", "setxkbmap", "xdotool"))), reason="needs Xvfb and xdotool"
)
def test_real_layouts_that_change_while_the_window_is_open():
    command = [
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 640x480x24 -noreset",
        sys.executable,
        "-c",
        WITH_REAL_LAYOUTS,
    ]
    environment = os.environ | {"SDL_VIDEODRIVER": "x11", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    said = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
    assert said.split() == [word for cap in "ЦZςW" for word in ("left", ascii(cap))]
