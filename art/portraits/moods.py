"""Expressions. A bust is shown 112 px wide, so each changes the eyes, brows, mouth and tilt of the head."""

from collections.abc import Callable
from dataclasses import dataclass

from art.hide import leather
from art.palette import INK
from art.paper import Sheet
from art.shapes import brush, oval

CREASE = "#B07050"
_THROAT, _TONGUE, _WATER = "#801C28", "#F07870", "#A8E4F8"


@dataclass(frozen=True)
class Features:
    """What stays a person's own, whatever they feel."""

    eye: float
    """Its height."""
    brow: float
    """Its thickness."""
    mouth: tuple[float, float]
    lip: str
    mouth_size: float = 1
    brow_y: float = -11
    brow_colour: str = INK


def eyes(
    s: Sheet, height: float, gaze: float = 1, lid: float = 0, tilt: float = 0, up: float = 0, iris: float = 1
) -> None:
    for x, flip, k in ((-10, False, 1), (19, True, 0.9)):
        with s.at(x, 2, tilt, k, flip):
            upper = f"M-9 0 Q-1 {lid - height * 2} 8 1"
            white = f"{upper} Q0 {height * 1.5} -9 0Z"
            s.fill(white, "#FFFFFF")
            with s.inside(white):
                look = -gaze if flip else gaze
                s.fill(oval(look, -0.5 - up, 4.6 * iris, 5.6 * iris), "#4C2428")
                s.fill(oval(look, -0.5 - up, 2.6 * iris, 3.4 * iris), INK)
                glint = look + (-1.8 if flip else 1.8) * iris, -2.2 * iris + lid * 0.4 - up
                s.fill(oval(*glint, 1.4 * iris), "#FFFFFF")
            s.line(white, CREASE, 0.7)
            s.fill(brush(f"M-11.5 -1 Q-1 {lid - height * 2 + 0.5} 8.5 1", 1, 3.2, 1), INK)


def _shut_eyes(s: Sheet, curve: str) -> None:
    for x, flip, k in ((-10, False, 1), (19, True, 0.9)):
        with s.at(x, 2, 0, k, flip):
            s.line(curve, INK, 2.8)


@dataclass(frozen=True)
class Mood:
    eyes: Callable[[Sheet, float], None]
    """Given the person's usual height of eye."""
    brows: tuple[tuple[float, float, float], tuple[float, float, float]]
    """For the near brow and the far one: how far its outer end, its middle and its inner end are raised."""
    mouth: Callable[[Sheet, str], None]
    """Drawn round the origin, given the colour of the lips."""
    tilt: float = 0
    sink: float = 0
    """How far the head is drawn into the shoulders."""
    flush: Callable[[Sheet], None] | None = None
    """On the skin, under the features."""
    mark: Callable[[Sheet], None] | None = None
    """Over the hair."""

    def draw(self, s: Sheet, own: Features) -> None:
        if self.flush:
            self.flush(s)
        self.eyes(s, own.eye)
        for x, flip, (outer, middle, inner) in zip((-12, 20.5), (False, True), self.brows, strict=True):
            with s.at(x, own.brow_y, flip=flip):
                curve = f"M-9.5 {-outer} Q0 {-middle} 9.5 {-inner}"
                s.fill(brush(curve, own.brow * 0.4, own.brow * 1.1, own.brow * 0.8), own.brow_colour)
        with s.at(*own.mouth, k=own.mouth_size):
            self.mouth(s, own.lip)


def _lips(curve: str) -> Callable[[Sheet, str], None]:
    return lambda s, lip: s.fill(brush(curve, 1.6, 3, 3, 1.6), lip)


def _open(shape: str, teeth: str = "", tongue: float | None = None) -> Callable[[Sheet, str], None]:
    def draw(s: Sheet, lip: str) -> None:
        s.fill(shape, _THROAT)
        with s.inside(shape):
            if tongue is not None:
                s.fill(oval(0, tongue, 6.5, 4.5), _TONGUE)
            if teeth:
                s.line(teeth, "#FFFFFF", 5.5)
        s.line(shape, lip, 1.4)

    return draw


def _drop(s: Sheet, x: float, y: float, k: float) -> None:
    with s.at(x, y, k=k):
        leather(s, "M0 -9 Q7 1 5 5 Q0 10 -5 5 Q-7 1 0 -9Z", _WATER, 1.5 / k)
        s.fill(oval(-1.6, 3, 1.2, 2), "#FFFFFF")


def _tears(s: Sheet) -> None:
    for curve in ("M-18 5 Q-10 9 -3 5.5", "M12 5.5 Q19 8.5 26 5"):
        s.fill(brush(curve, 3.4), _WATER)
    _drop(s, -17, 16, 0.75)


def _blush(s: Sheet) -> None:
    s.fill(oval(4, 13, 27, 7), "#F0404098", blur=2.6)
    for x in (-21, -16, -11, 19, 23.5, 28):
        s.line(f"M{x} 10.5 L{x - 2.5} 16.5", "#C02830", 1.2)


def _vein(s: Sheet) -> None:
    for deg in range(15, 375, 90):
        with s.at(48, -36, deg):
            leather(s, brush("M3 -11 Q3 -3 11 -3", 3, 5.5, 3), "#F03828", 1.3)


def _rays(s: Sheet) -> None:
    for deg in (-48, -24, 0):
        with s.at(26, -2, deg + 10):
            leather(s, "M22 0 L38 -3 L38 3Z", "#FFF0A0", 1.4)


def _dots(s: Sheet) -> None:
    for x, y, r in ((44, 4, 2.4), (52, -4, 3.4), (60, -16, 5)):
        leather(s, oval(x, y, r), "#FFFFFF", 1.4)


MOODS = {
    "happy": Mood(
        lambda s, _: _shut_eyes(s, "M-8 2 Q0 -7 7 2"),
        ((0, 6, 2), (0, 6, 2)),
        _lips("M-9 -2 Q0 7.5 10 -3"),
        tilt=6,
    ),
    "laughing": Mood(
        lambda s, _: _shut_eyes(s, "M-7 -5 L6 0 L-8 3"),
        ((1, 8, 4), (1, 8, 4)),
        _open("M-11 -4 Q0 -2 12 -5 Q10 10 1 10 Q-8 10 -11 -4Z", "M-11 -4 Q0 -2 12 -5", 9),
        tilt=-9,
        sink=-1,
    ),
    "sad": Mood(
        lambda s, h: eyes(s, h, 0, h * 0.9, -13, -1.5),
        ((-4, -3, 5), (-4, -3, 5)),
        _lips("M-7 4 Q0 -3 7 4"),
        tilt=8,
        sink=4,
        mark=_tears,
    ),
    "angry": Mood(
        lambda s, h: eyes(s, max(h * 0.85, 4), 0.5, 1.5, 15, iris=0.7),
        ((4, 1, -7), (4, 1, -7)),
        _open("M-10 6 Q-9 -4 0 -4 Q9 -4 10 6 Q0 3.5 -10 6Z", "M-10 -3 L10 -3"),
        tilt=3,
        sink=2,
        flush=lambda s: s.fill(oval(3, 2, 26, 16), "#F0302840", blur=4),
        mark=_vein,
    ),
    "surprised": Mood(
        lambda s, h: eyes(s, h * 0.4 + 5.8, 0, up=0.5, iris=0.58),
        ((2, 10, 4), (2, 10, 4)),
        _open("M0 -4 C7 -4 7 8.5 0 8.5 C-7 8.5 -7 -4 0 -4Z", tongue=9.5),
        tilt=-5,
        sink=-2,
        mark=_rays,
    ),
    "shy": Mood(
        lambda s, h: eyes(s, h, -4.5, h * 0.6, -5, -1),
        ((-2, 0, 3), (-2, 0, 3)),
        _lips("M-5 0 Q-2 3.5 0 1 Q2 3.5 5 0"),
        tilt=-10,
        sink=4,
        flush=_blush,
    ),
    "worried": Mood(
        lambda s, h: eyes(s, h * 0.6 + 2.8, 2.5, 0, -8, iris=0.72),
        ((-3, -1, 6), (-3, -1, 6)),
        _lips("M-9 3 Q-6 -2 -3 1 Q0 4 3 1 Q6 -2 9 3"),
        tilt=-2,
        sink=2,
        mark=lambda s: _drop(s, 36, -6, 1.15),
    ),
    "thinking": Mood(
        lambda s, h: eyes(s, h * 0.6 + 2, 4, 1, 0, 2.6, 0.8),
        ((-1, -1, -4), (3, 10, 3)),
        _lips("M0 3 Q5 0 11 0"),
        tilt=-7,
        mark=_dots,
    ),
}
