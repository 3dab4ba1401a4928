"""Bodies on random terrain, checked against plain geometry that shares no code with the mover."""

import math
import random
from itertools import pairwise

import pytest

from kithway.world.physics.body import Body, move, settle
from kithway.world.physics.movers import Mover, Movers, TerrainAt
from kithway.world.physics.shapes import Rect, Shape, Strips
from kithway.world.physics.switching import Piece, SwitchedTerrain
from kithway.world.physics.terrain import Terrain

BOUNDS = Rect(0, 0, 800, 600)
GRAVITY, NO_LIMIT = 2400, 1e9


def edges(shape):
    return pairwise(shape.points + shape.points[:1] if shape.closed else shape.points)


def contains(shape, x, y):
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in edges(shape)
    )
    return shape.closed and crossings % 2 == 1


def cuts(box, start, end):
    low, high = 0.0, 1.0
    for origin, target, least, most in (
        (start[0], end[0], box.left, box.right),
        (start[1], end[1], box.top, box.bottom),
    ):
        if origin == target:
            if not least < origin < most:
                return False
        else:
            first, second = sorted(
                ((least - origin) / (target - origin), (most - origin) / (target - origin))
            )
            low, high = max(low, first), min(high, second)
    return low < high


def is_inside(body, shape):
    box = body.box.grown(-1e-6, -1e-6)
    return contains(shape, box.centre_x, box.centre_y) or any(cuts(box, *edge) for edge in edges(shape))


def star(chance, x, y, least, most, corners):
    angles = ((index + chance.uniform(0, 0.9)) * math.tau / corners for index in range(corners))
    rays = ((angle, chance.uniform(least, most)) for angle in angles)
    return tuple((x + math.cos(angle) * length, y + math.sin(angle) * length) for angle, length in rays)


@pytest.mark.parametrize("seed", range(40))
def test_no_body_ends_inside_or_beyond_a_solid(seed):
    chance = random.Random(seed)
    # The cave's wall is a line with no thickness, the easiest thing to pass through.
    outline = star(chance, 400, 300, 190, 290, 14)
    cave = Shape((*outline, outline[0]), closed=False)
    rocks = [
        Shape(
            star(chance, 400 + side * chance.uniform(110, 250), chance.uniform(100, 500), 4, 70, 7),
            chance.random() < 0.7,
        )
        for side in (-1, 1) * 4
    ]
    ledges = [
        Shape(star(chance, chance.uniform(200, 600), chance.uniform(200, 500), 20, 90, 2), False)
        for _ in "abc"
    ]
    body = Body(400, 320, chance.randint(4, 60), chance.randint(10, 90))
    clearance = Terrain(BOUNDS, [cave, *rocks], ledges).clearance_for(body.width, body.height)
    assert clearance[body.x].fits(body.y)

    visited = set()
    for tick in range(400):
        if tick % 10 == 0:
            speed, gravity = chance.choice((200, 900, 5000, 60_000)), chance.choice((GRAVITY, GRAVITY, 0))
            vx, body.vy = (
                chance.uniform(-speed, speed),
                chance.choice((body.vy, chance.uniform(-speed, speed))),
            )
        body.vx = vx
        move(body, clearance, gravity, NO_LIMIT, corner=12)
        visited.add((body.x, body.y))
        assert not any(is_inside(body, shape) for shape in (cave, *rocks))
        assert contains(Shape(outline), body.box.centre_x, body.box.centre_y)
    assert len(visited) > 20


def standing_on(*solids, x, platforms=()):
    body = Body(x, 50, 36, 84)
    clearance = Terrain(BOUNDS, solids, platforms).clearance_for(body.width, body.height)
    for _ in range(120):
        move(body, clearance, GRAVITY, 1000)
    return body, clearance


def walk(body, clearance, speed, ticks):
    grounded = []
    for _ in range(ticks):
        body.vx = speed
        move(body, clearance, GRAVITY, 1000)
        grounded.append(body.grounded)
    return grounded


def hill(rise, run):
    return Shape(((0, 500), (200, 500), (200 + run, 500 - rise), (800, 500 - rise), (800, 600), (0, 600)))


@pytest.mark.parametrize("run", [200, 173, 400, 555])
def test_a_slope_is_walked_both_ways_without_leaving_the_ground(run):
    body, clearance = standing_on(hill(200, run), x=100)
    assert all(walk(body, clearance, 340, 120))
    assert (body.x, body.y) == (pytest.approx(780, abs=1), 300)
    assert all(walk(body, clearance, -340, 120))
    assert (body.x, body.y) == (pytest.approx(100, abs=1), 500)


def test_a_body_at_rest_on_a_slope_stays_there():
    body, _ = standing_on(hill(200, 200), x=300)
    assert (body.x, body.y, body.grounded) == (300, 382, True)


def test_a_cliff_cannot_be_walked_up_or_stood_on():
    body, clearance = standing_on(hill(300, 80), x=100)
    walk(body, clearance, 340, 120)
    assert body.y > 490
    body, _ = standing_on(hill(300, 80), x=230)
    assert body.y > 490


def test_seams_and_small_steps_do_not_snag():
    chance = random.Random(1)
    tiles = [Shape(Rect(x, 500 + chance.uniform(-3, 3), x + 32, 600).corners) for x in range(0, 800, 32)]
    body, clearance = standing_on(*tiles, x=40)
    assert all(walk(body, clearance, 300, 120))
    assert body.x == 640


def test_a_step_that_is_too_high_is_a_wall():
    body, clearance = standing_on(hill(9, 0), x=100)
    walk(body, clearance, 300, 60)
    assert (body.x, body.blocked) == (182, True)


def test_a_sloping_platform_is_walked_up_and_not_fallen_through():
    ramp = Shape(((200, 500), (400, 400), (800, 400)), closed=False)
    body, clearance = standing_on(hill(0, 0), x=100, platforms=[ramp])
    assert all(walk(body, clearance, 300, 90))
    assert body.y == 400
    body = Body(250, 440, 36, 84)
    walk(body, clearance, 600, 40)
    assert body.y == 400


def test_a_body_pushed_out_of_the_side_under_the_map_is_put_where_it_fits():
    clearance = Terrain(BOUNDS, [hill(0, 0), Shape(Rect(700, 300, 800, 500).corners)]).clearance_for(36, 84)
    body = Body(820, 700, 36, 84)
    settle(body, clearance)
    assert (body.x, body.y) == (782, 700)


def test_a_buried_body_is_put_in_the_nearest_room_and_never_under_the_map():
    clearance = Terrain(BOUNDS, [hill(0, 0), Shape(Rect(300, 0, 340, 500).corners)]).clearance_for(36, 84)
    in_wall, in_floor = Body(305, 500, 36, 84), Body(600, 660, 36, 84)
    settle(in_wall, clearance)
    settle(in_floor, clearance)
    assert [(in_wall.x, in_wall.y), (in_floor.x, in_floor.y)] == [(282, 500), (600, 500)]


def test_a_rectangle_is_cut_as_the_same_outline_with_a_fifth_point_is():
    chance = random.Random(5)
    for _ in range(60):
        left, top, width, height = (chance.randrange(1, 80) / 4 for _ in range(4))
        corners = Rect(left, top, left + width, top + height).corners
        quick, slow = Shape(corners), Shape((*corners, (left, top + height / 2)))
        assert quick.block and not slow.block
        assert [*map(Terrain(BOUNDS, [quick]).cut, range(45))] == [
            *map(Terrain(BOUNDS, [slow]).cut, range(45))
        ]


def test_columns_that_are_taken_to_be_alike_are():
    chance = random.Random(6)
    for _ in range(20):
        boxes = [Rect.standing(*(chance.randrange(1, 1200) / 4 for _ in range(4))) for _ in range(6)]
        shapes = [Shape(box.corners[: chance.choice((2, 3, 4, 4))], chance.random() < 0.8) for box in boxes]
        terrain = Terrain(BOUNDS, shapes[:4], shapes[4:])
        assert all(terrain.cut(terrain.first_alike(x)) == terrain.cut(x) for x in range(-150, 460))


@pytest.mark.parametrize("seed", range(5))
def test_pieces_over_a_terrain_are_the_terrain_built_with_them(seed):
    chance = random.Random(seed)
    shapes = [
        Shape(star(chance, chance.uniform(0, 800), chance.uniform(200, 300), 4, 90, 5)) for _ in range(12)
    ]
    fixed = Terrain(BOUNDS, shapes[:2], shapes[2:4])
    pieces = [Piece(n, shapes[n : n + 1], shapes[n + 1 : n + 2]) for n in (4, 6, 8, 10)]
    layered = SwitchedTerrain(fixed, Strips(pieces, lambda piece: piece.area), frozenset({4, 8}))
    built = Terrain(BOUNDS, [*shapes[:2], shapes[4], shapes[8]], [*shapes[2:4], shapes[5], shapes[9]])
    assert all(layered.clearance_for(20, 40)[x] == built.clearance_for(20, 40)[x] for x in range(800))


def test_a_mover_waits_at_each_end_of_its_path_and_is_ground_wherever_it_is():
    mover = Mover(1, Rect(100, 400, 160, 410), [(0, 0), (120, 0), (120, -60)], speed=60, wait=1)
    corners = [mover.box_at(clock)[:2] for clock in (0, 60, 90, 210, 240, 300, 330, 480)]
    assert corners == [
        (100, 400),
        (100, 400),
        (130, 400),
        (220, 370),
        (220, 340),
        (220, 340),
        (220, 370),
        (100, 400),
    ]
    now = TerrainAt(Terrain(BOUNDS), Movers([mover]), 210)
    assert (now.ground_below(230, 0), now.ground_below(130, 0)) == (370, None)
