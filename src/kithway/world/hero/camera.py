"""The camera leads the hero, and stays within the map or a shut arena. Shake is added when drawing."""

from kithway.world.physics.shapes import Point
from kithway.world.world import World

FEET_BELOW_MIDDLE = 0.2
"""Of the view's height."""

HEADROOM = 0.08
"""The share of the view that is always kept above the hero."""

ARENA_MARGIN = 96

ARENA_DEPTH = 0.5
"""A shut arena's floor is kept in view from as much as this share of the view above it."""

# How much of the remaining way is covered in a tick.
LEAD_EASE = 0.04
FOLLOW_EASE = 0.14
JUMP_EASE = 0.03


def follow_hero(world: World) -> None:
    camera, hero = world.state.camera, world.hero
    if hero.body.grounded or hero.motion in ("climbing", "sliding"):
        camera.ground = hero.body.y
    camera.lead += (hero.facing * world.rules.movement.look_ahead - camera.lead) * LEAD_EASE
    x, y = _target(world)
    camera.x += (x - camera.x) * FOLLOW_EASE
    # The view hardly bobs with a jump, but keeps up with a fall or a climb.
    is_hop = not hero.body.grounded and 0 < camera.y - y < world.rules.view[1] / 3
    camera.y += (y - camera.y) * (JUMP_EASE if is_hop else FOLLOW_EASE)
    if world.rules.movement.ground_margin is not None:
        camera.y = min(camera.y, max(y, _lowest_view(world)))


def snap_to_hero(world: World) -> None:
    camera = world.state.camera
    camera.lead, camera.ground = 0.0, world.hero.body.y
    camera.x, camera.y = _target(world)


def kept_in_map(world: World, x: float, y: float) -> Point:
    """The nearest middle for the view that shows nothing beyond the map."""
    bounds, (width, height) = world.layout.bounds, world.rules.view
    return _within(x, width, bounds.left, bounds.right), _within(y, height, bounds.top, bounds.bottom)


def _target(world: World) -> Point:
    body = world.hero.body
    width, height = world.rules.view
    x = body.x + world.state.camera.lead
    for arena in world.shut_arenas:
        box = arena.bounds.grown(ARENA_MARGIN * world.scale, 0)
        x = _within(x, width, box.left, box.right)
        x = _within(x, 0, body.x - width / 2 + body.width, body.x + width / 2 - body.width)
    return kept_in_map(world, x, _keeping_ground_in_view(world, body.y - height * FEET_BELOW_MIDDLE))


def _keeping_ground_in_view(world: World, y: float) -> float:
    """The view stays low enough to show the last foothold, unless that would lose the hero off its top."""
    margin, ground = world.rules.movement.ground_margin, world.state.camera.ground
    if margin is None or ground is None:
        return y
    height = world.rules.view[1]
    for arena in world.shut_arenas:
        if 0 < arena.bounds.bottom - ground <= height * ARENA_DEPTH:
            ground = arena.bounds.bottom
    return max(y, min(ground - height * (0.5 - margin), _lowest_view(world)))


def _lowest_view(world: World) -> float:
    body = world.hero.body
    return body.y - body.height + world.rules.view[1] * (0.5 - HEADROOM)


def _within(middle: float, size: float, low: float, high: float) -> float:
    if high - low <= size:
        return (low + high) / 2
    return min(max(middle, low + size / 2), high - size / 2)
