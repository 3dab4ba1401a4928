"""What whoever runs the server chooses."""

from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address
from math import isfinite

from kithway.server.errors import CannotServe

SHORTEST_ADMIN_TOKEN = 16
FASTEST_CALENDAR = 1_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class ServerSettings:
    database: str | None = field(default=None, repr=False)
    """A URL. Left out, a SQLite file in the game's data folder."""
    preview: bool = False
    outings: bool = False
    """Whether players may win levels without fighting, as in text play. It needs the game loaded whole."""
    admin_token: str | None = field(default=None, repr=False)
    calendar_rate: float = 1
    """Calendar hours to the real hour."""
    token_days: int = 180
    failed_logins: int = 10
    """For one name in a quarter of an hour. 0 is no limit."""
    new_accounts: int = 120
    """From one address in an hour. 0 is no limit."""
    quota_mb: int = 32
    """For one account's cloud saves, as they are stored. 0 is no limit."""
    cached_accounts: int = 10_000
    allowed_origins: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        token = self.admin_token
        if token is not None and not (len(token) >= SHORTEST_ADMIN_TOKEN and token.isascii()):
            raise CannotServe(f"The admin token needs at least {SHORTEST_ADMIN_TOKEN} ASCII characters.")
        if not (isfinite(self.calendar_rate) and 0 <= self.calendar_rate <= FASTEST_CALENDAR):
            raise CannotServe(f"The calendar's rate must be from 0 to {FASTEST_CALENDAR}.")


def is_loopback(host: str | None) -> bool:
    try:
        address = ip_address(host or "")
    except ValueError:
        return host == "localhost"
    return ((isinstance(address, IPv6Address) and address.ipv4_mapped) or address).is_loopback
