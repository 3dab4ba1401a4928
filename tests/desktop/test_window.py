import pygame
import pytest
from pygame import Rect, Surface

from kithway.content.presentation import View
from kithway.desktop.devices.presenting import ByGraphicsCard, ByProcessor
from kithway.desktop.devices.window import fit, has_display, start_video
from kithway.desktop.pace import MOST_TICKS_A_FRAME, Pace


@pytest.mark.parametrize(
    ("view", "window", "shown"),
    [
        (View(), (1280, 720), Rect(0, 0, 1280, 720)),
        (View(), (1920, 1200), Rect(0, 60, 1920, 1080)),
        (View(), (1000, 360), Rect(180, 0, 640, 360)),
        (View(width=320, height=180, pixel_art=True), (1366, 768), Rect(43, 24, 1280, 720)),
        (View(width=320, height=180, pixel_art=True), (1920, 1080), Rect(0, 0, 1920, 1080)),
        (View(width=480, height=270, pixel_art=True), (1280, 720), Rect(160, 90, 960, 540)),
        (View(width=640, height=360, pixel_art=True), (320, 180), Rect(0, 0, 320, 180)),
    ],
)
def test_the_picture_keeps_its_shape_and_pixel_art_its_whole_pixels(view, window, shown):
    assert fit(view, window) == shown


def test_sdls_stand_in_driver_is_no_display():
    assert not has_display()


@pytest.mark.parametrize("frames_a_second", [10, 30, 59.94, 60, 144, 1000])
def test_there_are_sixty_ticks_a_second_at_any_frame_rate(frames_a_second):
    pace = Pace()
    ticks = sum(pace.due(frame / frames_a_second) for frame in range(round(100 * frames_a_second) + 1))
    assert ticks == pytest.approx(6000, abs=1)


def test_a_stall_is_not_made_up_for():
    pace = Pace()
    assert [pace.due(0), pace.due(30.001), pace.due(30.002)] == [1, MOST_TICKS_A_FRAME, 0]
    assert 0 < pace.next_tick - 30.002 < 1 / 60


@pytest.mark.parametrize("way", [ByGraphicsCard, ByProcessor])
@pytest.mark.parametrize("smooth", [False, True])
def test_either_way_the_canvas_is_scaled_between_black_bars(way, smooth):
    start_video()
    window, canvas = pygame.Window("test", (40, 20)), Surface((2, 2), 0, 32)
    canvas.fill("red")
    canvas.fill("blue", (1, 0, 1, 2))
    presenter = way(window)
    presenter.show(canvas, Rect(10, 0, 20, 20), smooth=smooth)
    shown = window.get_surface() if way is ByProcessor else presenter._renderer.to_surface()
    row = [tuple(shown.get_at((x, 10)))[:3] for x in range(presenter.size[0])]
    presenter.close()
    window.destroy()
    assert row[:10] == row[30:] == [(0, 0, 0)] * 10
    assert (row[10][0] > 200, row[29][2] > 200) == (True, True)
    assert (len(set(row[10:30])) > 2) == smooth
