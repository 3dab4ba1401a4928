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
    if template is Template.STORY:
        then, play = "then content/opening.yarn", f"kithway play {name} --text"
    else:
        then, play = "and open game.tiled-project in Tiled", f"kithway play {name}"
    print(f"Made a game in {folder}. Read its game.yaml, {then}.\n")
    print(f"To play it:\n  {play}\nTo prove that it can be finished:\n  kithway check {name}")
