"""The steps of a route, as the report and the bot receive them."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class RouteStep:
    """One thing for a player to do."""

    kind: Literal[
        "role",
        "talk",
        "wait",
        "go",
        "enter",
        "leave",
        "clear",
        "take",
        "hunt",
        "defeat",
        "drink",
        "buy",
        "sell",
    ]
    level: str | None = None
    thing: int | None = None
    """The map object to go to: a pickup, a container, or the character."""
    item: str | None = None
    event: str | None = None
    character: str | None = None
    choice: int = 0
    days: int = 0
    role: str | None = None
    shop: str | None = None
    monster: str | None = None
    verb: str | None = None
    """What taking is called for this kind of map object, such as "open_door"."""
    place: tuple[int, int] = (0, 0)
    """Where to go in the level."""

    def as_json(self) -> dict[str, object]:
        if self.verb:
            return {self.verb: self.thing, "level": self.level}
        shapes: dict[str, dict[str, object]] = {
            "role": {"role": self.role},
            "talk": {"event": self.event, "character": self.character, "choice": self.choice},
            "wait": {"wait_days": self.days},
            "go": {"go": self.level, "x": self.place[0], "y": self.place[1]},
            "enter": {"enter_level": self.level},
            "leave": {"leave_level": self.level},
            "clear": {"clear_level": self.level},
            "take": {"take_item": self.item, "level": self.level, "object": self.thing},
            "hunt": {"loot_item": self.item, "level": self.level},
            "defeat": {"defeat": self.monster, "level": self.level},
            "buy": {"buy": self.item, "shop": self.shop},
            "sell": {"sell": self.item, "shop": self.shop},
            "drink": {"drink": self.item},
        }
        return shapes[self.kind]
