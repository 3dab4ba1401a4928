from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pygame
import pytest

from kithway.draw.tilemap import MapPainter
from kithway.tiled import TiledError, TileLayer
from tests.tiled.samples import FLIP_DIAGONAL, FLIP_X, FLIP_Y, INKS, layer, objects, png, read, tileset, tmx

LETTERS = {ink: letter for letter, ink in INKS.items()}
FRAMES = '<frame tileid="0" duration="100"/><frame tileid="1" duration="50"/>'
ANIMATED = f'<tile id="2"><animation>{FRAMES}</animation></tile>'


def shot(level, size=(2, 2), camera=(0, 0), **options):
    surface = pygame.Surface(size, 0, 32)
    surface.fill("orange")
    MapPainter(level, smooth=False).draw_background(surface, camera, **options)
    return surface


def letters(surface):
    rows = ((tuple(surface.get_at((x, y))) for x in range(surface.width)) for y in range(surface.height))
    return " ".join("".join(LETTERS.get(pixel, "?") for pixel in row) for row in rows)


def image_layer(attributes="", image='source="p.png"'):
    return f"<imagelayer {attributes}><image {image}/></imagelayer>"


@pytest.mark.parametrize(
    ("flips", "picture"),
    [
        (0, "rg bw"),
        (FLIP_X, "gr wb"),
        (FLIP_Y, "bw rg"),
        (FLIP_DIAGONAL, "rb gw"),
        (FLIP_DIAGONAL | FLIP_X, "br wg"),
    ],
)
def test_flips_go_diagonal_first(tmp_path, flips, picture):
    assert letters(shot(read(tmp_path, tmx(tileset(), layer(1 | flips))))) == picture


def test_animation_frames_keep_the_cells_flips(tmp_path):
    painter = MapPainter(read(tmp_path, tmx(tileset(ANIMATED), layer(3 | FLIP_X))))
    surface = pygame.Surface((2, 2), 0, 32)
    for seconds, picture in [(0, "gr wb"), (0.12, "gg gg"), (0.16, "gr wb")]:
        painter.draw_background(surface, (0, 0), seconds)
        assert letters(surface) == picture


def test_margin_and_spacing(tmp_path):
    tiles = tileset(attributes='firstgid="1" margin="1" spacing="1"')
    level = read(tmp_path, tmx(tiles, layer(2)), {"tiles.png": png("mmmmmm mrrmgb mrrmwr")})
    assert letters(shot(level)) == "gb wr"


def test_a_sub_rectangle_of_an_image(tmp_path):
    tiles = (
        '<tileset><tile id="0" x="1" y="0" width="2" height="2"><image source="tiles.png"/></tile></tileset>'
    )
    assert letters(shot(read(tmp_path, tmx(tiles, layer(1))))) == "gg wg"


def test_a_colour_key_keeps_the_images_own_alpha(tmp_path):
    text = tmx(image_layer(image='source="p.png" trans="ff00ff"'), attributes='backgroundcolor="#0000ff"')
    surface = shot(read(tmp_path, text, {"p.png": png("m.gh")}), (4, 1))
    assert letters(surface) == "bbg?"
    assert tuple(surface.get_at((3, 0))) == pytest.approx((128, 0, 127, 255), abs=1)


@pytest.mark.parametrize(("offset", "picture"), [(0.4, "ggk"), (0.5, "kgg"), (-0.6, "gkk")])
def test_fractional_offsets_round(tmp_path, offset, picture):
    level = read(tmp_path, tmx(tileset(), layer(2, attributes=f'offsetx="{offset}"')))
    assert letters(shot(level, (3, 1))) == picture


def test_a_large_tile_stands_on_its_cell_and_shows_from_the_next_block(tmp_path):
    tiles = '<tileset><tileoffset x="-1"/><tile id="0"><image source="p.png"/></tile></tileset>'
    assert (
        letters(shot(read(tmp_path, tmx(tiles, layer(1)), {"p.png": png("rg bw gr")}), (2, 2), (-1, -1)))
        == "rg bw"
    )


def test_a_tile_object_turns_about_its_bottom_left_and_can_be_hidden(tmp_path):
    level = read(tmp_path, tmx(tileset(), objects('<object id="7" gid="1" rotation="90"/>')))
    assert letters(shot(level)) == "br wg"
    assert letters(shot(level, hidden={7}.__contains__)) == "kk kk"


def test_a_vast_object_is_drawn_only_where_it_shows(tmp_path):
    level = read(
        tmp_path, tmx(tileset(), objects('<object gid="1" y="1000000" width="1000000" height="1000000"/>'))
    )
    assert letters(shot(level, camera=(900_000, 1000))) == "gg gg"


def test_parallax_and_repeating(tmp_path):
    text = tmx(image_layer('repeatx="1" parallaxx="0.5"'), attributes='parallaxoriginx="2"')
    level = read(tmp_path, text, {"p.png": png("rgb")})
    assert [letters(shot(level, (4, 2), (x, 0))) for x in (0, 2, -2)] == [
        "rgbr kkkk",
        "gbrg kkkk",
        "brgb kkkk",
    ]


def test_an_opaque_layer_hides_only_what_it_covers(tmp_path):
    text = tmx(image_layer('repeatx="1" repeaty="1"'), image_layer('offsety="1"', 'source="q.png"'))
    level = read(tmp_path, text, {"p.png": png("r"), "q.png": png("gg")})
    assert [letters(shot(level, size)) for size in ((2, 2), (3, 2), (2, 3))] == [
        "rr gg",
        "rrr ggr",
        "rr gg rr",
    ]


@pytest.mark.parametrize(
    ("attributes", "colour"),
    [
        ('opacity="0.5"', (159, 32, 96)),
        ('tintcolor="#804020"', (128, 0, 0)),
        ('mode="add"', (255, 64, 192)),
        ('mode="multiply"', (64, 0, 0)),
        ('mode="screen"', (255, 64, 192)),
        ('mode="darken"', (64, 0, 0)),
        ('mode="difference"', (191, 64, 192)),
        ('mode="overlay"', (128, 0, 129)),
    ],
)
def test_red_on_a_blue_ground(tmp_path, attributes, colour):
    level = read(
        tmp_path, tmx(tileset(), layer(1, attributes=attributes), attributes='backgroundcolor="#4040c0"')
    )
    assert shot(level).get_at((0, 0))[:3] == pytest.approx(colour, abs=2)


@pytest.mark.parametrize(("camera", "picture"), [((-1, -1), "kkk krg kbw"), ((9, 9), "kkk kkk kkk")])
def test_a_blended_layer_may_fill_part_of_the_view_or_none(tmp_path, camera, picture):
    level = read(tmp_path, tmx(tileset(), layer(1, attributes='mode="lighten"')))
    assert letters(shot(level, (3, 3), camera)) == picture


def soft_light(below, top):
    if top <= 0.5:
        return below - (1 - 2 * top) * below * (1 - below)
    lifted = below**0.5 if below > 0.25 else ((16 * below - 12) * below + 4) * below
    return below + (2 * top - 1) * (lifted - below)


@pytest.mark.parametrize("alpha", [255, 128])
@pytest.mark.parametrize(
    ("mode", "formula"),
    [
        ("color-dodge", lambda below, top: below and (min(1, below / (1 - top)) if top < 1 else 1)),
        ("color-burn", lambda below, top: 1 if below == 1 else top and 1 - min(1, (1 - below) / top)),
        ("soft-light", soft_light),
    ],
)
def test_the_modes_that_divide_follow_the_w3c(tmp_path, mode, formula, alpha):
    greys = range(0, 256, 17)
    places = list(product(range(len(greys)), repeat=2))
    lower, upper = (pygame.Surface((len(greys),) * 2, pygame.SRCALPHA) for _ in range(2))
    for x, y in places:
        lower.set_at((x, y), (greys[x],) * 3)
        upper.set_at((x, y), (*(greys[y],) * 3, alpha))
    pygame.image.save(lower, tmp_path / "lower.png")
    pygame.image.save(upper, tmp_path / "upper.png")
    layers = image_layer("", 'source="lower.png"'), image_layer(f'mode="{mode}"', 'source="upper.png"')
    surface = shot(read(tmp_path, tmx(*layers)), lower.size)
    mixed = (
        formula(greys[x] / 255, greys[y] / 255) * alpha + greys[x] * (1 - alpha / 255) for x, y in places
    )
    assert [surface.get_at(place).r for place in places] == pytest.approx(list(mixed), abs=8)


def test_a_foreground_group_is_drawn_apart_and_a_worker_can_prepare_it(tmp_path):
    marks = '<property name="foreground" type="bool" value="true"/><property name="mode" value="add"/>'
    level = read(tmp_path, tmx(tileset(), f"<group><properties>{marks}</properties>{layer(3)}</group>"))
    surface = shot(level)
    assert letters(surface) == "kk kk"
    surface.fill("red")
    with ThreadPoolExecutor() as pool:
        pool.submit(MapPainter, level).result().draw_foreground(surface, (0, 0))
    assert letters(surface) == "mm mm"


def test_text_is_aligned_in_its_box(tmp_path):
    words = '<text color="#ff0000" halign="right" valign="bottom">村a</text>'
    text = f'<object width="100" height="60">{words}</object>'
    surface = shot(read(tmp_path, tmx(objects(text))), (120, 80))
    surface.set_colorkey("black")
    ink = surface.get_bounding_rect()
    assert ink.width > 15
    assert pygame.Rect(70, 38, 30, 22).contains(ink)


def test_only_cells_near_the_view_are_visited(tmp_path, monkeypatch):
    level = read(tmp_path, tmx(tileset(), layer(*[2] * 250_000), size=(500, 500)))
    visited, cells = [], TileLayer.cells
    monkeypatch.setattr(TileLayer, "cells", lambda *given: visited.extend(cells(*given)) or cells(*given))
    assert letters(shot(level, camera=(600, 600))) == "gg gg"
    assert len(visited) == 128 * 128


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (tmx(attributes='orientation="isometric"'), "isometric, and only orthogonal"),
        (tmx(image_layer()), "p.png is missing"),
        (tmx(tileset('<tileoffset x="2000000000"/>'), layer(1)), "too far to draw"),
        (tmx(image_layer(image='source="level.tmx"')), "cannot read this image"),
    ],
)
def test_what_can_be_read_but_not_drawn(tmp_path, text, problem):
    level = read(tmp_path, text)
    with pytest.raises(TiledError, match=problem):
        MapPainter(level)
