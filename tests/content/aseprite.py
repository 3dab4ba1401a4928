"""A model of Aseprite's Export Sprite Sheet, for a document whose cels can all be told apart."""

import json
from dataclasses import dataclass

SIZE = 16
LAYERS = ("legs", "head")
FRAMES = 7
EMPTY_FRAME = 4
TAGS = (("Idle", 1, 2), ("attack", 3, 5), ("attack 2", 5, 5), ("move", 6, 6))
"""Frame 0 has no tag, and one tag lies within another."""


@dataclass(frozen=True)
class Options:
    hash: bool = False
    split_layers: bool = False
    split_tags: bool = False
    ignore_empty: bool = False
    list_layers: bool = False
    only_tag: str | None = None
    names: str | None = None
    inner_padding: int = 0
    trim: bool = False


def export(options):
    """The JSON, and which frame and layer of the document has its pixels at each x of the sheet."""
    cels, sources = [], {}
    tags = [tag for tag in TAGS if tag[0] == options.only_tag] or (TAGS if options.split_tags else [None])
    for tag in tags:
        frames = range(tag[1], tag[2] + 1) if tag else range(FRAMES)
        for layer in LAYERS if options.split_layers else [None]:
            for number, frame in enumerate(frames):
                if frame == EMPTY_FRAME and options.ignore_empty:
                    continue
                x = 100 * len(cels)
                sources[x + options.inner_padding] = frame, layer
                cels.append((_name(options, tag, layer, frame, number, len(frames)), _cel(options, x, frame)))
    keys = [
        {"frame": frame, "bounds": {"x": 1, "y": 2, "w": 9, "h": 9}, "pivot": {"x": frame, "y": 9}}
        for frame in range(FRAMES)
    ]
    meta = {
        "version": "1.3.7",
        "frameTags": [{"name": name, "from": first, "to": last} for name, first, last in TAGS],
        "slices": [{"name": "feet", "keys": keys}],
    }
    if options.list_layers:
        meta["layers"] = [{"name": layer, "opacity": 255, "blendMode": "normal"} for layer in LAYERS]
    if options.hash:
        listed = "{" + ",".join(f"{json.dumps(name)}: {json.dumps(cel)}" for name, cel in cels) + "}"
    else:
        listed = json.dumps([{"filename": name, **cel} for name, cel in cels])
    return f'{{"frames": {listed}, "meta": {json.dumps(meta)}}}', sources


def _name(options, tag, layer, frame, number, count):
    default = "{title}" + " ({layer})" * bool(layer) + " #{tag}" * bool(tag) + " {frame}" * (count > 1)
    holding = [each for each in TAGS if each[1] <= frame <= each[2]]
    inner = tag or min(holding, key=lambda each: each[2] - each[1], default=("", 0, 0))
    return (options.names or default + ".aseprite").format(
        title="hero2",
        layer=layer or "",
        tag=inner[0],
        frame=number,
        frame001=f"{number + 1:03}",
        tagframe=frame - inner[1],
    )


def _cel(options, x, frame):
    left, side = (3, 9) if options.trim else (0, SIZE)
    padded = side + 2 * options.inner_padding
    return {
        "frame": {"x": x, "y": 0, "w": padded, "h": padded},
        "spriteSourceSize": {"x": left, "y": left, "w": side, "h": side},
        "sourceSize": {"w": SIZE, "h": SIZE},
        "duration": 10 * (frame + 1),
    }
