import hashlib
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from kithway.authoring.errors import AuthoringError
from kithway.browser.export import runtime
from kithway.browser.export.groups import picture_groups
from kithway.browser.export.site import export_site
from kithway.content import load_game
from tests.desktop.tale import write_tale
from tests.games import make_game, obj, png, tmx


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A runtime of one file, which pip is asked for."""
    monkeypatch.setenv("KITHWAY_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(runtime, "PYODIDE_FILES", {})
    monkeypatch.setattr(runtime, "WHEELS", {"a-1.whl": hashlib.sha256(b"right").hexdigest()})
    fetched = [b"right"]
    monkeypatch.setattr(
        runtime, "_from_pip", lambda _, folder: (folder / "a-1.whl").write_bytes(fetched.pop())
    )
    return fetched


def test_the_runtime_is_fetched_once_and_refused_whenever_its_hash_is_wrong(cache):
    cache.append(b"wrong")
    with pytest.raises(AuthoringError, match=r"a-1\.whl is not the file .* refused"):
        runtime.fetch_runtime()
    assert list(runtime.runtime_folder().iterdir()) == []
    assert runtime.fetch_runtime() == runtime.fetch_runtime() and cache == []
    (runtime.runtime_folder() / "a-1.whl").write_bytes(b"changed since")
    with pytest.raises(AuthoringError, match=r"refused .* delete"):
        runtime.fetch_runtime()


@pytest.mark.parametrize(
    ("target", "as_zip"), [("mine", False), ("mine/notes.zip", True), ("game", False), ("mine", True)]
)
def test_nothing_but_an_earlier_export_is_replaced(tmp_path, target, as_zip):
    game = load_game(write_tale(tmp_path / "game"))
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "notes.zip").write_bytes(b"mine")
    with pytest.raises(AuthoringError, match="name a new"):
        export_site(game, tmp_path / target, as_zip=as_zip)
    assert (tmp_path / "mine" / "notes.zip").read_bytes() == b"mine"


def test_a_picture_waits_for_the_scenes_that_can_show_it(tmp_path):
    settings = {
        "menu": {"background": "title.png"},
        "world_map": {"background": "map.png"},
        "roles": [{"id": "knight", "name": "Knight", "sprite": "knight.png"}],
        "characters": [{"id": "mei", "sprite": "mei.png"}],
        "monsters": [{"id": "bat", "name": "Bat", "sprite": "bat.png"}],
    }
    wanted = {
        "title": "menu", "knight": "menu", "mei": "play",
        "map": "scene:world_map", "bat": "level:cave", "rocks": "level:cave",
    }  # fmt: skip
    cave = tmx(".@.b\n####", b=obj("EnemySpawn", "bat")).replace(
        "</map>", '<imagelayer id="9" name="rocks"><image source="../rocks.png"/></imagelayer></map>'
    )
    maps = {"hall": tmx(".@.m\n####", m=obj("Npc", "mei")), "cave": cave}
    game = make_game(tmp_path, settings, maps=maps, files={f"{name}.png": png() for name in wanted})
    groups = {file.stem: found for file, found in picture_groups(game).items() if file.suffix == ".png"}
    assert groups == {name: {group} for name, group in wanted.items()}


@pytest.mark.slow
def test_a_wheel_installed_elsewhere_exports_an_archive_that_plays(visit, host, tmp_path):
    root, elsewhere = Path(__file__).parents[2], tmp_path / "installed"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", elsewhere, root], check=True
    )
    program = f"import kithway.cli as cli; assert cli.__file__.startswith({str(elsewhere)!r}); cli.main()"
    command = [sys.executable, "-c", program, "export", "starter", "--web", "--zip", "-o", "starter"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(elsewhere)}, check=True)
    with zipfile.ZipFile(tmp_path / "starter.zip") as archive:
        archive.extractall(host[0] / "starter")
        assert "Pyodide" in archive.read("licences/README.txt").decode()
        assert {name.split("/")[1] for name in archive.namelist() if name.startswith("licences/")} >= {
            "kithway", "noto-cjk-sans-otc", "pydantic_core", "pyyaml",
        }  # fmt: skip
    tab = visit(f"{host[1]}/starter/").reach("menu")
    for _ in range(2):
        tab.page.keyboard.press("Enter")
        tab.settle()
    tab.reach("home")
