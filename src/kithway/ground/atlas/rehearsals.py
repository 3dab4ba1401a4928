"""Turns the upper bound's guesses into sure steps, by having a stand-in try them.

Guesses are tried in order of how little they assume and how short they are, and one is skipped if sure steps
already lead there. So a level costs little more than two leaps for each floor. When a try fails, it is made
again with one more premise: an ability, or the state of a gate that was in the way.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from heapq import heapify, heappop, heappush
from itertools import product, takewhile
from math import hypot
from typing import Literal

from kithway.ground.atlas.links import Links
from kithway.ground.atlas.records import Departure, Step
from kithway.ground.atlas.site import HABITS, MOST_GATES, Habit, Site
from kithway.ground.chart import Stand
from kithway.ground.crossings import Crossing, crossings_from
from kithway.ground.envelope.floors import Floor
from kithway.ground.premises import Mask, bits_of, is_met, subsets_of
from kithway.ground.stands import leaps_at, leaps_out, stands_by
from kithway.ground.stretches import Spot, Stretch
from kithway.logic.formulas import TRUE, Fact, rewritten
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Rect
from kithway.world.world import World

QUICK_TRIES, THOROUGH_TRIES = 8, 1
"""From how many pairs of floors the way from one region to another is tried."""

MOST_SAMPLES, NEAREST_HAZARDS, DOORWAY_WIDTHS = 12, 3, 4

SPARE_SECONDS, SPARE_SHARE = 0.4, 1.1
"""A run against a timed switch is timed leap by leap. It must leave this much for starts and turns."""

Effort = Literal["quick", "thorough", "aids"]

Guess = tuple[int, float, int, int, Mask]
"""How many premises it has, how long it is, the floors at its ends, and the premises."""


class Rehearsals:
    """Its steps are between floors, by their numbers."""

    def __init__(self, site: Site) -> None:
        self._site, self._floors = site, site.floors.all
        self.links = Links()
        self.steps: list[Step] = []
        self._masks: dict[tuple[int, int], list[Mask]] = defaultdict(list)
        self._crossings: dict[tuple[Mask, Stretch, Effort], dict[Stretch, list[Crossing]]] = {}
        self._stands: dict[int, list[tuple[Floor, Spot, Mask]]] = defaultdict(list)
        self._failed: list[Guess] = []

    # From floor to floor.

    def cross(self, hops: Iterable[tuple[Floor, Floor, Mask]], *, by_aids: bool) -> None:
        """Ladders, springs and platforms are slow to try, so they are best left for a second round."""
        site = self._site
        queue = [self._guess(a, b, mask | a.support | a.inside | b.inside) for a, b, mask in hops]
        heapify(queue)
        seen, failures = set(queue), Counter[object]()
        is_patient = site.patience()
        while queue and (not by_aids or is_patient()):
            guess = *_, start, end, mask = heappop(queue)
            regions = self.links.group(start), self.links.group(end), mask
            if failures[regions] >= QUICK_TRIES or self.links.leads(start, end, mask):
                continue
            if not site.premises.can_hold(mask) or (by_aids and self.is_a_doorway(self._floors[start])):
                continue
            a, b, before = self._floors[start], self._floors[end], site.ground(mask).times_avoided
            if self._works(a, b, mask, "aids" if by_aids else "quick"):
                self._link(start, end, mask)
                continue
            failures[regions] += 1
            self._failed += [] if by_aids else [guess]
            for bit in self._what_may_help(a, b, mask, site.ground(mask).times_avoided > before, by_aids):
                if (further := self._guess(a, b, mask | bit)) not in seen:
                    seen.add(further)
                    heappush(queue, further)
        self.links.merge_all()

    def blunder(self) -> None:
        """Where no leap would do, just running on may: through spikes, say, or down a slide."""
        site, tried = self._site, set()
        for *_, start, end, mask in self._failed:
            a, b = self._floors[start], self._floors[end]
            way = 1 if b.middle > a.middle else -1
            if mask & site.premises.any_ability or (start, way, mask) in tried:
                continue
            if self.links.leads(start, end, mask) or not site.stretch_of(a, mask):
                continue
            tried.add((start, way, mask))
            _, x, y = a.stretch.spot(a.stretch.right if way > 0 else a.stretch.left)
            for jumps in (False, True):
                reached = site.run(site.standing(mask, x, y), mask, Habit(way, jumps), a).floor
                if reached and not self.links.leads(start, reached.number, mask):
                    self._link(start, reached.number, mask)
        self.links.merge_all()

    def cross_thoroughly(self) -> None:
        """Many more leaps, for the guesses that are still left. With more abilities they are too slow."""
        failures, is_patient, premises = Counter[object](), self._site.patience(), self._site.premises
        worth_it = [0, *(bit for name, bit in premises.abilities.items() if name != "wall_jump")]
        for *_, start, end, mask in takewhile(lambda _: is_patient(), self._failed):
            regions = self.links.group(start), self.links.group(end), mask
            if failures[regions] >= THOROUGH_TRIES or self.links.leads(start, end, mask):
                continue
            if self.is_a_doorway(self._floors[start]) or mask & premises.any_ability not in worth_it:
                continue
            if self._works(self._floors[start], self._floors[end], mask, "thorough"):
                self._link(start, end, mask)
            else:
                failures[regions] += 1
        self.links.merge_all()

    def escape(self, floor: Floor) -> None:
        """From a floor that cannot be walked on: a hazard, say, or a bridge that has just gone.

        The hero may be anywhere on it, so only a way that works from all along it counts.
        """
        site = self._site
        on, beside = site.gates_on(floor), site.gates_at(floor.stretch.area.grown(2, 0))
        gates = [*on, *(gate for gate in beside if gate not in on)]
        for mask in dict.fromkeys([*site.settings(on), *site.settings(gates)]):
            if site.stretch_of(floor, mask):
                continue
            ends: dict[object, int | Departure] | None = None
            for x, y in site.samples(floor, MOST_SAMPLES):
                found: dict[object, int | Departure] = {}
                for habit in HABITS:
                    if habit[1] and found:
                        continue
                    outcome = site.run(world := site.standing(mask, x, y), mask, habit, floor)
                    if outcome.floor:
                        found[self.links.group(outcome.floor.number)] = outcome.floor.number
                    elif outcome.exit is not None:
                        found["exit", outcome.exit] = departure(site, world, outcome.exit, mask)
                ends = {key: end for key, end in found.items() if ends is None or key in ends}
                if not ends:
                    break
            for end in (ends or {}).values():
                if isinstance(end, int):
                    self._link(floor.number, end, mask)
                else:
                    self.steps.append(Step(floor.number, end, mask, is_sure=True))

    def can_die(self, floor: Floor) -> bool:
        """Whether the hero can get hurt, and then be in a place to do so again."""
        site, own = self._site, floor.stretch
        tries = [(at, habit) for at in site.samples(floor, 2) for habit in HABITS[2:]]
        hazards = sorted((h.shape.bounds for h in site.layout.hazards), key=partial(gap_between, own.area))
        for area, jumps in product(hazards[:NEAREST_HAZARDS], (False, True)):
            start = own.spot(area.centre_x)
            deep_in = area.grown(-min(site.build.slowest.size[0], area.width / 2), 0).nearest(*start[1:])
            tries.append((start[1:], Habit(0, jumps, round(deep_in[0]))))
        outcomes = (site.run(site.standing(0, *at), 0, habit, floor) for at, habit in tries)
        return any(
            end is None or self.links.leads(end.number, floor.number, 0)
            for end, exit, is_hurt in outcomes
            if is_hurt and exit is None
        )

    def is_a_doorway(self, floor: Floor) -> bool:
        """It has a sure way onto other ground, from which slow things are better tried."""
        is_narrow = len(floor.stretch.heights) < DOORWAY_WIDTHS * self._site.build.slowest.size[0]
        return is_narrow and bool(floor.inside) and self.links.has_a_way_on(floor.number)

    def _guess(self, a: Floor, b: Floor, mask: Mask) -> Guess:
        return mask.bit_count(), gap_between(a.stretch.area, b.stretch.area), a.number, b.number, mask

    def _works(self, a: Floor, b: Floor, mask: Mask, effort: Effort) -> bool:
        here, there = self._site.stretch_of(a, mask), self._site.stretch_of(b, mask)
        if here is None or there is None or here is there:
            return here is not None and here is there
        chart = self._site.chart(mask)
        if (mask, here, effort) not in self._crossings:
            by_end = self._crossings[mask, here, effort] = defaultdict(list)
            if effort == "aids":
                crossings = [crossing for crossing in chart.crossings(here) if crossing.aids]
            else:
                crossings = crossings_from(here, chart.ground, chart.reach, effort == "thorough")
            for crossing in crossings:
                by_end[crossing.aim.stretch].append(crossing)
        return any(map(chart.works, self._crossings[mask, here, effort][there]))

    def _what_may_help(
        self, a: Floor, b: Floor, mask: Mask, has_met_a_gate: bool, by_aids: bool
    ) -> list[Mask]:
        site, premises, areas = self._site, self._site.premises, (a.stretch.area, b.stretch.area)
        gates = site.unsettled(site.gates_on(a) + site.gates_on(b), mask)[:1]
        abilities = [] if gates else list(bits_of(premises.any_ability & ~mask))
        # If all of them together are no help, no one of them is tried.
        effort: Effort = "aids" if by_aids else "quick"
        if len(abilities) > 1 and not self._works(a, b, mask | premises.any_ability, effort):
            abilities = []
        if not gates and has_met_a_gate:
            far = site.chart(mask).reach.height
            around = Rect.around(corner for area in areas for corner in area.corners).grown(far, far)
            gates = site.unsettled(site.gates_at(around), mask)
        if (mask & ~premises.any_ability).bit_count() > MOST_GATES:
            return abilities
        return abilities + [bit for gate in gates for bit in bits_of(premises.either(gate))]

    def _link(self, start: int, end: int, mask: Mask) -> None:
        masks, premises = self._masks[start, end], self._site.premises
        for both in map(premises.either, premises.gates):
            is_steady = not both & premises.timed
            if mask & both and (
                mask ^ both in masks or (is_steady and self.links.leads(start, end, mask ^ both))
            ):
                mask &= ~both  # It works whether that gate is there or not.
        if not is_met(masks, mask):
            masks.append(mask)
            self.links.add(start, end, mask)
            self.steps.append(Step(start, end, mask, is_sure=True))

    # To objects.

    def stand_by(self, floor: Floor, thing: Thing, mask: Mask) -> bool:
        site = self._site
        if not mask and site.can_stamp_on(floor, thing):
            self.steps.append(Step(floor.number, floor.number, 0, True, thing.id))
            return True
        for setting in site.settings(site.gates_on(floor)):
            variant = mask | setting
            here = site.stretch_of(floor, variant) if site.premises.can_hold(variant) else None
            chart = site.chart(variant) if here else None
            if not (here and chart) or thing.id in chart.stand_in.world.facts.absent:
                continue
            stand = next(stands_by(chart, here, thing), None)
            if stand and site.floors.at(*stand.spot[1:], variant) is floor:
                self._stands[thing.id].append((floor, stand.spot, variant))
                end: int | Departure = floor.number
                if is_a_way_out(thing):
                    end = departure(site, chart.stand_in.stand(stand.spot), thing.id, variant)
                self.steps.append(
                    Step(floor.number, end, variant, True, thing.id if end == floor.number else None)
                )
                return True
        return False

    def is_worth_a_leap(self, floor: Floor, thing: Thing, mask: Mask) -> bool:
        """What can be stood by is leapt at only from nearby, and only if no sure steps lead to it."""
        mask |= floor.support | floor.inside
        stands = self._stands[thing.id]
        if stands and gap_between(floor.stretch.area, thing.area) > self._site.chart(0).reach.across(0):
            return False
        within = (stand for stand, _, needs in stands if not needs & ~mask)
        return not any(self.links.leads(floor.number, stand.number, mask) for stand in within)

    def leap_to(
        self,
        floor: Floor,
        thing: Thing,
        mask: Mask,
        is_patient: Callable[[], bool],
        *,
        thorough: bool = False,
    ) -> bool:
        """With any abilities that it takes beyond those in the mask."""
        site, premises = self._site, self._site.premises
        mask |= floor.support | floor.inside
        changed = premises.reading([change.counter for use in thing.uses for change in use.changes])
        for variant in (mask | more for more in subsets_of(premises.any_ability & ~mask)):
            if not is_patient():
                break
            # A leap cannot be trusted if what it is for changes the ground under it.
            is_steady = premises.can_hold(variant) and not variant & changed & ~premises.any_ability
            if not (here := site.stretch_of(floor, variant) if is_steady else None):
                continue
            chart = site.chart(variant)
            is_touched = is_a_way_out(thing) and thing.uses[0].how == "touch"
            leaps = leaps_out(chart, here, thing) if is_touched else leaps_at(chart, here, thing, thorough)
            if not ((stand := next(leaps, None)) and stand.leap):
                continue
            if is_a_way_out(thing):
                world = chart.stand_in.world if is_touched else chart.stand_in.stand(stand.spot)
                self.steps.append(
                    Step(floor.number, departure(site, world, thing.id, variant), variant, True)
                )
                return True
            chart.stand_in.stand(stand.leap.start)
            flight = chart.stand_in.attempt(stand.leap, chart.ground)
            landing = flight.landing if flight else stand.leap.aim
            if end := site.floors.at(landing.x, landing.y, variant):
                self.steps.append(Step(floor.number, end.number, variant, True, thing.id))
                return True
        return False

    def race(self, switch: Thing) -> None:
        """From a timed switch to the firm ground beyond what it opens, if there is time."""
        site, premises, use = self._site, self._site.premises, switch.uses[0]
        on = [Fact(change.counter) for change in use.changes]
        opened = sum(
            bit
            for bit, formula in premises.formulas.items()
            if formula != TRUE and rewritten(formula, lambda leaf: TRUE if leaf in on else leaf) == TRUE
        )
        gates = [gate for gate in premises.gates if opened & premises.either(gate)]
        for (start, spot, needs), abilities in (
            (stand, abilities)
            for stand in self._stands[switch.id]
            for abilities in subsets_of(premises.any_ability)
        ):
            mask = opened | needs | abilities
            here = site.stretch_of(start, mask) if premises.can_hold(mask) else None
            for end in (floor for floor in self._floors if here and floor.is_plain):
                if self.links.leads(start.number, end.number, needs | abilities):
                    continue
                area, there = end.stretch.area, site.stretch_of(end, mask)
                leap = site.chart(mask).reach.across(0)
                is_beyond = any(gap_between(area, a) <= leap for gate in gates for a in gate.areas)
                may_lead = bool(site.floors.fleeting) or self.links.leads(start.number, end.number, mask)
                if not (here and there and is_beyond and may_lead):
                    continue
                goal = there.spot(end.stretch.spot(spot.x, site.build.slowest.size[0]).x)
                route = site.chart(mask).route(here.spot(spot.x), [Stand(goal)])
                if not route or any(aid.period for crossing in route.crossings for aid in crossing.aids):
                    continue
                if route.seconds * SPARE_SHARE + SPARE_SECONDS < (use.undone_after or 0):
                    self.steps.append(
                        Step(start.number, end.number, needs | abilities, True, switch=switch.id)
                    )


def is_a_way_out(thing: Thing) -> bool:
    return any(use.travels for use in thing.uses)


def departure(site: Site, world: World, exit: int, mask: Mask) -> Departure:
    return Departure(exit, mask & site.premises.any_ability, deepcopy(world.hero), world.clock)


def gap_between(one: Rect, other: Rect) -> float:
    across = max(one.left - other.right, other.left - one.right, 0)
    return hypot(across, max(one.top - other.bottom, other.top - one.bottom, 0))
