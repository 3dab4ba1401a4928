"""How an item is described, in the bag and in a shop."""

from pygame import Surface

from kithway.desktop.screens.books import attributes
from kithway.desktop.widgets.labels import Picture
from kithway.desktop.widgets.stack import Stack
from kithway.draw.easel import Easel
from kithway.play import Playthrough
from kithway.story import Wording


def icon_of(easel: Easel, name: str, size: int) -> Surface:
    """Of an item or a variable."""
    script = easel.game.script
    return easel.pictures.icon((script.items.get(name) or script.variables[name]).icon, size, name)


def describe(details: Stack, play: Playthrough, name: str) -> None:
    easel, script = details.easel, play.game.script
    details.add(Picture(details.take(104), icon_of(easel, name, 96)))
    details.heading(Wording(script, easel.tr).item(name), "centre", 26)
    details.rule()
    if name in script.items:
        details.text(easel.tr.text(script.items[name].description))
    else:
        details.heading(str(play.story.variable(name)), "centre", 32)
    details.take(0)


def list_potion(details: Stack, play: Playthrough, item: str) -> None:
    potion, tr, good = play.rules.potions[item], details.easel.tr, details.easel.theme.good
    for line in attributes.bonuses({name: n for name in ("hp", "mp") if (n := getattr(potion, name))}, tr):
        details.point("potion", line, good)
    for status in potion.status:
        details.point("sparkle", tr.text(play.rules.statuses[status].name), good)
    if potion.seconds:
        details.note(tr.ui("It takes {seconds} s to drink.", seconds=f"{potion.seconds:g}"))


def compare_with_worn(details: Stack, play: Playthrough, item: str) -> None:
    """What a piece of gear would change. For one that is worn, or has no rival, what it gives."""
    gear, tr, theme = play.rules.gear, details.easel.tr, details.easel.theme
    rival = play.hero.worn.get(gear[item].slot, item)
    own, other = gear[item].given(), {} if rival == item else gear[rival].given()
    if other:
        details.note(tr.ui("Compared with {item}:", item=Wording(play.game.script, tr).item(rival)))
    for name in dict.fromkeys((*own, *other)):
        if change := own.get(name, 0) - other.get(name, 0):
            (line,) = attributes.bonuses({name: change}, tr)
            details.point("up" if change > 0 else "down", line, theme.good if change > 0 else theme.bad)
