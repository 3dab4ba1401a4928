import json
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from kithway.folders import data_folder, game_data_folder
from kithway.language import Translator
from kithway.play import Playthrough
from kithway.saves import migrations
from kithway.saves.errors import Damaged, SaveError, TooNew
from kithway.saves.savefile import SaveFile
from kithway.saves.saver import capture
from kithway.saves.slots import Slots
from kithway.saves.transfer import export_slot, import_save

DAMAGE = {
    "empty": (lambda save: b"", "is empty"),
    "zeroed": (lambda save: bytes(4096), "is empty"),
    "truncated": (lambda save: save.encode()[:-40], "cut short"),
    "edited": (lambda save: save.encode().replace(b'"hp":100', b'"hp":900'), "damaged or edited"),
    "other game": (lambda save: replace(save, game="other").encode(), 'another game, "other"'),
    "other JSON": (lambda save: b"[1, 2]", "not a Kithway save"),
    "bottomless": (lambda save: b"[" * 100_000, "garbled"),
    "no state": (lambda save: replace(save, state={}).encode(), "not a Kithway save"),
}


def ticks_in(paths):
    return sorted(SaveFile.decode(path.read_bytes()).summary.ticks for path in paths)


def test_the_three_saves_before_the_last_are_kept(slots, saves):
    for save in saves:
        slots.write(1, save)
    assert ticks_in(slots.folder.glob("slot1.backup-*")) == [4, 5, 6]
    assert [slot.status for slot in slots.all()] == ["ok", "empty", "empty", "empty", "empty"]


def test_a_game_that_another_takes_the_place_of_outlasts_the_backups(slots, saves):
    slots.write(1, saves[7])
    for session in ("a new game", "and another"):
        for count, save in enumerate(saves[:5]):
            slots.write(1, replace(save, lineage={session: count + 1}))
    assert ticks_in(slots.folder.glob("slot1.replaced-*")) == [4, 7]


def test_a_backup_that_cannot_be_read_does_not_stop_saving(slots, saves):
    slots.write(1, saves[0])
    (slots.folder / "slot1.backup-1.json").mkdir()
    slots.write(1, saves[1])
    assert slots.open(1) == saves[1]


@pytest.mark.parametrize("backed_up", [True, False])
@pytest.mark.parametrize("kind", DAMAGE)
def test_a_bad_file_gives_a_backup_or_a_message_and_is_never_overwritten(slots, saves, kind, backed_up):
    damage, cause = DAMAGE[kind]
    for save in saves[: 3 if backed_up else 1]:
        slots.write(1, save)
    slots.write(2, saves[0])
    slots.path(1).write_bytes(bad := damage(saves[2]))

    slot = slots.look(1)
    assert (slot.status, slot.save) == (("recovered", saves[1]) if backed_up else ("damaged", None))
    assert cause in slot.message(Translator())
    assert slots.open(2) == saves[0]
    for save in saves:
        slots.write(1, save)
    assert [path.read_bytes() for path in slots.folder.glob("slot1.damaged-*")] == [bad]


def test_opening_a_slot_that_is_past_saving_names_it_in_the_players_language(slots, saves):
    slots.write(2, saves[0])
    slots.path(2).write_bytes(b"")
    with pytest.raises(Damaged, match=r"Slot 2 cannot be opened\. The file is empty") as raised:
        slots.open(2)
    assert raised.value.worded(Translator("zh")) == slots.look(2).message(Translator("zh"))


def test_no_flipped_bit_gives_another_save(saves):
    chance, data = random.Random(0), saves[3].encode()
    for position in range(len(data)):
        flipped = bytearray(data)
        flipped[position] ^= 1 << chance.randrange(8)
        try:
            assert SaveFile.decode(bytes(flipped)) == saves[3]
        except Damaged:
            continue


def test_recovery_passes_over_a_bad_backup_and_works_for_a_lost_file(slots, saves):
    for save in saves[:4]:
        slots.write(1, save)
    slots.path(1).unlink()
    (slots.folder / "slot1.backup-3.json").write_bytes(b"x")
    assert (slots.look(1).status, slots.open(1)) == ("recovered", saves[1])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_only_reformatted_opens(saves, encoding):
    text = json.dumps(json.loads(saves[2].encode()), indent=2).replace("\n", "\r\n")
    assert SaveFile.decode(text.encode(encoding)) == saves[2]


def test_a_save_from_a_newer_version_is_named_and_left_alone(slots, saves, monkeypatch):
    slots.write(1, saves[0])
    with monkeypatch.context() as later:
        later.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, lambda save: save])
        slots.path(1).write_bytes(newer := saves[1].encode())
    for attempt in (lambda: slots.open(1), lambda: slots.write(1, saves[2])):
        with pytest.raises(TooNew, match="Update the game"):
            attempt()
    assert slots.path(1).read_bytes() == newer


def test_migrations_run_in_order_from_the_saves_own_format(saves, monkeypatch):
    steps = [lambda save, mark=mark: save | {"engine": save["engine"] + mark} for mark in "ab"]
    monkeypatch.setattr(migrations, "MIGRATIONS", [])
    first = replace(saves[0], engine="").encode()
    monkeypatch.setattr(migrations, "MIGRATIONS", steps[:1])
    second = replace(saves[0], engine="").encode()
    monkeypatch.setattr(migrations, "MIGRATIONS", steps)
    assert [SaveFile.decode(data).engine for data in (first, second)] == ["ab", "b"]


def test_a_deleted_slot_is_empty_and_can_be_had_back(slots, saves):
    for save in saves[:3]:
        slots.write(1, save)
    slots.delete(1)
    with pytest.raises(SaveError, match="Slot 1 is empty"):
        slots.open(1)
    assert slots.read(slots.folder / "slot1.deleted.json") == saves[2]


@pytest.mark.parametrize("number", [0, 6, -1])
def test_a_slot_that_does_not_exist(slots, number):
    with pytest.raises(SaveError, match="Use 1 to 5"):
        slots.look(number)


@pytest.mark.parametrize("name", ["../up", "a:b*c", "CON", "灯归", "dot."])
def test_any_game_id_gives_one_plain_folder(name):
    folder = game_data_folder(name)
    assert folder.parent == data_folder()
    assert not set(folder.name) & set('<>:"/\\|?*.')


@pytest.mark.parametrize("text", [False, True])
def test_a_save_of_the_other_way_of_playing_is_not_imported(game, text, tmp_path):
    file = tmp_path / "other.json"
    file.write_bytes(capture(Playthrough.new(game, mode="play" if text else "text"), {}).encode())
    with pytest.raises(SaveError, match="as text"):
        import_save(Slots(game, text=text), file)


def test_two_threads_that_write_one_slot_take_turns(slots, saves):
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda save: slots.write(1, save), saves * 5))
    assert slots.look(1).status == "ok"
    assert len(ticks_in(slots.folder.glob("slot1.backup-*"))) == 3


def test_a_save_is_not_exported_over_a_folder(slots, saves, tmp_path, monkeypatch):
    slots.write(1, saves[0])
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SaveError, match="is a folder"):
        export_slot(slots, 1, Path(), replace=True)


@pytest.mark.parametrize("stem", ["灯" * 98, "?" * 98])
def test_a_long_id_has_a_folder_of_its_own(stem):
    folders = {game_data_folder(stem + last) for last in "ab"}
    for folder in folders:
        folder.mkdir(parents=True)
    assert len(folders) == 2
    assert game_data_folder("灯" * 83).name == "game-" + "灯" * 83


def test_a_save_past_the_limit_is_neither_written_nor_called_foreign(slots, saves, monkeypatch):
    slots.write(1, saves[0])
    data = saves[1].encode()
    monkeypatch.setattr("kithway.saves.savefile.MAX_BYTES", len(data) + 100)
    with pytest.raises(SaveError, match="larger than the limit of 64 MB"):
        slots.write(1, replace(saves[1], thumbnail=bytes(1000)))
    with pytest.raises(Damaged, match="larger than the limit of 64 MB"):
        SaveFile.decode(data + b" " * 1000)
    assert slots.look(1).save == saves[0]


def test_on_macos_the_drive_is_told_to_empty_its_cache(slots, saves, monkeypatch):
    fcntl, asked = pytest.importorskip("fcntl"), []
    monkeypatch.setattr("kithway.saves.disk.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda descriptor, command: asked.append(command))
    slots.write(1, saves[0])
    assert asked == [51, 51], "the file, and then its folder"
