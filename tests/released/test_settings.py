"""Settings as each release wrote them. Never edit the files that this reads."""

import json
from shutil import copyfile

import pytest

from kithway.desktop.settings import SettingsFile
from tests.released.folders import HERE


@pytest.mark.parametrize("path", sorted(HERE.glob("settings-*.json")), ids=lambda path: path.stem)
def test_they_open_whole(path, tmp_path):
    written = json.loads(path.read_bytes())
    settings, complaint = SettingsFile(copyfile(path, tmp_path / "settings.json")).read()
    now = settings.model_dump(mode="json") | {"version": written["version"]}
    assert complaint is None
    assert written.pop("bindings").items() <= now["bindings"].items()
    assert written.items() <= now.items()
