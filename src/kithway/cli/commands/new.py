"""`kithway new`."""

from pathlib import Path
from typing import Annotated

import typer


def new(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Make a small complete game to start from."""
    from kithway.authoring.starting import start_game

    start_game(folder)
    name = f'"{folder}"' if " " in str(folder) else folder
    print(f"Made a game in {folder}. Read its game.yaml, and open game.tiled-project in Tiled.\n")
    for command, purpose in (("play", "play it"), ("check", "prove that it can be finished")):
        print(f"  {f'kithway {command}':13} {name}    {purpose}")
