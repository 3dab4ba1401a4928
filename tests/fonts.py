"""Makes a tiny font."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def _block(height):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, height), (900, height), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def font_with(characters, short=""):
    """A TrueType font that draws each of these characters as a solid block, and the `short` ones as a bar."""
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder([".notdef", "block", "bar"])
    font.setupCharacterMap(
        dict.fromkeys(map(ord, characters), "block") | dict.fromkeys(map(ord, short), "bar")
    )
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": _block(700), "bar": _block(200)})
    font.setupHorizontalMetrics({".notdef": (1000, 0), "block": (1000, 100), "bar": (1000, 100)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(file := io.BytesIO())
    return file.getvalue()
