import random
import shutil

import pytest

from kithway.jobs import run
from kithway.saves.cloud.errors import Changed, CloudError
from kithway.saves.errors import SaveError
from kithway.saves.savefile import SaveFile
from kithway.saves.saver import Saver
from tests.saves.cloud.devices import deeds

PAST, FUTURE = "1999-01-01T00:00:00+00:00", "2999-01-01T00:00:00+00:00"


def diverge(desk, laptop):
    desk.play("desk", clock=FUTURE)
    laptop.play("laptop", clock=PAST)
    assert (desk.sync(), laptop.sync()) == ("uploaded", "conflict")


@pytest.mark.parametrize("has_record", [True, False])
def test_later_play_wins_whatever_the_clocks_say(pair, has_record):
    desk, laptop = pair
    saver = Saver(laptop.slots, 1)
    play = saver.load()
    play.story.set_flag("laptop")
    saver.save(play)
    saver.close()
    laptop.play("more", clock=PAST)
    for device in () if has_record else pair:
        device.lose_record()
    statuses = [device.sync() for device in (desk, laptop, desk, laptop)]
    assert statuses == ["in_step", "uploaded", "downloaded", "in_step"]
    assert desk.deeds() == ["start", "laptop", "more"]


@pytest.mark.parametrize("has_record", [True, False])
def test_two_devices_that_played_offline_both_keep_their_progress(pair, has_record):
    desk, laptop = pair
    for device in () if has_record else pair:
        device.lose_record()
    diverge(desk, laptop)
    assert (laptop.sync(), laptop.deeds(), desk.sync()) == ("conflict", ["start", "laptop"], "in_step")
    laptop.keep("both")
    assert [result.status for result in run(desk.syncing().all())][:3] == [
        "downloaded",
        "downloaded",
        "empty",
    ]
    for device in pair:
        assert [device.deeds(1), device.deeds(2)] == [["start", "laptop"], ["start", "desk"]]
        assert (device.sync(1), device.sync(2)) == ("in_step", "in_step")


@pytest.mark.parametrize(
    ("side", "winner", "loser"), [("local", "laptop", "desk"), ("cloud", "desk", "laptop")]
)
def test_a_conflict_is_settled_once_and_the_loser_is_in_a_file(pair, side, winner, loser):
    desk, laptop = pair
    diverge(desk, laptop)
    [result] = laptop.keep(side)
    assert (desk.sync(), laptop.sync()) == ("downloaded", "in_step")
    assert desk.deeds() == laptop.deeds() == ["start", winner]
    assert deeds(SaveFile.decode(result.set_aside.read_bytes())) == ["start", loser]


@pytest.mark.parametrize("who", [0, 1])
def test_a_choice_is_refused_if_either_side_has_moved_on_since_it_was_shown(pair, who):
    diverge(*pair)
    pair[who].play("unseen")
    pair[0].sync()
    with pytest.raises(Changed):
        pair[1].keep("cloud" if who else "local")
    assert pair[1].sync() == "conflict" and "unseen" in pair[who].deeds()


def test_keeping_both_needs_an_empty_slot(pair):
    desk, laptop = pair
    for slot in (2, 3, 4, 5):
        pair[slot % 2].play("other", slot)
    run(desk.syncing().all())
    diverge(desk, laptop)
    with pytest.raises(SaveError, match="needs an empty slot"):
        laptop.keep("both")
    assert laptop.deeds() == ["start", "laptop"]


def test_a_new_game_or_an_older_save_in_the_slot_is_the_players_to_settle(pair):
    desk, laptop = pair
    older = laptop.slots.open(1)
    laptop.play("more")
    laptop.sync()
    laptop.slots.write(1, older)
    desk.play("another", new=True)
    assert (desk.sync(), laptop.sync()) == ("conflict", "conflict")


@pytest.mark.parametrize("has_record", [True, False])
def test_a_deleted_slot_does_not_come_back(pair, has_record):
    desk, laptop = pair
    desk.slots.delete(1)
    for device in () if has_record else pair:
        device.lose_record()
    statuses = [device.sync() for device in pair * 2]
    assert statuses == ["deleted_in_cloud", "deleted_here", "empty", "empty"]

    # Unless the player brings it back.
    laptop.slots.write(1, laptop.slots.read(laptop.slots.folder / "slot1.deleted.json"))
    assert (laptop.sync(), desk.sync(), desk.deeds()) == ("uploaded", "downloaded", ["start"])


def test_a_save_that_is_deleted_put_back_and_deleted_again_stays_deleted(pair):
    desk, save = pair[0], pair[0].slots.open(1)
    desk.slots.delete(1)
    desk.slots.write(1, save)
    assert desk.sync() == "in_step"
    desk.slots.delete(1)
    assert desk.sync() == "deleted_in_cloud"


@pytest.mark.parametrize("syncs_between", [True, False])
def test_a_new_game_in_a_deleted_slot_takes_its_place_everywhere(pair, syncs_between):
    desk, laptop = pair
    for deed in ("second", "third"):
        desk.slots.delete(1)
        if syncs_between:
            desk.sync()
        desk.play(deed)
    assert (desk.sync(), laptop.sync(), laptop.deeds()) == ("uploaded", "downloaded", ["third"])


@pytest.mark.parametrize("deleter_syncs_first", [True, False])
def test_a_deletion_never_takes_play_that_it_did_not_know_of(pair, deleter_syncs_first):
    desk, laptop = pair
    desk.slots.delete(1)
    laptop.play("laptop")
    first, second = pair if deleter_syncs_first else (laptop, desk)
    first.sync()
    assert second.sync() == "conflict"
    second.keep("both")
    first.sync()
    assert desk.deeds() == laptop.deeds() == ["start", "laptop"]


def test_saves_that_are_lost_or_damaged_are_fetched_again_and_not_taken_for_deleted(pair):
    desk, laptop = pair
    desk.slots.path(1).unlink()
    laptop.slots.path(1).write_bytes(b"{")
    assert (desk.sync(), laptop.sync()) == ("downloaded", "downloaded")
    shutil.rmtree(desk.folder)
    assert (desk.sync(), desk.deeds()) == ("downloaded", ["start"])


def test_a_slot_in_play_is_sent_but_never_replaced(pair):
    desk, laptop = pair
    desk.play("desk")
    with desk.slots.held(1), laptop.slots.held(1):
        assert (desk.sync(), laptop.sync(), laptop.deeds()) == ("uploaded", "busy", ["start"])


def test_an_upload_that_is_overtaken_becomes_a_conflict(pair, monkeypatch):
    desk, laptop = pair
    desk.play("desk")
    laptop.play("laptop")

    async def overtaken(*arguments):
        monkeypatch.undo()
        desk.sync()
        await laptop.client.upload(*arguments)

    monkeypatch.setattr(laptop.client, "upload", overtaken)
    assert laptop.sync() == "conflict"


def test_no_deed_is_lost_in_a_long_muddle(pair, monkeypatch):
    """Play, syncs, lost records, lost answers and every way of settling, in a random order."""
    chance, done, upload = random.Random(7), {"start"}, pair[0].client.upload

    async def unreliable(*arguments):
        fate = chance.random()
        if fate > 0.1:
            await upload(*arguments)
        if fate < 0.2:
            raise CloudError("cut off")

    monkeypatch.setattr(pair[0].client, "upload", unreliable)
    conflicts = 0
    for turn in range(70):
        device, roll = chance.choice(pair), chance.random()
        try:
            if roll < 0.4:
                device.play(str(turn), clock=chance.choice((PAST, FUTURE)))
                done.add(str(turn))
            elif roll < 0.5:
                device.lose_record()
            elif device.sync() == "conflict":
                conflicts += 1
                device.keep(chance.choice(("local", "cloud", "both")))
        except SaveError:
            pass
        # Backups do not count, as they roll on. Nor may a sync replace what it did not account for.
        files = [file for each in pair for file in each.slots.folder.glob("slot*.json")]
        assert not any("replaced" in file.name for file in files)
        kept = [SaveFile.decode(file.read_bytes()) for file in files if "backup" not in file.name]
        assert done <= {deed for save in kept for deed in deeds(save)}, turn
    assert conflicts >= 5
