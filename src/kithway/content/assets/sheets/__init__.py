"""Reads the JSON that Aseprite or TexturePacker exports beside a sprite sheet. No picture is decoded here.

The JSON lists rectangles of the picture, which we call cels, and tags, which are ranges of the frames in the
artist's document. With the default options each cel is one frame, in order. Other options split a frame into
a cel for each layer, repeat a frame for each of its tags, or leave frames out, and the tags' ranges do not
follow. The only trace of such an option is in the cels' names. So reading takes three steps:

1. `labels` reads each name as a document, a layer, a tag and a number.
2. `timeline` joins cels into frames, and finds the frames of each animation.
3. `reading` does the rest: sizes, padding, pivots, directions and repeats.

What cannot be worked out for certain is one of the sheet's `doubts`, which `kithway check` shows.
"""

from kithway.content.assets.sheets.reading import Cel, Clip, SheetFrame, SpriteSheet, read_sheet

__all__ = ["Cel", "Clip", "SheetFrame", "SpriteSheet", "read_sheet"]
