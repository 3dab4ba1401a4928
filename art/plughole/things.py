"""Items, the looks of the maps' objects, and the skin of the interface."""

from art.plughole.pixels import Picture, edged, sheet, typed

TADPOLE = "......gggg.. .....geeggg. g...ggwwgwwg gg.gggwkgwkg .ggggpgggggg ..GG.gggkkg. ......GGGG.."
ITEMS = {
    "bead": ".vvvv. vwpvvv vpkkvv vvkkvd vvvvdd .vddd.",
    "dew": "...a... ...a... ..aaa.. .awaaa. awaaaab awaaaab aaaaabb .abbbb.",
    "key": ".yyy........ ywyyy....... yy.yyyyyyyyy yyyyoooyooyo .ooo...y..y. .......o..o.",
    "soap": "........aa. ...a...awaa ........aa. .ppppppppp. pwwpppppppp pwppRRRpppp ppppppppppR .RRRRRRRRR.",
    "thimble": "..llll.. .lwlmll. .wlmlml. .lmlmlm. .wlmlml. llllllmm yyyyyyoo",
    "fork": "w.l.l w.l.l w.l.l wllll .llm. ..l.. ..l.. ..l.. .wlm. .wlm. ..m..",
    "teacup": "yyyyyyyyy... wwwwwwwwlww. wwbwwwbwl..w wbybwbybl..w wwbwwwbwlww. .wwwwwwl.... ..lllll.....",
    "wiggle": TADPOLE,
    "squiggle": TADPOLE.translate(str.maketrans("geG", "baB")),
    "gerald": TADPOLE.translate(str.maketrans("geG", "oyr")),
}
HEART = ".rr.rr. rwrrrrr rrrrrrR .rrrrR. ..rrR.. ...R..."


def _toadstool(squash: int) -> Picture:
    picture = Picture(24, 24).box(9, 17, 6, 7, "c").box(13, 17, 2, 7, "t")
    cap = Picture(24, 9).ball(1 + squash, 0, 22 - 2 * squash, 16, "Rr")
    cap.put("ww ww", 6, 3).put(".w. www", 11, 1).put("ww ww", 15, 5).box(
        2 + squash, 8, 20 - 2 * squash, 1, "R"
    )
    return picture.put(cap, 0, 11 - 2 * squash).outlined()


def _lever(tip: int, ink: str) -> Picture:
    picture = Picture(24, 24).line("l", (12, 20), (12 + tip, 9), thick=2).ball(9 + tip, 5, 7, 7, ink)
    return picture.ball(5, 17, 14, 13, "hoy").outlined()


def _firefly(lit: bool, beat: int = 0) -> Picture:
    """In a jar, on a stick."""
    picture = Picture(24, 24).box(11, 14, 2, 10, "h").box(7, 4, 10, 10, "y" if lit else "u")
    picture.box(8, 2, 8, 2, "t").box(8, 5, 1, 6, "w" if lit else "a")
    picture = picture.put("w.w .o. .w." if lit else "... dd. ddm", 11, 7 + beat).outlined()
    return picture.dots("y", (3, 5 + 4 * beat), (20, 9 - 5 * beat), (18, 1 + beat)) if lit else picture


def _looks() -> dict[str, Picture]:
    sign = Picture(16, 18).box(7, 10, 2, 8, "h").box(1, 2, 14, 9, "c").box(1, 10, 14, 1, "t")
    bed = Picture(30, 14).box(2, 3, 8, 5, "w").box(9, 2, 19, 6, "b").box(9, 2, 3, 6, "a")
    bed.box(1, 7, 28, 7, "y").box(4, 9, 22, 3, "R").dots("r", *((x, 10) for x in range(5, 26, 2)))
    bars = Picture(16, 16).box(1, 6, 14, 4, "k").box(1, 7, 14, 2, "h")
    for x in (1, 6, 11):
        bars.box(x, 0, 4, 16, "k").box(x + 1, 0, 2, 16, "o").box(x + 1, 0, 1, 16, "y")
    cork = Picture(32, 10).box(1, 1, 30, 8, "t").box(1, 1, 30, 2, "c").box(27, 1, 4, 8, "R")
    cork.dots("h", *((3 + n * 7 % 23, 4 + n * 3 % 5) for n in range(12)))
    biscuit = Picture(16, 8).box(1, 1, 14, 2, "c").box(2, 3, 12, 2, "p").box(1, 5, 14, 2, "t")
    wall = Picture(16, 16, "t").box(0, 15, 16, 1, "h").box(15, 0, 1, 16, "h").box(0, 0, 15, 1, "c")
    wall.line("H", (6, 0), (9, 5), (5, 9), (8, 15)).line("H", (9, 5), (14, 7)).line("H", (5, 9), (1, 8))
    acorn = Picture(14, 16).ball(2, 4, 10, 12, "hoy").oval(1, 3, 12, 6, "h").box(6, 1, 2, 3, "h")
    return {
        "sign": sign.box(3, 4, 10, 1, "h").box(3, 7, 7, 1, "h").outlined(),
        "bed": bed.outlined(),
        "bars": bars,
        "cork": cork.outlined(),
        "biscuit": biscuit.dots("t", (4, 1), (8, 2), (12, 1)).outlined(),
        "cracked": wall,
        "acorn": acorn.dots("t", (3, 5), (6, 6), (8, 4), (10, 6)).outlined(),
        "toadstool": sheet([_toadstool(0)], [_toadstool(2)]),
        "lever": sheet([_lever(-6, "Rrw")], [_lever(6, "Gew")]),
        "firefly": sheet([_firefly(False)], [_firefly(True), _firefly(True, 1)]),
    }


def _skin() -> dict[str, Picture]:
    """Panels are framed in copper pipe, with a brass joint at each corner."""
    panel = Picture(12, 12, "k").box(1, 1, 10, 10, "h").box(1, 1, 9, 9, "t").box(2, 2, 8, 8, "h")
    panel.box(3, 3, 6, 6, "T")
    for x in (0, 8):
        for y in (0, 8):
            panel.put("kkkk kwyk kyok kkkk", x, y)
    return {
        "panel": panel,
        "small_panel": typed(".kkk. kTTTk kTTTk kTTTk .kkk."),
        "button": typed(".uuu. uTTTu uTTTu uTTTu .uuu."),
        "button_focused": typed(".eee. eGGGe eGGGe eGGGe .eee."),
        "portrait": typed("yottoy o....o t....h t....h o....o yohhoy"),
        "pointer": typed("y... yyy. yyyo yoo. o..."),
        "heart": edged(HEART),
        "heart_lost": edged(HEART.translate(str.maketrans("rwR", "ddn"))),
    }


def bake() -> None:
    for name, rows in ITEMS.items():
        icon = edged(rows)
        Picture(14, 14).put(icon, (14 - icon.width) // 2, (14 - icon.height) // 2).save(f"items/{name}")
    for name, picture in _looks().items():
        picture.save(f"things/{name}")
    for name, picture in _skin().items():
        picture.save(f"skin/{name}")
