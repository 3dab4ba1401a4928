"""The one error that the author's tools raise."""

from kithway.errors import KithwayError


class AuthoringError(KithwayError):
    """A job could not be done. Nothing that the author had is lost."""
