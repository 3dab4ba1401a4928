"""The hero's HP, as a bar or as hearts, and the bars of MP and experience."""

from math import ceil

from pygame import Rect, Surface

from kithway.content.interface import Hearts, Part
from kithway.draw.easel import Easel
from kithway.draw.hud.trails import Trail
from kithway.draw.writing.text import Style
from kithway.play import Playthrough
from kithway.world.world import World

_WIDTH, _ROW = 226, 18
_MOST_ROWS_OF_HEARTS = 3
_FIGURES = Style(13, bold=True, scales=False)


class Gauges:
    def __init__(self, easel: Easel) -> None:
        self._easel, self._lost = easel, Trail()
        skin = easel.game.presentation.interface.skin
        self._hearts = skin.hearts if skin else None
        self._gap = easel.ornaments.snapped(Rect(0, 0, 3, 3)).width
        self._row = easel.ornaments.snapped(Rect(0, 0, _ROW, _ROW)).height

    def advance(self, seconds: float) -> None:
        self._lost.advance(seconds)

    def size(self, world: World) -> tuple[int, int]:
        bars = len(self._bars(world))
        hearts = self._heart_boxes(world)
        whole = hearts[0].unionall(hearts).inflate(0, 2 * self._gap) if hearts else Rect(0, 0, 0, 0)
        return max(whole.width, _WIDTH if bars else 0), whole.height + self._row * bars

    def draw(self, canvas: Surface, box: Rect, play: Playthrough, world: World) -> None:
        """From the top of the box."""
        top = box.y
        if hearts := self._heart_boxes(world):
            corner = self._easel.ornaments.snapped(box.move(1, self._gap)).topleft
            self._draw_hearts(canvas, [heart.move(corner) for heart in hearts], world)
            top += hearts[-1].bottom + 2 * self._gap
        for row, part in enumerate(self._bars(world)):
            self._draw_bar(
                canvas, Rect(box.x, top + self._row * row, box.width, self._row), part, play, world
            )

    def _shows_hp(self, world: World) -> bool:
        """A game with nothing to fight may still have a pit to fall into."""
        game, hero = self._easel.game, world.hero
        is_hurt = hero.hp < world.stats_of(hero).max_hp and "hp" not in game.presentation.interface.hide
        return game.shows("hp") or is_hurt

    def _bars(self, world: World) -> list[Part]:
        health: list[Part] = ["hp"] if self._shows_hp(world) and not self._hearts else []
        others: list[Part] = ["mp", "experience"]
        return [*health, *filter(self._easel.game.shows, others)]

    def _draw_bar(self, canvas: Surface, row: Rect, part: Part, play: Playthrough, world: World) -> None:
        easel, theme, ui = self._easel, self._easel.theme, self._easel.tr.ui
        hero, stats, sheet, trail = world.hero, world.stats_of(world.hero), play.hero, 0.0
        if part == "hp":
            name, share, colour, label = (
                ui("HP"),
                hero.hp / stats.max_hp,
                theme.health,
                f"{hero.hp}/{stats.max_hp}",
            )
            trail = self._lost.behind(share)
        elif part == "mp":
            name, share, colour = ui("MP"), hero.mp / max(1, stats.max_mp), theme.mana
            label = f"{int(hero.mp)}/{int(stats.max_mp)}"
        else:
            name, share, colour = ui("XP"), sheet.experience / sheet.experience_needed, theme.experience
            label = ui("Lv. {level}", level=sheet.level)
        named = easel.text.write(
            canvas, name, row.midleft, Style(13, theme.label, True, scales=False), "midleft"
        )
        # Room for full HP, so that the bars keep their length in a fight.
        room = max(52, easel.text.width(f"{stats.max_hp}/{stats.max_hp}", _FIGURES))
        left = max(row.x + 32, named.right + 3)
        bar = Rect(left, row.centery - 6, max(20, row.right - 6 - room - left), 12)
        easel.ornaments.bar(canvas, bar, share, colour, trail=trail)
        written = easel.text.write(canvas, label, row.midright, _FIGURES, "midright")
        if part == "experience" and sheet.attribute_points and easel.game.shows("attributes"):
            easel.ornaments.icon(canvas, "up", (written.left - 9, written.centery), 13, theme.good)

    def _heart_boxes(self, world: World) -> list[Rect]:
        if self._hearts is None or not self._shows_hp(world):
            return []
        heart = self._easel.ornaments.heart(full=True).get_rect()
        count = ceil(world.stats_of(world.hero).max_hp / self._worth(self._hearts, world))
        places = (divmod(number, self._across()) for number in range(count))
        return [heart.move(x * (heart.width + self._gap), y * (heart.height + self._gap)) for y, x in places]

    def _across(self) -> int:
        return max(1, (_WIDTH + self._gap) // (self._easel.ornaments.heart(full=True).width + self._gap))

    def _worth(self, hearts: Hearts, world: World) -> int:
        """Where there would be too many hearts, each stands for more."""
        return max(
            hearts.hp, ceil(world.stats_of(world.hero).max_hp / (_MOST_ROWS_OF_HEARTS * self._across()))
        )

    def _draw_hearts(self, canvas: Surface, boxes: list[Rect], world: World) -> None:
        assert self._hearts
        ornaments, worth = self._easel.ornaments, self._worth(self._hearts, world)
        for number, box in enumerate(boxes):
            canvas.blit(ornaments.heart(full=False), box)
            holds = min(worth, world.stats_of(world.hero).max_hp - number * worth)
            if (share := min(1, (world.hero.hp - number * worth) / holds)) > 0:
                filled = ornaments.snapped(Rect(0, 0, ceil(box.width * share), box.height))
                canvas.blit(ornaments.heart(full=True), box, filled)
