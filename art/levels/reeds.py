"""Reed Ferry: the first lessons, one at a time. Boardwalks begin over shallows, where a fall is free."""

from art.levels.dressing import Dressing
from art.levels.plan import Plan

RAFT = "{stages: {shitou: FRIEND}}"


def plan() -> Plan:
    p = Plan("reeds", range(-40, 338), 34, eye_level=11.25)
    for part in (_landing, _first_bank, _shallows, _lookout, _channel, _drying_yard, _stilt_huts, _far_bank):
        part(p)
    p.flood(6)
    _dress(Dressing(p))
    return p


def _landing(p: Plan) -> None:
    """Behind the start lies an islet that only Shitou's rafts reach."""
    p.ground("-40,7 -32,7")
    p.pickup("riddle_2", -36)
    for x in (-30, -21.5, -13):
        p.ledge(x, 6.5, 6, RAFT)
    p.ground("-5,7 16,7 16,9 23,9 27,7 46,7")
    p.sign(-3.5, "Deep water. Rafts for friends of the ferryman only. (Shitou)")
    p.visitor("shitou", 0)
    p.put("PlayerSpawn", 5)
    p.forage("reed", 9, count=3)
    p.sign(13, "Hold {jump} to jump higher.")
    p.forage("lotus_pod", 24.5)
    p.sign(28, "Ink spirits ahead! {attack} to attack. Step back when one rears up.")
    p.monsters("blot", 1, 39)


def _first_bank(p: Plan) -> None:
    p.sign(43, "Press {jump} again in the air.")
    p.ground("46,12 55,12 59,10 66,10 72,7")
    p.container("straw_sandals", 50)
    p.sign(53, "Rummage with {interact}. Wear what you find from your bag: {bag}.")
    p.monsters("blot", 2, 63)


def _shallows(p: Plan) -> None:
    p.ground("72,7 74,6 74,5 106,5 106,6 108,7 120,7")
    for x, width in ((72, 10), (85, 10), (98, 9)):
        p.platform(x, 8, width, held="below")
    p.sign(87, "Hold {down} and press {jump} to drop through a boardwalk.", 8)
    p.perch("paper_boat", 91, 5.7)
    p.monsters("toad", 1, 102, 8)
    p.sign(109, "{skill1} uses a skill. Skills cost MP.")
    p.monsters("blot", 3, 117)


def _lookout(p: Plan) -> None:
    """A tower to climb, and a cave for whoever looks back after the drop."""
    p.ground("120,7 126,10 134,10 137,13 152,13 152,7 168,7")
    p.monsters("toad", 1, 131)
    p.put("Checkpoint", 139)
    for x, height, width in ((142, 16, 8), (146, 19, 4), (142, 22, 5)):
        p.platform(x, height, width, held="below")
    p.pickup("riddle_3", 144, 22)
    p.hollow("141,7 152,7", "141,9 143,11 152,11", walled=True)
    p.container("peachwood_edge", 144.5, 8)
    p.platform(153, 10, 3, held="below")
    p.monsters("blot", 2, 160)


def _channel(p: Plan) -> None:
    p.sign(165.5, "Deep water from here on. Hold {run} for a longer jump.")
    p.ground("171,7 181,7")
    p.monsters("toad", 1, 177)
    p.platform(184, 8, 7, held="below")
    p.forage("lotus_pod", 187, 8)
    p.platform(194, 9, 9, held="below")
    p.monsters("toad", 1, 199, 9)
    p.ground("206,8 212,8 214,7 262,7")
    p.container("ginger_soup", 209, count=2)
    p.sign(212.5, "Hurt? {potion1} drinks ginger soup.\nOut of MP? {potion2} drinks plum juice.")


def _drying_yard(p: Plan) -> None:
    p.put("Checkpoint", 215.5)
    p.platform(228, 10, 5, held="below")
    p.platform(245, 10, 5, held="below")
    p.arena("yard", 219, 259, 7, {"blot": 3}, {"blot": 2, "toad": 2})


def _stilt_huts(p: Plan) -> None:
    p.ground("262,7 264,6 264,5 298,5 298,6 300,7")
    p.put("Checkpoint", 261)
    for x, height, width in ((263, 8, 9), (273, 11, 11), (285, 8, 13), (287, 14, 7)):
        p.platform(x, height, width, held="below")
    p.forage("reed", 268, 8, count=3)
    p.container("slingshot", 275, 11)
    p.monsters("blot", 2, 279)
    p.container("straw_cape", 291, 14)
    p.monsters("toad", 2, 292, 8)


def _far_bank(p: Plan) -> None:
    p.ground("300,7 304,7 310,10 320,10 326,7 338,7")
    p.monsters("blot", 3, 314)
    p.monsters("toad", 1, 319)
    p.sign(328, "The way home opens when every spirit is gone.")
    p.put("Portal", 333)


def _dress(d: Dressing) -> None:
    for x in (-30, -21.5, -13):
        d.hang("raft", x + 3, 6.55, "trim", when=RAFT)
    d.stand("willow", 2, 64, 128, 239, 317, layer="trees")
    d.stand("heron", -2, 179.5, -38.5)
    d.stand("hut", 19.5, 223.5, 254.5)
    d.stand("hut", 280, at=11)
    d.stand("hut", 290, at=8)
    d.stand("nets", 112.5, 174)
    d.stand("nets", 267, at=8)
    d.stand("sheaves", 47.9, 235.5, 243, 302)
    d.stand("pennant", -4.2, 167, 336.5)
    d.stand("pennant", 146.5, at=22)
    d.pin("boat", 278.5, 5.6, "trees")
    for x in (-31, -7, 78, 88, 95, 101, 169.5, 183, 192, 204, 269, 283, 295):
        d.pin("lotuses", x, 5.2, "trees", flip=x % 2 == 0)
    for x, height in ((-24, 3.6), (-11, 3), (186, 3.7), (198, 3.2)):
        d.pin("carp", x, height, "veil", flip=x % 4 == 0)
    for x in (150.5, 151.3):
        d.hang("creepers", x, 11.2, "veil")
    d.hang("lantern", 146.5, 11)
    d.light_platforms(3)
    d.strew(["reeds", "tall_reeds", "reeds"], 9, "trees", above=6)
    d.strew(["iris", "rock", "iris"], 9, above=6)
    d.strew(["grass"], 2.5, above=6)
    d.bury(["roots", "fossil"], 24)
