"""One level in play: its state, what it is told from outside, and the questions that every step asks."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from kithway.world.chance import Chance
from kithway.world.combat.attributes import Stats
from kithway.world.combat.skills import Skill
from kithway.world.commands import SKILL_SLOTS
from kithway.world.happenings import WorldHappening
from kithway.world.layout import Layout, Level
from kithway.world.monsters.breeds import Behaviour, Breed, Breeds
from kithway.world.objects.fights.arena import Arena
from kithway.world.objects.thing import Thing
from kithway.world.physics.body import Body, settle
from kithway.world.physics.crowds import Crowd
from kithway.world.physics.movers import Movers, TerrainAt
from kithway.world.physics.shapes import Point, Rect
from kithway.world.physics.terrain import FAR, STEP, Clearance, Terrain
from kithway.world.rules import HERO_SIZE, Rules
from kithway.world.state import HERO, Fighter, Hero, LevelFacts, Monster, WorldState

_ID = attrgetter("id")


@dataclass(frozen=True, slots=True)
class Loadout:
    """What a level needs to know about the hero."""

    stats: Stats
    size: tuple[int, int]
    attack: str
    slots: tuple[str | None, ...] = (None,) * SKILL_SLOTS
    ranks: Mapping[str, int] = field(default_factory=dict)
    damage_taken: float = 1
    abilities: frozenset[str] = frozenset()


class World:
    """`simulation` makes one, and advances it."""

    def __init__(
        self,
        rules: Rules,
        level: Level,
        layout: Layout,
        loadout: Loadout,
        facts: LevelFacts,
        state: WorldState,
        behaviours: Mapping[str, Behaviour[Any]],
    ) -> None:
        self.rules, self.level, self.layout = rules, level, layout
        self.loadout, self.facts = loadout, facts
        self.state = state
        self.breeds = Breeds(rules, behaviours)
        self._happenings: list[WorldHappening] = []
        self.is_block_waiting = False
        """Something solid would shut, but for the hero being in its way."""
        self.terrain = self._still_terrain()
        """The ground without what moves."""
        self.movers = self._movers_there()
        """None if there are none."""
        self.crowd = Crowd(self.movers) if self.movers else None
        self._terrain_now: TerrainAt | None = None
        self.grounds: dict[int, Clearance] = {}
        """By the `id` of each monster's or drop's body that is near a mover: the ground that it meets now."""

    def adapt(self, loadout: Loadout, facts: LevelFacts) -> None:
        """Take in a change to the hero or the story."""
        self.loadout, self.facts = loadout, facts
        stats = self.stats_of(self.hero)
        self.hero.hp, self.hero.mp = min(self.hero.hp, stats.max_hp), min(self.hero.mp, stats.max_mp)
        self.reshape()

    def reshape(self) -> None:
        """Bring the ground up to date with the objects that come and go, leaving nobody inside it."""
        terrain, movers = self._still_terrain(), self._movers_there()
        if terrain != self.terrain or (movers and movers.all) != (self.movers and self.movers.all):
            if not (movers and self.crowd and self.crowd.movers is movers):
                self.crowd = Crowd(movers) if movers else None
            self.terrain, self.movers = terrain, movers
            self._terrain_now = None
            self.settle_bodies()

    def settle_bodies(self) -> None:
        bodies = [self.hero.body, *(m.body for m in self.state.monsters), *(d.body for d in self.state.drops)]
        for body in bodies:
            settle(body, self.ground_for(body))

    def put(self, body: Body, x: float, y: float, grounded: bool = True) -> None:
        """Set a body down at rest as near to a point as it fits, and on the ground below if asked."""
        clearance = self.ground_for(body)
        body.x, body.y = round(x), round(y)
        body.vx = body.vy = body.carry_x = body.carry_y = 0.0
        settle(body, clearance)
        floor = clearance[body.x].floor(body.y)
        body.grounded = grounded and floor < FAR
        if body.grounded:
            body.y = floor

    def report(self, happening: WorldHappening) -> None:
        self._happenings.append(happening)

    def take_happenings(self) -> list[WorldHappening]:
        happenings, self._happenings = self._happenings, []
        return happenings

    @property
    def hero(self) -> Hero:
        return self.state.hero

    @property
    def monsters(self) -> Sequence[Monster]:
        return self.state.monsters

    @property
    def notes(self) -> dict[str, Any]:
        return self.state.notes

    @property
    def clock(self) -> int:
        return self.state.clock

    @property
    def chance(self) -> Chance:
        return self.state.chance

    @property
    def basic_attack(self) -> Skill:
        return self.rules.skills[self.loadout.attack]

    @property
    def air_jumps(self) -> int:
        """How many times the hero can jump again before landing."""
        return max(0, self.rules.movement.jumps - 1) + ("air_jump" in self.loadout.abilities)

    @property
    def scale(self) -> float:
        """What the engine's own distances are multiplied by, so that they suit a hero of any size."""
        return self.loadout.size[1] / HERO_SIZE[1]

    @property
    def terrain_now(self) -> Terrain:
        """The ground with the movers where they are on this tick."""
        if self.movers is None:
            return self.terrain
        if self._terrain_now is None or self._terrain_now.clock != self.state.clock:
            self._terrain_now = TerrainAt(self.terrain, self.movers, self.state.clock)
        return self._terrain_now

    @property
    def view(self) -> Rect:
        """What the camera sees."""
        camera, (width, height) = self.state.camera, self.rules.view
        return Rect.standing(camera.x, camera.y + height / 2, width, height)

    @property
    def entrance(self) -> Point:
        """The ground at the last checkpoint. With no checkpoint, or no ground there any more, the start."""
        if self.state.checkpoint is None:
            return self.layout.start
        area = self.area_of(self.state.checkpoint)
        ground = self.terrain.ground_below(area.centre_x, area.bottom - STEP)
        return self.layout.start if ground is None else (area.centre_x, ground)

    @property
    def shut_arenas(self) -> list[Arena]:
        return [self.layout.arenas_by_name[name] for name, fight in self.state.sieges.items() if fight.shut]

    @property
    def is_lost(self) -> bool:
        return self.state.hero.hp <= 0

    @property
    def is_clear(self) -> bool:
        return next(self.fights_left(), None) is None

    @property
    def portals_open(self) -> bool:
        return self.facts.cleared_before or self.level.clear == "exit" or self.is_clear

    def fights_left(self) -> Iterator[Point]:
        """Where each monster, living or queued, each unfired spawn point and each unwon arena is."""
        state, absent = self.state, self.facts.absent
        yield from ((monster.body.x, monster.body.y) for monster in state.monsters)
        yield from ((arrival.x, arrival.y) for arrival in state.arrivals)
        yield from ((arena.trigger.centre_x, arena.trigger.bottom) for arena in self.arenas_left())
        done = absent.union(state.fired)
        yield from (point.foot for point in self.layout.spawn_points if point.id not in done)

    def arenas_left(self) -> Iterator[Arena]:
        """One that has been set off must be won, even if its condition has since ceased to hold."""
        for arena in self.layout.arenas:
            fight = self.state.sieges.get(arena.name)
            if not (fight.won if fight else arena.id in self.facts.absent):
                yield arena

    def things_between(self, left: float, right: float) -> list[Thing]:
        """The things that are there, between two x positions and a little beyond."""
        return [t for t in self.layout.things_by_x.near(left, right) if t.id not in self.facts.absent]

    def area_of(self, thing: int) -> Rect:
        return self.layout.things_by_id[thing].area

    def fighter(self, fighter_id: int) -> Fighter | None:
        if fighter_id == HERO:
            return self.hero
        monsters = self.state.monsters
        index = bisect_left(monsters, fighter_id, key=_ID)
        return monsters[index] if index < len(monsters) and monsters[index].id == fighter_id else None

    def can_act(self, fighter: Fighter) -> bool:
        return self.clock >= max(fighter.flinches_until, fighter.stunned_until)

    def stats_of(self, fighter: Fighter) -> Stats:
        """A fighter's attributes now, statuses included."""
        if isinstance(fighter, Monster):
            stats = self.rules.monsters[fighter.kind].phase_stats[fighter.phase]
        else:
            stats = self.loadout.stats
        for affliction in fighter.statuses:
            stats = stats.plus(self.rules.statuses[affliction.status].bonus, affliction.stacks)
        return stats

    def ground_for(self, body: Body) -> Clearance:
        """The ground with every mover, which this body then meets for the rest of the tick."""
        clearance = self.terrain_now.clearance_for(body.width, body.height)
        if self.movers:
            self.grounds[id(body)] = clearance
        return clearance

    def clearance_of(self, body: Body) -> Clearance:
        """The ground as this body meets it on this tick."""
        if self.movers is not None:
            if body is self.state.hero.body:
                return self.terrain_now.clearance_for(body.width, body.height)
            if (near_movers := self.grounds.get(id(body))) is not None:
                return near_movers
        return self.terrain.clearances[body.width, body.height]

    def is_solid_at(self, x: float, y: float, size: int) -> bool:
        """Whether a square with its middle at a point meets a solid, moving or not."""
        solid = self.movers and self.movers.solid
        if solid and solid.highest < y < solid.lowest and solid.has_one_at(x, y, size, self.state.clock):
            return True
        return not self.terrain.clearances[size, size][int(x)].fits(int(y) + size // 2)

    def breed_of(self, monster: Monster) -> Breed:
        return self.breeds[monster.kind]

    def _movers_there(self) -> Movers | None:
        every = self.layout.movers
        there = tuple(mover for mover in every.all if mover.id not in self.facts.absent)
        return None if not there else every if there == every.all else Movers(there)

    def _still_terrain(self) -> Terrain:
        absent, hero = self.facts.absent, self.hero.body.box
        blocks = {t.id: t.block for t in self.layout.blocks if t.id not in absent and t.is_blocking(self)}
        waiting = {
            id for id, block in blocks.items() if block and not block.one_way and block.area.overlaps(hero)
        }
        self.is_block_waiting = bool(waiting)
        return self.layout.terrain(absent, frozenset(blocks.keys() - waiting))
