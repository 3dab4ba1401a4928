"""The credits, after an ending. Play goes on afterwards, unless the ending is final."""

from pygame import Rect, Surface

from kithway.desktop.devices.controls import Intent
from kithway.desktop.devices.inputs import Input, Press
from kithway.desktop.screens.backdrop import Backdrop
from kithway.desktop.screens.hosts import PlayHost
from kithway.desktop.screens.playing.following import Following, HandOver
from kithway.desktop.widgets.buttons import confirms
from kithway.draw.writing.text import Style
from kithway.play import DismissCredits

_PIXELS_A_SECOND = 46
_SECONDS_BEFORE_SKIPPING = 2
_GAP = 34


class CreditsScreen(Following):
    pauses_when_interrupted = False

    def __init__(self, host: PlayHost, arrival: HandOver) -> None:
        super().__init__(host, arrival)
        self._credits = host.game.presentation.credits_after(self.play.state.ending)
        self._backdrop = Backdrop(host.easel, self._credits.background, host.area.size)

    @property
    def music(self) -> str | None:
        return self._credits.music

    @property
    def shows_notices(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        if self._rows()[-1][2].bottom < 0:
            self._finish()

    def unhandled(self, event: Input) -> None:
        skips = confirms(event) or (isinstance(event, Press) and event.intent is Intent.BACK)
        if skips and self.time >= _SECONDS_BEFORE_SKIPPING:
            self._finish()

    def _finish(self) -> None:
        if self.play.is_over:
            self.host.go("menu")
        else:
            self.host.act(DismissCredits())

    def draw_scenery(self, canvas: Surface) -> None:
        self._backdrop.draw(canvas, self.time)

    def draw_interface(self, canvas: Surface) -> None:
        easel = self.host.easel
        easel.ornaments.veil(canvas, 0.3)
        for text, style, box in self._rows():
            if box.colliderect(canvas.get_rect()):
                easel.text.paragraph(canvas, text, box, style, "centre")
        if self.time >= _SECONDS_BEFORE_SKIPPING:
            hint = easel.tr.ui("{key}: skip", key="A" if self.host.inputs.device == "pad" else "Enter")
            corner = (canvas.width - 24, canvas.height - 18)
            easel.text.write(canvas, hint, corner, Style(16, outline=2), "bottomright")

    def _rows(self) -> list[tuple[str, Style, Rect]]:
        easel, area = self.host.easel, self.host.area
        lines = [easel.tr.text(line) for line in self._credits.lines]
        rows: list[tuple[str, Style, Rect]] = []
        y = round(area.height * 0.7 - self.time * _PIXELS_A_SECOND)
        for text in lines or (easel.tr.text(self.host.game.title), easel.tr.ui("Thank you for playing.")):
            style = (
                Style(26, outline=2)
                if rows
                else Style(52, easel.theme.gold, bold=True, outline=3, title=True)
            )
            box = Rect(area.centerx - 450, y, 900, easel.text.height(text, 900, style))
            rows.append((text, style, box))
            y = box.bottom + _GAP
        return rows
