"""One level, as it would be under any premises, for a stand-in to try things in."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from kithway.content import Game
from kithway.ground.chart import Chart
from kithway.ground.envelope.flights import Envelope
from kithway.ground.envelope.floors import Floor
from kithway.ground.envelope.powers import Build
from kithway.ground.gates import Gate, used
from kithway.ground.keys import jump_on, keys, way_to
from kithway.ground.premises import Mask, Premises
from kithway.ground.stand_in import StandIn
from kithway.ground.stretches import Ground, Stretch
from kithway.world import simulation
from kithway.world.happenings import Fell, Used
from kithway.world.hero.perils import face_perils, is_off_the_map
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Rect
from kithway.world.state import LevelFacts
from kithway.world.units import ticks
from kithway.world.world import World

LONGEST_RUN, LONGEST_HOPPING, LONGEST_STALL = ticks(12), ticks(3), ticks(0.2)

MOST_GATES = 3
"""Of those at one place, whose states are tried in every combination."""

PATIENCE, MORE_PATIENCE = 1500, 10
"""Ticks of rehearsal for each floor, in each slow part of a survey. A map and its aids add more."""

PLENTY = 1 << 30


class Habit(NamedTuple):
    """One of the simplest ways to play."""

    way: int
    jumps: bool
    aim: int | None = None
    """An x to steer for, in place of pushing one way."""


HABITS = [Habit(way, jumps) for way, jumps in product((0, -1, 1), (False, True))]


class RunEnd(NamedTuple):
    """With no floor and no exit, the run has come to nothing."""

    floor: Floor | None = None
    exit: int | None = None
    is_hurt: bool = False


class Site:
    def __init__(
        self, game: Game, level: str, build: Build, premises: Premises, holes: Iterable[int]
    ) -> None:
        self.game, self.build, self.level, self.layout = game, build, game.levels[level], game.layouts[level]
        self.premises = premises
        self._grounds: dict[Mask, Ground] = {}
        self._charts: dict[Mask, Chart] = {}
        self.envelope = Envelope(self.world(0), build, self.premises, self.ground(0), holes)
        self.floors = self.envelope.floors
        self.freed_by = {thing.id: self._freed_by(thing) for thing in self.layout.things}
        """The premises that using each object may bring about."""
        self.to_exits = self.envelope.heeding_only(
            {thing.id for thing, use in self.layout.uses() if use.travels}
        )

    def world(self, mask: Mask, at: int | None = None) -> World:
        """With a rested hero at the start, or `at` an object. A gate is there unless the mask has it gone."""
        premises, loadout = self.premises, self.build.slowest
        abilities = loadout.abilities | {name for name, bit in premises.abilities.items() if bit & mask}
        gone = frozenset(id for gate in premises.gates if mask & premises.gone(gate) for id in gate.ids)
        loadout = replace(loadout, abilities=abilities)
        return simulation.enter(self.game.rules, self.level, self.layout, loadout, LevelFacts(gone), 0, at)

    def ground(self, mask: Mask) -> Ground:
        """A gate of which the mask says nothing is not to be touched, so what works does either way."""
        premises = self.premises
        mask &= ~premises.any_ability
        if mask not in self._grounds:
            avoided = [area for gate in self.unsettled(premises.gates, mask) for area in gate.areas]
            self._grounds[mask] = Ground(StandIn(self._empty(mask)).world, avoided)
        return self._grounds[mask]

    def chart(self, mask: Mask) -> Chart:
        if mask not in self._charts:
            self._charts[mask] = Chart(self._empty(mask), self.ground(mask))
        return self._charts[mask]

    def patience(self) -> Callable[[], bool]:
        """Tells whether more slow tries may be made. It counts ticks from now on, and so is repeatable."""
        aids = sum(bool(thing.mover) + thing.moves_hero for thing in self.layout.things)
        last = self._ticks_tried() + PATIENCE * (MORE_PATIENCE + len(self.floors.all) + MORE_PATIENCE * aids)
        return lambda: self._ticks_tried() < last

    def _ticks_tried(self) -> int:
        return sum(chart.stand_in.ticks_tried for chart in self._charts.values())

    def unsettled(self, gates: Iterable[Gate], mask: Mask) -> list[Gate]:
        return [gate for gate in gates if not mask & self.premises.either(gate)]

    def gates_at(self, feet: Rect) -> list[Gate]:
        width, height = self.build.slowest.size
        return self.premises.gates_touching(feet.grown(width / 2, 0)._replace(top=feet.top - height))

    def gates_on(self, floor: Floor) -> list[Gate]:
        ledges = () if floor.is_plain else floor.ledges
        return list(dict.fromkeys(gate for ledge in ledges for gate in self.gates_at(ledge.area)))

    def settings(self, gates: list[Gate]) -> list[Mask]:
        return self.premises.settings(gates[:MOST_GATES])

    def stretch_of(self, floor: Floor, mask: Mask) -> Stretch | None:
        """The stretch that all of a floor is part of, if it can be walked on under these premises."""
        ground, own = self.ground(mask), floor.stretch
        if floor.support & ~mask:
            return None
        ends = {ground.at(*own.spot(x)[1:]) for x in (own.left, own.right)}
        return ends.pop() if len(ends) == 1 else None

    def standing(self, mask: Mask, x: int, y: int) -> World:
        """With the hero at a point, just as the ground has become what the mask says."""
        world = self._empty(mask)
        body = world.hero.body
        body.x, body.y, body.grounded, world.hero.grace_until = x, y, True, 0
        world.reshape()
        world.settle_bodies()
        return world

    def run(self, world: World, mask: Mask, habit: Habit, start: Floor | None) -> RunEnd:
        """Keep to a habit until on some other floor than the start, and stop there."""
        (way, jumps, aim), ground, hero, body = habit, self.ground(mask), world.hero, world.hero.body
        is_hurt, has_arrived, stalled = False, False, 0
        for _ in range(LONGEST_HOPPING if jumps else LONGEST_RUN):
            before, hero.hp = (body.x, body.y), PLENTY
            way = way if aim is None else way_to(world, body, aim)
            simulation.rehearse(world, keys() if has_arrived else keys(way, True, jumps and jump_on(hero)))
            happenings = world.take_happenings()
            stalled = stalled + 1 if before == (body.x, body.y) else 0
            if (ground.avoided and ground.is_avoided(body)) or stalled > LONGEST_STALL:
                break
            for exit in (happening.thing for happening in happenings if isinstance(happening, Used)):
                return RunEnd(exit=exit, is_hurt=is_hurt)
            if is_off_the_map(world, body) or any(isinstance(each, Fell) for each in happenings):
                return RunEnd(is_hurt=is_hurt or world.rules.combat.pit_damage > 0)
            if self.layout.hazards:
                face_perils(world)
                is_hurt |= hero.hp < PLENTY
            floor = self.floors.at(body.x, body.y, mask) if body.grounded else None
            if floor and floor is not start and ground.at(body.x, body.y):
                if not body.vx:
                    return RunEnd(floor, is_hurt=is_hurt)
                has_arrived = True
        return RunEnd(is_hurt=is_hurt)

    def can_stamp_on(self, floor: Floor, thing: Thing) -> bool:
        """Whether a hop from the edge of a floor, and a blow downwards, hits a block that lies beside it."""
        skills, (_, x, y) = self.game.rules.skills, floor.stretch.spot(thing.area.centre_x)
        blows = [skills[role.attack].down for role in self.build.roles]
        if not (thing.block and thing.can_be_struck) or floor.support | floor.inside or floor.is_harmful:
            return False
        has_room = self.envelope.air.clearance[x].ceiling(y) < y - self.build.slowest.size[1] // 2
        is_above = thing.area.left < x < thing.area.right and y == thing.area.top
        can_hop = has_room and self.game.rules.movement.jumps > 0 and len(self.gates_on(floor)) == 1
        return (
            is_above
            and can_hop
            and all(b and skills[b].strike and thing.breaks_to in (None, b) for b in blows)
        )

    def samples(self, floor: Floor, most: int) -> Iterator[tuple[int, int]]:
        """Both ends, and some places between."""
        own = floor.stretch
        gaps = max(1, min(most - 1, (own.right - own.left) // self.build.slowest.size[0]))
        xs = dict.fromkeys(own.left + (own.right - own.left) * number // gaps for number in range(gaps + 1))
        return (own.spot(x)[1:] for x in xs)

    def _freed_by(self, thing: Thing) -> Mask:
        script = self.game.script
        changes = [change for use in thing.uses for change in use.changes]
        items = [name for (kind, name, _), how, _ in changes if kind == "item" and how == "add"]
        changes += [grant for item in items for grant in script.grants_of(item)]
        counters = [used(self.level.id, thing.id), *(change.counter for change in changes)]
        return self.premises.reading(counters)

    def _empty(self, mask: Mask) -> World:
        world = self.world(mask)
        world.hero.body.y = -PLENTY  # Out of every door's way.
        world.reshape()
        return world
