"""The collections' counters, in the top left corner."""

from pygame import Surface

from kithway.collection import Counter, Toast
from kithway.draw.easel import Easel
from kithway.draw.interface.cards import ICON_INSET, Cards
from kithway.draw.interface.ornaments import SHADOW
from kithway.draw.paint import resized

_INSET = 0.03
_ICON = 20
_MOST = 5
_GAP = 6


def name_of(shown: Counter | Toast, easel: Easel) -> str:
    return easel.tr.text(shown.collection.name or shown.collection.id)


class Counters:
    def __init__(self, easel: Easel, cards: Cards) -> None:
        self._easel, self._cards = easel, cards
        self.added_to: dict[str, float] = {}
        """When each collection last had a find."""

    def draw(self, canvas: Surface, counters: tuple[Counter, ...]) -> None:
        easel = self._easel
        x = round(canvas.width * _INSET) - ICON_INSET[0] - SHADOW
        y = round(canvas.height * _INSET) - ICON_INSET[1] - SHADOW
        for counter in self._to_show(counters):
            look = counter.collection.icon
            icon = easel.pictures.icon(look, _ICON) if look else None
            card = self._cards.counter(
                counter.text(easel.tr),
                name_of(counter, easel),
                icon or easel.ornaments.icon_picture("box", _ICON),
                easel.theme.gold if counter.gold else "#FFFFFF",
            )
            box = card.get_rect(topleft=(x, y))
            if counter.scale != 1:
                card = resized(card, (card.width * counter.scale, card.height * counter.scale))
            middle = card.get_rect(center=box.center).clamp(canvas.get_rect().inflate(20, 20)).center
            self._cards.place(canvas, card, middle, "center")
            y = box.bottom - 2 * SHADOW + _GAP

    def _to_show(self, counters: tuple[Counter, ...]) -> list[Counter]:
        """Of too many, those last added to, then those under way. They keep the author's order."""

        def claim(counter: Counter) -> tuple[float, bool, bool]:
            is_open = counter.found < counter.total
            return self.added_to.get(counter.collection.id, -1), is_open, counter.found > 0

        chosen = sorted((each for each in counters if each.total), key=claim, reverse=True)[:_MOST]
        return [counter for counter in counters if any(counter is each for each in chosen)]
