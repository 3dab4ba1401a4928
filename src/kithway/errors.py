"""The root of every error that Kithway raises on purpose."""


class KithwayError(Exception):
    """Something a user can put right. The message says what, where and what to do."""
