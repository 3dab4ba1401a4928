"""What the slots need of a file system besides reading and writing: a lock, and a quick copy."""

import os
from pathlib import Path
from typing import Protocol

from kithway.saves.disk import write_atomically


class Lock(Protocol):
    """Its holder may take it again, and must release it as many times."""

    def acquire(self) -> bool:
        """Say whether it was free. This never waits."""

    def release(self) -> None: ...


class Store(Protocol):
    def lock(self, path: Path) -> Lock:
        """Of all the locks that are made for one path, only one can be held at a time."""

    def keep_copy(self, path: Path, copy: Path) -> None:
        """Copy a file that is about to be replaced. The first name is never absent meanwhile."""


class SharedStore:
    """A disk, which other running copies of the game may be using too."""

    def lock(self, path: Path) -> Lock:
        return _SystemLock(path)

    def keep_copy(self, path: Path, copy: Path) -> None:
        try:
            os.link(path, copy)
        except OSError:
            # FAT and many network and synced folders have no links.
            write_atomically(copy, path.read_bytes())


class PrivateStore:
    """Files that only this copy of the game can reach, as in a browser. It uses no links or file locks."""

    def __init__(self) -> None:
        self._holders: dict[Path, list[Lock]] = {}

    def lock(self, path: Path) -> Lock:
        return _PrivateLock(self._holders.setdefault(path, []))

    def keep_copy(self, path: Path, copy: Path) -> None:
        write_atomically(copy, path.read_bytes())


class _SystemLock:
    """It ends with the process, so a crash leaves no slot locked."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # Slow to import, and the main menu only looks at the slots.

        self._lock = FileLock(path, timeout=0, thread_local=False)

    def acquire(self) -> bool:
        try:
            self._lock.acquire()
        except TimeoutError:
            return False
        return True

    def release(self) -> None:
        self._lock.release()


class _PrivateLock:
    def __init__(self, holders: list[Lock]) -> None:
        """`holders` is shared by the locks of one path. It lists the holder once for each `acquire`."""
        self._holders = holders

    def acquire(self) -> bool:
        if self._holders and self._holders[0] is not self:
            return False
        self._holders.append(self)
        return True

    def release(self) -> None:
        self._holders.remove(self)
