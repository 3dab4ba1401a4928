"""Reed Ferry: the first lessons, one at a time, and then ferries and lily pads.

Both are met over shallows, where a fall is free, then over deep water, then together, and last in a fight.
"""

from art.levels.dressing import Dressing
from art.levels.plan import Plan

RAFT = "{stages: {shitou: FRIEND}}"
BANK = 7
"""Ferries and pads lie level with the banks, so that one can simply walk aboard."""


def plan() -> Plan:
    p = Plan("reeds", range(-40, 478), 34, eye_level=11.25)
    for part in (_landing, _shallows, _channel, _heron_rock, _drying_yard):
        part(p)
    p.flood(6)
    d = Dressing(p)
    _dress_the_water(d)
    _dress_the_land(d)
    return p


def _ferry(p: Plan, x: float, distance: float, look: str = "ferry") -> None:
    p.mover(x, BANK, p.size_of(look)[0], (distance, 0), look=look, speed=135, wait=1.2)


def _pads(p: Plan, *xs: float) -> None:
    for x in xs:
        p.crumbling(x, BANK, 4, "lily_pad", seconds=1.1, returns_after=1.5)


def _landing(p: Plan) -> None:
    """Walking, jumping, attacking and the bag. Behind the start lies an islet that Shitou's raft reaches."""
    p.room("landing", range(-40, 74))
    p.ground("-40,7 -32,7")
    p.pickup("riddle_2", -36)
    p.mover(-12, 6.6, 6, (-19, 0), look="raft", speed=170, wait=1.2, condition=RAFT)
    p.ground("-6,7 16,7 16,9 23,9 27,7 46,7 46,12 55,12 59,10 66,10 72,7 80,7")
    p.sign(-4.5, "Deep water. Rafts for friends of the ferryman only. (Shitou)")
    p.point("view", -2)
    p.visitor("shitou", 0)
    p.point("beside_shitou", 3)
    p.put("PlayerSpawn", 5)
    p.sign(6.5, "{left} and {right} to walk.\nThe red pennants show the way.")
    p.forage("reed", 10, count=3)
    p.sign(14, "Hold {jump} to jump higher.")
    p.ledge(17.5, 14, 4)
    p.perch("coppers", 19.5, 14, count=5)
    p.forage("lotus_pod", 24.5)
    p.sign(28, "{attack} to attack. Practise on the pot: it won't hit back.")
    p.pot("coppers", 31, count=3)
    p.monsters("blot", 1, 42)
    p.sign(44, "Press {jump} again in the air.")
    p.container("straw_sandals", 50)
    p.sign(
        52.5,
        "Press {interact} at a chest, and stand still while you rummage.\n"
        "Gear goes on by itself, if you wear none of its kind.",
    )
    p.monsters("blot", 2, 69)


def _shallows(p: Plan) -> None:
    """A ferry, the dodge, pads and skills. A cave waits for whoever looks back after the drop."""
    p.room("shallows", range(74, 184))
    p.put("Checkpoint", 76)
    p.sign(78.5, "Step aboard. The ferry runs itself, and better than Shitou does.")
    p.ground("80,5 98,5 98,7 114,7 114,5 141,5 141,7 154,7 160,10 162,10 165,13 176,13 176,7 190,7")
    _ferry(p, 92, -12)
    p.sign(100, "When a spirit glows red, {dodge} rolls you safely through it.")
    p.monsters("blot", 1, 110)
    p.platform(114, 8, 11, held="below")
    p.perch("paper_boat", 119, 5.7)
    p.monsters("toad", 1, 121, 8)
    p.sign(123.5, "Lily pads sink. Keep moving!", 8)
    _pads(p, 126, 130.5, 136)
    p.put("Checkpoint", 142.5)
    p.sign(145, "{skill1} uses a skill. Skills cost MP.")
    p.monsters("blot", 3, 156)
    p.pot("coppers", 170, count=4)
    p.hollow("165,7 176,7", "165,9 167,11 176,11", walled=True)
    p.wall((174.3, 7, 1.6, 4), "screen")
    p.container("peachwood_edge", 169, 8)
    p.platform(178, 10, 3, held="below")


def _channel(p: Plan) -> None:
    """The same over deep water, a lookout to climb, and two ferries that meet in midstream."""
    p.room("channel", range(184, 296))
    p.put("Checkpoint", 186)
    p.sign(188.5, "Deep water from here on. Hold {run} for a longer jump.")
    _ferry(p, 202, -12)
    p.ground("208,7 219,7")
    p.forage("lotus_pod", 211)
    p.monsters("toad", 1, 216)
    _pads(p, 220.5, 226, 231.5)
    p.ground("237,7 256,7")
    p.put("Checkpoint", 239)
    p.monsters("blot", 2, 251)
    p.platform(242, 12, 8, held="below")
    p.ladder(244.5, BANK, 21, "ladder")
    p.platform(243, 21, 6, held="below")
    p.sign(241.5, "Hold {interact} to climb a ladder.")
    p.pickup("riddle_3", 247.5, 21)
    p.platform(253, 18, 4, held="below")
    p.pot("coppers", 255, 18, count=6)
    p.sign(254.5, "Change ferries in midstream.")
    _ferry(p, 256, 8)
    _ferry(p, 278, -8)
    p.ground("284,7 304,7")
    p.monsters("toad", 1, 290)


def _heron_rock(p: Plan) -> None:
    """A gecko's chimney over the way, and then a ferry that calls only at lily pads."""
    p.room("heron_rock", range(296, 404))
    p.put("Checkpoint", 298)
    p.container("ginger_soup", 300.5, count=2)
    p.sign(
        303, "Hurt? {potion1} drinks ginger soup. A hit spills it.\nOut of MP? {potion2} drinks plum juice."
    )
    p.ground("304,7 306,7 306,15 309,18 309,23 311,25 315,27 320,27 324,25 324,19 327,16 327,7 334,7")
    p.hollow("306,7 327,7", "306,13 308,11 325,11 327,13", walled=True)
    p.hollow("312,7 316,7", "312,23 314,24 316,24", walled=True)
    p.hollow("316,17 322,17", "316,24 318,24 322,20", walled=True)
    p.container("heron_plume", 319.5, 18)
    p.sign(319.5, "Small sticky footprints go up between the walls. Yours are not sticky. Yet.", 8)
    p.monsters("blot", 3, 314, 8)
    p.put("Checkpoint", 329.5)
    p.sign(332, "This ferry calls only at lily pads. Set off as it comes towards you.")
    _pads(p, 335, 340)
    _ferry(p, 344.5, 5)
    _pads(p, 356)
    p.ground("361,5 396,5 396,6 398,7 422,7")
    for x, height, width in ((361, 8, 9), (371, 11, 11), (383, 8, 13), (385, 14, 7)):
        p.platform(x, height, width, held="below")
    p.forage("reed", 366, 8, count=3)
    p.container("slingshot", 373, 11)
    p.monsters("blot", 2, 377)
    p.container("straw_cape", 389, 14)
    p.monsters("toad", 2, 390, 8)
    p.sign(386, "Hold {down} and press {jump} to drop through a boardwalk.", 14)


def _drying_yard(p: Plan) -> None:
    """Two banks and a barge. The spirits use it too, and they cannot swim either."""
    p.room("yard", range(404, 478))
    p.put("Checkpoint", 407.2)
    p.ground("438,7 456,7 460,9 478,9")
    _ferry(p, 422, 8, "barge")
    p.platform(414, 10, 5, held="below")
    p.platform(441, 10, 5, held="below")
    waves = {"blot": 3}, {"blot": 2, "toad": 2}, {"blot": 3, "toad": 2}
    p.arena("yard", 409, 451, BANK, *waves, spawns=[(444, BANK), (412, BANK), (447, BANK)])
    p.pot("coppers", 453.5, count=6)
    p.making("rope", 465, look="rope")
    p.put("Portal", 473)
    p.sign(404.9, "Toads will not come to you. Ride the barge over to them.", condition=p.uncleared)


def _dress_the_water(d: Dressing) -> None:
    for x in (79.6, 189.6, 255.6, 421.4):
        d.pin("mooring", x, BANK)
    for x in (98.4, 208.4, 284.4, 438.6):
        d.pin("mooring", x, BANK, flip=True)
    d.pin("boat", 376.5, 5.6, "trees")
    for x in (-31, 116.5, 122, 367, 381, 393):
        d.pin("lotuses", x, 5.2, "trees", flip=x % 2 == 0)
    for x in (-24, -11, 197, 228, 263, 276, 348, 430):
        d.pin("carp", x, 3 + x % 3 * 0.3, "veil", flip=x % 4 == 0)


def _dress_the_land(d: Dressing) -> None:
    d.stand("willow", 2, 64, 105, 152, 213, 290, 412, 464, layer="trees")
    d.stand("heron", -2, -38.5, 218, 318)
    d.stand("hut", 19.5)
    d.stand("hut", 378, at=11)
    d.stand("hut", 388, at=8)
    d.stand("nets", 149, 287.5)
    d.stand("nets", 365, at=8)
    d.stand("sheaves", 47.9, 400.5, 412, 416.5, 443.5, 448)
    for x in (13, 56, 72.5, 113, 174, 182.5, 294.5, 397.5, 455.5):
        d.stand("pennant", x)
    d.pin("tracks", 314, 10.5)
    for x, top in ((307.5, 12), (325.5, 12)):
        d.hang("creepers", x, top, "veil")
    for x, top in ((171, 11), (320.5, 11), (317, 24)):
        d.hang("lantern", x, top)
    d.light_platforms(3)
    d.strew(["reeds", "tall_reeds", "reeds"], 9, "trees", above=6)
    d.strew(["iris", "rock", "iris"], 9, above=6)
    d.strew(["grass"], 2.5, above=6)
    d.bury(["roots", "fossil"], 30)
