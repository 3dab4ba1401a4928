"""The command line: arguments in, a call to one function, a result printed.

Each module of `commands` imports what does the work inside the command, so that no command pays for
another's start-up. `options` has what the commands share, `playtesting` and `playtest_report` serve the bot's
command, and `demo` is what plain `kithway` does with no display.
"""

import io
import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from kithway import __version__
from kithway.cli.commands import (
    check,
    export,
    maps,
    new,
    play,
    playtest,
    replay,
    saves,
    serve,
    sync,
    translate,
)
from kithway.cli.options import print_json
from kithway.errors import KithwayError


def build_app(*, only_play: bool = False) -> typer.Typer:
    """Typer reads every command's arguments at each launch, so a launch into a game leaves the others out."""
    # Plain help, as rich's shows a switch as if it took a value: `--watch <bool>`.
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback(invoke_without_command=True)(kithway)
    app.command()(play.play)
    if only_play:
        return app
    for command in (new.new, check.check, playtest.playtest, replay.replay):
        app.command()(command)
    app.command(options_metavar="[OPTIONS] [GAME] LANG", context_settings={"allow_extra_args": True})(
        translate.translate
    )
    app.command()(export.export)
    app.command()(serve.serve)

    of_maps = typer.Typer(help="Draw a Tiled map, or list its objects.", no_args_is_help=True)
    of_maps.command()(maps.render)
    of_maps.command()(maps.info)
    app.add_typer(of_maps, name="map")

    of_saves = typer.Typer(help="List, export, import and sync a game's saves.", no_args_is_help=True)
    of_saves.command("list")(saves.list_slots)
    of_saves.command("export")(saves.export)
    of_saves.command("import")(saves.import_)
    of_saves.command("sync")(sync.sync)
    app.add_typer(of_saves, name="saves")
    return app


def kithway(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """An engine for story-rich, side-scrolling action RPGs. With no command, plays Lantern Home."""
    if version:
        print(f"kithway {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        with play.making_things_that_last():
            from kithway.desktop.devices.window import has_display

        if has_display():
            play.play()
        else:
            from kithway.cli.demo import run_demo

            run_demo()


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Looking for plugins takes 15 ms of every launch.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for stream in (sys.stdout, sys.stderr):
        # On Windows a redirected stream has the legacy code page, which cannot hold most Chinese text.
        # Line by line, a closed pipe or a full disk shows here and not in the interpreter's last flush.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    try:
        build_app(only_play=sys.argv[1:2] in ([], ["play"]))(prog_name="kithway")
    except (KithwayError, OSError) as error:
        print(error, file=sys.stderr)
        if "--json" in sys.argv:
            with suppress(OSError):
                print_json({"error": str(error)})
        sys.exit(1)
