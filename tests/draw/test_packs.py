"""Sprites as they come in packs and from other tools, with no edit to their pictures."""

import json

import pygame
import pytest
from pygame import Rect

from kithway.assets import Sprite
from kithway.check.lint import lint
from kithway.draw.paint import clear
from kithway.draw.sprites.pictures import Pictures
from kithway.play import Commands
from tests.content.faults import faults
from tests.draw.looking import where
from tests.draw.scene import Screen
from tests.games import make_game, png, tmx


def shade(number):
    return pygame.Color(20 * number + 20, 0, 200)


def numbers(animation):
    return [(pose.picture.get_at((0, 0)).r - 20) // 20 for pose in animation.poses]


def warnings(folder, sprite, files=None):
    game = make_game(folder, {"roles": [{"id": "knight", "name": "K", "sprite": sprite}]}, files=files or {})
    return [(each.code, each.message) for each in lint(game) if each.place.file == "game.yaml"]


@pytest.fixture
def grid(tmp_path):
    """Three rows of three cells, 10 by 8, with a margin of 1 and gaps of 2. The first row has two frames."""
    picture = clear((36, 30))
    for number in (0, 1, 3, 4, 5, 6, 7, 8):
        picture.fill(shade(number), (1 + 12 * (number % 3), 1 + 10 * (number // 3), 3, 8))
    pygame.image.save(picture, tmp_path / "knight.png")
    return {"image": "knight.png", "cell": [10, 8], "margin": 1, "spacing": 2}


def test_a_grid_that_faces_left_plays_under_its_own_names(tmp_path, grid):
    sprite = {
        "grid": grid,
        "faces": "left",
        "anchor": [4, 8],
        "strips": {"Stand": {"row": 1}, "Fall": {"row": 2, "frames": 4}, "Death": {"row": 3, "column": 2}},
        "animations": {"idle": "Stand", "drop": "Fall"},
    }
    assert warnings(tmp_path, sprite) == []
    figure = Pictures(tmp_path).figure(Sprite(**sprite))
    played = {name: numbers(figure.animation(name)) for name in ("idle", "drop", "fall")}
    assert played == {"idle": [0, 1], "drop": [3, 4, 5, 6], "fall": [7, 8]}
    # The block is at the figure's front, from 1 to 4 pixels ahead of its anchor.
    for facing, left in ((1, 21), (-1, 16)):
        figure.idle.poses[0].draw(page := clear((40, 40)), (20, 20), facing)
        assert where(page, shade(0)) == Rect(left, 12, 3, 8)


def test_a_file_for_each_frame_plays_in_the_order_of_its_number(tmp_path):
    (tmp_path / "art").mkdir()
    for number in (1, 2, 10):
        (frame := clear((4, 4))).fill(shade(number))
        pygame.image.save(frame, tmp_path / f"art/Run ({number}).png")
    strips = {
        "idle": {"files": ["art/Run (10).png", "art/Run (1).png"]},
        "move": {"files": "art\\run (*).png"},
    }
    game = make_game(tmp_path, {"roles": [{"id": "knight", "name": "K", "sprite": {"strips": strips}}]})
    figure = Pictures(tmp_path).figure(game.rules.roles["knight"].sprite)
    assert (numbers(figure.idle), numbers(figure.animation("move"))) == ([10, 1], [1, 2, 10])
    assert tmp_path / "art/Run (2).png" in game.origins.files


def test_each_jump_plays_from_its_first_frame_and_once(tmp_path):
    strip = clear((60, 20))
    for number in range(3):
        strip.fill(shade(number), (20 * number, 0, 20, 20))
    pygame.image.save(strip, tmp_path / "jump.png")
    sprite = {"strips": {"idle": "idle.png", "jump": {"image": "jump.png", "fps": 20}}}
    role = {"id": "knight", "name": "K", "sprite": sprite}
    field = tmx("..@..\n#####", sky=12)
    screen = Screen(
        make_game(tmp_path, {"roles": [role]}, maps={"field": field}, files={"idle.png": png()}), "level"
    )

    def frames_of_a_jump():
        seen = []
        for _ in range(4):
            screen.tick(Commands(jump=True), 1 if not seen else 4)
            canvas = screen.look()
            seen += [number for number in range(3) if where(canvas, shade(number), 1)]
        screen.tick()
        return seen

    screen.tick(times=7)
    assert [frames_of_a_jump(), frames_of_a_jump()] == [[0, 1, 2, 2]] * 2


def test_layers_are_stacked_and_rotated_cels_are_turned_back(tmp_path):
    picture = clear((12, 6))
    picture.fill("red", (0, 0, 6, 4))
    picture.fill("blue", (9, 0, 1, 3))  # The top row of a cel 3 wide and 2 high, turned clockwise.
    pygame.image.save(picture, tmp_path / "a.png")
    whole = {"sourceSize": {"w": 6, "h": 4}}
    frames = {
        "a (body).aseprite": {"frame": {"x": 0, "y": 0, "w": 6, "h": 4}, **whole},
        "a (hat).aseprite": {"frame": {"x": 8, "y": 0, "w": 3, "h": 2}, "rotated": True, **whole},
    }
    (tmp_path / "a.json").write_text(json.dumps({"frames": frames}), encoding="utf-8")
    (pose,) = Pictures(tmp_path).figure(Sprite(sheet="a.json")).idle.poses
    assert (where(pose.picture, "red"), where(pose.picture, "blue")) == (Rect(0, 0, 6, 4), Rect(0, 0, 3, 1))


@pytest.mark.parametrize(
    ("more", "code", "advice"),
    [
        ({}, "doubtful_animation", "{drop: fall}"),
        (
            {"animations": {"drop": "Falling", "fall": "fall"}},
            "unknown_animation",
            "it has: idle, jump, fall",
        ),
        ({"animations": {"Fall": "drop"}}, "unknown_animation", 'write "drop: Fall"'),
        ({"animations": {"dorp": "Fall"}}, "unknown_animation", 'did you mean "drop"'),
        ({"animations": {"drop": "Fall"}}, None, None),
    ],
)
def test_check_points_out_a_packs_fall(tmp_path, more, code, advice):
    tags = [{"name": name, "from": 0, "to": 0} for name in ("Idle", "Jump", "Fall")]
    sheet = {"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}], "meta": {"frameTags": tags}}
    found = warnings(tmp_path, {"sheet": "a.json", **more}, {"a.json": sheet, "a.png": png(4, 4)})
    assert [(each[0], advice in each[1]) for each in found[:1]] == ([(code, True)] if code else [])


@pytest.mark.parametrize(
    ("cell", "strip", "advice"),
    [([10, 8], {"row": 4}, "has 3 rows of 3 cells"), ([13, 8], {"row": 1}, "does not divide")],
)
def test_check_points_out_a_grid_that_does_not_fit(tmp_path, grid, cell, strip, advice):
    ((code, message),) = warnings(tmp_path, {"grid": grid | {"cell": cell}, "strips": {"idle": strip}})
    assert (code, advice in message) == ("uneven_strip", True)


@pytest.mark.parametrize(
    ("sprite", "advice"),
    [
        ({"strips": {"idle": {"files": "run_*.png"}}}, 'no file matches "run_*.png"'),
        ({"strips": {"idle": {"files": "../*.png"}}}, "outside the game folder"),
        ({"strips": {"idle": {"row": 1}}}, 'needs an "image"'),
        ({"strips": {"idle": {"image": "a.png", "row": 2}}}, 'needs a "grid"'),
        ({"strips": {"idle": {"files": "a.png", "frames": 2}}}, "takes no image"),
        ({"grid": {"image": "a.png", "cell": [2, 2]}}, 'needs "strips"'),
    ],
)
def test_a_strip_that_cannot_be_cut_is_refused(tmp_path, sprite, advice):
    (fault,) = faults(tmp_path, {"looks": {"bed": sprite}}, files={"a.png": png(4, 4)})
    assert advice in fault
