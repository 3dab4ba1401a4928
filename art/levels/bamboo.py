"""Moonlit Grove: springy bamboo, first at a cliff's foot, then over stakes, up a gorge and in a fight."""

from art.levels.dressing import Dressing
from art.levels.plan import Plan

LANTERN_STEPS = "{stages: {ahe: FRIEND}}"
STEPS = ((17, 12), (12, 16), (17, 20), (12, 24))
HOP, LEAP = 8.5, 11.5
"""How high the springs throw: from one to the next, and up a cliff that no jump climbs."""


def plan() -> Plan:
    p = Plan("bamboo", range(398), 70, eye_level=16)
    for part in (_edge, _valley, _gorge, _ring, _high_path, _clearing):
        part(p)
    _dress(Dressing(p))
    return p


def _edge(p: Plan) -> None:
    """Two cliffs, each with a spring. The first boar has a flat run, and a perch to watch it from."""
    p.room("edge", range(92), range(44))
    p.ground("0,8 44,8 44,17 52,17 60,13 84,13 84,22 98,22")
    p.put("PlayerSpawn", 5)
    p.point("beside_ahe", 10)
    p.visitor("ahe", 13)
    p.point("view", 15.5)
    for x, height in STEPS:
        p.ledge(x, height, 3, LANTERN_STEPS)
    p.platform(4, 27, 6, held="above")
    p.pickup("riddle_4", 6, 27)
    p.forage("bamboo_shoot", 19.5)
    p.monsters("blot", 2, 31)
    p.sign(37, "Young bamboo springs back. Step on it, and steer in the air.")
    p.spring(42, LEAP)
    p.forage("bamboo_strip", 48, count=3)
    p.platform(64, 16, 5, held="above")
    p.monsters("boar", 1, 73)
    p.spring(82, LEAP)
    p.platform(73, 26, 4, held="above")
    p.pot("coppers", 75, 26, count=6)


def _valley(p: Plan) -> None:
    """From spring to spring over the stakes, with a prize for jumping at the top of a bounce."""
    p.room("valley", range(92, 160), range(44))
    p.put("Checkpoint", 95)
    p.ground("98,22 106,14 204,14")
    p.sign(106.5, "Press {jump} at the top of a bounce to go higher still.")
    # A walking bounce is six tiles long, so holding the key is enough.
    for x, width in ((112, 3), (118, 3), (124, 3), (130, 2)):
        p.spring(x - 1.5, HOP)
        p.hazard(x, 14, width)
    p.platform(120, 24, 7, held="above")
    p.container("moon_edge", 123.5, 24)
    p.platform(131, 23, 4, held="above")
    p.monsters("crow", 2, 139)
    p.monsters("boar", 1, 149)
    p.container("ginger_soup", 153)
    p.sign(97.3, "Stakes below! Don't jump.\nWalk down, and the bamboo will carry you over.")


def _gorge(p: Plan) -> None:
    """Straight up: two bounces with room to rest, then three with none. A gecko has a way of its own."""
    p.room("gorge", range(160, 220), range(70), eye_level=32)
    p.crag("154,34 160,40 166,46 174,46", "154,24 160,21 166,21 174,21")
    p.put("Checkpoint", 163, 15)
    p.spring(180, LEAP)
    p.platform(183, 22, 13, held="above")
    p.monsters("blot", 2, 188, 22)
    p.spring(194, LEAP, 22)
    p.platform(197, 30, 7)
    p.put("Checkpoint", 202, 30)
    p.spring(198.5, HOP, 30)
    for x, height in ((191, 35), (186, 40)):
        p.platform(x, height, 5, held="above")
        p.spring(x + 2.5, HOP, height)
    for x, width in ((174, 19), (196, 8)):
        p.platform(x, 46, width, held="above")

    p.hollow("165,25 174,25", "165,27 167,29 174,29", walled=True)
    p.platform(174, 25, 4)
    p.pot("coppers", 168, 26, count=8)
    p.spring(168, LEAP)
    p.platform(171, 56, 4, held="above")
    p.pickup("kite", 173, 56)

    p.ground("204,46 220,46")
    p.monsters("crow", 2, 208)
    p.container("bamboo_vest", 215.5)
    p.hollow("204,14 216,14", "204,19 208,23 216,23", walled=True)
    p.hollow("212,14 216,14", "212,36 216,36", walled=True)
    p.hollow("206,31 212,31", "206,36 212,36", walled=True)
    p.sign(
        208.5,
        "Sticky footprints, a long way up. This is a gecko's way.\n"
        "Yours is back outside, by the red pennants.",
        15,
    )
    p.spring(214, LEAP, 15)
    p.container("bamboo_clogs", 208.5, 32)
    p.sign(174, "The way out of the gorge is up.\nBounce from pennant to pennant.", 15)


def _ring(p: Plan) -> None:
    """A bowl for boars to run round, with a spring at the bottom that throws the hero up to the galleries."""
    p.room("ring", range(220, 326), range(24, 70), eye_level=46)
    p.ground("220,46 230,46 232,44 238,41 258,41 264,44 266,46 278,46")
    p.container("ginger_soup", 222)
    p.put("Checkpoint", 224.5)
    p.spring(248, LEAP)
    p.platform(238, 49, 7, held="above")
    p.platform(251, 49, 7, held="above")
    waves = {"blot": 4, "crow": 1}, {"boar": 1, "crow": 2}, {"blot": 4, "crow": 2}, {"boar": 2, "crow": 1}
    p.arena("ring", 227, 269, 46, *waves, spawns=[(256, 41), (240, 41)], trigger=(236, 41, 24, 24))
    p.put("Checkpoint", 271.5)
    p.container("plum_juice", 274, count=2)


def _high_path(p: Plan) -> None:
    """A boar below, or springs in the air and crows. Both ways meet at the far cliff."""
    p.ground("278,46 281,43 281,36 314,36 314,44 320,44 328,40")
    p.spring(282.5, LEAP)
    p.forage("bamboo_strip", 287, count=3)
    p.hazard(290, 36, 3)
    p.monsters("boar", 1, 309)
    p.container("tiger_sachet", 307)
    p.spring(312, LEAP)
    for x, height in ((285, 47), (291, 49)):
        p.platform(x - 2, height, 4, held="above")
        p.spring(x, HOP, height)
    p.platform(295, 54, 8, held="above")
    p.pickup("riddle_5", 300, 54)
    p.platform(306, 50, 5, held="above")
    p.pot("coppers", 308.5, 50, count=8)
    p.monsters("crow", 2, 304)
    p.sign(277.5, "Stakes and a boar below.\nThe springs in the air go over both.")


def _clearing(p: Plan) -> None:
    p.room("clearing", range(326, 398), range(24, 70), eye_level=43.5)
    p.ground("328,40 398,40")
    p.container("ginger_soup", 335.3, count=2)
    p.put("Checkpoint", 333)
    p.sign(330.5, "Roll under it with {dodge}. It cannot turn until it has finished.", condition=p.uncleared)
    p.trigger("nian_entrance", 339, 2)
    p.point("nian_lair", 353)
    p.point("nian_watcher", 362)
    p.arena("nian", 337, 377, 40, {"nian": 1}, spawns=[(368, 40)], boss="nian")
    p.making("ribs", 384, look="ribs")
    p.put("Portal", 392)


def _dress(d: Dressing) -> None:
    for left, height in STEPS:
        d.hang("lantern_step", left + 1.5, height + 0.06, when=LANTERN_STEPS)
    d.stand("gateway", 5, 392)
    d.stand("marked_cane", 15.5)
    d.stand("pavilion", 143, 274)
    d.stand("shrine", 23.5, 88, 212, 317)
    d.stand("lamp_post", 30, 46, 62, 135, 229, 267, 305)
    d.stand("lamp_post", 170.5, at=15)
    d.show_way("up", (39.8, 8), (79.8, 13), (182.4, 15), (191.6, 22), (186.4, 40), (309.8, 36))
    d.show_way("left", (193, 15), (202.5, 15), (201.3, 30), (195.2, 35))
    d.show_way("right", (27, 8), (51, 17), (91, 22), (104.5, 22), (157.5, 15), (191.5, 46), (206, 46))
    d.show_way("right", (296.5, 54), (320.5, 44), (380, 40))
    d.pin("tracks", 214, 24)
    for x, top in ((205, 20.4), (161, 21.2), (172, 21.2)):
        d.hang("creepers", x, top, "veil")
    for x, top in ((170, 29), (210, 23), (210.5, 36), (167, 21)):
        d.hang("lantern", x, top)
    d.hang("lanterns", 248, 57, "trees")
    # Somebody has tried the old remedies for a Nian: red paper, light and noise.
    d.stand("firecrackers", 347.3, 366.7, layer="trees")
    d.hang("lanterns", 357, 51.6, "trees")
    d.light_platforms(2)
    d.strew(["clump"], 19, "trees")
    d.strew(["fern", "rock", "mushrooms", "fern"], 6)
    d.strew(["grass"], 1.8)
    d.bury(["rhizome", "rhizome", "fossil"], 44)
