"""Why an action, a snapshot or a recording was turned down."""

from kithway.errors import KithwayError
from kithway.language import Translator, fill


class Refused(KithwayError):
    """An action that cannot be done now. Nothing has changed."""

    def __init__(self, message: str, /, **arguments: object) -> None:
        super().__init__(fill(message, arguments))
        self.message, self.arguments = message, arguments

    def worded(self, translator: Translator) -> str:
        return translator.ui(self.message, **self.arguments)


class BadSnapshot(KithwayError):
    """Data that is not a snapshot of this game."""


class BadRecording(KithwayError):
    """A recording that cannot be read, belongs to something else, or does not replay as it was played."""
