import io
import os
import threading
from contextlib import closing

import pygame
import pytest

from kithway.play import Choose, Equip, Learn, Playthrough, Retry, SetDifficulty, Travel
from kithway.play.happenings import LevelledUp
from kithway.saves.errors import SaveError
from kithway.saves.lineage import descends_from
from kithway.saves.saver import Saver
from kithway.saves.thumbnail import Thumbnail
from kithway.story import FirstFind, StageChanged
from kithway.world.happenings import Cleared, Died
from tests.play.test_determinism import meet_mei_and_set_out
from tests.play.village import CHEST, MEI
from tests.playing import fight_until, hold, of, until, walk_to


@pytest.fixture
def saver(slots):
    with closing(Saver(slots, 1)) as saver:
        yield saver


def saves_now(saver, play, happenings=()):
    saver.hear(happenings)
    if due := saver.is_due(play):
        saver.save(play)
        assert [outcome.error for outcome in saver.outcomes(wait=True)] == [None]
    return due


def test_it_saves_at_the_start_and_then_once_a_minute_of_play(game, saver):
    play = Playthrough.new(game)
    assert [tick for tick in range(7300) if saves_now(saver, play, hold(play))] == [0, 3600, 7200]


def test_it_saves_at_once_after_progress_in_pause_too_and_merges_requests(game, saver):
    play = Playthrough.new(game)
    saves_now(saver, play)
    assert not saves_now(saver, play, walk_to(play, CHEST))
    assert saves_now(saver, play, until(play, FirstFind, interact=True))
    meet_mei_and_set_out(play)
    assert saves_now(saver, play, fight_until(play, LevelledUp))
    assert saves_now(saver, play, play.act(Equip("axe")) + play.act(Learn("spin")))
    assert not saves_now(saver, play)
    assert saver.load().snapshot() == play.snapshot()
    assert saver.slots.open(1).summary.finds == {"junk": (1, 2)}


def test_a_dead_hero_is_never_written(game, saver):
    play = Playthrough.new(game, level="field")
    play.act(SetDifficulty(10))
    assert not saves_now(saver, play, until(play, Died))
    saver.save(play)
    saver.outcomes(wait=True)
    assert play.is_dead
    play.act(Retry())
    assert saver.load().snapshot() == play.snapshot()


def test_the_sandbox_is_never_written(game, saver):
    sandbox = Playthrough.new(game, mode="sandbox")
    assert not saver.is_due(sandbox)
    with pytest.raises(SaveError, match="never saved"):
        saver.save(sandbox)
    assert not list(saver.slots.folder.glob("*.json"))


def test_the_thumbnail_comes_back_as_a_picture(game, saver):
    pixels = bytes(range(36))
    saver.save(Playthrough.new(game), Thumbnail(4, 3, pixels), slot=3)
    saver.outcomes(wait=True)
    picture = pygame.image.load(io.BytesIO(saver.slots.open(3).thumbnail))
    assert (picture.get_size(), pygame.image.tobytes(picture, "RGB")) == ((4, 3), pixels)


def test_two_sessions_from_one_save_both_descend_from_it_and_not_from_each_other(game, slots, saver):
    saver.save(Playthrough.new(game))
    saver.close()
    for slot in (2, 3):
        with closing(Saver(slots, 1)) as session:
            play = session.load()
            play.act(Travel())
            session.save(play, slot=slot)
    root, one, other = (slots.open(slot).lineage for slot in (1, 2, 3))
    assert descends_from(one, root) and descends_from(other, root)
    assert not (descends_from(one, other) or descends_from(other, one) or descends_from(root, one))


def test_a_new_stage_and_a_clear_are_each_saved_at_once(game, saver):
    play = Playthrough.new(game)
    walk_to(play, MEI)
    hold(play, interact=True)
    saves_now(saver, play)
    assert saves_now(saver, play, of(StageChanged, play.act(Choose("hello"))))
    assert saves_now(saver, play, [Cleared("field")])


def test_requests_made_during_a_slow_write_wait_and_become_one(game, saver, monkeypatch):
    play, disk_is_free = Playthrough.new(game), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: disk_is_free.wait(10))
    saver.save(play)
    waited = [saves_now(saver, play, [Cleared("field")]) for _ in range(3)]
    disk_is_free.set()
    saver.outcomes(wait=True)
    assert (waited, saves_now(saver, play), saves_now(saver, play)) == ([False] * 3, True, False)
