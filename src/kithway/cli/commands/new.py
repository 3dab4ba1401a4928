"""`kithway new`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Template(StrEnum):
    MISSIONS = "missions"
    ROOMS = "rooms"
    STORY = "story"


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    template: Annotated[
        Template,
        typer.Option(
            help="missions: a home, and levels on a world map. rooms: one world to walk through, with keys "
            "and abilities. story: talk in Yarn, with no levels."
        ),
    ] = Template.MISSIONS,
) -> None:
    """Make a small complete game to start from."""
    from kithway.authoring.starting import start_game

    start_game(folder, template)
    name = f'"{folder}"' if " " in str(folder) else folder
    then = (
        "then content/opening.yarn" if template is Template.STORY else "and open game.tiled-project in Tiled"
    )
    print(f"Made a game in {folder}. Read its game.yaml, {then}.\n")
    print(f"To play it:\n  kithway play {name}\nTo prove that it can be finished:\n  kithway check {name}")
