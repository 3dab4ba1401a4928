"""Works out one level's regions, and the steps between them."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from itertools import product
from operator import itemgetter

from kithway.ground.atlas.fringes import aim_of, owner_of, owners_of_fringes
from kithway.ground.atlas.guesses import Guesses
from kithway.ground.atlas.links import Links
from kithway.ground.atlas.records import Departure, LevelRecord, Patch, Step
from kithway.ground.atlas.rehearsals import Rehearsals, gap_between, is_a_way_out
from kithway.ground.atlas.site import Site
from kithway.ground.envelope.floors import Floor
from kithway.ground.envelope.launches import Launch, Start, as_one
from kithway.ground.premises import Mask, add_option, is_met, subsets_of
from kithway.world.objects.thing import Thing
from kithway.world.objects.travel.checkpoint import Checkpoint
from kithway.world.objects.travel.exit import Seam
from kithway.world.physics.body import Body
from kithway.world.physics.shapes import Rect
from kithway.world.physics.terrain import STEP

Hop = tuple[Floor, Floor, Mask]

NEAREST_FLOORS = 6
"""From how many of a region's floors an object is leapt at."""


def survey(site: Site) -> LevelRecord:
    return _Survey(site).record()


class _Survey:
    def __init__(self, site: Site) -> None:
        self._site, self._envelope = site, site.envelope
        self._may_fall = False
        self._floors = self._floors_in_play()
        self._in_play = set(self._floors)
        self._ability_sets = subsets_of(site.premises.any_ability)
        self._rehearsals = Rehearsals(site)
        self._hops: dict[tuple[Floor, Floor], list[Mask]] = defaultdict(list)
        self._touches: dict[int, dict[Floor, list[Mask]]] = defaultdict(lambda: defaultdict(list))
        self._perilous: set[Floor] = set()
        self._exposed: dict[Floor, list[Mask]] = defaultdict(list)
        """What it takes to come to harm. Like those below, it names a group by its first floor."""
        self._by_a_pit: set[Floor] = set()
        self._sent_back: dict[Floor, list[Mask]] = defaultdict(list)
        """What it takes to fall from ground that then goes, and so to be put back at some checkpoint."""
        self._take_offs: dict[tuple[Floor, Mask], list[Launch]] = defaultdict(list)
        self._region_of: list[int] = []
        self._fringes: set[Floor] = set()

    def record(self) -> LevelRecord:
        rehearsals = self._rehearsals
        direct, by_aids = self._likely_hops()
        rehearsals.cross(direct, by_aids=False)
        rehearsals.cross(by_aids, by_aids=True)
        for floor in self._floors:
            if not floor.is_plain:
                rehearsals.escape(floor)
        rehearsals.blunder()
        rehearsals.cross_thoroughly()
        self._come_to_things()
        self._bound_groups()

        patches = self._draw_regions()
        spawns, steps = self._spawns(patches)
        steps += self._unsure_hops([region for _, region in spawns])
        unsure = self._unsure_uses([*steps, *self._sure_steps()])
        if reached := self._leap_at(unsure):
            unsure = [step for step in unsure if step.uses not in reached]
            unsure += self._unsure_uses([*steps, *self._sure_steps(), *unsure], reached)
        unsure += self._from_the_rest(patches)
        return LevelRecord(patches, self._region_of, [*self._sure_steps(), *steps, *unsure], spawns)

    # Floors that are not worth surveying, such as the roof.

    def _floors_in_play(self) -> list[Floor]:
        """Those that the hero might come to from any way in, unless thrown in harder than by a jump."""
        site, envelope = self._site, self._envelope
        air, most = envelope.air, site.premises.any_ability
        places = [
            Rect(*site.layout.start, *site.layout.start),
            *(Rect(*t.foot, *t.foot) for t in _starts(site)),
        ]
        places = [place.grown(air.size[0], STEP) for place in places]
        for seam in (thing for thing in site.layout.things if isinstance(thing, Seam)):
            feet = air.feet_touching(seam.area)
            places.append(feet if seam.side == "top" else feet._replace(top=feet.top + 2 * STEP))
        launches = [
            Launch(tuple(map(Start, air.cells_in(place))), place.top, place.bottom, envelope.kit(most))
            for place in places
        ]
        found: set[Floor] = set()
        while launches:
            sweep = envelope.spread(launches, most)
            new = [floor for floor in sweep.floors if floor not in found]
            self._may_fall |= bool(sweep.falls)
            found.update(new)
            launches = [launch for _, some in self._launches(new, most) for launch in some]
        return [floor for floor in site.floors.all if floor in found]

    def _from_the_rest(self, patches: list[Patch]) -> Iterator[Step]:
        """The others are one region, which is nearly always out of reach. Nothing is sure from there."""
        rest = [floor for floor in self._site.floors.all if floor not in self._in_play]
        if rest:
            most = self._site.premises.any_ability
            launches = [launch for _, some in self._launches(rest, most) for launch in some]
            sweep = self._envelope.spread([as_one(launches)], most)
            guesses = Guesses(self._site, self._region_of, ())
            yield from guesses.anything(self._region_of[rest[0].number], sweep, len(patches))

    # What may be done from each floor.

    def _likely_hops(self) -> tuple[list[Hop], list[Hop]]:
        """What is worth trying with a leap, and with aids. It also notes what else is near each floor."""
        envelope = self._envelope.at_its_slowest()
        hops: dict[tuple[Floor, Floor], list[Mask]] = defaultdict(list)
        aided: set[Floor] = set()
        for floor, abilities in product(self._floors, self._ability_sets):
            sweep = envelope.spread(envelope.launches_from(floor.ledges, abilities), abilities)
            for end, masks in sweep.floors.items():
                for mask in masks if end is not floor and end in self._in_play else ():
                    add_option(hops[floor, end], mask | abilities)
            for thing, touches in sweep.touches.items():
                for mask in {mask for mask, _ in touches}:
                    add_option(self._touches[thing][floor], mask | abilities)
            if any(not (perch.footing.hurts or perch.footing.vanishes) for perch in sweep.perches):
                aided.add(floor)
            if sweep.hurts or sweep.falls:
                self._perilous.add(floor)
        every = [(*pair, mask) for pair, masks in hops.items() for mask in masks]
        return every, [hop for hop in every if hop[0] in aided]

    def _bound_groups(self) -> None:
        """All that is possible from each group of floors that surely lead to each other."""
        groups: dict[int, list[Floor]] = defaultdict(list)
        for floor in self._floors:
            groups[self._rehearsals.links.group(floor.number)].append(floor)
        for abilities, floors in product(self._ability_sets, groups.values()):
            for premise, launches in self._launches(floors, abilities):
                sweep = self._envelope.spread(launches, abilities)
                self._take_offs[floors[0], abilities] += launches
                for end, masks in sweep.floors.items():
                    for mask in masks:
                        add_option(self._hops[floors[0], end], mask | abilities | premise)
                harms = (
                    mask for perch, masks in sweep.perches.items() if perch.footing.hurts for mask in masks
                )
                for mask in (*sweep.falls * (self._site.game.rules.combat.pit_damage > 0), *harms):
                    add_option(self._exposed[floors[0]], mask | abilities | premise)
                if sweep.falls:
                    self._by_a_pit.add(floors[0])
                for perch, masks in sweep.perches.items() if sweep.falls else ():
                    for mask in masks if perch.footing.vanishes else ():
                        add_option(self._sent_back[floors[0]], mask | abilities | premise)

    def _launches(self, floors: list[Floor], abilities: Mask) -> Iterator[tuple[Mask, list[Launch]]]:
        """A solid that appears around the hero pushes them out, to wherever there is room."""
        site, premises = self._site, self._site.premises
        yield 0, self._envelope.launches_from((ledge for f in floors for ledge in f.ledges), abilities)
        for floor, gate in product((floor for floor in floors if floor.inside), premises.gates):
            if floor.inside & premises.gone(gate) and gate.ids != gate.blocks:
                mask, points = (
                    premises.all_gone ^ premises.either(gate),
                    site.samples(floor, len(floor.ledges)),
                )
                bodies = (site.standing(mask, *point).hero.body for point in points)
                yield premises.there(gate), self._launches_at(bodies, abilities)

    def _launches_at(self, bodies: Iterable[Body], abilities: Mask) -> list[Launch]:
        cells = ((self._envelope.air.cell_at(body.x, body.y), body.y) for body in bodies)
        return [Launch((Start(cell),), y, y, self._envelope.kit(abilities)) for cell, y in cells if cell]

    def _come_to_things(self) -> None:
        rehearsals, group = self._rehearsals, self._rehearsals.links.group
        is_patient = self._site.patience()
        for id, floors in self._touches.items():
            thing, done = self._site.layout.things_by_id[id], defaultdict[int, list[Mask]](list)
            leads = rehearsals.links.leads
            is_touched = is_a_way_out(thing) and thing.uses[0].how == "touch"
            near = sorted(floors, key=lambda floor: gap_between(floor.stretch.area, thing.area))
            tries: dict[int, int] = defaultdict(int)
            guesses = [(floor, mask) for floor in near for mask in floors[floor]]
            for floor, mask in guesses:
                region = group(floor.number)
                # Each floor that runs into a seam may go on as another beyond it.
                runs_in = gap_between(floor.stretch.area, thing.area) <= self._envelope.air.size[0]
                if is_met(done[region], mask) and not (isinstance(thing, Seam) and runs_in):
                    continue
                if not is_touched and rehearsals.stand_by(floor, thing, mask):
                    done[region].append(rehearsals.steps[-1].needs)
                elif is_a_way_out(thing) and (runs_in or tries[region] < NEAREST_FLOORS):
                    known = (other for other, masks in done.items() if is_met(masks, mask))
                    can_walk = any(leads(region, other, mask | floor.support) for other in known)
                    if not runs_in and (can_walk or rehearsals.is_a_doorway(floor)):
                        continue
                    tries[region] += 1
                    if rehearsals.leap_to(floor, thing, mask, (lambda: True) if runs_in else is_patient):
                        done[region].append(rehearsals.steps[-1].needs)
            if any(use.undone_after for use in thing.uses):
                rehearsals.race(thing)

    # Regions.

    def _draw_regions(self) -> list[Patch]:
        owners, group = (
            owners_of_fringes(self._rehearsals.links, self._rehearsals.steps, self._hops),
            self._rehearsals.links.group,
        )
        numbers: dict[int, int] = {}
        patches: list[Patch] = []
        self._fringes = {floor for floor in self._floors if group(floor.number) in owners}
        widest_first = sorted(self._floors, key=lambda floor: -len(floor.stretch.heights))
        for floor in (floor for floor in widest_first if floor not in self._fringes):
            if numbers.setdefault(group(floor.number), len(patches)) == len(patches):
                patches.append(Patch(floor.middle))
        every = self._site.floors.all
        self._region_of = [
            numbers[owner_of(owners, group(floor.number))] if floor in self._in_play else len(patches)
            for floor in every
        ]
        if rest := [floor for floor in every if floor not in self._in_play]:
            patches.append(Patch(rest[0].middle, [area for f in rest for area in f.outline()], may_die=True))
        for floor in self._floors:
            patch = patches[self._region_of[floor.number]]
            (patch.fringes if floor in self._fringes else patch.floors).extend(floor.outline())
            if floor in self._perilous and floor not in self._fringes and not patch.can_die:
                patch.can_die = self._rehearsals.can_die(floor)
        for region in self._deadly_regions():
            patches[region].may_die = True
        for patch in patches:
            patch.may_die |= patch.can_die
        return patches

    def _deadly_regions(self) -> set[int]:
        """Without those from which the hero could as well go to another of them, and die there."""
        region_of, possible, found = self._region_of, Links(), list[tuple[int, Mask]]()
        for (a, b), masks in self._hops.items():
            for mask in masks:
                possible.add(region_of[a.number], region_of[b.number], mask)
        ways = [(region_of[floor.number], mask) for floor, masks in self._exposed.items() for mask in masks]
        for start, mask in sorted(ways, key=lambda way: way[1].bit_count()):
            if not any(not needs & ~mask and possible.leads(start, end, mask) for end, needs in found):
                found.append((start, mask))
        return {region for region, _ in found}

    def _spawns(self, patches: list[Patch]) -> tuple[list[tuple[int | None, int]], list[Step]]:
        """Where gates decide on which floor the hero is put down, the place is a region with no ground."""
        site, layout = self._site, self._site.layout
        spawns, steps = [], []
        for thing in (None, *_starts(site)):
            id, (x, y) = (thing.id, thing.foot) if thing else (None, layout.start)
            open_air = site.world(site.premises.all_gone, id).hero.body
            column = Rect(x, y, x, open_air.y if open_air.grounded else layout.bounds.bottom)
            bodies = {mask: site.world(mask, id).hero.body for mask in site.settings(site.gates_at(column))}
            floors = {mask: site.floors.at(body.x, body.y, mask) for mask, body in bodies.items()}
            regions = {self._region_of[floor.number] if floor else None for floor in floors.values()}
            if len(regions) == 1 and (region := regions.pop()) is not None:
                spawns.append((id, region))
                continue
            spawns.append((id, start := len(patches)))
            patches.append(Patch((x, y), may_die=None in floors.values()))
            for mask, floor in floors.items():
                if floor:
                    steps.append(Step(start, self._region_of[floor.number], mask, is_sure=True))
                    continue
                most = site.premises.any_ability
                sweep = self._envelope.spread(self._launches_at([bodies[mask]], most), most)
                steps += [Step(start, self._region_of[end.number], mask, False) for end in sweep.floors]
        return spawns, steps

    # Steps between regions.

    def _sure_steps(self) -> list[Step]:
        region_of, steps = self._region_of, list[Step]()
        known: dict[object, list[Mask]] = defaultdict(list)
        for step in sorted(self._rehearsals.steps, key=lambda step: step.needs.bit_count()):
            start, end = region_of[step.start], region_of[step.end] if isinstance(step.end, int) else step.end
            if self._site.floors.all[step.start] in self._fringes or (start == end and step.uses is None):
                continue
            if isinstance(end, Departure) or add_option(
                known[start, end, step.uses, step.switch], step.needs
            ):
                steps.append(replace(step, start=start, end=end, is_sure=self._can_be_relied_on(step)))
        return steps

    def _can_be_relied_on(self, step: Step) -> bool:
        """A rehearsal takes a wall to be broken or whole. Whether the hero can have it so is asked here."""
        premises, things = self._site.premises, self._site.layout.things_by_id
        floor, steps = self._site.floors.all[step.start], self._rehearsals.steps
        if step.uses is not None and not self._can_harm(things[step.uses]):
            return False
        for gate in (gate for gate in premises.gates if gate.breaks):
            if step.needs & premises.there(gate) & ~floor.support:
                return False  # The player may have broken it, and the story does not know.
            if step.needs & premises.gone(gate) & ~floor.inside:
                stands = (other for other in steps if other.uses in gate.breaks)
                is_at_hand = any(
                    self._rehearsals.links.leads(step.start, s.start, step.needs) for s in stands
                )
                if not (is_at_hand and all(self._can_harm(things[id]) for id in gate.breaks)):
                    return False
        return True

    def _can_harm(self, thing: Thing) -> bool:
        if not any(use.how == "strike" for use in thing.uses):
            return True
        build, skills = self._site.build, self._site.game.rules.skills
        if thing.breaks_to is None:
            return all(skills[role.attack].range is not None for role in build.roles)
        is_granted = thing.breaks_to in (
            c.name for use in thing.uses for c in getattr(use.needs, "counters", ())
        )
        return is_granted or build.begins_with(thing.breaks_to)

    def _unsure_hops(self, spawns: list[int]) -> list[Step]:
        region_of, sure = self._region_of, Links()
        for step in self._sure_steps():
            if isinstance(step.end, int) and aim_of(step) is None:
                sure.add(step.start, step.end, step.needs)
        hops: dict[tuple[int, int], list[Mask]] = defaultdict(list)
        for (a, b), masks in self._hops.items():
            for mask in masks:
                add_option(hops[region_of[a.number], region_of[b.number]], mask)
        for (floor, masks), spawn in product(self._sent_back.items(), spawns):
            for mask in masks:
                add_option(hops[region_of[floor.number], spawn], mask)
        premises, exposed = self._site.premises, {region_of[floor.number] for floor in self._by_a_pit}
        for floor in self._floors if self._envelope.can_fall else ():
            # A fall from ground that is gone ends at the start, or the last checkpoint.
            for gate in (
                g for g in premises.gates if floor.support == premises.there(g) and g.ids != g.blocks
            ):
                for spawn in spawns if region_of[floor.number] in exposed else ():
                    add_option(hops[region_of[floor.number], spawn], premises.gone(gate))
        return [
            Step(start, end, mask, is_sure=False)
            for (start, end), masks in hops.items()
            for mask in masks
            if not sure.leads(start, end, mask)
        ]

    def _unsure_uses(self, known: list[Step], only: Container[int] | None = None) -> list[Step]:
        envelope, guesses, steps = (
            self._envelope,
            Guesses(self._site, self._region_of, known, only),
            list[Step](),
        )
        take_offs: dict[tuple[int, Mask], list[Launch]] = defaultdict(list)
        for (floor, abilities), launches in self._take_offs.items():
            take_offs[self._region_of[floor.number], abilities] += launches
        sweeps = {
            key: envelope.spread(launches, key[1])
            for key, launches in sorted(take_offs.items(), key=itemgetter(0))
        }
        for (region, abilities), sweep in sweeps.items() if only is None else ():
            steps += guesses.new_ways_out(region, sweep, abilities)
        for (region, abilities), sweep in sweeps.items():
            steps += guesses.accesses(region, sweep, abilities)
            if self._may_fall and not guesses.has_everything(region, abilities):
                further = envelope.spread(take_offs[region, abilities], abilities, guesses.elsewhere(region))
                if further.falls:
                    steps += guesses.accesses(region, further, abilities, by_falling=True)
        return steps

    def _leap_at(self, unsure: list[Step]) -> set[int]:
        """Try for the objects that could not be stood by. Returns those that were reached."""
        reached, is_patient = set[int](), self._site.patience()
        for region, id in dict.fromkeys((step.start, step.uses) for step in unsure if step.uses is not None):
            thing, floors = self._site.layout.things_by_id[id], self._touches[id]
            own = (f for f in floors if self._region_of[f.number] == region and f not in self._fringes)
            own = (floor for floor in own if not self._rehearsals.is_a_doorway(floor))
            near = sorted(own, key=lambda floor: gap_between(floor.stretch.area, thing.area))[:NEAREST_FLOORS]
            tries = [
                (floor, mask, False)
                for floor in near
                for mask in floors[floor]
                if self._rehearsals.is_worth_a_leap(floor, thing, mask)
            ]
            tries += [(floor, mask, True) for floor, mask, _ in tries[:2]]
            if any(self._rehearsals.leap_to(f, thing, m, is_patient, thorough=t) for f, m, t in tries):
                reached.add(id)
        return reached


def _starts(site: Site) -> list[Thing]:
    """The objects at which a hero can be put down."""
    things = site.layout.things
    points = (t for t in things if isinstance(t, Checkpoint) or any(use.rests for use in t.uses))
    return [*points, *site.layout.entrances.values()]
