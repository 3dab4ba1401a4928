"""The scores. Each place has a tune of its own, and hears the lantern theme in its own mode."""

from art.music.notation import Piece, Tune, Verse
from art.synth.instruments import bell, bowl, fiddle, flute, lute, zither

# Steps that move the theme from the gong mode, which ends on 1, to the other four.
SHANG, JUE, ZHI, YU = 1, 2, -2, -1

THEME = Tune(
    "3 - 5 - 6 - - 1' | 5 - - - 3 - 2 3 | 5 - 6 5 3 - 1 - | 2 - - - - - 0 0 |"
    "3 - 5 - 6 - - 1' | 2' - - 1' 6 - 5 - | 3 5 2 - - 3 6, 2 | 1 - - - - - 0 0",
    "1 3 1 5 6 2 5 1",
)
THEME_IN_THREE = Tune(
    "3 - 5 6 - 1' | 5 - - 3 2 3 | 5 6 5 3 - 1 | 2 - - - - 0 |"
    "3 - 5 6 - 1' | 2' - 1' 6 - 5 | 3 5 2 3 6, 2 | 1 - - - - 0",
    THEME.roots,
)
THEME_AS_A_MARCH = Tune(
    "3 - - - 5 - - - | 6 - - - - - 1' - | 5 - - - - - - - | 3 - - - 2 - 3 - |"
    "5 - - - 6 - 5 - | 3 - - - 1 - - - | 2 - - - 3 - 2 - | 1 - - - - - 0 0",
    "1 6 1 3 1 6 5 1",
)
HOMECOMING = Tune(
    "1' - - 6 1' - 2' - | 3' - - - 2' - 1' - | 6 - 1' 6 5 - 3 5 | 6 - - - - - 0 0 |"
    "2' - - 3' 2' - 1' 6 | 5 - - 6 3 - - - | 2 - 3 5 6 - 5 3 | 5 - - - - - 0 0",
    "6 1 2 6 2 3 2 5",
)
ROAD = Tune(
    "5, - 1 2 5 - 3 - | 2 3 2 1 2 - - - | 1 - 6, 1 2 - 5 3 | 2 - - - - - 0 0 |"
    "5 - 5 6 5 - 3 2 | 1 2 3 - 2 - 1 - | 6, - 2 - 1 6, 5, 6, | 5, - - - - - 0 0",
    "5 2 6 2 5 1 2 5",
)
TEAHOUSE = Tune(
    "5 - 3 5 6 5 3 - | 2 3 5 3 2 - 1 - | 6, 1 2 - 3 5 3 2 | 3 - - - - - 0 0 |"
    "5 - 3 5 6 1' 6 - | 5 6 5 3 2 - - 3 | 5, - 6, 1 3 - 2 - | 1 - - - - - 0 0",
    "1 5 6 1 6 2 5 1",
)
FERRY = Tune(
    "5 - 6 1' - 6 | 5 - 3 5 - - | 2 - 3 5 6 3 | 2 - - - - 0 |"
    "5 - 6 1' - 2' | 3' 2' 1' 6 - - | 2' - 1' 6 5 6 | 5 - - - - 0",
    "5 1 5 2 5 6 2 5",
)
EGRETS = Tune(
    "2' - - 2' 3' 2' | 1' - 6 1' - - | 6 - - 6 1' 6 | 5 - 3 2 - - |"
    "1 2 3 5 - 6 | 1' - 2' 6 - - | 5 3 2 3 - 6 | 5 - - - - 0",
    "2 6 2 5 1 6 2 5",
)
MOON = Tune(
    "6, - - - 3 - - 2 | 3 - 5 3 2 - 1 - | 2 - - 3 1 - 6, 5, | 6, - - - - - 0 0 |"
    "6 - - - 5 - 6 1' | 6 - 5 - 3 - - - | 2 - 5 3 2 - 1 2 | 6, - - - - - 0 0",
    "6 1 2 6 6 1 2 6",
)
EMBERS = Tune(
    "2 - 0 2 1 2 0 6, | 2 - 0 3 5 3 2 - | 1 - 0 1 6, 1 0 5, | 6, - - - - - 0 0 |"
    "2 - 0 2 5 6 0 5 | 6 - 1' 6 5 - 3 - | 5 3 2 - 1 - 6, 1 | 2 - - - - - 0 0",
    "2 2 1 6 2 6 5 2",
)
CLOUDS = Tune(
    "3 - - - - - 6 - | 5 - 3 - - - 0 0 | 2 - 3 - 6, - - 1 | 3 - - - - - 0 0 |"
    "6 - - - 1' - 2' - | 3' - - - 2' 1' 6 - | 5 - - 6 2 - 5 - | 3 - - - - - 0 0",
    "6 1 2 6 6 1 5 6",
)
CHASE = Tune(
    "6, 6, 1 6, 2 6, 3 2 | 6, 6, 1 2 3 - 5 3 | 2 2 3 2 5 2 6 5 | 3 2 1 2 3 - - - |"
    "6 6 5 6 1' 6 5 3 | 5 5 3 5 6 5 3 2 | 1 2 3 5 3 2 1 5, | 6, - 6, - 6, - 0 0",
    "6 6 2 1 6 5 1 6",
)

_STILL, _FLOWING, _WALKING = "0 . 3 . 5 . . .", "0 3 5 6 8 6 5 3", "0 . 5 3 . 5 3 ."
_ROWING, _DRIPPING, _DRIVING = "0 3 5 8 5 3", "0 . . 5 . . 8 .", "0 0 3 0 5 0 3 5"
_STROLL, _OARS = "b... ..t. b... t...", "d... t.b. ..t."
_BELLOWS, _BATTLE = "D... ..d. ..D. b... D... ..d. d.d. b.t.", "D.tt d.D. c.tt d.dd D.tt d.D. c.d. dddd"
_TOLL = "G" + "." * 63

PIECES = {
    "title": Piece(
        62,
        72,
        (Verse(THEME, flute, _STILL, octave=1), Verse(HOMECOMING, fiddle, _FLOWING, shadow=bell)),
        zither,
        2.6,
    ),
    "map": Piece(
        67,
        100,
        (Verse(ROAD, zither, _WALKING, _STROLL), Verse(THEME.moved(ZHI), flute, _WALKING, _STROLL, 1, bowl)),
        lute,
        1.6,
    ),
    "village": Piece(
        62,
        84,
        (
            Verse(TEAHOUSE, zither, _STILL, octave=1),
            Verse(THEME, fiddle, _FLOWING, _STROLL, shadow=zither),
            Verse(TEAHOUSE, flute, _WALKING, _STROLL, 1, lute),
        ),
        zither,
    ),
    "reeds": Piece(
        67,
        96,
        (
            Verse(FERRY, flute, _ROWING, _OARS),
            Verse(EGRETS, zither, "0 . 3 5 . 3", _OARS, shadow=bell),
            Verse(THEME_IN_THREE.moved(ZHI), fiddle, _ROWING, shadow=bowl),
            Verse(FERRY, flute, _ROWING, "D... t.b. t.t.", shadow=lute),
        ),
        zither,
        1.7,
        quavers=6,
    ),
    "bamboo": Piece(
        65,
        80,
        (
            Verse(MOON, flute, _DRIPPING, "d... .... .... t.t. .... .... b... ...."),
            Verse(THEME.moved(YU), bell, _FLOWING, "D... .... ..d. b...", 1),
            Verse(MOON, fiddle, _WALKING, "D... ..t. d... b.t.", shadow=bell),
        ),
        zither,
        3,
    ),
    "kiln": Piece(
        60,
        96,
        (
            Verse(EMBERS, lute, "5 . 8 5 . 10 8 .", _BELLOWS),
            Verse(THEME.moved(SHANG), fiddle, "5 8 . 5 10 . 8 .", _BELLOWS),
            Verse(EMBERS, zither, "5 8 10 5 8 10 11 8", _BELLOWS, 1, fiddle),
        ),
        bowl,
        2.8,
    ),
    "peak": Piece(
        64,
        76,
        (
            Verse(CLOUDS, zither, _DRIPPING, _TOLL, shadow=bell),
            Verse(THEME.moved(JUE), flute, _STILL, "D... .... .... ..d."),
            Verse(CLOUDS, fiddle, _FLOWING, "D... ..d. D... b...", shadow=flute),
        ),
        zither,
        3.4,
    ),
    "boss": Piece(
        65,
        148,
        (
            Verse(CHASE, lute, _DRIVING, _BATTLE),
            Verse(THEME_AS_A_MARCH.moved(YU), fiddle, _DRIVING, _BATTLE, shadow=lute),
            Verse(CHASE, flute, _WALKING, "G... D.D. d.dd D.c. D.tt d.D. c.d. dddd", 1),
            Verse(THEME_AS_A_MARCH.moved(YU), flute, _DRIVING, _BATTLE, 1, fiddle),
        ),
        lute,
        1.3,
    ),
    "credits": Piece(
        62,
        78,
        (
            Verse(THEME, bell, _STILL, octave=1),
            Verse(HOMECOMING, fiddle, _FLOWING, _STROLL, shadow=zither),
            Verse(THEME, flute, _FLOWING, "D... ..t. d... b.t.", 1, fiddle),
        ),
        zither,
        2.6,
    ),
}
