"""A sheet of paper to draw on, and the finish that makes it look cut."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from math import pi, sin
from typing import Any, TypeAlias

import numpy as np
import skia
from numpy.typing import NDArray
from PIL import Image

from art.palette import Ink, argb, fade, opacity, radial, vertical
from art.shapes import Shape, box, oval, path

W, H = 1280, 720

Shadow: TypeAlias = tuple[float, float, float, str]
"""dx, dy, blur, colour."""


def paint(ink: Ink, blur: float = 0, mode: str | None = None) -> skia.Paint:
    """`mode` is a Skia blend mode without its `k`: SrcATop, Screen, DstOut..."""
    out = skia.Paint(AntiAlias=True)
    if isinstance(ink, str):
        out.setColor(argb(ink))
    else:
        out.setShader(ink)
    if blur:
        out.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    if mode:
        out.setBlendMode(getattr(skia.BlendMode, "k" + mode))
    return out


def pen(ink: Ink, width: float, blur: float = 0, mode: str | None = None) -> skia.Paint:
    out = paint(ink, blur, mode)
    out.setStyle(skia.Paint.kStroke_Style)
    out.setStrokeWidth(width)
    out.setStrokeCap(skia.Paint.kRound_Cap)
    out.setStrokeJoin(skia.Paint.kRound_Join)
    return out


class Sheet:
    """One transparent sheet of paper."""

    def __init__(self, w: int = W, h: int = H) -> None:
        self.w, self.h = w, h
        self.surface = skia.Surface(w, h)
        self.canvas = self.surface.getCanvas()

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, deg: float = 0, k: float = 1, flip: bool = False
    ) -> Iterator[None]:
        """Draw with the origin moved, turned, scaled by `k` and perhaps mirrored."""
        self.canvas.save()
        self.canvas.translate(x, y)
        self.canvas.scale(-k if flip else k, k)
        self.canvas.rotate(deg)
        yield
        self.canvas.restore()

    @contextmanager
    def stretched(self, kx: float, ky: float, skew: float = 0) -> Iterator[None]:
        self.canvas.save()
        self.canvas.skew(skew, 0)
        self.canvas.scale(kx, ky)
        yield
        self.canvas.restore()

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        self.canvas.save()
        self.canvas.clipPath(path(shape), skia.ClipOp.kIntersect, True)
        yield
        self.canvas.restore()

    def fill(self, shape: Shape, ink: Ink, lift: float = 0, blur: float = 0, mode: str | None = None) -> None:
        """`lift` casts a soft shadow on the paper already beneath the shape."""
        if lift:
            with self.at(0, lift * 0.7):
                self.canvas.drawPath(path(shape), paint("#10081C70", lift * 0.7, "SrcATop"))
        self.canvas.drawPath(path(shape), paint(ink, blur, mode))

    def line(
        self, shape: Shape, ink: Ink, width: float = 1, blur: float = 0, mode: str | None = None
    ) -> None:
        self.canvas.drawPath(path(shape), pen(ink, width, blur, mode))

    def cut(self, shape: Shape) -> None:
        self.fill(shape, "#000000", mode="DstOut")

    def glow(
        self, x: float, y: float, r: float, colour: str, a: float = 0.6, mode: str | None = "Screen"
    ) -> None:
        stops = [fade(colour, a * (1 - i / 8) ** 2.2) for i in range(9)]
        self.fill(oval(x, y, r), radial(x, y, r, *stops), mode=mode)

    def mist(self, y: float, h: float, colour: str, a: float = 0.6) -> None:
        stops = [fade(colour, a * sin(pi * i / 10) ** 2) for i in range(11)]
        self.fill(box(0, y - h, self.w, h * 2), vertical(y - h, y + h, *stops))

    def put(
        self,
        other: "Sheet",
        x: float = 0,
        y: float = 0,
        shadow: Shadow | None = None,
        tint: str | None = None,
        a: float = 1,
    ) -> None:
        """Lay another sheet on this one."""
        how = skia.Paint(Alphaf=a)
        if shadow:
            dx, dy, blur, colour = shadow
            how.setImageFilter(skia.ImageFilters.DropShadow(dx, dy, blur, blur, argb(colour)))
        if tint:
            how.setColorFilter(skia.ColorFilters.Blend(argb(tint), skia.BlendMode.kSrcATop))
        smooth = skia.SamplingOptions(skia.FilterMode.kLinear)
        self.canvas.drawImage(other.surface.makeImageSnapshot(), x, y, smooth, how)

    def pixels(self) -> NDArray[np.uint8]:
        """Rows of RGBA, not premultiplied."""
        return np.asarray(
            self.surface.toarray(colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType)
        )

    @classmethod
    def from_pixels(cls, pixels: NDArray[Any]) -> "Sheet":
        out = cls(pixels.shape[1], pixels.shape[0])
        data = np.ascontiguousarray(pixels.clip(0, 255).astype(np.uint8))
        image = skia.Image.fromarray(data, skia.kRGBA_8888_ColorType, skia.kUnpremul_AlphaType)
        out.canvas.drawImage(image, 0, 0)
        return out

    def grained(self, amount: float = 1) -> "Sheet":
        pixels = self.pixels().astype(np.float32)
        pixels[..., :3] += (grain(self.w, self.h) * amount)[..., None] * (pixels[..., :3] * 0.011 + 0.9)
        return Sheet.from_pixels(pixels + 0.5)

    def papered(
        self,
        rim: str,
        shadow: Shadow | None = (0, 3, 7, "#140A2860"),
        light: tuple[float, float] = (0, -1.3),
        grain: float = 1,
    ) -> "Sheet":
        """Finish a layer: a lit cut edge, paper grain and a baked drop shadow."""
        edged = Sheet(self.w, self.h)
        edged.put(self, *light, tint=rim[:7], a=opacity(rim))
        edged.put(self)
        out = Sheet(self.w, self.h)
        out.put(edged.grained(grain) if grain else edged, shadow=shadow)
        return out


@cache
def grain(w: int, h: int) -> NDArray[np.float32]:
    """Mulberry paper: three octaves of noise, and loose fibres."""
    rng = np.random.default_rng(1)
    out = np.zeros((h, w), np.float32)
    for cell, gain in ((2, 0.9), (6, 0.4), (40, 0.45)):
        noise = rng.normal(size=(h // cell + 1, w // cell + 1)).astype(np.float32)
        out += gain * np.asarray(Image.fromarray(noise).resize((w, h), Image.Resampling.BICUBIC))
    fibres = Sheet(w, h)
    for x, y in rng.random((w * h // 700, 2)) * (w, h):
        a, b, c, d = rng.normal(0, 7, 4)
        fibres.line(f"M{x} {y} Q{x + a} {y + b} {x + a + c} {y + b + d}", "#FFFFFF", 0.6)
    out += fibres.pixels()[..., 3] / 255 * 2.6
    return out
