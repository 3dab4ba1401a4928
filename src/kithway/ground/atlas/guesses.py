"""The steps that the upper bound allows, leaving out all that those already known make up for."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace

from kithway.ground.atlas.leavings import best_of, covers
from kithway.ground.atlas.links import Links
from kithway.ground.atlas.records import ARRIVAL, Leaving, Momentum, Step
from kithway.ground.atlas.rehearsals import is_a_way_out
from kithway.ground.atlas.site import Site
from kithway.ground.envelope.flights import BAND, Sweep
from kithway.ground.envelope.floors import Floor
from kithway.ground.envelope.launches import Launch, as_one
from kithway.ground.envelope.targets import things_to_reach
from kithway.ground.premises import Mask, add_option
from kithway.world.objects.thing import Thing
from kithway.world.objects.travel.exit import Seam
from kithway.world.physics.shapes import Rect

NOWHERE = Rect(0, 0, 0, 0)

MOST_BANDS = 8


class Guesses:
    """Its steps are between regions."""

    def __init__(
        self, site: Site, region_of: Sequence[int], steps: Iterable[Step], only: Container[int] | None = None
    ) -> None:
        """With `only`, it looks for no way of access to other objects than those."""
        self._only = only
        self._site, self._envelope, self._region_of = site, site.envelope, region_of
        self._possible = Links()
        self._uses: dict[int, list[Step]] = defaultdict(list)
        """By object, exits too."""
        self._exits = {thing.id for thing in site.layout.things if is_a_way_out(thing)}
        sizes = Counter(region_of)
        self._supports = {
            r: floor.support * (sizes[r] == 1) for r, floor in zip(region_of, site.floors.all, strict=True)
        }
        """A fall puts the hero back on the top of a gate only if that is still there."""
        for step in steps:
            self.note(step)

    def note(self, step: Step) -> None:
        if step.uses is not None:
            self._uses[step.uses].append(step)
        elif not isinstance(step.end, int):
            self._uses[step.end.exit].append(step)
        elif step.switch is None:
            self._possible.add(step.start, step.end, step.needs)

    def ways_out(self, start: int, sweep: Sweep, abilities: Mask) -> Iterator[Step]:
        for id, touches in sweep.touches.items():
            if is_a_way_out(thing := self._site.layout.things_by_id[id]):
                for mask, rests in _by_mask(touches):
                    yield Step(start, self._leaving(thing, rests, abilities), mask | abilities, is_sure=False)

    def new_ways_out(self, start: int, sweep: Sweep, abilities: Mask) -> Iterator[Step]:
        """Without those that can be made as well, or better, from a region that this one leads to."""
        for step in self.ways_out(start, sweep, abilities):
            assert isinstance(step.end, Leaving)
            if not any(
                isinstance(known.end, Leaving)
                and not known.needs & ~step.needs
                and covers(known.end, step.end)
                and self._possible.leads(start, known.start, step.needs)
                for known in self._uses[step.end.exit]
            ):
                self.note(step)
                yield step

    def accesses(self, start: int, sweep: Sweep, abilities: Mask, *, by_falling: bool = False) -> list[Step]:
        """With `by_falling`, only those that end in a fall, which puts the hero back at the start."""
        found: list[Step] = []
        for id, touches in sweep.touches.items():
            thing = self._site.layout.things_by_id[id]
            is_wanted = not is_a_way_out(thing) and (self._only is None or id in self._only)
            for mask, rests in _by_mask(touches) if is_wanted else ():
                if self._is_made_up_for(start, thing, mask, sweep, abilities):
                    continue
                for end, after in self._ends(start, thing, _merged(rests), abilities, by_falling):
                    step = Step(
                        start, end, mask | abilities | after & ~self._site.freed_by[thing.id], False, id
                    )
                    if not self._is_known(step, after | abilities):
                        found.append(step)
                        self.note(step)
        return [*found, *_second_chances(found)]

    def anything(self, start: int, sweep: Sweep, regions: int) -> Iterator[Step]:
        """For floors that have not been looked into: all that their flights come near, at no price."""
        yield from (Step(start, end, 0, False) for end in range(regions) if end != start)
        for step in self.ways_out(start, sweep, self._site.premises.any_ability):
            yield replace(step, needs=0)
        yield from (Step(start, start, 0, False, id) for id in sweep.touches.keys() - self._exits)

    def has_everything(self, start: int, abilities: Mask) -> bool:
        """Whether every object can be used and come back from."""
        things = (thing.id for thing in things_to_reach(self._site.layout) if thing.id not in self._exits)
        needs = abilities | self._supports[start]
        return all(self._is_known(Step(start, start, needs, False, id), needs) for id in things)

    def elsewhere(self, start: int) -> Callable[[Floor], bool]:
        return lambda floor: self._region_of[floor.number] != start

    def _is_made_up_for(self, start: int, thing: Thing, mask: Mask, sweep: Sweep, abilities: Mask) -> bool:
        """Two tests that save following the flights any further."""
        needs, freed = mask | abilities, self._site.freed_by[thing.id]
        # If it can be used and then come back from, the flight itself can be made afterwards.
        can_wait = not (mask & freed or (mask and _may_do_anything(thing)))
        if can_wait and self._is_known(Step(start, start, needs, False, thing.id), needs):
            return True
        # Or a known way may lead on to wherever the flights could end, had they never come near it.
        if not can_wait or freed & self._site.premises.any_ability & ~abilities:
            return False
        ends: set[tuple[int | Leaving, Mask]] = {
            (self._region_of[floor.number], after) for floor, masks in sweep.floors.items() for after in masks
        }
        ends |= {(start, after | self._supports[start]) for after in sweep.falls if start != ARRIVAL}
        for exit in sweep.touches.keys() & self._exits:
            ends |= {(Leaving(exit, 0, NOWHERE, ()), after) for after, _ in sweep.touches[exit]}
        return all(
            self._is_known(Step(start, end, needs | after & ~freed, False, thing.id), after | needs)
            for end, after in ends
        )

    def _ends(
        self, start: int, thing: Thing, rests: list[Launch], abilities: Mask, by_falling: bool
    ) -> list[tuple[int | Leaving, Mask]]:
        """Where a flight may go on to once it has used an object, and what that takes."""
        envelope, gained = (
            self._envelope,
            self._site.freed_by[thing.id] & self._site.premises.any_ability & ~abilities,
        )
        if gained:
            kit = envelope.kit(abilities | gained)
            rests = [
                rest._replace(kit=rest.kit._replace(air_jumps=kit.air_jumps, dash=kit.dash)) for rest in rests
            ]
        sweep = self._site.to_exits.spread(
            rests, abilities | gained, self.elsewhere(start) if by_falling else None
        )
        regions: dict[int, list[Mask]] = defaultdict(list)
        for mask in sweep.falls if start != ARRIVAL else ():
            add_option(regions[start], mask | self._supports[start])
        for floor, masks in sweep.floors.items():
            region = self._region_of[floor.number]
            for mask in masks if region == start or not by_falling else ():
                if sweep.falls or not by_falling:
                    add_option(regions[region], mask)
        ends: list[tuple[int | Leaving, Mask]] = [
            (end, m | gained) for end, masks in regions.items() for m in masks
        ]
        outs = () if by_falling else self.ways_out(start, sweep, abilities | gained)
        return ends + [(out.end, out.needs) for out in outs if isinstance(out.end, Leaving)]

    def _is_known(self, step: Step, after: Mask) -> bool:
        """Whether the hero can go to a known way of access, and from there to where this one ends."""
        leads = self._possible.leads
        for known in self._uses[step.uses or 0]:
            if known.needs & ~step.needs or not leads(step.start, known.start, step.needs):
                continue
            if not isinstance(known.end, int):
                if known.end == step.end:
                    return True
            elif isinstance(step.end, int):
                if leads(known.end, step.end, after):
                    return True
            elif any(
                not out.needs & ~after and leads(known.end, out.start, after)
                for out in self._uses[step.end.exit]
            ):
                return True
        return False

    def _leaving(self, exit: Thing, rests: list[Launch], abilities: Mask) -> Leaving:
        if not isinstance(exit, Seam) or exit.side == "top":
            flights = [Momentum(0, 0, 0, as_one(rests).kit)]
        else:
            flights = [
                Momentum(r.high, r.low, min(start.strides for start in r.starts), r.kit) for r in rests
            ]
        area, air = NOWHERE, self._envelope.air
        if isinstance(exit, Seam):
            cells, feet = (
                [start.cell for rest in rests for start in rest.starts],
                air.feet_touching(exit.area),
            )
            area = Rect(
                min(cell.strip for cell in cells) * air.stride,
                max(feet.top, min(cell.top for cell in cells)),
                max(cell.strip + 1 for cell in cells) * air.stride,
                min(feet.bottom, max(cell.bottom for cell in cells)),
            )
        return Leaving(exit.id, abilities, area, best_of(flights))


def _by_mask(touches: list[tuple[Mask, Launch]]) -> list[tuple[Mask, list[Launch]]]:
    groups: dict[Mask, dict[Launch, None]] = defaultdict(dict)
    for mask, rest in touches:
        groups[mask][rest] = None
    return [(mask, list(groups[mask])) for mask in sorted(groups, key=int.bit_count)]


def _merged(rests: list[Launch]) -> list[Launch]:
    """Those that took off from much the same height go on as one. So do all, if there are very many."""
    bands: dict[object, list[Launch]] = defaultdict(list)
    for rest in rests:
        bands[rest.high // BAND, rest.kit, rest.kicked].append(rest)
    return [as_one(band) for band in bands.values()] if len(bands) <= MOST_BANDS else [as_one(rests)]


def _may_do_anything(thing: Thing) -> bool:
    return any(use.event or use.talks_to or use.rests or use.scene for use in thing.uses)


def _second_chances(steps: list[Step]) -> Iterator[Step]:
    """One fall may pass several objects. A step uses only one, so the others count as used on landing."""
    by_end: dict[int, list[Step]] = defaultdict(list)
    for step in steps:
        if isinstance(step.end, int) and step.end != step.start:
            by_end[step.end].append(step)
    for end, some in by_end.items():
        if len({step.uses for step in some}) > 1:
            yield from (replace(step, start=end) for step in some)
