"""What can go wrong with a save. None of it loses anything."""

from kithway.errors import PlayerError


class SaveError(PlayerError):
    pass


class Damaged(SaveError):
    """The bytes are not a whole save of this game."""


class TooNew(SaveError):
    """A later version of Kithway wrote it."""


class SlotInUse(SaveError):
    """Another running copy of the game has the slot."""
