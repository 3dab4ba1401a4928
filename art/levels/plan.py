"""A level being laid out: its land, the objects that the engine reads, and the props that it only draws."""

import json
from dataclasses import dataclass, field

from art.levels.land import Land

TRIGGER_HEIGHT = 18


@dataclass(frozen=True)
class Thing:
    """A point, or with a size a rectangle whose bottom left corner is at x and height."""

    kind: str
    name: str
    x: float
    height: float
    size: tuple[float, float] | None = None
    properties: dict[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True)
class Placed:
    """A prop, with the middle of its foot at x and height."""

    name: str
    x: float
    height: float
    layer: str
    flip: bool = False
    scale: float = 1
    condition: str = ""


class Plan(Land):
    """Where a method takes `at`, the thing stands on what is at or below that height, else on open ground."""

    def __init__(self, name: str, columns: range, height: int, *, eye_level: float) -> None:
        super().__init__(columns, height)
        self.name = name
        self.eye_level = eye_level
        """The height of the view's centre at which the backdrop lies as it was painted."""
        self.things: list[Thing] = []
        self.props: list[Placed] = []

    def put(self, kind: str, x: float, at: float | None = None, name: str = "", **more: str | int) -> None:
        height = self.surface(x, at)
        if height >= self.height:
            raise ValueError(
                f"{self.name}: the {kind} at x={x} is on top of the map; say what it stands `at`"
            )
        self.things.append(Thing(kind, name, x, height, None, more))

    def perch(self, item: str, x: float, height: float) -> None:
        """A find that rests on a prop or on water, where there is no ground to drop it on."""
        self.things.append(Thing("Pickup", item, x - 0.5, height, (1, 1), {"item": item}))

    def sign(self, x: float, text: str, at: float | None = None) -> None:
        self.put("Sign", x, at, text=text)

    def monsters(self, monster: str, count: int, x: float, at: float | None = None) -> None:
        self.put("EnemySpawn", x, at, monster, monster=monster, count=count)

    def pickup(self, item: str, x: float, at: float | None = None) -> None:
        self.put("Pickup", x, at, item, item=item)

    def container(self, item: str, x: float, at: float | None = None, count: int = 1) -> None:
        self.put("Container", x, at, item, item=item, count=count)

    def forage(self, item: str, x: float, at: float | None = None, count: int = 1) -> None:
        self.put("Pickup", x, at, item, item=item, count=count, returns_after_days=1)

    def villager(self, character: str, x: float, at: float | None = None, **more: str) -> None:
        self.put("Npc", x, at, character, character=character, **more)

    def visitor(self, character: str, x: float, at: float | None = None) -> None:
        """A villager who comes out here once the level is safe."""
        safe = f"{{cleared_levels: [{self.name}]}}"
        self.put("Npc", x, at, character, character=character, condition=safe)

    def ledge(self, x: float, height: float, width: float, condition: str = "") -> None:
        """A one-way platform whose look is a prop's: a roof, a raft."""
        properties: dict[str, str | int] = {"condition": condition} if condition else {}
        self.things.append(Thing("Platform", "", x, height - 0.5, (width, 0.5), properties))

    def arena(self, name: str, left: int, right: int, floor: int, *waves: dict[str, int]) -> None:
        """A fight between two gates, which reach the roof or the sky.

        A wave of one is a boss, who enters on the far side.
        """
        group: dict[str, str | int] = {"arenaID": name}
        for x in (left, right - 1):
            sky = self.height - floor
            clear = next((h for h in range(sky) if (x, floor + h) in self.rock), sky)
            self.things.append(Thing("ArenaGate", name, x, floor, (1, clear), group))
        size = (right - left - 14, TRIGGER_HEIGHT)
        trigger = {**group, "waves": json.dumps(waves)}
        self.things.append(Thing("ArenaTrigger", name, left + 7, floor, size, trigger))
        boss = sum(waves[0].values()) == 1
        for x in (right - 10,) if boss else (right - 7, (left + right) // 2 + 2, left + 4):
            self.things.append(Thing("ArenaSpawn", name, x, floor, None, group))
