"""How a scene is staged at one moment, as plain data. A time is a reading of `Staging.clock`."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Glide:
    start: tuple[float, float]
    to: tuple[float, float]
    began: int
    ends: int

    @property
    def is_upright(self) -> bool:
        return self.start[0] == self.to[0]

    def share(self, clock: int, *, eased: bool = False) -> float:
        share = 1.0 if clock >= self.ends else (clock - self.began) / (self.ends - self.began)
        return share * share * (3 - 2 * share) if eased else share

    def at(self, clock: int, *, eased: bool = False) -> tuple[float, float]:
        share, (x, y) = self.share(clock, eased=eased), self.start
        return self.to if share == 1 else (x + (self.to[0] - x) * share, y + (self.to[1] - y) * share)


@dataclass(slots=True)
class Actor:
    """Someone whom the scene has given a direction."""

    x: float
    y: float
    facing: int
    is_shown: bool = True
    walk: Glide | None = None
    animation: str | None = None
    animated_at: int = 0
    emote: str = ""
    emotes_until: int = 0


@dataclass(slots=True)
class Staging:
    clock: int = 0
    """It runs only while something is under way."""
    busy_until: int = 0
    waits_until: int = 0
    """The script goes on then."""
    actors: dict[str, Actor] = field(default_factory=dict)
    camera: Glide | None = None
    """With none, it follows the hero as it does in play."""
    follows: str = ""
    """The actor whom the camera keeps in view, if it was sent to one."""
    shakes_until: int = 0
    fade: Glide | None = None
    """Its first number is the darkness, from 0 to 1."""
    picture: str | None = None
    music: str | None = None
    """None is the level's own, and an empty path is silence."""

    @property
    def is_busy(self) -> bool:
        return self.clock < self.busy_until

    @property
    def is_waited_for(self) -> bool:
        return self.clock < self.waits_until

    @property
    def darkness(self) -> float:
        return self.fade.at(self.clock)[0] if self.fade else 0.0
