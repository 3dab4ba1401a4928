"""A bar for each boss in the fight, with its phases marked and its break meter beneath."""

from pygame import Rect, Surface

from kithway.draw.easel import Easel
from kithway.draw.hud.panel import draw_statuses
from kithway.draw.hud.trails import Trail
from kithway.draw.writing.text import Style
from kithway.world.state import Monster
from kithway.world.units import ticks
from kithway.world.world import World

_ROW = 68
_MOST = 6
_WIDE, _NARROW = 480, 230


class BossBars:
    def __init__(self, easel: Easel) -> None:
        self._easel = easel
        self._trails: dict[int, Trail] = {}

    def advance(self, seconds: float) -> None:
        for trail in self._trails.values():
            trail.advance(seconds)

    def draw(self, canvas: Surface, world: World) -> int:
        """Returns where the bars end."""
        view, kinds = world.view, world.rules.monsters
        bosses = [
            m for m in world.state.monsters if kinds[m.kind].boss and (m.alert or view.overlaps(m.body.box))
        ]
        self._trails = {boss.id: self._trails.get(boss.id) or Trail() for boss in bosses}
        columns, bottom = 1 if len(bosses) <= 2 else 2, 0
        for index, boss in enumerate(bosses[:_MOST]):
            row, column = divmod(index, columns)
            bar = Rect(0, 46 + _ROW * row, _WIDE if columns == 1 else _NARROW, 14)
            bar.centerx = canvas.width // 2 + (2 * column - columns + 1) * (_NARROW // 2 + 12)
            self._bar(canvas, bar, world, boss)
            for side, x in ((-1, bar.left - 6), (1, bar.right + 6)):
                if columns == 1 or side == 2 * column - 1:
                    self._easel.ornaments.finial(canvas, (x, bar.centery), side)
            if columns == 1:
                draw_statuses(canvas, self._easel, world, boss, (bar.right + 52, bar.bottom + 13), 99)
            bottom = bar.bottom + 18
        return bottom

    def _bar(self, canvas: Surface, bar: Rect, world: World, boss: Monster) -> None:
        easel, theme, kind = self._easel, self._easel.theme, world.rules.monsters[boss.kind]
        name, style = (
            easel.tr.text(kind.name),
            Style(24, theme.gold, bold=True, outline=2, scales=False, title=True),
        )
        easel.text.write(canvas, name, (bar.centerx, bar.top - 4), style, "midbottom", width=bar.width)
        easel.ornaments.backing(canvas, bar.inflate(10, 10), theme.plate, 12, 0.92)
        share = boss.hp / kind.hp
        easel.ornaments.bar(canvas, bar, share, theme.health, trail=self._trails[boss.id].behind(share))
        for phase in kind.boss.phases[boss.phase :] if kind.boss else ():
            notch = Rect(bar.x + round(bar.width * phase.below) - 1, bar.y + 1, 2, bar.height - 2)
            canvas.fill(theme.plate, easel.ornaments.snapped(notch))

        meter = Rect(0, 0, bar.width * 6 // 10, 7).move_to(midtop=(bar.centerx, bar.bottom + 6))
        if (stunned := boss.stunned_until - world.clock) > 0 and not boss.break_meter:
            easel.ornaments.bar(
                canvas, meter, stunned / max(1, ticks(world.rules.combat.break_seconds)), theme.text
            )
        else:
            easel.ornaments.bar(canvas, meter, boss.break_meter / kind.break_at, theme.experience)
