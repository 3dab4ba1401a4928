"""Both sides of a slot that has changed here and in the cloud."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from kithway.desktop.screens.cloud.link import Link
from kithway.desktop.screens.menu import FramedMenu, MenuHost
from kithway.desktop.screens.start.save_looks import picture_of, when_saved
from kithway.desktop.widgets.buttons import Button
from kithway.desktop.widgets.labels import Picture
from kithway.desktop.widgets.stack import Stack, across, row_height
from kithway.desktop.widgets.widget import Widget
from kithway.saves.cloud.describing import describe
from kithway.saves.savefile import SaveFile

if TYPE_CHECKING:
    from kithway.saves.cloud.sync import Keep, Seen

_PICTURE = (246, 141)


class Conflict(FramedMenu):
    size = (1040, 600)

    def __init__(self, host: MenuHost, link: Link, seen: "Seen") -> None:
        super().__init__(host)
        self._link, self._seen = link, seen
        # The answer that loses nothing has the focus.
        self.focus = "both" if seen.local and seen.cloud else "local" if seen.local else "cloud"

    def title(self) -> str:
        return self.tr.ui("Slot {slot} has changed in two places", slot=self._seen.slot)

    def fill(self, box: Rect) -> Iterator[Widget]:
        tr, seen = self.tr, self._seen
        foot = Rect(box.x, 0, box.width, row_height(self.easel)).move_to(bottom=box.bottom)
        above = Stack(self.easel, Rect(box.x, box.y, box.width, foot.y - 14 - box.y))
        above.note(tr.ui("Nothing is lost: a save that you do not keep is set aside in a file."), "centre")
        yield from above.widgets
        sides = ((tr.ui("On this device"), seen.local), (tr.ui("In the cloud"), seen.cloud))
        for (title, save), half in zip(sides, across(above.rest, 1, 1, gap=24), strict=True):
            yield from self._side(half, title, save)

        answers: dict[Keep, str] = {"local": tr.ui("Keep this device's")}
        if seen.local and seen.cloud:
            answers["both"] = tr.ui("Keep both")
        answers["cloud"] = tr.ui("Keep the cloud's")
        for (keep, text), cell in zip(answers.items(), across(foot, *[1] * len(answers)), strict=True):
            press = partial(self._keep, keep)
            yield Button(cell, press, text, key=keep, align="centre", enabled=not self._link.is_busy)

    def _side(self, box: Rect, title: str, save: SaveFile | None) -> list[Widget]:
        column = Stack(self.easel, box, gap=6, scrolls=title)
        column.heading(title, "centre")
        column.add(Picture(column.take(_PICTURE[1]), picture_of(self.easel, save, _PICTURE)))
        if save is None:
            column.text(self.tr.ui("Deleted"), align="centre")
            return column.widgets
        facts = describe(self.host.game, self.tr, save.summary)
        for parts in (facts[:2], facts[2:4], facts[4:]):
            column.text(" · ".join(parts), align="centre")
        column.note(self.tr.ui("Saved {time}, by its own clock", time=when_saved(save)), "centre")
        return column.widgets

    def _keep(self, keep: "Keep") -> None:
        self.close()
        self._link.settle(self._seen, keep)
