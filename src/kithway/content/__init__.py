"""Reads a game folder and assembles a `Game`, or says what is wrong with it, with file and line.

    game = load_game("my_game", profile="development")

`loading` is the whole procedure. `locating` finds the folder, and `paths` the files in it. `files`, `parsing`
and `tree` turn bytes into data that knows its lines, and `sections` joins the files. `validation` checks that
data against the definitions, while `names` checks each id and path in it. `levels` makes a map playable.
`settings` and `presentation` define the top-level keys.
"""

from kithway.content.game import Game, GameError
from kithway.content.loading import load_game, load_story

__all__ = ["Game", "GameError", "load_game", "load_story"]
