"""What the entries of a game must agree on, beyond naming each other rightly."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from kithway.content.assets.media import picture_size
from kithway.content.interface import NineSlice
from kithway.content.origins import Origins
from kithway.content.presentation import Presentation
from kithway.content.settings import SECTIONS
from kithway.findings import Finding, Place
from kithway.story import Script
from kithway.story.setups import Setup, setup_problems
from kithway.world.layout import Layout, Level
from kithway.world.monsters.tactics import skills_in
from kithway.world.rules import Rules

Fault = tuple[str, str, tuple[str | int, ...], str]
"""The kind and id of an entry, the path in it, and the message."""


def story_faults(script: Script, *, all_items: bool) -> Iterator[Fault]:
    for problem in script.problems():
        section, id, path, message = problem.section, problem.id, problem.key, problem.message
        if section not in SECTIONS:
            yield "game", id, (section, *path), message
        elif all_items or section != "collections":
            yield SECTIONS[section].kind, id, path, message


def rule_faults(rules: Rules, script: Script) -> Iterator[Fault]:
    passive = {id for id, skill in rules.skills.items() if skill.passive}
    for role in rules.roles.values():
        if role.attack in passive:
            yield "role", role.id, ("attack",), f'"{role.attack}" is passive, so it cannot be the attack'
        for path, name in [
            (("attack",), role.attack),
            *((("skills", n), s) for n, s in enumerate(role.skills)),
        ]:
            for skill in rules.with_variants([name]):
                if skill.summon:
                    message = f'"{skill.id}" summons, which only a monster can do; remove it here'
                    yield "role", role.id, path, message
    yield from _variant_faults(rules, passive)
    for monster in rules.monsters.values():
        lists: dict[tuple[str | int, ...], tuple[str, ...]] = {("skills",): monster.skills}
        lists["pattern",] = skills_in(monster.pattern)
        for number, phase in enumerate(monster.boss.phases if monster.boss else ()):
            lists["boss", "phases", number, "skills"] = phase.skills
            lists["boss", "phases", number, "pattern"] = skills_in(phase.pattern)
        for keys, skills in lists.items():
            for name in filter(passive.__contains__, skills):
                message = f'"{name}" is passive, which only a role can use; give the monster the attributes'
                yield "monster", monster.id, keys, message
        for name in monster.drops:
            if name in script.items and script.items[name].category:
                message = f'"{name}" is a collectible, which must not be left to chance; place it in a level'
                yield "monster", monster.id, ("drops", name), message


def _variant_faults(rules: Rules, passive: set[str]) -> Iterator[Fault]:
    for skill in rules.skills.values():
        for key, name in skill.variants.items():
            if skill.passive or name in passive:
                culprit = skill.id if skill.passive else name
                yield (
                    "skill",
                    skill.id,
                    (key,),
                    f'"{culprit}" is passive, so it is never cast; remove `{key}`',
                )
        links = [skill.id]
        while (link := rules.skills.get(links[-1])) and link.next and link.next not in links:
            links.append(link.next)
        if link and link.next == skill.id == min(links):
            message = "this chain never ends; remove this `next`, as a chain starts over by itself"
            yield "skill", link.id, ("next",), message


def setup_faults(
    setups: Mapping[str, Setup], script: Script, rules: Rules, levels: Mapping[str, Level]
) -> Iterator[Fault]:
    for id, setup in setups.items():
        yield from (("setup", id, problem.key, problem.message) for problem in setup_problems(script, setup))
        if setup.given.hero_level > (highest := rules.growth.max_level):
            message = f"the hero cannot be at level {setup.given.hero_level}; the highest is {highest}"
            yield "setup", id, ("given", "hero_level"), message
        for name in setup.given.cleared_levels:
            if name in levels and levels[name].kind == "home":
                message = f'"{name}" is a home, which is never cleared; take it out'
                yield "setup", id, ("given", "cleared_levels"), message
            elif name in levels and (whole := levels[name].part_of):
                message = f'"{name}" is a part of "{whole}", which is cleared as a whole; name that instead'
                yield "setup", id, ("given", "cleared_levels"), message


def presentation_faults(id: str, presentation: Presentation, script: Script, folder: Path) -> Iterator[Fault]:
    for name in presentation.endings:
        if name in script.events and not script.events[name].ending:
            yield "game", id, ("endings", name), f'"{name}" is no ending; give the event "ending: true"'
    if presentation.interface.font_pixels and not presentation.font:
        yield (
            "game",
            id,
            ("interface", "font_pixels"),
            'it is for a pixel font of your own; name that in "font"',
        )
    for part, frame in presentation.interface.skin or ():
        if isinstance(frame, NineSlice) and frame.border and (folder / frame.image).is_file():
            (left, top, right, bottom), size = frame.border, picture_size(folder / frame.image)
            if size and (left + right >= size[0] or top + bottom >= size[1]):
                message = (
                    f'"{frame.image}" is {size[0]}x{size[1]}, so this leaves it no middle; make it smaller'
                )
                yield "game", id, ("interface", "skin", part, "border"), message


def located(faults: Iterator[Fault], origins: Origins) -> Iterator[Finding]:
    for kind, id, path, message in faults:
        yield Finding("inconsistent", "error", id, origins.place_of(kind, id, *path), message)


def fights_at_home(levels: Mapping[str, Level], layouts: Mapping[str, Layout]) -> Iterator[Finding]:
    for id, layout in layouts.items():
        level = levels[id]
        fights = [point.id for point in layout.spawn_points] + [arena.id for arena in layout.arenas]
        for fight in fights if level.kind == "home" else ():
            message = f'object {fight} brings monsters, but "{id}" is a home; remove it, or change the kind'
            yield Finding("bad_map", "error", id, Place(level.map, layout.lines.get(fight, 1)), message)
