"""What has been said lately, for a player who missed it."""

from collections.abc import Iterable, Sequence

from pygame import Rect

from kithway.desktop.screens.menu import FramedMenu, MenuHost
from kithway.desktop.widgets.stack import Stack
from kithway.desktop.widgets.widget import Widget
from kithway.story import Said


class Backlog(FramedMenu):
    """The newest line comes first, as that is the one most often wanted."""

    size = (940, 570)

    def __init__(self, host: MenuHost, lines: Sequence[Said]) -> None:
        super().__init__(host)
        self._lines = list(lines)

    def title(self) -> str:
        return self.tr.ui("What was said")

    def fill(self, box: Rect) -> Iterable[Widget]:
        column, words = Stack(self.easel, box, 4, scrolls="said"), self.words
        for number, said in reversed(list(enumerate(self._lines))):
            text = words.line(said)
            if said.speaker:
                text = self.tr.ui("{name}: {line}", name=words.character(said.speaker), line=text)
            column.button(("said", number), text, None)
        return column.widgets
