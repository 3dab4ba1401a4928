"""Which scenes need each picture, so that a player downloads only what they are about to see.

The groups are `menu`, `play` (for every scene of a playthrough), `level:ID`, `scene:world_map` and
`scene:credits`. A picture is put off until a level only if it is certain that no other scene can show it.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from kithway.content import Game
from kithway.content.assets.sheets import read_sheet
from kithway.content.origins import SETTINGS, Owner
from kithway.content.reading.paths import Folder
from kithway.content.reading.tree import leaves
from kithway.findings import Place

MENU, PLAY = "menu", "play"


def picture_groups(game: Game) -> dict[Path, set[str]]:
    """A picture that the game's YAML and maps never name is left out. Its Python may load it, in `play`."""
    groups: dict[Path, set[str]] = defaultdict(set)
    for level, tiled_map in game.maps.items():
        for file in tiled_map.files:
            groups[file.resolve()].add(f"level:{level}")
    for kind in ("image", "frames", "sheet"):
        for name, users in game.origins.mentions.get(kind, {}).items():
            for file, user in product(_pictures(game, kind, name), users):
                groups[file.resolve()].update(_groups_of(game, name, user))
    return {file: _widest(found) for file, found in groups.items()}


def _pictures(game: Game, kind: str, name: str) -> list[Path]:
    if kind == "frames":
        return [game.folder / file for file in Folder(game.folder).find_all(name)]
    return [game.folder / name if kind == "image" else read_sheet(game.folder / name).image]


def _groups_of(game: Game, name: str, user: Owner | Place) -> Iterator[str]:
    if isinstance(user, Place):
        yield from _levels_with(game, user)
    elif user == SETTINGS:
        yield from _groups_of_setting(game, name)
    elif user[0] == "monster":
        for place in game.origins.mentions.get("monster", {}).get(user[1]) or [user]:
            yield from _levels_with(game, place) if isinstance(place, Place) else [PLAY]
    elif user[0] == "skill":
        # The choice of a role shows its skills' icons, but not their effects.
        skill = game.rules.skills[user[1]]
        effects = [harm.sprite for harm in (skill.strike, skill.shoot, skill.area) if harm and harm.sprite]
        is_effect = any(name == sprite.sheet for sprite in effects)
        yield PLAY if is_effect and not (skill.icon and skill.icon.sheet == name) else MENU
    else:
        yield MENU if user[0] == "role" else PLAY


def _levels_with(game: Game, place: Place) -> list[str]:
    return [f"level:{name}" for name, level in game.levels.items() if level.map == place.file] or [PLAY]


def _groups_of_setting(game: Game, name: str) -> list[str]:
    presentation = game.presentation
    backgrounds = {"world_map": presentation.world_map.background, "credits": presentation.credits.background}
    scenes = [f"scene:{scene}" for scene, background in backgrounds.items() if background == name]
    uses = [value for value, _ in leaves(game.origins.entries[SETTINGS]) if value == name]
    return scenes if scenes and len(uses) == len(scenes) else [MENU]


def _widest(groups: set[str]) -> set[str]:
    """The menu's pictures stay loaded in play, and those of play in every level."""
    return {MENU} if MENU in groups else {PLAY} if PLAY in groups else groups
