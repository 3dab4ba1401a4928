"""Where a player's saves, settings, logs and cache are kept."""

import hashlib
import os
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

MAX_NAME_BYTES = 255
"""Of one file's name, on Linux."""


def data_folder() -> Path:
    """The per-user folder, or the one that KITHWAY_DATA_DIR names. It may not exist yet."""
    chosen = os.environ.get("KITHWAY_DATA_DIR")
    return Path(chosen).expanduser() if chosen else user_data_path("kithway", appauthor=False)


def cache_folder() -> Path:
    """For what can be worked out again: the per-user cache, or the folder that KITHWAY_CACHE_DIR names."""
    chosen = os.environ.get("KITHWAY_CACHE_DIR")
    return Path(chosen).expanduser() if chosen else user_cache_path("kithway", appauthor=False)


def game_data_folder(game_id: str) -> Path:
    """One game's own folder. Any id gives a name that every file system takes."""
    safe = "".join(c if c.isalnum() or c in "-_" else f"%{ord(c):02X}" for c in game_id)
    name = f"game-{safe}"
    if len(name.encode()) > MAX_NAME_BYTES and not _exists(data_folder() / name):
        name = f"{name[:40]}~{hashlib.sha256(name.encode()).hexdigest()[:16]}"
    return data_folder() / name


def _exists(path: Path) -> bool:
    """Windows and macOS count characters, not bytes, so a game may already have saves under its long name."""
    try:
        return path.is_dir()
    except OSError:
        return False
