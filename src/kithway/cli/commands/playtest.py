"""`kithway playtest`."""

from pathlib import Path
from typing import Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, GameArgument, JsonOption, Profile, ProfileOption, print_json


def playtest(
    game: GameArgument = BUNDLED_GAME,
    role: Annotated[str | None, typer.Option(metavar="ID", help="The role; by default the first.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same play.")] = 0,
    everything: Annotated[bool, typer.Option("--all", help="Find every collectible too.")] = False,
    ending: Annotated[str | None, typer.Option(metavar="ID", help="Make for this ending.")] = None,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a recording to replay.")] = None,
    pictures: Annotated[Path | None, typer.Option(metavar="DIR", help="Save pictures of each level.")] = None,
    slot: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Autosave in this slot, as a player would.")
    ] = None,
    profile: ProfileOption = Profile.PRODUCTION,
    as_json: JsonOption = False,
) -> None:
    """Let the bot play to an ending, or show where it gets stuck."""
    from kithway.cli.playtest_report import describe
    from kithway.cli.playtesting import run_playtest
    from kithway.content import load_game
    from kithway.play import Playthrough

    play = Playthrough.new(load_game(game, profile), role, seed)
    report, picture = run_playtest(play, everything, ending, seed, record, pictures, slot)
    if as_json:
        answer = report.as_json()
        if isinstance(answer["stuck"], dict):
            answer["stuck"]["picture"] = picture and str(picture)
        print_json(answer)
    else:
        print("\n".join(describe(report)))
        if picture:
            print(f"A picture of the place: {picture}")
    raise typer.Exit(0 if report.finished else 1)
