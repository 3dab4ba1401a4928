"""Keeps what has been worked out about each level in the user's cache. Losing it only costs time."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter

import kithway
from kithway.folders import cache_folder
from kithway.ground.atlas.records import Departure, Leaving, LevelRecord, Step
from kithway.world.objects.uses import Destination

VERSIONS_KEPT = 6


@dataclass(slots=True)
class _Contents:
    key: str
    record: LevelRecord
    arrivals: dict[str, list[Step]] = field(default_factory=dict)


_CONTENTS = TypeAdapter(_Contents)
_LEFT: TypeAdapter[Leaving | Departure] = TypeAdapter(Leaving | Departure)


class LevelCache:
    """One file for each of a level's last few versions."""

    def __init__(self, name: object, inputs: object, survey: Callable[[], LevelRecord]) -> None:
        """`inputs` is all that the survey depends on, beside the engine. Both are known by their `repr`."""
        key, self._written = _digest(repr((_engine(), inputs)).encode()), b""
        self._path = cache_folder() / "ground" / _digest(repr(name).encode())[:16] / key[:16]
        kept = self._read()
        self._kept = kept if kept and kept.key == key else _Contents(key, survey())
        self._asked: dict[str, list[Step]] = {}
        self.record = self._kept.record

    def arrival(
        self, way: Destination, left: Leaving | Departure, work_out: Callable[[], list[Step]]
    ) -> list[Step]:
        # By way of a file and back, since that may turn a 1 into a 1.0.
        key = _digest(repr((way, _LEFT.validate_json(_LEFT.dump_json(left)))).encode())
        if key not in self._asked:
            self._asked[key] = self._kept.arrivals[key] if key in self._kept.arrivals else work_out()
        return self._asked[key]

    def save(self) -> None:
        """A file that is cut short, or that two write at once, fails its checksum."""
        body = _CONTENTS.dump_json(_Contents(self._kept.key, self.record, self._asked))
        if body != self._written:
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._path.write_bytes(_digest(body).encode() + b"\n" + body)
                versions = sorted(self._path.parent.iterdir(), key=lambda path: path.stat().st_mtime_ns)
                for path in versions[:-VERSIONS_KEPT]:
                    path.unlink()

    def _read(self) -> _Contents | None:
        with suppress(OSError, ValueError):
            checksum, body = self._path.read_bytes().split(b"\n", 1)
            if checksum == _digest(body).encode():
                contents, self._written = _CONTENTS.validate_json(body), body
                return contents
        return None


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


@cache
def _engine() -> str:
    """Its version is not enough for someone who is changing the physics."""
    root = Path(kithway.__file__).parent
    sources = sorted(path for package in ("ground", "world") for path in (root / package).rglob("*.py"))
    return kithway.__version__ + _digest(b"".join(path.read_bytes() for path in sources))
