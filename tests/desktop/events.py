"""SDL's events, as devices send them."""

import pygame
from pygame.event import Event

from kithway.desktop.devices.inputs import PAD_AXES, PAD_BUTTONS


def button_event(button, down, pad=0, at=(0, 0)):
    kind, _, name = button.partition(":")
    if kind == "key":
        return Event(pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.key.key_code(name), mod=0)
    if kind == "mouse":
        return Event(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, button=int(name), pos=at)
    if name in PAD_BUTTONS:
        kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
        return Event(kind, instance_id=pad, button=PAD_BUTTONS.index(name))
    return axis_event(name[:-1], down * (1 if name[-1] == "+" else -1), pad)


def axis_event(axis, share, pad=0):
    value = int(share * 32767)
    return Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=PAD_AXES.index(axis), value=value)


def motion_event(at):
    return Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0))
