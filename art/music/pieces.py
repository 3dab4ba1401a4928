"""The scores. Each place has a tune of its own, and hears the lantern theme in its own mode."""

from art.music.notation import Piece, Tune, Verse
from art.synth.instruments import bell, bowl, fiddle, flute, lute, shawm, zither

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
LION_DANCE = Tune(
    "5 6 5 6 1' - 6 5 | 3 5 2 3 5 - 0 0 | 5 6 5 6 2' - 1' 6 | 5 6 3 2 1 - 0 0 |"
    "2 2 5 - 0 0 0 0 | 3 3 6 - 0 0 0 0 | 5 6 1' 2' 1' 6 5 3 | 2 5 3 2 1 - 0 0",
    "1 5 2 1 5 6 5 1",
)
FIRECRACKERS = Tune(
    "1' - - - 6 1' 5 - | 0 0 0 0 0 0 0 0 | 2' - - - 1' 2' 6 - | 0 0 0 0 0 0 0 0 |"
    "1' 6 5 - 0 0 0 0 | 2' 1' 6 - 0 0 0 0 | 5 0 6 0 1' 0 2' 0 | 1' - - - - - 0 0",
    "1 1 2 2 5 6 5 1",
)
DRUMS_ALONE = Tune("|".join(["0 0 0 0 0 0 0 0"] * 4), "1 1 1 1")
SQUALL = Tune(
    "6 - - - - - | 5 6 5 3 - - | 1' - - - - - | 6 1' 6 5 - - |"
    "2' - - 3' - - | 2' 1' 6 5 - - | 3 5 6 1' 2' 1' | 3' - - - - -",
    "6 6 1 5 2 5 6 3",
)

_STILL, _FLOWING, _WALKING = "0 . 3 . 5 . . .", "0 3 5 6 8 6 5 3", "0 . 5 3 . 5 3 ."
_ROWING, _DRIPPING, _OFFBEAT = "0 3 5 8 5 3", "0 . . 5 . . 8 .", ". 5 . 3 . 5 . 3"
_RAIN = "10 8 5 8 5 3 10 8 5 3 0 3"
_STROLL, _OARS = "b... ..t. b... t...", "d... t.b. ..t."
_BELLOWS = "D... ..d. ..D. b... D... ..d. d.d. b.t."
_CALL = "D... D... D.dd D.b. K... q.g. K... q.g. D.dd D.dd K.q. K.q. K.gg K.gg dddd K..."
_PARADE, _ANSWER = "K.dd q.g. D.dd q.g. D.dd q.g. D.q. K.g.", "D... D... K.gg K.q."
_BANGS = "K... q.d. D.d. q.g. Kxxx xx.x K.gg K.q."
_STORM = "T..... D.d.d. D...d. D.d.dd W...d. D.d.d. D.D.D. dddddd"
_EYE = "G..... ...... ...... d...d. W..... ...... d.d.d. dddddd"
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
    "nian": Piece(
        67,
        152,
        (
            Verse(DRUMS_ALONE, shawm, "", _CALL),
            Verse(LION_DANCE, shawm, _OFFBEAT, _PARADE * 2 + _ANSWER * 2 + _PARADE),
            Verse(FIRECRACKERS, shawm, "", _BANGS * 2 + _ANSWER * 2 + "K.q.K.q.K.q.K.q. K...ddddK...xxxx"),
            Verse(DRUMS_ALONE, shawm, "", _CALL),
            Verse(LION_DANCE, shawm, _OFFBEAT, _PARADE * 2 + _ANSWER * 2 + _PARADE, shadow=bowl),
        ),
        lute,
        0.9,
    ),
    "dragon": Piece(
        64,
        138,
        (
            Verse(THEME_IN_THREE.moved(YU), fiddle, _RAIN, _STORM),
            Verse(SQUALL, lute, _RAIN, _STORM, shadow=fiddle),
            Verse(THEME_IN_THREE.moved(YU), bell, "0 . . 3 . .", _EYE, 1),
            Verse(THEME_IN_THREE.moved(YU), flute, _RAIN, _STORM, 1, fiddle),
        ),
        zither,
        2.8,
        quavers=6,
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
