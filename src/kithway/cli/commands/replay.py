"""`kithway replay`."""

from pathlib import Path
from typing import Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, JsonOption, print_json


def register(app: typer.Typer) -> None:
    app.command()(replay)


def replay(
    file: Annotated[Path, typer.Argument(help="A recording, made with --record or left by a crash.")],
    game: Annotated[str, typer.Option(help="The game that it is of.")] = BUNDLED_GAME,
    show: Annotated[bool, typer.Option("--show", help="Watch it in a window.")] = False,
    reload_every: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Go through the save format every N ticks.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play a recording again, and fail at the first checkpoint that differs."""
    from kithway.content import load_game
    from kithway.play import Recording
    from kithway.play.replaying import Replay
    from kithway.saves.transfer import through_a_file

    recording = Recording.read(file)
    reload = through_a_file if reload_every else None
    playing = Replay(load_game(game, recording.profile), recording, reload, reload_every or 1)
    for _ in playing:
        pass
    if as_json:
        print_json({"ticks": playing.ticks, "state_hash": playing.play.state_hash()})
    else:
        print(f"Replayed {playing.ticks} ticks as they were played. State: {playing.play.state_hash()}")
