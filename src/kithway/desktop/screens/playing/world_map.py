"""The world map: each level as locked (and why), open or cleared, with the finds left in it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from math import ceil, dist, sin, sqrt

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from kithway.desktop.devices.controls import Intent
from kithway.desktop.screens.backdrop import Backdrop
from kithway.desktop.screens.hosts import PlayHost
from kithway.desktop.screens.menu import Menu, MenuHost
from kithway.desktop.screens.playing.following import Following, HandOver
from kithway.desktop.screens.playing.pause import Pause
from kithway.desktop.widgets.buttons import TEXT, Button, Pressable
from kithway.desktop.widgets.focus import Roads, towards
from kithway.desktop.widgets.labels import CustomDrawing, Label, Plate
from kithway.desktop.widgets.stack import Stack, across, row_height
from kithway.desktop.widgets.widget import Widget
from kithway.draw.easel import Easel
from kithway.draw.interface.icons import Icon
from kithway.draw.writing.text import Style
from kithway.play import Rest, Travel
from kithway.play.places import finds_in, level_of_step, why_locked
from kithway.play.travel import rooms_of
from kithway.story.quests import QuestStatus
from kithway.world.layout import Level

_MARGIN, _FOOTER = 28, 84
_CARD_WIDTH, _LOW_CARD, _COUNTERS_END = 660, 160, 340
_NAME, _WIDEST_NAME = Style(18, bold=True), 260
_RADIUS = 26
_ICONS: dict[str, Icon] = {"home": "moon", "level": "sword", "boss": "skull", "room": "sword"}


class WorldMapScreen(Following):
    pauses_when_interrupted = False

    def __init__(self, host: PlayHost, arrival: HandOver) -> None:
        super().__init__(host, arrival)
        self._backdrop = Backdrop(host.easel, host.game.presentation.world_map.background, host.area.size)
        self.page = _Atlas(host, self)

    @property
    def music(self) -> str | None:
        return self.host.game.presentation.world_map.music

    def draw_scenery(self, canvas: Surface) -> None:
        self._backdrop.draw(canvas, self.shown_for)


@dataclass(eq=False)
class _Marker(Pressable):
    name: str
    icon: Icon
    cleared: bool
    has_finds: bool
    is_goal: bool

    def draw(self, canvas: Surface, easel: Easel, focused: bool) -> None:
        ornaments, theme, box = easel.ornaments, easel.theme, self.box
        if focused:
            ornaments.glow(canvas, box.center, 3 * _RADIUS, theme.notice, 0.9)
        ornaments.button(canvas, box, focused=focused, enabled=self.enabled, pointer=False)
        ornaments.icon(
            canvas, self.icon, box.center, 28, theme.text if focused else None if self.enabled else theme.dim
        )
        if self.cleared:
            _pin(canvas, easel, "tick", (box.right, box.top + 6), theme.good)
        if self.is_goal:
            _pin(canvas, easel, "flag", (box.centerx, box.top - 8), theme.notice)
        if self.has_finds:
            _pin(canvas, easel, "sparkle", (box.left, box.top + 6), theme.notice)

    def name_plate(self, easel: Easel, area: Rect) -> Rect:
        width = easel.text.width(easel.text.shorten(self.name, _WIDEST_NAME, _NAME), _NAME)
        plate = Rect(0, 0, width + 20, easel.text.line_height(_NAME) + 2)
        return plate.move_to(midtop=(self.box.centerx, self.box.bottom + 6)).clamp(area)

    def draw_name(self, easel: Easel, focused: bool, canvas: Surface, plate: Rect) -> None:
        theme = easel.theme
        style = replace(_NAME, colour=theme.gold if focused else theme.text if self.enabled else theme.label)
        easel.ornaments.plate(canvas, plate, border=focused)
        easel.text.write(canvas, self.name, plate.center, style, "center", width=_WIDEST_NAME)


def _dot(canvas: Surface, easel: Easel, at: Point, radius: float, colour: str) -> None:
    if easel.game.is_plain:
        square = easel.ornaments.snapped(Rect(0, 0, 2 * radius, 2 * radius))
        canvas.fill(colour, easel.ornaments.snapped(square.move_to(center=at)))
    else:
        pygame.draw.aacircle(canvas, colour, at, radius)


def _pin(canvas: Surface, easel: Easel, icon: Icon, at: tuple[int, int], colour: str) -> None:
    _dot(canvas, easel, at, 12, easel.theme.plate)
    easel.ornaments.icon(canvas, icon, at, 16, colour)


class _Atlas(Menu):
    veil = 0

    def __init__(self, host: MenuHost, screen: WorldMapScreen) -> None:
        super().__init__(host)
        self._screen, self._play = screen, screen.play
        self._spots = _spots(host)
        is_open = [name for name in self._spots if not why_locked(self._play, name)]
        to_do = [
            name
            for name in is_open
            if host.game.levels[name].kind != "home" and not self._play.story.has_cleared(name)
        ]
        quest = self._play.followed_quest
        self._goal = level_of_step(self._play, quest.step) if quest and quest.step else None
        self._shown = (
            [name for name in is_open if name == self._goal] or to_do or is_open or list(self._spots)
        )[0]
        self.focus = ("level", self._shown)
        self._roads: Roads | None = None

    def neighbour(self, start: Widget, direction: Intent) -> Widget | None:
        stops = {each.key: each for each in self.widgets if each.key is not None}
        self._roads = self._roads or Roads(
            {key: each.box.center for key, each in stops.items() if isinstance(each, Pressable)},
            ("rest", "menu"),
        )
        nearest = towards(start.box, direction, stops.values())
        return stops.get(self._roads.follow(start.key, direction, nearest.key if nearest else None))

    def lay_out(self) -> Iterator[Widget]:
        if isinstance(self.focus, tuple) and self.focus[0] == "level":
            self._shown = self.focus[1]
        markers = [self._marker(name) for name in self._spots]
        yield CustomDrawing(Rect(0, 0, 0, 0), self._paint_paths)
        yield from markers
        yield from self._names(markers)
        yield from self._card(self.host.game.levels[self._shown])
        yield from self._footer()

    def _marker(self, name: str) -> _Marker:
        play = self._play
        is_open, (found, total) = not why_locked(play, name), finds_in(play, name)
        return _Marker(
            Rect(0, 0, 2 * _RADIUS, 2 * _RADIUS).move_to(center=self._spots[name]),
            partial(self.host.act, Travel(name)),
            self.words.level(name),
            _ICONS[play.game.levels[name].kind] if is_open else "lock",
            play.story.has_cleared(name),
            is_open and found < total,
            name == self._goal,
            key=("level", name),
            enabled=is_open,
        )

    def _quests_in(self, level: str) -> list[QuestStatus]:
        rooms = rooms_of(self._play.game, level)
        followed = self._play.followed_quest if level == self._goal else None
        quests = self._play.story.quests()
        return [each for each in quests if each.step and (each.step.level in rooms or each == followed)]

    def _names(self, markers: list[_Marker]) -> Iterator[Widget]:
        """On a crowded map, those that hide nothing, open levels first; and always the focused one."""
        taken = [marker.box.inflate(-16, -16) for marker in markers]
        on_top = []
        for marker in sorted(markers, key=lambda marker: not marker.enabled):
            plate, focused = marker.name_plate(self.easel, self.host.area), marker.key == self.focus
            name = CustomDrawing(plate, partial(marker.draw_name, self.easel, focused))
            if has_room := plate.collidelist(taken) < 0:
                taken.append(plate)
            if focused:
                on_top.append(name)
            elif has_room:
                yield name
        yield from on_top

    def _paint_paths(self, canvas: Surface, _: Rect) -> None:
        theme = self.easel.theme
        for before, name in pairwise(self._spots):
            needs = self.host.game.levels[name].prerequisites.cleared_levels
            end, is_open = Vector2(self._spots[name]), not why_locked(self._play, name)
            for start in (
                Vector2(self._spots[each]) for each in [n for n in needs if n in self._spots] or [before]
            ):
                dots = max(1, int(dist(start, end) / 17))
                for share in (dot / dots for dot in range(1, dots)):
                    at = start.lerp(end, share) + (end - start).rotate(90) * 0.1 * sin(share * 3.14)
                    _dot(canvas, self.easel, at, 4.5, theme.ink)
                    _dot(canvas, self.easel, at, 3, theme.gold if is_open else theme.dim)

    def _card(self, level: Level) -> Iterator[Widget]:
        """Wide and low at the top, to hide little of the picture, and wherever it hides the fewest levels.

        It goes to the foot only if it would hide the level that it describes.
        """
        area = self.host.area
        trials = {
            shares: max(column.height for column in self._halves(level, Rect(0, 0, _CARD_WIDTH, 0), shares))
            for shares in ((1, 1), (2, 1), (2, 3))
        }
        shares = (1, 1) if trials[1, 1] <= _LOW_CARD else min(trials, key=trials.__getitem__)
        height = min(max(84, trials[shares] + 34), area.height - _MARGIN - _FOOTER)

        def cost(box: Rect) -> tuple[bool, int, int]:
            around = box.move_to(height=_LOW_CARD).inflate(80, 60)
            hides_it = box.inflate(_RADIUS, _RADIUS).collidepoint(self._spots[level.id])
            return hides_it, box.top, sum(map(around.collidepoint, self._spots.values()))

        lefts = (_COUNTERS_END, area.right - _MARGIN - _CARD_WIDTH)
        tops = (_MARGIN, area.bottom - _FOOTER - height)
        box = min((Rect(left, top, _CARD_WIDTH, height) for top in tops for left in lefts), key=cost)
        yield Plate(box)
        for column in self._halves(level, box, shares, scrolls=trials[shares] + 34 > height):
            yield from column.widgets

    def _halves(
        self, level: Level, box: Rect, shares: tuple[int, int], *, scrolls: bool = False
    ) -> list[Stack]:
        about, state = (
            Stack(self.easel, half, gap=3, scrolls=("card", level.id, side) if scrolls else None)
            for side, half in enumerate(across(box.inflate(-52, -32), *shares))
        )
        about.heading(self.words.level(level.id), size=24)
        about.note(self.tr.text(level.description), colour=self.easel.theme.text)
        state.take(2)
        self._list_state(state, level)
        return [about, state]

    def _list_state(self, column: Stack, level: Level) -> None:
        tr, theme, play = self.tr, self.easel.theme, self._play
        if reasons := why_locked(play, level.id):
            for reason in reasons:
                column.point("lock", self.words.unmet(reason), theme.bad)
        elif play.story.has_cleared(level.id):
            column.point("tick", tr.ui("Cleared"), theme.good)
        elif level.kind != "home":
            column.point("sword", tr.ui("Not cleared yet"), theme.label)
        for status in self._quests_in(level.id):
            column.point("flag", self.words.quest_step(status), theme.gold)
        found, total = finds_in(play, level.id)
        if found < total:
            column.point(
                "sparkle",
                tr.ui("Finds left: {left} of {total}", left=total - found, total=total),
                theme.notice,
            )
        elif total:
            column.point("tick", tr.ui("Everything found"), theme.good)

    def _footer(self) -> Iterator[Widget]:
        easel, area, hours = self.easel, self.host.area, self._play.story.state.hours
        row = Rect(_MARGIN, area.bottom - 20 - row_height(easel), 0, row_height(easel))
        date = f"{self.words.date(hours)} · {self.words.clock(hours)}"
        right = area.right - _MARGIN
        buttons = (
            ("menu", self.tr.ui("Menu"), lambda: self.open(Pause(self._screen.host, self._screen.session))),
            ("rest", self.tr.ui("Rest until morning"), lambda: self.host.act(Rest())),
        )
        has_date = easel.game.shows("date")
        for key, text, press in buttons if has_date else buttons[:1]:
            box = row.move_to(width=easel.text.width(text, TEXT) + 56).move_to(right=right)
            yield Button(box, press, text, key=key, align="centre")
            right = box.left - 12
        if not has_date:
            return
        plate = row.move_to(width=min(easel.text.width(date, TEXT) + 36, right - row.left))
        yield Plate(plate, frets=False)
        yield Label(plate.inflate(-24, 0), date, TEXT, "centre")


def _spots(host: MenuHost) -> dict[str, tuple[int, int]]:
    """Where the author put each level on the picture; else along a road that winds down the screen."""
    game, area = host.game, host.area
    levels = [level for level in game.levels.values() if level.is_on_the_world_map]
    picture = game.presentation.world_map.background
    width, height = host.easel.pictures.image(picture).size if picture else (1280, 720)
    scale = max(area.width / width, area.height / height)
    across = max(min(6, len(levels)), ceil(sqrt(3 * len(levels))) if len(levels) > 12 else 0)
    rows, spots = ceil(len(levels) / across), {}
    for index, level in enumerate(levels):
        row, column = divmod(index, across)
        column = across - 1 - column if row % 2 else column
        x, y = (
            area.width * (column + 1) / (across + 1),
            310 + (area.height - 400) * (row + 0.4) / rows + (16 * (-1) ** index if rows < 3 else 0),
        )
        if level.position is not None:
            x = area.centerx + (level.position[0] - width / 2) * scale
            y = area.centery + (level.position[1] - height / 2) * scale
        spots[level.id] = Rect(x, y, 0, 0).clamp(area.inflate(-80, -120)).topleft
    return spots
