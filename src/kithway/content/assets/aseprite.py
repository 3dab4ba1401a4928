"""Reads the JSON that Aseprite exports beside a sprite sheet. No picture is decoded here."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from kithway.content.reading.files import FileError, read_text
from kithway.content.reading.paths import Folder

DEFAULT_ANIMATION = "idle"

_NUMBERED = re.compile(r"(.*\D|)(\d{1,9})(\D*)")


@dataclass(frozen=True, slots=True)
class SheetFrame:
    rect: tuple[int, int, int, int]
    """Where its pixels are on the sheet: x, y, width, height."""
    offset: tuple[int, int]
    """Where those pixels sit in the whole frame, if its empty edges were trimmed."""
    size: tuple[int, int]
    """The size of the whole frame."""
    seconds: float


@dataclass(frozen=True, slots=True)
class SpriteSheet:
    image: Path
    frames: tuple[SheetFrame, ...]
    animations: Mapping[str, tuple[int, ...]]
    """Each tag, in lower case, with its frames in playing order. A sheet with no tags is all `idle`."""
    pivot: tuple[int, int] | None
    """The first pivot that a slice has, as a pixel of the whole frame."""


def read_sheet(path: Path) -> SpriteSheet:
    """Raises `FileError` if the file is not such an export."""
    try:
        export = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise FileError(f"not valid JSON ({error.msg}); export the sheet again", error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise FileError("not a sprite sheet; export it again") from error
    try:
        listed, meta = export["frames"], export.get("meta", {})
        frames = tuple(map(_frame, _in_order(listed) if isinstance(listed, dict) else listed))
        if not frames:
            raise FileError("the sheet has no frames")
        animations = {
            str(tag["name"]).strip().lower(): _playing_order(tag, len(frames))
            for tag in meta.get("frameTags", ())
        }
        return SpriteSheet(
            _image(path, meta.get("image")),
            frames,
            animations or {DEFAULT_ANIMATION: tuple(range(len(frames)))},
            _pivot(meta.get("slices", ())),
        )
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
        lacking = f': "{error.args[0]}" is missing' if isinstance(error, KeyError) else ""
        raise FileError(
            f"not a sprite sheet{lacking}; in Aseprite use File > Export Sprite Sheet with JSON Data on"
        ) from error


def _in_order(frames: Mapping[str, Any]) -> list[Any]:
    """A tool that sorts the keys of a hash puts "hero 10" before "hero 2", and tags count frames."""
    numbered = [match for name in frames if (match := _NUMBERED.fullmatch(name))]
    if len(numbered) < len(frames) or len({(match[1], match[3]) for match in numbered}) > 1:
        return list(frames.values())
    return [frames[match[0]] for match in sorted(numbered, key=lambda match: int(match[2]))]


def _frame(entry: Mapping[str, Any]) -> SheetFrame:
    if entry.get("rotated"):
        raise FileError("the sheet has rotated frames; export it without rotation")
    x, y, width, height = (int(entry["frame"][key]) for key in "xywh")
    if min(x, y, width, height) < 0:
        raise FileError("a frame has a negative position or size; export the sheet again")
    within = entry.get("spriteSourceSize", {"x": 0, "y": 0})
    whole = entry.get("sourceSize", {"w": width, "h": height})
    return SheetFrame(
        (x, y, width, height),
        (int(within["x"]), int(within["y"])),
        (int(whole["w"]), int(whole["h"])),
        max(1, int(entry.get("duration", 100))) / 1000,
    )


def _playing_order(tag: Mapping[str, Any], frame_count: int) -> tuple[int, ...]:
    first, last = int(tag["from"]), int(tag["to"])
    if not 0 <= first <= last < frame_count:
        raise FileError(
            f'the tag "{tag["name"]}" covers frames {first} to {last}, but the sheet has {frame_count}; '
            'export it again with "Ignore Empty" off'
        )
    order = tuple(range(first, last + 1))
    direction = tag.get("direction", "forward")
    if direction in ("reverse", "pingpong_reverse"):
        order = order[::-1]
    if direction in ("pingpong", "pingpong_reverse"):
        order += order[-2:0:-1]
    return order


def _image(sheet: Path, named: str | None) -> Path:
    if not named:
        return sheet.with_suffix(".png")
    # Older versions of Aseprite write the whole path as it was on the artist's machine.
    written = PureWindowsPath(named)
    image = sheet.parent / (written.name if written.anchor else written.as_posix())
    if image.is_file():
        return image
    return image.parent / (Folder(image.parent).match(image.parent, image.name) or image.name)


def _pivot(slices: list[Mapping[str, Any]]) -> tuple[int, int] | None:
    for key in (key for piece in slices for key in piece.get("keys", ()) if "pivot" in key):
        return int(key["bounds"]["x"] + key["pivot"]["x"]), int(key["bounds"]["y"] + key["pivot"]["y"])
    return None
