import pytest

from kithway.tiled import object_shapes, tile_shapes
from tests.tiled.samples import FLIP_DIAGONAL, FLIP_X, FLIP_Y, layer, objects, read, tileset, tmx

SHAPES = (
    '<tile id="0"><objectgroup><object><polygon points="0,0 2,0 0,1"/></object></objectgroup></tile>'
    '<tile id="1"><objectgroup><object width="2" height="2"/></objectgroup></tile>'
    '<tile id="2" type="Platform"><objectgroup><object width="2" height="2"/></objectgroup></tile>'
)


def only_object(folder, text, attributes='firstgid="1"'):
    level = read(folder, tmx(tileset(SHAPES, attributes), objects(text, attributes='offsetx="100"')))
    return level.layers[0].objects[0]


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ('<object x="1" y="2" width="4" height="2" rotation="90"/>', (99, 2, 101, 6)),
        ('<object gid="1" y="10" width="4" height="2"/>', (100, 8, 104, 10)),
        ('<object gid="1" y="10" width="4" height="2" rotation="90"/>', (100, 10, 102, 14)),
        ('<object width="8" height="4"><ellipse/></object>', (100, 0, 108, 4)),
        ('<object x="3" y="4"><point/></object>', (103, 4, 103, 4)),
        ('<object rotation="180"><polyline points="0,0 5,1"/></object>', (95, -1, 100, 0)),
    ],
)
def test_outlines_are_in_map_pixels(tmp_path, text, bounds):
    assert only_object(tmp_path, text).outline().bounds == bounds


def test_a_tileset_aligns_its_objects(tmp_path):
    item = only_object(
        tmp_path, '<object gid="1" width="4" height="2"/>', 'firstgid="1" objectalignment="center"'
    )
    assert item.outline().bounds == (98, -1, 102, 1)


@pytest.mark.parametrize("size", ['width="10" height="30"', 'width="30" height="10"'])
def test_a_capsule_has_the_area_of_a_box_and_a_disc(tmp_path, size):
    points = only_object(tmp_path, f"<object {size}><capsule/></object>").outline().points
    area = sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(points, points[1:] + points[:1], strict=True)) / 2
    assert area == pytest.approx(200 + 3.1416 * 25, rel=0.01)


@pytest.mark.parametrize(
    ("flips", "points"),
    [
        (0, ((2, 5), (4, 5), (2, 6))),
        (FLIP_X, ((4, 5), (2, 5), (4, 6))),
        (FLIP_Y, ((2, 7), (4, 7), (2, 6))),
        (FLIP_DIAGONAL | FLIP_X, ((4, 5), (4, 7), (3, 5))),
    ],
)
def test_tile_shapes_flip_with_their_tiles(tmp_path, flips, points):
    level = read(tmp_path, tmx(tileset(SHAPES), layer(0, 1 | flips, attributes='offsety="5"'), size=(2, 1)))
    assert [shape.outline.points for shape in tile_shapes(level, level.layers[0])] == [points]


def test_only_like_rectangles_are_joined(tmp_path):
    level = read(tmp_path, tmx(tileset(SHAPES), layer(2, 2 | FLIP_X, 3, 2, 2, 0, 2, 0, 2), size=(3, 3)))
    assert sorted((s.outline.bounds, s.tile_class) for s in tile_shapes(level, level.layers[0])) == [
        ((0, 0, 4, 4), ""),
        ((0, 4, 2, 6), ""),
        ((4, 0, 6, 2), "Platform"),
        ((4, 4, 6, 6), ""),
    ]


def test_a_tile_objects_shapes_scale_with_it(tmp_path):
    [shape] = object_shapes(only_object(tmp_path, '<object gid="1" y="4" width="8" height="4"/>'))
    assert shape.outline.points == ((100, 0), (108, 0), (100, 2))
