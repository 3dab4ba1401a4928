"""Sprites that will not be drawn as their author expects."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches

from kithway.assets import Sprite
from kithway.check.lint.survey import Mention, find_all, warning
from kithway.content import Game
from kithway.content.assets.aseprite import read_sheet
from kithway.content.assets.media import picture_size
from kithway.findings import Finding

ASKED_FOR = (
    "idle", "move", "walk", "run", "jump", "drop", "windup", "attack", "hurt", "stunned", "fall", "death",
    "die", "rummage", "talk", "open", "climb", "dash", "dodge", "wall_slide",
)  # fmt: skip
"""The animations that the engine looks for in any game."""


def lint_sprites(game: Game) -> Iterator[Finding]:
    named = [skill.animation.lower() for skill in game.rules.skills.values()]
    known = {*ASKED_FOR, *named, *(f"{name}_windup" for name in named)}
    for sprite, spot in find_all(game, Sprite):
        # After `load_story` there are no files to look at.
        paths = (sprite.sheet, *(strip.image for strip in sprite.strips.values()))
        if any(game.folder / path in game.origins.files for path in paths if path):
            yield from _uneven_strips(game, sprite, spot)
            names = read_sheet(game.folder / sprite.sheet).animations if sprite.sheet else sprite.strips
            yield from _animations(game, [name.lower() for name in names], known, spot)


def _uneven_strips(game: Game, sprite: Sprite, spot: Mention) -> Iterator[Finding]:
    for name, strip in sprite.strips.items():
        width, height = picture_size(game.folder / strip.image) or (0, 1)
        if strip.frames and width % strip.frames:
            problem = f"is {width} px wide, which does not divide into {strip.frames} frames; correct frames"
        elif not strip.frames and width > height and width % height:
            problem = f"is {width}x{height}, which does not divide into squares; say how many frames it has"
        else:
            continue
        yield warning("uneven_strip", strip.image, spot.place("strips", name), f'"{strip.image}" {problem}')


def _animations(game: Game, names: list[str], known: Collection[str], spot: Mention) -> Iterator[Finding]:
    lacking = sorted(name for name in known if name not in names)
    for name in names if len(names) > 1 else ():
        if name not in known and (nearest := get_close_matches(name, lacking, n=1, cutoff=0.8)):
            message = f'the animation "{name}" is never played; did you mean "{nearest[0]}"?'
            yield warning("unknown_animation", spot.id, spot.place("strips", name), message)
    if len(names) > 1 and "idle" not in names:
        message = f'this sprite has no "idle" animation, so "{names[0]}" stands in for it'
        yield warning("missing_animation", spot.id, spot.place(), message)
    for skill in (game.rules.skills[id] for id in _skills_of(game, spot)):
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
