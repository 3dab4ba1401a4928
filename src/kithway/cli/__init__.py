"""The command line: arguments in, a call to one function, a result printed.

Each module of `commands` has a `register(app)`. It imports what does the work inside the command, so
that no command pays for another's start-up.
"""

import importlib
import io
import os
import pkgutil
import sys

import typer

from kithway.cli import commands
from kithway.errors import KithwayError


def build_app() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @app.callback(invoke_without_command=True)
    def kithway(context: typer.Context) -> None:
        """An engine for story-rich, side-scrolling action RPGs. With no command, plays Lantern Home."""
        if context.invoked_subcommand is None:
            _play_bundled_game()

    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def _play_bundled_game() -> None:
    from kithway.cli.commands.play import play
    from kithway.desktop.window import has_display

    if has_display():
        play()
    else:
        from kithway.cli.demo import run_demo

        run_demo()


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        # On Windows a redirected stream has the legacy code page, which cannot hold most Chinese text.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        build_app()(prog_name="kithway")
    except KithwayError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
