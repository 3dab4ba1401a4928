"""A whole game's ground as plain data, for the checker."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from kithway.content import Game
from kithway.ground.graph import MOVING_ABILITIES, GroundGraph, Passage, Region
from kithway.ground.stand_in import for_moving
from kithway.play import Playthrough

Progress = Callable[[int, int], None]
"""It is told how many maps are done, and how many there are."""


@dataclass(frozen=True, slots=True)
class Atlas:
    roles: tuple[str, ...]
    start: Region
    world_map: Region
    regions: list[Region]
    access: dict[tuple[str, int], list[Passage]]
    retries: dict[tuple[str, int | None], Region]
    """Where a retry puts the hero: by level, and by checkpoint, bed or entrance. None is the start."""


def chart_game(game: Game, on_progress: Progress | None = None) -> Atlas:
    """So far it holds only what has been rehearsed."""
    play = Playthrough.new(game)
    graph = GroundGraph(game, for_moving(play.loadout), MOVING_ABILITIES)
    start = graph.locate(play.world)
    for region in (*graph.regions, graph.world_map):
        region.passages = [_with_how(game, passage) for passage in region.passages]
    if on_progress:
        on_progress(len(game.levels), len(game.levels))
    return Atlas((play.hero.role.id,), start, graph.world_map, graph.regions, dict(graph.access), {})


def _with_how(game: Game, passage: Passage) -> Passage:
    level = passage.start.level
    if level is None or passage.thing is None:
        return passage if passage.end.level == level else replace(passage, how="menu")
    way = game.layouts[level].things_by_id[passage.thing].uses[0].travels
    return replace(passage, how="exit" if way and way.on_foot else "portal")
