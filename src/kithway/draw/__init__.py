"""State to a surface. Nothing here opens a window, and nothing here changes a playthrough.

Everything lands on one canvas of at least 1280x720 (`canvas`). The world is drawn at the game's own view
size and scaled onto it, so that text stays crisp over pixel art.

An `Easel` holds what every drawing needs: `text`, `theme`, `ornaments` and `pictures`. Three things are
drawn with it, in this order: `level.LevelView`, `hud.Hud` and `notices.Notices`. Each hears happenings,
advances its own cosmetic time and draws. `photograph` does all three at once, for the bot's pictures.

Surfaces have straight alpha. Those that come from a cache are shared, so copy one before changing it.
"""
