import json

import pytest

from kithway.desktop.devices.controls import DEFAULT_BINDINGS, Control, rebound
from kithway.desktop.settings import PlayerSettings, SettingsFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_with_no_file_there_are_the_defaults_and_no_complaint(path):
    assert SettingsFile(path).read() == (PlayerSettings(), None)


def test_every_setting_comes_back(path):
    bindings = rebound(DEFAULT_BINDINGS, Control.JUMP, "key:space", "key:z")
    settings = PlayerSettings(
        language="zh", music_volume=5, sound_volume=0, full_screen=True, text_size=130, calm=True,
        damage_taken=50, bindings=bindings,
    )  # fmt: skip
    assert SettingsFile(path).write(settings) is None
    assert SettingsFile(path).read() == (settings, None)
    assert json.loads(path.read_bytes())["version"] == 1


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "calm', b"[]", b"\xff\xfe\x00", b"[" * 100_000])
def test_a_damaged_file_is_kept_aside_and_reported(path, content):
    path.write_bytes(content)
    settings, complaint = SettingsFile(path).read()
    assert (settings, "could not be read" in complaint) == (PlayerSettings(), True)
    assert path.with_suffix(".damaged").read_bytes() == content


def test_one_wrong_value_does_not_cost_the_others(path):
    path.write_text('{"version": 1, "music_volume": 900, "calm": true}', encoding="utf-8-sig")
    settings, complaint = SettingsFile(path).read()
    assert (settings, bool(complaint)) == (PlayerSettings(calm=True), True)


def test_a_control_that_the_file_lacks_gets_those_of_its_defaults_that_are_free(path):
    path.write_text('{"version": 1, "bindings": {"attack": ["key:space"]}}', encoding="utf-8")
    bindings = SettingsFile(path).read()[0].bindings
    assert (bindings[Control.ATTACK], bindings[Control.JUMP]) == (("key:space",), ("pad:a",))


def test_a_file_from_a_newer_version_is_used_but_never_overwritten(path):
    path.write_text(text := '{"version": 2, "calm": true, "subtitles": true}', encoding="utf-8")
    file = SettingsFile(path)
    settings, complaint = file.read()
    file.write(PlayerSettings())
    assert (settings.calm, "newer version" in complaint) == (True, True)
    assert path.read_text(encoding="utf-8") == text


def test_a_folder_that_cannot_be_written_gets_a_message(path):
    path.write_bytes(b"a file where the folder should be")
    assert "Cannot write" in SettingsFile(path / "settings.json").write(PlayerSettings())
