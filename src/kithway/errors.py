"""The root of every error that Kithway raises on purpose."""

from kithway.language import Translator, fill


class KithwayError(Exception):
    """Something a user can put right. The message says what, where and what to do."""


class PlayerError(KithwayError):
    """One that a player may meet, so its message is a `phrase` that can be translated."""

    def __init__(self, message: str, /, **arguments: object) -> None:
        super().__init__(fill(message, arguments))
        self.message, self.arguments = message, arguments

    def worded(self, translator: Translator) -> str:
        return translator.ui(self.message, **self.arguments)
