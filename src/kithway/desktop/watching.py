"""Hot reload: an edit to the game's files shows in the running game."""

from pygame import Rect, Surface

from kithway.content import Game, load_game
from kithway.desktop.edits import Edits
from kithway.desktop.screens.playing.following import HandOver, scene_for
from kithway.desktop.shell import Shell
from kithway.draw.easel import Easel
from kithway.draw.level import LevelView
from kithway.draw.writing.text import Style
from kithway.errors import KithwayError
from kithway.play import restore
from kithway.play.restoring import describe_adjustments

_MOST_LINES = 8


class Watcher:
    """Changes nothing until a new version has loaded in full.

    The game stands still meanwhile: a thread that had to take turns with drawing would be much slower.
    """

    def __init__(self, shell: Shell) -> None:
        self.error = ""
        """Why the last edit was not taken up."""
        self._shell = shell
        self._edits = Edits(shell.game)

    def take_up_changes(self) -> None:
        if self._shell.director.changing or not self._edits.take():
            return
        try:
            game = load_game(self._shell.game.folder, self._shell.game.profile)
            self._edits.follow(game)
            self._swap(game)
            self.error = ""
        except KithwayError as error:
            self.error = str(error)

    def close(self) -> None:
        self._edits.close()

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
