"""Levels as the story has left them."""

from kithway.logic.locks import Unmet
from kithway.play.context import PlayContext
from kithway.play.state import Taken
from kithway.play.travel import (
    entry_condition,
    has_returned,
    is_walked,
    menu_leads_to_the_world_map,
    rooms_of,
)
from kithway.story import Script, Story
from kithway.story.quests import QuestStep
from kithway.world.layout import Layout
from kithway.world.objects.uses import Use
from kithway.world.state import LevelFacts


def why_locked(play: PlayContext, level: str) -> list[Unmet]:
    """Every reason why the hero cannot go into a level now. It is empty for an open level."""
    return play.story.unmet(entry_condition(play.game, level))


def open_levels(play: PlayContext) -> list[str]:
    return [level for level in levels_in_text(play) if not why_locked(play, level)]


def explored_levels(play: PlayContext) -> list[str]:
    """The open levels whose people and objects play as text offers. A room must be explored first."""
    known = {play.game.start, *play.state.seen}
    return [level for level in open_levels(play) if level in known or play.levels[level].kind != "room"]


def levels_in_text(play: PlayContext) -> list[str]:
    """The levels that play as text lists, open or locked.

    They are the start, those that can be walked to from a level that has been explored, and those on the
    world map once there is a way to it.
    """
    game, listed = play.game, {play.game.start}
    if not is_walked(game):
        return list(play.levels)
    for level in filter(play.levels.__contains__, dict.fromkeys([game.start or "", *play.state.seen])):
        absent = facts_in_level(play, level).absent
        uses = (use for thing, use in play.layouts[level].uses() if thing.id not in absent)
        ways = {use.travels.level for use in uses if use.travels and use.needs.holds(play.story.value)}
        if None in ways or menu_leads_to_the_world_map(game, play.levels[level]):
            ways |= {id for id, other in play.levels.items() if other.is_on_the_world_map}
        listed |= ways
    return [level for level in play.levels if level in listed]


def collectibles_given(script: Script, use: Use) -> list[str]:
    gains = (change.counter for change in use.changes if change.how == "add")
    return [name for kind, name, _ in gains if kind == "item" and script.items[name].category]


def finds_in(play: PlayContext, level: str) -> tuple[int, int]:
    """How many of the collectibles in a level and its parts have been found, and how many there are."""
    uses = (use for part in rooms_of(play.game, level) for _, use in play.layouts[part].uses())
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
        cleared_before=story.has_cleared(play.levels[level].whole),
    )


def characters_about(play: PlayContext) -> list[str]:
    """Those who stand in the hero's level, or outside one in any open level. With no levels, everyone."""
    everyone = list(play.game.script.others)
    if not play.game.levels:
        return everyone
    levels = [play.world.level.id] if play.world else explored_levels(play)
    standing = {character for level in levels for character in characters_in(play, level)}
    return [character for character in everyone if character in standing]


def level_of_step(play: PlayContext, step: QuestStep) -> str | None:
    """Where on the world map a quest leads: to the step's level, or else to where its person is."""
    haunts = (id for id in play.game.levels if step.character in characters_in(play, id))
    level = step.level or next((id for id in haunts if not why_locked(play, id)), None)
    return play.levels[level].whole if level else None


def characters_in(play: PlayContext, level: str) -> set[str]:
    talks = [(thing, use) for thing, use in play.layouts[level].uses() if use.talks_to]
    if not talks:
        return set()
    facts = facts_in_level(play, level)
    gone = facts.absent | facts.emptied
    return {
        use.talks_to or ""
        for thing, use in talks
        if thing.id not in gone and use.needs.holds(play.story.value)
    }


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
