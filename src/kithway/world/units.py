"""World time. Authors write seconds; the simulation counts ticks."""

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)
