"""A story's moves, each with what it takes to get to its place on the ground."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from kithway.check.model.counters import DATE, TODAY, cleared, taken
from kithway.check.model.formulas import facts_in, required
from kithway.check.model.moves import Move
from kithway.check.model.precedence import always_comes_first
from kithway.check.model.story_model import StoryModel
from kithway.check.terrain.network import Network, Way, closure
from kithway.check.terrain.placing import Placement, Placer
from kithway.check.terrain.rescues import Rescues
from kithway.check.terrain.stops import Stops
from kithway.check.terrain.zones import Zones
from kithway.content import Game
from kithway.ground.atlas import Atlas, Region
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula, all_of, any_of
from kithway.play import travel


class GroundedModel(StoryModel):
    """Some levels are as `StoryModel` takes them all to be: the world map leads to them and back, and once
    inside, the hero can go to and fro. They stay as they were. The rest are `on_foot`, and for those the
    ground alone says when the hero can be there."""

    def __init__(self, game: Game, atlas: Atlas) -> None:
        self._atlas = atlas
        super().__init__(game)

    def _note_what_maps_read(self) -> None:
        super()._note_what_maps_read()
        self.network = Network(self.game, self._atlas, self.lowering)
        wanted = (way for formula in self.network.formulas() for way in self.wants(formula))
        self.needed_low.update(counter for counter, up in wanted if not up and counter.kind == "cleared")

    def _all_moves_are_in(self) -> None:
        self.on_foot = frozenset(level for level in self.levels if not self._stands_alone(level))
        self._divide()
        if demoted := {
            name for name in self.levels if name not in self.on_foot and not self._is_all_one(name)
        }:
            self.on_foot |= demoted
            self._divide()
        self._read_by_the_story = set(filter(super().story_reads, self.writers))
        self._fleeting = set(filter(super().has_fleeting_drops, self.levels))
        self.beds_on_foot = list(self.stops.beds())
        self.placer = Placer(self.zones, self.beds_on_foot, self._is_timed)
        placed = [each for move in self.moves for each in self._placed(move)]
        crossings = list(self._crossings())
        self.entry |= {level: TRUE for level in self.on_foot if self.entry[level] != FALSE}
        self._index_anew([*placed, *crossings])
        # The way to a move's place may lead to another zone too, but only as a crossing does.
        for counter in self.placer.counters.values():
            self.writers[counter] = list(filter(self._changes_zone, self.writers[counter]))

    def _changes_zone(self, move: Move) -> bool:
        anchor_of = self.zones.anchor_of
        return any(anchor_of[way.start] is not anchor_of[way.end] for way in self.placements[move].ways)

    @property
    def placements(self) -> dict[Move, Placement]:
        return self.placer.placements

    def is_outing(self, level: str | None) -> bool:
        return level in self._beyond_an_outing if level in self.on_foot else super().is_outing(level)

    def story_reads(self, counter: StoryCounter) -> bool:
        return counter in self._read_by_the_story

    def has_fleeting_drops(self, level: str) -> bool:
        return level in self._fleeting

    @cached_property
    def is_roundabout(self) -> bool:
        """Some way leads through one outing after another, so it is unclear how long a journey takes."""
        return any(way.how == "portal" and self.network.takes_time(way) for way in self.network.ways)

    @cached_property
    def _beyond_an_outing(self) -> set[str | None]:
        ways = self.zones.ways_from
        starts = (way.end for way in self.zones.ways if self.network.takes_time(way))
        beyond = closure(starts, lambda at: (way.end for way in ways[at] if way.end.level))
        return {region.level for region in beyond}

    # Zones.

    def _stands_alone(self, level: str) -> bool:
        """It is joined to the world map, and to nothing else."""
        is_free = self.game.presentation.world_map.travel == "anywhere" and level in self.network.arrivals
        joins = ((w.start.level, w.end.level) for w in self.network.ways if w.how in ("exit", "portal"))
        return is_free and not any(level in join for join in joins)

    def _is_all_one(self, level: str) -> bool:
        """Wherever in it there is something to do, the hero can surely go on to all the rest."""
        zones = self.zones
        places = {
            way.start for (name, _), ways in self.network.access.items() if name == level for way in ways
        }
        places &= zones.known.keys()
        regions = (region for region in self.network.regions_in[level] if region in zones.known)
        if any(zones.anchor_of[region] is not zones.base for region in regions):
            return False
        entrance = self.network.arrivals[level]
        first = [region for region in self.stops.onwards(entrance, frozenset()) if region in places][:1]
        return not places or all(
            first and first[0] in self.stops.onwards(region, option)
            for region in places
            for option in zones.known[region]
        )

    def _divide(self) -> None:
        def is_left_to_the_story(way: Way) -> bool:
            return way.how == "map" and way.end.level not in self.on_foot

        ways = (way._replace(needs=TRUE) if is_left_to_the_story(way) else way for way in self.network.ways)
        # A game that starts in such a level starts as good as on the world map.
        self.first_region = self._atlas.start if self.game.start in self.on_foot else self._atlas.world_map
        tolls = {level: toll for level in self.on_foot if (toll := self._toll(level)) != TRUE}
        rescues = Rescues(self, self.network, frozenset(required(self._precedence.after_the_start())))
        self.zones = Zones(self.first_region, ways, self.stays_true, tolls, rescues)
        self.zones.add_deaths(self.network.retry_points(), self._danger)
        self.zones.divide()
        self.stops = Stops(self.network, self.zones, {n: m.fights.present for n, m in self.levels.items()})

    def _toll(self, level: str) -> Formula:
        is_cleared = self.clearing_matters(level) and self.is_empty(level) == TRUE
        return all_of([self._precedence.after_entering(level), Fact(cleared(level)) if is_cleared else TRUE])

    def _danger(self, region: Region) -> Formula:
        if region.level is None:
            return FALSE
        return TRUE if region.may_die else any_of(self.levels[region.level].fights.present.values())

    # Moves.

    def _is_timed(self, fact: Fact) -> bool:
        return any(
            counter.kind == DATE or (counter == TODAY if up else self.fades(counter))
            for counter, up in self.wants(fact)
        )

    def _placed(self, move: Move) -> Iterator[Move]:
        if move.kind == "wait":
            beds = self.beds_on_foot
            outings = [
                Way(at, at, is_sure=False) for at in self.zones.anchors if beds or self._beyond_an_outing
            ]
            yield from self.placer.place(move, [*beds, *outings], waits=False)
        elif move.level is None or move.within or move.automatic:
            yield move
        elif move.kind == "hunt" or (move.kind == "clear" and move.needs_own_visit):
            yield from self._placed_again_and_again(move, move.level)
        elif move.event and move.thing is None and not always_comes_first(move.event):
            # The level's own scene starts only on entering, so one that opens later takes a new visit.
            yield from self._at(
                move, [e for way in self.stops.of(move) for e in self.stops.with_a_way_out(way)]
            )
        else:
            yield from self._at(move, self.stops.of(move))

    def _at(self, move: Move, ways: list[Way]) -> Iterator[Move]:
        facts = list(facts_in(move.guard))
        waits = self.has_timer(move) or any(map(self._is_timed, facts))
        is_dated = any(fact.counter.kind == DATE for way in ways for fact in (*facts, *facts_in(way.needs)))
        return self.placer.place(move, ways, waits=waits, can_wait=not (is_dated and self.is_roundabout))

    def _placed_again_and_again(self, move: Move, level: str) -> Iterator[Move]:
        """Monsters come back only for a hero who can leave their level and return."""
        ways = self.stops.of(move)
        yield from self._at(move, [each for way in ways for each in self.stops.with_a_way_out(way)])
        if move.certain and not all(self.stops.has_a_way_out(way.start) for way in ways):
            # What the monsters that are there now are bound to give can still be had, once.
            once = taken(level, 0)._replace(name=f"{move.kind} {move.item}")
            first_time = self.lowering.move(move.kind, move.guard, move.changes, once=once, level=level)
            if sure := self.stops.without_luck(move):
                yield from self._at(replace(first_time, item=move.item), sure)

    def _crossings(self) -> Iterator[Move]:
        anchor_of, by_level = self.zones.anchor_of, defaultdict[str | None, list[Way]](list)
        for way in self.zones.ways:
            if way.how != "using" and anchor_of.get(way.start) is not anchor_of.get(way.end):
                by_level[way.end.level].append(way._replace(needs=self.zones.cost(way)))
        for level, ways in by_level.items():
            going = self.lowering.move("go", self._precedence.after_the_start(), level=level)
            if possible := [way for way in ways if way.start in anchor_of and way.end in anchor_of]:
                yield from self._at(going, possible)

    def place_of(self, counter: StoryCounter) -> Region:
        """The anchor of the zone that a counter stands for."""
        return self.zones.anchors[int(counter.name)]

    def has_menu(self, level: str) -> bool:
        return travel.menu_leads_to_the_world_map(self.game, self.game.levels[level])
