"""Willow Bend: one street along the river, with a gate at each end and roofs to climb."""

from art.levels.plan import Plan

STREET = 6


def plan() -> Plan:
    p = Plan("village", range(116), 30, eye_level=11.25)
    p.ground("0,6 57,6 61,8 65,8 69,6 116,6")
    p.flood(5, over_rock=True)
    _homecoming(p)
    _teahouse(p)
    _bridge(p)
    _workshops(p)
    _pier(p)
    return p


def _homecoming(p: Plan) -> None:
    p.put("Portal", 4)
    p.put("PlayerSpawn", 9)
    p.sign(11, "Willow Bend. {left} and {right} to walk, hold {run} to run.")
    p.pickup("marble", 15.5)
    p.sign(18, "Press {interact} to talk, rummage or rest.")
    p.put("Bed", 22.5)
    p.container("tin_frog", 27.5)
    p.ledge(21.5, 12, 7)
    p.forage("tea", 31.5)


def _teahouse(p: Plan) -> None:
    p.sign(35, "{jump} to jump, and again in the air. Please keep off the roofs. (Granny Gui)")
    p.ledge(38.5, 12, 13)
    p.ledge(41, 16.5, 8)
    p.pickup("riddle_1", 45, 17)
    p.forage("osmanthus_cake", 39.5)
    p.villager("granny", 53.5)


def _bridge(p: Plan) -> None:
    p.forage("tea", 63)


def _workshops(p: Plan) -> None:
    p.villager("ahe", 71.5)
    p.ledge(74.5, 12, 7)
    p.villager("yan", 86)
    p.ledge(88, 7.5, 8)
    p.ledge(88.5, 14, 7)
    p.forage("osmanthus_cake", 98)


def _pier(p: Plan) -> None:
    p.villager("shitou", 103)
    p.sign(107.5, "The road out. Reed Ferry is just downriver.")
    p.put("Portal", 112)
