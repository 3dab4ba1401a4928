"""`kithway play`."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, GameArgument, Profile, ProfileOption

HEADLESS_FRAMES = 120


def play(
    game: GameArgument = BUNDLED_GAME,
    lang: Annotated[str | None, typer.Option(metavar="LANG", help="The language, such as en or zh.")] = None,
    level: Annotated[str | None, typer.Option(metavar="ID", help="Start a new game in this level.")] = None,
    role: Annotated[str | None, typer.Option(metavar="ID", help="Start a new game in this role.")] = None,
    setup: Annotated[str | None, typer.Option(metavar="ID", help="Start a new game in this set-up.")] = None,
    slot: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Continue this slot, or start a new game in it.")
    ] = None,
    debug: Annotated[bool, typer.Option("--debug", help="Open the sandbox, which never saves.")] = False,
    watch: Annotated[
        bool, typer.Option("--watch", help="Take up edits to the game as they are saved.")
    ] = False,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a recording to replay.")] = None,
    text: Annotated[bool, typer.Option("--text", help="Play the story in the terminal.")] = False,
    web: Annotated[
        bool, typer.Option("--web", help="Play in a browser, as `export --web` makes it.")
    ] = False,
    headless: Annotated[bool, typer.Option("--headless", help="Run a new game with no display.")] = False,
    frames: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help=f"Stop after N frames ({HEADLESS_FRAMES} if headless)."),
    ] = None,
    screenshot: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the last frame.")] = None,
    profile: ProfileOption = Profile.PRODUCTION,
) -> None:
    """Play a game, in a window, in a browser or as text."""
    if web:
        _refuse(
            "--web", lang=lang, level=level, role=role, slot=slot, debug=debug, watch=watch, record=record
        )
        _refuse("--web", setup=setup, text=text, headless=headless, frames=frames, screenshot=screenshot)
        _refuse("--web", profile=profile != Profile.PRODUCTION)
        _play_in_browser(game)
        return
    if debug:
        _refuse("--debug", level=level, slot=slot, setup=setup)
    if text:
        windowed = {"debug": debug, "watch": watch, "headless": headless, "frames": frames}
        _refuse("--text", level=level, screenshot=screenshot, **windowed)

        from kithway.content import load_game
        from kithway.terminal import play_text

        play_text(load_game(game, profile), role=role, language=lang, slot=slot, record=record, setup=setup)
        return

    with making_things_that_last():
        from kithway.content import load_game
        from kithway.desktop.launch import Start, play_game

        loaded = load_game(game, profile)
    frames = frames or (HEADLESS_FRAMES if headless else None)
    play_game(
        loaded, Start(lang, level, role, slot, debug, watch, record, headless, frames, screenshot, setup)
    )


def _play_in_browser(game: str) -> None:
    import tempfile
    import webbrowser

    from kithway.browser.export.serving import open_server
    from kithway.cli.commands.export import export_for_the_web
    from kithway.content import load_game

    with tempfile.TemporaryDirectory() as folder:
        export_for_the_web(load_game(game), Path(folder, "site"))
        with open_server(Path(folder, "site")) as server, suppress(KeyboardInterrupt):
            address = f"http://127.0.0.1:{server.server_port}/"
            print(f"Playing at {address} (press Ctrl-C to stop)", flush=True)
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            server.serve_forever()


@contextmanager
def making_things_that_last() -> Iterator[None]:
    """Looking through them for garbage would slow the launch, and now and then a frame."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _refuse(flag: str, **others: object) -> None:
    for name, value in others.items():
        if value:
            raise typer.BadParameter(f"--{name} cannot be used with {flag}; leave one of them out")
