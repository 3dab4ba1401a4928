"""Hot reload: an edit to the game's files shows in the running game."""

import os
from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from kithway.content import Game, load_game
from kithway.desktop.screens.following import Arrival, scene_for
from kithway.draw.easel import Easel
from kithway.draw.level import LevelView
from kithway.draw.text import Style
from kithway.errors import KithwayError
from kithway.play import restore
from kithway.play.restoring import describe_adjustments

if TYPE_CHECKING:
    from kithway.desktop.shell import Shell

_SECONDS_BETWEEN_LOOKS = 0.1
_SUFFIXES = {
    ".yaml", ".yml", ".json", ".po", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj",
    ".png", ".jpg", ".jpeg", ".webp", ".ogg", ".wav", ".mp3", ".flac", ".ttf", ".otf",
}  # fmt: skip
_MOST_LINES = 8

Stamps = dict[Path, tuple[int, int]]


class Watcher:
    """Loads on a thread of its own, and changes nothing until a new version has loaded in full."""

    def __init__(self, shell: "Shell") -> None:
        self.error = ""
        """Why the last edit was not taken up."""
        self._shell = shell
        self._loaded: SimpleQueue[Game | KithwayError] = SimpleQueue()
        self._stopping = Event()
        self._thread = Thread(
            target=self._watch, args=(shell.game, _stamps(shell.game)), name="watch", daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def take_up_changes(self) -> None:
        if self._loaded.empty() or self._shell.director.changing:
            return
        loaded = self._loaded.get()
        try:
            if isinstance(loaded, KithwayError):
                raise loaded
            self._swap(loaded)
        except KithwayError as error:
            self.error = str(error)
        else:
            self.error = ""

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

    def _watch(self, game: Game, known: Stamps) -> None:
        last = known
        while not self._stopping.wait(_SECONDS_BETWEEN_LOOKS):
            # An editor saves in several steps, so wait for two looks that agree.
            last, before = _stamps(game), last
            if last == before != known:
                known = last
                try:
                    game = load_game(game.folder, game.profile)
                    self._loaded.put(game)
                except KithwayError as error:
                    self._loaded.put(error)

    def _swap(self, game: Game) -> None:
        shell, sitting = self._shell, self._shell.sitting
        easel, play = Easel(game), None
        view = LevelView(easel)
        if sitting is not None:
            play = restore(game, sitting.play.snapshot(), keep_place=True)
            for job in view.jobs(play):
                job()
        # Nothing can be refused from here on.
        shell.director.close()
        shell.set_stage(easel)
        if sitting is None or play is None:
            shell.go("menu")
        else:
            shell.tapes.stop(sitting.play)
            sitting.play = play
            shell.tapes.start(play)
            shell.go(scene_for(play), Arrival(sitting, view))
            for line in describe_adjustments(play, easel.tr):
                shell.say(line)
        shell.director.finish()
        shell.say(easel.tr.ui("Reloaded"))


def _stamps(game: Game) -> Stamps:
    stamps: Stamps = {}
    for path in {*game.origins.files, *_files_in(game.folder)}:
        try:
            status = path.stat()
        except OSError:
            continue
        stamps[path] = status.st_mtime_ns, status.st_size
    return stamps


def _files_in(folder: Path) -> Iterator[Path]:
    """Those too that the game does not use yet, since one may be what a broken edit lacks."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        yield from (path for path in paths if path.suffix.lower() in _SUFFIXES)
