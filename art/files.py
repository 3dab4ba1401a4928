"""Where baked files go, and how a picture is made small."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from art.paper import Sheet

GAME = Path(__file__).resolve().parent.parent / "src" / "kithway" / "games" / "lantern"

_SAMPLES = 30_000


def save_png(sheet: Sheet, file: Path, colours: int | None = 256) -> None:
    """Write a palette PNG, about a third the size of a full one. `colours=None` keeps every colour."""
    file.parent.mkdir(parents=True, exist_ok=True)
    pixels = sheet.pixels()
    opaque = bool(pixels[..., 3].min() == 255)
    if colours is None:
        Image.fromarray(pixels[..., :3] if opaque else pixels).save(file, optimize=True)
        return
    indices, palette = _quantise(pixels, colours)
    image = Image.fromarray(indices)
    image.putpalette(palette[:, :3].tobytes())
    if opaque:
        image.save(file, optimize=True)
    else:
        image.save(file, optimize=True, transparency=palette[:, 3].tobytes())


def save_jpeg(sheet: Sheet, file: Path, quality: int = 80) -> None:
    """For a picture that fills the screen. Colour is kept at full resolution, or red edges would bleed."""
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(sheet.pixels()[..., :3]).save(file, quality=quality, subsampling=0, optimize=True)


def _quantise(pixels: NDArray[np.uint8], colours: int) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """K-means on premultiplied colour. Pillow's own RGBA quantiser bands soft edges and glows."""
    packed, where, counts = np.unique(
        np.ascontiguousarray(pixels).view("<u4").ravel(), return_inverse=True, return_counts=True
    )
    points = packed.view(np.uint8).reshape(-1, 4).astype(np.float32)
    points[:, :3] *= points[:, 3:] / 255
    step = len(points) // _SAMPLES + 1
    # The root of the count keeps small bright details from being outvoted by a sky.
    centres = _cluster(points[::step], np.sqrt(counts[::step]), colours - 1)
    # What is solid stays solid and what is empty stays empty, or a sprite would show its rectangle.
    centres[centres[:, 3] > 250, 3] = 255
    centres = np.vstack([np.zeros((1, 4), np.float32), centres[np.argsort(centres.sum(1), kind="stable")]])
    indices = _nearest(points, centres)[where].reshape(pixels.shape[:2])
    centres[:, :3] *= 255 / np.maximum(centres[:, 3:], 1)
    return indices.astype(np.uint8), centres.round().clip(0, 255).astype(np.uint8)


def _cluster(points: NDArray[np.float32], weights: NDArray[np.float64], n: int) -> NDArray[np.float32]:
    rng = np.random.default_rng(0)
    seeds = [int(weights.argmax())]
    distance = np.full(len(points), np.inf)
    while len(seeds) < n:
        distance = np.minimum(distance, ((points - points[seeds[-1]]) ** 2).sum(1))
        odds = distance * weights
        if not odds.any():
            break
        seeds.append(int(rng.choice(len(points), p=odds / odds.sum())))
    centres = points[seeds]
    for _ in range(6):
        owner = _nearest(points, centres)
        mass = np.bincount(owner, weights, len(centres))
        for channel in range(4):
            total = np.bincount(owner, weights * points[:, channel], len(centres))
            centres[mass > 0, channel] = total[mass > 0] / mass[mass > 0]
    return centres


def _nearest(points: NDArray[np.float32], centres: NDArray[np.float32]) -> NDArray[np.intp]:
    half_lengths = (centres**2).sum(1) / 2
    chunks = np.array_split(points, len(points) // 4096 + 1)
    return np.concatenate([(half_lengths - chunk @ centres.T).argmin(1) for chunk in chunks])
