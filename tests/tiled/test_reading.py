import base64
import json

import pytest

from kithway.tiled import Box
from tests.tiled.samples import FLIP_X, FLIP_Y, PACKERS, layer, objects, packed, png, read, tileset, tmj, tmx

GIDS = [1, 0, 2 | FLIP_X, 3]
CELLS = [(0, 0, 1), (0, 1, 2 | FLIP_X), (1, 1, 3)]
DATA = [
    f'<data encoding="csv">\n1,0,\n{2 | FLIP_X},3\n</data>',
    f'<data><tile gid="1"/><tile/><tile gid="{2 | FLIP_X}"/><tile gid="3"/></data>',
    *(f'<data encoding="base64" compression="{how}">\n {packed(GIDS, how)}\n</data>' for how in PACKERS),
]


def items(level):
    return [item for _, item in level.objects()]


@pytest.mark.parametrize("data", DATA, ids=["csv", "xml", *PACKERS])
def test_every_tmx_encoding_gives_the_same_cells(tmp_path, data):
    level = read(tmp_path, tmx(tileset(), f"<layer>{data}</layer>", size=(2, 2)))
    assert list(level.layers[0].cells()) == CELLS


@pytest.mark.parametrize("how", [None, *PACKERS])
def test_every_json_encoding_gives_the_same_cells(tmp_path, how):
    data = (
        {"data": GIDS}
        if how is None
        else {"data": packed(GIDS, how), "encoding": "base64", "compression": how}
    )
    assert (
        list(read(tmp_path, tmj({"type": "tilelayer", **data}, width=2, height=2)).layers[0].cells()) == CELLS
    )


def test_long_csv_keeps_every_gid_in_order(tmp_path):
    gids = [number % 4 for number in range(90_000)]
    assert (
        list(read(tmp_path, tmx(tileset(), layer(*gids), size=(300, 300))).layers[0].chunks[0].gids) == gids
    )


def test_negative_chunks(tmp_path):
    chunk = '<chunk x="-18" y="-1" width="2" height="1">0,2</chunk>'
    level = read(
        tmp_path,
        tmx(tileset(), f'<layer><data encoding="csv">{chunk}</data></layer>', attributes='infinite="1"'),
    )
    assert list(level.layers[0].cells()) == [(-17, -1, 2)]
    assert level.area == Box(-32, -16, 16, 16)


def test_flip_bits_on_an_object_gid(tmp_path):
    [item] = items(read(tmp_path, tmx(tileset(), objects(f'<object gid="{2 | FLIP_X | FLIP_Y}"/>'))))
    assert (item.cell.tile.id, item.cell.flip_x, item.cell.flip_y, item.width) == (1, True, True, 2)


def test_a_template_numbers_its_own_tiles_inside_groups_too(tmp_path):
    files = {
        "things/a.tx": '<template><tileset firstgid="1" source="other.tsx"/><object name="a" gid="2">'
        '<properties><property name="f" type="file" value="x.txt"/></properties></object></template>',
        "things/other.tsx": tileset(attributes="", image='source="o.png"'),
        "things/o.png": png("rrgg rrgg"),
    }
    instances = objects('<object template="things/a.tx"/><object template="things/a.tx" gid="3" name="b"/>')
    level = read(tmp_path, tmx(tileset(), f"<group><group>{instances}</group></group>"), files)
    assert [(i.name, i.cell.tile.image.path.name, i.cell.tile.id) for i in items(level)] == [
        ("a", "o.png", 1),
        ("b", "tiles.png", 2),
    ]
    assert items(level)[0].properties == {"f": "things/x.txt"}
    assert set(level.files) == {tmp_path / name for name in [*files, "tiles.png"]}


def test_an_instance_overrides_its_templates_polygon(tmp_path):
    template = {"type": "template", "object": {"rotation": 90, "polygon": [{"x": 9, "y": 9}]}}
    instances = (
        '<object template="a.tj"/><object template="a.tj" rotation="0"><polygon points="1,2"/></object>'
    )
    kept, changed = items(read(tmp_path, tmx(objects(instances)), {"a.tj": json.dumps(template)}))
    assert (kept.points, kept.rotation, changed.points, changed.rotation) == (((9, 9),), 90, ((1, 2),), 0)


def test_object_properties_lie_over_tile_defaults(tmp_path):
    defaults = '<property name="a" value="1"/><property name="b" value="1"/>'
    tile = f'<tile id="0" type="Bed"><properties>{defaults}</properties></tile>'
    thing = '<object gid="1"><properties><property name="b" value=""/></properties></object>'
    [item] = items(read(tmp_path, tmx(tileset(tile), objects(thing))))
    assert (item.class_name, item.properties) == ("Bed", {"a": "1", "b": ""})
    assert (item.own_class, item.own_properties) == ("", {"b": ""})


@pytest.mark.parametrize(
    ("rest", "value"),
    [
        ('type="bool" value="false"/>', False),
        ('type="bool" value="true"/>', True),
        ('value=""/>', ""),
        ("/>", ""),
        ('value="007"/>', "007"),
        (">one\n 二\n</property>", "one\n 二\n"),
        ('type="int" value="-3"/>', -3),
        ('type="float" value="2"/>', 2.0),
        ('type="color" value="#FF0000"/>', "#ffff0000"),
        ('type="object" value="4"/>', 4),
        ('type="class"/>', {}),
        (
            'type="class"><properties><property name="n" type="int" value="1"/></properties></property>',
            {"n": 1},
        ),
        (
            'type="list"><item value="a"/><item type="list"><item type="int" value="1"/></item></property>',
            ["a", [1]],
        ),
    ],
)
def test_property_values(tmp_path, rest, value):
    found = read(tmp_path, tmx(f'<properties><property name="p" {rest}</properties>')).properties["p"]
    assert (found, type(found)) == (value, type(value))


def test_json_classes_and_lists(tmp_path):
    members = {"on": False, "inner": {"n": 1}, "list": [{"type": "float", "value": 1.5}]}
    level = read(tmp_path, tmj(properties=[{"name": "p", "type": "class", "value": members}]))
    assert level.properties == {"p": {"on": False, "inner": {"n": 1}, "list": [1.5]}}


def test_class_and_type_mean_the_same(tmp_path):
    level = read(tmp_path, tmx(objects('<object class="A"/><object type="B"/>')))
    assert [item.class_name for item in items(level)] == ["A", "B"]


def test_an_old_tmx_leaves_attributes_out(tmp_path):
    text = tmx(tileset(), layer(3), objects("<object/><object/>"), '<imagelayer x="3" y="4"/>')
    level = read(tmp_path, '<!DOCTYPE map SYSTEM "map.dtd">' + text)
    assert level.cells[3].tile.area == Box(4, 0, 2, 2)
    assert [item.id for item in items(level)] == [1, 2]
    assert level.layers[2].offset == (3, 4)


def test_old_json_keys_tiles_and_properties_by_name(tmp_path):
    old = json.loads(
        tmj({"type": "tilelayer", "data": [2]}, properties={"n": "3"}, propertytypes={"n": "int"})
    )
    old["tilesets"][0] |= {"tiles": {"1": {"type": "Ice"}}, "tileproperties": {"1": {"slip": "yes"}}}
    level = read(tmp_path, json.dumps(old))
    assert level.properties == {"n": 3}
    assert (level.cells[2].tile.class_name, level.cells[2].tile.properties) == ("Ice", {"slip": "yes"})


def test_a_json_tileset_in_a_tmx_map(tmp_path):
    tiles = json.dumps({"type": "tileset", "tilewidth": 2, "tileheight": 2, "image": "tiles.png"})
    level = read(tmp_path, tmx('<tileset firstgid="5" source="t.tsj"/>', layer(6)), {"t.tsj": tiles})
    assert level.cells[6].tile.area == Box(2, 0, 2, 2)


def test_an_embedded_image(tmp_path):
    image = (
        f'<image format="png"><data encoding="base64">{base64.b64encode(png("rgb")).decode()}</data></image>'
    )
    level = read(tmp_path, tmx(f"<imagelayer>{image}</imagelayer>"))
    assert (level.layers[0].image.width, level.files) == (3, ())


def test_groups_accumulate(tmp_path):
    shared = 'offsetx="1.5" opacity="0.5" parallaxx="0.5" tintcolor="#ff8000"'
    marked = '<properties><property name="p" value="x"/></properties>'
    text = tmx(f'<group {shared} visible="0">{marked}{objects(attributes=shared)}</group>')
    [inner] = read(tmp_path, text).layers
    assert (inner.offset, inner.opacity, inner.parallax) == ((3, 0), 0.25, (0.25, 1))
    assert (inner.tint, inner.visible, inner.inherited("p")) == ((255, 64, 0, 255), False, "x")


def test_objects_know_their_lines(tmp_path):
    assert items(read(tmp_path, tmx(tileset(), objects("<object/>"))))[0].line == 3
    text = tmj({"type": "objectgroup", "name": 'a "{"', "objects": [{"id": 1}, {"id": 77}]})
    assert text.splitlines()[items(read(tmp_path, text))[1].line].strip() == '"id": 77'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", [tmx(attributes='class="村"'), tmj(**{"class": "村"})], ids=["tmx", "json"])
def test_unicode_encodings(tmp_path, text, encoding):
    assert read(tmp_path, text.replace("\n", "\r\n").encode(encoding)).class_name == "村"


def test_a_declared_encoding(tmp_path):
    text = '<?xml version="1.0" encoding="GBK"?>' + tmx(attributes='class="村"')
    assert read(tmp_path, text.encode("gbk")).class_name == "村"


def test_paths_as_windows_allows_them(tmp_path):
    text = tmx(tileset(image=r'source="图 片\ART\Grass.PNG"'), layer(1))
    level = read(tmp_path, text, {"图 片/art/grass.png": png("rr rr")})
    assert level.files[0].samefile(tmp_path / "图 片/art/grass.png")
