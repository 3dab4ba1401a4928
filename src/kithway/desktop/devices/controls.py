"""What a player can do with a button, and which button does it.

A button is named by its device and SDL's name for it: `key:space`, `mouse:1`, `pad:a`, `pad:leftx-`.
A key that types a character is named for its position: see `keymap`.
"""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import Literal

import pygame

from kithway.desktop.devices.keymap import Keymap
from kithway.language import Translator, phrase

Device = Literal["keys", "pad"]
"""The mouse counts with the keyboard."""


class Control(StrEnum):
    """What a button does in a level. Each can be rebound."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    RUN = auto()
    JUMP = auto()
    DASH = auto()
    DODGE = auto()
    INTERACT = auto()
    ATTACK = auto()
    SKILL1 = auto()
    SKILL2 = auto()
    SKILL3 = auto()
    SKILL4 = auto()
    POTION1 = auto()
    POTION2 = auto()
    BAG = auto()
    CODEX = auto()
    JOURNAL = auto()
    PAUSE = auto()


class Intent(Enum):
    """What a button does in a menu. These are fixed, so that no rebinding can lock a player out."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT_TAB = auto()
    PREVIOUS_TAB = auto()


Bindings = Mapping[Control, tuple[str, ...]]

DEFAULT_BINDINGS: Bindings = {
    Control.LEFT: ("key:a", "key:left", "pad:leftx-", "pad:dpleft"),
    Control.RIGHT: ("key:d", "key:right", "pad:leftx+", "pad:dpright"),
    # Holding the interact button counts as up too, which is how W and ↑ come to climb.
    Control.UP: ("pad:lefty-",),
    Control.DOWN: ("key:s", "key:down", "pad:lefty+", "pad:dpdown"),
    Control.RUN: ("key:left shift", "key:right shift", "pad:lefttrigger+"),
    Control.JUMP: ("key:space", "pad:a"),
    Control.DASH: ("key:e", "key:i", "pad:leftstick"),
    Control.DODGE: ("key:h", "key:x", "pad:rightstick"),
    Control.INTERACT: ("key:w", "key:up", "pad:b", "pad:dpup"),
    Control.ATTACK: ("key:j", "mouse:1", "pad:x"),
    Control.SKILL1: ("key:k", "pad:y"),
    Control.SKILL2: ("key:q", "pad:leftshoulder"),
    Control.SKILL3: ("key:r", "pad:rightshoulder"),
    Control.SKILL4: ("key:f", "pad:righttrigger+"),
    Control.POTION1: ("key:1", "pad:righty-"),
    Control.POTION2: ("key:2", "pad:righty+"),
    Control.BAG: ("key:b", "pad:back"),
    Control.CODEX: ("key:c", "pad:rightx-"),
    Control.JOURNAL: ("key:l", "pad:rightx+"),
    Control.PAUSE: ("key:escape", "pad:start"),
}

_MENU_BUTTONS = {
    Intent.UP: ("key:up", "key:w", "pad:dpup", "pad:lefty-"),
    Intent.DOWN: ("key:down", "key:s", "pad:dpdown", "pad:lefty+"),
    Intent.LEFT: ("key:left", "key:a", "pad:dpleft", "pad:leftx-"),
    Intent.RIGHT: ("key:right", "key:d", "pad:dpright", "pad:leftx+"),
    Intent.CONFIRM: ("key:return", "key:keypad enter", "key:space", "key:j", "pad:a"),
    Intent.BACK: ("key:escape", "mouse:3", "pad:b"),
    Intent.NEXT_TAB: ("key:e", "key:tab", "pad:rightshoulder"),
    Intent.PREVIOUS_TAB: ("key:q", "pad:leftshoulder"),
}
INTENTS = {button: intent for intent, buttons in _MENU_BUTTONS.items() for button in buttons}

_LABELS = {
    "key:space": phrase("Space"),
    "key:right shift": phrase("Right Shift"),
    "mouse:1": phrase("Left click"),
    "mouse:2": phrase("Middle click"),
    "mouse:3": phrase("Right click"),
}
_PAD_PARTS = {"+": phrase("D-pad {way}"), "L": phrase("Left stick {way}"), "R": phrase("Right stick {way}")}
_SIGNS = {
    "key:left": "←", "key:right": "→", "key:up": "↑", "key:down": "↓", "key:escape": "Esc",
    "key:return": "Enter", "key:left shift": "Shift", "key:left ctrl": "Ctrl", "key:left alt": "Alt",
    "pad:dpleft": "+←", "pad:dpright": "+→", "pad:dpup": "+↑", "pad:dpdown": "+↓",
    "pad:leftx-": "L←", "pad:leftx+": "L→", "pad:lefty-": "L↑", "pad:lefty+": "L↓",
    "pad:rightx-": "R←", "pad:rightx+": "R→", "pad:righty-": "R↑", "pad:righty+": "R↓",
    "pad:leftshoulder": "LB", "pad:rightshoulder": "RB", "pad:lefttrigger+": "LT", "pad:righttrigger+": "RT",
    "pad:leftstick": "L3", "pad:rightstick": "R3",
}  # fmt: skip


def device_of(button: str) -> Device:
    return "pad" if button.startswith("pad:") else "keys"


def buttons_for(bindings: Bindings, control: Control, device: Device) -> list[str]:
    return [button for button in bindings[control] if device_of(button) == device]


def label(button: str, tr: Translator, keymap: Keymap) -> str:
    kind, _, name = button.partition(":")
    if button in _LABELS:
        return tr.ui(_LABELS[button])
    if kind == "mouse":
        return tr.ui("Mouse {number}", number=name)
    return keymap.cap(button) or _SIGNS.get(button) or name.title()


def full_name(button: str, tr: Translator, keymap: Keymap) -> str:
    """Where there is room: a label is short enough for a key cap, which makes a stick's cryptic."""
    short = label(button, tr, keymap)
    is_way = device_of(button) == "pad" and short[-1] in "←→↑↓"
    return tr.ui(_PAD_PARTS[short[0]], way=short[-1]) if is_way else short


def labels(bindings: Bindings, device: Device, tr: Translator, keymap: Keymap) -> dict[str, str]:
    """What prompts call each control."""
    firsts = {control: buttons_for(bindings, control, device)[:1] for control in Control}
    firsts[Control.UP] = firsts[Control.UP] or firsts[Control.INTERACT]
    return {control.value: label(first[0], tr, keymap) if first else "–" for control, first in firsts.items()}


def toggles_full_screen(button: str, modifiers: int) -> bool:
    return button == "key:f11" or (button == "key:return" and bool(modifiers & pygame.KMOD_ALT))


def rebound(bindings: Bindings, control: Control, old: str | None, new: str) -> Bindings:
    """Put `new` in the place of `old`. Whatever had `new` gets `old`, so no button does two things."""
    swap = {new: old, old: new}
    changed = {
        each: tuple(filter(None, (swap.get(button, button) for button in buttons)))
        for each, buttons in bindings.items()
    }
    if old is None:
        changed[control] += (new,)
    return changed
