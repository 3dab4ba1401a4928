"""The things that the hero uses or gathers."""

from itertools import pairwise

from kithway.world.commands import Commands
from kithway.world.happenings import PickedUp, Rummaging
from kithway.world.objects.thing import Thing
from kithway.world.physics.body import move
from kithway.world.physics.shapes import Rect
from kithway.world.state import Rummage
from kithway.world.units import ticks
from kithway.world.world import World

ARM = 2
"""The narrowest gap that the hero reaches through."""

DROP_SETTLES = 0.4
"""Seconds in which a drop is seen to fall before it can be gathered."""


def thing_in_reach(world: World) -> Thing | None:
    """What the interact key would act on: the nearest thing that is of any use."""
    body, reach = world.hero.body, world.rules.movement.reach
    box = body.box.grown(reach, reach / 2)
    usable = [
        thing
        for thing in world.things_between(box.left, box.right)
        if (area := thing.area_in(world)).overlaps(box)
        and thing.is_usable(world)
        and not is_behind_a_wall(world, area)
    ]

    def remoteness(thing: Thing) -> tuple[float, bool]:
        area = thing.area_in(world)
        distance = abs(area.centre_x - body.x) + abs(area.bottom - body.y)
        # What is used only once wins a tie: after that it is out of the way, which the other never is.
        return distance, not any(use.once for use in thing.uses)

    return min(usable, key=remoteness, default=None)


def interact(world: World, commands: Commands) -> None:
    hero = world.hero
    wanted, hero.interact_wanted = hero.interact_wanted, False
    if hero.rummage:
        _rummage_on(world, hero.rummage, commands)
    elif wanted and world.can_act(hero) and (thing := thing_in_reach(world)):
        _use(world, thing)


def gather_drops(world: World) -> None:
    state, movement = world.state, world.rules.movement
    within_reach = world.hero.body.box.grown(movement.reach, movement.reach)
    for drop in list(state.drops):
        body = drop.body
        if not body.grounded:
            move(body, world.ground_for(body), movement.gravity, movement.fall_speed)
        # One that falls off the map goes to the hero, as the story may need it.
        is_gathered = within_reach.overlaps(body.box) or body.y > world.layout.bounds.bottom + body.height
        if is_gathered and world.clock >= drop.born + ticks(DROP_SETTLES):
            state.drops.remove(drop)
            world.report(PickedUp(drop.item, drop.count))


def is_behind_a_wall(world: World, area: Rect) -> bool:
    """A thing that is set into a wall, as a door may be, is not behind it."""
    hero = world.hero.body.box
    if area.nearest(*hero.centre) == hero.centre:
        return False
    lines = (
        world.terrain.solid_along((hero.centre_x, y), area.centre, ARM)
        for y in (hero.centre_y, hero.top + ARM, hero.bottom - ARM)
    )
    return all((True, False) in pairwise(line) for line in lines)


def _use(world: World, thing: Thing) -> None:
    if not thing.takes_time:
        thing.use(world)
        return
    world.hero.body.vx = 0.0
    ends = world.clock + ticks(world.rules.movement.rummage_seconds)
    world.hero.rummage = Rummage(thing.id, world.clock, ends)
    world.report(Rummaging(thing.id))


def _rummage_on(world: World, rummage: Rummage, commands: Commands) -> None:
    hero = world.hero
    container = world.layout.things_by_id[rummage.container]
    moved = commands.move or hero.body.vy < 0 or hero.cast
    if moved or container is not thing_in_reach(world):
        hero.rummage = None
    elif world.clock >= rummage.ends:
        hero.rummage = None
        container.use(world)
