"""From what a user typed to a game's folder, or to why it is not one."""

from pathlib import Path

from kithway.content.game import GameError
from kithway.content.origins import MAIN_FILE
from kithway.content.reading.paths import Folder
from kithway.findings import Finding, Place

PACKAGED = Path(__file__).resolve().parents[2] / "games"


def game_folder(game: str | Path) -> Path:
    """A game here wins over a packaged one of the same name. Its `game.yaml` stands for the folder."""
    path = Path(game).expanduser() if str(game).startswith(("~/", "~\\")) else Path(game)
    try:
        if path.name.lower() == MAIN_FILE and path.is_file():
            path = path.parent
        if Folder(path).match(path, MAIN_FILE):
            return path.resolve()
        if isinstance(game, str) and game.isalpha() and (PACKAGED / game / MAIN_FILE).is_file():
            return PACKAGED / game
        message = _why_no_game(path)
    except (OSError, ValueError) as error:
        message = f"this folder cannot be opened: {error}"
    raise GameError([Finding("no_game", "error", str(game), Place(str(game)), message)])


def _why_no_game(path: Path) -> str:
    if not path.is_dir():
        problem = "this is a file" if path.exists() else "there is no such folder"
        return f'{problem}; name a folder that holds {MAIN_FILE}, or make one with "kithway new"'
    if misnamed := next(path.glob("[Gg]ame.[YyJj]*"), None):
        return f"this folder has {misnamed.name} and no {MAIN_FILE}; rename it"
    if inner := next(path.glob(f"*/{MAIN_FILE}"), None):
        return f'this folder has no {MAIN_FILE}; did you mean "{inner.parent}"?'
    if outer := next((above for above in path.resolve().parents if (above / MAIN_FILE).is_file()), None):
        return f'this folder has no {MAIN_FILE}; did you mean "{outer}"?'
    return f'this folder has no {MAIN_FILE}; name a game folder, or make one with "kithway new"'
