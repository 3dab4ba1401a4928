"""Where each key is, and what the player's keyboard layout prints on it.

A key that types a character is named for its position: `key:w` is the key where a US keyboard has W, whether
the layout calls it Z or Ц. Every other key is named for what it does, so a Caps Lock that the player has
turned into Escape is `key:escape`.
"""

import pygame
from pygame.event import Event

POSITIONS = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", start=4)),
    **dict(enumerate("-=[]\\", start=45)),
    **dict(enumerate(";'`,./", start=51)),
    # The keys that other keyboards have besides: beside Enter, beside each Shift, and Japan's ¥.
    50: "iso hash", 100: "iso backslash", 135: "ro", 137: "yen",
}  # fmt: skip
"""By SDL's scancode."""

_SCANCODES = 512
_NOT_A_CHARACTER = 1 << 30
"""SDL sets this bit in the code of a key such as Shift. A dead key, such as the French ^, has no other."""

_CHARACTERS = (*range(0x21, 0x1A00), *range(0x1E00, 0x2200), *range(0x3040, 0x3190))
"""Those that a layout may put on a key."""


class Keymap:
    def __init__(self) -> None:
        self.characters: dict[str, str] = {}
        """What each position types, as far as is known."""
        self.refresh()

    def refresh(self) -> None:
        """Ask SDL for the layout. Where it cannot be asked, as in a browser, keys are learnt when pressed."""
        self.characters = {}
        if not hasattr(pygame.key, "ScancodeWrapper") or not pygame.display.get_init():
            return
        # This is pygame's only way from a character to its scancode: it indexes a list of them by character.
        scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
        found = ((POSITIONS.get(int(scancode_of[code])), chr(code)) for code in _CHARACTERS)
        self.characters = {position: character.lower() for position, character in found if position}

    def read(self, event: Event) -> str:
        """The button that a key event is about."""
        name = pygame.key.name(event.key, use_compat=False).lower()
        position = POSITIONS.get(getattr(event, "scancode", 0))
        is_character = 0x20 < event.key < _NOT_A_CHARACTER and event.key != pygame.K_DELETE
        if position is None or (name and not is_character):
            return f"key:{name or event.key}"
        if is_character and self.characters.get(position) != name:
            self.characters = {**self.characters, position: name}
        return f"key:{position}"

    def cap(self, button: str) -> str | None:
        """What is printed on a key that types a character. None for any other button."""
        character = self.characters.get(button.removeprefix("key:"))
        # Not every letter has one capital: that of ß is SS, and ς shares σ's.
        return character.upper() if character and character.upper().lower() == character else character

    def shortcut(self, button: str) -> str:
        """The letter that a key stands for with Ctrl. On a layout that is not Latin, it is the US one."""
        position = button.removeprefix("key:")
        return self.characters.get(position, position) if self.is_latin else position

    @property
    def is_latin(self) -> bool:
        return "a" in self.characters.values()

    def position_of(self, character: str) -> str | None:
        """The name of the key that types this, or of a dead key if it is SDL's code for those."""
        if character == str(_NOT_A_CHARACTER) and self.is_latin:
            return next((each for each in "[=`]';-" if each not in self.characters), None)
        return next((position for position, typed in self.characters.items() if typed == character), None)
