"""Inkstone Peak, as an ink painting."""

from art.paper import Sheet
from art.scenery import terrain
from art.scenery.landscape import wash
from art.scenery.place import Layer, Place, Prop

EARTH = terrain.Earth(
    soil="#1C2230",
    grain="#2C3648",
    pattern=terrain.scrolls,
    turf=("#FFF0B8", "#58B098", "#2C7484", "#244460"),
    cliff=("#B8A878", "#48586C", "#2C384C"),
    timber=("#F08858", "#701C20"),
    hazard=terrain.stakes,
)


def sky() -> Sheet:
    return wash(0, 520, "#C8C8B8", "#F8F0DC")


def glow(s: Sheet) -> None:
    s.glow(0, -96, 96, "#FF6428", 0.5, None)


PLACE = Place(
    "peak", EARTH, "#FFC08CB0", (Layer("sky", sky, (0, 0)),), (Prop("glow", 192, 192, glow, cut=False),)
)
