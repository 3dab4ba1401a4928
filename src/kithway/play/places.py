"""Levels as the story has left them, and going from one to another."""

from kithway.logic.locks import Unmet
from kithway.play.context import PlayContext
from kithway.play.happenings import Entered, Happening
from kithway.play.state import Taken, Visit
from kithway.play.travel import entry_condition, has_returned, is_outing
from kithway.story import Story
from kithway.world import simulation
from kithway.world.layout import Layout, Npc, Pickup
from kithway.world.state import LevelFacts
from kithway.world.world import World


def why_locked(play: PlayContext, level: str) -> list[Unmet]:
    """Every reason why the hero cannot go into a level now. It is empty for an open level."""
    return play.story.unmet(entry_condition(play.game, level))


def finds_in(play: PlayContext, level: str) -> tuple[int, int]:
    """How many of the collectibles that lie in a level have been found, and how many there are."""
    items = {
        pickup.item
        for pickup in play.layouts[level].pickups()
        if play.game.script.items[pickup.item].category
    }
    return sum(map(play.story.has_found, items)), len(items)


def facts_in_level(play: PlayContext, level: str) -> LevelFacts:
    layout, story = play.layouts[level], play.story
    return LevelFacts(
        absent=frozenset(
            thing for thing, condition in layout.conditions.items() if not story.holds(condition)
        ),
        emptied=frozenset(
            taken.thing
            for taken in play.state.taken
            if taken.level == level and _is_gone(layout, taken, story)
        ),
        cleared_before=story.has_cleared(level),
    )


def characters_about(play: PlayContext) -> list[str]:
    """Those who stand in the hero's level, or outside one in any open level. With no levels, everyone."""
    everyone = list(play.game.script.others)
    if not play.game.levels:
        return everyone
    levels = [play.world.level.id] if play.world else [id for id in play.levels if not why_locked(play, id)]
    standing: set[str] = set()
    for level in levels:
        absent, things = facts_in_level(play, level).absent, play.layouts[level].things
        standing.update(t.character for t in things if isinstance(t, Npc) and t.id not in absent)
    return [character for character in everyone if character in standing]


def take(play: PlayContext, level: str, pickup: Pickup) -> list[Happening]:
    others = [taken for taken in play.state.taken if (taken.level, taken.thing) != (level, pickup.id)]
    play.state.taken = [*others, Taken(level, pickup.id, pickup.item, play.story.day)]
    return [*play.story.give(pickup.item, pickup.count)]


def go_to(play: PlayContext, level: str | None, by_portal: bool = False) -> list[Happening]:
    time_passes = play.story.go_out() if level and is_outing(play.levels[level]) else []
    play.state.conversation = play.state.scene = None
    arrive(play, level)
    if play.world and by_portal:
        play.world.hero.interact_held = True  # Or the same press would use a portal by the entrance.
    return [*time_passes, Entered(level, by_portal)]


def arrive(play: PlayContext, level: str | None) -> None:
    """Put the hero, rested, at a level's start, or on the world map."""
    play.story.level = level
    if level is None:
        play.world = play.state.visit = None
        return
    layout, seed = play.layouts[level], int(play.state.chance.fraction() * (1 << 32))
    play.world = simulation.enter(
        play.rules, play.levels[level], layout, play.loadout, facts_in_level(play, level), seed
    )
    play.state.visit = Visit(level, layout.fingerprint, play.world.state)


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


def _is_gone(layout: Layout, taken: Taken, story: Story) -> bool:
    pickup = layout.things_by_id.get(taken.thing)
    # If the author has since put something else there, that is new.
    if not isinstance(pickup, Pickup) or pickup.item != taken.item:
        return False
    # It has become a collectible since, or its collection does not persist.
    if story.script.items[pickup.item].category and not story.has_found(pickup.item):
        return False
    return not has_returned(pickup, taken.day, story.day)
