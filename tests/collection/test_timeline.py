import runpy
from pathlib import Path

import pygame
import pytest

from kithway.collection import Catalogue, Collection, Item, Timeline
from kithway.language import Translator


def finding(*times, total=10, **parameters):
    """What shows at any moment, after a find at each of these times."""
    items = [Item(id=str(n), category="junk") for n in range(total)]
    catalogue = Catalogue([Collection(id="junk", name="杂物", **parameters)], items)
    timeline, finds = Timeline(catalogue), []
    for n, time in enumerate(times):
        timeline.add(catalogue.record(finds, str(n)), time)
    return lambda now: timeline.at(now, finds)


def shown(frame):
    return [(toast.find.found, toast.row) for toast in frame.toasts]


def test_a_toast_waits_for_the_pickup_toast_then_fades_in_stays_and_fades_out():
    at = finding(10)
    opacity = {
        now: [toast.opacity for toast in at(now).toasts] for now in (10.29, 10.4, 10.51, 12.49, 12.65, 12.81)
    }
    half = [pytest.approx(0.5)]
    assert opacity == {10.29: [], 10.4: half, 10.51: [1], 12.49: [1], 12.65: half, 12.81: []}
    assert at(11).toasts[0].collection.notification_color == "#F0D060"


def test_two_quick_finds_each_show_their_own_progress_in_their_own_row():
    at = finding(0, 0.1)
    assert [shown(at(now)) for now in (0.35, 0.45, 2.85)] == [[(1, 0)], [(1, 0), (2, 1)], [(2, 1)]]


def test_a_third_toast_is_dropped_but_still_counted():
    at = finding(0, 0.1, 0.2)
    assert shown(at(1)) == [(1, 0), (2, 1)]
    assert shown(at(3)) == []
    assert at(1).counters[0].found == 3


def test_queued_toasts_follow_in_order_within_the_limit():
    at = finding(0, 0.1, 0.2, 0.3, 0.4, overflow="queue")
    assert [shown(at(now)) for now in (1, 2.85, 3, 5.5)] == [
        [(1, 0), (2, 1)],
        [(2, 1), (3, 0)],
        [(3, 0), (4, 1)],
        [(5, 0)],
    ]


def test_the_counter_pulses_at_once():
    at = finding(5)
    assert [at(now).counters[0].scale for now in (4, 5, 5.1, 5.3)] == pytest.approx([1, 1, 1.2, 1])


def test_the_banner_and_the_gold_come_after_the_last_toast_and_the_banner_fades():
    at = finding(0, total=1)
    assert (at(3.29).banner, at(3.29).counters[0].gold) == (None, False)
    assert (at(3.31).banner.opacity, at(3.31).counters[0].gold) == (1, True)
    assert at(3.55).counters[0].scale == pytest.approx(1.4)
    assert (at(5.29).banner.opacity, at(5.45).banner.opacity) == (1, pytest.approx(0.5))
    assert (at(5.61).banner, at(60).counters[0].gold) == (None, True)


def test_completion_does_not_depend_on_its_toast():
    at = finding(0, 0.1, 0.2, total=3)
    assert (at(3.39).banner, at(3.41).banner.opacity) == (None, 1)


def test_every_parameter_can_be_set():
    at = finding(
        0,
        0,
        total=2,
        notification_delay=1,
        notification_fade_in_duration=0,
        notification_display_duration=1,
        notification_fade_out_duration=0,
        max_simultaneous_notifications=1,
        progress_scale_amplitude=2,
        progress_scale_duration=1,
        complete_scale_amplitude=3,
        complete_scale_duration=2,
        complete_message_delay=2,
        complete_message_display_duration=4,
    )
    assert [shown(at(now)) for now in (0.9, 1, 2)] == [[], [(1, 0)], []]
    assert [at(now).counters[0].scale for now in (0.5, 5)] == [2, 3]
    assert [bool(at(now).banner) for now in (3.9, 4, 7.9, 8)] == [False, True, True, False]


def test_two_banners_take_turns():
    catalogue = Catalogue([Collection(id=n) for n in "ab"], [Item(id=n, category=n) for n in "ab"])
    timeline, finds = Timeline(catalogue), []
    for item in "ab":
        timeline.add(catalogue.record(finds, item), 0)
    assert [timeline.at(now, finds).banner.collection.id for now in (5.5, 5.7, 7.8)] == ["a", "b", "b"]


def test_a_loaded_game_shows_its_counter_and_replays_nothing():
    catalogue = Catalogue([Collection(id="junk")], [Item(id="top", category="junk")])
    for now in (0, 1, 4):
        frame = Timeline(catalogue).at(now, ["top"])
        assert (frame.counters[0].gold, frame.counters[0].scale, frame.toasts, frame.banner) == (
            True,
            1,
            (),
            None,
        )


def test_the_chinese_texts():
    zh, frame = Translator("zh"), finding(0, 5, 10)(11)
    assert frame.counters[0].text(zh) == "杂物 3/10"
    assert frame.toasts[0].text(zh) == "发现了新的杂物，进度 3/10"
    assert finding(0, total=1)(4).banner.text(zh) == "杂物全部收集完成！"


def test_the_pygame_example_finds_everything_and_shows_the_banner(monkeypatch):
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples/collection_loop.py"))
    space = pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE)
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=example["SPOTS"]["top"])
    frames = iter([[click], [space], [space, space], [], [], [], [], [pygame.Event(pygame.QUIT)]])

    class OneSecondAFrame:
        def tick(self, rate):
            return 1000

    monkeypatch.setattr(pygame.event, "get", lambda: next(frames))
    monkeypatch.setattr(pygame, "Clock", OneSecondAFrame)
    assert example["main"]() == ["top", "marble", "kite"]
    middle = pygame.display.get_surface().subsurface(200, 200, 400, 50)
    assert pygame.mask.from_threshold(middle, "white", (9, 9, 9)).count() > 500


def test_what_is_no_new_find_shows_nothing():
    catalogue = Catalogue([Collection(id="junk", name="Junk")], [Item(id="top", category="junk")])
    timeline, finds = Timeline(catalogue), ["top"]
    timeline.add(catalogue.record(finds, "top"), 0)
    frame = timeline.at(1, finds)
    assert (frame.toasts, frame.counters[0].text()) == ((), "Junk 1/1")
