"""What the hero's blows do to map objects."""

from kithway.world.hero.interaction import is_behind_a_wall
from kithway.world.state import HERO, Blow
from kithway.world.world import World


def strike_things(world: World, blow: Blow) -> None:
    """Each hit of a blow lands once on each object. A swing does not reach through a wall."""
    if blow.owner != HERO:
        return
    box = blow.box
    for thing in world.layout.targets_by_x.near(box.left, box.right):
        is_hit = -thing.id not in blow.struck and thing.area.overlaps(box) and thing.is_shown(world)
        if is_hit and (blow.effect == "shoot" or not is_behind_a_wall(world, thing.area)):
            blow.struck.append(-thing.id)
            thing.strike(world, blow.skill, max(1, int(blow.power)))
