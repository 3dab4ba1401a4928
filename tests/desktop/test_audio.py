import io
import wave

import pygame
import pytest

from kithway.content import load_game
from kithway.desktop.devices.audio import Audio
from kithway.play.hero import gain_experience
from tests.desktop.tale import write_tale


def wav(seconds):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(b"\0\1" * 8000 * seconds)
    return file.getvalue()


@pytest.fixture
def noisy(tmp_path):
    extra = (
        "menu: {music: menu.wav}\nworld_map: {music: map.wav}\nsounds: {jumped: jump.wav, confirm: bad.wav}\n"
    )
    names = ("menu", "map", "cave", "ogre", "jump")
    folder = write_tale(
        tmp_path, extra, {"bad.wav": wav(1)[:20], **{f"{name}.wav": wav(9) for name in names}}
    )
    text = (folder / "game.yaml").read_text(encoding="utf-8")
    music = "kind: boss, music: cave.wav, boss_music: ogre.wav"
    (folder / "game.yaml").write_text(text.replace("kind: boss", music), encoding="utf-8")
    return load_game(folder)


def test_each_scene_has_its_music_and_a_boss_its_own(sit_down, noisy):
    player = sit_down(noisy)
    audio = player.shell.audio
    player.wait(40)
    assert (audio.music, pygame.mixer.music.get_busy()) == ("menu.wav", True)
    assert pygame.mixer.music.get_volume() == pytest.approx(0.7, abs=0.01)
    player.new_game()
    player.wait(40)
    assert (audio.music, pygame.mixer.music.get_busy()) == (None, False)
    player.play.story.clear_level("field")
    gain_experience(player.play.hero, 50_000)
    player.travel("cave")
    player.wait(40)
    assert audio.music == "ogre.wav"
    player.fight()
    assert audio.music == "cave.wav"


def test_a_happening_makes_its_sound_and_a_broken_file_is_reported_once(sit_down, noisy):
    player = sit_down(noisy)
    player.new_game()
    player.wait(10)
    player.pause()
    assert not pygame.mixer.get_busy()
    assert player.said == ["Cannot play bad.wav. Use an Ogg, WAV, MP3 or FLAC file."]
    player.tap("key:escape", "key:space")
    assert pygame.mixer.get_busy()


def test_no_sound_device_means_silence(noisy, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    audio = Audio(noisy.folder, pytest.fail)
    audio.open()
    audio.music = "menu.wav"
    audio.play("jump.wav")
    audio.advance(1)
    assert not audio.available
    audio.close()


def test_a_reload_starts_the_music_over_only_if_its_file_has_changed(sit_down, noisy):
    player = sit_down(noisy)
    player.wait(40)
    volumes = []
    for seconds in (9, 8):
        (noisy.folder / "menu.wav").write_bytes(wav(seconds))
        player.shell.audio.forget_files()
        player.wait()
        volumes.append(pygame.mixer.music.get_volume())
    assert volumes == pytest.approx([0.7, 0], abs=0.01)
    assert pygame.mixer.music.get_busy()


@pytest.mark.parametrize("name", ["tune.ogg", "tune.mp3", "tune.xm", "tune"])
def test_music_is_known_by_its_bytes_and_not_its_suffix(tmp_path, name):
    (tmp_path / name).write_bytes(wav(9))
    audio = Audio(tmp_path, (complaints := []).append)
    audio.open()
    audio.music = name
    audio.advance(0.1)
    assert (complaints, pygame.mixer.music.get_busy()) == ([], True)
    audio.close()


def test_a_level_has_its_ambience_and_the_hero_footsteps(sit_down, tmp_path, monkeypatch):
    folder = write_tale(tmp_path, "sounds: {footstep: step.wav}\n", {"step.wav": wav(1), "wind.wav": wav(1)})
    text = (folder / "game.yaml").read_text(encoding="utf-8")
    (folder / "game.yaml").write_text(
        text.replace("kind: home", "kind: home, ambience: wind.wav"), encoding="utf-8"
    )
    player, played = sit_down(load_game(folder)), []
    monkeypatch.setattr(player.shell.audio, "play", played.append)
    player.new_game()
    player.wait(30)
    assert pygame.mixer.get_busy()
    assert "step.wav" not in played
    player.hold("key:d")
    player.wait(60)
    player.release("key:d")
    assert played.count("step.wav") == 3
    player.quit_to_menu()
    player.wait(5)
    assert not pygame.mixer.get_busy()
