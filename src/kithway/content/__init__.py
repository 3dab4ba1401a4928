"""Reads a game folder and assembles a `Game`, or says what is wrong with it, with file and line.

    game = load_game("my_game", profile="development")

`loading` is the whole procedure, and the place to start. It goes in four steps:

1. `reading` finds the files and turns them into plain data that knows its lines. `sections` joins the files.
2. `validating` checks that data against the definitions, and each id and path in it. `settings`,
   `presentation` and `interface` define the top-level keys. `scripts` compiles and checks the Yarn.
3. `levels` makes each Tiled map playable.
4. `assets` checks the sprite sheets, sounds, translations and Python that the game names.

The result is in `game`. Its `origins` say where each thing was written, its `fingerprint` whether it has
changed, and its `usage` which parts of the interface it needs.
"""

from kithway.content.game import Game, GameError
from kithway.content.loading import load_game, load_story

__all__ = ["Game", "GameError", "load_game", "load_story"]
