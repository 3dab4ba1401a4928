"""The settings screen, with the rebinding of keys and gamepad buttons."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from kithway.content.interface import Part
from kithway.desktop.devices import controls
from kithway.desktop.devices.controls import Control, Device
from kithway.desktop.devices.inputs import Input, Press
from kithway.desktop.languages import language_name, languages_offered
from kithway.desktop.screens.hosts import SettingsHost
from kithway.desktop.screens.menu import FramedMenu, Menu
from kithway.desktop.settings import DAMAGE_TAKEN, TEXT_SIZES
from kithway.desktop.widgets.buttons import TEXT, Button, Slider, Stepper
from kithway.desktop.widgets.labels import Label
from kithway.desktop.widgets.stack import Stack, across
from kithway.desktop.widgets.widget import Widget
from kithway.language import phrase

T = TypeVar("T")

_SECONDS_TO_PRESS = 5.0
_PARTS: dict[Control, Part] = {
    Control.POTION1: "potions",
    Control.POTION2: "potions",
    Control.BAG: "bag",
    Control.CODEX: "codex",
    Control.JOURNAL: "journal",
    **dict.fromkeys((Control.SKILL1, Control.SKILL2, Control.SKILL3, Control.SKILL4), "skills"),
}
"""A control is listed only if its part of the interface is shown."""

_CONTROL_NAMES = {
    Control.LEFT: phrase("Move left"),
    Control.RIGHT: phrase("Move right"),
    Control.UP: phrase("Up (or hold Interact)"),
    Control.DOWN: phrase("Down (with jump: drop)"),
    Control.RUN: phrase("Run"),
    Control.JUMP: phrase("Jump"),
    Control.DASH: phrase("Dash"),
    Control.DODGE: phrase("Dodge"),
    Control.INTERACT: phrase("Interact"),
    Control.ATTACK: phrase("Attack"),
    Control.SKILL1: phrase("Skill 1"),
    Control.SKILL2: phrase("Skill 2"),
    Control.SKILL3: phrase("Skill 3"),
    Control.SKILL4: phrase("Skill 4"),
    Control.POTION1: phrase("HP potion"),
    Control.POTION2: phrase("MP potion"),
    Control.BAG: phrase("Bag"),
    Control.CODEX: phrase("Codex"),
    Control.JOURNAL: phrase("Journal"),
    Control.PAUSE: phrase("Pause"),
}


class Options(FramedMenu):
    host: SettingsHost
    size = (960, 540)

    def __init__(self, host: SettingsHost) -> None:
        super().__init__(host)

    def title(self) -> str:
        return self.tr.ui("Settings")

    def tabs(self) -> Sequence[str]:
        return self.tr.ui("General"), self.tr.ui("Keyboard"), self.tr.ui("Gamepad")

    def fill(self, box: Rect) -> Iterator[Widget]:
        column = Stack(self.easel, box.inflate(-60, 0), gap=10, scrolls=self.tab)
        if self.tab == 0:
            self._general(column)
        else:
            self._bindings(column, "keys" if self.tab == 1 else "pad")
        yield from column.widgets

    def _general(self, column: Stack) -> None:
        host, tr = self.host, self.tr
        stepper = partial(_add_stepper, column, host)

        def slider(name: str, text: str, now: int) -> None:
            column.add(
                Slider(column.take(), text, now, lambda to: host.change_settings(**{name: to}), key=name)
            )

        def on_or_off(value: bool) -> str:
            return tr.ui("On") if value else tr.ui("Off")

        settings, percent = host.settings, "{}%".format
        stepper("language", tr.ui("Language"), languages_offered(host.game), tr.language, language_name)
        slider("music_volume", tr.ui("Music"), settings.music_volume)
        slider("sound_volume", tr.ui("Sounds"), settings.sound_volume)
        stepper("full_screen", tr.ui("Full screen"), (False, True), settings.full_screen, on_or_off)
        stepper("text_size", tr.ui("Text size"), TEXT_SIZES, settings.text_size, percent)
        stepper("calm", tr.ui("Less shake and flashing"), (False, True), settings.calm, on_or_off)
        offer_difficulty(column, host)
        if not host.audio.available:
            column.note(tr.ui("No sound device was found."), "centre")

    def _bindings(self, column: Stack, device: Device) -> None:
        for control in Control:
            if control in _PARTS and not self.host.game.shows(_PARTS[control]):
                continue
            name, *cells = across(column.take(), 1.6, 1, 1)
            column.add(Label(name, self.tr.ui(_CONTROL_NAMES[control]), TEXT))
            buttons = controls.buttons_for(self.host.settings.bindings, control, device)
            for index, cell in enumerate(cells):
                old = buttons[index] if index < len(buttons) else None
                listen = partial(self._listen, control, device, old)
                text = controls.full_name(old, self.tr, self.host.inputs.keymap) if old else "–"
                column.add(Button(cell, listen, text, key=(device, control, index), align="centre"))
        column.button(
            "defaults", self.tr.ui("Restore the defaults"), partial(self._restore, device), align="centre"
        )

    def _listen(self, control: Control, device: Device, old: str | None) -> None:
        self.open(Listening(self.host, control, device, old))

    def _restore(self, device: Device) -> None:
        other: Device = "pad" if device == "keys" else "keys"
        bindings = {
            control: (
                *controls.buttons_for(controls.DEFAULT_BINDINGS, control, device),
                *controls.buttons_for(self.host.settings.bindings, control, other),
            )
            for control in Control
        }
        self.host.change_settings(bindings=bindings)


class Listening(Menu):
    """Waits for the button to bind. It gives up by itself, since a gamepad has no button to spare."""

    host: SettingsHost

    def __init__(self, host: SettingsHost, control: Control, device: Device, old: str | None) -> None:
        super().__init__(host)
        self._control, self._device, self._old = control, device, old
        self._seconds_left = _SECONDS_TO_PRESS

    def lay_out(self) -> list[Widget]:
        return self.card(560, self._fill)

    def _fill(self, column: Stack) -> None:
        tr = self.tr
        column.heading(tr.ui(_CONTROL_NAMES[self._control]), "centre", 26)
        column.rule()
        asks_key = self._device == "keys"
        column.text(
            tr.ui("Press a key or a mouse button.") if asks_key else tr.ui("Press a button or move a stick."),
            align="centre",
        )
        column.note(
            tr.ui("To cancel, press Esc or wait ({seconds})", seconds=int(self._seconds_left) + 1), "centre"
        )

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        self.refresh()
        if self._seconds_left <= 0:
            self.close()

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Press) or event.repeated or event.button == "key:escape":
            return False
        if controls.device_of(event.button) != self._device:
            return False
        had_pause = controls.buttons_for(self.host.settings.bindings, Control.PAUSE, self._device)
        bindings = controls.rebound(self.host.settings.bindings, self._control, self._old, event.button)
        if controls.buttons_for(bindings, Control.PAUSE, self._device) or not had_pause:
            self.host.change_settings(bindings=bindings)
            self.host.cue("confirm")
        else:
            # With no way to pause, there would be no way back to the settings.
            self.host.say(self.tr.ui("That is the only button for Pause. Give Pause another first."))
            self.host.cue("refused")
        self.close()
        return True


def offer_difficulty(column: Stack, host: SettingsHost) -> None:
    text, now = host.easel.tr.ui("Damage taken"), host.settings.damage_taken
    _add_stepper(column, host, "damage_taken", text, DAMAGE_TAKEN, now, "{}%".format)


def _add_stepper(
    column: Stack,
    host: SettingsHost,
    name: str,
    text: str,
    values: Sequence[T],
    now: T,
    word: Callable[[T], str],
) -> None:
    def step(by: int) -> None:
        index = values.index(now) + by if now in values else 0
        host.change_settings(**{name: values[index % len(values)]})

    column.add(Stepper(column.take(), text, word(now), step, key=name))
