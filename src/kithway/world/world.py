"""One level in play: its state, what it is told from outside, and the order of a tick."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from kithway.world.arenas import advance_arenas
from kithway.world.chance import Chance
from kithway.world.combat.attributes import Stats
from kithway.world.combat.blows import resolve_hits
from kithway.world.combat.skills import Skill
from kithway.world.commands import SKILL_SLOTS, Commands
from kithway.world.happenings import Cleared, Died, WorldHappening
from kithway.world.hero.camera import follow_hero, snap_to_hero
from kithway.world.hero.interaction import gather_drops, interact
from kithway.world.hero.perils import face_perils
from kithway.world.hero.steering import move_hero, note_presses, steer_hero
from kithway.world.layout import Arena, Layout, Level, Thing
from kithway.world.monsters.breeds import Breed
from kithway.world.monsters.life import awake_monsters, move_monsters, remove_fallen, steer_monsters
from kithway.world.monsters.spawns import advance_spawns, spawn
from kithway.world.physics.body import Body, settle
from kithway.world.physics.shapes import Point, Rect
from kithway.world.physics.terrain import FAR, STEP, Clearance, Terrain
from kithway.world.rules import HERO_SIZE, Rules
from kithway.world.state import HERO, Fighter, Hero, Monster, WorldState
from kithway.world.units import ticks


@dataclass(frozen=True, slots=True)
class Loadout:
    """What a level needs to know about the hero."""

    stats: Stats
    size: tuple[int, int]
    attack: str
    slots: tuple[str | None, ...] = (None,) * SKILL_SLOTS
    ranks: Mapping[str, int] = field(default_factory=dict)
    damage_taken: float = 1


@dataclass(frozen=True, slots=True)
class LevelFacts:
    """What a level needs to know about the story."""

    absent: frozenset[int] = frozenset()
    """The objects whose conditions do not hold."""
    emptied: frozenset[int] = frozenset()
    """The pickups and containers that have been taken."""
    cleared_before: bool = False


class World:
    def __init__(
        self,
        rules: Rules,
        level: Level,
        layout: Layout,
        loadout: Loadout,
        facts: LevelFacts,
        state: WorldState,
    ) -> None:
        self.rules, self.level, self.layout = rules, level, layout
        self.loadout, self.facts = loadout, facts
        self.state = state
        self._breeds: dict[str, Breed] = {}
        self._happenings: list[WorldHappening] = []
        self.terrain = self._terrain_now()

    @classmethod
    def enter(
        cls, rules: Rules, level: Level, layout: Layout, loadout: Loadout, facts: LevelFacts, seed: int
    ) -> "World":
        """The level as it is on arrival. No spawn point has been looked at yet."""
        state = WorldState(hero=_rested_hero(loadout), chance=Chance(seed))
        world = cls(rules, level, layout, loadout, facts, state)
        world._put_hero_at_entrance()
        return world

    def tick(self, commands: Commands) -> list[WorldHappening]:
        """Advance the level by one step. The order is part of the replay format."""
        if self.is_lost:
            return []
        note_presses(self, commands)
        if self.state.hit_stop:
            self.state.hit_stop -= 1
            return []
        self.state.clock += 1

        monsters = awake_monsters(self)
        steer_hero(self, commands)
        steer_monsters(self, monsters)
        move_hero(self)
        move_monsters(self, monsters)
        resolve_hits(self)
        face_perils(self)
        if self.is_lost:
            # Before anything else is counted: if the hero and the boss fall together, the hero has lost.
            self.report(Died())
            return self.take_happenings()
        remove_fallen(self)
        gather_drops(self)
        interact(self, commands)
        advance_spawns(self)
        advance_arenas(self)
        self._announce_clear()
        follow_hero(self)
        return self.take_happenings()

    def retry(self) -> None:
        """Start again from the last checkpoint. Fights that were won stay won, and the others start over."""
        state = self.state
        state.hero, state.hit_stop, state.blows = _rested_hero(self.loadout), 0, []
        state.sieges = {name: fight for name, fight in state.sieges.items() if fight.won}
        state.arrivals = [a for a in state.arrivals if a.origin.arena is None and not a.summoned]
        survivors = [m for m in state.monsters if m.origin.arena is None and not m.summoned]
        state.monsters = []
        self.reshape()
        self._put_hero_at_entrance()
        state.hero.invulnerable_until = self.clock + 2 * ticks(self.rules.combat.invulnerability)
        for survivor in survivors:
            spawn(self, survivor.kind, *survivor.home).origin = survivor.origin

    def adapt(self, loadout: Loadout, facts: LevelFacts) -> None:
        """Take in a change to the hero or the story."""
        self.loadout, self.facts = loadout, facts
        stats = self.stats_of(self.hero)
        self.hero.hp, self.hero.mp = min(self.hero.hp, stats.max_hp), min(self.hero.mp, stats.max_mp)
        self.reshape()

    def reshape(self) -> None:
        """Bring the ground up to date with gates and conditions, leaving nobody inside it."""
        if (terrain := self._terrain_now()) is not self.terrain:
            self.terrain = terrain
            self.settle_bodies()

    def settle_bodies(self) -> None:
        bodies = [self.hero.body, *(m.body for m in self.state.monsters), *(d.body for d in self.state.drops)]
        for body in bodies:
            settle(body, self.clearance_of(body))

    def put(self, body: Body, x: float, y: float, grounded: bool = True) -> None:
        """Set a body down at rest as near to a point as it fits, and on the ground below if asked."""
        clearance = self.clearance_of(body)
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
    def scale(self) -> float:
        """What the engine's own distances are multiplied by, so that they suit a hero of any size."""
        return self.loadout.size[1] / HERO_SIZE[1]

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
        area = self.layout.things_by_id[self.state.checkpoint].area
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
        return self.facts.cleared_before or self.is_clear

    def fights_left(self) -> Iterator[Point]:
        """Where each monster, living or queued, each unfired spawn point and each unwon arena is."""
        state, absent = self.state, self.facts.absent
        yield from ((monster.body.x, monster.body.y) for monster in state.monsters)
        yield from ((arrival.x, arrival.y) for arrival in state.arrivals)
        yield from ((arena.trigger.centre_x, arena.trigger.bottom) for arena in self.arenas_left())
        done = absent.union(state.fired)
        yield from ((point.x, point.y) for point in self.layout.spawn_points if point.id not in done)

    def arenas_left(self) -> Iterator[Arena]:
        """One that has been set off must be won, even if its condition has since ceased to hold."""
        for arena in self.layout.arenas:
            fight = self.state.sieges.get(arena.name)
            if not (fight.won if fight else arena.id in self.facts.absent):
                yield arena

    def things_between(self, left: float, right: float) -> list[Thing]:
        """The things that are there, between two x positions and a little beyond."""
        return [t for t in self.layout.things_by_x.near(left, right) if t.id not in self.facts.absent]

    def fighter(self, fighter_id: int) -> Fighter | None:
        if fighter_id == HERO:
            return self.hero
        monsters = self.state.monsters
        index = bisect_left(monsters, fighter_id, key=attrgetter("id"))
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

    def clearance_of(self, body: Body) -> Clearance:
        return self.terrain.clearance_for(body.width, body.height)

    def breed(self, kind: str) -> Breed:
        if kind not in self._breeds:
            self._breeds[kind] = Breed.of(self.rules.monsters[kind], self.rules)
        return self._breeds[kind]

    def breed_of(self, monster: Monster) -> Breed:
        return self._breeds.get(monster.kind) or self.breed(monster.kind)

    def _terrain_now(self) -> Terrain:
        return self.layout.terrain(self.facts.absent, frozenset(arena.name for arena in self.shut_arenas))

    def _put_hero_at_entrance(self) -> None:
        hero = self.hero
        self.put(hero.body, *self.entrance)
        hero.safe_ground = hero.body.x, hero.body.y
        hero.grace_until = self.clock + 2 * hero.body.grounded
        snap_to_hero(self)

    def _announce_clear(self) -> None:
        if self.level.kind != "home" and not self.state.clear_announced and self.is_clear:
            self.state.clear_announced = True
            self.report(Cleared(self.level.id))


def _rested_hero(loadout: Loadout) -> Hero:
    stats = loadout.stats
    return Hero(id=HERO, body=Body(0, 0, *loadout.size), hp=stats.max_hp, mp=stats.max_mp, safe_ground=(0, 0))
