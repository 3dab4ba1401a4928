import json
from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import pygame
import pytest
from pygame import Rect

from kithway.assets import Sprite
from kithway.draw.paint import clear
from kithway.draw.sprites.decoding import PictureError
from kithway.draw.sprites.pictures import Pictures
from kithway.draw.sprites.stand_ins import Kind
from tests.draw.looking import pixels, where

COLOURS = ["red", "green", "blue"]


@pytest.fixture
def folder(tmp_path):
    """Three frames of 8 by 8, each with a block of its own colour in its top right quarter."""
    strip = clear((24, 8))
    for index, colour in enumerate(COLOURS):
        strip.fill(colour, (8 * index + 4, 0, 4, 4))
    pygame.image.save(strip, tmp_path / "strip.png")
    frames = [
        {
            "frame": {"x": 8 * index + 4, "y": 0, "w": 4, "h": 4},
            "spriteSourceSize": {"x": 4, "y": 0},
            "sourceSize": {"w": 8, "h": 8},
            "duration": milliseconds,
        }
        for index, milliseconds in enumerate((100, 100, 300))
    ]
    meta = {
        "image": "strip.png",
        "frameTags": [{"name": "Idle", "from": 0, "to": 0}, {"name": "Move", "from": 1, "to": 2}],
        "slices": [{"keys": [{"bounds": {"x": 0, "y": 0}, "pivot": {"x": 2, "y": 6}}]}],
    }
    (tmp_path / "sheet.json").write_text(json.dumps({"frames": frames, "meta": meta}), encoding="utf-8")
    return tmp_path


def colour_of(pose):
    return next(colour for colour in COLOURS if where(pose.picture, colour))


def drawn(pose, *arguments):
    page = pygame.Surface((40, 40), 0, 32)
    pose.draw(page, (20, 20), *arguments)
    return page


def test_a_strip_has_square_frames_and_stands_on_its_bottom_centre(folder):
    idle = Pictures(folder).figure(Sprite(strips={"idle": "strip.png"})).idle
    assert [colour_of(idle.looped(seconds)) for seconds in (0, 0.15, 0.25, 0.35)] == [*COLOURS, "red"]
    assert colour_of(idle.once(9)) == "blue"
    assert where(drawn(idle.poses[0]), "red") == Rect(20, 12, 4, 4)


def test_a_sheet_keeps_its_durations_trims_and_pivot(folder):
    move = Pictures(folder).figure(Sprite(sheet="sheet.json")).animation("move")
    assert [colour_of(move.stretched(share)) for share in (0.2, 0.3, 1)] == ["green", "blue", "blue"]
    assert where(drawn(move.poses[0]), "green") == Rect(22, 14, 4, 4)


def test_a_pose_flips_about_its_anchor_and_flashes_within_its_shape(folder):
    pose = Pictures(folder).figure(Sprite(sheet="sheet.json")).idle.poses[0]
    assert where(drawn(pose, -1, ("#FFFFFF", 1)), "white") == Rect(14, 14, 4, 4)
    assert where(drawn(pose), "red") == Rect(22, 14, 4, 4)


def test_an_authors_anchor_and_scale_win(folder):
    figure = Pictures(folder, pixel_art=True).figure(Sprite(sheet="sheet.json", anchor=(4, 4), scale=3))
    assert where(drawn(figure.idle.poses[0]), "red", 1) == Rect(20, 8, 12, 12)


def test_a_missing_animation_falls_back_to_a_near_one_then_idle(folder):
    figure = Pictures(folder).figure(Sprite(sheet="sheet.json"))
    assert figure.animation("run") is figure.animation("move") is not figure.idle
    assert figure.animation("cast", "attack") is figure.idle


def test_an_icon_fills_its_square_and_its_silhouette_has_one_colour(folder):
    pictures, look = Pictures(folder, pixel_art=True), Sprite(sheet="sheet.json")
    assert where(pictures.icon(look, 18), "red") == Rect(1, 1, 16, 16)
    assert where(pictures.icon(look, 18, silhouette="#102030"), "#102030") == Rect(1, 1, 16, 16)


def test_a_backdrop_covers_the_screen_without_stretching(folder):
    backdrop = Pictures(folder, pixel_art=True).backdrop("strip.png", (80, 80))
    assert where(backdrop, "green") == Rect(40, 0, 40, 40)


def test_jobs_decode_each_sprite_once_on_any_thread(folder):
    pictures, look = Pictures(folder), Sprite(sheet="sheet.json")
    (job,) = pictures.jobs([look, None, Sprite(sheet="sheet.json")])
    with ThreadPoolExecutor(1) as worker:
        worker.submit(job).result()
    (folder / "strip.png").unlink()
    assert pictures.jobs([look]) == []
    assert colour_of(pictures.figure(look).idle.poses[0]) == "red"
    pictures.release()
    assert len(pictures.jobs([look])) == 1


@pytest.mark.parametrize(
    ("look", "spoil", "complaint"),
    [
        ({"image": "strip.png"}, lambda f: (f / "strip.png").write_bytes(b"\x89PNG"), "cannot read this"),
        ({"image": "gone.png"}, lambda f: None, r"gone\.png: cannot read this"),
        ({"sheet": "sheet.json"}, lambda f: (f / "sheet.json").write_bytes(b"{"), r"sheet\.json: not valid"),
        ({"sheet": "sheet.json"}, lambda f: pygame.image.save(clear((9, 9)), f / "strip.png"), "smaller"),
        ({"strips": {"idle": {"image": "strip.png", "frames": 99}}}, lambda f: None, "too narrow"),
    ],
)
def test_a_broken_picture_fails_its_job_but_never_a_frame(folder, look, spoil, complaint):
    spoil(folder)
    pictures, sprite = Pictures(folder), Sprite(**look)
    with pytest.raises(PictureError, match=complaint):
        pictures.jobs([sprite])[0]()
    assert pictures.icon(sprite, 32).get_bounding_rect().width > 20


def test_an_empty_picture_is_drawn_as_nothing(tmp_path):
    pygame.image.save(clear((8, 8)), tmp_path / "empty.png")
    assert Pictures(tmp_path).icon(Sprite(image="empty.png"), 32).get_bounding_rect().size == (0, 0)


@pytest.mark.parametrize("kind", get_args(Kind))
def test_every_stand_in_is_about_the_size_of_its_box(tmp_path, kind):
    box = Pictures(tmp_path).figure(None, kind, "anything", (40, 60)).idle.box
    assert 45 <= box.height <= 66
    assert 20 <= box.width <= 48


def test_stand_ins_differ_by_name(tmp_path):
    faces = {pixels(Pictures(tmp_path).portrait(None, 32, name)) for name in ("mei", "lin", "bo", "an")}
    assert len(faces) > 1
