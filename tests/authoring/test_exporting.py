import json
import os
import subprocess
import sys

import pytest

from kithway.authoring.errors import AuthoringError
from kithway.authoring.exporting import export_game, shipped_files
from kithway.authoring.starting import start_game
from kithway.content import load_game
from tests.games import make_game, png, tmx

FIELD = {"field": tmx(".@.\n###")}


def test_players_get_the_game_without_the_authors_working_files(tmp_path):
    own = ["art/a.aseprite", ".git/config", "schemas/x.json", "config/development.yaml", "venv/pyvenv.cfg"]
    own += ["art/Thumbs.db"]
    earlier = ["out/x", "old/_runtime/x", "old/game/game.yaml"]
    files = {
        **dict.fromkeys([*own, *earlier, "config/production.yaml", "pond/fish.txt"], ""),
        ".a/b.png": png(),
    }
    game = make_game(tmp_path, {"menu": {"background": ".a/b.png"}}, maps=FIELD, files=files)
    assert {path.as_posix() for path in shipped_files(game, game.folder / "out")} == {
        "game.yaml", "maps/field.tmx", "config/production.yaml", "pond/fish.txt", ".a/b.png",
    }  # fmt: skip


def test_nothing_of_the_authors_is_overwritten(tmp_path):
    pytest.importorskip("PyInstaller")
    game = make_game(tmp_path / "game", maps=FIELD)
    before = sorted(tmp_path.rglob("*"))
    for target in (tmp_path, game.folder, game.folder / "maps", game.folder / "game.yaml"):
        with pytest.raises(AuthoringError, match="name a new folder"):
            export_game(game, target)
    assert sorted(tmp_path.rglob("*")) == before


def test_without_pyinstaller_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    with pytest.raises(AuthoringError, match='"export" extra'):
        export_game(make_game(tmp_path, maps=FIELD), tmp_path / "out")


@pytest.mark.slow
def test_an_export_plays_with_no_python(tmp_path, data_dir):
    folder, ran = tmp_path / "我的 game", tmp_path / "ran"
    start_game(folder)
    (folder / "content/hooks.yaml").write_text("hooks: mine:Rule", encoding="utf-8")
    (folder / "mine.py").write_text(
        "import graphlib\nfrom kithway.story import Plugin as Rule\n"
        f"open({json.dumps(str(ran))}, 'w').close()",
        encoding="utf-8",
    )
    earlier = tmp_path / "out"
    for name in ("我的_game", "game", "licences", "_runtime/stale"):
        (earlier / name).mkdir(parents=True)
    (earlier / ".DS_Store").touch()
    (folder / "locale/fr.po").write_text('msgid "Moon Post"\nmsgstr "Łódź"', encoding="utf-8")
    program = export_game(load_game(folder), earlier)
    assert not (earlier / "_runtime/stale").exists()

    moved = earlier.rename(tmp_path / "玩家 copy")
    folder.rename(tmp_path / "gone")
    bare = {"PATH": "", "KITHWAY_DATA_DIR": str(data_dir), "SYSTEMROOT": os.environ.get("SYSTEMROOT", "")}
    command = [moved / program.name, "--headless", "--lang", "fr", "--screenshot", tmp_path / "x.png"]
    subprocess.run(command, env=bare, check=True)
    assert (tmp_path / "x.png").stat().st_size > 10_000
    assert ran.exists()
    assert (moved / "_runtime/babel/locale-data/fr.dat").exists()
    assert [*moved.rglob("libstdc++*"), *moved.rglob("libgcc_s*")] == []
    assert "NOT KNOWN" not in (moved / "licences/README.txt").read_text(encoding="utf-8")
    for library in moved.glob("_runtime/libssl.so*"):
        assert any(b"Apache" in file.read_bytes() for file in (moved / "licences" / library.name).iterdir())
    for package, words in (("pygame-ce", "LESSER"), ("noto-cjk-sans-otc", "Open Font"), ("kithway", "MIT")):
        assert any(words.encode() in file.read_bytes() for file in (moved / "licences" / package).iterdir())
