"""Reads a game folder and assembles a `Game`, or says what is wrong with it, with file and line."""

from kithway.content.game import Game, GameError

__all__ = ["Game", "GameError"]
