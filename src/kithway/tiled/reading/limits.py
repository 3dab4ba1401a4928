"""What a map may not exceed. Each is far above real use, and is checked before the work it would cause."""

FILE_BYTES = 128 * 2**20
ELEMENTS = 1_000_000
"""XML elements other than a layer's tiles, or JSON objects and arrays, in one file."""
NESTING = 100
FILE_CHAIN = 16
"""Templates and tilesets that each name the next."""
CELLS = 2**26
"""In all tile layers together. A cell takes four bytes once expanded."""
DISTINCT_GIDS = 2**18
MAGNITUDE = 2**31
"""Of a position, size or other number that is not a custom property."""
