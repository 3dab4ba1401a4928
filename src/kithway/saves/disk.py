"""File operations that leave either the old file or the new one, whenever they are cut off."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

REPLACE_TRIES = 10


def write_atomically(path: Path, data: bytes) -> None:
    """The caller makes sure that nobody else writes the same path at the same time."""
    temporary = path.with_name(path.name + ".tmp")
    try:
        descriptor = os.open(
            temporary, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o666
        )
        try:
            unwritten = memoryview(data)
            while unwritten:
                unwritten = unwritten[os.write(descriptor, unwritten) :]
            _flush(descriptor)
        finally:
            os.close(descriptor)
        _replace(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def _flush(descriptor: int) -> None:
    """On macOS, fsync leaves the data in the drive's own cache, where a power cut loses it."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Network and FAT volumes refuse it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _replace(source: Path, target: Path) -> None:
    for tries_left in reversed(range(REPLACE_TRIES)):
        try:
            source.replace(target)
            return
        except PermissionError:
            # On Windows a virus scanner or an indexer holds a file open for a moment.
            if not tries_left:
                raise
            time.sleep(0.02)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot sync one. The file is in place already.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)
