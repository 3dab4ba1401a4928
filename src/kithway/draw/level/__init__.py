"""A level in play, from the sky to the damage numbers.

`view` has the order of a frame. Figures are drawn in the world's pixels and scaled with it; `labels` and
`numbers` go straight on the canvas. Poses and blows follow the world's clock, so they stop in hit-stop
and pause. All else runs on the seconds given to `advance`, and none of it is saved.
"""

from kithway.draw.level.view import LevelView

__all__ = ["LevelView"]
