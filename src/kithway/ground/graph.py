"""A whole game's ground, as regions and the passages between them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from kithway.content import Game
from kithway.ground.atlas.regions import Passage, Region, Ways
from kithway.ground.envelope.powers import MOVING_ABILITIES
from kithway.ground.gates import NOTHING, Assumptions, gates_in, needs_of
from kithway.ground.stand_in import copy_of
from kithway.ground.survey import Arrival, Node, Survey
from kithway.logic.conditions import ALWAYS
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import TRUE, Fact, Formula, all_of
from kithway.play import travel
from kithway.world import simulation
from kithway.world.hero.arriving import is_blocked
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Destination, Use
from kithway.world.state import LevelFacts
from kithway.world.world import Loadout, World

__all__ = ["MOVING_ABILITIES", "GroundGraph", "Passage", "Region", "Ways", "needs_a_graph"]


class GroundGraph:
    """It holds all that can be reached from the places that `locate` has been given."""

    def __init__(
        self, game: Game, loadout: Loadout, abilities: Sequence[str], thorough: bool = False
    ) -> None:
        """`abilities` are those that the story can grant. A `thorough` survey tries many more leaps."""
        self.game, self._loadout, self.is_thorough = game, loadout, thorough
        self._abilities = [a for a in MOVING_ABILITIES if a in abilities and a not in loadout.abilities]
        self._surveys: dict[str, Survey] = {}
        self._arrivals: dict[tuple[str | None, object], Node] = {}
        """Where each way into a level comes out: by level and object, or from the world map by level."""
        self._region_of: dict[Node, Region] = {}
        self.world_map = Region(None, (0, 0))
        self.regions: list[Region] = []
        self.access: dict[tuple[str, int], list[Passage]] = {}
        """For each map object, the regions from which it can be reached, as passages that lead nowhere."""

    def locate(self, world: World | None) -> Region:
        """The region that the hero is in. Asking about a new place makes all the regions anew."""
        survey = self._survey(world.level.id) if world else None
        node: Node | None = survey.stretch_under(world) if survey and world else None
        if node not in self._region_of and (world or not self.world_map.passages):
            node = survey.explore(world) if survey and world else None
            self._follow_ways_out(from_the_world_map=world is None)
            self._draw()
        return self._region_of[node] if node else self.world_map

    def region_beyond(self, level: str, exit: int) -> Region | None:
        node = self._arrivals.get((level, exit))
        return self._region_of[node] if node else None

    def region_of(self, level: str, x: int, y: int) -> Region | None:
        """Of a place on the ground, if that has been surveyed."""
        stretch = self._survey(level).plain.at(x, y)
        return self._region_of.get(stretch) if stretch else None

    # Surveying.

    def _survey(self, level: str) -> Survey:
        if level not in self._surveys:
            self._surveys[level] = Survey(self._empty(level), self._abilities, self.is_thorough)
        return self._surveys[level]

    def _empty(self, level: str, at: int | None = None) -> World:
        game, facts = self.game, self._no_gates(level)
        return simulation.enter(
            game.rules, game.levels[level], game.layouts[level], self._loadout, facts, 0, at
        )

    def _no_gates(self, level: str) -> LevelFacts:
        """An arrival is worked out with every door open, and the survey then finds which it relied on."""
        layout = self.game.layouts[level]
        doors = (gate.ids for gate in gates_in(level, layout))
        return LevelFacts(absent=frozenset().union(*doors) - layout.conditions.keys())

    def _follow_ways_out(self, *, from_the_world_map: bool) -> None:
        game, known = self.game, -1
        while known < len(self._arrivals):
            known = len(self._arrivals)
            for level, survey in list(self._surveys.items()):
                from_the_world_map |= travel.menu_leads_to_the_world_map(game, game.levels[level])
                for _, _, thing, use in list(self._ways_out(level)):
                    assert use.travels
                    from_the_world_map |= use.travels.level is None
                    if use.travels.level and (level, thing.id) not in self._arrivals:
                        left = survey.departures.get(thing.id)
                        if left and is_blocked(self._empty(use.travels.level), left.hero.body, use.travels):
                            continue
                        world = self._go_through(left, use.travels)
                        self._arrivals[level, thing.id] = self._survey(use.travels.level).explore(world)
            for level, about in game.levels.items() if from_the_world_map else ():
                if about.is_on_the_world_map and (None, level) not in self._arrivals:
                    self._arrivals[None, level] = self._survey(level).explore(self._empty(level))

    def _ways_out(self, level: str) -> Iterator[tuple[Node, Assumptions, Thing, Use]]:
        things = self.game.layouts[level].things_by_id
        for node, links in self._surveys[level].links.items():
            for end, assumed in links:
                if isinstance(end, int):
                    yield from ((node, assumed, things[end], use) for use in things[end].uses if use.travels)

    def _go_through(self, left: World | None, way: Destination) -> World:
        assert way.level
        game, layout = self.game, self.game.layouts[way.level]
        if left is None:
            return self._empty(way.level, layout.entrances[way.entrance].id if way.entrance else None)
        return simulation.walk_in(
            copy_of(left), game.levels[way.level], layout, self._no_gates(way.level), 0, way
        )

    # From links to regions.

    def _draw(self) -> None:
        game = self.game
        self._region_of, self.access = {}, defaultdict(list)
        for level, survey in self._surveys.items():
            self._region_of |= _regions_in(level, survey)
        self.regions = list(dict.fromkeys(self._region_of.values()))
        self.world_map.passages = [
            Passage(self.world_map, self._region_of[node], travel.entry_condition(game, str(level)).formula)
            for (source, level), node in self._arrivals.items()
            if source is None
        ]
        for level, survey in self._surveys.items():
            for node, links in survey.links.items():
                start = self._region_of[node]
                for end, assumed in links:
                    if isinstance(end, int):
                        self.access[level, end].append(_passage(start, start, assumed))
                    elif self._region_of[end] is not start:
                        start.passages.append(_passage(start, self._region_of[end], assumed))
            for node, assumed, thing, use in self._ways_out(level):
                is_to_the_map = use.travels and use.travels.level is None
                if beyond := self.world_map if is_to_the_map else self.region_beyond(level, thing.id):
                    start, needs = self._region_of[node], self._needs(level, thing, use)
                    start.passages.append(_passage(start, beyond, assumed, needs, thing.id))
        for region in self.regions:
            if region.level and travel.menu_leads_to_the_world_map(game, game.levels[region.level]):
                region.passages.append(Passage(region, self.world_map))

    def _needs(self, level: str, thing: Thing, use: Use) -> Formula:
        game, way = self.game, use.travels
        assert way
        needs = [(thing.condition or ALWAYS).formula, use.needs]
        if way.level:
            needs.append(travel.entry_condition(game, way.level).formula)
        if not way.on_foot and travel.portals_wait_for_clearing(game, level):
            needs.append(Fact(StoryCounter("cleared", level)))
        return all_of(needs)


def _passage(
    start: Region, end: Region, assumed: Assumptions, needs: Formula = TRUE, thing: int | None = None
) -> Passage:
    breaks = sorted(id for each in assumed if each.gate and each.is_gone for id in each.gate.breaks)
    return Passage(start, end, all_of([needs_of(assumed), needs]), thing, tuple(breaks))


def _regions_in(level: str, survey: Survey) -> dict[Node, Region]:
    regions: dict[Node, Region] = {}
    for node in survey.links:
        if node not in regions:
            body = node.world.hero.body if isinstance(node, Arrival) else node.spot(node.area.centre_x)
            region = Region(level, (body.x, body.y))
            for other in survey.reached(node, NOTHING):
                if not isinstance(other, int) and node in survey.reached(other, NOTHING):
                    regions[other] = region
    return {node: regions[node] for node in survey.links}


def needs_a_graph(game: Game, abilities: Sequence[str]) -> bool:
    """Whether finding the way takes more than the world map, and each level's ground as it happens to be."""
    things = (thing for layout in game.layouts.values() for thing in layout.things)
    opens = (t.block and (t.uses or t.on_when is not None) for t in things)
    ways = (use.travels for layout in game.layouts.values() for _, use in layout.uses() if use.travels)
    grants = bool(game.levels) and any(name in abilities for name in MOVING_ABILITIES)
    return travel.is_walked(game) or grants or any(opens) or any(way.on_foot or way.entrance for way in ways)
