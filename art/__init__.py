"""Draws and synthesises everything that Lantern Home shows and plays. Run `python -m art.bake`.

`palette`, `shapes`, `paper` and `files` are the paper-cutter's kit. Each package beside them is one part of
the bake and has a `bake()` that writes into the game folder. The engine never imports this package.
"""
