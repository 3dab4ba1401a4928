"""The buttons beside a conversation: an event's options, or else the topics or the gifts."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from kithway.desktop.screens.books.shop import ShopMenu
from kithway.desktop.screens.menu import Menu
from kithway.desktop.widgets.scroll import GUTTER
from kithway.desktop.widgets.stack import Stack
from kithway.desktop.widgets.widget import Widget
from kithway.draw.interface.icons import Icon
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import counters_in
from kithway.play import Choose, Leave, Open, Playthrough
from kithway.play.dialogue import Dialogue
from kithway.story import Event

LEAVE = "leave"
"""The key of the last button under the topics."""

_WIDTHS = (360, 460, 560)
_EDGE, _PORTRAIT_ABOVE_PLATE = 24, 12
_MARGIN = 190
"""Left clear at the far edge of the screen, for notices."""


class Answers:
    def __init__(self, menu: Menu, play: Playthrough, dialogue: Dialogue) -> None:
        self._menu, self._play, self._dialogue = menu, play, dialogue
        self._is_giving = False
        self._side: int | None = None

    def beside(self, plate: Rect, faces: list[Rect]) -> list[Widget]:
        """Above a plate at the foot of the screen, and below one at its head.

        They are at the right, unless fewer faces are hidden at the left.
        """

        def listed(box: Rect) -> Stack:
            column = Stack(self._menu.easel, box, 6, scrolls="answers")
            (self._list_options if self._dialogue.event else self._list_topics)(column)
            return column

        # As narrow as they can be without growing taller, so as to hide little of the scene.
        heights = {width: listed(Rect(0, 0, width, 0)).height for width in _WIDTHS}
        width, area = min(heights, key=heights.__getitem__), self._menu.host.area
        if plate.centery < area.centery:
            box = Rect(0, plate.bottom + 10, width, min(heights[width], area.bottom - plate.bottom - 26))
        else:
            box = Rect(0, 0, width, min(heights[width], plate.top - _MARGIN)).move_to(bottom=plate.top - 10)
        lift = _PORTRAIT_ABOVE_PLATE if box.top < plate.top else 0
        sides = [box.move_to(right=plate.right + GUTTER), *(box.move(x, -lift) for x in (plate.left, _EDGE))]
        if self._side is None:  # Once, so that they do not move under the pointer.
            hidden = [sum(side.colliderect(face) for face in faces) for side in sides]
            self._side = hidden.index(min(hidden))
        return listed(sides[self._side]).widgets

    def back(self) -> None:
        if self._is_giving:
            self._offer_gifts(False)
        else:
            self._menu.host.act(Open(None) if self._dialogue.event else Leave())

    def _offer_gifts(self, is_giving: bool) -> None:
        self._is_giving, self._menu.focus = is_giving, None
        self._menu.refresh()

    def browse(self, shop: str) -> None:
        self._menu.open(ShopMenu(self._menu.host, self._play, shop))

    def _act(self, action: Choose | Open) -> Callable[[], object]:
        return partial(self._menu.host.act, action)

    def _list_options(self, column: Stack) -> None:
        dialogue, words = self._dialogue, self._menu.words
        assert dialogue.event is not None
        for option in dialogue.options_shown:
            why = " · ".join(words.unmet(reason, dialogue.character) for reason in option.unmet)
            choose = self._act(Choose(dialogue.event.id, option.index))
            column.button(option.index, words.choice(option.choice), choose, note=why, enabled=option.open)

    def _list_topics(self, column: Stack) -> None:
        topics, ui = self._dialogue.topics, self._menu.tr.ui
        for topic in topics:
            if topic.gift is None and not self._is_giving:
                self._list_topic(column, topic)
            elif topic.gift is not None and self._is_giving:
                self._list_gift(column, topic, topic.gift)
        for shop in () if self._is_giving else self._dialogue.shops:
            browse = partial(self.browse, shop.id)
            picture = self._menu.easel.ornaments.icon_picture("bag", 22)
            column.button(("shop", shop.id), self._menu.words.shop(shop.id), browse, picture=picture)
        if not self._is_giving and any(topic.gift for topic in topics):
            column.button("gifts", ui("Give a gift…"), partial(self._offer_gifts, True))
        column.button(LEAVE, ui("Back") if self._is_giving else ui("Goodbye"), self.back)

    def _list_topic(self, column: Stack, topic: Event) -> None:
        menu, is_new = self._menu, not self._play.story.times_done(topic.id)
        icon = self._icon_of(topic)
        column.button(
            ("topic", topic.id),
            menu.words.event(topic),
            self._act(Open(topic.id)),
            marked=is_new,
            value=menu.tr.ui("New") if is_new else "",
            picture=menu.easel.ornaments.icon_picture(icon, 22) if icon else None,
        )

    def _icon_of(self, topic: Event) -> Icon | None:
        """A star for the main story, and a flag for a topic that some quest is waiting for."""
        if topic.is_main and self._play.game.format >= 2:
            return "star"
        steps = (status.step for status in self._play.story.quests() if status.step)
        done = StoryCounter("done", topic.id)
        return "flag" if any(done in counters_in(step.done.formula) for step in steps) else None

    def _list_gift(self, column: Stack, topic: Event, item: str) -> None:
        menu, story = self._menu, self._play.story
        icon, held = menu.easel.pictures.icon(story.script.items[item].icon, 36, item), f"×{story.held(item)}"
        column.button(
            ("gift", item), menu.words.item(item), self._act(Choose(topic.id)), picture=icon, value=held
        )
