"""When the toasts, pulses and banner that follow a find are shown. It draws nothing and has no clock."""

from collections.abc import Collection as Container
from dataclasses import dataclass

from kithway.collection.catalogue import Catalogue, Collection, Found
from kithway.language import Translator

Language = str | Translator
"""`en` or `zh`, or what a game's `translator` gives."""


@dataclass(frozen=True, slots=True)
class Counter:
    """Top left, 3% in from each edge, and under the other two."""

    collection: Collection
    found: int
    total: int
    scale: float
    gold: bool

    def text(self, language: Language = "en") -> str:
        return f"{_name(self.collection, language)} {self.found}/{self.total}"


@dataclass(frozen=True, slots=True)
class Toast:
    """Top right, 20 px in, below any pickup toasts."""

    collection: Collection
    find: Found
    row: int
    """From 0. A toast keeps its row, and no two share one."""
    opacity: float

    def text(self, language: Language = "en") -> str:
        return _translator(language).ui(
            "New find in {name}: {found}/{total}",
            name=_name(self.collection, language),
            found=self.find.found,
            total=self.find.total,
        )


@dataclass(frozen=True, slots=True)
class Banner:
    """In the centre, over the other two."""

    collection: Collection
    opacity: float

    def text(self, language: Language = "en") -> str:
        return _translator(language).ui("{name} complete!", name=_name(self.collection, language))


@dataclass(frozen=True, slots=True)
class Frame:
    """What to draw at one moment, from the bottom layer up."""

    counters: tuple[Counter, ...]
    toasts: tuple[Toast, ...]
    banner: Banner | None


@dataclass(frozen=True, slots=True)
class _Showing:
    find: Found
    start: float
    end: float
    row: int = 0


class Timeline:
    """Tell it each find and when it was made; ask it for any moment, in any order.

    Keep one for as long as the interface lives, so that a banner outlasts a change of scene. It is not
    saved: a new one shows a loaded game's counters and replays nothing.
    """

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._finds: list[tuple[float, Found]] = []
        self._toasts: list[_Showing] = []
        self._banners: list[_Showing] = []

    def add(self, find: Found | None, now: float) -> None:
        """Takes what `Catalogue.record` gives, which is None for an item that is no new find."""
        if find is None:
            return
        self._finds.append((now, find))
        self._toasts, self._banners = [], []
        dues = [(at + self._style(made).notification_delay, made) for at, made in self._finds]
        for due, made in sorted(dues, key=lambda entry: entry[0]):
            self._schedule_toast(made, due)
            if made.completes:
                self._schedule_banner(made, due)

    def at(self, now: float, finds: Container[str]) -> Frame:
        """What shows at `now`, for a player who has these finds."""
        counters = tuple(self._counter(entry, now, finds) for entry in self._catalogue.collections.values())
        toasts = tuple(self._toast(shown, now) for shown in self._toasts if shown.start <= now < shown.end)
        banners = (self._banner(shown, now) for shown in self._banners if shown.start <= now < shown.end)
        return Frame(counters, toasts, next(banners, None))

    def _style(self, find: Found) -> Collection:
        return self._catalogue.collections[find.collection]

    def _schedule_toast(self, find: Found, due: float) -> None:
        style = self._style(find)
        limit = style.max_simultaneous_notifications
        ahead = sorted((shown for shown in self._toasts if shown.end > due), key=lambda shown: shown.end)
        if len(ahead) >= limit:
            if style.overflow == "drop":
                return
            due = ahead[-limit].end
        taken = {shown.row for shown in ahead if shown.end > due}
        row = min(set(range(limit)) - taken)
        fades = style.notification_fade_in_duration + style.notification_fade_out_duration
        self._toasts.append(_Showing(find, due, due + fades + style.notification_display_duration, row))

    def _schedule_banner(self, find: Found, due: float) -> None:
        style = self._style(find)
        start = max([due, *(shown.end for shown in self._toasts)]) + style.complete_message_delay
        start = max([start, *(shown.end for shown in self._banners)])
        length = style.complete_message_display_duration + style.notification_fade_out_duration
        self._banners.append(_Showing(find, start, start + length))

    def _counter(self, style: Collection, now: float, finds: Container[str]) -> Counter:
        found, total = self._catalogue.progress(finds, style.id)
        made = [at for at, find in self._finds if find.collection == style.id and at <= now]
        banners = [shown.start for shown in self._banners if shown.find.collection == style.id]
        scale = 1.0
        if banners and banners[-1] <= now:
            scale = _pulse(now - banners[-1], style.complete_scale_duration, style.complete_scale_amplitude)
        elif made:
            scale = _pulse(now - max(made), style.progress_scale_duration, style.progress_scale_amplitude)
        gold = found == total > 0 and all(start <= now for start in banners)
        return Counter(style, found, total, scale, gold)

    def _toast(self, shown: _Showing, now: float) -> Toast:
        style = self._style(shown.find)
        fading_in = _ramp(now - shown.start, style.notification_fade_in_duration)
        fading_out = _ramp(shown.end - now, style.notification_fade_out_duration)
        return Toast(style, shown.find, shown.row, min(fading_in, fading_out))

    def _banner(self, shown: _Showing, now: float) -> Banner:
        style = self._style(shown.find)
        return Banner(style, _ramp(shown.end - now, style.notification_fade_out_duration))


def _translator(language: Language) -> Translator:
    return Translator(language) if isinstance(language, str) else language


def _name(collection: Collection, language: Language) -> str:
    return _translator(language).text(collection.name or collection.id)


def _ramp(elapsed: float, duration: float) -> float:
    return 1.0 if elapsed >= duration else elapsed / duration


def _pulse(elapsed: float, duration: float, amplitude: float) -> float:
    """From 1 to the amplitude at half time and back, easing out into the peak."""
    progress = _ramp(elapsed, duration)
    return 1 + (amplitude - 1) * 4 * progress * (1 - progress)
