"""Shadow puppets: everyone and everything that moves, as Aseprite sheets.

People share `rig`; monsters share `stance`. A `Figure` joins a drawing to its clips of poses.
"""

from collections.abc import Callable
from typing import Any

from art.figures import beasts, dragon, heroes, nian, props, spirits, villagers
from art.figures.figure import Figure
from art.files import GAME

FIGURES: dict[str, Callable[[], Figure[Any] | props.Gate]] = {
    "warrior": heroes.warrior,
    "mage": heroes.mage,
    "assassin": heroes.assassin,
    "ahe": villagers.ahe,
    "shitou": villagers.shitou,
    "granny": villagers.granny,
    "yan": villagers.yan,
    "blot": spirits.blot,
    "toad": beasts.toad,
    "crow": beasts.crow,
    "boar": beasts.boar,
    "jar": spirits.jar,
    "wisp": spirits.wisp,
    "nian": nian.nian,
    "dragon": dragon.dragon,
    "dummy": props.dummy,
    "portal": props.portal,
    "container": props.container,
    "bed": props.bed,
    "checkpoint": props.checkpoint,
    "sign": props.sign,
    "pot": props.pot,
    "spring": props.spring,
    "gate": props.Gate,
}


def bake(*names: str) -> None:
    for name in names or FIGURES:
        FIGURES[name]().save(GAME / "art" / "figures" / f"{name}.json")
