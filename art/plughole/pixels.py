"""The palette, and a picture that is drawn on in its letters."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from PIL import Image, ImageDraw

GAME = Path(__file__).resolve().parents[2] / "src" / "kithway" / "games" / "templates" / "rooms"
TILE = 16

INK = {
    "k": "#1B1424", "n": "#2A2340", "d": "#443A5C", "m": "#6E6488", "l": "#B4B0C8", "w": "#FFF8E8",
    "G": "#24604A", "g": "#4FA84E", "e": "#A5DC5C", "y": "#FFDB5E", "o": "#F2923C", "r": "#D9484B",
    "R": "#8E2C48", "p": "#F59CB0", "v": "#9560C0", "H": "#4A2E30", "h": "#85513A", "t": "#C99360",
    "c": "#F5DBA8", "B": "#2B4C8C", "b": "#4592D8", "a": "#8FE3EA", "T": "#16343F", "u": "#2F7078",
}  # fmt: skip

Point = tuple[float, float]


def colour(ink: str) -> str | tuple[int, int, int, int]:
    """A letter of INK, `.` for none, or a colour in full."""
    return (0, 0, 0, 0) if ink == "." else INK.get(ink, ink)


class Picture:
    """Shapes are placed by their left, top, width and height. Each call that draws returns the picture."""

    def __init__(self, width: int, height: int, ink: str = ".") -> None:
        self.width, self.height = width, height
        self.image = Image.new("RGBA", (width, height), colour(ink))
        self._draw = ImageDraw.Draw(self.image)

    @classmethod
    def of(cls, image: Image.Image) -> Self:
        picture = cls(*image.size)
        picture.image.paste(image.convert("RGBA"))
        return picture

    def box(self, x: float, y: float, width: float, height: float, ink: str) -> Self:
        self._draw.rectangle((x, y, x + width - 1, y + height - 1), colour(ink))
        return self

    def oval(self, x: float, y: float, width: float, height: float, ink: str) -> Self:
        self._draw.ellipse((x, y, x + width - 1, y + height - 1), colour(ink))
        return self

    def ball(self, x: int, y: int, width: int, height: int, inks: str) -> Self:
        """An oval lit from the upper left. The inks are its shade, its body and, if given, its shine."""
        rim = max(1, min(width, height) // 7)
        self.oval(x, y, width, height, inks[0]).oval(x, y, width - rim, height - rim, inks[1])
        if inks[2:]:
            self.oval(x + width // 5, y + height // 7, max(2, width // 4), max(1, height // 6), inks[2])
        return self

    def arc(self, box: tuple[int, int, int, int], start: int, end: int, ink: str, thick: int = 1) -> Self:
        x, y, width, height = box
        self._draw.arc((x, y, x + width - 1, y + height - 1), start, end, colour(ink), thick)
        return self

    def line(self, ink: str, *points: Point, thick: int = 1) -> Self:
        self._draw.line(points, colour(ink), thick, "curve")
        return self

    def shape(self, ink: str, *points: Point) -> Self:
        self._draw.polygon(points, colour(ink))
        return self

    def dots(self, ink: str, *points: Point) -> Self:
        self._draw.point(points, colour(ink))
        return self

    def put(self, other: "Picture | str", x: int = 0, y: int = 0) -> Self:
        self.image.alpha_composite((typed(other) if isinstance(other, str) else other).image, (x, y))
        return self

    def stand(self, other: "Picture", x: int, ground: int) -> Self:
        return self.put(other, x - other.width // 2, ground - other.height)

    def outlined(self, ink: str = "k") -> "Picture":
        """With a line round all that is drawn. It needs a clear pixel there."""
        edged, mask = Picture(self.width, self.height), self.image.getchannel("A")
        for step in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            edged.image.paste(colour(ink), step, mask)
        return edged.put(self)

    def cut(self, x: int, y: int, width: int, height: int) -> "Picture":
        return Picture.of(self.image.crop((x, y, x + width, y + height)))

    def mirrored(self) -> "Picture":
        return Picture.of(self.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT))

    def upended(self) -> "Picture":
        return Picture.of(self.image.transpose(Image.Transpose.FLIP_TOP_BOTTOM))

    def turned(self, quarters: int) -> "Picture":
        return Picture.of(self.image.rotate(-90 * quarters, expand=True))

    def save(self, name: str) -> None:
        file = GAME / "art" / f"{name}.png"
        file.parent.mkdir(parents=True, exist_ok=True)
        self.image.save(file, optimize=True)


def typed(rows: str) -> Picture:
    """A picture written as its rows, with a space between them and a letter of INK for each pixel."""
    lines = rows.split()
    picture = Picture(max(map(len, lines)), len(lines))
    for y, line in enumerate(lines):
        for x, ink in enumerate(line):
            picture.dots(ink, (x, y))
    return picture


def edged(rows: str) -> Picture:
    inside = typed(rows)
    return Picture(inside.width + 2, inside.height + 2).put(inside, 1, 1).outlined()


def load(name: str) -> Picture:
    return Picture.of(Image.open(GAME / "art" / f"{name}.png"))


def sheet(*rows: Sequence[Picture]) -> Picture:
    """Frames of one size on a grid, with a row for each animation."""
    width, height = rows[0][0].width, rows[0][0].height
    whole = Picture(width * max(map(len, rows)), height * len(rows))
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            whole.put(frame, x * width, y * height)
    return whole
