"""The debug sandbox: a level like any other, with live numbers, a damage log and a row of tools."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from pygame import Rect, Surface
from pygame.typing import Point

from kithway.desktop.devices.controls import Control
from kithway.desktop.devices.inputs import Input, Pointed, Press
from kithway.desktop.screens.books import attributes
from kithway.desktop.screens.hosts import PlayHost
from kithway.desktop.screens.menu import Menu, MenuHost
from kithway.desktop.screens.playing.following import HandOver
from kithway.desktop.screens.playing.level import LevelScreen
from kithway.desktop.widgets.buttons import Button
from kithway.desktop.widgets.labels import Label
from kithway.desktop.widgets.stack import Stack, across
from kithway.desktop.widgets.widget import Widget
from kithway.draw.paint import Anchor
from kithway.draw.writing.text import Style
from kithway.play.actions import sandbox
from kithway.play.actions.action import Action
from kithway.play.sandbox import DUMMY
from kithway.world.happenings import Healed, Hit
from kithway.world.state import HERO, Fighter
from kithway.world.units import TICK

_LOG_LINES = 7
_PRINT = Style(14)


class SandboxScreen(LevelScreen):
    def __init__(self, host: PlayHost, arrival: HandOver) -> None:
        super().__init__(host, arrival)
        self.frozen = False
        self.log: deque[tuple[str, str]] = deque(maxlen=_LOG_LINES)
        self._kinds: dict[int, str] = {}
        self._tools = _Tools(host, self)

    def update(self, seconds: float) -> None:
        if not self.frozen:
            self.step()

    def step(self) -> None:
        # Noted first, since a monster that falls in this tick is gone by the time that its hit is logged.
        self._kinds = {monster.id: monster.kind for monster in self.world.state.monsters}
        super().update(TICK)

    def keep_up(self, happenings: Sequence[object]) -> None:
        super().keep_up(happenings)
        self.log.extend(self._log_line(each) for each in happenings if isinstance(each, Hit | Healed))

    def refresh(self) -> None:
        super().refresh()
        self._tools.refresh()

    def unhandled(self, event: Input) -> None:
        """The mouse works the tools at any time. Keys and pads steer the hero until the tools are opened."""
        match event:
            case Press(control=Control.CODEX) if not self.modals:
                self._tools.shows_focus = True
                self.open(self._tools)
            case Pointed(at) if not self.modals:
                self._tools.shows_focus = self._tools.handle(Pointed(at))
            case Press(at=(x, y)) if not self.modals and self._tools.handle(Pointed((x, y))):
                self._tools.handle(event)
            case _:
                super().unhandled(event)

    def draw_readings(self, canvas: Surface) -> None:
        super().draw_readings(canvas)
        tr, stats = self.host.easel.tr, self.world.stats_of(self.world.hero)
        rows = [
            (tr.ui(label), attributes.amount(name, getattr(stats, name)))
            for name, label in attributes.NAMES.items()
        ]
        self._table(
            canvas, (20, 20), "topleft", tr.ui("Attributes"), [*rows, (tr.ui("Tick"), str(self.world.clock))]
        )
        log = self._table(canvas, (canvas.width - 20, 20), "topright", tr.ui("Damage log"), list(self.log))
        fighters = [self.world.hero, *self.world.state.monsters]
        statuses = [row for fighter in fighters for row in self._statuses(fighter)][:_LOG_LINES]
        self._table(canvas, (log.right, log.bottom + 10), "topright", tr.ui("Statuses"), statuses)
        if self.modals.top is not self._tools:
            self._tools.draw(canvas)

    def draw_notices(self, canvas: Surface) -> None:
        """Counters and toasts would only hide the numbers."""

    def _table(
        self, canvas: Surface, at: Point, anchor: Anchor, title: str, rows: list[tuple[str, str]]
    ) -> Rect:
        easel = self.host.easel
        step = easel.text.line_height(_PRINT)
        box = Rect(0, 0, round(270 * easel.text.scale), step * (len(rows) + 1) + 18).move_to(**{anchor: at})
        easel.ornaments.plate(canvas, box)
        inner = box.inflate(-24, -16)
        easel.text.write(canvas, title, inner.topleft, Style(_PRINT.size, easel.theme.gold, bold=True))
        for number, (name, value) in enumerate(rows, start=1):
            figure = easel.text.write(
                canvas, value, (inner.right, inner.y + number * step), _PRINT, "topright"
            )
            easel.text.write(canvas, name, (inner.x, figure.y), _PRINT, width=figure.left - inner.x - 4)
        return box

    def monster_name(self, kind: str) -> str:
        tr, name = self.host.easel.tr, self.world.rules.monsters[kind].name
        return tr.ui(name) if kind == DUMMY else tr.text(name)

    def _name(self, fighter: int) -> str:
        if fighter == HERO:
            return self.host.easel.tr.ui("You")
        kinds = self._kinds | {monster.id: monster.kind for monster in self.world.state.monsters}
        return self.monster_name(kinds[fighter]) if fighter in kinds else "?"

    def _statuses(self, fighter: Fighter) -> Iterator[tuple[str, str]]:
        for affliction in fighter.statuses:
            name = self.host.easel.tr.text(self.world.rules.statuses[affliction.status].name)
            seconds = (affliction.ends - self.world.clock) * TICK
            yield f"{self._name(fighter.id)}: {name} ×{affliction.stacks}", f"{seconds:.1f}"

    def _log_line(self, happening: Hit | Healed) -> tuple[str, str]:
        line = f"{self.world.clock}  {self._name(happening.target)}"
        if isinstance(happening, Healed):
            return line, f"+{happening.amount}"
        cause = (happening.skill or happening.status or "").lstrip(":")
        return f"{line}  {cause}", f"−{happening.amount}{'!' if happening.critical else ''}"


class _Tools(Menu):
    veil = 0
    opened_by = Control.CODEX

    def __init__(self, host: MenuHost, screen: SandboxScreen) -> None:
        super().__init__(host)
        self._screen, self.shows_focus = screen, False

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press):
            # Or the press that steps a tick would also be that tick's attack or jump.
            self.host.inputs.swallow(event.button)
        return super().handle(event)

    def closed(self) -> None:
        super().closed()
        self.shows_focus = False

    def lay_out(self) -> Iterator[Widget]:
        screen, tr, act, area = self._screen, self.tr, self.host.act, self.host.area
        rules = screen.play.rules
        statuses = {name: tr.text(status.name) for name, status in rules.statuses.items()}
        items = {name: self.words.item(name) for name in (*rules.gear, *rules.potions)}
        monsters = {kind: screen.monster_name(kind) for kind in rules.monsters}
        tools: list[tuple[str, str, Callable[[], object]]] = [
            ("hurt", tr.ui("Hurt"), lambda: act(sandbox.Hurt())),
            ("heal", tr.ui("Heal"), lambda: act(sandbox.Heal())),
            ("level_up", tr.ui("Level up"), lambda: act(sandbox.LevelUp())),
            ("gear", tr.ui("Gear…"), partial(self._pick, items, sandbox.Grant)),
            ("spawn", tr.ui("Spawn…"), partial(self._pick, monsters, sandbox.Spawn)),
            ("own_status", tr.ui("My status…"), partial(self._pick, statuses, sandbox.Afflict)),
            (
                "their_status",
                tr.ui("Foe status…"),
                partial(self._pick, statuses, partial(sandbox.Afflict, monsters=True)),
            ),
            (
                "hit_boxes",
                tr.ui("Hit boxes"),
                lambda: setattr(screen.view, "hit_boxes", not screen.view.hit_boxes),
            ),
            (
                "freeze",
                tr.ui("Unfreeze") if screen.frozen else tr.ui("Freeze"),
                lambda: setattr(screen, "frozen", not screen.frozen),
            ),
            ("step", tr.ui("Step a tick"), self._step),
        ]
        room = Rect(420, area.bottom - 140, area.width - 449, 28)
        hint = tr.ui(
            "Click a tool, or press {key} to choose one with the keys.", key=self.easel.keys[Control.CODEX]
        )
        yield Label(room, hint, Style(14, outline=2))
        cells = [
            cell for y in (30, 80) for cell in across(room.move(0, y).move_to(height=44), *[1] * 5, gap=8)
        ]
        for (key, text, press), cell in zip(tools, cells, strict=True):
            yield Button(cell, press, text, key=key, align="centre")

    def _step(self) -> None:
        self._screen.frozen = True
        self._screen.step()

    def _pick(self, names: Mapping[str, str], action: Callable[[str], Action]) -> None:
        self.open(_Picker(self.host, names, action))


class _Picker(Menu):
    def __init__(self, host: MenuHost, names: Mapping[str, str], action: Callable[[str], Action]) -> None:
        super().__init__(host)
        self._names, self._action = names, action

    def lay_out(self) -> list[Widget]:
        return self.card(520, self._fill)

    def _fill(self, column: Stack) -> None:
        for name, text in self._names.items():
            column.button(("pick", name), text, partial(self._choose, name), value=name.lstrip(":"))
        column.button("back", self.tr.ui("Back"), self.close)

    def _choose(self, name: str) -> None:
        self.close()
        self.host.act(self._action(name))
