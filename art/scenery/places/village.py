"""Willow Bend at dusk."""

from art.paper import Sheet
from art.scenery import terrain
from art.scenery.landscape import wash
from art.scenery.place import Layer, Place, Prop

EARTH = terrain.Earth(
    soil="#281A34",
    grain="#48385C",
    pattern=terrain.bricks,
    turf=("#FFC8A0", "#A87080", "#58405F", "#281A34"),
    cliff=("#A87080", "#58405F", "#403254"),
    timber=("#F0B880", "#6C3838"),
    hazard=terrain.flames,
    water=("#8C5C88", "#302858"),
    paved=True,
)


def sky() -> Sheet:
    return wash(0, 520, "#2A2A5E", "#CC6C80", "#FFDCA0")


def glow(s: Sheet) -> None:
    s.glow(0, -96, 96, "#FF6428", 0.5, None)


PLACE = Place(
    "village", EARTH, "#FFC08CB0", (Layer("sky", sky, (0, 0)),), (Prop("glow", 192, 192, glow, cut=False),)
)
