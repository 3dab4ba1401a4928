"""`kithway check --pictures`."""

import json

import pygame
from typer.testing import CliRunner

from kithway.cli import build_app
from kithway.draw.map_sketch import REACHED, SOUGHT
from tests.bot.test_worlds import QUEST, hall
from tests.ground.test_verdicts import cliff
from tests.play.rooms import rooms


def checked(tmp_path, tiles):
    rooms(tmp_path / "game", {"hall": hall(cliff(tiles))}, QUEST | {"items": [{"id": "gem"}]})
    return CliRunner().invoke(
        build_app(), ["check", str(tmp_path / "game"), "--json", "--pictures", str(tmp_path / "out")]
    )


def marks(picture, colour):
    """The largest patch of a colour."""
    return (
        pygame.mask.from_threshold(picture, colour, (1, 1, 1)).connected_component().get_bounding_rects()[0]
    )


def test_a_picture_shows_what_is_within_reach_and_what_is_sought(tmp_path):
    (path,) = json.loads(checked(tmp_path, 9).stdout)["pictures"]
    picture = pygame.image.load(path)
    floor, gem = marks(picture, REACHED), marks(picture, SOUGHT)
    assert floor.width > 7 * 32
    assert abs(floor.centery - gem.top - 9 * 32) <= 20


def test_a_sound_game_has_no_pictures(tmp_path):
    assert json.loads(checked(tmp_path, 3).stdout)["pictures"] == []


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "out").write_text("A file is in the folder's place.")
    result = checked(tmp_path, 9)
    assert "cannot write the picture" in result.output + str(result.exception)
