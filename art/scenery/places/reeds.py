"""Reed Ferry at dawn."""

from art.paper import Sheet
from art.scenery import terrain
from art.scenery.landscape import wash
from art.scenery.place import Layer, Place, Prop

EARTH = terrain.Earth(
    soil="#1E2E2C",
    grain="#2C443A",
    pattern=terrain.ripples,
    turf=("#FFF8C0", "#B4C850", "#5C8C40", "#34583C"),
    cliff=("#C8B070", "#5C6040", "#36442F"),
    timber=("#F8D890", "#6C4428"),
    hazard=terrain.stakes,
    water=("#A8DCC0", "#24646C"),
)


def sky() -> Sheet:
    return wash(0, 520, "#4C9098", "#F8E8A8")


def glow(s: Sheet) -> None:
    s.glow(0, -96, 96, "#FF6428", 0.5, None)


PLACE = Place(
    "reeds", EARTH, "#FFC08CB0", (Layer("sky", sky, (0, 0)),), (Prop("glow", 192, 192, glow, cut=False),)
)
