"""Why an action, a snapshot or a recording was turned down."""

from kithway.errors import KithwayError, PlayerError


class Refused(PlayerError):
    """An action that cannot be done now. Nothing has changed."""


class BadSnapshot(KithwayError):
    """Data that is not a snapshot of this game."""


class BadRecording(KithwayError):
    """A recording that cannot be read, belongs to something else, or does not replay as it was played."""
