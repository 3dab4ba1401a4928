"""The bamboo grove by moonlight."""

from art.paper import Sheet
from art.scenery import terrain
from art.scenery.landscape import wash
from art.scenery.place import Layer, Place, Prop

EARTH = terrain.Earth(
    soil="#101E32",
    grain="#1C364C",
    pattern=terrain.waves,
    turf=("#D8F8D0", "#62B890", "#24706A", "#16404C"),
    cliff=("#7CB8B8", "#28546C", "#183450"),
    timber=("#F8E4A0", "#5C4830"),
    hazard=terrain.stakes,
    roped=True,
)


def sky() -> Sheet:
    return wash(0, 520, "#0C1838", "#3C7C90", "#9CD0C4")


def glow(s: Sheet) -> None:
    s.glow(0, -96, 96, "#FF6428", 0.5, None)


PLACE = Place(
    "bamboo", EARTH, "#FFC08CB0", (Layer("sky", sky, (0, 0)),), (Prop("glow", 192, 192, glow, cut=False),)
)
