"""The Old Kiln: down through three galleries to the firebox, then up the firing chambers and the chimney."""

from art.levels.dressing import Dressing
from art.levels.plan import Plan

HOIST = "{stages: {granny: FRIEND}}"
TRAYS = ((82, 55), (78, 59), (83, 63))


def plan() -> Plan:
    p = Plan("kiln", range(196), 78, eye_level=36)
    p.ground("0,78 196,78")
    for part in (_mouth, _hoist_shaft, _glazing_hall, _firebox, _stoking_hall, _chambers, _chimney):
        part(p)
    _dress(Dressing(p))
    return p


def _mouth(p: Plan) -> None:
    p.hollow(
        "0,58 14,58 20,55 48,55 52,53 64,53 68,51 76,51",
        "0,68 6,68 12,71 22,71 26,69 34,69 38,71 46,71 52,68 60,68 66,65 76,65",
    )
    p.put("PlayerSpawn", 5, 59)
    p.forage("clay", 11, 59)
    p.monsters("jar", 1, 28, 59)
    p.hazard(35, 55, 3)
    p.monsters("toad", 2, 44, 59)
    p.monsters("wisp", 1, 57, 59)
    p.visitor("granny", 74, 52)


def _hoist_shaft(p: Plan) -> None:
    """The ledges lead down and back. Only the hoist goes higher."""
    p.hollow("76,32 88,32", "76,72 79,75 85,75 88,72")
    for x, height in ((76, 51), (83, 47), (76, 43), (84, 40), (79, 36)):
        p.platform(x, height, 4 if x > 83 else 5)
    for x, height in TRAYS:
        p.ledge(x, height, 3, HOIST)
    p.hollow("88,66 98,66", "88,71 95,71 98,68", walled=True)
    p.container("jade_pendant", 94, 67)
    p.hollow("88,40 100,40", "88,44 90,44 92,45 97,45 100,42", walled=True)
    p.container("clay_whistle", 96, 41)


def _glazing_hall(p: Plan) -> None:
    p.hollow(
        "16,29 22,29 28,32 76,32",
        "16,41 22,41 27,46 36,46 40,48 44,48 48,46 54,46 58,48 60,48 64,46 69,46 76,39",
    )
    p.put("Checkpoint", 74, 33)
    p.platform(38, 35, 5)
    p.platform(55, 35, 5)
    p.arena("glazing", 29, 69, 32, {"blot": 3, "wisp": 1}, {"jar": 2, "toad": 2}, {"jar": 1, "wisp": 2})
    p.container("ember_edge", 19, 30)


def _firebox(p: Plan) -> None:
    p.hollow("5,8 16,8", "5,36 10,41 16,41")
    for x, height in ((11, 28), (5, 24), (11, 20), (5, 16), (10, 12)):
        p.platform(x, height, 5)
    p.hollow(
        "16,8 44,8 48,10 60,10 64,8 96,8",
        "16,18 18,18 22,22 30,22 34,24 54,24 58,22 64,22 70,25 84,25 90,22 96,22",
    )
    p.put("Checkpoint", 18, 9)
    p.hazard(23, 8, 4)
    p.monsters("blot", 3, 34, 9)
    p.hazard(40, 8, 3)
    p.monsters("jar", 1, 54, 11)
    p.monsters("wisp", 1, 57, 11)
    p.hazard(67, 8, 7)
    p.hazard(77, 8, 7)
    for x, height, width in ((69, 11, 3), (79, 11, 3), (74, 15, 3), (80, 18, 4)):
        p.platform(x, height, width)
    p.pickup("riddle_6", 82, 18)
    p.monsters("toad", 1, 88, 9)
    p.container("ginger_soup", 91, 9)


def _stoking_hall(p: Plan) -> None:
    p.hollow("96,8 142,8", "96,22 102,22 108,25 114,25 118,23 122,23 126,25 130,25 136,22 142,22")
    p.put("Checkpoint", 94.5, 9)
    for x in (106, 125):
        p.platform(x, 11, 5)
    waves = {"jar": 2, "wisp": 2}, {"blot": 4, "toad": 2, "wisp": 1}, {"jar": 3, "wisp": 2}
    p.arena("stoking", 98, 138, 8, *waves)
    p.put("Checkpoint", 140.5, 9)


def _chambers(p: Plan) -> None:
    """A dragon kiln climbs its hill one firing chamber at a time."""
    p.hollow(
        "142,8 146,12 155,12 159,16 170,16 174,20 181,20",
        "142,22 147,27 153,27 157,31 165,31 169,35 181,35",
    )
    p.forage("clay", 148, 13)
    p.hazard(150, 12, 3)
    p.monsters("jar", 1, 165, 17)
    p.container("glazed_mail", 177, 21)


def _chimney(p: Plan) -> None:
    p.hollow("181,20 193,20", "181,58 188,58 193,53")
    for x, height in ((188, 23), (182, 26), (188, 30), (182, 33), (188, 37), (181, 40), (181, 44)):
        p.platform(x, height, 5)
    p.monsters("wisp", 1, 186, 21)
    p.hollow("146,46 160,46 164,44 181,44", "146,55 151,60 164,60 168,58 181,58")
    p.monsters("blot", 2, 172, 45)
    p.monsters("wisp", 1, 167, 45)
    p.put("Portal", 151.5, 47)


def _dress(d: Dressing) -> None:
    for left, height in TRAYS:
        d.pin("hoist_tray", left + 1.5, height - 0.5, when=HOIST)
        for up in range(height + 3, 75, 4):
            d.pin("rope", left + 1.5, up, "trees", when=HOIST)
    for (column, h), tile in sorted(d.plan.fittings.items()):
        if tile.name == "hazard" and column % 3 == 0:
            d.glow(column + 0.5, h + 1.6, 80)
    for x, at in ((24.5, 56), (49, 33), (30.5, 9), (118, 9), (163.5, 17), (187, 21), (176, 45)):
        d.stand("oven", x, at=at, layer="trees")
    for x, at in ((61, 54), (34, 33), (64, 33), (56.5, 11), (102, 9), (134, 9), (157, 47)):
        d.stand("shelf", x, at=at)
    d.stand("crooked_shelf", 92.5, at=41)
    d.stand("burnt_frame", 70.3, at=52)
    for x, at in ((69.8, 52), (2.5, 59), (8, 9), (112, 9), (124, 9), (168, 17)):
        d.stand("firewood", x, at=at)
    for x, at in ((8, 59), (44, 33), (86, 33), (148, 47)):
        d.stand("wheel", x, at=at)
    d.glow(95, 43, 128)
    d.glow(94, 68, 128)
    d.festoon(["lantern"], 9, headroom=9)
    d.festoon(["dripstones"], 6, headroom=7)
    d.strew(["pots", "vases", "shards"], 5)
    d.bury(["buried_jar", "buried_vase", "flue"] * 3 + ["mural"], 110)
