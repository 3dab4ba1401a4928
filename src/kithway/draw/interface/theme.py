"""The colours of the interface. A game sets five, and the rest follow from them."""

from pygame import Color

from kithway.content import presentation
from kithway.draw.paint import mix


class Theme:
    health = "#DC3A2A"
    mana = "#3498C8"
    experience = "#F2B840"
    affinity = "#F06A80"
    good = "#7CDCA0"
    bad = "#FF8070"

    def __init__(self, chosen: presentation.ThemeColours) -> None:
        self.plate = chosen.plate
        self.border = chosen.border
        self.text = chosen.text
        self.accent = chosen.accent
        self.notice = chosen.notice
        self.gold = _brightened(mix(self.border, self.notice, 0.5))
        """Headings, and the border of whatever has the focus."""
        self.label = mix(self.text, self.border, 0.42)
        """Small print."""
        self.dim = mix(self.text, self.plate, 0.45)
        """What is locked or out of reach."""
        self.raised = mix(mix(self.plate, self.text, 0.05), self.accent, 0.05)
        """The lit top of a plate."""
        self.well = mix(self.plate, "#000000", 0.5)
        """The empty part of a bar."""
        self.ink = mix(self.plate, "#000000", 0.15)
        """Outlines."""


def _brightened(colour: str) -> str:
    hue, saturation, value, _ = Color(colour).hsva
    red, green, blue, _ = Color.from_hsva(hue, min(100, saturation * 1.15), min(100, value * 1.12), 100)
    return f"#{red:02X}{green:02X}{blue:02X}"
