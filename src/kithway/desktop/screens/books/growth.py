"""The two tabs of the bag where points are spent."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from kithway.desktop.screens.books import attributes
from kithway.desktop.screens.menu import FramedMenu, MenuHost
from kithway.desktop.screens.playing.faces import portrait
from kithway.desktop.widgets.buttons import IconButton
from kithway.desktop.widgets.labels import Bar, CustomDrawing, Label
from kithway.desktop.widgets.stack import PROSE, Stack, across
from kithway.draw.writing.text import Style
from kithway.play import Assign, Learn, Playthrough, Train
from kithway.world.combat.skills import Skill


class BagPage(FramedMenu):
    """What these tabs need of the bag: the playthrough, and which entry of the open tab to describe."""

    def __init__(self, host: MenuHost, play: Playthrough) -> None:
        super().__init__(host)
        self.play = play
        self._shown: dict[int, str] = {}

    def shown(self, listed: Sequence[str]) -> str | None:
        """The focused entry, else the last that was."""
        last = self._shown.get(self.tab)
        return last if last in listed else next(iter(listed), None)


def skill_tab(bag: BagPage, entries: Stack, details: Stack) -> None:
    hero, tr = bag.play.hero, bag.tr
    entries.note(tr.ui("Skill points: {points}", points=hero.skill_points))
    for skill in hero.skills:
        reached = hero.level >= skill.level
        rank = (
            f"{hero.rank(skill)}/{skill.max_rank}" if reached else tr.ui("Level {level}", level=skill.level)
        )
        # Choosing an entry goes over to its buttons: the pointer would pass other entries on its way there.
        choose = partial(setattr, bag, "focus", "learn")
        name, icon = tr.text(skill.name or skill.id), _icon(bag, skill, 40)
        entries.button(("entry", skill.id), name, choose, picture=icon, value=rank, enabled=reached)
    if (shown := bag.shown([skill.id for skill in hero.skills])) is not None:
        _describe_skill(bag, details, hero.rules.skills[shown])


def _describe_skill(bag: BagPage, details: Stack, skill: Skill) -> None:
    hero, tr, theme = bag.play.hero, bag.tr, bag.easel.theme
    rank = hero.rank(skill)
    details.heading(tr.text(skill.name or skill.id), "centre", 26)
    details.rule()
    details.text(tr.text(skill.description))
    if skill.passive is not None:
        details.note(tr.ui("Passive. Each rank gives:"))
        for line in attributes.bonuses(skill.passive.given(), tr):
            details.point("up", line, theme.good)
    else:
        details.note(
            tr.ui("Ready again after {seconds} s.", seconds=f"{skill.cooldown:g}")
            if not bag.play.game.shows("mp")
            else tr.ui(
                "Costs {cost} MP. Ready again after {seconds} s.",
                cost=skill.cost,
                seconds=f"{skill.cooldown:g}",
            )
        )
        if skill.range is not None or skill.heal:
            details.note(
                tr.ui("Each rank makes it {percent}% stronger.", percent=round(100 * skill.rank_factor))
            )
    details.take(2)
    can_learn = hero.skill_points > 0 and hero.level >= skill.level and rank < skill.max_rank
    text = tr.ui("Highest rank") if rank == skill.max_rank else tr.ui("Raise to rank {rank}", rank=rank + 1)
    details.button("learn", text, partial(bag.host.act, Learn(skill.id)), enabled=can_learn)
    if skill.passive is None and rank:
        details.take(2)
        details.note(tr.ui("Put it on a key:"))
        row = details.take(72).move_to(width=4 * 72 + 3 * 12)
        for slot, (held, cell) in enumerate(zip(hero.slots, across(row, 1, 1, 1, 1), strict=True)):
            icon = _icon(bag, hero.rules.skills[held], 52) if held else None
            assign = partial(bag.host.act, Assign(slot, None if held == skill.id else skill.id))
            details.add(
                IconButton(cell, assign, icon, bag.easel.keys[f"skill{slot + 1}"], key=("slot", slot))
            )


def _icon(bag: BagPage, skill: Skill, size: int) -> Surface:
    return bag.easel.pictures.icon(skill.icon, size, skill.id)


def attribute_tab(bag: BagPage, entries: Stack, details: Stack) -> None:
    hero, tr, easel = bag.play.hero, bag.tr, bag.easel
    stats, buyable = hero.stats, hero.rules.growth.point_values.given()
    hidden = () if easel.game.shows("mp") else ("mp", "mp_per_second")
    buyable = {name: gain for name, gain in buyable.items() if name not in hidden}
    entries.note(tr.ui("Attribute points: {points}", points=hero.attribute_points))
    for name, gain in buyable.items():
        now = getattr(stats, name)
        value = attributes.amount(name, now)
        if hero.attribute_points:
            value += f"  →  {attributes.amount(name, now + gain)}"
        train = partial(bag.host.act, Train(name))
        entries.button(("entry", name), tr.ui(attributes.NAMES[name]), train, value=value)

    def paint_face(canvas: Surface, box: Rect) -> None:
        easel.ornaments.rosette(
            canvas, box.center, 56, portrait(easel, hero.story.script.hero, 112, hero.role.id)
        )

    details.add(CustomDrawing(details.take(140), paint_face))
    details.heading(f"{tr.text(hero.role.name)} · {tr.ui('Level {level}', level=hero.level)}", "centre")
    details.add(
        Bar(
            details.take(14).inflate(-120, 0),
            hero.experience / hero.experience_needed,
            easel.theme.experience,
        )
    )
    details.note(
        tr.ui("Experience {have}/{need}", have=hero.experience, need=hero.experience_needed), "centre"
    )
    for name, label in attributes.NAMES.items():
        if name not in (*buyable, *hidden) and getattr(stats, name):
            left, right = across(details.take(easel.text.line_height(PROSE)).inflate(-120, 0), 3, 1)
            details.add(Label(left, tr.ui(label), Style(18, easel.theme.label)))
            details.add(Label(right, attributes.amount(name, getattr(stats, name)), PROSE, "right"))
