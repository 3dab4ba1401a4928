"""Has the bot play a finding's route with a player's commands, and do nothing beside it."""

from contextlib import suppress
from dataclasses import dataclass

from kithway.bot.controller import Controller
from kithway.bot.errands import Errand
from kithway.bot.goals import Goal
from kithway.bot.itinerary import Itinerary
from kithway.bot.on_foot import JourneyOnFoot
from kithway.bot.stuck import OffRoute
from kithway.check import RouteStep
from kithway.ground.atlas import Passage
from kithway.ground.bearings import Bearings
from kithway.ground.chart import Stand


@dataclass(eq=False)
class BeAt(Goal):
    place: tuple

    key = ("place", 0)

    @property
    def point(self):
        return self.place

    def __str__(self):
        return f"the place {self.place}"

    def _find_stands(self, world, chart, thorough):
        return [Stand(chart.ground.below(self.place[0], self.place[1] - 2))]


@dataclass(frozen=True)
class GoTo(Errand):
    place: tuple = ()

    def goals(self, world):
        return [BeAt(self.place)]


class Follower(JourneyOnFoot):
    def __init__(self, play):
        itinerary = Itinerary(play, everything=False)
        itinerary.bearings = Bearings(play.game, play.hero.role.id)
        itinerary.follows_the_ground = True
        super().__init__(Controller(play, ()), itinerary, seed=0, careless=False)

    def follow(self, route):
        for written in route:
            if "go" in written:
                self._walk_to(written["go"], (written["x"], written["y"]))
                continue
            step = self._step(written)
            self._itinerary.steps.append(step)
            with suppress(OffRoute):  # It is raised whenever the story has moved on, too.
                self._take_step(step)
            self._itinerary.steps.clear()
        self._say_goodbye()

    def _step(self, written):
        if "event" in written:
            level, npc = next(
                (level, thing.id)
                for level, layout in self._play.layouts.items()
                for thing, use in layout.uses()
                if use.talks_to == written["character"]
            )
            return RouteStep(
                "talk", level, npc, None, written["event"], written["character"], written["choice"]
            )
        thing = next(written[key] for key in ("object", "open_door", "switch") if key in written)
        return RouteStep("take", written["level"], thing, written.get("take_item"))

    def _walk_to(self, level, place):
        self._say_goodbye()
        region = self._bearings.region_at(level, *place)

        def is_there():
            body = self._play.world.hero.body
            return body.grounded and abs(body.x - place[0]) < 32 and abs(body.y - place[1]) < 8

        assert self._approach([Passage(region, region)]), f"no way to {place} in {level}"
        self._attempt(GoTo(until=is_there, place=place))

    def _with_extras(self, errand):
        return errand
