"""Inside Gui's Teahouse. The room is one picture; here is what the story changes in it."""

from art.levels.dressing import Dressing
from art.levels.plan import Plan
from art.paper import H
from art.scenery.places.teahouse import JUNK, LAMPS
from art.scenery.tiles import TILE

FLOOR, TABLE = 6, 32.2
SHUT, OPEN = "{required_flags: teahouse_shut}", "{forbidden_flags: teahouse_shut}"
MARKS = {
    **{"table_three": 10, "granny_guest": 13.8, "counter": 16.3, "stove": 21.3, "hook": 25.4},
    **{"table_head": 26.3, "seat_1": 28.6, "seat_2": 31, "shelf": TABLE, "seat_3": 33.4, "seat_4": 35.8},
    "window": 37.6,
}


def plan() -> Plan:
    p = Plan("teahouse", range(40), 23, eye_level=11.25)
    p.ground("0,6 40,6")
    p.way_in("village", "tea_door", 4.1, look="doorway")
    p.entrance("tea_entry", 6.8)
    for name, x in MARKS.items():
        p.point(name, x)
    # On the eve of the festival she is outside, to open it. The checker is quickest with these in this order.
    not_the_eve = (
        "{done_events: festival_bridge}, {time_constraint: [spring, autumn]}, "
        "{not: {done_events: new_lantern}}"
    )
    at_work = f"{{done_events: granny_hello, forbidden_flags: gathered, any_of: [{not_the_eve}]}}"
    p.villager("granny", MARKS["counter"], strolls=4.5, speed=40, wait=5, condition=at_work)
    _dress(Dressing(p))
    return p


def _dress(d: Dressing) -> None:
    for x, y in LAMPS:
        d.glow(x / TILE, (H - y - 28) / TILE, 96)
    d.pin("fire", 23, FLOOR)
    d.pin("customers", 10, FLOOR, when="{forbidden_flags: [teahouse_shut, gathered]}")
    d.pin("shutters", 4.1, FLOOR, "over", when=SHUT)
    d.pin("cups_put_away", TABLE, FLOOR + 6.75, when=OPEN)
    d.pin("cups_set_out", TABLE, FLOOR + 1.3, when=SHUT)
    d.pin("tongs", 25.38, FLOOR + 2.1, when="{done_events: granny_tongs}")
    for i, name in enumerate(JUNK):
        row, column = divmod(i, 5)
        x, height = TABLE + (column - 2) * 44 / TILE, FLOOR + 5.25 - row * 45 / TILE
        d.pin(name, x, height, when=f"{{held_items: {name}, forbidden_flags: gathered}}")
