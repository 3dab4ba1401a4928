from typing import get_args

import pygame
import pytest
from pygame import Rect

from kithway.content import presentation
from kithway.content.presentation import View
from kithway.draw.canvas import canvas_size, stage
from kithway.draw.interface.icons import Icon, draw_icon
from kithway.draw.interface.ornaments import Ornaments
from kithway.draw.interface.theme import Theme
from kithway.draw.paint import clear
from kithway.draw.writing.text import Typesetter
from tests.draw.looking import changed, pixels, where


@pytest.fixture(scope="module")
def ornaments():
    theme = Theme(presentation.ThemeColours(border="#00FF00"))
    return Ornaments(theme, Typesetter(theme))


def page():
    return pygame.Surface((400, 200), 0, 32)


@pytest.mark.parametrize("box", [Rect(20, 20, 351, 120), Rect(20, 20, 31, 31)])
def test_a_plate_has_the_games_border_colour_round_its_box(ornaments, box):
    surface = page()
    ornaments.plate(surface, box, frets=box.width > 80)
    assert where(surface, "#00FF00", 40) == box


@pytest.mark.parametrize(("share", "width"), [(0.001, 12), (0.5, 100), (1, 199), (7, 199)])
def test_a_bar_fills_by_its_share_and_shows_the_last_sliver(ornaments, share, width):
    empty, filled, box = page(), page(), Rect(0, 0, 200, 12)
    ornaments.bar(empty, box, 0, "#FF0000")
    ornaments.bar(filled, box, share, "#FF0000")
    assert changed(empty, filled).right == width


def test_a_rosette_cuts_its_portrait_round(ornaments):
    portrait, surface = clear((100, 100)), page()
    portrait.fill("blue")
    ornaments.rosette(surface, (100, 100), 50, portrait)
    assert surface.get_at((100, 55)) == pygame.Color("blue") != surface.get_at((55, 55))


def test_every_icon_is_a_picture_of_its_own():
    icons = [draw_icon(name, 24, "#FFFFFF") for name in get_args(Icon)]
    assert all(pygame.mask.from_surface(icon).count() > 30 for icon in icons)
    assert len(set(map(pixels, icons))) == len(icons)


@pytest.mark.parametrize(
    ("view", "size", "shown"),
    [
        (View(), (1280, 720), Rect(0, 0, 1280, 720)),
        (View(width=1920, height=1080), (1280, 720), Rect(0, 0, 1280, 720)),
        (View(width=800, height=600), (1280, 720), Rect(160, 0, 960, 720)),
        (View(width=320, height=180, pixel_art=True), (1280, 720), Rect(0, 0, 1280, 720)),
        (View(width=480, height=270, pixel_art=True), (1440, 810), Rect(0, 0, 1440, 810)),
    ],
)
def test_the_canvas_is_never_smaller_than_the_interface_needs(view, size, shown):
    assert (canvas_size(view), stage(view)) == (size, shown)
