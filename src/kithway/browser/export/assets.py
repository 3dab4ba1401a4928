"""Moves a game's pictures, sounds and fonts out of its folder, into packs that the page downloads.

The loader checks that each such file is there, and reads a picture's size from it. So each leaves a stub of a
few bytes, which also holds the id by which the stand-in for pygame asks the page for the real thing.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import Any

import pygame

from kithway.authoring.errors import AuthoringError
from kithway.browser.export.code import Files
from kithway.browser.export.groups import PLAY, picture_groups
from kithway.content import Game
from kithway.draw.sprites.decoding import PictureError, decode_image
from kithway.png import encode_png
from kithway.story.scripting.commands import Direction
from kithway.tiled import ImageLayer

_DECODED_BY_BROWSERS = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_PICTURES = (*_DECODED_BY_BROWSERS, ".bmp", ".tga", ".qoi", ".tif", ".tiff", ".svg")
_PLAYED_BY_BROWSERS = (".ogg", ".oga", ".opus", ".wav", ".mp3", ".flac")
_SOUNDS = (*_PLAYED_BY_BROWSERS, ".aif", ".aiff", ".mod", ".xm", ".it", ".s3m")
_LARGEST_SOUND_EFFECT = 100_000
"""In bytes. A larger sound has a pack to itself."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def mark(asset_id: str) -> bytes:
    return f"kithway:{asset_id}".encode()


@dataclass(slots=True)
class _Asset:
    data: bytes
    groups: set[str] = field(default_factory=set)
    notes: dict[str, Any] = field(default_factory=dict)


class Assets:
    """Two files that hold the same bytes are one asset."""

    def __init__(self) -> None:
        self._assets: dict[str, _Asset] = {}
        self.picture_sizes: dict[str, tuple[int, int]] = {}
        self.warnings: list[str] = []

    def add(self, asset_id: str, data: bytes, groups: Iterable[str], **notes: Any) -> None:
        asset = self._assets.setdefault(asset_id, _Asset(data))
        asset.groups.update(groups)
        asset.notes |= notes

    def take_from(self, game: Game, files: list[Path]) -> Files:
        """Returns the game's folder, with stubs."""
        groups, mentions = picture_groups(game), game.origins.mentions
        in_maps = {file.resolve() for tiled_map in game.maps.values() for file in tiled_map.files}
        music = {game.folder / name for name in _music(game) if name}
        folder: Files = {}
        for file in files:
            path, name, suffix = game.folder / file, file.as_posix(), file.suffix.lower()
            if suffix in _PICTURES or name in mentions.get("image", {}):
                is_sprite = path.resolve() not in in_maps or name in mentions.get("image", {})
                folder[name] = self._picture(path, groups.get(path.resolve()), is_sprite=is_sprite)
            elif suffix in _SOUNDS or name in mentions.get("sound", {}):
                is_effect = name in mentions.get("sound", {}) and path not in music
                folder[name] = self._sound(path, name, is_effect=is_effect)
            else:
                folder[name] = path.read_bytes()
        for level, data in _embedded_pictures(game):
            self.picture_sizes[digest(data)] = pygame.image.load(BytesIO(data)).size
            self.add(digest(data), data, [f"level:{level}"])
        return folder

    def packed(self) -> tuple[Files, dict[str, Any]]:
        """The packs, and what the page's manifest says of them. Assets with the same groups share a pack."""
        alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for asset_id, asset in sorted(self._assets.items()):
            alike[tuple(sorted(asset.groups))].append(asset_id)
        files, packs, assets = {}, {}, {}
        for groups, ids in alike.items():
            data = b"".join(self._assets[asset_id].data for asset_id in ids)
            pack, start = f"data/{digest(data)}.bin", 0
            files[pack], packs[pack] = data, groups
            for asset_id in ids:
                end = start + len(self._assets[asset_id].data)
                assets[asset_id] = {"pack": pack, "start": start, "end": end, **self._assets[asset_id].notes}
                start = end
        return files, {"packs": packs, "assets": assets}

    def _picture(self, path: Path, groups: set[str] | None, *, is_sprite: bool) -> bytes:
        data = path.read_bytes()
        try:
            picture = decode_image(path)
        except PictureError as error:
            if groups:
                raise AuthoringError(str(error)) from error
            return data
        if path.suffix.lower() not in _DECODED_BY_BROWSERS:
            data = b"".join(encode_png(*picture.size, [pygame.image.tobytes(picture, "RGBA")], alpha=True))
        self.picture_sizes[asset_id := digest(data)] = picture.size
        self.add(asset_id, data, groups or [PLAY], **({"isSprite": True} if is_sprite else {}))
        header, *_, end = encode_png(*picture.size, [], alpha=True)
        return header + mark(asset_id) + end

    def _sound(self, path: Path, name: str, *, is_effect: bool) -> bytes:
        asset_id = digest(data := path.read_bytes())
        if path.suffix.lower() in _SOUNDS and path.suffix.lower() not in _PLAYED_BY_BROWSERS:
            self.warnings.append(f"{name}: browsers cannot play this; save it as Ogg or MP3")
        is_small = len(data) <= _LARGEST_SOUND_EFFECT
        groups = ["sounds"] if is_effect or is_small else []
        self.add(asset_id, data, groups if is_small else [*groups, f"sound:{asset_id}"], name=name)
        return b"OggS" + mark(asset_id)


def _music(game: Game) -> Iterator[str | None]:
    """The sounds that loop, and so can wait for their download."""
    presentation = game.presentation
    yield from (scene.music for scene in (presentation.menu, presentation.world_map, presentation.credits))
    for level in game.levels.values():
        yield from (level.music, level.boss_music, level.ambience)
    for command in game.script.book.commands.values():
        if isinstance(command, Direction) and command.verb == "music":
            yield command.arguments.get("sound")


def _embedded_pictures(game: Game) -> Iterator[tuple[str, bytes]]:
    for level, tiled_map in game.maps.items():
        images = [layer.image for layer in tiled_map.layers if isinstance(layer, ImageLayer)]
        for tileset in tiled_map.tilesets.values():
            images += [tileset.image, *(tile.image for tile in tileset.described.values())]
        yield from ((level, image.embedded) for image in images if image and image.embedded)
