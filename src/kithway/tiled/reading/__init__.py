"""From files to the model.

`documents` reads either format into `Record`s in the shape of Tiled's JSON (`tmx` does the reshaping), so
that `tilesets`, `objects` and `whole_map` are written once for both. `limits` holds what is refused.
`worlds` reads the file that lays maps side by side.
"""
