"""From a sheet's JSON to its frames and animations."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path, PureWindowsPath
from typing import Any

from kithway.content.assets.media import MAX_PICTURE_SIDE
from kithway.content.assets.sheets.labels import Label, has_default_names, read_labels
from kithway.content.assets.sheets.timeline import Tag, build_timeline
from kithway.content.reading.files import FileError, read_text
from kithway.content.reading.paths import Folder

MAX_CLIP_FRAMES = 10_000
"""A tag that repeats for longer than this simply goes round for ever."""

Entry = Mapping[str, Any]
Pair = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Cel:
    rect: tuple[int, int, int, int]
    """Where its pixels are on the sheet: x, y, width, height."""
    offset: Pair
    """Where those pixels sit in the whole frame, if its empty edges were trimmed."""
    rotated: bool = False
    """It lies on the sheet a quarter turn clockwise."""


@dataclass(frozen=True, slots=True)
class SheetFrame:
    cels: tuple[Cel, ...]
    """From the bottom layer up."""
    size: Pair
    seconds: float
    pivot: Pair | None = None


@dataclass(frozen=True, slots=True)
class Clip:
    frames: tuple[int, ...]
    """In playing order, with any repeats."""
    loops: bool = True


@dataclass(frozen=True, slots=True)
class SpriteSheet:
    image: Path
    frames: tuple[SheetFrame, ...]
    animations: Mapping[str, Clip]
    """By name, in lower case. A sheet that names none is all `idle`."""
    lists_tags: bool
    """Whether its exporter was asked for the tags, even if there were none."""
    doubts: tuple[str, ...]
    """Why it may not be drawn as it was in the editor, and what to do."""


class _Object(dict[str, Any]):
    """A JSON object that remembers repeated keys, as Aseprite may give many frames one name."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def read_sheet(path: Path) -> SpriteSheet:
    """Raises `FileError` if the file is not such an export."""
    try:
        export = json.loads(read_text(path), object_pairs_hook=_Object)
    except json.JSONDecodeError as error:
        raise FileError(f"not valid JSON ({error.msg}); export the sheet again", error.lineno) from error
    except (RecursionError, ValueError) as error:
        raise FileError("not a sprite sheet; export it again") from error
    try:
        return _sheet(path, export)
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
        lacking = f': "{error.args[0]}" is missing' if isinstance(error, KeyError) else ""
        raise FileError(
            f"not a sprite sheet{lacking}; in Aseprite use File > Export Sprite Sheet with JSON Data on, "
            "and in TexturePacker the format JSON (Hash) or JSON (Array)"
        ) from error


def _sheet(path: Path, export: Entry) -> SpriteSheet:
    listed, meta = export["frames"], export.get("meta", {})
    tags = [_tag(tag) for tag in meta.get("frameTags", ())]
    layers = [str(layer["name"]) for layer in meta.get("layers", ())]
    pairs = listed.pairs if isinstance(listed, _Object) else [(e.get("filename", ""), e) for e in listed]
    if not pairs:
        raise FileError("the sheet has no frames")
    names, entries = [str(name) for name, _ in pairs], [entry for _, entry in pairs]
    labels = read_labels(names, {tag.name: tag.length for tag in tags}, layers)
    if isinstance(listed, _Object):
        order = _order_of_hash(labels)
        names, entries = [names[i] for i in order], [entries[i] for i in order]
        labels = [labels[i] for i in order]
    # Some releases of Aseprite 1.2 moved the tags' ranges when they left out empty frames.
    may_be_moved = str(meta.get("version")).startswith("1.2") and all(t.last < len(names) for t in tags)
    timeline = build_timeline(
        labels, tags, layers, trust_numbers=has_default_names(names) and not may_be_moved
    )

    pivots = [keys for piece in meta.get("slices", ()) if (keys := _pivot_keys(piece))]
    frames = tuple(
        _frame(
            [entries[cel] for cel in frame.cels], _pivot_at(pivots[0], frame.in_document) if pivots else None
        )
        for frame in timeline.frames
    )
    animations = {tag.name.strip().lower(): _clip(tag, group) for tag, group in timeline.animations}
    if not tags and (named := export.get("animations")):
        # TexturePacker writes this list for PixiJS.
        frame_named = {names[cel]: index for index, frame in enumerate(timeline.frames) for cel in frame.cels}
        animations = {
            name.lower(): Clip(tuple(frame_named[cel] for cel in cels))
            for name, cels in named.items()
            if cels
        } or animations
    is_layered = any(len(frame.cels) > 1 for frame in frames)
    doubts = (*timeline.doubts, *_doubts(meta, tags, frames, len(pivots), is_layered=is_layered))
    return SpriteSheet(
        _image(path, meta.get("image")), frames, animations, "frameTags" in meta, tuple(dict.fromkeys(doubts))
    )


def _order_of_hash(labels: Sequence[Label]) -> list[int]:
    """A tool that sorts the keys of a hash puts "hero 10" before "hero 2", and tags count frames."""
    is_one_run = len({(label.title, label.layer, label.tag) for label in labels}) == 1
    is_numbered = len({label.number for label in labels} - {None}) == len(labels)
    order = list(range(len(labels)))
    return sorted(order, key=lambda index: labels[index].number or 0) if is_one_run and is_numbered else order


def _tag(entry: Entry) -> Tag:
    direction, repeat = entry.get("direction", "forward"), int(entry.get("repeat") or 0)
    tag = Tag(str(entry["name"]), int(entry["from"]), int(entry["to"]), direction, max(0, repeat))
    if not 0 <= tag.first <= tag.last:
        raise FileError(
            f'the tag "{tag.name}" covers frames {tag.first} to {tag.last}; '
            'export it again with "Ignore Empty" (--ignore-empty) off'
        )
    return tag


def _frame(entries: Sequence[Entry], pivot: Pair | None) -> SheetFrame:
    first = entries[0]
    whole = first.get("sourceSize", first["frame"])
    size = int(whole["w"]), int(whole["h"])
    # TexturePacker gives a pivot as shares of the frame, and writes the middle when none was set.
    shares = first.get("pivot") or first.get("anchor")
    if shares and (shares["x"], shares["y"]) != (0.5, 0.5):
        pivot = round(shares["x"] * size[0]), round(shares["y"] * size[1])
    if not 0 <= min(size) <= max(size) <= MAX_PICTURE_SIDE:
        raise FileError(f"a frame is {size[0]}x{size[1]}; export the sheet again")
    return SheetFrame(tuple(map(_cel, entries)), size, max(1, int(first.get("duration", 100))) / 1000, pivot)


def _cel(entry: Entry) -> Cel:
    x, y, width, height = (int(entry["frame"][key]) for key in "xywh")
    if min(x, y, width, height) < 0:
        raise FileError("a frame has a negative position or size; export the sheet again")
    within = entry.get("spriteSourceSize", {"x": 0, "y": 0})
    # "Inner Padding" makes the rectangle larger than its pixels, by the same amount on every side.
    spare = width - int(within.get("w", width))
    if 0 < spare == height - int(within.get("h", height)) and spare <= min(width, height):
        x, y, width, height = x + spare // 2, y + spare // 2, width - spare, height - spare
    rotated = bool(entry.get("rotated"))
    rect = (x, y, height, width) if rotated else (x, y, width, height)
    return Cel(rect, (int(within["x"]), int(within["y"])), rotated)


def _clip(tag: Tag, frames: list[int]) -> Clip:
    if tag.direction in ("reverse", "pingpong_reverse"):
        frames = frames[::-1]
    length = len(frames) * tag.repeat
    if tag.direction in ("pingpong", "pingpong_reverse"):
        # Each way counts as one repeat, and the frame at a turn is not shown twice.
        length = (len(frames) - 1) * tag.repeat + 1
        frames = frames + frames[-2:0:-1]
    if not tag.repeat or length > MAX_CLIP_FRAMES:
        return Clip(tuple(frames))
    return Clip(tuple(islice(cycle(frames), length)), loops=False)


def _pivot_keys(piece: Entry) -> list[tuple[int, Pair]]:
    """The frames at which a slice's pivot moves, and where to, as a pixel of the whole frame."""
    return [
        (int(key.get("frame", 0)), (int(box["x"] + pivot["x"]), int(box["y"] + pivot["y"])))
        for key in piece.get("keys", ())
        if (pivot := key.get("pivot")) and (box := key["bounds"])
    ]


def _pivot_at(keys: Sequence[tuple[int, Pair]], frame: int) -> Pair:
    return next((pivot for start, pivot in reversed(keys) if start <= frame), keys[0][1])


def _doubts(
    meta: Entry, tags: Sequence[Tag], frames: Sequence[SheetFrame], pivots: int, *, is_layered: bool
) -> Iterator[str]:
    for name, count in Counter(tag.name.strip().lower() for tag in tags).items():
        if count > 1:
            yield f'{count} of its tags are named "{name}"; rename all but one'
    for layer in meta.get("layers", ()) if is_layered else ():
        if layer.get("blendMode", "normal") != "normal" or any(
            c.get("zIndex") for c in layer.get("cels", ())
        ):
            yield (
                f'its layer "{layer["name"]}" has a blend mode or a z-index, which is lost when layers are '
                'split; export it with "Split Layers" (--split-layers) off'
            )
    if any(c.offset[0] >= f.size[0] > 0 or c.offset[1] >= f.size[1] > 0 for f in frames for c in f.cels):
        yield (
            'its frames are cells of a larger picture; export it with "Source" on Sprite (no --split-grid), '
            'or use the picture alone, with the sprite\'s "grid"'
        )
    if pivots > 1:
        yield f"{pivots} of its slices have a pivot, and the first is the anchor; take it off the others"
    if meta.get("related_multi_packs"):
        yield 'it is one of several; export it with "Multipack" off'


def _image(sheet: Path, named: str | None) -> Path:
    if not named:
        return sheet.with_suffix(".png")
    # Older versions of Aseprite write the whole path as it was on the artist's machine.
    written = PureWindowsPath(named)
    image = sheet.parent / (written.name if written.anchor else written.as_posix())
    if image.is_file():
        return image
    return image.parent / (Folder(image.parent).match(image.parent, image.name) or image.name)
