"""Turns a Tiled map into the `Layout` that the world plays.

`classes` says what each object is and which properties it takes. `ground` collects what can be stood on or
touched, `arenas` groups the arena objects, and `layouts` puts it all together.
"""

from kithway.content.levels.layouts import read_layout

__all__ = ["read_layout"]
