"""The bar that is shown while another scene loads."""

from pygame import Rect, Surface

from kithway.desktop.screens.hosts import ScreenHost
from kithway.desktop.screens.screen import Screen
from kithway.draw.writing.text import Style
from kithway.play.sandbox import SANDBOX
from kithway.scenes import Progress


class LoadingScreen(Screen):
    def __init__(self, host: ScreenHost, progress: Progress) -> None:
        super().__init__(host)
        self.progress = progress

    def draw_scenery(self, canvas: Surface) -> None:
        easel, area = self.host.easel, canvas.get_rect()
        canvas.fill(easel.theme.well)
        bar = Rect(0, 0, 480, 14).move_to(center=(area.centerx, area.centery + 30))
        easel.ornaments.bar(canvas, bar, self.progress.fraction, easel.theme.experience)
        easel.ornaments.finial(canvas, (bar.left - 6, bar.centery), -1)
        easel.ornaments.finial(canvas, (bar.right + 6, bar.centery), 1)
        style, at = Style(30, easel.theme.gold, bold=True, title=True), (bar.centerx, bar.top - 20)
        easel.text.write(canvas, self._title(), at, style, "midbottom", width=area.width - 80)

    def _title(self) -> str:
        tr, session = self.host.easel.tr, self.host.session
        world = session.play.world if session else None
        return tr.text(world.level.name) if world and world.level is not SANDBOX else tr.ui("Loading…")
