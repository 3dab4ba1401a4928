"""A game's story, played in a terminal. Levels are outings of one line."""

from kithway.terminal.session import play_text

__all__ = ["play_text"]
