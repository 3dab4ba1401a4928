"""Arguments and output that several commands share."""

import json
from enum import StrEnum
from typing import Annotated

import typer

BUNDLED_GAME = "lantern"


class Profile(StrEnum):
    DEVELOPMENT = "development"
    PRODUCTION = "production"


GameArgument = Annotated[
    str, typer.Argument(metavar="[GAME]", help="A game folder, or lantern for the bundled game.")
]
ProfileOption = Annotated[Profile, typer.Option("--profile", help="Which file of config/ applies.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))
