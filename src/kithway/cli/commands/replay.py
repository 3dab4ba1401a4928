"""`kithway replay`."""

from pathlib import Path
from typing import Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, JsonOption, print_json


def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A recording, made with --record or left by a crash.")
    ],
    game: Annotated[
        str, typer.Option("--game", metavar="GAME", help="The folder of the recorded game.")
    ] = BUNDLED_GAME,
    show: Annotated[bool, typer.Option("--show", help="Watch it in a window.")] = False,
    reload_every: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Go through the save format every N ticks.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play a recording again, and fail where it first differs."""
    if show and reload_every:
        raise typer.BadParameter("--reload-every cannot be used with --show; leave one of them out")
    from kithway.content import load_game
    from kithway.play import Recording
    from kithway.play.replaying import Replay
    from kithway.saves.transfer import through_a_file

    recording = Recording.read(file)
    loaded = load_game(game, recording.profile)
    if show:
        from kithway.desktop.launch import show_replay

        play, ticks = show_replay(loaded, recording)
    else:
        playing = Replay(loaded, recording, through_a_file if reload_every else None, reload_every or 1)
        for _ in playing:
            pass
        play, ticks = playing.play, playing.ticks
    if as_json:
        print_json({"ticks": ticks, "state_hash": play.state_hash()})
    else:
        print(f"Replayed {ticks} ticks as they were played. State: {play.state_hash()}")
