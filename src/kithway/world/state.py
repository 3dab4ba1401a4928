"""All that changes in a level, as plain data. A time is a reading of `WorldState.clock`."""

from dataclasses import dataclass, field
from typing import Any, Literal

from kithway.world.chance import Chance
from kithway.world.physics.body import Body
from kithway.world.physics.shapes import Rect

HERO = 0
"""The hero's id among the fighters."""


@dataclass(frozen=True, slots=True)
class LevelFacts:
    """What a level needs to know about the story. It is not saved, but told anew."""

    absent: frozenset[int] = frozenset()
    """The objects whose conditions do not hold."""
    emptied: frozenset[int] = frozenset()
    """The objects that can be used only once, and have been."""
    on: frozenset[int] = frozenset()
    """The objects whose `on_when` holds."""
    silent: frozenset[int] = frozenset()
    """The objects whose event is not open."""
    cleared_before: bool = False


@dataclass(slots=True)
class SkillUse:
    """A skill in use: it winds up until `fires`, acts until `recovers`, and is over at `ends`."""

    skill: str
    began: int
    fires: int
    recovers: int
    ends: int
    aim_x: float = 1.0
    """The way that a dash goes, one pixel long."""
    aim_y: float = 0.0
    pitch: int = 0
    """-1 for a skill's `up` form, and 1 for its `down` form."""


@dataclass(slots=True)
class Affliction:
    """A status on a fighter, good or bad."""

    status: str
    stacks: int
    next_pulse: int
    ends: int


@dataclass(slots=True, kw_only=True)
class Fighter:
    id: int
    body: Body
    hp: int
    facing: int = 1
    cast: SkillUse | None = None
    ready_at: dict[str, int] = field(default_factory=dict)
    """When each skill's cooldown is over."""
    statuses: list[Affliction] = field(default_factory=list)
    flinches_until: int = 0
    stunned_until: int = 0
    """By a status, or for a boss by a full break meter."""


@dataclass(slots=True)
class Rummage:
    container: int
    began: int
    ends: int


@dataclass(slots=True)
class Chain:
    """The hero's key for the skill `first` last used `last`. Before `until`, it goes on to the next link."""

    first: str
    last: str
    until: int


@dataclass(slots=True)
class Drinking:
    """A potion that has left the bag, and works at `ends`."""

    item: str
    began: int
    ends: int


Motion = Literal["free", "climbing", "sliding", "dashing", "dodging"]
"""The hero's way of moving. `free` is walking, jumping and falling, and `sliding` is down a wall."""


@dataclass(slots=True, kw_only=True)
class Hero(Fighter):
    mp: float
    safe_ground: tuple[int, int]
    invulnerable_until: int = 0
    running: bool = False
    air_jumps: int = 0
    grace_until: int = 0
    """A jump before this counts as one from the ground."""
    rising: bool = False
    """In a jump that letting go would cut short."""
    jump_held: bool = False
    jump_wanted_until: int = 0
    interact_held: bool = False
    interact_wanted: bool = False
    attack_held: bool = False
    skill_held: int | None = None
    wanted_skill: str | None = None
    skill_wanted_until: int = 0
    chain: Chain | None = None
    rummage: Rummage | None = None
    drinking: Drinking | None = None
    drank_at: int = 0
    drinks_from: int = 0
    """When the last potion's cooldown is over."""

    motion: Motion = "free"
    motion_ends: int = 0
    """For a dash or a dodge."""
    climbs_from: int = 0
    """No ladder is caught before this."""
    dash_held: bool = False
    dash_wanted_until: int = 0
    dashes_from: int = 0
    dash_spent: bool = False
    dodge_held: bool = False
    dodge_wanted_until: int = 0
    dodges_from: int = 0
    wall: int = 0
    """The side on which a wall was last in reach. It can be kicked until `wall_until`."""
    wall_until: int = 0
    kick_until: int = 0
    """Until then, a kick carries the hero away from the wall whatever is pressed."""
    kicked_wall: int = 0
    """The side of the last kick since the hero left the ground, which was at the height `kicked_at`."""
    kicked_at: int = 0
    lift_x: float = 0.0
    """The speed of the platform last ridden. A jump before `lift_until` takes it along."""
    lift_y: float = 0.0
    lift_until: int = 0
    drift: float = 0.0
    """The part of the hero's speed through the air that came from a platform."""

    def regain_footing(self) -> None:
        """Give back all that can be done only once for each time in the air."""
        self.air_jumps, self.dash_spent, self.kicked_wall, self.kick_until, self.drift = 0, False, 0, 0, 0.0


@dataclass(frozen=True, slots=True)
class Origin:
    """The spawn point or arena that a monster belongs to."""

    spawn_point: int | None = None
    arena: str | None = None


@dataclass(slots=True, kw_only=True)
class Monster(Fighter):
    kind: str
    home: tuple[int, int]
    origin: Origin = Origin()
    mind: Any = None
    """An instance of the dataclass that its behaviour declares."""
    alert: bool = False
    provoked_until: int = 0
    """Until then it chases whoever hit it, however far away."""
    rests_until: int = 0
    poised_until: int = 0
    phase: int = 0
    break_meter: int = 0
    summoned: bool = False
    harmless_until: int = 0
    """It has only just appeared, so touching it does no harm yet."""
    turns_at: int | None = None
    """When one with a guard will have turned to the hero, who is behind it."""
    step: int = 0
    """Its place in its pattern."""
    step_began: int | None = None


@dataclass(slots=True, kw_only=True)
class Blow:
    """Something that hurts what it touches, from `lands` until `ends`."""

    id: int
    owner: int
    skill: str
    effect: Literal["strike", "shoot", "area"]
    """The key of the skill that describes it."""
    x: float
    """Its middle."""
    y: float
    width: float
    height: float
    facing: int
    pitch: int = 0
    """-1 if it is aimed up, and 1 if down."""
    vx: float = 0.0
    vy: float = 0.0
    born: int
    lands: int
    ends: int
    power: float
    critical: float
    penetration: float
    struck: list[int] = field(default_factory=list)
    """The ids of the fighters that it has hit, and of the map objects with a minus sign."""

    @property
    def box(self) -> Rect:
        return Rect.standing(self.x, self.y + self.height / 2, self.width, self.height)


@dataclass(slots=True)
class QueuedMonster:
    """A monster that is queued to appear, `offset` pixels along the ground from a point."""

    monster: str
    x: float
    y: float
    offset: int
    due: int
    origin: Origin = Origin()
    summoned: bool = False


@dataclass(slots=True)
class ArenaFight:
    """An arena that has been set off."""

    wave: int = 0
    """How many waves have been sent."""
    next_wave: int | None = None
    shut: bool = False
    jammed: bool = False
    """A monster does not fit between the gates, so they stay open."""
    won: bool = False


@dataclass(slots=True)
class Drop:
    item: str
    """Or a variable."""
    body: Body
    born: int
    count: int = 1


@dataclass(slots=True)
class Camera:
    """The middle of the view."""

    x: float = 0.0
    y: float = 0.0
    lead: float = 0.0
    ground: float | None = None
    """The height of the hero's last foothold."""


@dataclass(slots=True, kw_only=True)
class WorldState:
    hero: Hero
    chance: Chance
    clock: int = 0
    began: int = 0
    """When the hero came in. The clock runs on from the level that they walked here from."""
    hit_stop: int = 0
    """Ticks for which everything stands still, the clock too."""
    last_id: int = HERO
    camera: Camera = field(default_factory=Camera)
    monsters: list[Monster] = field(default_factory=list)
    """In the order of their ids."""
    blows: list[Blow] = field(default_factory=list)
    drops: list[Drop] = field(default_factory=list)
    arrivals: list[QueuedMonster] = field(default_factory=list)
    fired: list[int] = field(default_factory=list)
    """The objects, such as spawn points, that have done their work for this visit and step no more."""
    things: dict[int, Any] = field(default_factory=dict)
    """What objects remember, by their ids. Each is an instance of its kind's `State`."""
    sieges: dict[str, ArenaFight] = field(default_factory=dict)
    checkpoint: int | None = None
    clear_announced: bool = False
    notes: dict[str, Any] = field(default_factory=dict)
    """For authors' extensions. Values are anything that JSON can hold."""

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id
