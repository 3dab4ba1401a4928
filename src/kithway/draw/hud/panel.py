"""The hero's corner: HP, MP and experience, the four skills, potions and statuses."""

from math import ceil
from typing import Literal

from pygame import Rect, Surface

from kithway.draw.easel import Easel
from kithway.draw.hud.gauges import Gauges
from kithway.draw.paint import place
from kithway.draw.writing.text import Style
from kithway.play import Playthrough
from kithway.world.combat.skills import Skill
from kithway.world.state import Fighter
from kithway.world.units import TICK, ticks
from kithway.world.world import World

_SLOT, _SLOT_STEP = 48, 59
_LEFT, _BOTTOM = 29, 16
_STATUSES_IN_A_ROW = 7


def potion_at_hand(play: Playthrough, restores: Literal["hp", "mp"]) -> str | None:
    """What a potion key drinks: the first such potion that the hero has, else the first that there is."""
    potions = [item for item, potion in play.rules.potions.items() if getattr(potion, restores)]
    return next((item for item in potions if play.story.held(item)), potions[0] if potions else None)


def _small(size: int, colour: str | None = None) -> Style:
    return Style(size, colour, bold=True, outline=1, scales=False)


class Panel:
    def __init__(self, easel: Easel) -> None:
        self._easel = easel
        self._gauges = Gauges(easel)

    def advance(self, seconds: float) -> None:
        self._gauges.advance(seconds)

    def draw(self, canvas: Surface, play: Playthrough, world: World) -> Rect:
        """It is only as large as what the game shows in it. Returns what it covers."""
        easel, gauges = self._easel, self._gauges
        coming = sorted(s.level for s in play.hero.skills if s.passive is None and s.level > play.hero.level)
        slots = list(world.loadout.slots) if easel.game.shows("skills") else []
        while easel.game.format >= 2 and slots and slots[-1] is None and slots.count(None) > len(coming):
            slots.pop()
        width, height = gauges.size(world)
        width = max(width, _SLOT_STEP * len(slots) - 10)
        height += _SLOT + (6 if height else 2) if slots else 0
        box = Rect(_LEFT, canvas.height - _BOTTOM, 0, 0)
        if height:
            box = Rect(_LEFT, 0, width + 24, height + 16).move_to(bottom=box.bottom)
            easel.ornaments.plate(canvas, box)
            gauges.draw(canvas, Rect(box.x + 11, box.y + 7, box.width - 22, 0), play, world)
        for index, name in enumerate(slots):
            slot = Rect(box.x + 12 + _SLOT_STEP * index, box.bottom - 9 - _SLOT, _SLOT, _SLOT)
            easel.ornaments.slot(canvas, slot)
            if name is not None:
                self._skill(canvas, slot, world, world.rules.skills[name], f"skill{index + 1}")
            elif coming:
                self._locked(canvas, slot, coming.pop(0))
        draw_statuses(canvas, easel, world, world.hero, (box.x, box.y - 6), _STATUSES_IN_A_ROW)
        if play.state.conversation is None and easel.game.shows("potions"):
            box.union_ip(self._potions(canvas, box.right + 12, box.bottom - (9 if slots else 0), play, world))
        return box

    def _skill(self, canvas: Surface, slot: Rect, world: World, skill: Skill, control: str) -> None:
        easel, theme = self._easel, self._easel.theme
        left = world.hero.ready_at.get(skill.id, 0) - world.clock
        is_affordable = world.hero.mp >= skill.cost
        icon = easel.pictures.icon(skill.icon, 40, skill.id, kind="slash" if skill.strike else "blast")
        place(canvas, icon, slot.center, "center", opacity=1 if is_affordable else 0.4)
        if left > 0:
            self._cooldown(canvas, slot, left, ticks(skill.cooldown))
        if skill.cost:
            style = _small(12, "#9CDCFF" if is_affordable else theme.bad)
            easel.text.write(canvas, str(skill.cost), (slot.right - 4, slot.top), style, "topright")
        self._key(canvas, slot, control)

    def _cooldown(self, canvas: Surface, slot: Rect, left: int, whole: int) -> None:
        covered = ceil(_SLOT * min(1, left / max(1, whole)))
        canvas.set_clip(slot.move_to(height=covered).move_to(bottom=slot.bottom))
        self._easel.ornaments.backing(canvas, slot.inflate(-2, -2), self._easel.theme.well, 6, 0.6)
        canvas.set_clip(None)
        seconds = left * TICK
        wait = str(ceil(seconds)) if seconds > 0.95 else f"{seconds:.1f}"
        self._easel.text.write(canvas, wait, slot.center, _small(20), "center")

    def _locked(self, canvas: Surface, slot: Rect, level: int) -> None:
        easel = self._easel
        easel.ornaments.icon(canvas, "lock", (slot.centerx, slot.y + 18), 16, easel.theme.dim)
        words, style = easel.tr.ui("Lv. {level}", level=level), Style(12, easel.theme.dim, scales=False)
        easel.text.write(canvas, words, (slot.centerx, slot.bottom - 4), style, "midbottom", width=slot.width)

    def _potions(self, canvas: Surface, x: int, bottom: int, play: Playthrough, world: World) -> Rect:
        easel, hero, covered = self._easel, world.hero, Rect(x, bottom, 0, 0)
        for control, item in (
            ("potion1", potion_at_hand(play, "hp")),
            ("potion2", potion_at_hand(play, "mp")),
        ):
            if item is None:
                continue
            slot, count = Rect(x, bottom - _SLOT, _SLOT, _SLOT), play.story.held(item)
            easel.ornaments.slot(canvas, slot)
            icon = easel.pictures.icon(easel.game.script.items[item].icon, 34, item)
            place(canvas, icon, (slot.centerx, slot.centery - 2), "center", opacity=1 if count else 0.4)
            if world.clock < hero.drinks_from:
                self._cooldown(canvas, slot, hero.drinks_from - world.clock, hero.drinks_from - hero.drank_at)
            style = _small(15, None if count else easel.theme.dim)
            easel.text.write(canvas, str(count), (slot.right - 4, slot.bottom), style, "bottomright")
            self._key(canvas, slot, control)
            x, covered = slot.right + 11, covered.union(slot)
        return covered

    def _key(self, canvas: Surface, slot: Rect, control: str) -> None:
        if key := self._easel.keys.get(control):
            key = self._easel.text.shorten(key, slot.width - 8, _small(11))
            self._easel.ornaments.keycap(canvas, key, (slot.left - 3, slot.bottom + 3), "bottomleft", 11)


def draw_statuses(
    canvas: Surface, easel: Easel, world: World, fighter: Fighter, at: tuple[int, int], in_a_row: int
) -> None:
    """Icons with their stacks and time left, in rows that go up from a bottom left corner."""
    for index, affliction in enumerate(fighter.statuses):
        status, (row, column) = world.rules.statuses[affliction.status], divmod(index, in_a_row)
        box = Rect(at[0] + 34 * column, at[1] - 36 * row - 34, 28, 28)
        easel.ornaments.slot(canvas, box)
        if status.icon:
            place(canvas, easel.pictures.icon(status.icon, 22), box.center, "center")
        else:
            easel.ornaments.icon(canvas, "sparkle", box.center, 20, status.color)
        left = (affliction.ends - world.clock) / max(1, ticks(status.seconds))
        easel.ornaments.bar(canvas, Rect(box.x, box.bottom + 1, box.width, 5), left, status.color)
        if affliction.stacks > 1:
            easel.text.write(
                canvas, str(affliction.stacks), box.move(2, 2).bottomright, _small(13), "bottomright"
            )
