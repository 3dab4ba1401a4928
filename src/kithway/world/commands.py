"""What the player is holding down during one tick."""

from dataclasses import dataclass

SKILL_SLOTS = 4


@dataclass(frozen=True, slots=True)
class Commands:
    """Buttons are given as held; the world works out when one was pressed."""

    move: int = 0
    """-1 for left, 1 for right."""
    run: bool = False
    jump: bool = False
    down: bool = False
    attack: bool = False
    interact: bool = False
    skill: int | None = None
    """The slot, from 0 to 3."""
    up: bool = False
    dash: bool = False
    dodge: bool = False

    def __post_init__(self) -> None:
        if self.move not in (-1, 0, 1):
            raise ValueError(f"move is -1, 0 or 1, not {self.move!r}")
        if self.skill is not None and self.skill not in range(SKILL_SLOTS):
            raise ValueError(f"skill is a slot from 0 to {SKILL_SLOTS - 1}, not {self.skill!r}")
