"""A game's pictures and animations: decoded, cached, and made up where the author has none yet."""
