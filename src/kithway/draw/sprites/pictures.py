"""A game's pictures, decoded once and kept at the sizes asked for."""

import logging
import weakref
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from pathlib import Path

from pygame import Surface
from pygame.typing import Point

from kithway.assets import Sprite
from kithway.draw.paint import clear, place, resized, tinted
from kithway.draw.sprites.decoding import PictureError, decode_figure, decode_image
from kithway.draw.sprites.figures import IDLE, Figure
from kithway.draw.sprites.shelf import Shelf
from kithway.draw.sprites.stand_ins import Kind, colour_of, stand_in

Job = Callable[[], object]
"""A piece of loading. It is safe on a worker thread, and raises a `KithwayError` if a file is broken."""

log = logging.getLogger(__name__)


class Pictures:
    """What no job has loaded is loaded when first asked for; if it is broken, a stand-in is drawn."""

    def __init__(self, folder: Path, *, pixel_art: bool = False) -> None:
        self._folder = folder
        self.smooth = not pixel_art
        self._figures: dict[Hashable, Figure] = {}
        self._shelf = Shelf(pixels=6_000_000)

    def jobs(self, looks: Iterable[Sprite | None]) -> list[Job]:
        """One job for each sprite that is not decoded yet."""
        wanted = {_key(look): look for look in looks if look is not None}
        return [partial(self._decode, look) for key, look in wanted.items() if key not in self._figures]

    def release(self) -> None:
        """Forget everything, as when a scene ends or a file has changed."""
        self._figures = {}
        self._shelf.empty()

    def figure(
        self,
        look: Sprite | None,
        kind: Kind = "person",
        name: str = "",
        size: Point = (36, 96),
        *,
        only_idle: bool = False,
    ) -> Figure:
        """The sprite; with none, a stand-in of this kind and size, coloured by its name.

        With `only_idle` it may lack the other animations, which take most of the time to decode.
        """
        if look is not None:
            try:
                return self._decode(look, only_idle=only_idle)
            except PictureError as error:
                log.warning("%s", error)
                self._figures[_key(look)] = self.figure(None, kind, name, size)
                return self._figures[_key(look)]
        colour = colour_of(name)
        key = (kind, colour, size[0], size[1], only_idle)
        if key not in self._figures:
            self._figures[key] = stand_in(kind, colour, size[0], size[1], only_idle=only_idle)
        return self._figures[key]

    def icon(
        self,
        look: Sprite | None,
        size: int,
        name: str = "",
        *,
        silhouette: str | None = None,
        kind: Kind = "item",
    ) -> Surface:
        """A sprite's first frame in the middle of a square, or its shape alone in the colour `silhouette`."""

        def make() -> Surface:
            figure = self.figure(look, kind, name, (size * 0.8, size * 0.8), only_idle=True)
            picture, square = figure.idle.poses[0].picture, clear((size, size))
            place(square, self._fit(picture, size), (size // 2, size // 2), "center")
            return tinted(square, silhouette) if silhouette else square

        return self._shelf.get(("icon", _key(look) if look else (kind, name), size, silhouette), make)

    def portrait(
        self, portrait: Sprite | None, size: int, name: str = "", sprite: Sprite | None = None
    ) -> Surface:
        """A face that fills a square. With no portrait, it is the top of the character's sprite."""

        def make() -> Surface:
            figure = self.figure(portrait or sprite, "person", name, (size, size * 1.3), only_idle=True)
            pose, square = figure.idle.poses[0], clear((size, size))
            if portrait is None:
                bust = self._fit(pose.picture, round(size * 1.45))
                place(square, bust, (size // 2, size // 10), "midtop")
            else:
                place(square, self._fit(pose.whole(), size, exact=True), (size // 2, size), "midbottom")
            return square

        look = portrait or sprite
        return self._shelf.get(("portrait", _key(look) if look else name, portrait is None, size), make)

    def backdrop(self, path: str, size: tuple[int, int]) -> Surface:
        """An opaque picture that covers `size`, cropped evenly if its shape differs."""

        def make() -> Surface:
            sheet = Surface(size, 0, 32)
            picture = self.image(path)
            factor = max(size[0] / picture.width, size[1] / picture.height)
            fitted = resized(picture, (picture.width * factor, picture.height * factor), smooth=self.smooth)
            place(sheet, fitted, sheet.get_rect().center, "center")
            return sheet

        return self._shelf.get(("backdrop", path, size), make)

    def image(self, path: str) -> Surface:
        """A picture as it is in its file."""

        def make() -> Surface:
            try:
                return decode_image(self._folder / path)
            except PictureError as error:
                log.warning("%s", error)
                return clear((16, 9))

        return self._shelf.get(("image", path), make)

    def _decode(self, look: Sprite, *, only_idle: bool = False) -> Figure:
        key, figures = _key(look), self._figures
        if only_idle and key not in figures:
            key = key, IDLE
        if key not in figures:
            figures[key] = decode_figure(self._folder, look, smooth=self.smooth, only_idle=only_idle)
        return figures[key]

    def _fit(self, picture: Surface, size: int, *, exact: bool = False) -> Surface:
        factor = size / max(1, *picture.size)
        if not self.smooth and factor >= 2 and not exact:
            factor = int(factor)
        smooth = self.smooth or factor < 1
        return resized(picture, (picture.width * factor, picture.height * factor), smooth=smooth)


_keys: dict[int, str] = {}
"""By each living sprite's `id`. A frame asks for a dozen, and they are slow to make."""


def _key(look: Sprite) -> Hashable:
    """A sprite cannot be hashed, as it holds dictionaries. Two that are equal give the same JSON."""
    if id(look) not in _keys:
        _keys[id(look)] = look.model_dump_json(exclude={"meta"})
        weakref.finalize(look, _keys.pop, id(look), None)
    return _keys[id(look)]
