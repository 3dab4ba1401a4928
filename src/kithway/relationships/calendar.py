"""Calendar time: hours since 6:00 on the first day. A day runs from one 6:00 to the next."""

from pydantic import Field

from kithway.schema import Definition, Id, Many

DAY = 24
DAWN = 6
OUTING = 4

TIMES_OF_DAY = {"morning": 6, "day": 10, "evening": 18, "night": 22}
"""The hour on the clock at which each begins."""


class Calendar(Definition):
    seasons: Many[Id] = Field(default=("spring", "summer", "autumn", "winter"), min_length=1)
    days_per_season: int = Field(default=7, ge=1, le=1000)

    def season(self, hours: float) -> str:
        return self.seasons[int(hours // DAY) // self.days_per_season % len(self.seasons)]

    def day_of_season(self, hours: float) -> int:
        return int(hours // DAY) % self.days_per_season + 1


def time_of_day(hours: float) -> str:
    return [name for name, begins in TIMES_OF_DAY.items() if begins - DAWN <= hours % DAY][-1]


def morning(hours: float, days: int = 1) -> float:
    """6:00 on the day that many days later."""
    return float((hours // DAY + days) * DAY)
