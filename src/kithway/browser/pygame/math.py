import math
from collections.abc import Iterator
from typing import Any


class Vector2:
    __slots__ = ("x", "y")

    def __init__(self, x: Any = 0, y: float | None = None) -> None:
        pair = (x, y) if y is not None else (x, x) if isinstance(x, int | float) else x
        self.x, self.y = map(float, pair)

    def copy(self) -> "Vector2":
        return Vector2(self)

    def dot(self, other: Any) -> float:
        return float(self.x * other[0] + self.y * other[1])

    def length(self) -> float:
        return math.hypot(self.x, self.y)

    def length_squared(self) -> float:
        return self.dot(self)

    def distance_to(self, other: Any) -> float:
        return math.hypot(self.x - other[0], self.y - other[1])

    def normalize(self) -> "Vector2":
        if not self:
            raise ValueError("Can't normalize Vector of length zero")
        return self / self.length()

    def lerp(self, other: Any, share: float) -> "Vector2":
        return self * (1 - share) + Vector2(other) * share

    def move_towards(self, target: Any, distance: float) -> "Vector2":
        gap = self.distance_to(target)
        return Vector2(target) if gap <= distance or not gap else self.lerp(target, distance / gap)

    def rotate(self, degrees: float) -> "Vector2":
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return Vector2(self.x * cos - self.y * sin, self.x * sin + self.y * cos)

    def __add__(self, other: Any) -> "Vector2":
        return Vector2(self.x + other[0], self.y + other[1])

    def __sub__(self, other: Any) -> "Vector2":
        return Vector2(self.x - other[0], self.y - other[1])

    def __rsub__(self, other: Any) -> "Vector2":
        return Vector2(other) - self

    def __mul__(self, factor: float) -> "Vector2":
        return Vector2(self.x * factor, self.y * factor)

    def __truediv__(self, divisor: float) -> "Vector2":
        return Vector2(self.x / divisor, self.y / divisor)

    def __neg__(self) -> "Vector2":
        return self * -1

    __radd__, __rmul__ = __add__, __mul__

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    def __eq__(self, other: Any) -> bool:
        return (
            isinstance(other, Vector2 | tuple | list) and len(other) == 2 and self.distance_to(other) < 1e-6
        )

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: Any) -> Any:
        return (self.x, self.y)[index]

    def __repr__(self) -> str:
        return f"Vector2({self.x:g}, {self.y:g})"
