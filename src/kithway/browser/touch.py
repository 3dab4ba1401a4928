"""What the touch controls do and say. `page/touch.js` draws them, and follows the fingers."""

from collections.abc import Iterator

from kithway.desktop.devices.controls import Control
from kithway.desktop.devices.inputs import Inputs, Press
from kithway.language import Translator, phrase
from kithway.play import Playthrough

STICK = {"left": "←", "right": "→", "up": "↑", "down": "↓", "run": "⇉"}
BUTTONS = {
    "jump": phrase("Jump"),
    "attack": phrase("Attack"),
    "interact": phrase("Interact"),
    "dodge": phrase("Dodge"),
    "dash": phrase("Dash"),
    "skill1": "1",
    "skill2": "2",
    "skill3": "3",
    "skill4": "4",
    "potion1": phrase("HP"),
    "potion2": phrase("MP"),
    "pause": phrase("Menu"),
}
"""In order, from the thumb outwards."""
IN_THE_PAUSE_MENU = ("bag", "codex", "journal")


def labels(tr: Translator) -> dict[str, str]:
    """What prompts call each control."""
    named = {control: tr.ui(label) for control, label in BUTTONS.items()}
    return STICK | named | dict.fromkeys(IN_THE_PAUSE_MENU, named["pause"])


def buttons(play: Playthrough, tr: Translator) -> dict[str, str]:
    """Only those that are of use, as a phone has little room."""
    if play.world is None:
        return {}
    unused = {f"skill{slot + 1}" for slot, skill in enumerate(play.hero.slots) if skill is None}
    unused |= {"dash", "dodge"} - play.hero.abilities
    potions = [potion for item, potion in play.rules.potions.items() if play.story.held(item)]
    for control, refills in (("potion1", "hp"), ("potion2", "mp")):
        if not any(getattr(potion, refills) for potion in potions):
            unused.add(control)
    return {control: tr.ui(label) for control, label in BUTTONS.items() if control not in unused}


def presses(inputs: Inputs, control: str, is_down: bool) -> Iterator[Press]:
    if control in tuple(Control):
        yield from inputs.touch(Control(control), is_down)
