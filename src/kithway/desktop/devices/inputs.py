"""Turns SDL's events into presses, pointer moves and typed text, and knows what is held."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from kithway.desktop.devices.controls import (
    DEFAULT_BINDINGS,
    INTENTS,
    Bindings,
    Control,
    Device,
    Intent,
    device_of,
)
from kithway.desktop.devices.keymap import Keymap
from kithway.world.commands import Commands

PAD_BUTTONS = (
    "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick", "leftshoulder", "rightshoulder",
    "dpup", "dpdown", "dpleft", "dpright", "misc1", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad",
)  # fmt: skip
PAD_AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")

# Two thresholds, so that a stick resting near one does not chatter.
_AXIS_PRESSED, _AXIS_RELEASED = 0.5 * 32767, 0.35 * 32767
_REPEAT_DELAY, _REPEAT_PERIOD = 0.4, 0.08
_DIRECTIONS = (Intent.UP, Intent.DOWN, Intent.LEFT, Intent.RIGHT)
_STEERING = (Control.LEFT, Control.RIGHT, Control.UP, Control.DOWN, Control.RUN)
_SKILLS = (Control.SKILL1, Control.SKILL2, Control.SKILL3, Control.SKILL4)
_KEYBOARD, _FINGERS = -1, -2
_TOUCH = "touch:"
_ECHO_SECONDS = 0.05
"""Steam and some drivers show one gamepad as two, so each press comes twice within this time."""


@dataclass(frozen=True, slots=True)
class Press:
    button: str
    control: Control | None = None
    intent: Intent | None = None
    at: tuple[int, int] | None = None
    """Where on the canvas, for a mouse button."""
    modifiers: int = 0
    repeated: bool = False
    shortcut: str = ""
    """For a key, the letter that it stands for with Ctrl, which follows the layout and not the position."""


@dataclass(frozen=True, slots=True)
class Pointed:
    at: tuple[int, int]
    dragging: bool = False


@dataclass(frozen=True, slots=True)
class Scrolled:
    at: tuple[int, int]
    notches: int


@dataclass(frozen=True, slots=True)
class Typed:
    text: str
    composing: bool = False
    """The input method has not finished with it."""


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The window lost the focus, or the gamepad in use was unplugged."""


Input = Press | Pointed | Scrolled | Typed | Interrupted


class Inputs:
    """Sees every event, whatever is on screen, so a release is never missed."""

    def __init__(self, to_canvas: Callable[[tuple[int, int]], tuple[int, int]]) -> None:
        self.bindings: Bindings = DEFAULT_BINDINGS
        self.device: Device = "keys"
        """What the player last touched. Prompts name its buttons."""
        self.keymap = Keymap()
        self._is_typing = self._is_composing = False
        self._seconds = 0.0
        self._latest_of_pads: dict[str, tuple[int, float]] = {}
        """By button: which gamepad last pressed it, and when."""
        self._to_canvas = to_canvas
        self._pointer = (0, 0)
        self.focused = True
        self._pads: dict[int, controller.Controller] = {}
        self._down: dict[tuple[int, str], bool] = {}
        """By device and button: whether it counts as held."""
        self._taps: set[str] = set()
        """The buttons that have been pressed since the last tick."""
        self._taken: set[Control] = set()
        self._presses = count(1)
        self._pressed_at: dict[Control, int] = {}
        self._repeating: Press | None = None
        self._until_repeat = 0.0
        with suppress(pygame.error):  # With no gamepad support, the rest still works.
            controller.init()

    def read(self, event: Event) -> Iterator[Input]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                button = self.keymap.read(event)
                # pygame drops the system's repeats, so if this key is down already its release was lost.
                self._let_go(_KEYBOARD, button)
                if event.type == pygame.KEYDOWN:
                    press = Press(
                        button, modifiers=getattr(event, "mod", 0), shortcut=self.keymap.shortcut(button)
                    )
                    yield from self._change(_KEYBOARD, press, down=True)
            case pygame.KEYMAPCHANGED:
                self.keymap.refresh()
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button not in (4, 5):
                self._pointer = self._to_canvas(event.pos)
                press = Press(f"mouse:{event.button}", at=self._pointer)
                yield from self._change(_KEYBOARD, press, event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.MOUSEMOTION:
                self._pointer = self._to_canvas(event.pos)
                yield Pointed(self._pointer, (_KEYBOARD, "mouse:1") in self._down)
            case pygame.MOUSEWHEEL:
                yield Scrolled(self._pointer, event.y)
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                was_composing = self._is_composing
                self._is_composing = event.type == pygame.TEXTEDITING and bool(event.text)
                if was_composing or self._is_composing:
                    self._let_go_of_keys()
                yield Typed(event.text, composing=event.type == pygame.TEXTEDITING)
            case pygame.WINDOWFOCUSGAINED:
                self.focused = True
            case pygame.WINDOWFOCUSLOST:
                # The releases will go to another window.
                self.focused, self._repeating = False, None
                self._down.clear()
                self._taps.clear()
                if self._is_composing:
                    self._is_composing = False
                    yield Typed("", composing=True)
                yield Interrupted()
            case _:
                yield from self._read_pad(event)

    def touch(self, control: Control, down: bool) -> Iterator[Press]:
        """A control on a touch screen, which no binding stands between."""
        yield from self._change(_FINGERS, Press(_TOUCH + control), down)

    def set_typing(self, is_typing: bool) -> None:
        """Whether a text field has the focus. While one does, the input method may keep a key's release."""
        if self._is_typing and not is_typing:
            self._is_composing = False
            self._let_go_of_keys()
        self._is_typing = is_typing

    def repeats(self, seconds: float) -> Iterator[Press]:
        """A held direction or backspace presses itself again, for menus."""
        self._seconds += seconds
        self._until_repeat -= seconds
        if self._repeating is not None and self._until_repeat <= 0:
            self._until_repeat = _REPEAT_PERIOD
            yield self._repeating

    def take(self) -> Commands:
        """What to do in this tick. A press counts for at least one tick, however brief it was."""
        held = {self._control(button) for (_, button), counts in self._down.items() if counts}
        # The world finds presses by comparing ticks, so between two it must see the button up.
        tapped = set(map(self._control, self._taps))
        too_soon = (tapped & self._taken).difference(_STEERING)
        on = {control for control in held | tapped if control} - too_soon
        self._taps = {button for button in self._taps if self._control(button) in too_soon}
        self._taken = on
        skills = [slot for slot, control in enumerate(_SKILLS) if control in on]
        return Commands(
            move=self._direction(on),
            run=Control.RUN in on,
            jump=Control.JUMP in on,
            down=Control.DOWN in on,
            up=Control.UP in on or Control.INTERACT in on,
            dash=Control.DASH in on,
            dodge=Control.DODGE in on,
            attack=Control.ATTACK in on,
            interact=Control.INTERACT in on,
            skill=max(skills, key=lambda slot: self._pressed_at.get(_SKILLS[slot], 0), default=None),
        )

    def read_afresh(self) -> None:
        """Forget what was pressed for a menu or another scene.

        Steering goes on for as long as its button is really down. Any other button must be pressed
        again, so that the one which closed a menu does not also jump.
        """
        self._taps.clear()
        self._repeating = None
        self._down = {held: self._control(held[1]) in _STEERING for held in self._down}

    def swallow(self, button: str) -> None:
        """This one press was meant for the interface."""
        self._taps.discard(button)
        self._down |= {held: False for held in self._down if held[1] == button}

    def close(self) -> None:
        for pad in self._pads.values():
            pad.quit()
        self._pads.clear()

    def _direction(self, on: set[Control]) -> int:
        """With both held, the later press wins."""
        sides = on & {Control.LEFT, Control.RIGHT}
        side = max(sides, key=lambda control: self._pressed_at.get(control, 0), default=None)
        return 0 if side is None else -1 if side is Control.LEFT else 1

    def _control(self, button: str) -> Control | None:
        if button.startswith(_TOUCH):
            return Control(button.removeprefix(_TOUCH))
        return next((control for control, buttons in self.bindings.items() if button in buttons), None)

    def _change(self, device: int, press: Press, down: bool) -> Iterator[Press]:
        button = press.button
        if not down:
            self._let_go(device, button)
        elif (device, button) not in self._down:
            if device != _KEYBOARD and self._is_echo(device, button):
                self._down[device, button] = False
                return
            self._down[device, button] = True
            self.device = device_of(button)
            self.focused = True  # Not every desktop says so.
            press = replace(press, control=self._control(button), intent=INTENTS.get(button))
            if press.control is not None:
                self._taps.add(button)
                self._pressed_at[press.control] = next(self._presses)
            repeats = press.intent in _DIRECTIONS or button in ("key:backspace", "key:delete")
            self._repeating = replace(press, control=None, repeated=True) if repeats else None
            self._until_repeat = _REPEAT_DELAY
            yield press

    def _is_echo(self, pad: int, button: str) -> bool:
        """Whether another gamepad has only just pressed this button, or is holding it."""
        other, when = self._latest_of_pads.get(button, (pad, 0))
        if other != pad and (self._seconds - when <= _ECHO_SECONDS or (other, button) in self._down):
            return True
        self._latest_of_pads[button] = pad, self._seconds
        return False

    def _let_go(self, device: int, button: str) -> None:
        self._down.pop((device, button), None)
        if self._repeating is not None and self._repeating.button == button:
            self._repeating = None

    def _let_go_of_keys(self) -> None:
        for device, button in list(self._down):
            if button.startswith("key:"):
                self._let_go(device, button)
                self._taps.discard(button)

    def _read_pad(self, event: Event) -> Iterator[Input]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # It may be gone again already.
                    pad = controller.Controller(event.device_index)
                    self._pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                if (gone := self._pads.pop(event.instance_id, None)) is not None:
                    gone.quit()
                for device, button in list(self._down):
                    if device == event.instance_id:
                        yield from self._change(device, Press(button), down=False)
                if self.device == "pad":
                    self.device = "keys"
                    yield Interrupted()
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if self.focused:
                name = PAD_BUTTONS[event.button] if event.button < len(PAD_BUTTONS) else event.button
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                yield from self._change(event.instance_id, Press(f"pad:{name}"), down)
            case pygame.CONTROLLERAXISMOTION if self.focused and event.axis < len(PAD_AXES):
                for sign, reach in (("+", event.value), ("-", -event.value)):
                    if not _AXIS_RELEASED <= reach <= _AXIS_PRESSED:
                        press = Press(f"pad:{PAD_AXES[event.axis]}{sign}")
                        yield from self._change(event.instance_id, press, reach > _AXIS_PRESSED)
