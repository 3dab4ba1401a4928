"""The old kiln, lit by its own embers."""

from art.paper import Sheet
from art.scenery import terrain
from art.scenery.landscape import wash
from art.scenery.place import Layer, Place, Prop

EARTH = terrain.Earth(
    soil="#1A0E1A",
    grain="#34192A",
    pattern=terrain.bricks,
    turf=("#FFF0C0", "#E8A060", "#94483C", "#2A121C"),
    cliff=("#D87848", "#64303A", "#401E2C"),
    timber=("#C8F0D8", "#2C6460"),
    hazard=terrain.flames,
    paved=True,
)


def sky() -> Sheet:
    return wash(0, 520, "#301428", "#E89858")


def glow(s: Sheet) -> None:
    s.glow(0, -96, 96, "#FF6428", 0.5, None)


PLACE = Place(
    "kiln", EARTH, "#FFC08CB0", (Layer("sky", sky, (0, 0)),), (Prop("glow", 192, 192, glow, cut=False),)
)
