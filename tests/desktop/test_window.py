import pytest
from pygame import Rect

from kithway.content.presentation import View
from kithway.desktop.pace import MOST_TICKS_A_FRAME, Pace
from kithway.desktop.window import fit, has_display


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
    pace = Pace(0)
    ticks = sum(pace.due(frame / frames_a_second) for frame in range(round(100 * frames_a_second) + 1))
    assert ticks == pytest.approx(6000, abs=1)


def test_a_stall_is_not_made_up_for():
    pace = Pace(0)
    assert [pace.due(30.001), pace.due(30.002)] == [MOST_TICKS_A_FRAME, 0]
    assert 0 < pace.wait(30.002) < 1 / 60
