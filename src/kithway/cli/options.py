"""Arguments and output that several commands share."""

import json
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

BUNDLED_GAME = "lantern"


class Profile(StrEnum):
    DEVELOPMENT = "development"
    PRODUCTION = "production"


def _note_the_default(context: typer.Context, game: str) -> str:
    """An author in their own folder would take what is said of the bundled game to be about theirs."""
    source = context.get_parameter_source("game")
    if source is not None and source.name == "DEFAULT" and Path("game.yaml").is_file():
        print('This is the bundled game. For the one in this folder, add "." as GAME.', file=sys.stderr)
    return game


GameArgument = Annotated[
    str,
    typer.Argument(
        metavar="GAME", help="A game folder, or lantern for the bundled game.", callback=_note_the_default
    ),
]
ProfileOption = Annotated[
    Profile,
    typer.Option(
        "--profile",
        metavar="NAME",
        case_sensitive=False,
        help="The file of config/ that applies: development or production.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))
