"""A night's sleep. The playthrough is at the next morning already: this only shows the way there."""

from math import pi, sin

from pygame import Surface

from kithway.desktop.devices.inputs import Input, Interrupted, Press
from kithway.desktop.screens.menu import Menu, MenuHost
from kithway.desktop.widgets.widget import Widget
from kithway.draw.interface.cards import Cards
from kithway.draw.paint import mix, place

_DARK, _DAWN, _SUNRISE, _WAKING, _AWAKE = 0.45, 1.1, 1.6, 2.3, 2.7
"""Seconds from lying down."""
_NIGHT_SKY, _DAWN_SKY, _MOONLIGHT, _SUNLIGHT = "#0B1028", "#7A4A58", "#E4EAFF", "#FFD28A"
_STARS = 40


class Night(Menu):
    rank = 1
    veil = 0

    def __init__(self, host: MenuHost, evening: Surface, hours: float) -> None:
        """`evening` is the last frame before the sleep, and `hours` the time of waking."""
        super().__init__(host)
        self._evening, self._date = evening, self.words.date(hours)
        self._sky, self._cards = Surface(evening.size, 0, 32), Cards(host.easel)
        self._seconds = 0.0

    def lay_out(self) -> list[Widget]:
        return []

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._seconds >= _AWAKE:
            self.close()

    def handle(self, event: Input) -> bool:
        """A press only wakes the hero. An interruption goes on to the screen, which may pause."""
        if isinstance(event, Interrupted) or (isinstance(event, Press) and not event.repeated):
            self.close()
        return not isinstance(event, Interrupted)

    def draw(self, canvas: Surface) -> None:
        if _DARK <= self._seconds <= _WAKING:
            self._paint_sky(canvas)
            return
        self._paint_sky(self._sky)
        if self._seconds < _DARK:
            canvas.blit(self._evening)
        place(canvas, self._sky, (0, 0), opacity=self._share(0, _DARK) - self._share(_WAKING, _AWAKE))

    def _paint_sky(self, sky: Surface) -> None:
        ornaments, (width, height) = self.easel.ornaments, sky.size
        dawn = self._share(_DAWN, _SUNRISE)
        sky.fill(mix(_NIGHT_SKY, _DAWN_SKY, dawn))
        starlight = mix(_MOONLIGHT, _DAWN_SKY, dawn)
        for star in range(_STARS if dawn < 1 else 0):
            x, y, size = star * 0.7549 % 1 * width, star**2 * 0.5698 % 1 * height, 2 + star % 2
            sky.fill(starlight, (round(x), round(y), size, size))
        crossed = self._share(0, _SUNRISE)
        at = width * (0.35 + 0.3 * crossed), height * (0.4 - 0.12 * sin(pi * crossed))
        place(sky, ornaments.icon_picture("moon", 88, _MOONLIGHT), at, "center", opacity=1 - dawn)
        at = width / 2, height * (0.4 + 0.08 * (1 - self._share(_DAWN, _WAKING)) ** 2)
        ornaments.glow(sky, at, 220, _SUNLIGHT, 0.8 * dawn)
        place(sky, ornaments.icon_picture("sun", 104, _SUNLIGHT), at, "center", opacity=dawn)
        date = self._cards.title(self._date, self.easel.theme.text, 36)
        self._cards.place(sky, date, (width / 2, height * 0.62), "center", opacity=dawn)

    def _share(self, start: float, end: float) -> float:
        return max(0.0, min(1.0, (self._seconds - start) / (end - start)))
