"""Hot reload: an edit to the game's files shows in the running game."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from kithway.content import Game, load_game
from kithway.desktop.screens.playing.following import HandOver, scene_for
from kithway.draw.easel import Easel
from kithway.draw.level import LevelView
from kithway.draw.writing.text import Style
from kithway.errors import KithwayError
from kithway.play import restore
from kithway.play.restoring import describe_adjustments

if TYPE_CHECKING:
    from kithway.desktop.shell import Shell

_SECONDS_BETWEEN_LOOKS, _SECONDS_TO_SETTLE = 0.1, 0.04
_SUFFIXES = (
    ".yaml", ".yml", ".json", ".po", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj",
    ".png", ".jpg", ".jpeg", ".webp", ".ogg", ".wav", ".mp3", ".flac", ".ttf", ".otf",
)  # fmt: skip
_MOST_LINES = 8

Stamps = dict[str, tuple[int, int]]


class Watcher:
    """Changes nothing until a new version has loaded in full.

    The game stands still meanwhile: a thread that had to take turns with drawing would be much slower.
    """

    def __init__(self, shell: "Shell") -> None:
        self.error = ""
        """Why the last edit was not taken up."""
        self._shell = shell
        self._loaded = self._seen = _stamps(shell.game)
        self._next_look = 0.0

    def take_up_changes(self) -> None:
        if time.monotonic() < self._next_look or self._shell.director.changing:
            return
        game, before = self._shell.game, self._seen
        self._seen = _stamps(game)
        # An editor saves in several steps, so wait for two looks that agree.
        if self._seen == before != self._loaded:
            self._loaded = self._seen
            try:
                self._swap(load_game(game.folder, game.profile))
                self.error = ""
            except KithwayError as error:
                self.error = str(error)
        self._next_look = time.monotonic() + (
            _SECONDS_BETWEEN_LOOKS if self._seen == before else _SECONDS_TO_SETTLE
        )

    def draw(self, canvas: Surface) -> None:
        if not self.error:
            return
        easel, style = self._shell.easel, Style(16, scales=False)
        lines = easel.text.wrap(self.error, canvas.width - 120, style)
        lines = lines if len(lines) <= _MOST_LINES else (*lines[:_MOST_LINES], "…")
        box = Rect(40, 20, canvas.width - 80, 54 + len(lines) * easel.text.line_height(style))
        easel.ornaments.plate(canvas, box)
        easel.ornaments.icon(canvas, "warning", (box.x + 30, box.y + 25), 20, easel.theme.bad)
        heading = easel.tr.ui("This edit cannot be used. The last good version is still running.")
        easel.text.write(
            canvas,
            heading,
            (box.x + 50, box.y + 25),
            Style(18, easel.theme.bad, True, scales=False),
            "midleft",
        )
        easel.text.paragraph(canvas, "\n".join(lines), Rect(box.x + 20, box.y + 42, box.width - 40, 0), style)

    def _swap(self, game: Game) -> None:
        shell, session = self._shell, self._shell.session
        easel, play = Easel(game), None
        view = LevelView(easel)
        if session is not None:
            play = restore(game, session.play.snapshot(), keep_place=True)
            for job in view.jobs(play):
                job()
        # Nothing can be refused from here on.
        shell.director.close()
        shell.set_stage(easel)
        if session is None or play is None:
            shell.go("menu")
        else:
            shell.tapes.stop(session.play)
            session.play = play
            shell.tapes.start(play)
            shell.go(scene_for(play), HandOver(session, view, is_reload=True))
            for line in describe_adjustments(play, easel.tr):
                shell.say(line)
        shell.director.finish()
        shell.say(easel.tr.ui("Reloaded"))


def _stamps(game: Game) -> Stamps:
    stamps: Stamps = {}
    for path in {*map(str, game.origins.files), *_files_in(game.folder)}:
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116 (making a Path of each would double the cost)
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps


def _files_in(folder: Path) -> Iterator[str]:
    """Those too that the game does not use yet, since one may be what a broken edit lacks."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        wanted = (name for name in names if name.lower().endswith(_SUFFIXES) and not name.startswith("."))
        yield from (f"{parent}{os.sep}{name}" for name in wanted)
