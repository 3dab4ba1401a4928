"""Everything that a flight might come to, and which gates it must go through for each."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import reduce
from heapq import heappop, heappush
from itertools import count
from math import inf
from operator import and_
from typing import TypeVar

from kithway.ground.envelope.airspace import Airspace, Cell, Opening
from kithway.ground.envelope.arcs import ROUNDING, Arcs, Kit
from kithway.ground.envelope.floors import Brink, Floor, Floors, Ledge
from kithway.ground.envelope.launches import EXACT_KICKS, MOST_KICKS, KicksMade, Launch, Start
from kithway.ground.envelope.perches import Perch, Wall, fleeting_perch, perches_in, walls_in
from kithway.ground.envelope.powers import Build, Powers
from kithway.ground.envelope.targets import Target, Targets
from kithway.ground.premises import Mask, Premises, add_option
from kithway.ground.stretches import Ground
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import STEP
from kithway.world.units import ticks
from kithway.world.world import World

BAND, KICK_BAND = 32, 8
"""Take-offs that differ in height by less than this are taken together, from the highest."""

MOST_VISITS = 4
"""Of one flight to one cell, that are told apart."""

Key = TypeVar("Key", bound=Hashable)
Options = dict[Key, list[Mask]]
"""For each of some things, the least that it takes. Any one of the masks will do."""


@dataclass(slots=True)
class Sweep:
    """What some flights meet."""

    floors: Options[Floor] = field(default_factory=lambda: defaultdict(list))
    brinks: Options[Brink] = field(default_factory=lambda: defaultdict(list))
    perches: Options[Perch] = field(default_factory=lambda: defaultdict(list))
    slips: Options[Launch] = field(default_factory=lambda: defaultdict(list))
    """Dashes that go on up a steep slope."""
    walls: list[tuple[Start, Wall, Mask]] = field(default_factory=list)
    kicks: Options[Launch] | None = None
    """Off those walls. They are worked out when first needed."""
    touches: dict[int, list[tuple[Mask, Launch]]] = field(default_factory=lambda: defaultdict(list))
    """By object: the rest of each flight that comes near enough to it."""
    falls: list[Mask] = field(default_factory=list)
    """Off the map, or into the way of something that crushes."""
    hurts: bool = False


class Envelope:
    """The upper bound for one level."""

    def __init__(
        self, world: World, build: Build, premises: Premises, plain: Ground, holes: Iterable[int]
    ) -> None:
        """`holes` are exits in the bottom of the map that never refuse the hero."""
        layout, rules, size = world.layout, world.rules, world.loadout.size
        self._movement, self._build, self._premises = rules.movement, build, premises
        self.air = air = Airspace(layout, premises, size, max(1, size[0] // 3))
        air.open_up(air.strips)
        self.floors = Floors(world, plain, air, premises.fleeting)
        self._perches = perches_in(layout, rules, build, premises, air)
        for perch in (fleeting_perch(floor, self.kit(0).first) for floor in self.floors.fleeting):
            for cell in perch.cells:
                self._perches[cell].append(perch)
        self._walls = walls_in(air, premises) if build.may_have("wall_jump") else {}
        self._targets: dict[Cell, list[Target]] = Targets(layout, rules, build, premises, air)
        highest = min([layout.bounds.top, *(floor.stretch.area.top for floor in self.floors.all)])
        highest = min([highest, *(p.footing.high for some in self._perches.values() for p in some)])
        heights = (perch.footing.height for some in self._perches.values() for perch in some)
        self._highest_take_off = max([rules.movement.jump_height, *heights])
        self._depth = 2 * (air.pit - highest)
        powers = build.powers_in(layout)
        self._flings = powers.flings
        self._arcs = Arcs(rules.movement, powers, air.stride, self._depth)
        self._sweeps: dict[Launch, Sweep] = {}
        self._shared: dict[Kit, list[tuple[list[float], Kit]]] = {}
        self._pits = {cell for cells in air.values() for cell in cells if cell.bottom == air.pit}
        for hole in holes:
            area = layout.things_by_id[hole].area
            self._pits -= set(air.cells_in(area._replace(top=air.pit, bottom=air.pit)))
        self.can_fall = bool(self._pits) or any(mover.solid for mover in layout.movers.all)
        for cell, (top, _) in self.floors.slides.items():
            # Sliding down a steep slope is faster than running.
            ways = [way for way in cell.openings if way.strides and way.to.bottom > cell.bottom]
            cell.openings += [Opening(way.to, top, way.bottom, way.needs, 0) for way in ways]

    def at_its_slowest(self) -> "Envelope":
        """For a hero with no haste, no skills and no monsters about. A stand-in can do no more than this."""
        slowest, movement = copy(self), self._movement
        speed = max(movement.run_speed, movement.walk_speed) * self._build.slowest.stats.pace
        slowest._arcs = Arcs(movement, Powers(speed, 0, (), None), self.air.stride, self._depth)
        slowest._sweeps, slowest._shared, slowest._flings = {}, {}, ()
        return slowest

    def heeding_only(self, things: Container[int]) -> "Envelope":
        """It is quicker for noting no other objects."""
        blind = copy(self)
        kept = ((cell, [t for t in targets if t.thing in things]) for cell, targets in self._targets.items())
        blind._targets, blind._sweeps = {cell: targets for cell, targets in kept if targets}, {}
        return blind

    def has(self, abilities: Mask, name: str) -> bool:
        return name in self._build.slowest.abilities or bool(
            self._premises.abilities.get(name, 0) & abilities
        )

    def kit(self, abilities: Mask, first: float | None = None) -> Kit:
        """On leaving a footing: by default, with a jump from the ground."""
        movement = self._movement
        air_jumps = max(0, movement.jumps - 1) + self.has(abilities, "air_jump")
        jump = movement.jump_height if movement.jumps else 0
        return Kit(jump if first is None else first, air_jumps, self.has(abilities, "dash"))

    def launches_from(self, ledges: Iterable[Ledge], abilities: Mask) -> list[Launch]:
        bands: dict[tuple[float, Mask, float], list[Ledge]] = defaultdict(list)
        for ledge in ledges:
            bands[ledge.area.top // BAND, ledge.floor.inside, self.flung(ledge.area, abilities)].append(ledge)
        return [
            Launch(
                tuple(Start(ledge.cell) for ledge in band),
                min(ledge.area.top for ledge in band),
                max(ledge.area.bottom for ledge in band),
                self.kit(abilities)._replace(head_start=flung),
                inside=inside,
            )
            for (_, inside, flung), band in bands.items()
        ]

    def spread(
        self, launches: Iterable[Launch], abilities: Mask, brinks: Callable[[Floor], bool] | None = None
    ) -> Sweep:
        """Until the hero stands on a floor, by way of any perches and walls. The masks have only gates.

        On the floors that `brinks` picks, it goes on from every ledge that is not firm too.
        """
        whole, order, kicks = Sweep(), count(), KicksMade()
        queue: list[tuple[float, int, int, Launch, Mask, bool]] = []
        can_kick = self.has(abilities, "wall_jump")

        def go_on(launches: Iterable[Launch], mask: Mask, *, is_a_kick: bool = False) -> None:
            for launch in launches:
                heappush(queue, (launch.high, mask.bit_count(), next(order), launch, mask, is_a_kick))

        go_on(launches, 0)
        while queue:
            *_, launch, so_far, is_a_kick = heappop(queue)
            if is_a_kick:
                if kicks.has_better(launch, so_far):
                    continue
                if kicks.count >= EXACT_KICKS and launch.kicked:
                    launch = self._rough_kick(launch, abilities, from_the_top=kicks.count >= MOST_KICKS)
                so_far = kicks.add(launch, so_far)
            sweep = self._sweep(launch)
            for _floor in _merge(whole.floors, sweep.floors, so_far):
                pass
            for perch, mask in _merge(whole.perches, sweep.perches, so_far):
                go_on([self._launch_from(perch, abilities)], mask)
                whole.hurts |= perch.footing.hurts
                if perch.footing.crushes:
                    add_option(whole.falls, mask)
            kicks_off = self._kicks_in(launch, sweep) if can_kick else {}
            for kick, masks in (*sweep.slips.items(), *kicks_off.items()):
                for mask in masks:
                    if not kicks.has_better(kick, mask | so_far):
                        go_on([kick], mask | so_far, is_a_kick=True)
            for brink, mask in _merge(whole.brinks, sweep.brinks, so_far) if brinks else ():
                if brinks and brinks(brink.floor):
                    go_on(self.launches_from(brink.ledges, abilities), mask)
            for thing, touches in sweep.touches.items():
                whole.touches[thing] += [(mask | so_far, rest) for mask, rest in touches]
            for mask in sweep.falls:
                add_option(whole.falls, mask | so_far)
        return whole

    def flung(self, area: Rect, abilities: Mask) -> float:
        """The head start that a hero may have, from a dash that a spring or a hazard has cut short."""
        near = (fling for fling in self._flings if fling.left <= area.right and area.left <= fling.right)
        return max((f.gain for f in near if not f.needs_dash or self.has(abilities, "dash")), default=0)

    def _launch_from(self, perch: Perch, abilities: Mask) -> Launch:
        footing = perch.footing
        kit = self.kit(abilities, footing.height)._replace(
            drift=footing.drift, head_start=self.flung(footing.area, abilities)
        )
        return Launch(tuple(map(Start, perch.cells)), footing.high, footing.low, kit)

    def _sweep(self, launch: Launch) -> Sweep:
        """One flight, up to the first footing."""
        if launch not in self._sweeps:
            sweep = self._sweeps[launch] = Sweep()
            touched: dict[tuple[int, Mask], list[Start]] = defaultdict(list)
            limits: dict[float, float] = {}
            ledges, perches, targets = self.floors.ledges, self._perches, self._targets
            for cell, strides, limit, top, mask in self._fly(launch):
                for ledge in ledges.get(cell, ()):
                    if top <= ledge.area.bottom:
                        floor = ledge.floor
                        needs = mask | floor.support | floor.inside & ~(cell.needs | launch.inside)
                        if needs not in sweep.floors[floor]:
                            add_option(sweep.floors[floor], needs)
                        if ledge.brink and self.can_fall:
                            add_option(sweep.brinks[ledge.brink], needs)
                for perch in perches.get(cell, ()):
                    if top <= perch.footing.area.bottom:
                        add_option(sweep.perches[perch], mask | perch.footing.needs)
                for target in targets.get(cell, ()):
                    if top <= target.bottom:
                        if target.top not in limits:
                            limits[target.top] = self.limit(launch, target.top)
                        start = Start(cell, strides, max(limit, limits[target.top]))
                        touched[target.thing, mask | target.needs].append(start)
                if cell in self._pits:
                    add_option(sweep.falls, mask)
                for wall in self._walls.get(cell, ()):
                    sweep.walls.append((Start(cell, strides, limit), wall, mask | wall.needs))
                if launch.kit.dash and (slide := self.floors.slides.get(cell)) and top <= slide[1]:
                    add_option(sweep.slips[self._dash_up(launch, cell, slide[0])], mask)
            for (thing, mask), starts in touched.items():
                sweep.touches[thing].append((mask, launch._replace(starts=tuple(starts), inside=0)))
        return self._sweeps[launch]

    def _fly(self, launch: Launch) -> Iterator[tuple[Cell, int, float, float, Mask]]:
        """Each cell that is come to, the nearest first, with the highest that the feet can be in it."""
        arc, high, not_inside = self._arcs[launch.kit], launch.high, ~launch.inside
        last, spent = len(arc) - 1, self._spent_below(launch)
        rise, rise_later = arc[0], self._arcs[launch.kit._replace(first=0)][0]
        waiting: dict[int, list[tuple[Cell, float, Mask]]] = defaultdict(list)
        for cell, strides, limit in launch.starts:
            waiting[strides].append((cell, limit, 0))
        seen: dict[Cell, list[tuple[float, Mask]]] = {}
        while waiting:
            strides = min(waiting)
            now, later = waiting.pop(strides), list[tuple[Cell, float, Mask]]()
            curve, next_curve = high - arc[min(strides, last)], high - arc[min(strides + 1, last)]
            for cell, limit, mask in now:
                top = limit if limit > curve else curve
                for other_limit, other_mask in seen.setdefault(cell, []):
                    if other_limit <= top and not other_mask & ~mask:
                        break
                else:
                    if len(seen[cell]) >= MOST_VISITS:
                        # There may be no end of ways to a cell, each a little better in some respect.
                        limit, mask = -inf, reduce(and_, (needs for _, needs in seen[cell]), mask)
                        top = curve
                    seen[cell].append((limit, mask))
                    yield cell, strides, limit, max(top, cell.top), mask
                    next_top = limit if limit > next_curve else next_curve
                    for to, upper, lower, needs, far in cell.openings:
                        if (next_top if far else top) <= lower:
                            cap = upper - (rise_later if upper > spent else rise)
                            step = to, cap if cap > limit else limit, mask | needs & not_inside
                            (later if far else now).append(step)
            if later:
                waiting[strides + 1] += later

    def _spent_below(self, launch: Launch) -> float:
        """Feet that are lower than this have no more use of the take-off."""
        return launch.low + self._movement.gravity * self._arcs.grace**2 / 2 + STEP + ROUNDING

    def limit(self, launch: Launch, y: float) -> float:
        """The highest that a flight can get once the feet have been as low as this."""
        kit = launch.kit._replace(first=0) if y > self._spent_below(launch) else launch.kit
        return y - self._arcs[kit][0]

    def _kicks_in(self, launch: Launch, sweep: Sweep) -> Options[Launch]:
        if sweep.kicks is None:
            sweep.kicks = defaultdict(list)
            for at, wall, mask in sweep.walls:
                for kick in self._kicks(launch, at, wall):
                    add_option(sweep.kicks[kick], mask)
        return sweep.kicks

    def _kicks(self, launch: Launch, at: Start, wall: Wall) -> Iterator[Launch]:
        """One for each way of sharing the air jumps and the dash between before the kick and after it."""
        movement, kit, grace = self._movement, launch.kit, self._arcs.grace
        low, is_same_side = wall.bottom + grace * movement.fall_speed, wall.side == launch.kicked
        past = self._past_the_top(kit.first)
        highest = max(at.limit, at.cell.top, launch.high if is_same_side else -inf)
        if highest > (low if is_same_side else wall.bottom):
            return
        for arc, after in self._shares(kit):
            y = max(launch.high - arc[min(at.strides, len(arc) - 1)] + STEP, highest)
            if y <= (low if is_same_side else wall.bottom):
                high = max(y, wall.top - past) // KICK_BAND * KICK_BAND
                yield Launch((Start(at.cell),), high, low, after, wall.side)
                if y <= max(highest, wall.top - past) and after[1:3] == kit[1:3]:
                    return  # Nothing is gained by spending more beforehand.

    def _rough_kick(self, kick: Launch, abilities: Mask, *, from_the_top: bool) -> Launch:
        """It can do more than the real one, and stands for many."""
        movement, grace = self._movement, self._arcs.grace
        walls = [wall for wall in self._walls[kick.starts[0].cell] if wall.side == kick.kicked]
        top = min(wall.top for wall in walls) - self._past_the_top(self._highest_take_off)
        return kick._replace(
            high=(top if from_the_top else kick.high) // BAND * BAND,
            low=max(wall.bottom for wall in walls) + grace * movement.fall_speed,
            kit=self.kit(abilities, movement.wall_jump_height),
        )

    def _past_the_top(self, first: float) -> float:
        """A wall is remembered for a moment, while the hero rises past its top."""
        movement = self._movement
        return (
            -movement.leap(max(first, movement.air_jump_height, movement.wall_jump_height)) * self._arcs.grace
        )

    def _shares(self, kit: Kit) -> list[tuple[list[float], Kit]]:
        """The arc before a kick, and the kit after it. The first spends nothing beforehand."""
        if kit not in self._shared:
            height = self._movement.wall_jump_height
            self._shared[kit] = [
                (
                    self._arcs[kit._replace(air_jumps=used, dash=has_dashed)],
                    Kit(height, kit.air_jumps - used, kit.dash and not has_dashed),
                )
                for used in range(kit.air_jumps + 1)
                for has_dashed in dict.fromkeys((False, kit.dash))
            ]
        return self._shared[kit]

    def _dash_up(self, launch: Launch, cell: Cell, y: int) -> Launch:
        """A dash into a steep slope slips a little way up it on every tick."""
        movement = self._movement
        high = y - ticks(movement.dash_seconds) * movement.corner_correction
        return Launch((Start(cell),), high, y, Kit(0, launch.kit.air_jumps, dash=False))


def _merge(whole: Options[Key], part: Options[Key], so_far: Mask) -> Iterator[tuple[Key, Mask]]:
    """Yields what is new."""
    for key, masks in part.items():
        options = whole[key]
        for mask in masks:
            if mask | so_far not in options and add_option(options, mask | so_far):
                yield key, mask | so_far
