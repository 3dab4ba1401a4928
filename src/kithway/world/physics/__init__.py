"""Boxes that move over any polygons, exactly.

Shapes are cut into columns one pixel wide (`shapes`). For each size of body, the terrain then knows the
heights at which it fits in each column (`terrain`). A body has a whole-pixel position and crosses one
column at a time (`body`). So there are no seams between shapes, no tolerances to tune and no speed at
which a body skips a wall.

The terrain never changes. Ground that comes and goes is a layer over it (`switching`), and ground that
moves is a layer over that (`movers`, `carrying`, `crowds`).
"""
