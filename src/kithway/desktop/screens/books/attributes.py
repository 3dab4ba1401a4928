"""Words for a fighter's attributes."""

from collections.abc import Mapping

from kithway.language import Translator, phrase

NAMES = {
    "hp": phrase("HP"),
    "mp": phrase("MP"),
    "strength": phrase("Strength"),
    "defence": phrase("Defence"),
    "critical": phrase("Critical chance"),
    "speed": phrase("Speed"),
    "weapon": phrase("Weapon damage"),
    "penetration": phrase("Penetration"),
    "life_steal": phrase("Life steal"),
    "thorns": phrase("Thorns"),
    "mp_per_second": phrase("MP per second"),
}
_PERCENTAGES = ("critical", "speed", "life_steal", "thorns")


def amount(attribute: str, value: float, *, signed: bool = False) -> str:
    signed |= attribute == "speed"  # It is a gain on the usual pace, and "0%" would read as standing still.
    figure = (f"{value:+z.1f}" if signed else f"{value:z.1f}").removesuffix(".0")
    return f"{figure}%" if attribute in _PERCENTAGES else figure


def bonuses(given: Mapping[str, float], tr: Translator) -> list[str]:
    return [f"{tr.ui(NAMES[name])} {amount(name, value, signed=True)}" for name, value in given.items()]
