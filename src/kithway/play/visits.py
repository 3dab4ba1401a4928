"""Going from level to level, and coming back after dying."""

from kithway.play.context import PlayContext
from kithway.play.happenings import Entered, Happening, Retried
from kithway.play.places import facts_in_level
from kithway.play.state import RetryPoint, Visit
from kithway.play.travel import (
    can_be_cleared,
    clears_on_entry,
    is_on_foot,
    is_outing,
)
from kithway.world import simulation
from kithway.world.hero.arriving import is_blocked
from kithway.world.objects.uses import Destination
from kithway.world.state import LevelFacts
from kithway.world.world import World


def go_to(play: PlayContext, way: Destination, by_portal: bool = False) -> list[Happening]:
    level = way.level
    if level and way.shift and play.world and is_blocked(preview(play, level), play.world.hero.body, way):
        return []
    play.state.conversation = play.state.scene = None
    if level and play.world and is_on_foot(play.game, way):
        _walk_in(play, play.world, level, way)
        return [Entered(level, by_portal and not way.on_foot, on_foot=True)]
    time_passes = play.story.go_out() if level and is_outing(play.levels[level]) else []
    arrive(play, level, play.layouts[level].entrances[way.entrance].id if level and way.entrance else None)
    if play.world and by_portal:
        play.world.hero.interact_held = True  # Or the same press would use a portal by the entrance.
    return [*time_passes, Entered(level, by_portal)]


def arrive(play: PlayContext, level: str | None, at: int | None = None) -> None:
    """Put the hero, rested, at a level's start or `at` one of its objects, or else on the world map."""
    play.story.level = level
    play.state.retry_point = RetryPoint(level, at) if level else None
    if level is None:
        play.world = play.state.visit = None
        return
    facts, layout = _facts_on_entry(play, level), play.layouts[level]
    _begin_visit(
        play, simulation.enter(play.rules, play.levels[level], layout, play.loadout, facts, _seed(play), at)
    )


def retry(play: PlayContext, world: World) -> list[Happening]:
    """Bring a fallen hero back at the retry point, in whichever level that is."""
    point = play.state.retry_point
    if point is None or point.level == world.level.id:
        simulation.retry(world)
        return [Retried()]
    arrive(play, point.level, point.thing)
    assert play.world
    simulation.retry(play.world)
    return [Entered(point.level, on_foot=True), Retried()]


def retry_from(play: PlayContext, world: World, thing: int) -> None:
    play.state.retry_point, world.state.checkpoint = RetryPoint(world.level.id, thing), thing


def would_lose_progress(world: World) -> bool:
    """Whether leaving would lose fights won, or ground gained, in a level that is not clear yet."""
    state = world.state
    has_fought = state.sieges or len(state.monsters) + len(state.arrivals) < _woken(world)
    is_unfinished = can_be_cleared(world.level) and not (world.facts.cleared_before or state.clear_announced)
    is_past_a_checkpoint = state.checkpoint is not None and world.level.kind != "room"
    has_got_on = has_fought or is_past_a_checkpoint or world.level.part_of
    return bool(is_unfinished and has_got_on)


def _woken(world: World) -> int:
    return sum(point.count for point in world.layout.spawn_points if point.id in world.state.fired)


def _walk_in(play: PlayContext, left: World, level: str, way: Destination) -> None:
    state = play.state
    point = state.retry_point = state.retry_point or RetryPoint(left.level.id, left.state.checkpoint)
    play.story.level = level
    facts = _facts_on_entry(play, level)
    world = simulation.walk_in(left, play.levels[level], play.layouts[level], facts, _seed(play), way)
    world.state.checkpoint = point.thing if point.level == level else None
    _begin_visit(play, world)


def _facts_on_entry(play: PlayContext, level: str) -> LevelFacts:
    """A room with nothing to fight is cleared without a word."""
    if play.levels[level].kind == "room" and clears_on_entry(play.game, level):
        play.story.clear_level(level)
    return facts_in_level(play, level)


def _begin_visit(play: PlayContext, world: World) -> None:
    level = world.level
    play.world, play.state.visit = world, Visit(level.id, world.layout.fingerprint, world.state)
    world.state.clear_announced = level.kind == "room" and world.facts.cleared_before
    if level.id not in play.state.seen:
        play.state.seen.append(level.id)


def _seed(play: PlayContext) -> int:
    return int(play.state.chance.fraction() * (1 << 32))


def preview(play: PlayContext, level: str) -> World:
    """A level as the hero would find it now, to be looked at and thrown away."""
    facts = facts_in_level(play, level)
    return simulation.enter(play.rules, play.levels[level], play.layouts[level], play.loadout, facts, seed=0)


def resume(play: PlayContext, visit: Visit) -> World:
    """Put the hero back in a level, exactly as a snapshot has it."""
    level = play.story.level = visit.level
    play.state.visit = visit
    play.world = simulation.resume(
        play.rules,
        play.levels[level],
        play.layouts[level],
        play.loadout,
        facts_in_level(play, level),
        visit.world,
    )
    return play.world
