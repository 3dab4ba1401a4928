"""What can go wrong with a save. None of it loses anything."""

from kithway.errors import PlayerError
from kithway.language import Translator


class SaveError(PlayerError):
    def worded(self, translator: Translator) -> str:
        """An argument may be another such error, which is translated too."""
        arguments = {
            name: value.worded(translator) if isinstance(value, SaveError) else value
            for name, value in self.arguments.items()
        }
        return translator.ui(self.message, **arguments)


class Damaged(SaveError):
    """The bytes are not a whole save of this game."""


class TooNew(SaveError):
    """A later version of Kithway wrote it."""


class SlotInUse(SaveError):
    """Another running copy of the game has the slot."""
