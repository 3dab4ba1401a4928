"""Sprites that will not be drawn as their author expects."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches

from kithway.assets import Sprite, Strip
from kithway.check.lint.survey import Mention, directions, find_all, warning
from kithway.content import Game
from kithway.content.assets.media import picture_size
from kithway.content.assets.sheets import SpriteSheet, read_sheet
from kithway.findings import Finding, unknown

ASKED_FOR = (
    "idle", "move", "walk", "run", "jump", "drop", "windup", "attack", "hurt", "stunned", "fall", "death",
    "die", "rummage", "talk", "open", "guard", "drink", "climb", "dash", "dodge", "wall_slide",
)  # fmt: skip
"""The animations that the engine looks for in any game."""


def lint_sprites(game: Game) -> Iterator[Finding]:
    named = [skill.animation.lower() for skill in game.rules.skills.values()]
    staged = [direction.arguments["name"].lower() for _, _, direction in directions(game, "animate")]
    known = {*ASKED_FOR, *named, *staged, *(f"{name}_windup" for name in named)}
    for sprite, spot in find_all(game, Sprite):
        # After `load_story` there are no files to look at.
        if sprite.sheet and game.folder / sprite.sheet in game.origins.files:
            sheet = read_sheet(game.folder / sprite.sheet)
            yield from _sheet_options(sprite, sheet, spot)
            own = list(sheet.animations)
        elif sprite.strips:
            yield from _uneven_strips(game, sprite, spot)
            own = [name.lower() for name in sprite.strips]
        else:
            continue
        yield from _renamings(sprite, own, known, spot)
        names = list(sprite.renamed(dict.fromkeys(own)))
        yield from _animations(game, names, known, spot)
        yield from _fall(sprite, names, spot)


def _is_fighter(spot: Mention) -> bool:
    return spot.path == ("sprite",) and spot.kind in ("role", "monster")


def _sheet_options(sprite: Sprite, sheet: SpriteSheet, spot: Mention) -> Iterator[Finding]:
    doubts = list(sheet.doubts)
    if _is_fighter(spot) and not sheet.lists_tags and len(sheet.animations) == 1 < len(sheet.frames):
        doubts.append(
            'it lists no tags, so all its frames are "idle"; export it with "Tags" (--list-tags) on'
        )
    for name, clip in sprite.renamed(sheet.animations).items():
        if name in ("move", "walk", "run") and not clip.loops:
            doubts.append(f'"{name}" will stop after its repeats; take "Repeat" off its tag')
    for doubt in doubts:
        message = f'"{sprite.sheet}" may not play as it was drawn: {doubt}'
        yield warning("doubtful_sheet", str(sprite.sheet), spot.place("sheet"), message)


def _uneven_strips(game: Game, sprite: Sprite, spot: Mention) -> Iterator[Finding]:
    for name, strip in sprite.strips.items():
        image = sprite.picture_of(strip)
        if not image or game.folder / image not in game.origins.files:
            continue
        if (size := picture_size(game.folder / image)) and (problem := _misfit(sprite, strip, *size)):
            yield warning("uneven_strip", image, spot.place("strips", name), f'"{image}" {problem}')


def _misfit(sprite: Sprite, strip: Strip, width: int, height: int) -> str | None:
    if grid := sprite.grid:
        try:
            grid.cells(strip, (width, height))
        except ValueError as error:
            return str(error)
        sides = zip((width, height), grid.counts((width, height)), grid.cell, strict=True)
        if any(side > 2 * grid.margin + count * (cell + grid.spacing) for side, count, cell in sides):
            return f"is {width}x{height}, which does not divide into the grid's cells; correct cell"
    elif strip.frames and width % strip.frames:
        return f"is {width} px wide, which does not divide into {strip.frames} frames; correct frames"
    elif not strip.frames and width > height and width % height:
        return f"is {width}x{height}, which does not divide into squares; say how many frames it has"
    elif not strip.frames and height > width and height % width == 0 and height > 2 * width:
        return f'is {width}x{height}; say "frames: 1", or if it holds several, give the sprite a "grid"'
    return None


def _renamings(sprite: Sprite, own: list[str], known: Collection[str], spot: Mention) -> Iterator[Finding]:
    for ours, theirs in sprite.animations.items():
        if theirs.strip().lower() in own:
            message = None if ours.lower() in known else unknown("animation", ours.lower(), known)
        elif ours.lower() in own:
            message = f'the engine\'s name comes first; write "{theirs}: {ours}"'
        else:
            message = f'this sprite has no "{theirs}"; it has: {", ".join(own)}'
        if message:
            yield warning("unknown_animation", spot.id, spot.place("animations", ours), message)


def _fall(sprite: Sprite, names: list[str], spot: Mention) -> Iterator[Finding]:
    """Most packs use `fall` for coming down from a jump. Whoever writes strips chose the name knowingly."""
    if not _is_fighter(spot) or "fall" not in names or "fall" in map(str.lower, sprite.animations):
        return
    if {"death", "die", "dead"} & set(names) or (sprite.sheet and "jump" in names and "drop" not in names):
        message = (
            'the animation "fall" is played on defeat; if it shows coming down from a jump, add '
            '"animations: {drop: fall}" to the sprite, and otherwise "animations: {fall: fall}"'
        )
        yield warning("doubtful_animation", spot.id, spot.place(), message)


def _animations(game: Game, names: list[str], known: Collection[str], spot: Mention) -> Iterator[Finding]:
    used = [skill.animation.lower() for skill in game.rules.with_variants(_skills_of(game, spot))]
    lacking = sorted({*ASKED_FOR, *used, *(f"{name}_windup" for name in used)}.difference(names))
    for name in names if len(names) > 1 else ():
        if name not in known and (nearest := get_close_matches(name, lacking, n=1, cutoff=0.8)):
            message = f'the animation "{name}" is never played; did you mean "{nearest[0]}"?'
            yield warning("unknown_animation", spot.id, spot.place("strips", name), message)
    if len(names) > 1 and "idle" not in names:
        message = f'this sprite has no "idle" animation, so "{names[0]}" stands in for it'
        yield warning("missing_animation", spot.id, spot.place(), message)
    for skill in game.rules.with_variants(_skills_of(game, spot)):
        if "animation" in skill.model_fields_set and skill.animation.lower() not in names:
            message = (
                f'this sprite has no "{skill.animation}" animation, which the skill "{skill.id}" asks for'
            )
            yield warning("missing_animation", spot.id, spot.place(), message)


def _skills_of(game: Game, spot: Mention) -> list[str]:
    if spot.path == ("sprite",) and spot.kind == "role":
        return [game.rules.roles[spot.id].attack, *game.rules.roles[spot.id].skills]
    if spot.path == ("sprite",) and spot.kind == "monster":
        return [id for phase in game.rules.monsters[spot.id].phase_skills for id in phase]
    return []
