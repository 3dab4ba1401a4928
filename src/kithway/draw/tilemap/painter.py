"""A whole map, ready to draw from any camera."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import Color, Rect, Surface

from kithway.draw.tilemap.blending import OVERLAPS, blend
from kithway.draw.tilemap.drawing import FARTHEST, NO_SHIFTS, Drawing, Moment
from kithway.draw.tilemap.image_layers import ImageDrawing
from kithway.draw.tilemap.object_layers import ObjectDrawing
from kithway.draw.tilemap.pixels import nearest
from kithway.draw.tilemap.stamps import Stamps
from kithway.draw.tilemap.tile_layers import TileDrawing
from kithway.draw.writing.fonts import Fonts
from kithway.tiled import ImageLayer, Layer, Map, ObjectLayer, TileLayer


def nothing_hidden(object_id: int) -> bool:
    return False


class MapPainter:
    """Making one decodes every image it will draw. That needs no window, and may be done on any thread.

    A `camera` is the map pixel at the top left of the surface. `smooth=False` scales and turns pixel art
    without blurring it. `exact` spends time on the colour of faint pixels, which only a file can show.
    """

    def __init__(
        self, tiled_map: Map, *, smooth: bool = True, fonts: Fonts | None = None, exact: bool = False
    ) -> None:
        tiled_map.require_orthogonal()
        self._parallax_origin = tiled_map.parallax_origin
        red, green, blue, alpha = tiled_map.background or (0, 0, 0, 0)
        self._backdrop = Color("black").lerp((red, green, blue), alpha / 255)
        stamps = Stamps(tiled_map, smooth=smooth, exact=exact)
        self._drawings: list[Drawing] = []
        for layer in tiled_map.layers:
            if not layer.visible or not layer.opacity:
                continue
            if isinstance(layer, TileLayer) and layer.gids:
                self._drawings.append(TileDrawing(tiled_map, layer, stamps))
            elif isinstance(layer, ImageLayer) and layer.image:
                self._drawings.append(ImageDrawing(layer, stamps.decode(layer.image)))
            elif isinstance(layer, ObjectLayer):
                self._drawings.append(ObjectDrawing(layer, stamps, fonts or Fonts()))
        self.choose_layers(lambda layer: True)

    def choose_layers(self, is_drawn: Callable[[Layer], bool]) -> None:
        """Which ones make up the background and the foreground from now on."""
        chosen = [each for each in self._drawings if is_drawn(each.layer)]
        self._front = [each for each in chosen if each.layer.inherited("foreground") is True]
        self._back = [each for each in chosen if each not in self._front]

    def draw_background(
        self,
        surface: Surface,
        camera: tuple[float, float],
        seconds: float = 0,
        hidden: Callable[[int], bool] = nothing_hidden,
        shifts: Mapping[int, tuple[int, int]] = NO_SHIFTS,
    ) -> None:
        """Paint every pixel: the map's colour, then the layers that lie behind the figures."""
        views = [self._view(each, surface, camera, parallax=True) for each in self._back]
        _draw(surface, self._back, views, Moment(seconds, hidden, shifts), self._backdrop)

    def draw_foreground(
        self,
        surface: Surface,
        camera: tuple[float, float],
        seconds: float = 0,
        hidden: Callable[[int], bool] = nothing_hidden,
        shifts: Mapping[int, tuple[int, int]] = NO_SHIFTS,
    ) -> None:
        views = [self._view(each, surface, camera, parallax=True) for each in self._front]
        _draw(surface, self._front, views, Moment(seconds, hidden, shifts))

    def draw_flat(self, surface: Surface, camera: tuple[float, float]) -> None:
        """As Tiled exports an image: all layers in their order, with no parallax and no background colour."""
        views = [self._view(each, surface, camera, parallax=False) for each in self._drawings]
        _draw(surface, self._drawings, views, Moment(0, nothing_hidden))

    def _view(
        self, drawing: Drawing, surface: Surface, camera: tuple[float, float], *, parallax: bool
    ) -> Rect:
        corner = []
        for axis in (0, 1):
            shift = drawing.layer.offset[axis] - camera[axis]
            if parallax:
                # A layer lies where it was drawn when the middle of the view is at the parallax origin.
                middle = camera[axis] + surface.size[axis] / 2
                shift += (1 - drawing.layer.parallax[axis]) * (middle - self._parallax_origin[axis])
            corner.append(min(max(-nearest(shift), -FARTHEST), FARTHEST))
        return Rect(corner, surface.size)


def _draw(
    surface: Surface,
    drawings: Sequence[Drawing],
    views: Sequence[Rect],
    moment: Moment,
    backdrop: Color | None = None,
) -> None:
    whole = surface.get_clip()
    rows = range(whole.top, whole.bottom)
    # From the front, find which rows of each layer can be seen at all.
    seen = []
    for drawing, view in zip(reversed(drawings), reversed(views), strict=True):
        if rows:
            seen.append((drawing, view, Rect(whole.left, rows.start, whole.width, len(rows))))
            rows = drawing.uncovered(view, rows)
    if rows and backdrop is not None:
        surface.fill(backdrop, (whole.left, rows.start, whole.width, len(rows)))
    try:
        for drawing, view, clip in reversed(seen):
            surface.set_clip(clip)
            if drawing.mode in OVERLAPS:
                blend(surface, drawing.mode, partial(drawing.draw, view=view, moment=moment))
            else:
                drawing.draw(surface, view, moment)
    finally:
        surface.set_clip(whole)
