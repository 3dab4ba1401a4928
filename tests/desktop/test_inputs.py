import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame.event import Event

from kithway.desktop.devices.controls import DEFAULT_BINDINGS, Control, Intent, rebound
from kithway.desktop.devices.inputs import Inputs, Interrupted
from kithway.world.commands import Commands
from tests.desktop.events import axis_event, button_event

ALL_BUTTONS = [button for buttons in DEFAULT_BINDINGS.values() for button in buttons]


@pytest.fixture
def inputs():
    pygame.display.init()
    return Inputs(lambda point: point)


def send(inputs, *changes):
    """Each is an event, or a button with + or - in front."""
    events = [button_event(each[1:], each[0] == "+") if isinstance(each, str) else each for each in changes]
    return [read for event in events for read in inputs.read(event)]


@pytest.mark.parametrize(("control", "buttons"), DEFAULT_BINDINGS.items())
def test_every_default_button_gives_its_control(inputs, control, buttons):
    for button in buttons:
        assert [press.control for press in send(inputs, f"+{button}", f"-{button}")] == [control]


def test_a_tap_between_two_ticks_lasts_one_tick(inputs):
    send(inputs, "+key:space", "-key:space")
    assert [inputs.take().jump for _ in range(2)] == [True, False]


def test_a_second_press_within_one_tick_is_seen_as_a_second_press(inputs):
    send(inputs, "+key:space")
    assert inputs.take().jump
    send(inputs, "-key:space", "+key:space", "-key:space")
    assert [inputs.take().jump for _ in range(3)] == [False, True, False]


def test_the_later_of_two_directions_or_skills_wins(inputs):
    send(inputs, "+key:a", "+key:d", "+key:f", "+key:k")
    assert inputs.take() == Commands(move=1, skill=0)
    send(inputs, "-key:d", "-key:k")
    assert inputs.take() == Commands(move=-1, skill=3)


def test_a_control_is_held_until_its_last_button_is_let_go(inputs):
    send(inputs, "+key:d", "+key:right")
    inputs.take()
    send(inputs, "-key:d")
    assert inputs.take().move == 1


def test_read_afresh_steering_goes_on_and_the_rest_must_be_pressed_again(inputs):
    send(inputs, "+key:d", "+key:space", "+key:j", "-key:j")
    inputs.read_afresh()
    assert inputs.take() == Commands(move=1)
    send(inputs, "-key:space", "+key:space")
    assert inputs.take() == Commands(move=1, jump=True)


def test_losing_the_focus_lets_go_of_everything_and_ignores_the_gamepad(inputs):
    assert send(inputs, "+key:d", Event(pygame.WINDOWFOCUSLOST), "+pad:a")[1:] == [Interrupted()]
    assert inputs.take() == Commands()
    send(inputs, Event(pygame.WINDOWFOCUSGAINED), "+pad:a")
    assert inputs.take() == Commands(jump=True)


def test_a_stick_that_trembles_at_the_threshold_presses_once(inputs):
    presses = send(inputs, *(axis_event("leftx", share) for share in (0.2, 0.52, 0.48, 0.53, 0.4)))
    assert [press.intent for press in presses] == [Intent.RIGHT]
    assert [inputs.take().move for _ in range(2)] == [1, 1]
    send(inputs, axis_event("leftx", -1))
    assert inputs.take().move == -1


def test_unplugging_a_gamepad_lets_go_of_its_buttons_alone(inputs):
    send(inputs, button_event("pad:x", True, pad=1), axis_event("leftx", 1, pad=2))
    inputs.take()
    assert send(inputs, Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=2)) == [Interrupted()]
    assert inputs.take() == Commands(attack=True)


@pytest.mark.parametrize("order", [((0, 1), (1, 1), (0, 0), (1, 0)), ((0, 1), (0, 0), (1, 1), (1, 0))])
def test_a_gamepad_that_the_system_shows_twice_presses_once(inputs, order):
    events = [button_event("pad:dpdown", down, pad) for pad, down in order]
    assert [len(send(inputs, *events)) for _ in range(2)] == [1, 1]
    list(inputs.repeats(1))
    assert len(send(inputs, button_event("pad:dpdown", True, pad=1))) == 1


def test_a_key_whose_release_was_lost_can_be_pressed_again(inputs):
    assert len(send(inputs, "+key:escape", "+key:escape")) == 2


def test_a_gamepad_that_is_gone_before_it_is_opened_is_ignored(inputs):
    assert send(inputs, Event(pygame.CONTROLLERDEVICEADDED, device_index=40)) == []


def test_a_held_direction_repeats_for_menus_only(inputs):
    send(inputs, "+key:down")
    repeats = [press for _ in range(60) for press in inputs.repeats(1 / 60)]
    assert 7 <= len(repeats) <= 8
    assert {(press.intent, press.control) for press in repeats} == {(Intent.DOWN, None)}
    send(inputs, "-key:down")
    assert list(inputs.repeats(5)) == []


def test_binding_a_button_that_is_taken_swaps_the_two():
    bindings = rebound(DEFAULT_BINDINGS, Control.JUMP, "key:space", "key:j")
    assert (bindings[Control.JUMP][0], bindings[Control.ATTACK][0]) == ("key:j", "key:space")


@given(
    st.lists(st.tuples(st.sampled_from(Control), st.integers(0, 4), st.sampled_from([*ALL_BUTTONS, "key:z"])))
)
def test_no_rebinding_gives_one_button_two_jobs(changes):
    bindings = DEFAULT_BINDINGS
    for control, index, new in changes:
        bindings = rebound(bindings, control, next(iter(bindings[control][index:]), None), new)
        assert new in bindings[control]
    bound = [button for buttons in bindings.values() for button in buttons]
    assert len(bound) == len(set(bound))
