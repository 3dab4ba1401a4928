"""Climbing."""

from kithway.world.commands import Commands
from kithway.world.hero.interaction import thing_in_reach
from kithway.world.hero.jumping import start_jump
from kithway.world.objects.ground.ladder import Ladder
from kithway.world.physics.body import Body, move
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import STEP
from kithway.world.state import Hero
from kithway.world.units import TICK, TICKS_PER_SECOND, ticks
from kithway.world.world import World

REGRAB_SECONDS = 0.25
"""After jumping off or letting go, so that holding up does not catch the same rung again."""

PULL = 2
"""The hero is drawn to the middle of a ladder at this many times the climbing speed."""


def ladder_at(world: World, body: Body) -> Rect | None:
    """The nearest ladder that a body touches or stands on top of. It reaches up for one with its hands."""
    box = body.box
    touched = [
        ladder.area
        for ladder in world.layout.near(Ladder, box.left, box.right)
        if ladder.id not in world.facts.absent
        and ladder.area.left < box.right
        and box.left < ladder.area.right
        and ladder.area.top <= box.bottom
        and box.top < ladder.area.bottom
    ]
    return min(touched, key=lambda area: (abs(area.centre_x - body.x), area.top), default=None)


def try_to_climb(world: World, hero: Hero, commands: Commands) -> bool:
    if commands.up == commands.down or world.clock < hero.climbs_from or hero.cast:
        return False
    body = hero.body
    if (ladder := ladder_at(world, body)) is None:
        return False
    if commands.up:
        # The same key is also the one for talking and taking.
        has_way = body.y > ladder.top and not (hero.interact_wanted and thing_in_reach(world))
    else:
        column = world.clearance_of(body)[_middle(ladder, body)]
        has_way = not body.grounded or (body.y + STEP < ladder.bottom and column.fits(body.y + 1))
        has_way &= not commands.jump  # Down and jump drops, here as on any platform.
    if has_way:
        hero.motion, hero.rising = "climbing", False
        body.grounded, body.carry_y = False, 0.0
        hero.regain_footing()
    return has_way


def steer_on_ladder(world: World, hero: Hero, commands: Commands) -> None:
    body, movement = hero.body, world.rules.movement
    if (ladder := ladder_at(world, body)) is None:
        hero.motion = "free"
        return
    hero.facing = (hero.cast is None and commands.move) or hero.facing
    hero.grace_until = world.clock + 2 + ticks(movement.ledge_grace)
    if world.clock < hero.jump_wanted_until:
        hero.motion, hero.climbs_from = "free", world.clock + ticks(REGRAB_SECONDS)
        body.vx, body.vy = commands.move * movement.walk_speed, 0.0
        if commands.down:
            hero.jump_wanted_until = hero.grace_until = 0
        else:
            start_jump(world, hero, movement.jump_height)
        return
    speed = 0 if hero.cast else movement.climb_speed * world.stats_of(hero).pace
    way = commands.down - commands.up
    body.vy = way * speed
    # While climbing up or down, a sideways push does not take the hero off a narrow ladder.
    if commands.move and (not way or ladder.width > 2 * body.width):
        body.vx = commands.move * speed
    else:
        pull = PULL * movement.climb_speed
        body.vx = max(-pull, min(pull, (_middle(ladder, body) - body.x) * TICKS_PER_SECOND))


def move_on_ladder(world: World, hero: Hero) -> None:
    """One-way platforms across a ladder are climbed through. The hero steps off at its top and its foot."""
    body, clearance = hero.body, world.clearance_of(hero.body)
    speed, body.vy = body.vy, 0.0
    travel = body.carry_y + speed * TICK
    move(body, clearance, gravity=0, top_speed=0)
    body.vy, body.carry_y = speed, travel - int(travel)
    column, target = clearance[body.x], body.y + int(travel)
    if (ladder := ladder_at(world, body)) is None:
        return
    if speed < 0:
        body.y = max(target, column.ceiling(body.y), int(ladder.top))
        is_done = body.y == ladder.top and ladder_at(world, body) == ladder
    else:
        floor = min(column.solid_floor(body.y), column.floor(max(body.y, int(ladder.bottom) - STEP)))
        body.y = min(target, floor)
        is_done = speed > 0 and body.y == floor
    if is_done:
        hero.motion, body.vx, body.vy, body.carry_y = "free", 0.0, 0.0, 0.0
        body.grounded = column.floor(body.y) == body.y


def _middle(ladder: Rect, body: Body) -> int:
    """The nearest x at which the body is wholly on the ladder, or as nearly so as it can be."""
    spare = max(0.0, ladder.width - body.width) / 2
    return round(max(ladder.centre_x - spare, min(ladder.centre_x + spare, body.x)))
