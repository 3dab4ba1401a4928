"""The hero, the townsfolk and the monsters. All face right, and the rows are those that the game names."""

from art.plughole.pixels import Picture, Point, edged, sheet, typed

HEAD = """
    ..eee...eee.. .ewwwg.ewwwg. .gwwkgggwwkg. .gwwkgggwwkg. ggggggggggggg gppgGggggGgpp Gggggkkkkgggg
    .GGeeeeeeeee."""
SHUT_EYES = "..eee...eee.. .egggg.egggg. .ggggggggggg. .gkkkgggkkkg."
HEAD_FROM_BEHIND = "..eee...eee.. .egggg.egggg. .ggggggggggg. .ggggggggggg. " + "ggggggggggggg " * 3
COAT = ".oyyyyyy. oyyyyhyyy oyyyyyyyy oyyyyhyyy ooooooooo"
BOOT = "rr. Rrr"
CURLED = """
    ...yyyyy... ..yyyyyggg. .yyyyygwwkg oyyyyygwwkg oyyyyyggggg oyyyyyggggg ooyyyygpggg ooyyyyyeee.
    .ooorryrr.. ..ooRrrRrr. ...ooooo..."""

MAYOR = """
    .....dddddd....... .....dmdddd....... .....dmdddd....... .....rrrrrr....... ...dddddddddd.....
    ...tttttttttttt... ..ttwwwtttwwwttt.. ..ttwkktttwkkttt.. .tthttttttttttttt. .ttttttttttttttttt
    hthtthhhhhhhhhhhht httthccccccccccct. .httcccccccccccc.. .vvvyvvccccvyvvv.. vvvvvyvvccvyvvvvv.
    vvtvvvyyyyyvvvvtv. vvttvvvyoyvvvvvtt. .vvvvvvyyyvvvvvv.. ..vvvvvvvvvvvvv... ..hhttt...hhtttt.."""
NAN = """
    ........www...... .......wwwww..... ......wlwwwww.... .....oooooooooo.. .....oowwwoowwwo.
    .....owwakwwwakw. .....oowwwoowwwoo .....opooooooooo. ......ooooRRRoo.. .......ccccccc...
    .......bbwwwb.... o.....bbbwwwbb... o....obbwwwwwbo.. oo...obbwwpwwbo.. .oo..bbbwwwwwb...
    .rooobbbbwwwbbb.. ..rroBBBBBBBBBB.. .......oo..oo...."""
DAWDLE = """
    ..............ww..ww. ..............wk..wk. ....pppppp.....c...c. ..pppwwppppp...c..c..
    .ppwpRRRRpppp..cccc.. .pppRppppRppp.cccccc. pppRppRRppRppRcccccc. pppRpRppppRppRcpchhc.
    pppRpRpppRppRRccccc.. RppRppRRRpppRRuuuuu.. .RppRppppppRRccuccc.. .RRppRRRRRRRcccuccc..
    ..RRRRRRRRcccccccc... tccccccccccccccccc... tttttttttttttttttt..."""

LOUSE = """
    ....lllll.......m ..llwlmlllm....m. .lwlmllmllmll.m.. lllmlllmllmlwwm.. llmlllmlllmlwkl..
    mmdmmmdmmmdmlll.. .ddddddddddddd..."""
FLEA = "...oooo.... .ooycoooo.. ooyooooowww rooooooowkw rroooooowkw .rrrooooor. ..rrrrrr..r"
GNAT = ".......vvv... ..vvv.vwwww.. vyvyvvvwkwk.. vyvyvvvwwwwll .dvdvd.vvv... ...d.d......."
BEETLE = """
    ........a..a .........bb. ....bbb..b.. ..bbaabbBBB. .bbabbbBwwwB .bbbbbbBwwkB bbbbbbbBBBBB bbbbbbbBBBB.
    BbbbbbBuuu.. BbbbbbBuuu.. .BbbbBuuu... ..BBBBuu...."""
CAP = ".lr. lrrr .rrr lrwr .rwr lrwr .rwr lrrr .rrr lRRr .lR."


def dib(
    *,
    sink: int = 0,
    lean: int = 0,
    feet: tuple[Point, Point] = ((-3, 0), (1, 0)),
    spoon: Point | None = (-9, -9),
    blink: bool = False,
    from_behind: bool = False,
) -> Picture:
    """`feet` and the bowl of the `spoon` are measured from the ground beneath."""
    picture = Picture(32, 32)
    if spoon:
        x, y = 16 + spoon[0], 30 + spoon[1] + sink
        picture.line("l", (16 + lean, 27 + sink), (x, y)).ball(x - 2, y - 2, 5, 5, "lw")
    for x, y in feet:
        picture.put(BOOT, 15 + x, 29 + y)
    picture.put(COAT, 11 + lean // 2, 24 + sink)
    picture.put(HEAD_FROM_BEHIND if from_behind else HEAD, 10 + lean, 16 + sink)
    if blink:
        picture.put(SHUT_EYES, 10 + lean, 16 + sink)
    return picture.outlined()


def _hero() -> Picture:
    wide, tucked = ((-5, -1), (3, 0)), ((-4, -1), (2, -2))
    strides = ((wide, 0), (((-2, 0), (0, -1)), -1), (((3, -1), (-4, 0)), 0), (((0, -1), (-1, 0)), -1))
    bubble = Picture(32, 32).arc((21, 18, 8, 8), 0, 360, "a").dots("w", (23, 20))
    flat = dib(spoon=None, blink=True).turned(-1).cut(8, -8, 32, 32)
    return sheet(
        [dib(), dib(), dib(sink=1), dib(sink=1), dib(), dib(), dib(sink=1), dib(sink=1, blink=True)],
        [dib(feet=feet, sink=sink, lean=1) for feet, sink in strides],
        [dib(sink=-1, feet=((-3, 0), (0, -1)), spoon=(-9, -4))],
        [dib(feet=tucked, sink=-1, spoon=(-9, -13))],
        [dib(lean=-1, spoon=(-7, -16), feet=wide)],
        [dib(lean=2, spoon=(12, -7), feet=wide), dib(lean=2, sink=1, spoon=(12, -4), feet=wide)],
        [dib(lean=-2, blink=True, feet=tucked)],
        [dib(sink=2, blink=True, spoon=None), flat],
        [Picture(32, 32).stand(edged(CURLED).turned(quarter), 16, 32) for quarter in range(4)],
        [dib(from_behind=True, spoon=None, feet=((-3, -step), (1, step - 2))) for step in (0, 2)],
        [dib(blink=True).put(bubble), dib(blink=True, sink=1).put(bubble)],
    )


def _framed(rows: str, x: int = 0, lift: int = 0) -> Picture:
    return Picture(24, 24).stand(edged(rows), 12 + x, 24 - lift)


def _townsfolk(rows: str, waist: int) -> Picture:
    """They breathe by losing the row at their waist."""
    lines = rows.split()
    squat = " ".join(lines[:waist] + lines[waist + 1 :])
    tall, short = _framed(rows), _framed(squat)
    return sheet([tall, short], [short, _framed(rows, lift=1)])


def _monster(*steps: str, angry: dict[int, int]) -> Picture:
    """Moving, winding up, attacking and defeated."""
    cross = steps[0].translate(angry)
    beaten = Picture(24, 24).stand(edged(steps[0].replace("k", "w")).upended(), 12, 24)
    return sheet(
        [_framed(step) for step in steps],
        [_framed(cross, -1), _framed(cross, -2)],
        [_framed(cross, 2)],
        [beaten],
    )


def _beetle() -> Picture:
    def pose(cap: Point, step: int = 0, rows: str = BEETLE) -> Picture:
        legs = ("..d...d.. ..dd..dd.", "...d.d... ...dddd..")[step]
        picture = Picture(24, 24).put(rows, 4, 9).put(legs, 5, 21).outlined()
        return picture.put(edged(CAP).turned(cap[1] > 12), *cap)

    cross = BEETLE.replace("w", "y")
    return sheet(
        [pose((15, 10)), pose((15, 9), 1)],
        [pose((13, 2), rows=cross), pose((12, 1), rows=cross)],
        [pose((11, 18), rows=cross)],
        [Picture(24, 24).stand(edged(BEETLE).turned(-1), 12, 24)],
    )


def plug() -> Picture:
    picture = Picture(34, 28).arc((13, 1, 8, 9), 0, 360, "y", 2)
    picture.shape("m", (3, 12), (30, 12), (27, 26), (6, 26)).box(7, 14, 3, 11, "l").box(24, 14, 3, 12, "d")
    picture.box(1, 10, 32, 5, "m").box(2, 9, 30, 2, "l").box(4, 9, 9, 1, "w").box(3, 15, 28, 1, "d")
    for link in ((9, 2), (5, 4), (2, 7), (1, 11), (1, 15)):
        picture.arc((*link, 4, 4), 0, 360, "w")
    return picture.box(13, 7, 8, 2, "o").outlined()


def teacup() -> Picture:
    picture = Picture(34, 24).arc((22, 4, 11, 12), 250, 110, "w", 2).ball(1, -17, 26, 38, "lw")
    picture.box(0, 0, 28, 2, ".").box(1, 2, 26, 2, "y").box(8, 20, 12, 3, "l")
    for x in (5, 12, 19):
        picture.put(".b. byb .b.", x, 8 + (x == 12) * 3)
    return picture.outlined()


def _claw(gape: int) -> Picture:
    picture = Picture(17, 15).ball(1, 1, 15, 13, "Rro")
    return picture.shape(".", (8, 7), (16, 7 - gape), (16, 7 + gape)).outlined()


def crab(
    *,
    claw: Point = (44, 30),
    gape: int = 2,
    sink: int = 0,
    step: int = 0,
    eyes: str = "www wwk wwk www",
    hidden: bool = False,
    froth: bool = False,
    home: Picture | None = None,
) -> Picture:
    picture, body = Picture(72, 48), Picture(72, 48)
    for number, x in enumerate((23, 29, 35, 41)):
        swing = 2 * ((number + step) % 2) - 1
        body.line("R", (x + 2, 39 + sink // 2), (x - 2, 42), (x - 2 + swing, 46), thick=2)
    if not hidden:
        body.line("R", (42, 37 + sink), (claw[0] + 4, claw[1] + 8), thick=3)
        body.ball(22, 28 + sink, 27, 14, "Rro")
        for x in (40, 46):
            body.box(x, 23 + sink, 1, 7, "r").put(eyes, x - 1, 20 + sink)
        body.line("k", (40, 33 + sink), (43, 33 + sink))
    picture.put(body.outlined())
    picture.stand(home or plug(), 35 if hidden else 23, (44 if hidden else 37) + sink)
    if hidden:
        picture.put("yy.yy yr.yr", 41, 43)
    else:
        picture.put(_claw(gape), *claw)
    if froth:
        for x, y, side in ((45, 30, 6), (49, 27, 5), (48, 33, 4)):
            picture.ball(x, y + sink, side, side, "baw")
    return picture


def _boss() -> Picture:
    """Each attack has a wind-up of its own shape, so that it can be told from the others."""
    cross, dazed = "kyy ykk yyr yyy", "kwk wkw kwk www"
    return sheet(
        [crab(), crab(sink=1, gape=1, claw=(44, 31))],
        [crab(step=step, sink=step) for step in (0, 1)],
        [crab(claw=(44, y), gape=6, eyes=cross) for y in (12, 6, 4)],
        [crab(claw=(55, 32), gape=0, sink=2, eyes=cross), crab(claw=(53, 33), gape=0, sink=3)],
        [crab(hidden=True, step=step, sink=step) for step in (0, 1, 0, 1, 0, 1)],
        [crab(hidden=True, step=step, sink=-step) for step in (0, 1)],
        [crab(froth=True, sink=sink, eyes=cross, claw=(30, 33)) for sink in (0, -1, -2)],
        [crab(sink=4, eyes=dazed, claw=(47, 33), step=step) for step in (0, 1)],
    )


def _effects() -> None:
    swipe = [
        Picture(24, 20).arc((-20, 0, 43, 20), -70 + 35 * n, 25 + 25 * n, "wab"[n], 4 - n) for n in range(3)
    ]
    sheet(swipe).save("figures/swipe")
    splash = [Picture(96, 12) for _ in range(3)]
    for number, frame in enumerate(splash):
        for x in range(2, 92, 9):
            frame.ball(x, 7 - 3 * number + x % 2 * 2, 5 - number, 5 - number, "ba")
    sheet(splash).save("figures/splash")
    Picture(10, 10).arc((0, 0, 10, 10), 0, 360, "a").put(typed(".w w."), 2, 2).save("figures/bubble")


def bake() -> None:
    _hero().save("figures/dib")
    for name, rows, waist in (("mayor", MAYOR, 14), ("nan", NAN, 12), ("dawdle", DAWDLE, 2)):
        _townsfolk(rows, waist).save(f"figures/{name}")
    monsters = {
        "louse": (f"{LOUSE} .m.m.m.m.m.m.", f"{LOUSE} ..m.m.m.m.m.m"),
        "flea": (f"{FLEA} .h..h..h... hh.hh..hh..", f"{FLEA} hhh.hh.hh.."),
        "gnat": (f"..aa.aa.. ..awaaw.. ...aaa... {GNAT}", f"......... ......... aawaaaw.. {GNAT}"),
    }
    for name, steps in monsters.items():
        _monster(*steps, angry=str.maketrans("vw", "ry")).save(f"figures/{name}")
    _beetle().save("figures/beetle")
    _boss().save("figures/pinch")
    _effects()
