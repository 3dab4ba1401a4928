"""The line to the page. A call into JavaScript is slow, so orders that need no answer go in batches."""

import json
import re
from hashlib import sha256
from typing import Any

page: Any = None
"""The object of `page/main.js`, once `connect` has been called."""

catalogue: dict[str, Any] = {"colours": {}, "fonts": {}, "pictures": {}}
"""What the export has noted about the game's pictures and fonts, and pygame's names for colours."""

orders: list[tuple[Any, ...]] = []
order = orders.append

_MARK = re.compile(rb"kithway:(\w{16})")
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class error(RuntimeError):
    """As `pygame.error`."""


def connect(to_page: Any, noted: dict[str, Any]) -> None:
    global page
    page = to_page
    catalogue.update(noted)


def flush() -> None:
    if orders:
        # The collector may add an order to free a canvas at any moment, so none is cleared unsent.
        count = len(orders)
        batch = _encode(orders[:count])
        del orders[:count]
        page.carryOut(batch)


def ask(name: str, *arguments: object) -> Any:
    """Call one of the page's functions, after all that was ordered before."""
    flush()
    return getattr(page, name)(*arguments)


def read(file: Any) -> bytes:
    if hasattr(file, "read"):
        return bytes(file.read())
    with open(file, "rb") as opened:  # noqa: PTH123 (pygame takes bytes for a path too)
        return opened.read()


def asset_id(data: bytes) -> str:
    """The page holds the real pictures, sounds and fonts. The game's folder has stubs that name them."""
    mark = _MARK.search(data, 0, 80)
    return mark[1].decode() if mark else sha256(data).hexdigest()[:16]
