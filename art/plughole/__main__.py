import sys
from importlib import import_module

PARTS = ("figures", "portraits", "things", "tiles", "scenery", "maps", "chip")
"""Modules with a `bake()`, in order: the later ones use the pictures of the earlier."""

for part in sys.argv[1:] or PARTS:
    import_module(f"art.plughole.{part}").bake()
