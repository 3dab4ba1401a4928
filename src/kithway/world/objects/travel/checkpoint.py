"""Where the hero comes back to after dying."""

from kithway.world.happenings import CheckpointReached
from kithway.world.objects.context import Surroundings
from kithway.world.objects.looks import GOLD, POST, UNLIT, WOOD, Sketch, oval, path
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Rect

LEAP_HEIGHT = 300
"""A hero who leaps over a checkpoint, this high at most, has reached it too."""


def _lamp(colour: str) -> str:
    return POST + oval(0, -74, 38, 20, colour) + path("M-22 -98H22V-91H-22Z", WOOD)


class Checkpoint(Thing):
    """Where a retry starts, once touched."""

    size = (48, 96)
    sketch = Sketch("checkpoint", (40, 96), _lamp(UNLIT), _lamp(GOLD))

    def step(self, world: Surroundings) -> None:
        if not _is_passing(world, self.area):
            return
        # Between two that overlap, the hero keeps the one that they have.
        last = world.state.checkpoint
        if last is None or last in world.facts.absent or not _is_passing(world, world.area_of(last)):
            world.state.checkpoint = self.id
            world.report(CheckpointReached(self.id))

    def is_open(self, world: Surroundings) -> bool:
        return world.state.checkpoint == self.id


def _is_passing(world: Surroundings, area: Rect) -> bool:
    body = world.hero.body
    if not area.left - body.width < body.x < area.right + body.width:
        return False
    beneath = min(body.y + LEAP_HEIGHT * world.scale, world.clearance_of(body)[body.x].solid_floor(body.y))
    return area.overlaps(body.box._replace(bottom=beneath))
