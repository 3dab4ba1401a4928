"""The choice of a role, for a new game."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from kithway.desktop.screens.books import attributes
from kithway.desktop.screens.menu import FramedMenu, MenuHost
from kithway.desktop.widgets.labels import Bar, CustomDrawing, Label, Picture
from kithway.desktop.widgets.stack import SMALL, Stack, across
from kithway.desktop.widgets.widget import Widget
from kithway.draw.easel import Easel
from kithway.draw.paint import place, resized
from kithway.draw.sprites.figures import Figure
from kithway.world.rules import Role

_COMPARED = ("hp", "mp", "strength", "defence", "critical", "speed")
_FIGURE_HEIGHT = 170


def role_pictures(easel: Easel) -> Iterator[object]:
    """Decodes one picture at each step, so that the main menu can spread them over its frames."""
    for role in easel.game.rules.roles.values():
        yield _face(easel, role)
        yield _figure(easel, role)


def _face(easel: Easel, role: Role) -> Surface:
    return easel.pictures.portrait(role.portrait, 96, role.id, role.sprite)


def _figure(easel: Easel, role: Role) -> Figure:
    return easel.pictures.figure(role.sprite, "person", role.id, role.size, only_idle=True)


class RoleChoice(FramedMenu):
    size = (1120, 590)

    def __init__(self, host: MenuHost, chosen: Callable[[str], object]) -> None:
        super().__init__(host)
        self._chosen = chosen
        self._roles = host.game.rules.roles
        self._shown = next(iter(self._roles))
        self._seconds = 0.0

    def title(self) -> str:
        return self.tr.ui("Choose your role")

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def fill(self, box: Rect) -> Iterator[Widget]:
        left, middle, right = across(box, 3, 2.4, 4.6, gap=20)
        if isinstance(self.focus, tuple) and self.focus[0] == "role":
            self._shown = self.focus[1]
        names = Stack(self.easel, left, gap=10, scrolls="roles")
        for role in self._roles.values():
            choose, face = partial(self._chosen, role.id), _face(self.easel, role)
            names.button(("role", role.id), self.tr.text(role.name), choose, picture=face)
        yield from names.widgets
        yield CustomDrawing(middle, self._paint_figure)
        details = Stack(self.easel, right, gap=6, scrolls="details")
        self._describe(details, self._roles[self._shown])
        yield from details.widgets

    def _paint_figure(self, canvas: Surface, box: Rect) -> None:
        easel, role = self.easel, self._roles[self._shown]
        figure = _figure(easel, role)
        feet = (box.centerx, box.centery + _FIGURE_HEIGHT // 2 - 30)
        easel.ornaments.glow(canvas, (feet[0], feet[1] - _FIGURE_HEIGHT // 2), 190, easel.theme.border, 0.9)
        easel.ornaments.rule(canvas, (feet[0], feet[1] + 8), box.width - 20)
        scale = min(_FIGURE_HEIGHT / max(1, figure.height), box.width / max(1, figure.idle.box.width))
        scale = scale if easel.pictures.smooth or scale < 1 else int(scale)
        picture = figure.idle.looped(self._seconds).centred()
        size = (picture.width * scale, picture.height * scale)
        place(canvas, resized(picture, size, smooth=easel.pictures.smooth), feet, "center")

    def _describe(self, details: Stack, role: Role) -> None:
        easel, tr = self.easel, self.tr
        details.heading(tr.text(role.name), size=28)
        details.text(tr.text(role.description))
        details.take(2)
        for name in _COMPARED:
            value, most = (
                getattr(role.stats, name),
                max(getattr(each.stats, name) for each in self._roles.values()),
            )
            if most > 0 and (name != "mp" or self.host.game.shows("mp")):
                label, bar, figure = across(details.take(easel.text.line_height(SMALL)), 3.4, 5, 1.4)
                details.add(Label(label, tr.ui(attributes.NAMES[name]), SMALL))
                details.add(
                    Bar(
                        bar,
                        value / most,
                        {"hp": easel.theme.health, "mp": easel.theme.mana}.get(name, easel.theme.experience),
                    )
                )
                details.add(Label(figure, attributes.amount(name, value), SMALL, "right"))
        details.take(4)
        skills = [self.host.game.rules.skills[name] for name in role.skills]
        for start in range(0, len(skills), 2):
            for skill, cell in zip(skills[start : start + 2], across(details.take(40), 1, 1), strict=False):
                details.add(Picture(cell.move_to(width=40), easel.pictures.icon(skill.icon, 36, skill.id)))
                details.add(
                    Label(
                        Rect(cell.x + 48, cell.y, cell.width - 48, 40), tr.text(skill.name or skill.id), SMALL
                    )
                )
