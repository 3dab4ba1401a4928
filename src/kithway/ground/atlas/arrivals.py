"""Where a hero who comes into a level on foot may end up, and where one surely does."""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from kithway.ground.atlas.guesses import Guesses
from kithway.ground.atlas.records import ARRIVAL, Departure, Leaving, LevelRecord, Step
from kithway.ground.atlas.rehearsals import departure
from kithway.ground.atlas.site import HABITS, RunEnd, Site
from kithway.ground.envelope.launches import Launch, Start
from kithway.ground.premises import Mask, add_option, is_met, subsets_of
from kithway.ground.stand_in import copy_of
from kithway.ground.stands import ways_on
from kithway.world import simulation
from kithway.world.hero.arriving import WIDTHS_TO_A_LEDGE, is_blocked, put_down
from kithway.world.objects.uses import Destination
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import STEP
from kithway.world.world import World


def possible_arrivals(site: Site, record: LevelRecord, way: Destination, leaving: Leaving) -> list[Step]:
    abilities, steps = leaving.abilities, list[Step]()
    guesses, landings = Guesses(site, record.region_of, record.steps), defaultdict[int, list[Mask]](list)
    for premise, launches in _launches(site, way, leaving).items():
        sweep = site.envelope.spread(launches, abilities)
        for floor, masks in sweep.floors.items():
            for mask in masks:
                add_option(landings[record.region_of[floor.number]], mask | premise)
                guesses.note(Step(ARRIVAL, record.region_of[floor.number], mask | abilities, False))
        cells = (start.cell for launch in launches for start in launch.starts)
        if sweep.falls and (sweep.hurts or any(cell.bottom == site.envelope.air.pit for cell in cells)):
            # With no safe ground under the way in, a fall ends at the start or the last checkpoint.
            for id, region in record.spawns:
                if all(id != entrance.id for entrance in site.layout.entrances.values()):
                    add_option(landings[region], premise)
        found = [
            *guesses.new_ways_out(ARRIVAL, sweep, abilities),
            *guesses.accesses(ARRIVAL, sweep, abilities),
        ]
        steps += [replace(step, needs=step.needs | premise) for step in found]
    return [Step(ARRIVAL, end, mask, False) for end, masks in landings.items() for mask in masks] + steps


def sure_arrivals(site: Site, record: LevelRecord, way: Destination, left: Departure) -> list[Step]:
    body = _walk_in(site, way, left, site.premises.all_gone).hero.body
    below = site.envelope.air.clearance[body.x].floor(body.y)
    found: dict[object, list[Mask]] = defaultdict(list)
    steps = []
    for setting in site.settings(site.gates_at(Rect(body.x, body.y, body.x, below).grown(2 * body.width, 0))):
        for more in subsets_of(site.premises.any_ability & ~left.abilities):
            mask = setting | left.abilities | more
            if is_blocked(site.standing(mask, 0, -1 << 30), left.hero.body, way):
                break
            world = _walk_in(site, way, left, mask)
            for end in _ends(site, record, world, mask):
                if not is_met(found[key := end if isinstance(end, int) else ("exit", end.exit)], mask):
                    found[key].append(mask)
                    steps.append(Step(ARRIVAL, end, mask, is_sure=True))
            if world.hero.body.grounded and any(is_met(masks, mask) for masks in found.values()):
                break
    return steps


def _ends(site: Site, record: LevelRecord, world: World, mask: Mask) -> Iterator[int | Departure]:
    """From the ground one way is enough, since all else can be done from there."""
    is_grounded, chart = world.hero.body.grounded, site.chart(mask)
    outcome = site.run(still := copy_of(world), mask, HABITS[0], None)
    if outcome.floor:
        yield record.region_of[outcome.floor.number]
        if is_grounded:
            return
    # With a door just inside, there may be no other ground than that of the way in.
    body = still.hero.body
    is_at_rest = outcome == RunEnd() and body.grounded and not body.vx
    if is_at_rest and (threshold := site.floors.at(body.x, body.y, mask)):
        yield record.region_of[threshold.number]
    for flight in ways_on(chart, world):
        if flight.exit is not None:
            yield departure(site, chart.stand_in.world, flight.exit, mask)
        elif floor := site.floors.at(flight.landing.x, flight.landing.y, mask):
            yield record.region_of[floor.number]
            if is_grounded:
                return


def _walk_in(site: Site, way: Destination, left: Departure, mask: Mask) -> World:
    world = site.world(mask)
    world.state.hero, world.state.clock = deepcopy(left.hero), left.clock
    return simulation.walk_in(world, site.level, site.layout, world.facts, 0, way)


def _launches(site: Site, way: Destination, leaving: Leaving) -> dict[Mask, list[Launch]]:
    """By what it takes for the hero to be put down there."""
    envelope, movement = site.envelope, site.game.rules.movement
    launches: dict[Mask, list[Launch]] = defaultdict(list)
    for area, premise in _places(site, way, leaving):
        for flight in leaving.flights:
            if way.shift and way.side != "top":
                launch = Launch((), flight.high + way.shift[1], flight.low + way.shift[1], flight.kit)
            else:
                # The hero may still have all the speed of any one of their jumps.
                kit = envelope.kit(leaving.abilities)
                first = max(flight.kit.first, kit.first, movement.air_jump_height * bool(kit.air_jumps))
                kit = kit._replace(
                    first=first, drift=flight.kit.drift, head_start=envelope.flung(area, leaving.abilities)
                )
                if way.side == "top":
                    help = WIDTHS_TO_A_LEDGE * envelope.air.size[0]
                    kit = kit._replace(
                        first=max(first, movement.jump_height), head_start=kit.head_start + help
                    )
                launch = Launch((), area.top, area.bottom, kit)
            starts: dict[Mask, list[Start]] = defaultdict(list)
            for cell in envelope.air.cells_in(area):
                # A shut door on this side of a seam turns the hero back.
                needs = premise | (cell.needs if way.shift else 0)
                starts[needs].append(Start(cell, flight.strides, envelope.limit(launch, area.top)))
            for needs, some in starts.items():
                launches[needs].append(launch._replace(starts=tuple(some)))
    return launches


def _places(site: Site, way: Destination, leaving: Leaving) -> Iterator[tuple[Rect, Mask]]:
    bounds, width, premises = site.layout.bounds, site.envelope.air.size[0], site.premises
    if way.shift:
        area = leaving.area.moved(*way.shift)
        match way.side:
            case "left":
                area = area._replace(left=bounds.right - width / 2, right=bounds.right - width / 2)
            case "right":
                area = area._replace(left=bounds.left + width / 2, right=bounds.left + width / 2)
            case "top":
                area = area._replace(top=bounds.bottom - 1, bottom=bounds.bottom - 1)
        yield area.grown(STEP + 1, STEP), 0
        return
    all_gone, places = premises.all_gone, dict[Rect, Mask]()
    for gate in (None, *premises.gates):
        world = site.world(all_gone ^ premises.either(gate) if gate else all_gone)
        put_down(world, replace(way, side=None))
        body = world.hero.body
        places.setdefault(Rect(body.x, body.y, body.x, body.y), premises.there(gate) if gate else 0)
    yield from places.items()
