import json

import pygame
import pytest
from typer.testing import CliRunner

from kithway.cli import build_app
from kithway.tiled import TiledError
from tests.tiled.samples import layer, objects, tileset, tmx, write


def run(*arguments):
    return CliRunner().invoke(build_app(), ["map", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_info_applies_templates(tmp_path, flags):
    template = {"a.tx": '<template><object name="梅" type="Npc" width="3" height="4"/></template>'}
    path = write(tmp_path, tmx(objects('<object id="2" template="a.tx" x="1.5"/>')), template)
    size = {"x": 1.5, "y": 0, "width": 3, "height": 4}
    assert json.loads(run("info", path, *flags).stdout) == {
        "objects": [{"id": 2, "name": "梅", "class": "Npc", **size, "properties": {}}]
    }


@pytest.mark.parametrize(("flags", "corner"), [([], (0, 0, 255, 255)), (["--no-objects"], (255, 0, 0, 255))])
def test_render_grows_the_canvas_by_layer_offsets(tmp_path, flags, corner):
    text = tmx(tileset(), layer(1, attributes='offsetx="-3"'), objects('<object gid="3" x="-3" y="2"/>'))
    run("render", write(tmp_path, text), "-o", tmp_path / "out.png", *flags)
    picture = pygame.image.load(tmp_path / "out.png")
    assert (picture.size, tuple(picture.get_at((0, 0))), picture.get_at((4, 0)).a) == ((5, 2), corner, 0)


def test_the_overlay_shows_solids_and_the_start(tmp_path):
    things = (
        '<object type="Solid" y="150" width="200" height="50"/><object type="PlayerSpawn" x="50" y="150"/>'
    )
    run(
        "render",
        write(tmp_path, tmx(objects(things), size=(100, 100))),
        "-o",
        tmp_path / "o.png",
        "--overlay",
    )
    picture = pygame.image.load(tmp_path / "o.png")
    assert picture.get_at((100, 175))[:3] == (0, 255, 0)
    assert picture.get_at((50, 130))[:3] == (255, 255, 255)


def test_the_overlay_names_a_thing_above_its_box(tmp_path):
    things = '<object type="Portal" x="80" y="100" width="40" height="50"/>'
    things += '<object type="PlayerSpawn" x="20" y="190"/>'
    run(
        "render",
        write(tmp_path, tmx(objects(things), size=(100, 100))),
        "-o",
        tmp_path / "o.png",
        "--overlay",
    )
    above = pygame.image.load(tmp_path / "o.png").subsurface(0, 0, 200, 98).get_bounding_rect()
    assert above.width > 30 and above.centerx == pytest.approx(100, abs=2)


def test_render_never_overwrites_the_maps_own_image(tmp_path):
    with pytest.raises(TiledError, match="the map needs this file"):
        run("render", write(tmp_path, tmx(tileset(), layer(1))), "-o", tmp_path / "tiles.png")
