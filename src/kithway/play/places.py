"""Levels as the story has left them, and going from one to another."""

from kithway.logic.locks import Unmet
from kithway.play.context import PlayContext
from kithway.play.happenings import Entered, Happening
from kithway.play.state import Taken, Visit
from kithway.play.travel import entry_condition, has_returned, is_outing
from kithway.story import Script, Story
from kithway.world import simulation
from kithway.world.layout import Layout
from kithway.world.objects.uses import Use
from kithway.world.state import LevelFacts
from kithway.world.world import World


def why_locked(play: PlayContext, level: str) -> list[Unmet]:
    """Every reason why the hero cannot go into a level now. It is empty for an open level."""
    return play.story.unmet(entry_condition(play.game, level))


def open_levels(play: PlayContext) -> list[str]:
    return [level for level in play.levels if not why_locked(play, level)]


def collectibles_given(script: Script, use: Use) -> list[str]:
    gains = (change.counter for change in use.changes if change.how == "add")
    return [name for kind, name, _ in gains if kind == "item" and script.items[name].category]


def finds_in(play: PlayContext, level: str) -> tuple[int, int]:
    """How many of the collectibles that lie in a level have been found, and how many there are."""
    uses = (use for _, use in play.layouts[level].uses())
    items = {item for use in uses for item in collectibles_given(play.story.script, use)}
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
        on=frozenset(t.id for t in layout.things if t.on_when is not None and t.on_when.holds(story.value)),
        silent=frozenset(
            thing.id for thing, use in layout.uses() if use.event and story.why_locked(use.event)
        ),
        cleared_before=story.has_cleared(level),
    )


def characters_about(play: PlayContext) -> list[str]:
    """Those who stand in the hero's level, or outside one in any open level. With no levels, everyone."""
    everyone = list(play.game.script.others)
    if not play.game.levels:
        return everyone
    standing: set[str | None] = set()
    for level in [play.world.level.id] if play.world else open_levels(play):
        facts = facts_in_level(play, level)
        gone = facts.absent | facts.emptied
        standing.update(
            use.talks_to
            for thing, use in play.layouts[level].uses()
            if thing.id not in gone and use.needs.holds(play.story.value)
        )
    return [character for character in everyone if character in standing]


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


def _is_gone(layout: Layout, taken: Taken, story: Story) -> bool:
    thing = layout.things_by_id.get(taken.thing)
    use = next((use for use in thing.uses if use.once), None) if thing else None
    # If the author has since put something else there, that is new.
    if thing is None or use is None or thing.subject != taken.item:
        return False
    # It has become a collectible since, or its collection does not persist.
    if not all(map(story.has_found, collectibles_given(story.script, use))):
        return False
    return not has_returned(use, taken.day, story.day)
