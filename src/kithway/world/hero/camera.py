"""The camera leads the hero, and stays within the map or a shut arena. Shake is added when drawing."""

from kithway.world.physics.shapes import Point
from kithway.world.world import World

FEET_BELOW_MIDDLE = 0.2
"""Of the view's height."""

ARENA_MARGIN = 96

# How much of the remaining way is covered in a tick.
LEAD_EASE = 0.04
FOLLOW_EASE = 0.14
JUMP_EASE = 0.03


def follow_hero(world: World) -> None:
    camera, hero = world.state.camera, world.hero
    camera.lead += (hero.facing * world.rules.movement.look_ahead - camera.lead) * LEAD_EASE
    x, y = _target(world)
    camera.x += (x - camera.x) * FOLLOW_EASE
    # The view hardly bobs with a jump, but keeps up with a fall or a climb.
    is_hop = not hero.body.grounded and 0 < camera.y - y < world.rules.view[1] / 3
    camera.y += (y - camera.y) * (JUMP_EASE if is_hop else FOLLOW_EASE)


def snap_to_hero(world: World) -> None:
    camera = world.state.camera
    camera.lead = 0.0
    camera.x, camera.y = _target(world)


def _target(world: World) -> Point:
    body, bounds = world.hero.body, world.layout.bounds
    width, height = world.rules.view
    x = body.x + world.state.camera.lead
    for arena in world.shut_arenas:
        box = arena.bounds.grown(ARENA_MARGIN * world.scale, 0)
        x = _within(x, width, box.left, box.right)
        x = _within(x, 0, body.x - width / 2 + body.width, body.x + width / 2 - body.width)
    y = body.y - height * FEET_BELOW_MIDDLE
    return _within(x, width, bounds.left, bounds.right), _within(y, height, bounds.top, bounds.bottom)


def _within(middle: float, size: float, low: float, high: float) -> float:
    if high - low <= size:
        return (low + high) / 2
    return min(max(middle, low + size / 2), high - size / 2)
