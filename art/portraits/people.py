"""Each person's bust, turned a little to the right. They keep inside the circle they are cut to."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from art.figures.heads import HAIR, SHEEN, STRAW, TAN, WHITE_HAIR
from art.figures.rig import SKIN
from art.hide import cord, leather, piece, sawtooth, scales
from art.palette import CREAM, GOLD, INK, JADE, OCHRE, RED, VIOLET, mix
from art.paper import Sheet
from art.portraits.moods import CREASE, Features, Mood, eyes
from art.shapes import box, brush, flower, leaf, oval, spiral

_LIP = "#C03434"


@contextmanager
def _held(s: Sheet, mood: Mood | None) -> Iterator[None]:
    """The head turns on the neck."""
    if mood is None:
        yield
        return
    with s.at(0, 30 + mood.sink, mood.tilt), s.at(0, -30):
        yield


def _mark(s: Sheet, mood: Mood | None) -> None:
    if mood and mood.mark:
        mood.mark(s)


def _shoulders(s: Sheet, coat: str, collar: str, width: float = 52, skin: str = SKIN) -> None:
    leather(s, box(-width * 0.2, 20, width * 0.42, 40, 6), mix(skin, CREASE, 0.25), 2)
    with piece(s, f"M{-width} 90 Q{-width} 48 -14 42 L2 58 L16 42 Q{width} 48 {width} 90Z", coat):
        for x in (-width * 0.68, width * 0.68):
            s.fill(flower(x, 64, 9), CREAM)
        leather(s, brush("M-15 40 L12 70", 10, 10), collar, 1.8)
        leather(s, brush("M17 40 Q6 62 -22 86", 10, 10), collar, 1.8)


def _face(s: Sheet, jaw: str, skin: str = SKIN, blush: float = 7) -> None:
    """`jaw` runs from the right temple round the chin to the left one."""
    with piece(s, oval(-32, 5, 6, 8.5), skin, 2):
        s.line("M-34 2 Q-30 4 -32 9", CREASE, 1.2)
    outline = f"M-31 -8 C-34 -52 36 -52 33 -8 {jaw}Z"
    s.fill(outline, skin)
    with s.inside(outline):
        s.line(outline, CREASE + "40", 6, blur=2)
        for x in (-15, 25):
            s.fill(oval(x, 15, blush, blush * 0.66), "#F0605080", blur=2.4)
    s.line(outline, INK, 2)


def _brows(s: Sheet, left: str, right: str, width: float, colour: str = INK) -> None:
    for curve in (left, right):
        s.fill(brush(curve, width * 0.3, width, width * 0.7), colour)


def _hair(s: Sheet, shape: str, *strands: str, colour: str = HAIR) -> None:
    with piece(s, shape, colour, 2.2):
        for strand in strands:
            s.fill(brush(strand, 1.8), SHEEN)


def _xiaoman(s: Sheet, mood: Mood | None, coat: str, collar: str, headdress: Callable[[Sheet], None]) -> None:
    with _held(s, mood):
        _hair(
            s,
            "M-12 -54 C-44 -80 -68 -40 -56 -6 Q-52 12 -62 26 C-30 20 -34 -20 -20 -40Z",
            "M-26 -56 C-58 -52 -42 -10 -52 16",
        )
        leather(s, brush("M-32 -18 C-52 -6 -38 18 -50 40", 5, 9, 1), RED, 1.8)
    _shoulders(s, coat, collar)
    with _held(s, mood):
        _face(s, "C34 16 22 34 7 37 C-12 35 -30 20 -31 -8")
        if mood:
            mood.draw(s, Features(5, 3, (6, 24), _LIP))
        else:
            eyes(s, 5)
            _brows(s, "M-21 -11 Q-12 -15 -3 -10", "M29 -11 Q21 -15 12 -10", 3)
            s.fill("M-3 22 Q6 25 15 21 Q8 34 -3 22Z", _LIP)
            s.fill("M-1 22.6 Q6 25 13 22 L12 24.5 Q6 27 1 24.6Z", "#FFFFFF")
        s.line("M7 8 L9.5 15 L6 16.5", CREASE, 1.4)
        _hair(
            s,
            "M-28 12 C-50 -30 -26 -56 2 -55 C30 -56 42 -30 34 2 Q30 -22 18 -28 Q-20 -30 -25 -8Z",
            "M-24 -36 Q-6 -54 20 -46",
        )
        headdress(s)
        _mark(s, mood)


def _forelock(s: Sheet) -> None:
    _hair(s, "M-4 -42 Q-22 -34 -19 -14 Q-10 -28 2 -36Z")


def _red_band(s: Sheet) -> None:
    leather(s, brush("M-36 -18 Q0 -38 36 -22", 8, 9, 8), RED, 1.8)
    leather(s, oval(7, -29, 4.6), GOLD, 1.6)
    _forelock(s)
    leather(s, brush("M-26 -47 L-12 -57", 7, 7), GOLD, 1.6)


def _lotus_crown(s: Sheet) -> None:
    _forelock(s)
    cord(s, "M-32 -50 L34 -56", GOLD, 2.2, 1.2)
    crown = (
        "M-12 -46 Q-22 -56 -17 -64 Q-9 -62 -6 -58 Q-5 -67 2 -71 Q9 -67 10 -58 Q14 -63 21 -63 Q24 -54 16 -46Z"
    )
    with piece(s, crown, GOLD, 2):
        s.fill(flower(2, -55, 8, 4), RED)
    s.fill(oval(5, -21, 2, 2.8), RED)


def _steel_band(s: Sheet) -> None:
    cord(s, "M-36 -60 L-10 -50 M-18 -68 L-22 -50", "#DDF2F0", 2.2, 1.2)
    leather(s, brush("M-36 -18 Q0 -38 36 -22", 9, 10, 9), "#1F7868", 1.8)
    leather(s, box(-2, -34, 18, 10, 2), "#DDF2F0", 1.6)
    _forelock(s)
    # The mask is pulled down, for talking.
    with piece(s, "M-26 27 Q0 46 27 32 L30 44 Q8 66 -28 44Z", RED, 2):
        scales(s, -14, 44, 4, 1, 4.4)


def _ahe(s: Sheet, mood: Mood | None) -> None:
    with _held(s, mood):
        _hair(s, "M-34 -20 C-44 20 -40 40 -46 60 L42 60 C38 30 44 10 34 -20Z")
    _shoulders(s, JADE, "#FFA8A0", 45)
    with _held(s, mood), s.at(0, 3, 0 if mood else -6):
        for x in (-30, 31):
            with piece(s, oval(x, -44, 16), HAIR, 2.2):
                s.line(spiral(x, -44, 12), SHEEN, 1.3)
        _face(s, "C37 18 22 33 5 34 C-14 34 -33 20 -31 -8", blush=10)
        if mood:
            mood.draw(s, Features(6.2, 2.2, (5.5, 23), _LIP, 0.8, -10))
        else:
            eyes(s, 6.2, gaze=-2, tilt=-5)
            s.fill(brush("M0 23 Q5.5 27 11 23", 3.2), _LIP)
        s.line("M6 13 Q8 15.5 5.5 16", CREASE, 1.3)
        # Her fringe lifts, to let the brows be seen.
        y = -18 if mood else -12
        _hair(
            s,
            "M-29 22 C-50 -30 -26 -53 2 -52 C32 -53 46 -28 33 18"
            f" L29 {y - 1} L14 {y} L12 {y - 10} L9 {y} L-10 {y} L-12 {y - 8} L-15 {y} L-24 {y + 1}Z",
            "M-22 -28 Q-12 -44 2 -45",
            "M24 -26 Q20 -40 10 -44",
        )
        for x, y, r, colour in ((-27, -32, 14, "#FF8A90"), (-14, -44, 8, GOLD), (30, -32, 8, CREAM)):
            s.fill(flower(x, y, r, 5), colour)
            s.fill(oval(x, y, 2.2), GOLD)
        leather(s, oval(-33, 19, 3, 4.4), JADE, 1.2)
        _mark(s, mood)


def _shitou(s: Sheet, mood: Mood | None) -> None:
    _shoulders(s, OCHRE, "#3C5878", 68, TAN)
    with _held(s, mood):
        _hair(s, "M-36 -24 L-42 4 L-35 0 L-34 18 L30 10 L40 0 L36 -24Z")
        _face(s, "L35 20 Q30 38 8 39 Q-24 39 -29 22 L-31 -8", TAN, 4)
        if mood:
            mood.draw(s, Features(3.6, 5.4, (6, 26), "#803020", 1.05, -9))
            s.line("M-20 12 L-12 17 M-18 17 L-14 12", "#985434", 1.4)
        else:
            eyes(s, 3.6, gaze=1.5, lid=1, tilt=4)
            _brows(s, "M-23 -9 L-1 -6", "M32 -12 L11 -7", 6.5)
            s.fill(brush("M-6 28 Q6 23 18 26", 1.4, 2.8, 1.6), "#803020")
            s.line("M2 32 L9 32 M-20 12 L-12 17 M-18 17 L-14 12", "#985434", 1.4)
        s.line("M7 3 L12 14 Q12 19 6 18 M1 17 Q-1 15 1 13", "#985434", 1.8)
        # His straw droops and perks with him.
        with s.at(16, 26, mood.sink * 11 if mood else 0), s.at(-16, -26):
            cord(s, "M16 26 Q34 26 48 14", "#9CC860", 1.6, 0.9)
            leather(s, leaf(46, 16, 16, -50, 0.3), STRAW, 1.2)
        with s.at(0, -2 if mood else 0):
            with piece(s, "M-70 -16 Q-26 -40 0 -68 Q28 -42 70 -24 Q0 -12 -70 -16Z", STRAW):
                for x in range(-56, 62, 14):
                    s.fill(brush(f"M0 -64 L{x} {-17 - x * 0.05}", 2.2), "#A86828")
                s.line("M-70 -17 Q0 -13 70 -25", "#A86828", 6)
            leather(s, oval(0, -66, 5), RED, 1.8)
        _mark(s, mood)


def _granny(s: Sheet, mood: Mood | None) -> None:
    _shoulders(s, "#984068", GOLD, 58)
    with _held(s, mood), s.at(0, 6, 0 if mood else 3):
        cord(s, "M-42 -56 L22 -48", GOLD, 2.6, 1.2)
        with piece(s, oval(-8, -52, 18, 15), WHITE_HAIR, 2.2):
            s.line(spiral(-8, -53, 11), SHEEN, 1.2)
        _face(s, "C40 14 30 28 18 32 Q8 42 -4 34 C-24 32 -35 16 -31 -8", "#F8D8B0")
        if not mood:
            eyes(s, 3.4, gaze=2.5, tilt=3)
            _brows(s, "M-21 -7 Q-12 -10 -3 -6", "M29 -10 Q21 -20 12 -11", 3, "#84747C")
        s.line("M7 2 Q16 14 10 17 L5 16", CREASE, 1.7)
        creases = "M-1 14 Q-9 20 -7 28 M16 14 Q23 18 22 25 M-17 8 Q-10 11 -4 8 M14 8 Q20 11 26 8"
        s.line(creases + " M-22 3 L-27 1 M-22 5 L-26 8 M4 32 Q8 33 12 31", CREASE, 1.1)
        if mood:
            mood.draw(s, Features(3.4, 3.2, (7, 24), "#A03030", 0.92, -9, "#6C5C68"))
        else:
            s.fill(brush("M-3 25 Q8 28 18 21", 1.2, 2.8, 1.6), "#A03030")
        s.fill(oval(-13, 24, 1.4), "#704030")
        crown = "M-30 4 C-48 -30 -24 -50 2 -49 C30 -50 44 -28 34 0 Q28 -24 6 -28 Q-22 -26 -30 4Z"
        _hair(s, crown, "M4 -46 Q-22 -44 -32 -22", "M8 -46 Q28 -42 34 -24", colour=WHITE_HAIR)
        with piece(
            s, "M-35 -8 Q-22 -36 5 -33 Q28 -36 37 -12 L33 -4 Q24 -28 5 -23 Q-20 -26 -29 0Z", "#4A2C54", 1.8
        ):
            sawtooth(s, "M-32 -12 Q0 -50 35 -16", 13, 5, GOLD)
        leather(s, oval(5, -28, 5, 6), JADE, 1.6)
        for x, y in ((14, -52), (22, -46), (20, -57)):
            s.fill(flower(x, y, 6.5, 4), GOLD)
        s.line(oval(-33, 17, 4), GOLD, 2)
        _mark(s, mood)


def _yan(s: Sheet, mood: Mood | None) -> None:
    with _held(s, mood):
        for x in (-58, -46):
            leather(s, brush(f"M-26 -34 C-52 -20 {x + 14} 10 {x} 44", 5, 8, 6), "#44547C", 1.8)
    _shoulders(s, "#7890B4", "#E8ECEC", 46, "#FCEED8")
    with _held(s, mood), s.at(0, 3, 0 if mood else 5), s.stretched(0.92, 1):
        _face(s, "C32 18 20 38 7 41 C-10 38 -29 20 -31 -8", "#FCEED8", 3)
        if mood:
            mood.draw(s, Features(4.4, 2.6, (6.5, 27), "#B05050", 0.9))
        else:
            eyes(s, 4.6, gaze=2, lid=4.5, tilt=-7)
            _brows(s, "M-21 -7 Q-10 -8 -3 -14", "M29 -7 Q19 -8 12 -14", 2.4)
            s.fill(brush("M0 28 Q6 28.5 13 26.5", 2.6), "#B05050")
        s.line("M6 3 L10 18 L6 19.5", CREASE, 1.4)
        s.fill(brush("M-22 19 L-9 14", 5), "#44547CD0")
        s.fill(oval(-8, 19, 1.3), "#44547C")
        _hair(s, "M-28 16 C-44 -20 -30 -44 2 -44 C32 -44 42 -20 33 4 Q28 -20 12 -26 Q-20 -22 -25 -6Z")
        s.fill(brush("M10 -28 C30 -20 24 0 36 16", 5, 3, 0.6), HAIR)
        with piece(s, "M-36 -22 L-30 -60 L6 -70 L32 -60 L36 -24 Q0 -38 -36 -22Z", "#44547C", 2.2):
            s.line("M6 -70 L6 -34", INK, 1.3)
            s.line("M-36 -27 Q0 -43 36 -29", "#B8C8DC", 5)
            scales(s, -22, -52, 2, 1, 5, "#7890B4")
        leather(s, box(0, -48, 12, 10, 2), "#C8F0DC", 1.4)
        cord(s, "M-50 10 L-24 -12", "#C88848", 3, 1.2)
        leather(s, leaf(-48, 8, 17, 140, 0.4), "#28244C", 1.4)
        _mark(s, mood)


PORTRAITS: dict[str, Callable[[Sheet, Mood | None], None]] = {
    "you": lambda s, mood: _xiaoman(s, mood, RED, GOLD, _red_band),
    "mage": lambda s, mood: _xiaoman(s, mood, VIOLET, GOLD, _lotus_crown),
    "assassin": lambda s, mood: _xiaoman(s, mood, "#1F7868", "#A8E0C8", _steel_band),
    "ahe": _ahe,
    "shitou": _shitou,
    "granny": _granny,
    "yan": _yan,
}
"""`you` is Xiaoman as she comes home, and as the warrior."""
