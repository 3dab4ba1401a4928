"""What movers do to a body: carry it, lift it, push it, and sometimes crush it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from kithway.world.physics.body import Body
from kithway.world.physics.movers import Mover
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import STEP, Clearance, Terrain

WRIGGLE = 12
"""A body that is squeezed slips out, if there is room for it within so many pixels."""


class MovingGround(Protocol):
    terrain: Terrain

    @property
    def terrain_now(self) -> Terrain: ...
    @property
    def clock(self) -> int: ...


class Carried(NamedTuple):
    rides: Mover | None
    crushed: bool
    """It has no room where it is, and the caller must put it somewhere else."""


def carry(body: Body, movers: Sequence[Mover], ground: MovingGround, *, floats: bool = False) -> Carried:
    """Bring a body from the last tick's places of the movers to this tick's.

    One that `floats`, as a flier does, is not lifted by one-way platforms.
    """
    still = ground.terrain.clearance_for(body.width, body.height)
    moves = [(mover, mover.box_at(ground.clock - 1), mover.box_at(ground.clock)) for mover in movers]
    rides, start = None, body.box
    for mover, was, box in moves:
        if _stands_on(body, was, still):
            rides = mover
            _shift(body, still, int(box.left - was.left), int(box.top - was.top))
            break
    for mover, was, box in () if floats else moves:
        if not mover.solid and start.bottom <= was.top and box.top < body.y and _is_over(body, was, box):
            _shift(body, still, 0, int(box.top) - body.y)
    is_pushed = False
    for mover, was, box in moves:
        if mover.solid and box.overlaps(body.box):
            _push(body, still, start, was, box)
            is_pushed = True

    if not (is_pushed or rides or (body.grounded and still[body.x].floor(body.y) != body.y)):
        return Carried(None, crushed=False)
    clearance = ground.terrain_now.clearance_for(body.width, body.height)
    crushed = not (clearance[body.x].fits(body.y) or _wriggle(body, still, clearance))
    body.grounded = body.grounded and clearance[body.x].floor(body.y) == body.y
    return Carried(rides, crushed)


def _is_over(body: Body, *boxes: Rect) -> bool:
    left = body.x - body.width // 2
    return any(box.left < left + body.width and left < box.right for box in boxes)


def _stands_on(body: Body, box: Rect, still: Clearance) -> bool:
    """With one foot on firm ground, it goes with whichever is under its middle."""
    if not (body.grounded and body.y == box.top and _is_over(body, box)):
        return False
    return box.left <= body.x < box.right or still[body.x].floor(body.y) != body.y


def _shift(body: Body, still: Clearance, dx: int, dy: int) -> None:
    """Move it as far as walls allow. It rises first and sinks last, so as not to catch on a ledge."""
    if dy < 0:
        body.y = max(body.y + dy, still[body.x].ceiling(body.y))
    way = 1 if dx > 0 else -1
    for _ in range(abs(dx)):
        ahead = still[body.x + way]
        if not ahead.fits(body.y):
            if (step := ahead.floor(body.y - STEP)) > body.y:
                break
            body.y = step
        body.x += way
    if dy > 0:
        body.y = min(body.y + dy, still[body.x].floor(body.y))


def _push(body: Body, still: Clearance, start: Rect, was: Rect, box: Rect) -> None:
    """Out of a solid mover, on the side of it where the body was at the `start` of the tick."""
    own = body.box
    if start.bottom <= was.top:
        _shift(body, still, 0, int(box.top - own.bottom))
    elif start.top >= was.bottom:
        body.y = min(int(box.bottom) + body.height, still[body.x].solid_floor(body.y))
        body.vy = max(body.vy, 0.0)
    else:
        is_left = start.centre_x < was.centre_x
        _shift(body, still, int(box.left - own.right if is_left else box.right - own.left), 0)


def _wriggle(body: Body, still: Clearance, clearance: Clearance) -> bool:
    for dx, dy in ((-1, 0), (1, 0), (0, -1)):
        for distance in range(1, WRIGGLE + 1):
            x, y = body.x + dx * distance, body.y + dy * distance
            if not still[x].fits(y):
                break
            if clearance[x].fits(y):
                body.x, body.y = x, y
                return True
    return False
