"""What can go wrong between here and the server. The saves on this device are never the worse for it."""

from kithway.saves.errors import SaveError


class CloudError(SaveError):
    """The server cannot be used now, for any slot."""


class SignedOut(CloudError):
    pass


class Changed(SaveError):
    """A slot changed, here or there, after it was looked at."""
