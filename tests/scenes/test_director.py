import gc
import subprocess
import sys
import threading
import time
import weakref
from dataclasses import dataclass
from pathlib import Path

import pytest

from kithway.scenes import Director, Failure, Progress, Registry, Scene, SceneError

FRAME = 1 / 60


@dataclass
class Parcel:
    gold: int


class Logged(Scene):
    def __init__(self, name, log, hand_over=None):
        super().__init__()
        self.name, self.log, self.hand_over = name, log, hand_over
        self.note("create")
        self.own(lambda: self.note("release"))

    def note(self, step):
        if self.log[-1:] != [f"{self.name} {step}"]:
            self.log.append(f"{self.name} {step}")

    def enter(self):
        self.note("enter")

    def update(self, seconds):
        self.note("update")

    def exit(self):
        self.note("exit")

    def destroy(self):
        self.note("destroy")


def theatre(log, **level):
    registry = Registry()
    registry.add("menu", lambda given: Logged("menu", log, given), takes=Failure | None)
    registry.add("loading", lambda given: Logged("loading", log, given), takes=Progress)
    level.setdefault("create", lambda given: Logged("level", log, given))
    registry.add("level", takes=Parcel, **level)
    director = Director(registry, loading_scene="loading", fallback_scene="menu")
    director.go("menu")
    director.finish()
    return director


def run_until(director, done):
    deadline = time.monotonic() + 20
    while not done():
        assert time.monotonic() < deadline
        director.update(FRAME)


def test_the_old_scene_ends_before_the_new_one_is_created():
    log = []
    director = theatre(log)
    director.update(FRAME)
    director.go("level", Parcel(1))
    run_until(director, lambda: not director.changing and director.fade == 0)
    director.close()
    steps = ["create", "enter", "update", "exit", "release", "destroy"]
    assert log == [f"{name} {step}" for name in ("menu", "level") for step in steps]


def test_a_change_takes_half_a_second_and_is_black_at_the_swap():
    director = theatre([])
    director.go("level", Parcel(1))
    seen = []
    for _ in range(30):
        director.update(FRAME)
        seen.append((director.scene_id, director.fade))
    assert [name for name, _ in seen] == ["menu"] * 14 + ["level"] * 16
    assert [fade for _, fade in seen] == pytest.approx([1 - abs(n - 15) / 15 for n in range(1, 31)], abs=1e-6)


def test_a_scene_stands_still_while_it_fades_out():
    director = theatre([])
    menu = director.scene
    director.go("level", Parcel(1))
    director.update(0.1)
    assert menu.time == 0


def test_a_second_change_is_refused_until_the_first_has_arrived():
    director = theatre([])
    assert director.go("level", Parcel(1))
    assert not director.go("level", Parcel(2))
    run_until(director, lambda: not director.changing)
    assert director.scene.hand_over == Parcel(1)
    assert director.go("menu")


def test_only_the_new_scene_keeps_the_hand_over():
    director = theatre([], create=lambda parcel: Scene(), loads=lambda parcel: [])
    parcel = Parcel(1)
    watched = weakref.ref(parcel)
    director.go("level", parcel)
    del parcel
    director.finish()
    gc.collect()
    assert watched() is None


@pytest.mark.parametrize(
    ("scene_id", "hand_over", "complaint"),
    [
        ("levle", None, 'unknown scene "levle"; did you mean "level"'),
        ("level", None, 'scene "level" takes Parcel, but was handed nothing'),
        ("menu", 3, 'scene "menu" takes Failure or nothing, but was handed int'),
    ],
)
def test_a_wrong_change_is_refused_at_once_and_changes_nothing(scene_id, hand_over, complaint):
    director = theatre([])
    with pytest.raises(SceneError, match=complaint):
        director.go(scene_id, hand_over)
    assert (director.scene_id, director.changing) == ("menu", False)


def test_an_id_can_be_registered_once():
    registry = Registry()
    registry.add("menu", Scene)
    with pytest.raises(SceneError, match='already a scene "menu"'):
        registry.add("menu", Scene)


def test_a_fallback_scene_must_take_a_failure():
    registry = Registry()
    registry.add("menu", Scene)
    with pytest.raises(SceneError, match="handed Failure"):
        Director(registry, fallback_scene="menu")


def test_loads_run_off_the_main_thread_behind_a_bar_that_only_rises():
    permits, threads = threading.Semaphore(0), []

    def job():
        threads.append(threading.current_thread())
        assert permits.acquire(timeout=20)

    director = theatre([], loads=lambda parcel: [job] * parcel.gold)
    director.go("level", Parcel(4))
    run_until(director, lambda: director.scene_id == "loading")
    progress, seen = director.scene.hand_over, []
    for done in range(1, 5):
        permits.release()
        run_until(director, lambda done=done: seen.append(progress.fraction) or seen[-1] == done / 4)
    run_until(director, lambda: director.scene_id == "level")
    assert seen == sorted(seen)
    assert len(threads) == 4
    assert threading.main_thread() not in threads


def test_loading_begins_after_the_old_scene_has_released_its_things():
    log = []
    director = theatre(log, loads=lambda parcel: [lambda: log.append("load")])
    director.go("level", Parcel(1))
    director.finish()
    assert log[-5:] == ["menu release", "menu destroy", "load", "level create", "level enter"]


def fail(*_):
    raise OSError("tiles.png is gone")


class FailsToEnter(Scene):
    def __init__(self, parcel):
        super().__init__()
        self.own(lambda: setattr(parcel, "released", True))

    enter = exit = fail


@pytest.mark.parametrize(
    "level", [{"loads": lambda _: [fail]}, {"loads": fail}, {"create": fail}, {"create": FailsToEnter}]
)
def test_a_failure_returns_to_the_fallback_with_the_cause_and_the_hand_over(level):
    director, parcel = theatre([], **level), Parcel(7)
    director.go("level", parcel)
    run_until(director, lambda: not director.changing)
    failure = director.scene.hand_over
    assert (director.scene_id, failure.scene_id, str(failure.error)) == ("menu", "level", "tiles.png is gone")
    assert failure.hand_over is parcel
    assert hasattr(parcel, "released") == (level.get("create") is FailsToEnter)


@pytest.mark.parametrize("fallback", [None, "menu"])
def test_a_failure_with_nowhere_to_go_is_raised(fallback):
    registry = Registry()
    registry.add("menu", fail, takes=Failure | None)
    director = Director(registry, fallback_scene=fallback)
    director.go("menu")
    with pytest.raises(OSError, match="is gone"):
        director.finish()
    assert (director.scene, director.changing) == (None, False)


def test_closing_in_mid_load_skips_the_remaining_jobs():
    ran = []
    director = theatre([], loads=lambda _: [lambda: ran.append(time.sleep(0.01))] * 5000)
    director.go("level", Parcel(1))
    run_until(director, lambda: ran)
    director.close()
    assert len(ran) < 5000


def test_the_example_runs_without_pygame():
    example = Path(__file__).parents[2] / "examples" / "custom_scenes.py"
    program = f"import runpy, sys; runpy.run_path({str(example)!r}); assert 'pygame' not in sys.modules"
    lines = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60).splitlines()
    assert [line for line in lines if not line.startswith("Loading")] == [
        "At camp.",
        "In the cave. The torch is lit.",
        "The torch is out.",
        "Back at camp (the bridge is missing), still with Party(gems=3).",
    ]


def test_the_manuals_example_runs(capsys):
    page = (Path(__file__).parents[2] / "docs" / "scenes.md").read_text(encoding="utf-8")
    exec(page.split("```python")[1].split("```")[0], {})
    printed = capsys.readouterr().out.splitlines()
    assert printed == ["In the hall", "Left the hall", "In the garden", "Left the garden"]


def test_a_scene_that_takes_nothing_is_loaded_and_created_with_no_argument():
    log, registry = [], Registry()
    registry.add("menu", lambda: Logged("menu", log), loads=lambda: [lambda: log.append("load")])
    director = Director(registry)
    director.go("menu")
    director.finish()
    assert log == ["load", "menu create", "menu enter"]


class Forgetful(Scene):
    def __init__(self):
        pass


@pytest.mark.parametrize("create", [Forgetful, object, lambda: None])
def test_what_is_not_a_whole_scene_is_refused_by_name(create):
    registry = Registry()
    registry.add("menu", create)
    director = Director(registry)
    director.go("menu")
    with pytest.raises(SceneError, match=r'"menu" must be a Scene .* super'):
        director.finish()
    assert director.scene is None
