"""Packs frames into a PNG, and describes it in Aseprite's JSON."""

import json
from collections.abc import Mapping, Sequence
from math import sqrt
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from art.files import save_png
from art.paper import Sheet

Frame = tuple[Sheet, int]
"""A picture, and for how many milliseconds it shows."""

_FAINTEST = 6


def save_sheet(
    file: Path, animations: Mapping[str, Sequence[Frame]], pivot: tuple[int, int], colours: int = 128
) -> None:
    """Write `file` and the PNG beside it. Frames, all of one size, are trimmed; repeats are stored once."""
    frames = [frame for animation in animations.values() for frame in animation]
    cuts = [_trimmed(picture) for picture, _ in frames]
    atlas, places = _packed({pixels.tobytes(): pixels for pixels, _, _ in cuts})
    size = {"w": frames[0][0].w, "h": frames[0][0].h}
    described = []
    for index, ((pixels, left, top), (_, duration)) in enumerate(zip(cuts, frames, strict=True)):
        x, y = places[pixels.tobytes()]
        extent = {"w": pixels.shape[1], "h": pixels.shape[0]}
        described.append(
            {
                "filename": f"{file.stem} {index}",
                "frame": {"x": x, "y": y, **extent},
                "rotated": False,
                "trimmed": True,
                "spriteSourceSize": {"x": left, "y": top, **extent},
                "sourceSize": size,
                "duration": duration,
            }
        )
    tags, first = [], 0
    for name, animation in animations.items():
        tags.append({"name": name, "from": first, "to": first + len(animation) - 1, "direction": "forward"})
        first += len(animation)
    key = {"frame": 0, "bounds": {"x": 0, "y": 0, **size}, "pivot": {"x": pivot[0], "y": pivot[1]}}
    image = file.with_suffix(".png")
    meta = {
        "image": image.name,
        "format": "RGBA8888",
        "size": {"w": atlas.w, "h": atlas.h},
        "scale": "1",
        "frameTags": tags,
        "slices": [{"name": "anchor", "keys": [key]}],
    }
    save_png(atlas, image, colours)
    rows = ",\n".join(json.dumps(frame) for frame in described)
    text = f'{{"frames": [\n{rows}\n],\n"meta": {json.dumps(meta)}}}\n'
    file.write_text(text, encoding="utf-8", newline="\n")


def _trimmed(picture: Sheet) -> tuple[NDArray[np.uint8], int, int]:
    pixels = picture.pixels()
    pixels[pixels[..., 3] < _FAINTEST] = 0
    rows, columns = np.nonzero(pixels[..., 3])
    if not len(rows):
        return pixels[:1, :1], 0, 0
    left, top = int(columns.min()), int(rows.min())
    return pixels[top : rows.max() + 1, left : columns.max() + 1], left, top


def _packed(cuts: Mapping[bytes, NDArray[np.uint8]]) -> tuple[Sheet, dict[bytes, tuple[int, int]]]:
    """Shelves, tallest first, with a clear pixel between neighbours."""
    area = sum((cut.shape[0] + 1) * (cut.shape[1] + 1) for cut in cuts.values())
    width = max(round(sqrt(area) * 1.2), *(cut.shape[1] for cut in cuts.values()))
    places = {}
    x = y = bottom = 0
    for key, cut in sorted(cuts.items(), key=lambda entry: -entry[1].shape[0]):
        if x + cut.shape[1] > width:
            x, y = 0, bottom + 1
        places[key] = x, y
        x, bottom = x + cut.shape[1] + 1, max(bottom, y + cut.shape[0])
    atlas = np.zeros((bottom, width, 4), np.uint8)
    for key, (x, y) in places.items():
        atlas[y : y + cuts[key].shape[0], x : x + cuts[key].shape[1]] = cuts[key]
    return Sheet.from_pixels(atlas), places
