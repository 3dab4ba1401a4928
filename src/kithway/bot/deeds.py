"""The goals for map objects that are not worked with the interact key: exits, triggers and what breaks."""

from collections.abc import Hashable

from kithway.bot.goals import AFTER_THE_FIGHT, AtThing, Goal, Handle
from kithway.ground.chart import Chart, Stand
from kithway.ground.keys import jump_on, keys
from kithway.ground.stands import (
    MANY_TRIES,
    all_rides_past,
    leaps_out,
    leaps_past,
    spots_touching,
    stretches_near,
)
from kithway.world.commands import Commands
from kithway.world.hero.interaction import is_behind_a_wall
from kithway.world.objects.thing import Thing
from kithway.world.world import World


def goal_at(thing: Thing) -> Goal:
    use = thing.uses[0]
    match use.how:
        case "interact":
            return Handle(thing)
        case "touch":
            return Depart(thing) if use.travels else StepInto(thing)
        case "strike":
            return Smash(thing)
        case "win":
            raise ValueError("a fight is won by an errand, and is no single goal")


class Depart(AtThing):
    @property
    def height(self) -> float:
        return self.thing.area.height

    def _find_stands(self, world: World, chart: Chart, thorough: bool) -> list[Stand]:
        stretches = chart.everywhere if chart.aids else stretches_near(chart, self.thing.area)
        return [stand for here in stretches for stand in leaps_out(chart, here, self.thing)]


class StepInto(AtThing):
    """A hero who is inside already must first step out, since only coming in counts."""

    def _circumstances(self, world: World) -> Hashable:
        return self.thing.area.overlaps(world.hero.body.box)

    def _find_stands(self, world: World, chart: Chart, thorough: bool) -> list[Stand]:
        area, width = self.thing.area, chart.ground.width
        if self._circumstances(world):
            sides = (area.left - width, area.right + width)
            spots = (s.spot(x) for s in chart.ground.between(*sides) for x in sides)
            return [
                Stand(spot) for spot in spots if not area.left - width / 2 < spot.x < area.right + width / 2
            ]
        stands = [Stand(spot, delay=AFTER_THE_FIGHT) for spot in spots_touching(chart, area, area.centre_x)]
        if thorough or not stands:
            stands += leaps_past(chart, area, lambda there: there.hero.body.box.overlaps(area), MANY_TRIES)
            stands += all_rides_past(chart, area)
        return stands


class Smash(AtThing):
    def _find_stands(self, world: World, chart: Chart, thorough: bool) -> list[Stand]:
        area = self.thing.area
        near = area._replace(bottom=area.bottom + chart.reach.useful_height / 2).grown(
            chart.ground.width / 2, 0
        )
        spots = spots_touching(
            chart, near, area.centre_x, lambda spot: not is_behind_a_wall(chart.stand_in.stand(spot), area)
        )
        return [Stand(spot, delay=AFTER_THE_FIGHT) for spot in spots]

    def keys_at(self, world: World, stand: Stand) -> Commands | None:
        hero, area = world.hero, self.thing.area
        if abs(hero.body.x - stand.spot.x) > hero.body.width / 2:
            return None
        side = 1 if area.centre_x > hero.body.x else -1
        turn = side if side != hero.facing and not area.overlaps(hero.body.box) else 0
        is_too_high = area.bottom < hero.body.box.centre_y
        jump = is_too_high and (hero.body.vy < 0 or (hero.body.grounded and jump_on(hero)))
        skill = self.thing.breaks_to
        if is_too_high and hero.body.grounded:
            return keys(turn, jump=jump)
        if skill is None or skill not in world.loadout.slots:
            return keys(turn, jump=jump, attack=True)
        return keys(turn, jump=jump, skill=world.loadout.slots.index(skill))
