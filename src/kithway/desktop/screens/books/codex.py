"""The codex: what has been found, with its story, and a hint for the rest."""

from collections.abc import Hashable, Iterator, Sequence

from pygame import Rect, Surface

from kithway.collection.catalogue import Entry
from kithway.content.interface import Part
from kithway.desktop.devices.controls import Control, Intent
from kithway.desktop.devices.inputs import Input, Pointed, Press
from kithway.desktop.screens.menu import FramedMenu, MenuHost
from kithway.desktop.widgets.buttons import IconButton
from kithway.desktop.widgets.labels import Bar, CustomDrawing
from kithway.desktop.widgets.stack import Stack, across
from kithway.desktop.widgets.widget import Widget
from kithway.draw.paint import mix
from kithway.play import Playthrough

_TILES_ACROSS = 5


class Codex(FramedMenu):
    opened_by = Control.CODEX
    part: Part = "codex"

    def __init__(self, host: MenuHost, play: Playthrough) -> None:
        super().__init__(host)
        self._story = play.story
        self._collections = list(play.story.script.collections)
        self._shown = 0

    def title(self) -> str:
        return self.tr.ui("Codex")

    def tabs(self) -> Sequence[str]:
        return [self.words.collection(collection) for collection in self._collections]

    def handle(self, event: Input) -> bool:
        """While a long story has the focus, the way to it and back passes over no other find."""
        if self.focus == self._story_key:
            if isinstance(event, Pointed) and not event.dragging:
                return True
            if isinstance(event, Press) and event.intent in (Intent.LEFT, Intent.CONFIRM, Intent.BACK):
                self.focus = self._shown + 1
                self.refresh()
                return True
        return super().handle(event)

    def _read(self) -> None:
        if any(widget.key == self._story_key for widget in self.widgets):
            self.focus = self._story_key

    @property
    def _story_key(self) -> Hashable:
        return "page", self.tab, self._shown

    def fill(self, box: Rect) -> Iterator[Widget]:
        left, right = across(box, 11, 9, gap=36)
        head = Stack(self.easel, left)
        if not self._collections:
            head.note(self.tr.ui("There is nothing to collect in this game."))
            yield from head.widgets
            return
        collection, theme = self._collections[self.tab], self.easel.theme
        found, total = self._story.progress(collection)
        head.heading(f"{self.words.collection(collection)}  {found}/{total}")
        head.add(
            Bar(head.take(16), found / max(1, total), theme.good if found == total else theme.experience)
        )
        head.take(4)
        yield from head.widgets
        entries = self._story.script.catalogue.codex(self._story.state.finds, collection)
        grid = Stack(self.easel, head.rest, gap=12, scrolls=collection)
        for start in range(0, len(entries), _TILES_ACROSS):
            side = (grid.width - 12 * (_TILES_ACROSS - 1)) // _TILES_ACROSS
            cells = across(grid.take(side), *[1] * _TILES_ACROSS)
            for entry, cell in zip(entries[start : start + _TILES_ACROSS], cells, strict=False):
                picture = self._picture(entry, 68)
                grid.add(IconButton(cell, self._read, picture, str(entry.number), key=entry.number))
        yield from grid.widgets
        if isinstance(self.focus, int):
            self._shown = self.focus - 1
        if entries:
            yield from self._page(entries[min(self._shown, len(entries) - 1)], right)

    def _picture(self, entry: Entry, size: int) -> Surface:
        shade = None if entry.found else mix(self.easel.theme.plate, self.easel.theme.text, 0.22)
        return self.easel.pictures.icon(entry.item.icon, size, entry.item.id, silhouette=shade)

    def _page(self, entry: Entry, box: Rect) -> list[Widget]:
        def paint(canvas: Surface, place: Rect) -> None:
            if entry.found:
                self.easel.ornaments.glow(canvas, place.center, place.height // 2, self.easel.theme.border)
            picture = self._picture(entry, 112)
            canvas.blit(picture, picture.get_rect(center=place.center))

        page, tr = Stack(self.easel, box, scrolls=self._story_key), self.tr
        page.add(CustomDrawing(page.take(150), paint))
        page.note(tr.ui("No. {number}", number=entry.number), "centre")
        page.heading(self.words.item(entry.item.id) if entry.found else tr.ui("Not found yet"), "centre", 26)
        page.rule()
        if entry.found:
            page.text(tr.text(entry.item.description))
        else:
            page.text(tr.text(entry.item.hint), align="centre", colour=self.easel.theme.label)
        return page.widgets
