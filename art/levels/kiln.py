"""The Old Kiln climbs its hill one chamber at a time, so the way is always to the right, or up.

Its hoists start at a kick, and its old shelves give way. Each is met over a safe floor, then over fire, and
then in a fight.
"""

from art.levels.dressing import Dressing
from art.levels.plan import Plan

KNOWS_THE_KNACK = "stages: {granny: FRIEND}"
TRAY = 4


def plan() -> Plan:
    p = Plan("kiln", range(352), 92, eye_level=13)
    p.ground("0,92 352,92")
    d = Dressing(p)
    for part in (_mouth, _drying_room, _glazing_hall, _firebox, _chimney):
        part(p, d)
    p.join_by_exits()
    _dress(d)
    return p


def _running(hoist: str) -> str:
    return f"{{required_flags: hoist_{hoist}}}"


def _lever(p: Plan, d: Dressing, hoist: str, x: float, floor: int, when: str = "") -> None:
    """Its scene is in content/places/4-kiln.yarn."""
    there = f"{{forbidden_flags: hoist_{hoist}, {when}}}".replace(", }", "}")
    p.prop(f"kick_{hoist}", x, floor, look="lever", text="Kick it", condition=there)
    d.glow(x, floor + 1.4, 96, there)
    d.pin("kicked_lever", x, floor, when=_running(hoist))


def _hoist(p: Plan, d: Dressing, hoist: str, x: int, height: int, *, up: int = 0, across: int = 0) -> None:
    """A tray on its ropes. One with no name is always running."""
    running = _running(hoist) if hoist else ""
    p.mover(
        x, height, TRAY, (across, up), look="hoist", speed=170, wait=0.9 if up else 1.3, condition=running
    )
    if up:
        low = min(height, height + up)
        top = low + p.headroom(x + TRAY / 2, low)
        for h in range(low, int(top), 4):
            for side in (0.3, TRAY - 0.3):
                d.pin("rope", x + side, h, "trees")
        wheels = [(x + side, min(top - 1.6, low + abs(up) + 4)) for side in (1, TRAY - 1)]
    else:
        left = min(x, x + across)
        for along in range(left, left + abs(across) + TRAY - 1, 4):
            d.pin("cable", along + 2, height - 0.6, "trees")
        wheels = [(left, height - 2.2), (left + abs(across) + TRAY, height - 2.2)]
    for wheel in wheels:
        d.pin("turning_pulley", *wheel, when=running)
    if hoist:
        d.pin("hoist", x + TRAY / 2, height - 0.94, "trim", when=f"{{not: {running}}}")
        for wheel in wheels:
            d.pin("pulley", *wheel, when=f"{{not: {running}}}")


def _shelves(p: Plan, *places: tuple[float, int]) -> None:
    for x, height in places:
        p.crumbling(x, height, 3, "old_shelf", seconds=0.8, returns_after=2)


def _old_floor(p: Plan, x: int, height: int) -> None:
    """Six tiles long. It can be run across, and only just walked."""
    p.crumbling(x, height, 6, "old_floor", seconds=1, returns_after=2)


def _mouth(p: Plan, d: Dressing) -> None:
    """A Jar Guard on its own, and the first hoist."""
    p.room("mouth", range(70), range(32), eye_level=13)
    p.hollow("0,8 52,8 52,18 70,18", "0,18 34,18 34,16 46,16 46,27 70,27")
    p.put("PlayerSpawn", 4, 8)
    p.forage("clay", 8, 8)
    p.point("beside_granny", 11.5, 8)
    p.visitor("granny", 14, 8)
    p.point("view", 18, 8)
    d.stand("crooked_shelf", 18, at=8)
    p.sign(
        23, "A Jar Guard's platter stops everything. Let it swing first, or roll behind it with {dodge}.", 8
    )
    p.monsters("jar", 1, 37, 8)
    p.point("first_oven", 30, 8)
    d.stand("oven", 30, at=8, layer="trees")
    _lever(p, d, "mouth", 45, 8)
    _hoist(p, d, "mouth", 48, 8, up=10)
    d.pin("arrow_up", 50, 12)
    d.pin("arrow_right", 54, 21)
    p.monsters("blot", 2, 65, 18)
    d.stand("shelf", 60, at=18)

    p.hollow("36,19 46,19", "36,24 46,24", walled=True)
    p.pot("coppers", 39, 19, 8)
    p.pot("ginger_soup", 41.5, 19)


def _drying_room(p: Plan, d: Dressing) -> None:
    """Whoever falls through the first shelves is not hurt, and finds a cellar."""
    p.room("drying_room", range(70, 146), range(8, 42), eye_level=23)
    p.hollow(
        "70,18 81,18 81,13 87,13 87,18 126,18 126,27 146,27",
        "70,27 96,27 96,30 114,30 114,36 146,36",
    )
    p.put("Checkpoint", 74, 18)
    p.sign(78.5, "Old shelves. Do not stand about on them.", 18)
    _old_floor(p, 81, 18)
    p.hollow("72,13 81,13", "72,17 81,17", walled=True)
    p.container("clay_whistle", 76.5, 13)
    d.stand("pots", 73.8, 79.4, at=13)
    d.glow(76.5, 14.5, 128)

    d.stand("oven", 94, at=18, layer="trees")
    p.hazard(99, 18, 14)
    _shelves(p, (101.5, 19), (107.5, 19))
    p.monsters("toad", 1, 123, 18)
    _shelves(p, (122.5, 21), (118.5, 24))
    p.platform(123, 27, 3)
    d.pin("arrow_up", 124, 22.5)
    d.pin("arrow_right", 127.5, 30)

    p.prop("look_frame", 133, 27, "frame", "burnt_frame", text="Look at the frame")
    d.pin("firewood", 130.5, 27, "trim")
    gone = "{held_items: tongs}, {done_events: look_tongs}, {done_events: granny_tongs}"
    there = f"{{not: {{any_of: [{gone}]}}}}"
    p.prop("look_tongs", 135.4, 27, "tongs", "tongs", text="Pull out the tongs", condition=there)
    d.glow(135.4, 28.2, 80, there)
    d.glow(133, 29, 128)
    p.forage("clay", 142, 27)


def _glazing_hall(p: Plan, d: Dressing) -> None:
    """A fight on two floors, with a hoist between them."""
    p.room("glazing_hall", range(146, 200), range(20, 52), eye_level=33)
    p.hollow("146,27 184,27 184,35 200,35", "146,36 150,36 152,34 154,34 154,41 158,45 180,45 184,41 200,41")
    p.put("Checkpoint", 149, 27)
    p.platform(158, 35, 9)
    p.platform(171, 35, 13)
    _hoist(p, d, "", 167, 27, up=8)
    p.arena(
        "glazing",
        153,
        185,
        27,
        {"blot": 3, "toad": 1},
        {"jar": 1, "toad": 2, "wisp": 1},
        {"jar": 2, "blot": 2},
        spawns=((179, 27), (177, 35), (161, 35), (158, 27)),
        gates=((153, 27, 1, 7), (184, 35, 1, 6)),
        trigger=(160, 27, 20, 17),
    )
    d.pin("arrow_up", 169, 30.5)
    d.pin("arrow_right", 182, 37.5)
    d.stand("shelf", 161, 177, at=27)
    d.stand("wheel", 163, at=35)
    p.container("ember_edge", 187, 35)

    knack = "The potter's own hoist. There is a knack to it, which Granny Gui would tell a friend."
    p.sign(191, knack, 35, condition=f"{{not: {{{KNOWS_THE_KNACK}}}}}")
    p.hollow("193,41 197,41", "193,49 197,49")
    p.hollow("186,45 193,45", "186,49 193,49", walled=True)
    _lever(p, d, "potter", 191, 35, KNOWS_THE_KNACK)
    _hoist(p, d, "potter", 193, 35, up=10)
    p.container("jade_pendant", 189, 45)


def _firebox(p: Plan, d: Dressing) -> None:
    """Hoists that go sideways, over the fire. The second must be met half way, from a shelf."""
    p.room("firebox", range(200, 276), range(27, 50), eye_level=40)
    p.hollow(
        "200,35 208,35 208,33 226,33 226,35 238,35 238,33 260,33 260,35 276,35",
        "200,41 203,41 203,46 226,46 226,41 229,41 229,46 270,46 270,41 276,41",
    )
    for left, width in ((208, 18), (238, 22)):
        p.hazard(left, 33, width)
    p.put("Checkpoint", 202, 35)
    _lever(p, d, "firebox", 205.5, 35)
    _hoist(p, d, "firebox", 208, 35, across=14)
    d.pin("arrow_right", 210, 38)
    d.stand("oven", 232, at=35, layer="trees")
    p.monsters("wisp", 2, 234, 35)
    _hoist(p, d, "firebox", 247, 35, across=-9)
    _shelves(p, (254, 35))
    p.monsters("jar", 1, 271, 35)
    d.stand("firewood", 268, at=35)

    p.platform(220, 41, 6)
    p.pickup("riddle_6", 224.5, 41)
    p.pot("coppers", 222, 41, 10)


def _chimney(p: Plan, d: Dressing) -> None:
    """Two trays on one rope, so that one rises as the other falls. Then a floor of old shelves."""
    p.room("chimney", range(276, 352), range(28, 71), eye_level=50)
    p.hollow("276,35 296,35 296,55 352,55", "276,41 284,41 284,64 307,64 310,67 330,67 335,62 352,62")
    p.put("Checkpoint", 279, 35)
    _lever(p, d, "chimney", 285, 35)
    _hoist(p, d, "chimney", 288, 35, up=10)
    _hoist(p, d, "chimney", 292, 55, up=-10)
    p.container("glazed_mail", 298.5, 55)
    for x, height in ((290, 39), (294, 49)):
        d.pin("arrow_up", x, height)
    d.pin("arrow_right", 298, 58)
    p.monsters("wisp", 1, 294, 35)
    p.put("Checkpoint", 301, 55)

    for left in (311, 323):
        p.hazard(left, 55, 6)
        _old_floor(p, left, 55)
    waves = {"wisp": 2, "blot": 2}, {"jar": 1, "wisp": 1, "toad": 2}, {"wisp": 3, "blot": 2}
    p.arena(
        "firing", 304, 336, 55, *waves, spawns=((332, 55), (308, 55), (320, 55)), trigger=(309, 55, 20, 12)
    )
    d.stand("oven", 320, at=55, layer="trees")
    d.stand("plinth", 341, at=55)
    p.making("bowl", 341, 55, look="bowl")
    p.put("Portal", 348, 55)
    p.sign(281.5, "Two trays, one rope.\nChange where they meet.", 35)


def _dress(d: Dressing) -> None:
    d.taken += Dressing(d.plan).taken  # The plan was still empty when `d` was made.
    for (column, h), tile in sorted(d.plan.fittings.items()):
        if tile.name == "hazard" and column % 3 == 0:
            d.glow(column + 0.5, h + 1.6, 80)
    d.show_way("up", (47.2, 8), (116.5, 18), (165.6, 27), (287.2, 35))
    d.show_way("right", (57, 18), (98, 18), (140, 27), (198.9, 35), (236.9, 35), (263, 35), (338.5, 55))
    d.festoon(["lantern"], 9, headroom=9)
    d.festoon(["dripstones"], 6, headroom=7)
    d.strew(["pots", "shards", "vases", "shards"], 6)
    d.bury(["buried_jar", "buried_vase", "flue"] * 3 + ["mural"], 130)
