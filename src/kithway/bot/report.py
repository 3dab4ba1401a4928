"""A playtest, and what came of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from kithway.bot.controller import Controller, LevelCost, Observer
from kithway.bot.itinerary import Itinerary
from kithway.bot.journey import Journey
from kithway.bot.on_foot import JourneyOnFoot
from kithway.bot.stuck import GaveUp, Stuck, Unreached
from kithway.errors import KithwayError
from kithway.findings import unknown
from kithway.ground.atlas import Progress
from kithway.play import Playthrough


@dataclass(frozen=True, slots=True)
class PlaytestReport:
    play: Playthrough
    levels: Mapping[str, LevelCost]
    stuck: Stuck | None
    unreached: Sequence[Unreached] = ()

    @property
    def finished(self) -> bool:
        return self.stuck is None

    def as_json(self) -> dict[str, object]:
        play, story, script = self.play, self.play.story, self.play.game.script
        return {
            "finished": self.finished,
            "ending": play.state.ending,
            "ticks": play.state.ticks,
            "deaths": play.state.deaths,
            "levels_cleared": list(story.state.cleared),
            "collections": {name: list(story.progress(name)) for name in script.collections},
            "stages": {name: story.stage_with(name).name for name in script.others},
            "state_hash": play.state_hash(),
            "stuck": self.stuck and self.stuck.as_json(),
            "unreached": [way_out.as_json() for way_out in self.unreached],
        }


def playtest(
    play: Playthrough,
    *,
    everything: bool = False,
    ending: str | None = None,
    seed: int = 0,
    careless: bool = False,
    observers: Sequence[Observer] = (),
    until: Callable[[], bool] = lambda: False,
    on_charting: Progress | None = None,
) -> PlaytestReport:
    """Play on to any ending or to this `ending`, or in a game with none until every level is clear.

    With `everything`, find every collectible and do every quest too. `seed` is for its lapses of attention.
    A `careless` bot never drinks, and in each level dodges nothing until dying there has taught it to.
    `until` is asked between the steps of the story, and ends the playtest early.
    `on_charting` is told how many maps are charted and of how many, in a game that needs that first.
    """
    if ending is not None and ending not in play.game.script.endings:
        raise KithwayError(unknown("ending", ending, play.game.script.endings))
    controller, itinerary = Controller(play, observers), Itinerary(play, everything, ending, on_charting)
    journey = (JourneyOnFoot if itinerary.bearings else Journey)(controller, itinerary, seed, careless)
    try:
        journey.run(until)
    except GaveUp as giving_up:
        return PlaytestReport(play, controller.tallies, giving_up.stuck)
    if until():
        return PlaytestReport(play, controller.tallies, None)
    stuck = _left_undone(play, itinerary) if everything else None
    if ending and not play.story.times_done(ending):
        stuck = itinerary.lost(f'the ending "{ending}"')
    return PlaytestReport(play, controller.tallies, stuck, journey.unreached())


def _left_undone(play: Playthrough, itinerary: Itinerary) -> Stuck | None:
    script = play.game.script
    missing = [
        item.id for item in script.items.values() if item.category and not play.story.has_found(item.id)
    ]
    if missing:
        return itinerary.why_not_found(missing)
    undone = [quest.id for quest in script.quests.values() if not play.story.value(quest.finished)]
    return itinerary.lost(f'the quest "{undone[0]}"') if undone else None
