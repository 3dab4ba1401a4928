"""A whole game's ground as plain data: regions, and the passages between them, each sure or only possible.

    atlas = chart_game(game)
    for passage in atlas.start.passages:
        print(passage.end, passage.needs, passage.is_sure)

Each level is worked out alone, so that editing one map leaves the others in the `cache`:

- `site` holds the level's envelope, and the level as it would be with any gates gone or there.
- `rehearsals` has a stand-in try what the envelope allows, and `guesses` keeps what is left over.
- `survey` runs the two, and groups the floors into regions, with their `fringes`. The result is `records`.

Then `joining` follows each exit into the next level, where `arrivals` finds what comes of it. `leavings`
keeps the flights to be followed few. Where guesses are merged to save time, the result only allows more.
"""

from kithway.content import Game
from kithway.ground.atlas.joining import Joiner, Progress
from kithway.ground.atlas.regions import Atlas, Passage, Region
from kithway.ground.envelope.powers import builds_in

__all__ = ["Atlas", "Passage", "Progress", "Region", "chart_game"]


def chart_game(
    game: Game, on_progress: Progress | None = None, role: str | None = None, *, whole: bool = False
) -> Atlas:
    """For one role, by default the first, and all others that have its size and its ways of moving.

    The `whole` atlas also has the regions that no passage from the start leads to.
    """
    role = role or next(iter(game.rules.roles))
    build = next(build for build in builds_in(game) if role in (each.id for each in build.roles))
    return Joiner(game, build, on_progress).atlas(whole=whole)
