"""The author's tools: start a game, translate it, and hand it to players.

`starting` copies a template, and adds what `schemas` and `tiled_project` generate from the engine's own
definitions. `translating` keeps a `.po` file in step with the game's `texts`. `exporting` builds a folder
that runs without Python, with the `licences` of the packages and `libraries` in it. The web export is in
`kithway.browser`.
"""
