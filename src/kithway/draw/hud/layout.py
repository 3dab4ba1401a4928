"""The whole head-up display."""

from collections.abc import Iterable, Iterator
from math import sin

from pygame import Color, Rect, Surface
from pygame.transform import rotate

from kithway.assets import Sprite
from kithway.draw.canvas import stage, zoom
from kithway.draw.easel import Easel
from kithway.draw.hud.bosses import BossBars
from kithway.draw.hud.panel import Panel
from kithway.draw.interface.cards import Cards
from kithway.draw.interface.fading import Showing
from kithway.draw.interface.icons import Icon
from kithway.draw.interface.ornaments import SHADOW
from kithway.draw.paint import Anchor, clear, place, resized
from kithway.play import Playthrough
from kithway.story import Wording
from kithway.world.happenings import Hit
from kithway.world.state import HERO
from kithway.world.world import World

_NAME_SECONDS = 3.0
_STING_SECONDS = 0.4
_EDGE = 90
_LOW_HEALTH = 0.25
_RECOUNT_TICKS = 12
_FAINT, _FADE_SECONDS = 0.3, 0.25
_CORNER_WIDTH = 480


class Hud:
    """Follows the hero. It draws nothing on the world map, in a script or in an ending."""

    def __init__(self, easel: Easel, *, names_levels: bool = True) -> None:
        self._easel, self._cards, self._names_levels = easel, Cards(easel), names_levels
        self._seconds = 0.0
        self._edges: list[tuple[Surface, tuple[int, int]]] = []
        self._opacity = 1.0
        self._sheet: Surface | None = None
        self._world: World | None = None
        self._enter(None)

    def hear(self, happenings: Iterable[object], play: Playthrough) -> None:
        if play.world is not self._world:
            self._enter(play.world)
        if any(isinstance(h, Hit) and h.target == HERO and h.status is None for h in happenings):
            self._sting = _STING_SECONDS

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self._name.age += seconds
        self._sting -= seconds
        self._panel.advance(seconds)
        step = (-seconds if self._covers_hero() else seconds) / _FADE_SECONDS
        self._opacity = max(_FAINT, min(1, self._opacity + step))
        self._bosses.advance(seconds)

    def draw(self, canvas: Surface, play: Playthrough) -> None:
        world, tr = play.world, self._easel.tr
        if world is not self._world:
            self._enter(world)
        if world is None or play.staging or play.is_ending:
            return
        self._redden_edges(canvas, world)
        self._draw_panel(canvas, play, world)
        y = max(14, self._bosses.draw(canvas, world))
        for arena in world.shut_arenas:
            wave = max(1, world.state.sieges[arena.name].wave)
            if len(arena.waves) > 1:
                words = tr.ui("Wave {wave}/{waves}", wave=wave, waves=len(arena.waves))
                y = self._chip(canvas, words, "sword", (canvas.width // 2, y - SHADOW), "midtop")
        if play.state.conversation is None:
            self._corner(canvas, play, world)
            if self._name.opacity and not world.shut_arenas and self._easel.game.shows("level_name"):
                self._level_name(canvas, play, world)

    def _draw_panel(self, canvas: Surface, play: Playthrough, world: World) -> None:
        if self._opacity == 1:
            self._covered = self._panel.draw(canvas, play, world)
            return
        self._sheet = self._sheet or clear((_CORNER_WIDTH, canvas.height))
        self._sheet.fill((0, 0, 0, 0))
        self._covered = self._panel.draw(self._sheet, play, world)
        place(canvas, self._sheet, (0, 0), opacity=self._opacity)

    def _covers_hero(self) -> bool:
        """At the foot of a map the camera cannot keep the hero above the panel, so the panel fades."""
        if self._world is None:
            return False
        view, box, seen = self._easel.game.presentation.view, self._world.hero.body.box, self._world.view
        hero = Rect(
            *(part * zoom(view) for part in (box.left - seen.left, box.top - seen.top, box.width, box.height))
        )
        return bool(self._covered.collidepoint(hero.move(stage(view).topleft).center))

    def _level_name(self, canvas: Surface, play: Playthrough, world: World) -> None:
        translate = self._easel.tr.ui if play.state.mode == "sandbox" else self._easel.tr.text
        card = self._cards.title(translate(world.level.name), self._easel.theme.text, 36)
        self._cards.place(
            canvas, card, (canvas.width / 2, canvas.height * 0.17), "center", opacity=self._name.opacity
        )

    def _enter(self, world: World | None) -> None:
        is_news = not (world and self._world and world.level.name == self._world.level.name)
        self._world = world
        self._panel, self._bosses = Panel(self._easel), BossBars(self._easel)
        self._name = Showing(None, _NAME_SECONDS if self._names_levels and is_news else 0)
        self._sting, self._opacity, self._covered = 0.0, 1.0, Rect(0, 0, 0, 0)
        self._foes = (-1, 0)

    def _corner(self, canvas: Surface, play: Playthrough, world: World) -> None:
        """From the bottom up: the date or the foes left, the purse, and the quest that is followed."""
        if play.state.mode == "sandbox":
            return
        wording = Wording(play.game.script, self._easel.tr)
        chips = [self._card(text, icon) for text, icon in self._about_the_level(play, world, wording)]
        if currency := play.game.script.currency:
            chips.append(
                self._card(wording.purse(play.story), "bag", play.game.script.variables[currency].icon)
            )
        if quest := play.followed_quest:
            chips.append(self._card(wording.quest_step(quest), "flag"))
        right, bottom = canvas.width - 29 + SHADOW, canvas.height - 16 + SHADOW
        for chip in chips:
            box = self._cards.place(canvas, chip, (right, bottom), "bottomright")
            bottom = box.top + 2 * SHADOW - 6

    def _about_the_level(
        self, play: Playthrough, world: World, wording: Wording
    ) -> Iterator[tuple[str, Icon]]:
        if world.level.kind == "home":
            # No hour: a map's sky is painted, and would contradict it.
            if play.game.shows("date"):
                yield wording.date(play.story.state.hours), "sun" if play.game.is_plain else "flower"
        elif world.level.kind != "room" and world.level.clear != "exit":  # Otherwise no fight bars the way.
            if self._foes[0] != world.clock // _RECOUNT_TICKS:
                self._foes = world.clock // _RECOUNT_TICKS, _foes_left(world)
            if self._foes[1] and not world.is_clear and play.game.shows("foes"):
                yield self._easel.tr.ui("Foes left: {count}", count=self._foes[1]), "skull"

    def _card(self, text: str, icon: Icon, own_icon: Sprite | None = None) -> Surface:
        easel = self._easel
        picture = easel.pictures.icon(own_icon, 18) if own_icon else easel.ornaments.icon_picture(icon, 18)
        return self._cards.line(text, easel.theme.text, picture, border=True)

    def _chip(self, canvas: Surface, text: str, icon: Icon, at: tuple[int, int], anchor: Anchor) -> int:
        """Returns where one below it would go."""
        return self._cards.place(canvas, self._card(text, icon), at, anchor).bottom - SHADOW + 6

    def _redden_edges(self, canvas: Surface, world: World) -> None:
        calm = self._easel.calm
        strength = 0 if calm else max(0, self._sting / _STING_SECONDS)
        if 0 < world.hero.hp <= _LOW_HEALTH * world.stats_of(world.hero).max_hp:
            strength = max(strength, 0.5 if calm else 0.55 + 0.2 * sin(4 * self._seconds))
        if strength:
            self._edges = self._edges or _red_edges(canvas.size, self._easel.theme.health)
            for strip, at in self._edges:
                place(canvas, strip, at, opacity=strength)


def _foes_left(world: World) -> int:
    """Those to come as well, so that the number only falls."""
    state, absent = world.state, world.facts.absent
    done = absent.union(state.fired)
    count = len(state.monsters) + len(state.arrivals)
    count += sum(point.count for point in world.layout.spawn_points if point.id not in done)
    for arena in world.layout.arenas:
        siege = state.sieges.get(arena.name)
        if siege or arena.id not in absent:
            count += sum(sum(wave.values()) for wave in arena.waves[siege.wave if siege else 0 :])
    return count


def _red_edges(size: tuple[int, int], colour: str) -> list[tuple[Surface, tuple[int, int]]]:
    """Four strips, since blending the empty middle would cost more than all of them."""
    width, height = size
    ramp, paint = clear((1, _EDGE)), Color(colour)
    for y in range(_EDGE):
        paint.a = round(170 * (1 - y / _EDGE) ** 2.5)
        ramp.set_at((0, y), paint)
    top, left = resized(ramp, (width, _EDGE)), rotate(resized(ramp, (height, _EDGE)), 90)
    return [
        (top, (0, 0)),
        (left, (0, 0)),
        (rotate(top, 180), (0, height - _EDGE)),
        (rotate(left, 180), (width - _EDGE, 0)),
    ]
