import base64
import json
import re
import tracemalloc
from contextlib import suppress

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kithway.draw.tilemap import MapPainter
from kithway.tiled import TiledError, TileLayer, load, tile_shapes
from tests.tiled.samples import PACKERS, layer, objects, packed, read, tileset, tmj, tmx, write

LOOP = {"a.tx": '<template>\n<object template="a.tx"/></template>'}
CUT = f'<layer><data encoding="base64" compression="zlib">{packed([1], "zlib")[:-4]}</data></layer>'


@pytest.mark.parametrize(
    ("text", "place", "problem"),
    [
        (tmx(tileset(), layer(1))[:-20], "level.tmx:3", "cut short"),
        (tmj()[:30], "level.tmx:4", "cut short"),
        ("", "level.tmx", "empty"),
        (tmx(tileset(), layer(1, 1)), "level.tmx:3", "holds 2 tiles, but its size, 1x1, needs 1"),
        (tmx(tileset(), layer(1, 9), size=(2, 1)), "level.tmx:3", "column 1, row 0: unknown gid 9"),
        (tmx(tileset(), layer("x")), "level.tmx:3", '"x", which is not a gid'),
        (tmx(tileset(), CUT), "level.tmx:3", "damaged"),
        (tmx(objects('<object id="4" gid="9"/>')), "level.tmx:2", "object 4: unknown gid 9"),
        (tmx('<tileset firstgid="1" source="no.tsx"/>'), "level.tmx:2", 'tileset "no.tsx" is missing'),
        (tmx('<tileset firstgid="1" source="C:/a.tsx"/>'), "level.tmx:2", "another computer"),
        (tmx(objects('<object template="a.tx"/>')), "a.tx:2", "names itself (a.tx -> a.tx)"),
        (tmx(objects('<object x="1,5"/>')), "level.tmx:2", '"x" must be a number'),
        (tileset(), "level.tmx:1", "a Tiled map is needed"),
        (tmx(attributes='class="村"').encode("gbk"), "level.tmx:1", "not UTF-8"),
        ('<!DOCTYPE map [<!ENTITY a "b">]>' + tmx(), "level.tmx:1", "entities"),
        (tmx("<group>" * 200 + "</group>" * 200), "level.tmx:2", "limit of 100"),
        ('{"a":' * 150 + "1" + "}" * 150, "level.tmx", "limit of 100"),
        (tmx(tileset(), layer(1), size=(100_000, 100_000)), "level.tmx:1", "limit of 67,108,864 cells"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_error_gives_file_line_and_cause(tmp_path, text, place, problem):
    with pytest.raises(TiledError, match=f"{re.escape(place)}: .*{re.escape(problem)}"):
        read(tmp_path, text, LOOP)


@pytest.mark.parametrize("how", ["zlib", "gzip", "zstd"])
def test_data_is_not_expanded_past_the_layers_size(tmp_path, how):
    bomb = base64.b64encode(PACKERS[how](bytes(20_000_000))).decode()
    path = write(tmp_path, tmx(f'<layer><data encoding="base64" compression="{how}">{bomb}</data></layer>'))
    tracemalloc.start()
    try:
        with pytest.raises(TiledError, match="more than the 1 tiles"):
            load(path)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "big.tmx").open("wb") as file:
        file.truncate(129 * 2**20)
    with pytest.raises(TiledError, match="128 MiB"):
        load(tmp_path / "big.tmx")


RICH_TMX = tmx(
    '<properties><property name="p" type="list"><item type="int" value="1"/></property></properties>',
    tileset(
        '<tileoffset x="1" y="1"/><tile id="0"><objectgroup><object width="2" height="2"/></objectgroup>'
        '<animation><frame tileid="1" duration="5"/><frame tileid="2" duration="5"/></animation></tile>',
        'firstgid="1" margin="0" tilerendersize="grid"',
    ),
    f'<group offsetx="1" opacity="1" parallaxx="1" tintcolor="#ff0000">{layer(1)}</group>',
    f'<layer><data encoding="base64" compression="zstd">{packed([2], "zstd")}</data></layer>',
    '<imagelayer repeatx="1" offsety="1"><image source="tiles.png" trans="ff0000"/></imagelayer>',
    objects('<object gid="1" x="1" width="3" height="3" rotation="9"/><object template="a.tx"/>'),
    objects('<object width="9" height="9"><text pixelsize="9" wrap="1" underline="1">a</text></object>'),
)
RICH_JSON = tmj(
    {"type": "tilelayer", "chunks": [{"x": -1, "y": 0, "width": 2, "height": 1, "data": [1, 2]}]},
    {
        "type": "group",
        "layers": [{"type": "objectgroup", "objects": [{"gid": 1, "polygon": [{"x": 1, "y": 1}]}]}],
    },
    infinite=True,
    properties=[{"name": "p", "type": "class", "value": {"a": [{"type": "file", "value": "x"}]}}],
)
ODD = ["", "0", "-1", "1e-9", "1e99", "nan", "2147483647", "99999", "x", "a.tx", "level.tmx", ".", "\0", "村"]
ODD_TOKENS = [*map(json.dumps, ODD), *ODD, "null", "true", "[]", "{}", "[[1]]", "[1, {}]", "<", "9" * 400]


@pytest.mark.parametrize("original", [RICH_TMX, RICH_JSON], ids=["tmx", "json"])
def test_a_mutated_map_gives_a_map_or_our_error(tmp_path, original):
    template = {"a.tx": '<template><object><polyline points="0,0 1,1"/></object></template>'}
    path = write(tmp_path, original, template)
    tokens = re.findall(r'"[^"]*"|\w+|.', original, re.DOTALL)
    values = [
        n for n, token in enumerate(tokens) if tokens[n - 1] == "=" or tokens[n - 2] == ":" or token.isdigit()
    ]
    MapPainter(load(path))
    anywhere = st.tuples(st.integers(0, len(tokens) - 1), st.sampled_from(ODD_TOKENS + tokens))
    in_a_value = st.tuples(st.sampled_from(values), st.sampled_from(ODD_TOKENS[: len(ODD)]))

    @settings(max_examples=400)
    @given(st.lists(in_a_value | anywhere, min_size=1, max_size=2))
    def check(changes):
        path.write_bytes("".join(map(dict(changes).get, range(len(tokens)), tokens)).encode())
        with suppress(TiledError):
            level = load(path)
            assert all(item.outline().points for _, item in level.objects())
            for each in level.layers:
                assert not isinstance(each, TileLayer) or all(
                    s.outline.points for s in tile_shapes(level, each)
                )
            MapPainter(level).draw_background(pygame.Surface((16, 16)), (-4, -4), 1.0)

    check()
