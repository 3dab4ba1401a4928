"""`kithway export`."""

from pathlib import Path
from typing import Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, GameArgument


def export(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to make.")],
    game: GameArgument = BUNDLED_GAME,
) -> None:
    """Make a folder that players run without installing Python."""
    from rich.console import Console

    from kithway.authoring.exporting import export_game
    from kithway.content import load_game

    loaded = load_game(game)
    with Console(stderr=True).status("Building; this takes about a minute"):
        program = export_game(loaded, output)
    print(f"Exported to {program.parent}. Players on this kind of system start {program.name}.")
