"""Inkstone Peak: an ascent over crags that float on the cloud sea, with the ink dragon at the summit."""

from art.levels.dressing import Dressing
from art.levels.plan import Plan

PAINTED_BRIDGE = "{stages: {yan: CLOSE_FRIEND}}"


def plan() -> Plan:
    p = Plan("peak", range(340), 82, eye_level=38)
    for part in (_foot, _stepping_crags, _cliff, _overlook, _terrace, _sky_road, _summit):
        part(p)
    _dress(Dressing(p))
    return p


def _foot(p: Plan) -> None:
    p.ground("0,8 14,8 20,11 32,11 32,14 42,14")
    p.put("PlayerSpawn", 5)
    p.forage("pine_soot", 11)
    p.pickup("gecko", 16)
    p.monsters("blot", 3, 27)


def _stepping_crags(p: Plan) -> None:
    p.crag("45,15 58,15", "45,13 50,8 52,8 54,10 56,11 58,13")
    p.monsters("toad", 1, 53)
    p.crag("62,17 70,17 74,19 82,19", "62,15 65,12 67,11 70,8 72,8 76,12 78,13 82,17")
    p.monsters("jar", 1, 78)
    p.monsters("crow", 2, 67)
    p.platform(85, 20, 4)


def _cliff(p: Plan) -> None:
    """A switchback with firm ground under it, and a cave behind its first ledge."""
    p.crag("92,21 108,21 112,23 126,23", "92,18 98,12 102,10 110,2 114,0 126,0")
    p.put("Checkpoint", 95)
    p.monsters("boar", 1, 105)
    p.monsters("wisp", 2, 118)
    p.crag("126,42 180,42", "126,0 146,0 160,14 166,17 176,27 180,31")
    for x, height, width in ((120, 27, 6), (112, 30, 6), (111, 36, 5), (119, 39, 7)):
        p.platform(x, height, width)
    p.hollow("126,27 138,27", "126,31 128,31 130,32 135,32 138,29", walled=True)
    p.container("cloud_boots", 134, 28)
    p.crag("98,33 109,33", "98,31 101,28 105,28 107,29 109,31")
    p.forage("pine_soot", 103)


def _overlook(p: Plan) -> None:
    """Off the path, where Yan comes to paint."""
    p.platform(91, 36, 4)
    p.crag("76,38 88,38", "76,36 80,32 82,32 84,33 86,34 88,36")
    p.visitor("yan", 77.5)
    p.ledge(50, 38, 26, PAINTED_BRIDGE)
    p.crag("42,38 50,38", "42,36 45,33 47,33 50,36")
    p.pickup("riddle_8", 45)


def _terrace(p: Plan) -> None:
    p.put("Checkpoint", 130)
    p.platform(143, 45, 5)
    p.platform(160, 45, 5)
    waves = (
        {"blot": 3, "crow": 3},
        {"boar": 2, "toad": 2, "wisp": 1},
        {"jar": 2, "wisp": 2},
        {"jar": 2, "boar": 1, "crow": 2, "wisp": 1},
    )
    p.arena("terrace", 134, 174, 42, *waves)
    p.put("Checkpoint", 176.5)


def _sky_road(p: Plan) -> None:
    p.crag("184,43 195,43", "184,41 188,37 190,37 192,38 195,41")
    p.container("ginger_soup", 189)
    p.platform(199, 45, 4)
    p.platform(198, 41, 5)
    p.pickup("riddle_7", 201, 41)
    p.crag("207,46 215,46 219,48 231,48", "207,44 211,40 215,38 218,35 220,35 225,40 227,41 231,45")
    p.monsters("crow", 2, 212)
    p.monsters("boar", 1, 226)
    for x, height, width in ((222, 52, 4), (215, 55, 3), (208, 58, 4), (234, 50, 4), (241, 52, 3)):
        p.platform(x, height, width)
    p.pickup("bamboo_dragonfly", 210, 58)


def _summit(p: Plan) -> None:
    p.crag(
        "247,53 264,53 270,59 279,59 283,61 340,61",
        "247,50 253,44 259,41 270,30 278,26 304,0 340,0",
    )
    p.monsters("blot", 2, 256)
    p.monsters("jar", 2, 261)
    p.monsters("wisp", 1, 274)
    p.monsters("toad", 1, 276)
    p.container("ginger_soup", 284.5, count=2)
    p.put("Checkpoint", 287.5)
    p.arena("dragon", 291, 331, 61, {"dragon": 1})
    p.put("Portal", 336)


def _dress(d: Dressing) -> None:
    d.pin("painted_bridge", 63, 36, when=PAINTED_BRIDGE)
    d.stand("gateway", 5, 336)
    d.stand("pine", 22.5, 138.5, 250, 295, layer="trees")
    d.stand("pine", 64.5, at=23, layer="trees")
    d.stand("plum", 38, 169, 229, 277, 327, layer="trees")
    d.stand("plum", 47.5, layer="trees")
    d.stand("small_pine", 99.5, at=23, layer="trees")
    d.stand("small_pine", 209, layer="trees")
    d.stand("hut", 84.6)
    d.stand("drawings", 79.2, 106, layer="trees")
    d.stand("pavilion", 154)
    d.stand("inkstone", 311)
    d.stand("stele", 33.5, 192.5, 127.5, 262.5)
    d.stand("lamp_post", 302, 320)
    undersides = (
        (51.5, 13),
        (68, 14),
        (75.5, 14),
        (103.5, 31.5),
        (82, 36),
        (46, 37),
        (189.5, 41),
        (213, 43),
        (224, 43),
    )
    for i, (x, top) in enumerate(undersides):
        d.pin("spurs", x, top - 6, "trees", flip=i % 2 == 0)
        if i % 2 == 0:
            d.pin("cloud", x + 1, top - 7, "trim", flip=i % 4 == 0)
    d.hang("creepers", 127, 31.2, "veil")
    d.hang("lantern", 132, 32)
    d.light_platforms(2)
    d.festoon(["creepers"], 4, headroom=5)
    d.strew(["small_pine", "rock", "rock"], 11, "trees")
    d.strew(["grass"], 2.2)
    d.bury(["strata", "strata", "fossil"], 50)
