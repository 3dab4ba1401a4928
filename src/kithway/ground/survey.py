"""Finds every link in one level that a stand-in can follow, with the least that each relies on.

The plain ground is the level with every gate treated as untouchable, so what can be done there can always be
done. Each further try assumes a little more: an ability, or a gate that is known to be there or gone. Tries
are made in order of what they assume, and one is skipped if its end can already be reached with no more.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from heapq import heappop, heappush
from itertools import combinations, count

from kithway.ground.chart import Chart
from kithway.ground.crossings import Crossing, Reach
from kithway.ground.gates import NOTHING, Assumption, Assumptions, gates_in, needs_of, settings_of
from kithway.ground.stand_in import StandIn, copy_of
from kithway.ground.stands import (
    leaps_at,
    leaps_out,
    stands_by,
    stretches_near,
    ways_on,
)
from kithway.ground.stretches import Ground, Stretch
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import FALSE, Fact
from kithway.world.objects.fights.fight import Fight
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Rect
from kithway.world.state import LevelFacts
from kithway.world.world import World

# Within one set of assumptions, short crossings are tried first, by their length, and these last.
STANDING, LEAPING = 1e6, 2e6


@dataclass(eq=False, frozen=True, slots=True)
class Arrival:
    """The hero as they come into the level, if that is not on a stretch of the plain ground."""

    world: World


Node = Stretch | Arrival
End = Node | int
"""A number is the id of a map object."""


class Survey:
    def __init__(self, world: World, abilities: Sequence[str], thorough: bool = False) -> None:
        """`abilities` are those that the hero of `world` lacks, and may come to have."""
        self._world, self._thorough = world, thorough
        self.gates = gates_in(world.level.id, world.layout)
        self.links: dict[Node, list[tuple[End, Assumptions]]] = {}
        self.departures: dict[int, World] = {}
        """The hero on going into each exit that works on touch."""
        has = [Assumption(Fact(StoryCounter("ability", name)), ability=name) for name in abilities]
        sets = [frozenset(some) for size in range(len(has) + 1) for some in combinations(has, size)]
        self._leap = Reach(self._imagine(frozenset(has))).across(0)
        settings = [NOTHING, *(s for s in settings_of(self.gates, self._leap) if needs_of(s) != FALSE)]
        self._variants = [setting | some for setting in settings for some in sets]
        self._grounds: dict[Assumptions, Ground] = {}
        self._charts: dict[Assumptions, Chart] = {}
        self._things = [t for t in world.layout.things if t.uses or isinstance(t, Fight)]
        self._tries: list[tuple[int, float, int, Callable[[], None]]] = []
        self._order = count()
        self._hopeless: set[object] = set()
        """The crossings that failed without meeting any gate, so that no state of a gate can help."""
        self._stood_by: dict[int, bool] = {}
        self._visited: dict[tuple[Node, Assumptions], set[Stretch]] = defaultdict(set)
        self._known: dict[tuple[Node, Assumptions], set[End]] = {}

    @property
    def plain(self) -> Ground:
        return self._chart(NOTHING).ground

    def stretch_under(self, world: World) -> Stretch | None:
        body = world.hero.body
        return self.plain.at(body.x, body.y) if body.grounded else None

    def explore(self, world: World) -> Node:
        """Find all that can be reached from where the hero of a world is, and return that place."""
        start: Node = self.stretch_under(world) or Arrival(copy_of(world))
        self._add(start)
        while self._tries:
            heappop(self._tries)[-1]()
        return start

    def _add(self, node: Node) -> None:
        if node not in self.links:
            self.links[node] = []
            for variant in self._variants:
                self._later(variant, 0, partial(self._set_out, node, variant))

    def _later(self, variant: Assumptions, rank: float, job: Callable[[], None]) -> None:
        heappush(self._tries, (len(variant), rank, next(self._order), job))

    def _set_out(self, node: Node, variant: Assumptions) -> None:
        if isinstance(node, Arrival):
            self._come_down(node, variant)
        elif self._chart(NOTHING).aids or _bears_on(variant, node.area.grown(self._leap, 1e9)):
            middle = node.spot(node.area.centre_x)
            if here := self._chart(variant).ground.at(middle.x, middle.y):
                self._land(node, variant, here)

    def _come_down(self, node: Arrival, variant: Assumptions) -> None:
        if node.world.hero.body.grounded and self.reached(node, variant) & self.links.keys() - {node}:
            return
        chart = self._chart(variant)
        for flight in ways_on(chart, node.world):
            if flight.exit is not None:
                self._note_departure(chart, flight.exit)
                self._link(node, flight.exit, variant)
                continue
            self._land(node, variant, flight.landing.stretch)
            if node.world.hero.body.grounded:
                return  # From the ground, the first stretch is only a step away.

    def _land(self, node: Node, variant: Assumptions, here: Stretch) -> None:
        """With these assumptions, the hero gets from a node onto a stretch of that variant's ground."""
        self._visited[node, variant].add(here)
        plain = self._plain_parts(variant, here)
        for part in plain:
            self._link(node, part, variant)
        if plain and node not in plain:
            return
        chart, margin = self._chart(variant), self._chart(variant).reach.height + self._world.loadout.size[1]
        for crossing in chart.crossings(here):
            span, owner = (
                Rect.around([crossing.start[1:], crossing.aim[1:]]),
                self.plain.at(*crossing.start[1:]),
            )
            if owner in (None, node) and (crossing.aids or _bears_on(variant, span.grown(margin, margin))):
                crossing.thorough = self._thorough
                self._later(variant, span.width + span.height, partial(self._cross, node, variant, crossing))
        for thing in self._things:
            if chart.aids or _bears_on(variant, thing.area.grown(self._leap, self._leap)):
                self._later(variant, STANDING, partial(self._come_to, node, variant, here, thing, False))
                self._later(variant, LEAPING, partial(self._come_to, node, variant, here, thing, True))

    def _cross(self, node: Node, variant: Assumptions, crossing: Crossing) -> None:
        there = crossing.aim.stretch
        plain = self._plain_parts(variant, there)
        is_known = there in self._visited[node, variant] or (
            plain and self.reached(node, variant) >= set(plain)
        )
        chart = self._chart(variant)
        guess = chart.stand_in.world.loadout.abilities, crossing.start[1:], crossing.aim[1:], crossing.aids
        if is_known or guess in self._hopeless:
            return
        before = chart.ground.times_avoided
        if chart.works(crossing):
            self._land(node, variant, there)
        elif chart.ground.times_avoided == before and not any(each.gate for each in variant):
            self._hopeless.add(guess)

    def _come_to(self, node: Node, variant: Assumptions, here: Stretch, thing: Thing, leaping: bool) -> None:
        chart = self._chart(variant)
        if thing.id in chart.stand_in.world.facts.absent or thing.id in self.reached(node, variant):
            return
        is_exit = any(use.travels and use.how == "touch" for use in thing.uses)
        tries_all = self._thorough and not any(each.gate for each in variant)
        if leaping and not (is_exit or tries_all) and self._can_be_stood_by(thing):
            return
        if is_exit:
            stands = leaps_out(chart, here, thing) if leaping else iter(())
        else:
            stands = (
                leaps_at(chart, here, thing, self._thorough) if leaping else stands_by(chart, here, thing)
            )
        if next(stands, None):
            if is_exit:
                self._note_departure(chart, thing.id)
            self._link(node, thing.id, variant)

    def _can_be_stood_by(self, thing: Thing) -> bool:
        """Leaping at such an object from every other stretch would be most of a survey, and seldom helps."""
        if thing.id not in self._stood_by:
            chart = self._chart(NOTHING)
            near = stretches_near(chart, thing.area)
            self._stood_by[thing.id] = any(next(stands_by(chart, here, thing), None) for here in near)
        return self._stood_by[thing.id]

    def _note_departure(self, chart: Chart, exit: int) -> None:
        """The chart's stand-in has just gone into the exit."""
        if exit not in self.departures:
            self.departures[exit] = copy_of(chart.stand_in.world)

    def _link(self, node: Node, end: End, variant: Assumptions) -> None:
        if end not in self.reached(node, variant):
            self.links[node].append((end, variant))
            self._known.clear()
            if not isinstance(end, int):
                self._add(end)

    def reached(self, node: Node, variant: Assumptions) -> set[End]:
        """All that the links so far lead to, with no other assumptions than these."""
        if (node, variant) not in self._known:
            queue = [node]
            reached = self._known[node, variant] = set[End](queue)
            for start in queue:
                for end, needed in self.links.get(start, ()):
                    if end not in reached and needed <= variant:
                        reached.add(end)
                        queue += [] if isinstance(end, int) else [end]
        return self._known[node, variant]

    def _plain_parts(self, variant: Assumptions, stretch: Stretch) -> list[Stretch]:
        """The stretches of the plain ground that make up one of a variant's, as on both sides of a door."""
        plain, ground = self.plain, self._chart(variant).ground
        if ground is plain:
            return [stretch]
        parts = plain.between(stretch.left, stretch.right)
        return [part for part in parts if ground.at(*part.spot(part.area.centre_x)[1:]) is stretch]

    def _chart(self, variant: Assumptions) -> Chart:
        if variant not in self._charts:
            world, setting = self._imagine(variant), frozenset(each for each in variant if each.gate)
            if setting not in self._grounds:
                settled = {each.gate for each in setting}
                avoided = [area for gate in self.gates if gate not in settled for area in gate.areas]
                self._grounds[setting] = Ground(StandIn(world).world, avoided)
            self._charts[variant] = Chart(world, self._grounds[setting])
        return self._charts[variant]

    def _imagine(self, variant: Assumptions) -> World:
        world = StandIn(self._world).world
        abilities = world.loadout.abilities | {each.ability for each in variant if each.ability}
        gone = frozenset(id for each in variant if each.gate and each.is_gone for id in each.gate.ids)
        world.hero.body.y = int(world.layout.bounds.top) - world.hero.body.height  # Out of every door's way.
        world.adapt(replace(world.loadout, abilities=abilities), LevelFacts(absent=gone))
        return world


def _bears_on(variant: Assumptions, area: Rect) -> bool:
    """Whether a try within an area could end otherwise than on the plain ground, for the gates assumed."""
    areas = [area for each in variant if each.gate for area in each.gate.areas]
    return not areas or any(map(area.overlaps, areas))
