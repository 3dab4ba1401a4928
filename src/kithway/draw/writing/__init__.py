"""Text on a surface.

`text` is what the rest of the engine calls, to measure and draw. It asks `wrapping` where lines break,
`direction` in what order the parts of a line go, and `fonts` for the pieces that each part is drawn in.
"""
