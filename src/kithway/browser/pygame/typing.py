from typing import Any

Point = IntPoint = ColorLike = RectLike = Any
