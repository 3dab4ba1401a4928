"""The save file: one JSON object with a checksum. Reading one needs no game."""

import hashlib
import json
from base64 import b64decode, b64encode
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from functools import cache
from typing import Any, Self

from pydantic import TypeAdapter

from kithway import __version__
from kithway.language import phrase
from kithway.saves.errors import Damaged, SaveError, TooNew
from kithway.saves.migrations import current_format, migrate

MAX_BYTES = 64 * 1024 * 1024
_TOO_LARGE = phrase("The save is larger than the limit of 64 MB.")


@dataclass(frozen=True, slots=True)
class Summary:
    """Enough to tell one save from another in a list."""

    role: str
    hero_level: int
    level: str | None
    """None on the world map."""
    hours: float
    """On the calendar."""
    ticks: int
    """Time played."""
    finds: dict[str, tuple[int, int]]
    ended: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class SaveFile:
    game: str
    engine: str = __version__
    saved_at: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    """Only ever shown. Clocks decide nothing."""
    lineage: dict[str, int]
    summary: Summary
    state: dict[str, Any]
    thumbnail: bytes = b""
    """A PNG, or nothing."""

    def encode(self) -> bytes:
        fields = {
            "format": current_format(),
            "game": self.game,
            "engine": self.engine,
            "saved_at": self.saved_at,
            "lineage": self.lineage,
            "summary": asdict(self.summary),
            "state": self.state,
            "thumbnail": b64encode(self.thumbnail).decode(),
        }
        body = _compact(fields)
        data = b'{"checksum":"' + _checksum(body).encode() + b'",' + body[1:]
        if len(data) > MAX_BYTES:
            # It could not be opened again, so it must not take the place of one that can.
            raise SaveError(_TOO_LARGE)
        return data

    @classmethod
    def decode(cls, data: bytes) -> Self:
        """Raises `Damaged` or `TooNew`."""
        fields = _verified(data)
        if fields["format"] > current_format():
            message = phrase("This save is from a newer version of the game. Update the game to open it.")
            raise TooNew(message)
        try:
            fields = migrate(fields)
            save: Self = _adapter().validate_python(fields | {"thumbnail": b64decode(fields["thumbnail"])})
        except (KeyError, TypeError, ValueError) as error:
            raise Damaged(phrase("The file is not a Kithway save.")) from error
        return save


@cache
def _adapter() -> TypeAdapter[Any]:
    return TypeAdapter(SaveFile)


def _compact(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, separators=(",", ":"), allow_nan=False).encode()


def _checksum(body: bytes) -> str:
    return "sha256:" + hashlib.sha256(body).hexdigest()


def _verified(data: bytes) -> dict[str, Any]:
    # The checksum covers the format number, so a flipped bit there is damage and not a newer version.
    if not data.strip(b"\0 \r\n"):
        raise Damaged(phrase("The file is empty."))
    if len(data) > MAX_BYTES:
        raise Damaged(_TOO_LARGE)
    try:
        fields = json.loads(data)
        checksum = fields.pop("checksum", None) if isinstance(fields, dict) else None
        if checksum is None:
            raise Damaged(phrase("The file is not a Kithway save."))
        is_whole = checksum == _checksum(_compact(fields))
    except (ValueError, RecursionError) as error:
        raise Damaged(phrase("The file is cut short or garbled.")) from error
    if not is_whole or type(fields.get("format")) is not int or fields["format"] < 1:
        raise Damaged(phrase("The file has been damaged or edited since it was saved."))
    return dict(fields)
