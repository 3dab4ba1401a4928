"""Willow Bend: one street along the river, with a gate at each end and roofs to climb."""

from art.levels.dressing import Dressing
from art.levels.plan import Plan
from art.scenery.festival import JUNK

STREET = 6
GREAT_LANTERN = {
    92: "required_flags: hung_at_stage",
    99.6: "forbidden_flags: [hung_at_pier, hung_at_stage]",
    106.5: "required_flags: hung_at_pier",
}
"""Where it hangs once the festival has begun, by what the player chose."""
GATHERED, AT_WORK = "{required_flags: gathered}", "{forbidden_flags: gathered}"
NIGHT = "{any_of: [{required_flags: gathered}, {done_events: festival_bridge, time_constraint: summer}]}"
LIT_NIGHT = "{done_events: festival_eyes, any_of: [{required_flags: gathered}, {time_constraint: summer}]}"
"""Night lasts from the festival to the sweeping up, and returns every summer."""


def plan() -> Plan:
    p = Plan("village", range(116), 30, eye_level=11.25)
    p.ground("0,6 57,6 61,8 65,8 69,6 116,6")
    p.flood(5, over_rock=True)
    _homecoming(p)
    _teahouse(p)
    _bridge(p)
    _workshops(p)
    _pier(p)
    d = Dressing(p)
    _dress(d)
    _progress(d)
    _festival(d)
    return p


def _homecoming(p: Plan) -> None:
    p.put("Portal", 4)
    p.put("PlayerSpawn", 9)
    p.sign(
        11,
        "Ten years away, and home in time for the lanterns.\n{left} and {right} to walk, hold {run} to run.",
    )
    p.pickup("marble", 13.8)
    p.sign(
        18, "{interact} to pick up, talk, rummage or rest.\nEvery find has a story in your codex: {codex}."
    )
    p.put("Bed", 23.6)
    p.container("tin_frog", 27.7)
    p.ledge(21.5, 12, 7)
    p.forage("tea", 32.5)


def _teahouse(p: Plan) -> None:
    p.sign(35, "{jump} to jump, and again in the air. Please keep off the roofs. (Granny Gui)")
    p.platform(31, 9, 3, held="below")
    p.ledge(38.5, 12, 13)
    p.ledge(41, 16.5, 8)
    p.perch("riddle_1", 45, 16.5)
    p.forage("osmanthus_cake", 48.3)
    p.villager("granny", 53.5, condition=AT_WORK)


def _bridge(p: Plan) -> None:
    p.sign(63, "Anyone with a (!) has something to say.\nYour journal shows how you stand: {journal}.")
    p.forage("tea", 65.5)


def _workshops(p: Plan) -> None:
    p.villager("ahe", 71.5, condition=AT_WORK)
    p.ledge(74.5, 12, 7)
    p.villager("yan", 86, condition=AT_WORK)
    p.ledge(88, 7.5, 8)
    p.ledge(88.5, 14, 7)
    p.forage("osmanthus_cake", 76)


def _pier(p: Plan) -> None:
    for character, x in (("yan", 94.3), ("granny", 97), ("ahe", 101.8)):
        p.villager(character, x, condition=GATHERED)
    p.villager("shitou", 104)
    p.sign(107.2, "The road out. Reed Ferry is just downriver.")
    p.put("Portal", 112)


def _dress(d: Dressing) -> None:
    for x in (*range(12, 20, 4), 32, 36, 54.8, 71.2, 85, 98):
        d.pin("railing", x, STREET, "trees")
    for x in range(4, 116, 9):
        d.pin("sheen", x, 0.6, "trim", flip=x % 2 == 0)
    trees = (("willow", 15.6), ("willow", 102.5))
    houses = (("old_house", 25), ("teahouse", 45), ("lantern_shop", 78), ("stage", 92))
    for name, x in (*trees, ("gateway", 4), ("gateway", 112), *houses):
        d.stand(name, x, layer="trees" if name == "willow" else "props")
        d.hang(f"{name}_reflection", x, 4.7, "trim")
    d.stand("osmanthus", 33.5, layer="trees")
    for x in (35.3, 68.5, 87.9):
        d.pin("mast", x, STREET, "trees")
    for x in (25.6, 78.2):
        d.hang("lanterns", x, 18.2, "trees")
    d.stand("pig_shed", 99.6)
    d.pin("bridge_rail", 63, STREET)
    d.pin("bridge_arch", 63, 4.8, "trim")
    d.hang("pier", 106, STREET + 0.06, "trim")
    d.pin("boat", 104, 3, "trim")
    d.stand("jars", 37)
    d.strew(["grass"], 4)
    for i, x in enumerate(range(3, 99, 6)):
        d.pin("floating_lamp", x + i % 3, 3.9 - i % 4 * 0.3, "trim")


def _progress(d: Dressing) -> None:
    """The lantern's makings pile up by A-He's shop, and the junk goes on Granny Gui's shelf."""
    for name, x, height, when in (
        ("frame", 83.6, STREET, "done_events: ahe_ribs"),
        ("bowl", 83.6, STREET + 0.75, "done_events: ahe_ribs, cleared_levels: kiln"),
        ("rope_coil", 81, STREET, "done_events: shitou_rope"),
        ("ink_jar", 79.4, STREET, "done_events: yan_secret"),
    ):
        d.pin(name, x, height, when=f"{{{when}, not: {{done_events: new_lantern}}}}")
    d.pin(
        "unlit_lantern",
        83.6,
        STREET - 0.1,
        when="{done_events: new_lantern, not: {done_events: festival}}",
    )
    d.pin("shelf", 40.53, STREET + 1.05)
    for i, name in enumerate(JUNK):
        row, column = divmod(i, 5)
        d.pin(name, 38.89 + column * 0.82, STREET + 2.27 - row * 1.03, when=f"{{held_items: {name}}}")
    d.pin("eyelashes", 106.87, 3.47, "trim", when="{required_flags: eyelashes}")
    for x in (6.2, 58.8):
        d.hang("lanterns", x, 18.2, "trees", when="{done_events: new_lantern}")
    d.pin("mast", 49.1, STREET, "trees", when="{done_events: new_lantern}")


def _festival(d: Dressing) -> None:
    for x, choice in GREAT_LANTERN.items():
        rise, hung = 1.5 * (x == 92), f"done_events: festival, {choice}"
        d.pin("lantern_crook", x, STREET + rise, "trees", when=f"{{{hung}}}")
        d.hang("unlit_lantern", x, 20.2 + rise, when=f"{{{hung}, not: {{done_events: festival_eyes}}}}")
        d.hang("great_lantern", x, 20.2 + rise, when=f"{{done_events: festival_eyes, {choice}}}")
    d.afar("night_sky", "sky", 640, 420, when=NIGHT)
    d.afar("darkness", "river", 880, 740, 16, when=NIGHT)
    for x in range(220, 1760, 440):
        d.afar("far_lights", "river", x, 508, when=NIGHT)
    for i, x in enumerate(range(60, 1760, 120)):
        y, scale = 150 + i * 97 % 210, d.rng.uniform(0.55, 1)
        d.afar("sky_lanterns", "river", x, y, scale, flip=i % 2 == 1, when=LIT_NIGHT)
    for i, x in enumerate(range(12, 99, 20)):
        d.pin("river_lamps", x, 1.4, "trim", flip=i % 2 == 1, when=NIGHT)
    for i, x in enumerate((16.5, 49.5, 55, 71.5, 77.5, 84, 89.5, 109.5)):
        d.pin(f"guests_{i % 3 + 1}", x, STREET, flip=i % 2 == 1, when=GATHERED)
    d.pin("goat", 61.6, STREET + 2, when=GATHERED)
