r"""The town and its eight rooms.

`#` is ground, `/` and `\` slopes, `=` a plank, `H` a chain, `^` tacks and `~` suds. `-` and `|` are pipes
behind the play. Other marks are objects: those of EVERYWHERE, and each room's own.

One jump goes 2 tiles up or 3 across with ease, and never 3 up. With the soap it is 4 up or 6 across.
"""

from dataclasses import dataclass, field

Value = str | int | float | bool


@dataclass(frozen=True)
class Mark:
    kind: str
    name: str = ""
    properties: dict[str, Value] = field(default_factory=dict)
    travels: int = 0
    """How many tiles to the right its path goes."""


def mark(kind: str, name: str = "", travels: int = 0, **properties: Value) -> Mark:
    return Mark(kind, name, properties, travels)


def sign(text: str, **properties: Value) -> Mark:
    return mark("Sign", text=text, **properties)


@dataclass(frozen=True)
class Plan:
    at: tuple[int, int]
    """In the world, in tiles."""
    ground: str
    backdrop: str
    picture: str
    marks: dict[str, Mark]
    props: tuple[tuple[str, float, float], ...] = ()
    """Each with the column of its middle and the row that it stands on."""
    areas: tuple[tuple[Mark, int, int, int, int], ...] = ()
    """Rectangles that lie over other things."""


EVERYWHERE = {
    "+": mark("Checkpoint"),
    "z": mark("Bed"),
    "o": mark("Breakable", item="beads", count=3, once=True),
    "d": mark("Breakable", item="dew", once=True),
    "S": mark("Spring", height=104),
    "C": mark("Crumbling", seconds=0.6, returns_after=2.0),
    "l": mark("EnemySpawn", "louse"),
    "f": mark("EnemySpawn", "flea"),
    "g": mark("EnemySpawn", "gnat"),
    "b": mark("EnemySpawn", "beetle"),
}

CONDITIONS = {"teacup": "{not: {done_events: tadpoles_home}}"}
"""Of the props that are not always there."""

TOWN = Plan(
    (12, -3),
    "turf",
    "meadow",
    r"""
    ................................................
    ................................................
    ................................................
    ................................................
    ......$.........................................
    ................................................
    ................................................
    ................................................
    ..z.......m.......n.....s.@.1.2.................
    ###############################\..3.4......../##
    ################################\.......5.../###
    ######################################H#########
    ######################################H#########
    ######################################H#########
    ######################################H#########""",
    {
        "@": mark("PlayerSpawn"),
        "m": mark("Npc", "mayor", travels=3, speed=14.0),
        "n": mark("Npc", "nan"),
        "s": mark("Npc", "dawdle"),
        "$": mark("Pickup", "beads", count=15),
        "1": mark("", "path"),
        "2": mark("", "bank"),
        "3": mark("", "mud"),
        "4": sign("{down} climbs down the chain."),
        "5": mark("", "plughole"),
    },
    (
        ("mud", 38.5, 15),
        ("teapot", 6.6, 9),
        ("boot", 15.5, 9),
        ("teacup", 20.2, 9),
        ("stall", 24.3, 9),
        ("reeds", 30, 9),
        ("duck", 42.3, 11),
        ("reeds", 47, 9),
    ),
    ((mark("Platform", "lid"), 5, 5, 3, 0),),
)

SHAFT = Plan(
    (40, 12),
    "brick",
    "sewer",
    r"""
    ##########H#########
    ########..H..#######
    ######....H....#####
    ####|.....H.....|###
    ###-|-----H-----|-##
    ###.|.....H.....|.##
    ###.|.....H.....|.##
    ..A.|.....H.....|.B.
    ..A.|.....H.....|.B.
    ..A.|...1.H+....|.B.
    #######=======######
    ########.....#######
    ########=====#######
    ########.....#######
    #####...==H==....###
    ###.......H.......##
    ##.o......H......d.#
    #####.....H.....####
    ###-------H-------##
    ..........H......K..
    ..........H......K..
    .....2....H...3..K..
    ####################
    ####################""",
    {
        "A": mark("Door", opens_when="{required_flags: tin_lever}"),
        "B": mark("Door", opens_when="{required_flags: sluice_lever}"),
        "K": mark("Door", "key", spends=True),
        "1": sign("{down} and {jump} drops through planks."),
        "2": sign("{attack} swings your spoon. Try it on acorns."),
        "3": sign("Waterworks. Keyholders only."),
    },
)

ROOTS = Plan(
    (4, 24),
    "earth",
    "burrow",
    r"""
    ####################################
    ####################################
    ###...#####.......########...#######
    ##.....W...............#.........###
    ##.t...W..........................##
    ###########===....................##
    #########.......l.................##
    .............../#####\..............
    ............../#######\.............
    ..o...l....../#########\..l...o.....
    ####################################
    ####################################""",
    {"W": mark("Breakable", hp=20, once=True), "t": mark("Pickup", "wiggle")},
)

HOLLOW = Plan(
    (-16, 12),
    "moss",
    "grotto",
    r"""
    ####################
    ###.........########
    ##..............####
    #.t..............###
    ####..............##
    ###...............##
    ##................##
    ##..................
    ##....S.............
    ##...###.......f.o..
    ##..........########
    #.............######
    #...............####
    #........S.......###
    #.......###.......##
    #.................##
    #.................##
    #.d..S............##
    #########.........##
    #######.............
    ######..............
    ######^^...S.....+..
    ####################
    ####################""",
    {"t": mark("Pickup", "squiggle")},
)

TIN = Plan(
    (4, 12),
    "cake",
    "larder",
    r"""
    ####################################
    #########..................#########
    ######........................######
    ####...........................#####
    ###........................k.....###
    ###...............CC..CC..###....###
    ###..........###..........###.....##
    ..........CC.###.....g....###==.....
    ......#......###..........###.......
    ....+###.....###....S.....#####.L...
    ########^^^^^###^^^###^^^^##########
    ####################################""",
    {"k": mark("Pickup", "key"), "L": mark("Switch", "tin_lever")},
    (("tin", 2.6, 10),),
)

FERRY = Plan(
    (60, 24),
    "brick",
    "sewer",
    r"""
    #######H####################################
    #####..H..######......########......########
    ####...H................................####
    ###....H..................t..............###
    ###----H-----------------###--------------##
    ###....H..........====........====........##
    ###..=====..====....................=====.##
    ......................g.....................
    ............................................
    ..+..1...............o..............+....2..
    ##########MM........####NN........##########
    ##########~~~~~~~~~~####~~~~~~~~~~##########
    ##########~~~~~~~~~~####~~~~~~~~~~##########""",
    {
        "M": mark("MovingPlatform", travels=8, speed=44.0),
        "N": mark("MovingPlatform", travels=8, speed=56.0),
        "t": mark("Pickup", "gerald"),
        "1": sign("Footprints lead up that chain. It is too high for one jump."),
        "2": sign("It smells of lavender this way."),
    },
)

DISH = Plan(
    (104, 28),
    "china",
    "washroom",
    r"""
    ####################
    #####..........#####
    ###..............###
    ..G...............##
    ..G...............##
    ..G...............##
    ###=..............##
    ###...............##
    ###...............##
    ###.1..a...s...a..##
    ####################
    ####################""",
    {
        "G": mark("ArenaGate", "bath"),
        "a": mark("ArenaSpawn", "bath"),
        "s": mark("Pickup", "soap"),
        "1": sign("Press {jump} again in the air.", condition="{abilities: air_jump}"),
    },
    (("tap", 16.5, 6),),
    ((mark("ArenaTrigger", "bath", waves='[{"flea": 2}, {"gnat": 1, "louse": 2}]', once=True), 8, 2, 10, 8),),
)

BEND = Plan(
    (60, 12),
    "copper",
    "pipework",
    r"""
    ####################################
    #######.....................########
    #####..........................#####
    ####......L.....................####
    ###......#####...................###
    ###......#####...####....###.....###
    ###......#####^^^####^^^^###===..###
    .........###################......D.
    ..................................D.
    ........+..1........b....d.....z..D.
    #######H############################
    #######H############################""",
    {
        "L": mark("Switch", "sluice_lever"),
        "D": mark("Door", opens_when="{required_flags: sluice_lever}"),
        "1": sign("{dodge} rolls through danger. Strike a shield from behind."),
    },
)

CISTERN = Plan(
    (96, 12),
    "china",
    "sewer",
    r"""
    ########################
    ######..............####
    #####................###
    ####..................##
    ####..................##
    ####..................##
    #..G..................##
    ...G..................##
    ...G....1...p......2..##
    .@######################
    ########################
    ########################""",
    {
        "G": mark("ArenaGate", "duel"),
        "@": mark("PlayerSpawn"),
        "1": mark("", "doormat"),
        "2": mark("", "sock"),
        "p": mark(
            "Npc", "pinch", condition="{any_of: [{not: {done_events: meet_pinch}}, {done_events: yields}]}"
        ),
    },
    (("sock", 20.3, 9), ("walnut", 18, 9)),
    (
        (mark("Trigger", "meet_pinch"), 5, 1, 2, 8),
        (mark("ArenaSpawn", "duel"), 12, 8, 0, 0),
        (
            mark(
                "ArenaTrigger",
                "duel",
                waves='[{"crab": 1}]',
                once=True,
                event="yields",
                condition="{done_events: meet_pinch}",
            ),
            *(5, 1, 16, 8),
        ),
    ),
)

PLANS = {
    "town": TOWN,
    "shaft": SHAFT,
    "roots": ROOTS,
    "hollow": HOLLOW,
    "tin": TIN,
    "ferry": FERRY,
    "dish": DISH,
    "bend": BEND,
    "cistern": CISTERN,
}
