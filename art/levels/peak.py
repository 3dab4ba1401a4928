"""Inkstone Peak: crags that float on the cloud sea, climbed by kicking from wall to wall.

The first cleft is so narrow that the jump key alone climbs it. The next must be steered, then one is climbed
in a fight, and the last has only paper for a floor.
"""

from art.levels.dressing import Dressing
from art.levels.plan import Plan

PAINTED_BRIDGE = "{stages: {yan: CLOSE_FRIEND}}"


def plan() -> Plan:
    p = Plan("peak", range(336), 112, eye_level=13)
    d = Dressing(p)
    for part in (_foot, _needles, _hanging_stones, _loose_leaves, _summit):
        part(p, d)
    p.join_by_exits()
    _dress(d)
    return p


def _cleft(d: Dressing, left: int, right: int, bottom: int, top: int) -> None:
    """Mark two facing walls as a way up."""
    d.pin("tracks", left - 0.7, top - 6.3, "trim")
    for height in range(top - 7, bottom - 1, -6):
        d.pin("tracks", right + 0.7, height, "trim", flip=True)


def _adrift(d: Dressing, x: float, underside: float) -> None:
    d.pin("spurs", x, underside - 4, "trees")
    d.pin("cloud", x + 1, underside - 5, "trim")


def _foot(p: Plan, d: Dressing) -> None:
    p.room("foot", range(64), range(36), eye_level=15)
    p.ground("0,8 40,8 40,21 64,21")
    p.put("PlayerSpawn", 4, 8)
    p.forage("pine_soot", 8, 8)
    d.stand("hut", 14, at=8)
    p.point("beside_yan", 18, 8)
    p.visitor("yan", 20.5, 8)
    p.point("view", 25, 8)
    d.stand("drawings", 23, at=8, layer="trees")

    lost = "{not: {held_items: gecko}}"
    p.point("drawing", 30, 8)
    p.area("Trigger", (27.5, 8, 4, 12), "found_gecko", event="found_gecko")
    d.pin("gecko", 30, 8, when=lost)
    d.glow(30, 9.5, 96, lost)
    p.sign(32.5, "Jump at a wall, and press {jump} again each time you touch one.", 8)
    p.crag("33,21 37,21", "33,14 35,12 37,12")
    _cleft(d, 37, 40, 12, 21)
    p.monsters("blot", 3, 51, 21)
    p.monsters("jar", 1, 56, 21)
    d.stand("pine", 48, layer="trees")
    d.stand("stele", 53)
    d.stand("gateway", 59.5)

    p.ledge(7, 21, 26, PAINTED_BRIDGE)
    d.pin("painted_bridge", 20, 19, when=PAINTED_BRIDGE)
    p.crag("1,21 7,21", "1,20 2,19 6,19 7,20")
    p.pickup("riddle_8", 4, 21)


def _needles(p: Plan, d: Dressing) -> None:
    """Two wider clefts, one above the other, and a third that leads down."""
    p.room("needles", range(64, 146), range(2, 60), eye_level=28)
    p.ground("64,21 76,21")
    p.put("Checkpoint", 68)
    p.crag("79,22 92,22", "79,20 84,15 86,15 88,17 90,18 92,20")
    _adrift(d, 85, 18)
    p.monsters("crow", 2, 89)
    d.stand("plum", 86, layer="trees")

    p.ground("95,22 99,22 99,11 102,11 102,22 116,22 116,33 126,33 126,44 146,44")
    p.hollow("102,11 112,11", "102,15 109,15 112,12", walled=True)
    p.container("cloud_boots", 107, 11)
    d.hang("lantern", 105, 15)
    _cleft(d, 99, 102, 15, 22)
    p.monsters("blot", 2, 112, 22)

    p.crag("107,33 112,33", "107,29 110,26 112,26")
    _cleft(d, 112, 116, 26, 33)
    p.sign(106.5, "The next cleft is wider.\nAfter each kick, steer at the other wall.", 22)
    p.forage("pine_soot", 109, 33)
    p.crag("118,44 122,44", "118,39 120,37 122,37")
    _cleft(d, 122, 126, 37, 44)
    p.monsters("wisp", 1, 122, 33)
    p.platform(111, 46, 4)
    p.pickup("riddle_7", 113, 46)
    p.monsters("jar", 1, 135)
    p.monsters("wisp", 1, 139)
    d.stand("pavilion", 135)


def _hanging_stones(p: Plan, d: Dressing) -> None:
    """Boars have the floor, and toads the tops of the stones."""
    p.room("hanging_stones", range(146, 192), range(36, 68), eye_level=50)
    p.ground("146,44 182,44 182,55 192,55")
    p.put("Checkpoint", 149)
    p.crag("159,54 165,54", "159,52 163,48 165,48")
    p.crag("168,54 178,54", "168,48 178,48")
    _cleft(d, 165, 168, 48, 54)
    _cleft(d, 178, 182, 48, 54)
    p.arena(
        "stones",
        153,
        183,
        44,
        {"boar": 2, "toad": 2},
        {"jar": 2, "crow": 3},
        {"boar": 2, "toad": 2, "wisp": 2},
        spawns=((176, 44), (158, 44), (173, 54), (162, 54)),
        gates=((153, 44, 1, 24), (182, 55, 1, 13)),
        trigger=(160, 44, 18, 22),
    )
    d.stand("small_pine", 174, at=54, layer="trees")
    d.stand("lamp_post", 156, 172, at=44)
    p.container("ginger_soup", 185, 55)
    p.pot("coppers", 187.3, 55, 12)


def _loose_leaves(p: Plan, d: Dressing) -> None:
    """Yan's torn drawings make a road, and the floor of a cleft."""
    p.room("loose_leaves", range(192, 272), range(44, 92), eye_level=62)
    p.ground("192,55 204,55")
    p.put("Checkpoint", 195.5)
    d.stand("drawings", 199, layer="trees")
    for x, height in ((204, 55), (210, 56), (228, 57), (234, 57), (238, 57)):
        p.crumbling(x, height, 4, "loose_leaf", seconds=1, returns_after=1.5)
    p.crag("216,57 226,57", "216,55 220,51 222,51 226,55")
    _adrift(d, 221, 54)
    p.monsters("crow", 2, 222)
    p.crag("235,68 239,68", "235,63 237,61 239,61")
    p.ground("242,68 272,68")
    _cleft(d, 239, 242, 61, 68)
    p.put("Checkpoint", 245)
    p.monsters("jar", 1, 263)
    p.monsters("wisp", 1, 266)
    d.stand("plum", 266, layer="trees")

    p.crag("249,82 252,82", "249,74 251,72 252,72")
    p.crag("255,82 259,82", "255,72 256,72 259,75")
    _cleft(d, 252, 255, 73, 82)
    p.perch("bamboo_dragonfly", 257, 82.5)
    d.taken.append((257, 82, 2))


def _summit(p: Plan, d: Dressing) -> None:
    """The dragon lies in the well of the inkstone. Its rim stays dry in a flood."""
    p.room("summit", range(272, 336), range(59, 89), eye_level=71)
    p.ground("272,68 288,68 288,66 315,66 315,68 336,68")
    p.container("ginger_soup", 281.5, count=2)
    p.put("Checkpoint", 278.5)
    p.sign(
        275.5,
        "It is blind, and strikes where it last heard you. Keep moving, and hit it while its wave is down.",
    )
    p.trigger("dragon_entrance", 285, 2)
    p.point("well", 298)
    p.point("dragon_pool", 305)
    well = 289, 66, 22, 22
    p.arena("dragon", 284, 319, 68, {"dragon": 1}, spawns=((305, 66),), trigger=well, boss="dragon")
    d.stand("inkstone", 302, layer="trees")
    d.stand("lamp_post", 286.5, 316.5)
    p.making("ink", 324, look="ink_jar")
    d.stand("gateway", 331)
    p.put("Portal", 331)


def _dress(d: Dressing) -> None:
    d.taken += Dressing(d.plan).taken  # The plan was still empty when `d` was made.
    d.show_way("up", (38.5, 8), (114.8, 22), (124, 33), (180, 44))
    d.show_way("right", (43, 21), (75.5, 21), (91, 22), (104.5, 22), (129, 44))
    d.show_way("right", (189, 55), (202.9, 55), (225, 57), (248, 68), (259, 68), (312.5, 66))
    d.pin("pennant_up", 240.5, 57)
    d.light_platforms(1)
    d.festoon(["creepers"], 5, headroom=5)
    d.strew(["small_pine", "rock", "rock"], 11, "trees")
    d.strew(["grass"], 2.2)
    d.bury(["strata", "strata", "fossil"], 60)
