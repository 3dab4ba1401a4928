"""When each toast, title and banner shows, and where. They run on interface time, and outlive a scene."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from operator import eq

from pygame import Surface

from kithway.collection import Frame, Timeline, Toast
from kithway.draw.easel import Easel
from kithway.draw.interface.cards import Cards
from kithway.draw.interface.counters import Counters, name_of
from kithway.draw.interface.fading import Turns
from kithway.draw.interface.news_cards import NewsCards
from kithway.draw.interface.ornaments import SHADOW
from kithway.play import Playthrough
from kithway.play.happenings import Barred, Drank, Entered, Lacked, LevelledUp, Rested
from kithway.story import (
    AchievementEarned,
    AffinityChanged,
    BonusGained,
    CollectionCompleted,
    CounterChanged,
    DayStarted,
    FirstFind,
    ItemGained,
    ItemLost,
    StageChanged,
    Wording,
)
from kithway.story.quests import step_of
from kithway.world.happenings import Cleared, Spilled

_WHITE = "#FFFFFF"
_MOST_PICKUPS, _MOST_NEWS = 3, 4
_TOAST_INSET = 20
_GAP = 6
_PICKUP_SECONDS, _NEWS_SECONDS, _TITLE_SECONDS, _LEVEL_UP_SECONDS = 2.8, 3.5, 2.8, 4.0
_SETTLING = 360
"""Pixels a second, at which cards move up into the room that others have left."""


@dataclass(slots=True)
class _Floor:
    """Where a group of cards begins. It gives way at once, so that nothing overlaps, and rises gently."""

    y: float = 0

    def at_least(self, y: float) -> int:
        self.y = max(self.y, y)
        return round(self.y)


def without_rewards(happenings: Iterable[object]) -> list[object]:
    """Leaves out what came of a collection's reward, which is told with its banner."""
    happenings = list(happenings)
    later = {id(won) for each in happenings if isinstance(each, CollectionCompleted) for won in each.reward}
    return [each for each in happenings if id(each) not in later]


def _is_hushed(play: Playthrough) -> bool:
    """Nothing pops up over an ending, or over a scene's picture."""
    return play.is_ending or bool(play.staging and play.staging.picture)


def _is_a_gain(happening: object) -> bool:
    is_variable = isinstance(happening, CounterChanged) and happening.kind == "variable"
    return is_variable or isinstance(happening, ItemGained | BonusGained)


class Notices:
    """Draw it over the level and under menus; then draw its messages over everything."""

    def __init__(self, easel: Easel) -> None:
        self._easel, self._cards = easel, Cards(easel)
        self._news_cards = NewsCards(easel, self._cards)
        self._seconds = 0.0
        self._messages = Turns[str](at_once=3)
        self._toast_floor, self._news_floor, self._message_floor = _Floor(), _Floor(), _Floor()
        self.forget()

    def forget(self) -> None:
        """Drop all that concerns a playthrough, before another is begun or loaded."""
        self._timeline = Timeline(self._easel.game.script.catalogue)
        self._pickups = Turns[ItemGained | CounterChanged](at_once=_MOST_PICKUPS)
        self._news = Turns[object](at_once=_MOST_NEWS)
        self._titles = Turns[object](at_once=1)
        self._counters = Counters(self._easel, self._cards)
        self._completed: dict[str, CollectionCompleted] = {}
        """Those whose banner is still to come."""
        self._won: dict[str, list[object]] = {}
        """What each banner lists."""

    def say(self, text: str) -> None:
        """A message from outside the game, already translated. A long one stays longer."""
        self._messages.renew(text, min(12, 2 + len(text) / 12))

    def hear(self, happenings: Iterable[object]) -> None:
        for happening in filter(self._easel.game.tells_of, without_rewards(happenings)):
            match happening:
                case FirstFind():
                    self._timeline.add(happening, self._seconds)
                    self._counters.added_to[happening.collection] = self._seconds
                case CollectionCompleted(collection):
                    self._completed[collection] = happening
                case LevelledUp():
                    self._titles.add(happening, _LEVEL_UP_SECONDS)
                case AffinityChanged():
                    self._affinity_changed(happening)
                case CounterChanged("quest_step", name):
                    self._drop_steps(step_of(name)[0])
                    self._news.add(happening, _NEWS_SECONDS)
                case CounterChanged("quest_done", name):
                    self._drop_steps(name)
                    self._titles.add(happening, _TITLE_SECONDS)
                case ItemGained():
                    self._picked_up(happening)
                case CounterChanged("variable", name) if name in self._easel.game.script.shown_variables:
                    self._variable_changed(happening)
                case (
                    StageChanged()
                    | AchievementEarned()
                    | Cleared()
                    | CounterChanged("ability" | "quest_started")
                ):
                    self._titles.add(happening, _TITLE_SECONDS)
                case Barred() | Lacked() | Spilled():
                    self._news.renew(happening, _NEWS_SECONDS)
                case Rested():
                    if not self._easel.game.shows("date"):  # Otherwise the new day is announced.
                        self._news.renew(happening, _NEWS_SECONDS)
                case Drank(item=item):
                    # The bars say it better, and one does not "part with" a drink.
                    self._news.withdraw(partial(eq, ItemLost(item, 1)))
                case DayStarted():
                    self._news.withdraw(lambda news: isinstance(news, DayStarted))
                    self._news.add(happening, _NEWS_SECONDS)
                case Entered():
                    self._titles.withdraw(lambda title: isinstance(title, Cleared))
                case _ if self._news_cards.icon_for(happening):
                    self._news.add(happening, _NEWS_SECONDS)

    def advance(self, seconds: float, play: Playthrough | None, *, hidden: bool = False) -> list[object]:
        """Returns the happenings whose title or banner has just come up.

        While they are `hidden`, all but the messages wait, so that none is missed. So they do in an ending,
        whose small news is dropped. A staged scene has one card at a time, and nothing in the middle.
        """
        self._messages.advance(seconds)
        for floor in (self._toast_floor, self._news_floor, self._message_floor):
            floor.y -= _SETTLING * seconds
        if play and play.state.credits_due:
            self._news.withdraw(lambda news: not isinstance(news, BonusGained))
        if hidden or play is None or _is_hushed(play):
            return []
        is_staged = play.staging is not None
        self._pickups.hold_to(1 if is_staged else _MOST_PICKUPS)
        self._pickups.advance(seconds)
        self._news.hold_to((0 if self._pickups.showing else 1) if is_staged else _MOST_NEWS)
        self._news.advance(seconds)
        if is_staged:
            return []
        begun = [entry.what for entry in self._titles.showing if not entry.age]
        self._seconds += seconds
        self._titles.advance(seconds)
        return begun + self._banner_begun()

    def draw(self, canvas: Surface, play: Playthrough, below: int = 0) -> None:
        """`below` keeps the cards clear of something at the top of the screen."""
        if _is_hushed(play):
            return
        wording, cards = Wording(self._easel.game.script, self._easel.tr), self._news_cards
        frame = (
            Frame((), (), None) if play.staging else self._timeline.at(self._seconds, play.story.state.finds)
        )
        if self._easel.game.shows("counters"):
            self._counters.draw(canvas, frame.counters)

        pickups = [
            (card, entry.opacity)
            for entry in self._pickups.showing
            for card in cards.pickups(entry.what, play, wording)
        ]
        y = self._draw_toasts(
            canvas, frame.toasts, self._toast_floor.at_least(self._stack(canvas, pickups, below))
        )
        news = [(cards.news(entry.what, play, wording), entry.opacity) for entry in self._news.showing]
        self._message_floor.at_least(self._stack(canvas, news, self._news_floor.at_least(y)))

        # A long list of topics reaches up to where a title would be.
        height = 0.18 if play.state.conversation and not below else 0.3
        for entry in () if play.staging else self._titles.showing:
            at = canvas.width / 2, canvas.height * height + 10 * max(0, 1 - entry.age / 0.3) ** 2
            self._cards.place(
                canvas, cards.title(entry.what, play, wording), at, "center", opacity=entry.opacity
            )
        if frame.banner:
            won = map(wording.happening, self._won.get(frame.banner.collection.id, ()))
            text, reward = frame.banner.text(self._easel.tr), " · ".join(filter(None, won))
            card = self._cards.title(text, _WHITE, 48, reward)
            self._cards.place(canvas, card, canvas.get_rect().center, "center", opacity=frame.banner.opacity)

    def draw_messages(self, canvas: Surface, *, low: bool = False) -> None:
        """`low` is for under a menu, whose way back is in the upper corner."""
        colour = self._easel.theme.text
        cards = [(self._cards.line(m.what, colour, border=True), m.opacity) for m in self._messages.showing]
        height = sum(card.height - 2 * SHADOW + _GAP for card, _ in cards)
        top = canvas.height - height - _TOAST_INSET if low else self._message_floor.at_least(0)
        self._stack(canvas, cards, top)

    def _banner_begun(self) -> list[object]:
        """The banner lists what was won. Any other news of the reward, such as a new ability, begins now."""
        banner = self._timeline.at(self._seconds, ()).banner if self._completed else None
        if banner is None or (completed := self._completed.pop(banner.collection.id, None)) is None:
            return []
        reward = without_rewards(completed.reward)
        self._won[completed.collection] = list(filter(_is_a_gain, reward))
        self.hear(each for each in reward if not _is_a_gain(each))
        return [completed]

    def _affinity_changed(self, change: AffinityChanged) -> None:
        """A run of gains, or of losses, adds up on one card."""
        for entry in self._news.entries():
            shown = entry.what
            if not isinstance(shown, AffinityChanged) or (shown.pair, shown.new) != (change.pair, change.old):
                continue
            if (shown.new > shown.old) == (change.new > change.old):
                entry.what = replace(change, old=shown.old)
                self._news.renew(entry.what, _NEWS_SECONDS)
                return
        self._news.add(change, _NEWS_SECONDS)

    def _drop_steps(self, quest: str) -> None:
        """The quest has moved on, so what was next is so no longer."""
        self._news.withdraw(
            lambda news: (
                isinstance(news, CounterChanged)
                and news.kind == "quest_step"
                and step_of(news.name)[0] == quest
            )
        )

    def _picked_up(self, gained: ItemGained) -> None:
        for entry in self._pickups.entries():
            if isinstance(entry.what, ItemGained) and entry.what.item == gained.item:
                entry.what = replace(gained, count=entry.what.count + gained.count)
                self._pickups.renew(entry.what, _PICKUP_SECONDS)
                return
        self._pickups.add(gained, _PICKUP_SECONDS)

    def _variable_changed(self, change: CounterChanged) -> None:
        """A run of gains, or of losses, adds up on one card."""
        for entry in self._pickups.entries():
            shown = entry.what
            if not isinstance(shown, CounterChanged) or (shown.name, shown.new) != (change.name, change.old):
                continue
            if (shown.new > shown.old) == (change.new > change.old):
                entry.what = replace(change, old=shown.old)
                self._pickups.renew(entry.what, _PICKUP_SECONDS)
                return
        self._pickups.add(change, _PICKUP_SECONDS)

    def _draw_toasts(self, canvas: Surface, toasts: tuple[Toast, ...], top: int) -> int:
        """Each keeps its row, so the cards are all one line high. Returns where the last row ends."""
        bottom = top
        for toast in toasts:
            text, colour = toast.text(self._easel.tr), toast.collection.notification_color
            card = self._cards.toast(text, name_of(toast, self._easel), colour)
            y = top + toast.row * (card.height - 2 * SHADOW + _GAP)
            bottom = max(bottom, self._stack(canvas, [(card, toast.opacity)], y))
        return bottom

    def _stack(self, canvas: Surface, cards: list[tuple[Surface, float]], y: int) -> int:
        """Draw cards down the right side, from `y` pixels below the corner. Returns where the next goes."""
        for card, opacity in cards:
            at = canvas.width - _TOAST_INSET + SHADOW, _TOAST_INSET + y - SHADOW
            self._cards.place(canvas, card, at, "topright", opacity)
            y += card.height - 2 * SHADOW + _GAP
        return y
