"""Ground that moves, shuts or breaks is drawn where it is, and only while it is there."""

import pytest

from kithway.play import Commands
from tests.draw.scene import Screen
from tests.games import make_game, obj, png, tmx

RED = (200, 60, 60, 255)
FLOOR = 704
TILE = (
    '<tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="1" columns="1">'
    '<image source="../red.png" width="32" height="32"/></tileset></map>'
)


def screen_of(folder, *objects, edit=str, **game):
    field = edit(tmx(f".@{'.' * 38}\n{'#' * 40}", *objects, sky=21))
    loaded = make_game(folder, {"format": 2, **game}, maps={"field": field}, files={"red.png": png()})
    return Screen(loaded, "level")


def is_red(screen, x, y):
    view = screen.world.view
    return screen.look().get_at((x - round(view.left), y - round(view.top))) == RED


@pytest.mark.parametrize("art", ["look", "tile"])
def test_a_moving_platform_is_drawn_where_it_is(tmp_path, art):
    def as_tile(text):
        return text.replace('x="300" y="400"', 'gid="1" x="300" y="432"').replace("</map>", TILE)

    platform = obj("MovingPlatform", at=(300, 400), size=(80, 32), path=3, speed=600, wait=0)
    objects = platform, obj(at=(0, 0), line="0,0 900,0")
    options = {"edit": as_tile} if art == "tile" else {"looks": {"moving_platform": "red.png"}}
    screen = screen_of(tmp_path, *objects, **options)
    screen.tick(times=60)
    assert [is_red(screen, x, 416) for x in (340, 895, 903, 977, 985)] == [False, False, True, True, False]


@pytest.mark.parametrize(
    ("thing", "look"),
    [(obj("Door", opens_when="{required_flags: up}"), "door"), (obj("Breakable"), "breakable_wall")],
)
def test_what_has_opened_or_broken_is_not_drawn(tmp_path, thing, look):
    thing = obj(thing.kind, at=(96, FLOOR - 256), size=(32, 256), **thing.properties)
    screen = screen_of(tmp_path, thing, obj("Switch", "up", at=(70, FLOOR)), looks={look: "red.png"})
    assert is_red(screen, 112, FLOOR - 200)
    screen.tick(Commands(attack=True), times=15)
    screen.tick(times=90)
    assert not is_red(screen, 112, FLOOR - 200)
