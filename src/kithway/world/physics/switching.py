"""Ground that comes and goes, such as a gate or a conditional bridge, as a layer over the fixed terrain."""

from collections.abc import Sequence

from kithway.world.physics.shapes import Rect, Shape, Strips
from kithway.world.physics.terrain import Clearance, Column, Terrain


class Piece:
    """The ground that one map object adds while it is there."""

    def __init__(self, id: int, solids: Sequence[Shape], platforms: Sequence[Shape]) -> None:
        self.id, self.solids, self.platforms = id, solids, platforms
        self.area = Rect.around(point for shape in (*solids, *platforms) for point in shape.points)


class SwitchedTerrain(Terrain):
    """The fixed terrain with some of the pieces in place.

    It works out only the columns that a piece is in, and takes all others from the fixed terrain. So a level
    can make a new one whenever a piece comes or goes. Two with the same pieces in place are equal.
    """

    def __init__(self, fixed: Terrain, pieces: Strips[Piece], present: frozenset[int]) -> None:
        super().__init__(fixed.bounds)
        self.fixed, self.present = fixed, present
        self._pieces = pieces

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SwitchedTerrain) and (self.fixed, self.present) == (
            other.fixed,
            other.present,
        )

    def __hash__(self) -> int:
        return hash((self.fixed, self.present))

    def has_piece_between(self, left: float, right: float) -> bool:
        near = (piece for piece in self._pieces.near(left, right) if piece.id in self.present)
        return any(piece.area.left <= right and left <= piece.area.right for piece in near)

    def shapes_near(self, x: int) -> tuple[Sequence[Shape], Sequence[Shape]]:
        solids, platforms = map(list, self.fixed.shapes_near(x))
        for piece in self._pieces.near(x, x):
            if piece.id in self.present:
                solids += piece.solids
                platforms += piece.platforms
        return solids, platforms

    def _new_clearance(self, width: int, height: int) -> Clearance:
        return _SwitchedClearance(self, width, height)


class _SwitchedClearance(Clearance):
    terrain: SwitchedTerrain

    def _work_out(self, x: int) -> Column:
        left = x - self.width // 2
        if self.terrain.has_piece_between(left, left + self.width):
            return super()._work_out(x)
        return self.terrain.fixed.clearance_for(self.width, self.height)[x]
