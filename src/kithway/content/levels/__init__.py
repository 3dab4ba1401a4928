"""Turns a Tiled map into the `Layout` that the world plays.

The kinds of object are in `kithway.world.objects`. Here `classes` tells which kind a map's object is, and
`objects` reads its properties. `ground` collects what can be stood on or touched, `arenas` groups the arena
objects, and `layouts` puts it all together. `maps` opens the file, `floors` stands points on the ground, and
`fingerprints` tells a save whether the map has changed.

Between maps, `joins` reads the world file and checks the exits, `seams` joins maps that touch, and `parts`
makes one level of several rooms.
"""

from kithway.content.levels.layouts import read_layout

__all__ = ["read_layout"]
