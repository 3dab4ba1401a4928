"""Moonlit Grove: two valleys, each with boars below and a hanging path above, then Nian's clearing."""

from art.levels.dressing import Dressing
from art.levels.plan import Plan

LANTERN_STEPS = "{stages: {ahe: FRIEND}}"
STEPS = ((67, 16), (62, 20), (67, 24), (62, 28))


def plan() -> Plan:
    p = Plan("bamboo", range(386), 48, eye_level=14)
    for part in (_edge, _knoll, _first_valley, _shrine_hill, _ring, _second_valley, _clearing):
        part(p)
    _dress(Dressing(p))
    return p


def _edge(p: Plan) -> None:
    """The first boar has a flat run to itself, and a platform to watch it from."""
    p.ground("0,8 14,8 20,11 31,11 37,8 58,8")
    p.put("PlayerSpawn", 5)
    p.forage("bamboo_shoot", 10)
    p.forage("bamboo_strip", 17, count=3)
    p.monsters("blot", 2, 27)
    p.platform(42, 11, 5, held="above")
    p.monsters("boar", 1, 53)


def _knoll(p: Plan) -> None:
    p.ground("58,8 62,12 70,12 74,14 80,14")
    p.visitor("ahe", 66)
    for x, height in STEPS:
        p.ledge(x, height, 3, LANTERN_STEPS)
    p.platform(54, 31, 6, held="above")
    p.pickup("riddle_4", 56, 31)
    p.put("Checkpoint", 76)


def _first_valley(p: Plan) -> None:
    p.ground("80,14 86,8 126,8 132,14 142,14")
    p.hazard(94, 8, 3)
    p.hazard(115, 8, 3)
    p.monsters("crow", 1, 90)
    p.monsters("boar", 1, 107)
    p.container("ginger_soup", 122)
    path = ((83, 15, 5), (91, 16, 5), (99, 17, 7), (109, 16, 5), (117, 17, 5), (125, 16, 4))
    for x, height, width in (*path, (106, 12, 3), (107, 21, 3), (113, 25, 4)):
        p.platform(x, height, width, held="above")
    p.container("moon_edge", 102.5, 17)
    p.pickup("kite", 115, 25)
    p.monsters("crow", 2, 137)


def _shrine_hill(p: Plan) -> None:
    p.ground("142,14 148,17 160,17 160,9 178,9")
    p.monsters("blot", 3, 153)
    p.hollow("147,9 160,9", "147,11 150,14 156,14 158,13 160,13", walled=True)
    p.container("bamboo_vest", 150.5, 10)
    p.platform(161, 13, 3, held="above")
    p.forage("bamboo_shoot", 167)


def _ring(p: Plan) -> None:
    p.ground("178,9 220,9 226,12 240,12 246,15 252,15")
    p.put("Checkpoint", 173)
    p.platform(186, 12, 5, held="above")
    p.platform(204, 12, 5, held="above")
    p.arena("ring", 177, 217, 9, {"blot": 3, "crow": 1}, {"boar": 1, "crow": 2}, {"boar": 1, "blot": 3})
    p.put("Checkpoint", 228)
    p.forage("bamboo_strip", 233, count=3)
    p.container("plum_juice", 238, count=2)


def _second_valley(p: Plan) -> None:
    p.ground("252,8 282,8 286,10 304,10 310,16 320,16")
    p.hazard(262, 8, 4)
    p.hazard(294, 10, 4)
    path = ((256, 16, 4), (264, 17, 4), (272, 16, 6), (282, 18, 4), (290, 18, 4), (298, 17, 5))
    for x, height, width in (*path, (253, 12, 3), (278, 12, 3), (286, 22, 3), (279, 25, 4)):
        p.platform(x, height, width, held="above")
    p.monsters("crow", 2, 258)
    p.monsters("boar", 1, 274)
    p.pickup("riddle_5", 281, 25)
    p.container("tiger_sachet", 290)
    p.monsters("crow", 1, 301)
    p.monsters("blot", 3, 315)


def _clearing(p: Plan) -> None:
    p.ground("320,16 330,11 386,11")
    p.container("ginger_soup", 331, count=2)
    p.put("Checkpoint", 334)
    p.arena("nian", 337, 377, 11, {"nian": 1})
    p.put("Portal", 382)


def _dress(d: Dressing) -> None:
    for left, height in STEPS:
        d.hang("lantern_step", left + 1.5, height + 0.06, when=LANTERN_STEPS)
    d.stand("gateway", 5, 382)
    d.stand("pavilion", 138, 233)
    d.stand("shrine", 156, 197, 249)
    d.stand("lamp_post", 22, 39, 180, 214, 287.5, 312)
    for x in (158.4, 159.2):
        d.hang("creepers", x, 13.2, "veil")
    d.hang("lantern", 153, 14)
    # Somebody has tried the old remedies for a Nian: red paper, light and noise.
    d.stand("firecrackers", 347.3, 366.7, layer="trees")
    d.hang("lanterns", 357, 22.6, "trees")
    d.light_platforms(2)
    d.strew(["clump"], 19, "trees")
    d.strew(["fern", "rock", "mushrooms", "fern"], 6)
    d.strew(["grass"], 1.8)
    d.bury(["rhizome", "rhizome", "fossil"], 34)
