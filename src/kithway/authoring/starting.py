"""Makes a new game folder from a template."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from kithway.authoring.errors import AuthoringError
from kithway.authoring.schemas import file_schemas
from kithway.authoring.tiled_project import tiled_project
from kithway.content.origins import MAIN_FILE
from kithway.content.reading.locating import PACKAGED
from kithway.content.reading.paths import is_hidden

SCHEMAS = "schemas"
TEMPLATES = {
    "missions": PACKAGED / "starter",
    "rooms": PACKAGED / "templates" / "rooms",
    "story": PACKAGED / "templates" / "story",
}
"""Those in `templates` are not loaded by name, or a slip in a path to one's own `story` would load ours."""


def start_game(folder: Path, template: str = "missions") -> None:
    """The folder must be new, or hold only hidden files such as `.git`."""
    try:
        if folder.exists() and not (folder.is_dir() and all(p.name[0] == "." for p in folder.iterdir())):
            raise AuthoringError(f"{folder} is already there and is not an empty folder; name a new one")
        for name, data in list(_files(TEMPLATES[template], _game_id(folder))):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise AuthoringError(f"{folder} cannot be written: {error.strerror}") from error


def _game_id(folder: Path) -> str:
    name = unicodedata.normalize("NFC", folder.resolve().name)
    return "_".join(re.findall(r"\w+", name.lower()))[:60] or "my_game"


def _files(template: Path, id: str) -> Iterator[tuple[str | Path, bytes]]:
    for path in sorted(template.rglob("*")):
        name = path.relative_to(template)
        if path.is_file() and not is_hidden(name):
            yield name, _with_schema(name, path, id) if path.suffix == ".yaml" else path.read_bytes()
    generated = {f"{SCHEMAS}/{name}": schema for name, schema in file_schemas().items()}
    for file, data in {**generated, "game.tiled-project": tiled_project()}.items():
        yield file, f"{json.dumps(data, indent=1, ensure_ascii=False)}\n".encode()


def _with_schema(name: Path, path: Path, id: str) -> bytes:
    text = path.read_text(encoding="utf-8")
    if name == Path(MAIN_FILE):
        line = f"id: {json.dumps(id, ensure_ascii=False) if id == 'null' else id}"
        text = re.sub(
            r"^id: \w+ +", lambda old: f"{line} ".ljust(len(old[0])), text, count=1, flags=re.MULTILINE
        )
    up = "../" * (len(name.parts) - 1)
    return f"# yaml-language-server: $schema={up}{SCHEMAS}/game.schema.json\n{text}".encode()
