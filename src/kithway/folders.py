"""Where a player's saves, settings and logs are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """The per-user folder, or the one that KITHWAY_DATA_DIR names. It may not exist yet."""
    chosen = os.environ.get("KITHWAY_DATA_DIR")
    return Path(chosen).expanduser() if chosen else user_data_path("kithway", appauthor=False)


def game_data_folder(game_id: str) -> Path:
    """One game's own folder. Any id gives a name that every file system takes."""
    safe = "".join(c if c.isalnum() or c in "-_" else f"%{ord(c):02X}" for c in game_id)
    return data_folder() / f"game-{safe}"
