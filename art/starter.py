"""Draw the starter game's pixel art, sounds and maps: `python -m art.starter`."""

import random
import re
import wave
from pathlib import Path

from PIL import Image, ImageDraw

GAME = Path(__file__).resolve().parent.parent / "src" / "kithway" / "games" / "starter"
TILE = 16
VIEW = (480, 270)

INK = {
    "k": "#141433", "n": "#23264F", "d": "#3B3F70", "m": "#5C6294", "l": "#9199C2", "w": "#EEF2FF",
    "c": "#5FE3E0", "b": "#3D7DE0", "g": "#58C77B", "y": "#FFD45C", "o": "#F58B3C", "r": "#D9434E",
    "s": "#F0B48C", "h": "#6B3A2E",
}  # fmt: skip

# A picture is its rows, with a space between them. Each letter is one of INK.
PIP = """
    .....r...... .....l...... .wwwwwwwwww. wwwwwwwwwwww wwwnnnnnnnnw lwwnncnnncnw lwwnncnnncnw lwwnnnnnnnnw
    lwwwwwwwwwww .llllllllll. ....dddd.... .oobbbbbbb.. ooobbbbyyb.. oyobbbbyyb.. ooobbbbbbb.. .oodddddd..."""
VEGA = """
    ..hh........ .hhhhhhhh... .hhhhhhhhh.. .hcchsssshh. .hccssksks.. .hccssksks.. .hhcssssss.. ..hhcccsr...
    ...wwwwww... ..oooooooo.. .ooooowwooo. .ooooowcooo. .ooooooooos. .sdddyydd... ..ooooooo... ..ooooooo..."""
MITE = """
    ...r..r..r.... ..rrrrrrrrr... .rrooorrrrrr.. rroorrrrrwwrww rrrrrrrrrwkrwk
    rrhrrhrrrrrrrr .hhhhhhhhhw.w."""
LETTER = """
    wwwwwwwwwwww wlwwwwwwwwlw wwlwwwwwwlww wwwlwwwwlwww wwwwlrrlwwww wwwwwrrwwwww wwwwwwwwwwww
    llllllllllll"""
COCOA = "..l..l.... ...l..l... wwwwwwww.. whhhhhhwww wwwwwwww.w wwwrrwww.w wwwrrwwwww wwwwwwww.. .llllll..."
SPARK = "....yyyy ...yyyy. ..yyyy.. .yyyyyyy yyyyyyy. ...yyy.. ..yyy... ..yy.... .y......"
LEGS = ("...ll..ll... ...ll..ll... ...www.www..", "..ll....ll.. .ll......ll. .www.....www")
MITE_LEGS = (".l..l..l..l... l..l..l..l....", "..l..l..l..l.. ...l..l..l..l.")

# `#` rock, `/` and `\` slopes, `=` a girder. The other marks are in OBJECTS.
BASE = r"""
..........................1...
.........................===..
..............................
....................===.......
..............................
...z..@..?.....v............>.
##############################
##############################
##############################
##############################
##############################"""
CRATER = r"""
..................................2.....................................
.................................====...................................
........................................................................
............................===.............................c...........
........................................................./###\..........
..@..!......./####\......................../###\......../#####\...3...>.
###################\....m............M..../#############################
########################################################################
########################################################################
########################################################################
########################################################################"""
PROPERTY_TYPES = {int: "int", str: "string"}
OBJECTS = {
    "@": ("PlayerSpawn", "", {}),
    ">": ("Portal", "", {}),
    "z": ("Bed", "", {}),
    "v": ("Npc", "vega", {}),
    "?": ("Sign", "", {"text": "{interact} talks. {jump} jumps, and again in the air."}),
    "!": ("Sign", "", {"text": "{attack} swings. {skill1} zaps. Clear the crater to open the way out."}),
    "1": ("Pickup", "postcard", {}),
    "2": ("Pickup", "seed_packet", {}),
    "3": ("Container", "thick_letter", {}),
    "c": ("Pickup", "cocoa", {"returns_after_days": 1}),
    "m": ("EnemySpawn", "mite", {}),
    "M": ("EnemySpawn", "mite", {"count": 2}),
}


def pixels(rows: str) -> Image.Image:
    """The picture, with a dark line round it."""
    lines = rows.split()
    image = Image.new("RGBA", (max(map(len, lines)) + 2, len(lines) + 2))
    dots = [(x + 1, y + 1, ink) for y, line in enumerate(lines) for x, ink in enumerate(line) if ink != "."]
    draw = ImageDraw.Draw(image)
    for x, y, _ in dots:
        draw.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], INK["k"])
    for x, y, ink in dots:
        draw.point((x, y), INK[ink])
    return image


def save(name: str, image: Image.Image) -> None:
    (GAME / "art").mkdir(exist_ok=True)
    image.save(GAME / "art" / f"{name}.png", optimize=True)


def strip(name: str, side: int, *frames: Image.Image | tuple[Image.Image, int]) -> None:
    """Square frames side by side. Each stands on its bottom edge, and may lean forwards."""
    image = Image.new("RGBA", (side * len(frames), side))
    for number, frame in enumerate(frames):
        picture, lean = frame if isinstance(frame, tuple) else (frame, 0)
        image.alpha_composite(
            picture, (number * side + (side - picture.width) // 2 + lean, side - picture.height)
        )
    save(name, image)


def figures() -> None:
    still, stride = (pixels(f"{PIP} {legs}") for legs in LEGS)
    crouch = pixels(f"{PIP} {LEGS[0][13:]}")
    strip("pip_idle", 24, still, crouch)
    strip("pip_move", 24, stride, crouch, still)
    strip("pip_jump", 24, stride)
    strip("pip_attack", 24, (stride, 3), (stride, 2), still)
    strip("pip_fall", 24, crouch, still.rotate(90, expand=True))
    strip("vega", 24, pixels(f"{VEGA} {LEGS[0]}"), pixels(f"{VEGA} {LEGS[0][13:]}"))
    steps = [pixels(f"{MITE} {legs}") for legs in MITE_LEGS]
    angry = pixels(f"{MITE} {MITE_LEGS[0]}".replace("o", "y").replace("r", "o"))
    strip("mite_move", 24, *steps)
    strip("mite_windup", 24, (angry, -2), (angry, -3))
    strip("mite_attack", 24, (angry, 4), (steps[0], 2))
    strip("mite_fall", 24, steps[0].transpose(Image.Transpose.FLIP_TOP_BOTTOM))
    for name, rows in (("pip_face", PIP), ("vega_face", VEGA)):
        strip(name, 16, pixels(" ".join(rows.split()[:13])))
    for name, paper in (("postcard", "c"), ("seed_packet", "g"), ("letter", "w")):
        strip(name, 16, pixels(LETTER.replace("w", paper)))
    strip("cocoa", 16, pixels(COCOA))
    strip("zap", 12, pixels(SPARK))
    arcs = [Image.new("RGBA", (24, 24)) for _ in range(3)]
    for number, arc in enumerate(arcs):
        ImageDraw.Draw(arc).arc((-18, 0, 22, 23), -80 + 30 * number, 20 + 30 * number, INK["wcb"[number]], 4)
    strip("swing", 24, *arcs)


def boxes(name: str, size: tuple[int, int], *parts: tuple[int, int, int, int, str]) -> None:
    image = Image.new("RGBA", size)
    for *box, ink in parts:
        ImageDraw.Draw(image).rectangle(
            box, INK[ink], INK["k"] if min(box[2] - box[0], box[3] - box[1]) > 3 else None
        )
    save(name, image)


def props() -> None:
    for name, light in (("door", "r"), ("door_open", "c")):
        inside = (14, 11, 25, 39, "d" if light == "r" else "c")
        boxes(name, (40, 40), (9, 4, 30, 39, "l"), inside, (17, 6, 22, 8, light))
    boxes("bunk", (32, 14), (0, 8, 31, 13, "m"), (1, 3, 10, 8, "w"), (9, 2, 30, 8, "b"))
    boxes("sign", (16, 22), (7, 10, 8, 21, "l"), (0, 0, 15, 11, "y"), (3, 3, 12, 3, "k"), (3, 7, 9, 7, "k"))
    boxes("crate", (18, 18), (0, 6, 17, 17, "o"), (0, 3, 17, 7, "y"), (8, 8, 9, 11, "k"))
    boxes("crate_open", (18, 18), (0, 6, 17, 17, "h"), (2, 7, 15, 9, "k"))


def tiles() -> None:
    """Rock, its top, a slope each way, the rock under each slope, and a girder."""
    image = Image.new("RGBA", (7 * TILE, TILE))
    chance = random.Random(1)
    surfaces = (
        lambda x: -TILE,
        lambda x: 0,
        lambda x: 15 - x,
        lambda x: x,
        lambda x: -1 - x,
        lambda x: x - 16,
    )
    for number, surface in enumerate(surfaces):
        for x in range(TILE):
            for y in range(max(0, surface(x)), TILE):
                depth = y - surface(x)
                ink = (
                    "w"
                    if depth < 1
                    else "l"
                    if depth < 4
                    else "m"
                    if depth < 7 or chance.random() < 0.03
                    else "d"
                )
                ImageDraw.Draw(image).point((number * TILE + x, y), INK[ink])
    draw = ImageDraw.Draw(image)
    draw.rectangle((96, 0, 111, 1), INK["y"])
    draw.line([(96, 2), (100, 6), (104, 2), (108, 6), (111, 3)], INK["o"])
    draw.line([(96, 6), (111, 6)], INK["o"])
    save("tiles", image)

    square = '<object id="1" x="0" y="0" width="16" height="16"/>'
    up, down = (f'<object id="1" x="0" y="0"><polygon points="0,16 {x},0 16,16"/></object>' for x in (16, 0))
    girder = '<object id="1" type="Platform" x="0" y="0" width="16" height="4"/>'
    shapes = "".join(
        f' <tile id="{number}">\n  <objectgroup>\n   {shape}\n  </objectgroup>\n </tile>\n'
        for number, shape in enumerate((square, square, up, down, square, square, girder))
    )
    tileset = (
        '<tileset version="1.10" name="moon" tilewidth="16" tileheight="16" tilecount="7" columns="7">\n'
        f' <image source="../art/tiles.png" width="112" height="16"/>\n{shapes}</tileset>\n'
    )
    save_xml("moon.tsx", tileset)


def scenery() -> None:
    chance = random.Random(7)
    sky = Image.new("RGB", VIEW, INK["k"])
    draw = ImageDraw.Draw(sky)
    for _ in range(140):
        draw.point((chance.randrange(VIEW[0]), chance.randrange(VIEW[1])), INK[chance.choice("dmmlw")])
    earth = Image.new("RGB", (45, 45), INK["b"])
    for land, ink in (
        ((5, 8, 20, 20), "g"),
        ((12, 17, 22, 36), "g"),
        ((28, 12, 44, 26), "g"),
        ((8, -4, 36, 4), "w"),
    ):
        ImageDraw.Draw(earth).ellipse(land, INK[ink])
    lit = Image.new("L", earth.size)
    ImageDraw.Draw(lit).ellipse((0, 0, 44, 44), 70)
    ImageDraw.Draw(lit).chord((0, 0, 44, 44), 110, 350, 255)
    sky.paste(earth, (384, 26), lit)  # Clear of the title, the menu and the first letter.
    save("sky", sky)

    hills = Image.new("RGBA", VIEW)
    ridge = [(x, 160 if x % VIEW[0] == 0 else chance.randrange(130, 175)) for x in range(0, VIEW[0] + 1, 30)]
    draw = ImageDraw.Draw(hills)
    draw.polygon([*ridge, VIEW, (0, VIEW[1])], INK["n"])
    save("hills", hills)

    dome = Image.new("RGBA", (112, 80))
    draw = ImageDraw.Draw(dome)
    draw.pieslice((0, 28, 95, 132), 180, 360, INK["d"], INK["m"])
    draw.line([(102, 79), (102, 12)], INK["m"], 2)
    draw.chord((92, 0, 111, 18), 20, 200, INK["l"])
    for x in (22, 42, 62):
        draw.rectangle((x, 46, x + 10, 52), INK["y"])
    save("dome", dome)

    title = sky.convert("RGBA")
    title.alpha_composite(hills)
    title.alpha_composite(dome, (40, 160))
    ImageDraw.Draw(title).rectangle((0, 240, *VIEW), INK["d"])
    ImageDraw.Draw(title).rectangle((0, 240, VIEW[0], 242), INK["l"])
    title.alpha_composite(pixels(f"{PIP} {LEGS[0]}"), (400, 219))
    save("title", title)


def save_xml(name: str, text: str) -> None:
    (GAME / "maps").mkdir(exist_ok=True)
    (GAME / "maps" / name).write_bytes(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'.encode())


def level(name: str, picture: str, dome_at: int | None = None) -> None:
    rows = picture.split()
    width = len(rows[0])
    rows = ["." * width] * (17 - len(rows)) + rows
    rock = {"#": 1, "/": 5, "\\": 6}
    grid = ",\n".join(
        ",".join(
            str(rock.get(above, 2) if mark == "#" else {"/": 3, "\\": 4, "=": 7}.get(mark, 0))
            for mark, above in zip(row, rows[y - 1], strict=True)
        )
        for y, row in enumerate(rows)
    )
    marks = [(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in OBJECTS]
    objects = "".join(_object(n, x, y, *OBJECTS[mark]) for n, (x, y, mark) in enumerate(marks, start=1))
    backdrops = [("sky", 'parallaxx="0" parallaxy="0"', VIEW), ("hills", 'parallaxx="0.3" repeatx="1"', VIEW)]
    backdrops += [("dome", f'offsetx="{dome_at}" offsety="112"', (112, 80))] if dome_at else []
    images = "".join(
        f' <imagelayer id="{number}" name="{image}" {placing}>\n'
        f'  <image source="../art/{image}.png" width="{size[0]}" height="{size[1]}"/>\n </imagelayer>\n'
        for number, (image, placing, size) in enumerate(backdrops, start=3)
    )
    save_xml(
        f"{name}.tmx",
        f'<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="17" '
        f'tilewidth="16" tileheight="16" infinite="0" parallaxoriginx="240" parallaxoriginy="135" '
        f'nextlayerid="6" nextobjectid="{len(marks) + 1}">\n'
        f' <tileset firstgid="1" source="moon.tsx"/>\n{images}'
        f' <layer id="1" name="ground" width="{width}" height="17">\n'
        f'  <data encoding="csv">\n{grid}\n</data>\n </layer>\n'
        f' <objectgroup id="2" name="objects">\n{objects} </objectgroup>\n</map>\n',
    )


def _object(number: int, x: int, y: int, kind: str, name: str, properties: dict[str, object]) -> str:
    listed = "".join(
        f'    <property name="{key}" type="{PROPERTY_TYPES[type(value)]}" value="{value}"/>\n'
        for key, value in properties.items()
    )
    head = f'  <object id="{number}" name="{name}" type="{kind}" x="{x * TILE + 8}" y="{(y + 1) * TILE}">\n'
    body = f"   <properties>\n{listed}   </properties>\n" if listed else ""
    return re.sub(' name=""| type="string"', "", f"{head}{body}   <point/>\n  </object>\n")


def blip(name: str, seconds_each: float, *pitches: int) -> None:
    """Square waves, fading out."""
    rate = 11025
    count = int(rate * seconds_each)
    levels = [1 if step * pitch * 2 // rate % 2 else -1 for pitch in pitches for step in range(count)]
    (GAME / "sound").mkdir(exist_ok=True)
    with wave.open(str(GAME / "sound" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 1, rate, 0, "NONE", ""))
        file.writeframes(bytes(128 + round(v * 20 * (1 - n / len(levels))) for n, v in enumerate(levels)))


def main() -> None:
    figures()
    props()
    tiles()
    scenery()
    level("base", BASE, dome_at=24)
    level("crater", CRATER)
    blip("jump", 0.03, 330, 392, 494, 587)
    blip("hit", 0.03, 196, 131, 98)
    blip("found", 0.08, 523, 659, 784, 1047, 1047)


if __name__ == "__main__":
    main()
