import pytest

from kithway.scenes import Director, Modal, ModalStack, Registry, Scene


@pytest.fixture
def director():
    registry = Registry()
    registry.add("room", Scene)
    director = Director(registry)
    director.go("room")
    director.finish()
    return director


class Note(Modal):
    def __init__(self, rank=0, dismissible=True):
        self.rank, self.dismissible, self.seconds, self.closings = rank, dismissible, 0, 0

    def update(self, seconds):
        self.seconds += seconds

    def closed(self):
        self.closings += 1


def test_timers_ring_in_order_however_long_the_frame(director):
    rung = []
    director.scene.every(1, lambda: rung.append("tick"))
    director.scene.after(2.5, lambda: rung.append("bell"))
    director.update(3)
    director.update(0.5)
    assert rung == ["tick", "tick", "bell", "tick"]


def test_a_cancelled_timer_is_silent_even_if_already_due(director):
    rung = []
    cancel = director.scene.after(2, lambda: rung.append("bell"))
    director.scene.after(1, cancel)
    director.update(5)
    cancel()
    assert rung == []


def test_a_timer_that_restarts_itself_rings_once_a_frame(director):
    rung = []

    def ring():
        rung.append(director.scene.after(0, ring))

    director.scene.after(0, ring)
    director.update(1)
    assert len(rung) == 1


def test_a_repeating_timer_needs_a_period(director):
    with pytest.raises(ValueError, match="above 0"):
        director.scene.every(0, print)


def test_timers_and_modals_end_with_their_scene(director):
    rung, note = [], Note()
    director.scene.after(1, lambda: rung.append("bell"))
    director.scene.modals.open(note)
    director.go("room")
    director.finish()
    director.update(5)
    assert (rung, note.closings) == ([], 1)


def test_everything_is_released_last_first_even_if_one_release_fails(director):
    released = []
    director.scene.own(lambda: released.append("first"))
    director.scene.own(lambda: 1 / 0)
    director.scene.own(lambda: released.append("last"))
    with pytest.raises(ZeroDivisionError):
        director.close()
    assert released == ["last", "first"]


def test_only_the_top_modal_gets_time(director):
    scene, under, over = director.scene, Note(), Note()
    scene.modals.open(under)
    scene.modals.open(over)
    director.update(2)
    assert (scene.time, under.seconds, over.seconds) == (0, 0, 2)


def test_a_higher_rank_stays_on_top_and_can_refuse_to_be_dismissed():
    modals, death, pause = ModalStack(), Note(rank=1, dismissible=False), Note()
    for modal in (death, pause, pause):
        modals.open(modal)
    assert list(modals) == [pause, death]
    assert not modals.dismiss()
    modals.close(death)
    assert modals.dismiss()
    assert not modals.dismiss()
    assert (death.closings, pause.closings) == (1, 1)
