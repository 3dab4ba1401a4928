"""A screenful of widgets, one of which has the focus."""

from collections.abc import Hashable, Iterable
from typing import Protocol

from pygame import Rect, Surface

from kithway.content.presentation import Cue
from kithway.desktop.devices.controls import Intent
from kithway.desktop.devices.inputs import Input, Pointed, Press, Scrolled, Typed
from kithway.desktop.widgets.buttons import CLICK, confirms
from kithway.desktop.widgets.focus import DIRECTIONS, towards
from kithway.desktop.widgets.scroll import Scroll
from kithway.desktop.widgets.text_field import TextField
from kithway.desktop.widgets.widget import Widget
from kithway.draw.easel import Easel
from kithway.scenes import Modal

_SCROLL_STEP = 60


class PageHost(Protocol):
    @property
    def easel(self) -> Easel: ...
    @property
    def area(self) -> Rect: ...
    def cue(self, cue: Cue) -> None: ...


class Page(Modal):
    def __init__(self, host: PageHost) -> None:
        self._host = host
        self.focus: Hashable = None
        """The key of the focused widget. Set it to move the focus."""
        self.shows_focus = True
        self._placed: dict[Widget, Scroll | None] | None = None
        self._offsets: dict[Hashable, int] = {}
        self._revealed: Hashable = None
        self._last_spot: Rect | None = None
        self._dragged: Hashable = None
        """The name of the scroll whose bar was last taken hold of."""

    def lay_out(self) -> Iterable[Widget]:
        """From back to front. It may depend on `focus`, to describe the focused thing."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Lay out again before the next use. Input does this by itself."""
        self._placed = None

    @property
    def widgets(self) -> dict[Widget, Scroll | None]:
        """Each with the scroll that it is in."""
        if self._placed is None:
            self._placed = self._place()
            if self._settle_focus(self._placed):
                self._placed = self._place()
        return self._placed

    @property
    def focused(self) -> Widget | None:
        widgets = self.widgets
        return next((each for each in widgets if each.key is not None and each.key == self.focus), None)

    @property
    def typing(self) -> Rect | None:
        """Where the text field is, if one has the focus."""
        return self.focused.box if isinstance(self.focused, TextField) else None

    def draw(self, canvas: Surface) -> None:
        easel, focused = self._host.easel, self.focused if self.shows_focus else None
        room = easel.ornaments.outset
        for widget, scroll in self.widgets.items():
            if scroll is None or widget.box.colliderect(scroll.box):
                canvas.set_clip(easel.ornaments.snapped(scroll.box.inflate(room, room)) if scroll else None)
                widget.draw(canvas, easel, widget is focused)
        canvas.set_clip(None)

    def handle(self, event: Input) -> bool:
        """Say whether the event has been dealt with."""
        match event:
            case Scrolled(at, notches):
                return self._wheel(at, notches)
            case Pointed(at, dragging=False):
                return self._point(at)
            case Press(button=button, at=(x, y)) if button == CLICK:
                held = (each.name for each in self._scrolls() if each.has_bar_at((x, y)))
                self._dragged = next(held, None)
                return self._drag(y) or (self._point((x, y)) and (self._offer(event) or True))
            case Pointed(at) if self._dragged is not None:
                return self._drag(at[1])
            case Pointed() | Typed():
                return self._offer(event)
            case Press(intent=intent):
                return self._offer(event) or (intent in DIRECTIONS and self._move(intent))
        return False

    def _place(self) -> dict[Widget, Scroll | None]:
        placed: dict[Widget, Scroll | None] = {}
        for widget in self.lay_out():
            placed[widget] = None
            if isinstance(widget, Scroll):
                widget.scroll_to(self._offsets.get(widget.name, 0))
                placed |= dict.fromkeys(widget.children, widget)
        for widget, scroll in placed.items():
            if widget.key is not None and widget.key == self.focus:
                if scroll is not None and self._revealed != self.focus:
                    scroll.reveal(widget)
                    self._offsets[scroll.name] = scroll.offset
                self._revealed, self._last_spot = self.focus, widget.box
        return placed

    def _settle_focus(self, placed: dict[Widget, Scroll | None]) -> bool:
        """If the focused widget has gone, take the nearest to where it was. Say whether the focus moved."""
        stops = [widget for widget in placed if widget.key is not None]
        if not stops or any(widget.key == self.focus for widget in stops):
            return False
        if self.focus is None or (spot := self._last_spot) is None:
            self.focus = next((widget for widget in stops if widget.invites), stops[0]).key
        else:
            self.focus = min(stops, key=lambda each: abs(each.box.x - spot.x) + abs(each.box.y - spot.y)).key
        return True

    def _offer(self, event: Input) -> bool:
        widget = self.focused
        if widget is None:
            return False
        if not widget.enabled:
            if confirms(event):
                self._host.cue("refused")
            return confirms(event)
        if not widget.handle(event):
            return False
        if isinstance(event, Press) and not isinstance(widget, TextField):
            self._host.cue("confirm" if confirms(event) else "focus")
        self.refresh()
        return True

    def _give_focus(self, widget: Widget) -> None:
        if widget.key != self.focus:
            if isinstance(field := self.focused, TextField):
                field.entry.composing = ""  # The input method drops it too, and does not say so.
            self.focus = widget.key
            self._host.cue("focus")
            self.refresh()

    def _point(self, at: tuple[int, int]) -> bool:
        for widget, scroll in reversed(self.widgets.items()):
            in_sight = scroll is None or scroll.box.collidepoint(at)
            if widget.key is not None and in_sight and widget.box.collidepoint(at):
                self._revealed = widget.key  # A list must not move under the pointer.
                self._give_focus(widget)
                return True
        return False

    def _scrolls(self) -> list[Scroll]:
        return [each for each in self.widgets if isinstance(each, Scroll)]

    def _wheel(self, at: tuple[int, int], notches: int) -> bool:
        scrolls = [each for each in self._scrolls() if each.box.collidepoint(at)]
        return any(self._scroll(scroll, -notches * _SCROLL_STEP) for scroll in scrolls)

    def _drag(self, y: int) -> bool:
        scroll = next((each for each in self._scrolls() if each.name == self._dragged), None)
        if scroll is not None:
            self._scroll(scroll, scroll.offset_at(y) - scroll.offset)
        return scroll is not None

    def _scroll(self, scroll: Scroll, pixels: int) -> bool:
        moved = scroll.scroll_to(scroll.offset + pixels)
        self._offsets[scroll.name] = scroll.offset
        return moved

    def _move(self, direction: Intent) -> bool:
        start = self.focused
        if start is None:
            return False
        _, down = DIRECTIONS[direction]
        if isinstance(start, Scroll) and self._scroll(start, down * _SCROLL_STEP):
            return True
        if (target := self.neighbour(start, direction)) is not None:
            self._give_focus(target)
        return True

    def neighbour(self, start: Widget, direction: Intent) -> Widget | None:
        """Where the focus goes. It stays if there is nothing that way, or if a list has scrolled instead."""
        home, (_, down) = self.widgets[start], DIRECTIONS[direction]
        stops = {each: scroll for each, scroll in self.widgets.items() if each.key is not None}
        del stops[start]
        siblings = [each for each, scroll in stops.items() if home is not None and scroll is home]
        in_sight = [
            each for each, scroll in stops.items() if not scroll or scroll.box.collidepoint(each.box.center)
        ]
        target = towards(start.box, direction, siblings)
        # Text beyond a list's first or last button is scrolled to, before the focus leaves.
        if target is None and home is not None and self._scroll(home, down * _SCROLL_STEP):
            return None
        target = target or towards(start.box, direction, in_sight)
        if target is None and down:
            # Past the end, come round from the other.
            beyond = start.box.move_to(y=-100_000 if down > 0 else 100_000)
            target = towards(beyond, direction, stops)
        return target
