"""A box and how it moves."""

from dataclasses import dataclass

from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import FAR, STEP, Clearance, Column
from kithway.world.units import TICK

STEEP_RUN = 8
STEEP_RISE = 16
"""Ground that rises more than this over STEEP_RUN cannot be walked up or stood on."""


@dataclass(slots=True)
class Body:
    x: int
    """The middle of its feet."""
    y: int
    width: int
    height: int
    vx: float = 0.0
    vy: float = 0.0
    carry_x: float = 0.0
    """The part of a pixel that it has moved beyond x."""
    carry_y: float = 0.0
    grounded: bool = False
    blocked: bool = False
    """Whether a wall stopped its last step."""

    @property
    def box(self) -> Rect:
        left = self.x - self.width // 2
        return Rect(left, self.y - self.height, left + self.width, self.y)


def move(body: Body, clearance: Clearance, gravity: float, top_speed: float, corner: int = 0) -> None:
    """Move for one tick. With no gravity the body flies, through platforms too.

    A rising body that clips a corner by up to `corner` pixels slips round it.
    """
    travel = body.carry_x + body.vx * TICK
    pixels = int(travel)
    body.carry_x = travel - pixels
    if pixels:
        x = body.x
        # Most steps are short, and on ground that is the same all the way.
        if (
            -2 <= pixels <= 2
            and (here := clearance[x]) is clearance[x + pixels]
            and (pixels & 1 or here is clearance[x + pixels // 2])
        ):
            body.x, body.blocked = x + pixels, False
        else:
            _cross(body, clearance, pixels)
    if body.grounded and body.vy >= 0:
        body.vy = 0.0
        return

    body.grounded = False
    before = body.vy
    after = before + gravity * TICK
    after = body.vy = top_speed if top_speed < after else after
    travel = body.carry_y + (before + after) / 2 * TICK
    pixels = int(travel)
    body.carry_y = travel - pixels
    if pixels < 0:
        _rise(body, clearance, -pixels, corner)
    elif not gravity:
        body.y = min(body.y + pixels, clearance[body.x].solid_floor(body.y))
    elif body.vy > 0:
        _fall(body, clearance, pixels)


def drop_through(body: Body, clearance: Clearance) -> bool:
    """Let go of the platform underfoot, if that is all that holds the body up."""
    if not (body.grounded and clearance[body.x].fits(body.y + 1)):
        return False
    body.y += 1
    body.grounded = False
    return True


def is_at_edge(body: Body, clearance: Clearance, direction: int) -> bool:
    """Whether walking on would take it off a ledge."""
    lookahead = body.width * 3 // 4
    ahead = clearance[body.x + direction * lookahead]
    if ahead is clearance[body.x] or not ahead.fits(body.y):
        return False
    return ahead.floor(body.y - lookahead) > body.y + 2 * lookahead + STEP


def lands_within(body: Body, clearance: Clearance, pixels: float) -> bool:
    """Whether falling this far would bring it to stand, and not to slide."""
    floor = clearance[body.x].floor(body.y)
    return floor - body.y < pixels and not _downhill(clearance, body.x, floor)


def settle(body: Body, clearance: Clearance) -> None:
    """Put the body in the nearest place where it fits, after it or the terrain has been placed anew."""
    if not clearance[body.x].fits(body.y):
        body.x, body.y = _nearest_fit(clearance, body.x, body.y)
    if clearance[body.x].floor(body.y) != body.y:
        body.grounded = False


def _nearest_fit(clearance: Clearance, x: int, y: int) -> tuple[int, int]:
    bounds = clearance.terrain.bounds
    best, shortest = (x, y), float(FAR)
    for distance in range(int(max(x - bounds.left, bounds.right - x))):
        if distance >= shortest:
            break
        for other_x in (x - distance, x + distance):
            for other_y in clearance[other_x].nearest_fits(y):
                # Over the map's roof and under its floor there is room for anything, as a last resort.
                is_off_map = not bounds.top < other_y < bounds.bottom + clearance.height
                length = distance + abs(other_y - y) + is_off_map * (bounds.width + bounds.height)
                if length < shortest:
                    best, shortest = (other_x, other_y), length
    return best


def _cross(body: Body, clearance: Clearance, pixels: int) -> None:
    direction = 1 if pixels > 0 else -1
    here = clearance[body.x]
    body.blocked = False
    for x in range(body.x + direction, body.x + pixels + direction, direction):
        ahead = clearance[x]
        if ahead is not here:
            y = _height_after_step(body, here, ahead)
            if y is None or (y < body.y - 1 and _is_steep(clearance, body.x, body.y, direction)):
                body.vx = body.carry_x = 0.0
                body.blocked = True
                return
            if body.grounded:
                slips = y > body.y + 1 and _downhill(clearance, x, y)
                body.grounded = ahead.floor(y) == y and not slips
            body.y, here = y, ahead
        body.x = x


def _height_after_step(body: Body, here: Column, ahead: Column) -> int | None:
    y = body.y
    floor = ahead.floor(y - STEP)
    if body.grounded and floor <= y + STEP:
        return floor
    if not ahead.fits(y):
        return floor if floor < y else None
    # In the air, a platform that was underfoot and is now just above the feet is a ramp met from the side.
    meets_ramp = floor < y and here.floor(y - STEP) >= y
    return floor if meets_ramp else y


def _is_steep(clearance: Clearance, x: int, y: int, direction: int) -> bool:
    return not clearance[x + direction * STEEP_RUN].fits_between(y - STEEP_RISE, y)


def _downhill(clearance: Clearance, x: int, y: int) -> int:
    """The way that a body slides from here, or 0 if it can stand."""
    for direction in (-1, 1):
        beside = clearance[x + direction]
        if beside.fits(y) and beside.floor(y) > y + 1 and _is_steep(clearance, x, y, -direction):
            return direction
    return 0


def _fall(body: Body, clearance: Clearance, pixels: int) -> None:
    target = body.y + pixels
    while (floor := clearance[body.x].floor(body.y)) <= target:
        body.y = floor
        slide = _downhill(clearance, body.x, floor)
        if not slide:
            body.vy = body.carry_y = 0.0
            body.grounded = True
            return
        body.x += slide
    body.y = target


def _rise(body: Body, clearance: Clearance, pixels: int, corner: int) -> None:
    target = body.y - pixels
    body.y = max(target, clearance[body.x].ceiling(body.y))
    if body.y == target:
        return
    for direction in (-1, 1):
        if direction * body.vx < 0:
            continue
        for x in range(body.x + direction, body.x + direction * (corner + 1), direction):
            if not clearance[x].fits(body.y):
                break
            if clearance[x].ceiling(body.y) < target - STEEP_RISE:
                body.x, body.y = x, target
                return
    body.vy = body.carry_y = 0.0
