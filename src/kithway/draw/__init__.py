"""State to a surface. Nothing here opens a window, and nothing here changes a playthrough.

Everything lands on one canvas of at least 1280x720 (`canvas`). The world is drawn at the game's own view
size and scaled onto it, so that text stays crisp over pixel art.

An `Easel` holds what every drawing needs: the `text` of `writing/`, the `pictures` of `sprites/`, and the
`theme` and `ornaments` of `interface/`. `paint` has the small operations on surfaces that they all share.

A frame of play is three things, drawn in this order: `level.LevelView` (its map is painted by `tilemap/`),
`hud.Hud`, and `interface.notices.Notices`. Each hears happenings, advances its own cosmetic time, and
draws. `photograph` does all three at once, and `album` collects such pictures of the bot's play.
`map_sketch` draws a finding of the checker on its map.

Surfaces have straight alpha. Those that come from a cache are shared, so copy one before changing it.
"""
