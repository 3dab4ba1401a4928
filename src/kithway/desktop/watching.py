"""Hot reload: an edit to the game's files shows in the running game, and so does what the checker finds."""

from pygame import Rect, Surface

from kithway.content import Game, load_game
from kithway.desktop.checking import BackgroundCheck, FirstFinding
from kithway.desktop.edits import Edits
from kithway.desktop.screens.playing.following import HandOver, scene_for
from kithway.desktop.shell import Shell
from kithway.draw.easel import Easel
from kithway.draw.level import LevelView
from kithway.draw.writing.text import Style
from kithway.errors import KithwayError
from kithway.play import restore
from kithway.play.restoring import describe_adjustments
from kithway.world.units import TICK

_MOST_LINES = 8
_SECONDS_FOR_A_REMARK = 12
"""An error stays until it is mended. Anything less would be in the way if it did."""


class Watcher:
    """Changes nothing until a new version has loaded in full.

    The game stands still meanwhile: a thread that had to take turns with drawing would be much slower.
    """

    def __init__(self, shell: Shell) -> None:
        self.error = ""
        """Why the last edit was not taken up."""
        self.finding: FirstFinding | None = None
        """What the check of the last edit found, once it has finished."""
        self._check: BackgroundCheck | None = None
        self._seconds_shown = 0.0
        self._shell = shell
        self._edits = Edits(shell.game)

    def take_up_changes(self) -> None:
        self._follow_the_check()
        if self._shell.director.changing or not self._edits.take():
            return
        self._forget_the_check()
        try:
            game = load_game(self._shell.game.folder, self._shell.game.profile)
            self._edits.follow(game)
            self._swap(game)
            self.error, self._check = "", BackgroundCheck(game)
        except KithwayError as error:
            self.error = str(error)

    def close(self) -> None:
        self._forget_the_check()
        self._edits.close()

    def draw(self, canvas: Surface) -> None:
        tr, finding = self._shell.easel.tr, self.finding
        if self.error:
            heading = tr.ui("This edit cannot be used. The last good version is still running.")
            self._draw_box(canvas, heading, self.error, is_bad=True)
        elif finding and finding.kind == "error":
            heading = tr.ui("The check found an error. Run kithway check for the rest.")
            self._draw_box(canvas, heading, finding.text, is_bad=True)
        elif finding and finding.text and self._seconds_shown < _SECONDS_FOR_A_REMARK:
            is_warning = finding.kind == "warning"
            heading = (
                tr.ui("The check has a warning.") if is_warning else tr.ui("The check could not decide:")
            )
            self._draw_box(canvas, heading, finding.text, is_bad=False)

    def _follow_the_check(self) -> None:
        self._seconds_shown += TICK
        if self._check and (finding := self._check.result()):
            self._forget_the_check()
            self.finding, self._seconds_shown, tr = finding, 0.0, self._shell.easel.tr
            if finding.kind == "proved":
                self._shell.say(tr.ui("The check found no fault."))
            elif finding.kind == "failed":
                self._shell.say(tr.ui("The check failed. Run kithway check to see why."))

    def _forget_the_check(self) -> None:
        if self._check:
            self._check.close()
        self._check = self.finding = None

    def _draw_box(self, canvas: Surface, heading: str, text: str, *, is_bad: bool) -> None:
        easel, style = self._shell.easel, Style(16, scales=False)
        colour = easel.theme.bad if is_bad else easel.theme.notice
        lines = easel.text.wrap(text, canvas.width - 120, style)
        lines = lines if len(lines) <= _MOST_LINES else (*lines[:_MOST_LINES], "…")
        box = Rect(40, 20, canvas.width - 80, 54 + len(lines) * easel.text.line_height(style))
        easel.ornaments.plate(canvas, box)
        easel.ornaments.icon(canvas, "warning", (box.x + 30, box.y + 25), 20, colour)
        bold = Style(18, colour, True, scales=False)
        easel.text.write(canvas, heading, (box.x + 50, box.y + 25), bold, "midleft")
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
