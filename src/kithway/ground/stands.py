"""The places from which the hero can reach an object or an exit, and the ways down from mid-air."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from math import dist, inf

from kithway.ground.aids import Aid
from kithway.ground.chart import HURT_SECONDS, Chart, Stand
from kithway.ground.crossings import hops, running_leaps
from kithway.ground.leaps import AT_PEAK, Flight, Leap
from kithway.ground.stand_in import TIME_TO_PRESS, Touch
from kithway.ground.stretches import Spot, Stretch, lone_spot
from kithway.world.hero.interaction import is_behind_a_wall
from kithway.world.objects.fights.enemy_spawn import EnemySpawn
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Rect
from kithway.world.world import World

NEAREST_STRETCHES = 8
NEAREST_LANDINGS = 4

FEW_TRIES, MANY_TRIES = 16, 120
"""Leaps from each stretch at something in the air."""


def spots_touching(
    chart: Chart, area: Rect, x: float, suits: Callable[[Spot], bool] | None = None
) -> Iterator[Spot]:
    """On each stretch, the spot nearest to an x at which the hero touches the area, and which suits."""
    ground = chart.ground
    width, stride = ground.width, max(2, ground.width // 4)
    for stretch in ground.between(area.left - width, area.right + width):
        xs = range(
            max(stretch.left, int(area.left) - width), min(stretch.right, int(area.right) + width), stride
        )
        spots = [stretch.spot(x, stride), *map(stretch.spot, sorted(xs, key=lambda other: abs(other - x)))]
        for spot in spots:
            if Rect.standing(spot.x, spot.y, width - 4, ground.height).overlaps(area) and (
                suits is None or suits(spot)
            ):
                yield spot
                break


def stretches_near(chart: Chart, area: Rect) -> list[Stretch]:
    """Those from which a leap might come near an area. The nearest first."""
    x, far = area.centre_x, chart.reach.across(0)
    stretches = chart.ground.between(x - far, x + far)
    return sorted(stretches, key=lambda stretch: dist(stretch.spot(x)[1:], (x, area.bottom)))


def leaps_past(chart: Chart, area: Rect, touch: Touch, tries: int) -> Iterator[Stand]:
    """Leaps that bring the hero near enough to something in the air, and down again safely.

    There are so many tries from each of the nearest stretches.
    """
    for here in stretches_near(chart, area)[:NEAREST_STRETCHES]:
        yield from leaps_past_from(chart, here, area, touch, tries)


def leaps_past_from(chart: Chart, here: Stretch, area: Rect, touch: Touch, tries: int) -> Iterator[Stand]:
    x, reach, stretches = area.centre_x, chart.reach, stretches_near(chart, area)
    starts = dict.fromkeys(here.spot(x + way * 3 * reach.width, reach.width // 4) for way in (0, -1, 1))
    leaps = (
        leap
        for start in starts
        if abs(x - start.x) <= reach.across(area.bottom + 2 * chart.ground.height - start.y)
        for leap in _leaps_over(chart, start, area, stretches)
    )
    for leap in islice(leaps, tries):
        chart.stand_in.stand(leap.start)
        flight = chart.stand_in.attempt(leap, chart.ground, touch)
        if flight and flight.touches >= TIME_TO_PRESS:
            yield Stand(leap.start, leap, HURT_SECONDS * flight.hurts)
            if not flight.hurts:
                break


def _leaps_over(chart: Chart, start: Spot, area: Rect, stretches: Iterable[Stretch]) -> Iterator[Leap]:
    x, reach = round(area.centre_x), chart.reach
    for there in stretches:
        aim = there.spot(x, reach.width)
        if abs(aim.x - start.x) <= reach.across(aim.y - start.y):
            yield from (Leap(start, aim, sag=sag) for sag in (None, AT_PEAK, 0))
            if aim.x != x:
                yield from (Leap(start, aim, sag=sag, via=x, turn=True) for sag in (AT_PEAK, 0))
            if aim.y > start.y:
                yield Leap(start, aim, hold=0)
            yield from running_leaps(start, aim, reach, (None, AT_PEAK, 0))
            if reach.dash and aim.x != x:
                yield from (Leap(start, aim, sag=AT_PEAK, dash=dash) for dash in (AT_PEAK, 0))


def rides_past(chart: Chart, here: Stretch, area: Rect) -> Iterator[Stand]:
    """Leaps from a stretch that pass something by way of aids."""
    feet = area._replace(bottom=area.bottom + chart.ground.height)
    for boarding in chart.boardings(here):
        if chart.reach.joins(boarding.aids[-1].area, feet):
            aims = [boarding.start, *chart.landings_from(boarding.aids[-1].area)[:NEAREST_LANDINGS]]
            yield from _that_work(chart, (replace(boarding, aim=aim, past=area) for aim in aims))


def all_rides_past(chart: Chart, area: Rect) -> list[Stand]:
    return (
        [stand for here in chart.everywhere for stand in rides_past(chart, here, area)] if chart.aids else []
    )


def leaps_out(chart: Chart, here: Stretch, exit: Thing) -> Iterator[Stand]:
    """Leaps from a stretch into an exit that works on touch."""
    reach, area = chart.reach, exit.area
    feet = area._replace(bottom=area.bottom + chart.ground.height)
    if not chart.may_touch(here.spot(here.left), area):
        return
    if reach.joins(here.area, feet):
        xs = (area.centre_x, area.left - reach.width, area.right + reach.width, here.left, here.right)
        starts = dict.fromkeys(here.spot(x, reach.width // 4) for x in xs)
        leaps = (hop for start in starts for hop in hops(start, _beyond(chart, exit, start), reach))
        yield from _that_work(chart, (replace(leap, exit=exit.id) for leap in leaps))
    # Waiting for a platform is slow to rehearse, and adds nothing for an exit that is only a step away.
    is_at_hand = area.bottom >= here.area.bottom and area.grown(2 * reach.width, inf).overlaps(
        here.area.grown(1, 1)
    )
    for boarding in chart.boardings(here):
        last = boarding.aids[-1].area
        if reach.joins(last, feet) and not (is_at_hand and boarding.aids[-1].period):
            aim = _beyond(chart, exit, lone_spot(*last.nearest(*area.centre)))
            yield from _that_work(chart, [replace(boarding, aim=aim, exit=exit.id)])


def _beyond(chart: Chart, exit: Thing, start: Spot) -> Spot:
    """A point to steer for, so as to go into an exit."""
    width, height, area = chart.ground.width, chart.ground.height, exit.area
    match next(use.travels.side for use in exit.uses if use.travels):
        case "left":
            return lone_spot(area.left - width, area.nearest(0, start.y)[1])
        case "right":
            return lone_spot(area.right + width, area.nearest(0, start.y)[1])
        case side:
            x = area.grown(-min(width, area.width / 2 - 1), 0).nearest(start.x, 0)[0]
            return lone_spot(x, area.top + height // 3 if side == "top" else area.bottom + height)


def _that_work(chart: Chart, leaps: Iterable[Leap]) -> Iterator[Stand]:
    """The first that comes off, if any does."""
    for leap in leaps:
        chart.stand_in.stand(leap.start)
        if flight := chart.stand_in.attempt(leap, chart.ground):
            yield Stand(leap.start, leap, HURT_SECONDS * flight.hurts)
            return


def touch_exits(world: World) -> list[Thing]:
    uses = ((thing, use) for thing, use in world.layout.uses() if thing.id not in world.facts.absent)
    return [thing for thing, use in uses if use.travels and use.how == "touch"]


def ways_on(chart: Chart, world: World) -> Iterator[Flight]:
    """For a hero who is on no stretch: a flight to each of the nearest that they can reach, then to exits."""
    hero, body, reach = world.hero, world.hero.body, chart.reach
    start, rise = lone_spot(body.x, body.y), reach.rise(body)
    place = Rect(body.x, body.y - rise, body.x, body.y)
    near = sorted(
        (aid for aid in chart.aids if aid.has_hero(world) or reach.joins(place, aid.area)),
        key=lambda aid: dist(aid.area.nearest(body.x, body.y), (body.x, body.y)),
    )
    aids = near[:NEAREST_LANDINGS]

    @cache
    def can_board(aid: Aid) -> bool:
        chart.stand_in.mimic(world)
        return chart.stand_in.can_board(Leap(start, start, aids=(aid,)), chart.ground)

    can_jump = body.grounded or hero.motion == "climbing"
    landings = [
        spot
        for area in (place, *(aid.area for aid in aids))
        for spot in chart.landings_from(area)[:NEAREST_STRETCHES]
    ]
    ends: list[tuple[Spot, int | None]] = [(aim, None) for aim in landings]
    ends += [(_beyond(chart, exit, start), exit.id) for exit in touch_exits(chart.stand_in.world)]
    reached: set[Stretch] = set()
    for aim, exit in ends:
        if exit is None and not chart.may_touch(start, Rect.around([aim[1:]])):
            continue
        if exit is not None and not chart.may_touch(start, world.area_of(exit)):
            continue
        leaps = [replace(hop, exit=exit) for hop in hops(start, aim, reach, can_jump=can_jump, rise=rise)]
        rides = (Leap(start, aim, aids=(aid,), exit=exit) for aid in aids if can_board(aid))
        for leap in () if aim.stretch in reached else chain(leaps, rides):
            chart.stand_in.mimic(world)
            flight = chart.stand_in.attempt(leap, chart.ground)
            if flight and (exit is not None or flight.landing.stretch not in reached):
                reached.add(aim.stretch if exit is not None else flight.landing.stretch)
                yield flight
                if aim.stretch in reached:
                    break


def _is_at(thing: Thing) -> Callable[[World], bool]:
    """The test of whether a hero is near enough to do with an object whatever is done with it."""

    def is_at(world: World) -> bool:
        box, reach = world.hero.body.box, world.rules.movement.reach
        means = {use.how for use in thing.uses}
        if isinstance(thing, EnemySpawn):
            return box.grown(world.rules.view[0] / 4, world.rules.view[1] / 4).overlaps(
                thing.area.grown(1, 1)
            )
        if "interact" in means or "strike" in means:
            near = box.grown(reach, reach / 2 if "interact" in means else 0)
            return near.overlaps(thing.area) and not is_behind_a_wall(world, thing.area)
        return box.overlaps(thing.area)

    return is_at


def stands_by(chart: Chart, here: Stretch, thing: Thing) -> Iterator[Stand]:
    area, is_at = thing.area, _is_at(thing)
    if isinstance(thing, EnemySpawn) and (
        below := chart.ground.below(thing.x, thing.y - chart.ground.height / 2)
    ):
        return iter([Stand(below)] if below.stretch is here else [])
    far = (
        max(chart.stand_in.world.rules.view) / 4
        if isinstance(thing, EnemySpawn)
        else chart.reach.movement.reach
    )
    if not here.area.grown(chart.ground.width, chart.ground.height).overlaps(area.grown(far, far)):
        return iter(())
    found = spots_touching(
        chart,
        area.grown(far, far),
        area.centre_x,
        lambda s: s.stretch is here and is_at(chart.stand_in.stand(s)),
    )
    return map(Stand, found)


def leaps_at(chart: Chart, here: Stretch, thing: Thing, thorough: bool) -> Iterator[Stand]:
    far = chart.reach.movement.reach
    if not chart.may_touch(here.spot(here.left), thing.area.grown(far, far)):
        return
    if not (thing.takes_time or isinstance(thing, EnemySpawn) or thing.block):
        tries = MANY_TRIES if thorough else FEW_TRIES
        if chart.reach.joins(here.area, thing.area.grown(chart.ground.width, 2 * chart.ground.height)):
            yield from leaps_past_from(chart, here, thing.area, _is_at(thing), tries)
        yield from rides_past(chart, here, thing.area)
