"""The rules of travel: which levels are open, what going costs, where to rest, and what a level gives back.

The game, play as text, the checker and the bot all ask here, so they cannot disagree. Nothing in this module
changes anything. Where a rule depends on the story, the answer is a condition: the game tests it against
the player's story, and the checker reasons about it. A level of `None` stands for the world map.
"""

from kithway.content import Game
from kithway.logic.conditions import ALWAYS, Condition
from kithway.logic.formulas import TRUE, Formula, all_of
from kithway.relationships.calendar import OUTING
from kithway.world.layout import Layout, Level
from kithway.world.objects.thing import Thing
from kithway.world.objects.travel.checkpoint import Checkpoint
from kithway.world.objects.uses import Destination, Use


def entry_condition(game: Game, level: str) -> Condition:
    """What must hold for the hero to go into a level. The one where the game starts is always open."""
    return ALWAYS if level == game.start else game.levels[level].prerequisites


def passing_condition(game: Game, here: str, there: str) -> Condition:
    """The same, for a hero who comes from `here`. Within one level, what let them in is not asked again."""
    left, entered = game.levels[here], game.levels[there]
    is_inside = left.whole == entered.whole and entered.prerequisites == game.levels[left.whole].prerequisites
    return ALWAYS if is_inside and here != there else entry_condition(game, there)


def is_outing(level: Level | None) -> bool:
    """Whether going there by a portal or from the world map takes calendar time."""
    return level is not None and level.kind not in ("home", "room")


def is_on_foot(game: Game, way: Destination) -> bool:
    """Walking in takes no time, and the hero keeps their HP, MP, statuses and speed."""
    return way.level is not None and (way.on_foot or game.levels[way.level].kind == "room")


def menu_leads_to_the_world_map(game: Game, level: Level) -> bool:
    """Whether a player can leave this level without walking out of it."""
    rule = game.presentation.world_map.travel
    is_allowed = rule == "anywhere" or (rule == "homes" and level.kind == "home")
    return is_allowed and any(other.is_on_the_world_map for other in game.levels.values())


def is_walked(game: Game) -> bool:
    """Whether some level can be reached only on foot, or cannot simply be left by the menu."""
    is_free = game.presentation.world_map.travel == "anywhere"
    return bool(game.levels) and not (
        is_free and all(level.is_on_the_world_map for level in game.levels.values())
    )


def hours_to_reach(level: Level | None) -> float:
    return OUTING if is_outing(level) else 0


def can_rest_without_a_bed(level: Level | None) -> bool:
    return level is None or level.kind == "home"


def beds(layout: Layout) -> list[Thing]:
    return [thing for thing in layout.things if any(use.rests for use in thing.uses)]


def rest_conditions(game: Game, level: str | None) -> list[Formula]:
    """The hero can rest without leaving the level, and with no other effect, while any one of these holds."""
    if level is None or can_rest_without_a_bed(game.levels[level]):
        return [TRUE]
    return [condition for _, condition in plain_beds(game.layouts[level])]


def plain_beds(layout: Layout) -> list[tuple[Thing, Formula]]:
    """Those that do nothing but bring the morning, each with when it can be used."""
    return [
        (thing, all_of([(thing.condition or ALWAYS).formula, use.needs]))
        for thing, use in layout.uses()
        if use == Use(how=use.how, needs=use.needs, rests=True)
    ]


def is_retry_point(game: Game, thing: Thing) -> bool:
    """Whether a hero who has come to it returns there after dying."""
    return isinstance(thing, Checkpoint) or (game.format >= 2 and any(use.rests for use in thing.uses))


def can_be_cleared(level: Level | None) -> bool:
    return level is not None and level.kind != "home"


def is_cleared_here(game: Game, level: str) -> bool:
    """Whether anything in this map clears a level. In one of several rooms, only that with a portal does."""
    about = game.levels[level]
    return can_be_cleared(about) and (about.clear == "fights" or bool(game.layouts[level].portals))


def rooms_of(game: Game, level: str) -> list[str]:
    """The level, and those that are `part_of` it."""
    return [id for id, other in game.levels.items() if level in (id, other.part_of)]


def fights(layout: Layout) -> list[int]:
    """The map objects whose monsters must be beaten to clear the level, if their conditions hold."""
    return [*(point.id for point in layout.spawn_points), *(arena.id for arena in layout.arenas)]


def portals_wait_for_clearing(game: Game, level: str) -> bool:
    """Whether its portals stay shut until it has been cleared."""
    about = game.levels[level]
    return can_be_cleared(about) and about.clear == "fights" and bool(fights(game.layouts[level]))


def is_cleared_by_fights(level: Level) -> bool:
    """It is clear as soon as nothing is left in it to fight."""
    return can_be_cleared(level) and level.clear == "fights"


def clears_on_entry(game: Game, level: str | None) -> bool:
    """A level with nothing to fight is clear as soon as the hero is in it."""
    return level is not None and is_cleared_by_fights(game.levels[level]) and not fights(game.layouts[level])


def day_of_return(use: Use, day_taken: int) -> int | None:
    """The first day on which what is used `once` can be used again, or None if it never can."""
    return None if use.returns_after_days is None else day_taken + use.returns_after_days


def has_returned(use: Use, day_taken: int, today: int) -> bool:
    day = day_of_return(use, day_taken)
    return day is not None and today >= day
