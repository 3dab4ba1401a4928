"""Roles, gear and monsters as authors write them, and `Rules`, which holds all of a game's."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from kithway.assets import Look
from kithway.errors import KithwayError
from kithway.findings import unknown
from kithway.schema import (
    ABILITIES,
    Counts,
    Definition,
    Id,
    ItemId,
    Many,
    Resolver,
    Seconds,
    SkillId,
    StatusId,
    Text,
    true_is_default,
)
from kithway.world.combat.attributes import Attributes, Stats
from kithway.world.combat.skills import Dash, Shoot, Skill, Status, Strike
from kithway.world.loot import Drops, Loot
from kithway.world.monsters.tactics import Guard, Pattern, PatternStep, skills_in
from kithway.world.tuning import Combat, Distance, Fraction, Growth, Movement, Size, Spawning, Whole

BEHAVIOURS = ("melee", "ranged", "flying", "charging", "still", "patrol", "hopping")
UNARMED = ("still", "patrol", "hopping")
"""The behaviours that have no plain attack."""

CONTACT_DAMAGE = 10
GEAR_SLOTS = ("weapon", "armour", "charm", "boots")

HERO_SIZE = (36, 84)
ROLE_BASE = Stats(hp=100, mp=50, strength=6, critical=5, weapon=5, mp_per_second=2)
"""What a role has for each attribute that it leaves out."""


def _one_of(kind: str, options: tuple[str, ...], name: str) -> str:
    if name not in options:
        raise ValueError(unknown(kind, name, options))
    return name


class Role(Definition):
    id: Id
    name: Text
    description: Text = ""
    sprite: Look | None = None
    portrait: Look | None = None
    portraits: dict[Id, Look] = Field(default_factory=dict)
    """By mood. A role that has these speaks with its own faces, even if the hero has a portrait."""
    size: Size = HERO_SIZE
    attributes: Attributes = Field(default_factory=Attributes)
    """At level 1. Left out: 100 hp, 50 mp, 6 strength, 5 critical, 5 weapon, 2 mp_per_second."""
    per_level: Attributes = Attributes.model_construct(hp=8, mp=3, strength=1)
    attack: SkillId = ":attack"
    """The skill on the attack key."""
    skills: Many[SkillId] = ()
    """Active and passive. Active ones fill the four slots as they are learnt."""
    abilities: Many[Annotated[str, AfterValidator(lambda name: _one_of("ability", ABILITIES, name))]] = ()
    """What it can do from the start: air_jump, dash, wall_jump, dodge. Left out in format 2: dodge."""
    items: Counts[ItemId] = Field(default_factory=dict)
    """What the hero starts with. Gear is put on."""

    @cached_property
    def stats(self) -> Stats:
        written = self.attributes.model_fields_set
        change = {
            name: getattr(self.attributes, name) - getattr(ROLE_BASE, name) for name in written - {"meta"}
        }
        return ROLE_BASE.plus(change)


class Gear(Attributes):
    """Makes an item wearable. Its attributes are added to the hero's."""

    slot: Annotated[str, AfterValidator(lambda name: _one_of("slot", GEAR_SLOTS, name))]


class Potion(Definition):
    """Makes an item drinkable."""

    hp: Whole = 0
    mp: Whole = 0
    status: Many[StatusId] = ()
    seconds: Seconds = 0
    """How long it takes to drink. The hero can only walk meanwhile, and a hit spills it."""
    cooldown: Seconds = 0
    """How long after it has been drunk no potion can be."""


def _skills_or_pattern(skills: tuple[str, ...], pattern: tuple[PatternStep, ...]) -> None:
    if skills and pattern:
        raise ValueError("give either `skills` or a `pattern`, which names the skills that it uses")


class Phase(Definition):
    below: Fraction
    """It begins when the boss has less than this share of its HP."""
    skills: Many[SkillId] = ()
    """Used from then on. Left out: the same as before."""
    pattern: Pattern = ()
    """Followed from then on, in place of `skills`."""
    bonus: Attributes = Field(default_factory=Attributes)

    @model_validator(mode="after")
    def _fights_one_way(self) -> Self:
        _skills_or_pattern(self.skills, self.pattern)
        return self


class Boss(Definition):
    break_at: int | None = Field(default=None, ge=1)
    """The damage that fills the break meter. Default: a quarter of its HP."""
    phases: Many[Phase] = ()

    @model_validator(mode="after")
    def _phases_descend(self) -> Self:
        shares = [phase.below for phase in self.phases]
        if shares != sorted(set(shares), reverse=True):
            raise ValueError("list the phases in the order they happen, each `below` less than the last")
        return self


def _behaviour(name: str, info: ValidationInfo) -> str:
    if ":" not in name:
        return _one_of("behaviour", BEHAVIOURS, name)
    return info.context.resolve("extension", name) if isinstance(info.context, Resolver) else name


class MonsterKind(Attributes):
    id: Id
    name: Text
    sprite: Look | None = None
    size: Size = (48, 56)
    behaviour: Annotated[str, AfterValidator(_behaviour)] = "melee"
    """melee, ranged, flying, charging, still, patrol, hopping, or your own as `module:name`."""
    hp: float = Field(default=40, ge=1, le=1e9)
    strength: float = Field(default=6, ge=0, le=1e9)
    walk_speed: float = Field(default=110, ge=0, le=100_000)
    """When chasing. It patrols at half of this."""
    sight: Distance = 400
    skills: Many[SkillId] = ()
    """It uses the first that is ready and in range. Left out: a plain attack that suits its behaviour."""
    pattern: Pattern = ()
    """In place of `skills`: the skills and moves that it goes through in order, while it sees the hero."""
    contact_damage: Whole | None = None
    """What touching it costs. Default: 10 for a `patrol` or `hopping` monster with no skills, or else 0."""
    guard: Annotated[Guard | None, BeforeValidator(true_is_default)] = None
    """`true`, or how it turns blows from the front."""
    hop_height: Distance = 90
    """For the behaviour `hopping`."""
    rest: Seconds = 0.9
    """About how long it waits between attacks."""
    steady: bool = False
    """Hits neither interrupt it nor throw it back. A boss always is."""
    immune: Many[StatusId] = ()
    experience: Whole = 10
    drops: Drops = Field(default_factory=dict)
    """The items that it always drops; or `{item: chance}`, `{variable: amount}`, `{id: {chance, count}}`."""
    boss: Annotated[Boss | None, BeforeValidator(true_is_default)] = None
    """`true`, or its break meter and phases."""

    @model_validator(mode="after")
    def _fights_one_way(self) -> Self:
        _skills_or_pattern(self.skills, self.pattern)
        leaps = any(step.leap is not None for pattern in self.phase_patterns for step in pattern)
        if leaps and self.behaviour == "flying":
            raise ValueError("a flying monster cannot `leap`; use `approach`, or a skill with a `dash`")
        return self

    @cached_property
    def harm_on_contact(self) -> int:
        if self.contact_damage is not None:
            return self.contact_damage
        return CONTACT_DAMAGE if self.behaviour in ("patrol", "hopping") and not self.phase_skills[0] else 0

    @cached_property
    def loot(self) -> tuple[Loot, ...]:
        """Its `drops`, each with its chance and its count."""
        return tuple(Loot.written(item, odds) for item, odds in self.drops.items())

    @cached_property
    def phase_stats(self) -> tuple[Stats, ...]:
        stats = [Stats().plus(self)]
        for phase in self.boss.phases if self.boss else ():
            stats.append(stats[-1].plus(phase.bonus))
        return tuple(stats)

    @cached_property
    def phase_skills(self) -> tuple[tuple[str, ...], ...]:
        plain = f":{self.behaviour}" if self.behaviour in BEHAVIOURS else ":melee"
        usual = () if self.behaviour in UNARMED else (plain,)
        skills = [skills_in(self.pattern) if self.pattern else self.skills or usual]
        for phase in self.boss.phases if self.boss else ():
            skills.append(skills_in(phase.pattern) if phase.pattern else phase.skills or skills[-1])
        return tuple(skills)

    @cached_property
    def phase_patterns(self) -> tuple[tuple[PatternStep, ...], ...]:
        """Empty for a phase in which its behaviour picks from its skills."""
        patterns = [self.pattern]
        for phase in self.boss.phases if self.boss else ():
            patterns.append(() if phase.skills else phase.pattern or patterns[-1])
        return tuple(patterns)

    @property
    def break_at(self) -> int:
        return (self.boss.break_at if self.boss else None) or max(1, int(self.hp / 4))


@cache
def plain_skills() -> Mapping[str, Skill]:
    """What roles and monsters do when the author names no skill."""
    skills = (
        Skill(id=":attack", windup=0.07, recovery=0.16, strike=Strike()),
        Skill(id=":melee", windup=0.5, recovery=0.4, strike=Strike(reach=44)),
        Skill(id=":ranged", windup=0.6, recovery=0.5, cooldown=1.5, shoot=Shoot(speed=300, range=420)),
        Skill(
            id=":flying", windup=0.6, recovery=0.6, strike=Strike(reach=12), dash=Dash(speed=420, seconds=0.5)
        ),
        Skill(
            id=":charging",
            windup=0.7,
            recovery=0.9,
            strike=Strike(reach=12),
            dash=Dash(speed=520, seconds=0.7),
        ),
    )
    return {skill.id: skill for skill in skills}


def _no_extensions(name: str) -> object:
    raise KithwayError(f'"{name}" cannot be imported, as these rules come from no game folder')


@dataclass(frozen=True, slots=True)
class Rules:
    """Everything that is the same in all of a game's levels. Gear and potions are keyed by item."""

    roles: Mapping[str, Role] = field(default_factory=dict)
    skills: Mapping[str, Skill] = field(default_factory=dict)
    statuses: Mapping[str, Status] = field(default_factory=dict)
    monsters: Mapping[str, MonsterKind] = field(default_factory=dict)
    gear: Mapping[str, Gear] = field(default_factory=dict)
    potions: Mapping[str, Potion] = field(default_factory=dict)
    movement: Movement = field(default_factory=Movement)
    combat: Combat = field(default_factory=Combat)
    spawning: Spawning = field(default_factory=Spawning)
    growth: Growth = field(default_factory=Growth)
    view: tuple[int, int] = (1280, 720)
    extension: Callable[[str], object] = _no_extensions
    """Imports `module:name`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "skills", {**plain_skills(), **self.skills})
        object.__setattr__(self, "roles", self.roles or {"hero": Role(id="hero", name="Hero")})

    def with_variants(self, names: Iterable[str]) -> list[Skill]:
        """These skills, and all that they lead to by `next`, `up`, `air` and `down`."""
        found: dict[str, Skill] = {}
        waiting = list(names)
        for name in waiting:
            if name not in found and name in self.skills:
                found[name] = self.skills[name]
                waiting += found[name].variants.values()
        return list(found.values())
