"""Willow Bend: one street along the river, with a gate at each end and roofs to climb."""

from art.levels.dressing import Dressing
from art.levels.plan import Plan
from art.scenery.places.teahouse import JUNK
from art.scenery.seasons import SEASONS

STREET, BRIDGE, SHOP, YARD, SCREEN = 6, 77, 60.5, 67.6, 85.6
MARKS = {
    **{"mail_boat": 10, "landing": 11, "doorstep": 21, "bedside": 25, "osmanthus": 33.5, "well": 30.4},
    **{"ahe_guest": 59.5, "ahe_spot": 62, "lantern_frame": YARD},
    **{"bridge_west": 70.5, "bridge_1": 72.4, "bridge_2": 74.7, "bridge": BRIDGE},
    **{"bridge_3": 79.3, "bridge_4": 81.6, "bridge_east": 83.4, "bridge_view": 90},
    **{"yan_screen": SCREEN, "yan_guest": 86.3, "yan_spot": 88.8, "stage": 92},
    **{"under_stage": 92, "under_shed": 99.6, "under_pier": 106, "onlooker_1": 94.4, "onlooker_2": 96.8},
    **{"shitou_guest": 100.5, "shitou_spot": 103, "pier_end": 105.8},
}
"""The places that scenes name."""
GREAT_LANTERN = {
    92: "required_flags: hung_at_stage",
    99.6: "not: {any_of: [{required_flags: hung_at_pier}, {required_flags: hung_at_stage}]}",
    106: "required_flags: hung_at_pier",
}
"""Where it hangs once the festival has begun, by what the player chose."""

TOYS = [name for name in JUNK if name != "bamboo_dragonfly"]
"""The junk that is tied to its tassels."""

GATHERED = "{required_flags: gathered}"
FESTIVAL_EVE = (
    "{done_events: new_lantern, time_constraint: summer, forbidden_flags: gathered, "
    "not: {done_events: festival_bridge}}"
)
HUNG = "any_of: [{required_flags: gathered}, {done_events: festival_bridge}]"
BUILT = "any_of: [{required_flags: lantern_built}, {done_events: new_lantern}]"
NIGHT = "{any_of: [{required_flags: gathered}, {done_events: festival_bridge, time_constraint: summer}]}"
LIT_NIGHT = "{done_events: festival_bridge, any_of: [{required_flags: gathered}, {time_constraint: summer}]}"
"""Festival night lasts until the sweeping up, and returns every summer."""


def plan() -> Plan:
    p = Plan("village", range(116), 30, eye_level=11.25)
    p.ground("0,6 71,6 75,8 79,8 83,6 116,6")
    p.flood(5, over_rock=True)
    _homecoming(p)
    _teahouse(p)
    _workshops(p)
    _pier(p)
    _people(p)
    for name, x in MARKS.items():
        p.point(name, x)
    d = Dressing(p)
    _seasons(d)
    _dress(d)
    _neighbours(d)
    _progress(d)
    _festival(d)
    return p


def _homecoming(p: Plan) -> None:
    p.put("Portal", 4)
    p.put("PlayerSpawn", MARKS["landing"])
    newcomer = "{not: {done_events: granny_hello}}"
    p.sign(
        13.2,
        "{left} and {right} to walk, hold {run} to run.\n{interact} to talk, or to pick things up.",
        condition=newcomer,
    )
    p.pickup("marble", 15.4)
    p.put("Bed", 23.6, condition=f"{{not: {FESTIVAL_EVE}}}")
    p.sign(
        23.6,
        "It is summer, so I have confiscated your bed until the festival. I am just outside. (Granny Gui)",
        condition=FESTIVAL_EVE,
    )
    p.container("tin_frog", 27.7)
    p.ledge(21.5, 12, 7)


def _teahouse(p: Plan) -> None:
    p.forage("tea", 32.5)
    p.platform(31, 9, 3, held="below")
    p.sign(35, "{jump} to jump, and again in the air. Please keep off the roofs. (Granny Gui)")
    p.ledge(38.5, 12, 13)
    p.ledge(41, 16.5, 8)
    p.perch("riddle_1", 45, 16.5)
    p.way_in("teahouse", "tea_entry", 45, look="teahouse_door")
    p.entrance("tea_door", 45)
    for x in (41.3, 49.8):
        p.forage("osmanthus_cake", x)


def _workshops(p: Plan) -> None:
    p.ledge(SHOP - 3.5, 12, 7)
    p.perch("tea", SHOP, 12, returns_after_days=1)
    p.ledge(88, 7.5, 8)
    p.ledge(88.5, 14, 7)


def _pier(p: Plan) -> None:
    p.sign(108.9, "The road out, to Reed Ferry and beyond.", look="fingerpost")
    p.put("Portal", 112)


def _people(p: Plan) -> None:
    """Each has few places, as every Npc is more work for the checker."""
    p.villager("granny", 19, condition="{not: {done_events: granny_hello}}")
    p.villager("granny", 19, condition=FESTIVAL_EVE)
    hiding = "{not: {done_events: yan_blots}}"
    p.put("Npc", SCREEN, None, "yan", "yan_hiding", character="yan", condition=hiding)
    for character, x, strolls in (("ahe", 63, -5), ("yan", 89, 4), ("shitou", 102, 3)):
        is_out = "done_events: yan_blots, " * (character == "yan")
        when = f"{{{is_out}forbidden_flags: gathered}}"
        p.villager(character, x, strolls=strolls, speed=45, wait=4, condition=when)
    for character, x in (("granny", 96.6), ("yan", 99.2), ("ahe", 101.6), ("shitou", 104)):
        p.villager(character, x, condition=GATHERED)


def _both(terms: str, condition: str) -> str:
    """`any_of` with one entry keeps two conditions apart, though they use the same keys."""
    return f"{{{terms}, any_of: [{condition}]}}"


def _seasons(d: Dressing) -> None:
    for season in SEASONS:
        now = f"{{time_constraint: {season}}}"
        for i, x in enumerate((30, 54.6, 69.2, 96.4)):
            d.pin(f"{season}_tree", x, STREET - i % 2 * 0.8, "trees", flip=i % 2 == 1, when=now)
        for i, x in enumerate(range(70, 1760, 150)):
            if not 740 < x < 1030:
                d.afar(f"{season}_far_trees", "river", x + i * 37 % 60, 408, flip=i % 2 == 1, when=now)
        for i, x in enumerate((24, 35, 53, 65, 89, 98) if season != "summer" else ()):
            d.pin(f"{season}_litter", x, STREET - 0.3, "trim", flip=i % 2 == 1, when=now)
        for i, x in enumerate((22, 37, 52, 66, 89)):
            afloat = "lotus_patch" if season == "summer" else f"{season}_drift"
            d.pin(afloat, x, 2.2 + i % 2 * 0.4, "trim", flip=i % 2 == 1, when=now)
    green, gold = "{not: {time_constraint: autumn}}", "{time_constraint: autumn}"
    for x in (15.6, 102.5):
        d.pin("willow", x, STREET, "trees", when=green)
        d.pin("autumn_willow", x, STREET, "trees", when=gold)
        d.hang("willow_reflection", x, 4.7, "trim")
    d.pin("osmanthus_in_leaf", 33.5, STREET, "trees", when=green)
    d.pin("osmanthus", 33.5, STREET, "trees", when=gold)


def _dress(d: Dressing) -> None:
    d.pin("mail_boat", 10.4, STREET + 0.5, "trees", flip=True, when="{not: {cleared_levels: reeds}}")
    for x in (18, 36, 54, 98):
        d.pin("railing", x, STREET, "trees")
    for x in (5, 77, 103, 112):
        d.pin("sheen", x, 0.6, "trim", flip=x % 2 == 0)
    houses = (("old_house", 25), ("teahouse", 45), ("lantern_shop", SHOP), ("stage", 92))
    for name, x in (("gateway", 4), ("gateway", 112), *houses):
        d.stand(name, x)
        d.hang(f"{name}_reflection", x, 4.7, "trim")
    for x in (35.3, 50.8, 70.2):
        d.pin("mast", x, STREET, "trees")
    for x in (25.6, SHOP):
        d.hang("lanterns", x, 18.2, "trees")
    for name, x in (("well", 30.2), ("jars", 37), ("puppet_screen", SCREEN), ("pig_shed", 99.6)):
        d.stand(name, x)
    d.pin("fingerpost", 7.8, STREET, flip=True, when="{cleared_levels: reeds}")
    d.pin("bridge_rail", BRIDGE, STREET)
    d.pin("bridge_arch", BRIDGE, 4.8, "trim")
    d.hang("pier", 106, STREET + 0.06, "trim")
    d.pin("boat", 104, 3, "trim")
    d.strew(["grass"], 4)
    for i, x in enumerate(range(18, 99, 9)):
        d.pin("floating_lamp", x + i % 3, 3.9 - i % 4 * 0.3, "trim")


def _neighbours(d: Dressing) -> None:
    d.pin("cat", 40, 11.35)
    for name, x, height, layer, seasons in (
        ("hens", 38.9, STREET, "props", "spring, summer, autumn"),
        ("ducks", 44, 3.2, "trim", "spring"),
        ("ducks", 81, 3, "trim", "spring, summer"),
        ("kite_flyer", 79.8, STREET + 2, "props", "spring"),
        ("melon_seller", 54, STREET, "props", "summer"),
        ("angler", 12.9, STREET, "props", "summer"),
        ("sweeper", 52.6, STREET, "props", "autumn"),
        ("angler", 77.4, STREET + 2, "props", "autumn"),
    ):
        d.pin(name, x, height, layer, when=f"{{time_constraint: [{seasons}], not: {NIGHT}}}")


def _progress(d: Dressing) -> None:
    """The lantern's makings pile up beside A-He's shop."""
    for name, x, height, given in (
        ("frame", YARD, STREET, "any_of: [{required_flags: frame_built}, {done_events: ahe_ribs}]"),
        ("rope_coil", YARD - 2.3, STREET, "done_events: shitou_rope"),
        ("bowl", YARD, STREET + 0.75, "done_events: granny_tongs"),
        ("ink_jar", YARD + 2.2, STREET, "done_events: yan_secret"),
    ):
        d.pin(name, x, height, when=f"{{{given}, not: {{{BUILT}}}}}")
    handed_over = "not: {any_of: [{held_items: rope}, {done_events: shitou_rope}]}"
    d.pin("rope_coil", 101.8, STREET, "trim", when=f"{{done_events: found_rope, {handed_over}}}")
    d.pin("unlit_lantern", YARD, STREET - 0.1, when=f"{{{BUILT}, not: {{{HUNG}}}}}")
    d.pin("eyelashes", 106.87, 3.47, "trim", when="{required_flags: eyelashes}")
    for x in (6.2, 79.9):
        d.hang("lanterns", x, 18.2, "trees", when="{done_events: new_lantern}")
    d.pin("mast", 89.6, STREET, "trees", when="{done_events: new_lantern}")


def _festival(d: Dressing) -> None:
    unlit = "{required_flags: gathered, not: {done_events: festival_bridge}}"
    for x, choice in GREAT_LANTERN.items():
        rise = 1.5 * (x == 92)
        d.pin("lantern_crook", x, STREET + rise, "trees", when=f"{{{choice}, {HUNG}}}")
        d.hang("unlit_lantern", x, 20.2 + rise, when=_both(choice, unlit))
        d.hang("great_lantern", x, 20.2 + rise, when=f"{{{choice}, done_events: festival_bridge}}")
        for i, toy in enumerate(TOYS):
            tied = f"{{held_items: {toy}, required_flags: [gathered, toys_tied]}}"
            row, tassel = i // 5, (0, -1, 1, -2, 2)[i % 5]
            top = 13.4 + rise + abs(tassel) * 0.5 - row
            d.hang(toy, x + tassel * 0.95, top, "trim", when=_both(choice, tied))
    d.afar("night_sky", "sky", 640, 420, when=NIGHT)
    d.afar("darkness", "river", 880, 740, 16, when=NIGHT)
    for x in range(220, 1760, 440):
        d.afar("far_lights", "river", x, 508, when=NIGHT)
    for i, x in enumerate(range(60, 1760, 120)):
        y, scale = 150 + i * 97 % 210, d.rng.uniform(0.55, 1)
        d.afar("sky_lanterns", "river", x, y, scale, flip=i % 2 == 1, when=LIT_NIGHT)
    for i, x in enumerate(range(12, 99, 20)):
        d.pin("river_lamps", x, 1.4, "trim", flip=i % 2 == 1, when=NIGHT)
    for i, x in enumerate((16.5, 40, 51, 57.5, 63.5, 91.5, 108)):
        d.pin(f"guests_{i % 3 + 1}", x, STREET, flip=i % 2 == 1, when=GATHERED)
    d.pin("goat", 67.4, STREET, when=GATHERED)
