"""`kithway export`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, GameArgument

if TYPE_CHECKING:
    from kithway.content import Game


def export(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder or archive to make.")
    ],
    game: GameArgument = BUNDLED_GAME,
    web: Annotated[bool, typer.Option("--web", help="Make a web page, for any static host.")] = False,
    as_zip: Annotated[
        bool, typer.Option("--zip", help="With --web: make the archive that itch.io takes.")
    ] = False,
) -> None:
    """Make a folder that players run without installing Python, or a web page."""
    from rich.console import Console

    from kithway.authoring.exporting import export_game
    from kithway.content import load_game

    if as_zip and not web:
        raise typer.BadParameter("--zip needs --web")
    loaded = load_game(game)
    if web:
        as_zip = as_zip or output.suffix.lower() == ".zip"
        if as_zip and output.suffix.lower() != ".zip":
            output = output.parent / f"{output.name}.zip"
        export_for_the_web(loaded, output, as_zip=as_zip)
        advice = "Upload it to itch.io as an HTML game" if as_zip else "Put the folder on any static host"
        print(f"Exported to {output}. {advice}, or try it first with: kithway play {game} --web")
        return
    with Console(stderr=True).status("Building; this takes about a minute"):
        program = export_game(loaded, output)
    print(f"Exported to {program.parent}. Players on this kind of system start {program.name}.")


def export_for_the_web(game: "Game", output: Path, *, as_zip: bool = False) -> None:
    from rich.console import Console

    from kithway.browser.export.site import export_site

    with Console(stderr=True).status("Building the page; the first time, this downloads about 8 MB"):
        warnings = export_site(game, output, as_zip=as_zip)
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)
