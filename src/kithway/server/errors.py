"""Why the server does not start, or does not do what a request asks. A refusal changes nothing."""

from kithway.errors import KithwayError, PlayerError
from kithway.language import phrase


class CannotServe(KithwayError):
    """A setting or the database stops the server from starting."""


class Refusal(PlayerError):
    """It reaches the client as a problem document with this status."""

    status = 422


class NotSignedIn(Refusal):
    status = 401

    def __init__(self, message: str = phrase("You are not signed in, or your sign-in has expired.")) -> None:
        super().__init__(message)


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class TooSlow(Refusal):
    status = 408


class NameTaken(Refusal):
    status = 409


class Stale(Refusal):
    status = 412


class TooLarge(Refusal):
    status = 413


class Unconditional(Refusal):
    status = 428


class TooOften(Refusal):
    status = 429

    def __init__(self, seconds: float) -> None:
        self.seconds = int(seconds) + 1
        minutes = -(-self.seconds // 60)
        super().__init__(phrase("Too many tries. Try again in {minutes} min."), minutes=minutes)


class Busy(Refusal):
    status = 503

    def __init__(self) -> None:
        super().__init__(phrase("The server is busy. Try again later."))


class DatabaseDown(Refusal):
    status = 503

    def __init__(self, cause: str) -> None:
        super().__init__(phrase("The server cannot reach its database. Try again in a moment."))
        self.cause = cause
        """For the log. It may name hosts, so no client sees it."""
