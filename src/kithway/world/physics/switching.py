"""Ground that comes and goes, such as a gate or a conditional bridge, as a layer over the fixed terrain."""

from collections.abc import Sequence

from kithway.world.physics.shapes import Rect, Shape, Strips
from kithway.world.physics.terrain import Clearance, Column, Terrain


class Piece:
    """The ground that one map object adds while it is there."""

    def __init__(self, id: int, bounds: Rect, solids: Sequence[Shape], platforms: Sequence[Shape]) -> None:
        self.id = id
        self.area = Rect.around(point for shape in (*solids, *platforms) for point in shape.points)
        self.terrain = Terrain(bounds, solids, platforms)


class SwitchedTerrain(Terrain):
    """The fixed terrain with some of the pieces in place.

    Making one costs nothing, as the fixed terrain and the pieces keep all that they have worked out. So
    a level makes a new one whenever a piece comes or goes, and drops the old. Two with the same pieces in
    place are equal.
    """

    def __init__(self, fixed: Terrain, pieces: Strips[Piece], present: frozenset[int]) -> None:
        super().__init__(fixed.bounds, ())
        self.fixed, self.present = fixed, present
        self._pieces = pieces

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SwitchedTerrain) and (self.fixed, self.present) == (
            other.fixed,
            other.present,
        )

    def __hash__(self) -> int:
        return hash((self.fixed, self.present))

    def pieces_between(self, left: float, right: float) -> list[Piece]:
        return [
            piece
            for piece in self._pieces.near(left, right)
            if piece.id in self.present and piece.area.left <= right and left <= piece.area.right
        ]

    def _new_clearance(self, width: int, height: int) -> Clearance:
        return _SwitchedClearance(self, width, height)


class _SwitchedClearance(Clearance):
    terrain: SwitchedTerrain

    def _work_out(self, x: int) -> Column:
        fixed, left = self.terrain.fixed, x - self.width // 2
        pieces = self.terrain.pieces_between(left, left + self.width)
        if not pieces:
            return fixed.clearance_for(self.width, self.height)[x]
        added = (piece.terrain.cuts_across(left, self.width) for piece in pieces)
        return self._column_of(fixed.cuts_across(left, self.width).union(*added))
