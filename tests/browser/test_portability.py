"""These need no browser. If the first fails, add what is lacking to `browser/pygame`, or draw another way."""

import random
from itertools import product
from typing import get_args

import pygame
import pytest

from kithway.browser import pygame as stand_in
from kithway.browser import touch
from kithway.browser.export.code import ENGINE, engine_files
from kithway.browser.export.fonts import FONT_PACKAGES
from kithway.browser.export.portability import lacking, misread_line
from kithway.desktop.devices.controls import Control
from kithway.draw.paint import Anchor

NEVER_REACHED = {
    "desktop/devices/window.py": ("pygame.", "kithway.desktop.devices.presenting"),
    "desktop/languages.py": ("babel",),
    "desktop/devices/keymap.py": ("pygame.display", "pygame.key.ScancodeWrapper"),
    "draw/tilemap/pixels.py": ("Surface.get_buffer", "pygame.BLEND_RGBA_MIN"),
    "yarn/markup.py": ("babel",),  # It is shipped with the games that use it.
    "jobs.py": ("threading",),
    "saves/cloud/proxies.py": ("socksio",),
    "saves/slots.py": ("threading",),
    "saves/store.py": ("filelock",),
    "desktop/screens/cloud/link.py": ("concurrent",),
    "tiled/reading/tile_data.py": ("backports",),
}  # fmt: skip
"""By file: what it uses only on a desktop, or only in a way that a browser has."""


def test_the_engine_uses_nothing_that_a_browser_lacks():
    files = {file.relative_to(ENGINE).as_posix(): file for file in engine_files() if file.suffix == ".py"}
    faults = [
        f"{name}:{line}: {what}"
        for name, file in files.items()
        for line, what in lacking(file.read_bytes(), FONT_PACKAGES)
        if not what.startswith(NEVER_REACHED.get(name, ()))
    ]
    assert "draw/level/view.py" in files and faults == []


def test_what_an_authors_python_lacks_is_found_by_its_line():
    source = b"""\
import math, numpy as np
import pygame as pg, helpers
from pygame import gfxdraw, Rect
from pygame.transform import scale2x, rotate
from kithway.bot import playtest
from kithway.scenes import Scene
import threading

def draw(canvas):
    pg.draw.circle(canvas, "red", Rect(0, 0, 4, 4).center, 3)
    pg.surfarray.array3d(canvas)
    canvas.set_colorkey("red")
    canvas.fill("red", special_flags=pg.BLEND_RGBA_SUB)
"""
    assert lacking(source, ["helpers"]) == [
        (1, "numpy"), (3, "pygame.gfxdraw"), (4, "pygame.transform.scale2x"), (5, "kithway.bot"),
        (7, "threading"), (11, "pygame.surfarray"), (12, "Surface.set_colorkey"),
        (13, "pygame.BLEND_RGBA_SUB"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "a: [Will you stay?, {b: Why? Because.}]",
        "a:\tb\t# note\nc: [d,\te\tf]\t\n",
        "a: [12:30, http://x.org/?q]\nb: |\n  one\n  \ttwo?\n",
        'a: "b\tc"\r\nd: 你好？ 😀\r\n',
    ],
)
def test_the_page_reads_yaml_as_a_desktop_does(text):
    assert misread_line(text) is None


def test_yaml_that_the_page_would_misread_is_found():
    assert misread_line("a: 1\nb: |\t# note\n  text\n") == 2


def test_every_control_can_be_reached_by_touch():
    assert set(Control) <= {*touch.STICK, *touch.BUTTONS, *touch.IN_THE_PAUSE_MENU}


def test_constants_have_pygames_values():
    ours = {
        name: value
        for name, value in vars(stand_in.constants).items()
        if name.isupper() and "WINDOW" not in name
    }
    assert ours == {name: getattr(pygame, name) for name in ours}


def plain(value):
    return tuple(value) if isinstance(value, pygame.Rect | stand_in.Rect) else value


def test_rectangles_agree_with_pygames():
    chance = random.Random(1)
    places = ("left", "right", "top", "bottom", "centerx", "centery", "width", "height", "x", "y")
    corners = (*get_args(Anchor), "size")
    for _ in range(500):
        one, other = (
            [*(chance.uniform(-9, 9) for _ in "xy"), *(chance.uniform(0, 12) for _ in "wh")] for _ in "ab"
        )
        point = tuple(other[:2])
        calls = [
            *((name, [other], {}) for name in ("clip", "clamp", "union", "contains", "colliderect")),
            *((name, [[other, one]], {}) for name in ("unionall", "collidelist", "collidelistall")),
            *((name, point, {}) for name in ("move", "inflate", "collidepoint")),
            *(("move_to", [], {name: point[0]}) for name in places),
            *(("move_to", [], {name: point}) for name in corners),
        ]
        for name, arguments, keywords in calls:
            real, ours = (
                plain(getattr(kind(one), name)(*arguments, **keywords))
                for kind in (pygame.Rect, stand_in.Rect)
            )
            assert ours == real, (name, one, arguments, keywords)
        assert all(
            getattr(stand_in.Rect(one), name) == getattr(pygame.Rect(one), name) for name in places + corners
        )


def test_colours_and_vectors_agree_with_pygames():
    for one, other in product(("#DC3A2A", "#10203040", (1, 2, 250), (0, 0, 0, 0)), repeat=2):
        real, ours = pygame.Color(one), stand_in.Color(one)
        assert tuple(ours.lerp(other, 0.3)) == tuple(real.lerp(other, 0.3))
        assert ours.hsva == pytest.approx(real.hsva)
        assert tuple(stand_in.Color.from_hsva(*real.hsva)) == pytest.approx(
            tuple(pygame.Color.from_hsva(*real.hsva)), abs=1
        )
    real, ours = (
        [
            *(2 * kind(3, 4).rotate(30) - (1, 1)).normalize().lerp((5, 5), 0.2).move_towards((9, 0), 2),
            kind(3, 4).length(),
        ]
        for kind in (pygame.Vector2, stand_in.Vector2)
    )
    assert ours == pytest.approx(real)
