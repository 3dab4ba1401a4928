"""A level in play, from the sky to the damage numbers.

`view` has the order of a frame, and `lens` the camera. In that order:

- The map is `tilemap`'s to paint, or with no pictures `plain`'s. `things` and `structures` are its objects.
- `fighters` and a scene's `actors` have their `poses` from the `wardrobe`, and their shadows from `footing`.
- `blows` are warnings, swings and shots. `reactions` turns happenings into `particles` and `numbers`.
- `tinting` and `motes` go over all that, then `labels`, and for an author the hit `boxes`.

Figures are drawn in the world's pixels and scaled with it; `labels` and `numbers` go straight on the canvas.
Poses and blows follow the world's clock, so they stop in hit-stop and pause. All else runs on the seconds
given to `advance`, and none of it is saved.
"""

from kithway.draw.level.view import LevelView

__all__ = ["LevelView"]
