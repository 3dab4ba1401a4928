"""What a tick reports. Fighters are named by id, with 0 for the hero; positions are pixels in the map."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Jumped:
    in_air: bool


@dataclass(frozen=True, slots=True)
class Landed:
    speed: float


@dataclass(frozen=True, slots=True)
class Dashed:
    pass


@dataclass(frozen=True, slots=True)
class Dodged:
    pass


@dataclass(frozen=True, slots=True)
class WoundUp:
    fighter: int
    skill: str


@dataclass(frozen=True, slots=True)
class SkillUsed:
    fighter: int
    skill: str


@dataclass(frozen=True, slots=True)
class ShotStopped:
    skill: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Hit:
    target: int
    amount: int
    x: float
    y: float
    critical: bool = False
    direction: int = 0
    skill: str | None = None
    status: str | None = None


@dataclass(frozen=True, slots=True)
class Guarded:
    """A monster's guard turned a blow."""

    monster: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Bounced:
    """A downward hit threw the hero up."""


@dataclass(frozen=True, slots=True)
class Spilled:
    """The hero was hit while drinking, and the potion is lost."""

    item: str


@dataclass(frozen=True, slots=True)
class Healed:
    target: int
    amount: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Afflicted:
    target: int
    status: str


@dataclass(frozen=True, slots=True)
class Broken:
    """A boss's break meter filled."""

    monster: int


@dataclass(frozen=True, slots=True)
class PhaseChanged:
    monster: int
    phase: int


@dataclass(frozen=True, slots=True)
class Spawned:
    monster: int
    kind: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Defeated:
    monster: int
    kind: str
    x: int
    y: int
    facing: int
    experience: int
    summoned: bool = False


@dataclass(frozen=True, slots=True)
class Fell:
    """The hero left the map or was crushed, and is back on safe ground."""


@dataclass(frozen=True, slots=True)
class Died:
    pass


@dataclass(frozen=True, slots=True)
class ArenaShut:
    arena: str


@dataclass(frozen=True, slots=True)
class WaveBegan:
    arena: str
    wave: int
    waves: int


@dataclass(frozen=True, slots=True)
class ArenaOpened:
    arena: str


@dataclass(frozen=True, slots=True)
class Cleared:
    level: str


@dataclass(frozen=True, slots=True)
class CheckpointReached:
    thing: int


@dataclass(frozen=True, slots=True)
class Rummaging:
    thing: int


@dataclass(frozen=True, slots=True)
class PickedUp:
    item: str
    """Or a variable."""
    count: int
    thing: int | None = None
    """None for what a monster dropped."""


@dataclass(frozen=True, slots=True)
class Used:
    """The hero used an object. What follows is in the object's `uses`, and is not the level's affair."""

    thing: int


@dataclass(frozen=True, slots=True)
class PortalClosed:
    """The hero tried a portal before the level was clear."""

    thing: int


@dataclass(frozen=True, slots=True)
class Sprung:
    thing: int


@dataclass(frozen=True, slots=True)
class Switched:
    thing: int


@dataclass(frozen=True, slots=True)
class Struck:
    """A blow hit something breakable."""

    thing: int
    harmed: bool
    """It was a blow that can break it."""


@dataclass(frozen=True, slots=True)
class Shattered:
    """Something broke, or gave way."""

    thing: int


WorldHappening = (
    Jumped
    | Dashed
    | Dodged
    | Sprung
    | Switched
    | Struck
    | Shattered
    | Landed
    | WoundUp
    | SkillUsed
    | ShotStopped
    | Hit
    | Guarded
    | Bounced
    | Spilled
    | Healed
    | Afflicted
    | Broken
    | PhaseChanged
    | Spawned
    | Defeated
    | Fell
    | Died
    | ArenaShut
    | WaveBegan
    | ArenaOpened
    | Cleared
    | CheckpointReached
    | Rummaging
    | PickedUp
    | Used
    | PortalClosed
)
