"""One scene, and the things that last only as long as it does."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from kithway.scenes.modals import ModalStack


@dataclass(slots=True, eq=False)
class _Timer:
    due: float
    call: Callable[[], object]
    period: float | None


class Scene:
    """Override any of `enter`, `update`, `exit` and `destroy`. The constructor is the "create" step."""

    def __init__(self) -> None:
        self.modals: ModalStack[Any] = ModalStack()
        self.time = 0.0
        """Seconds for which the scene has run. It stands still under a modal and while fading out."""
        self._timers: list[_Timer] = []
        self._owned = ExitStack()

    def enter(self) -> None:
        """The scene has become the current one."""

    def update(self, seconds: float) -> None:
        """Called once a frame, unless a modal is open or the scene is fading out."""

    def exit(self) -> None:
        """The scene is about to be replaced. What it owns is still there."""

    def destroy(self) -> None:
        """The last call. What the scene owned has been released."""

    def own(self, release: Callable[[], object]) -> None:
        """Call `release` when the scene ends, to unsubscribe or unload. Last in, first out."""
        self._owned.callback(release)

    def after(self, seconds: float, call: Callable[[], object]) -> Callable[[], None]:
        """Call once, after this much of the scene's time. Returns a function that cancels."""
        return self._start(_Timer(self.time + seconds, call, None))

    def every(self, seconds: float, call: Callable[[], object]) -> Callable[[], None]:
        """Call again and again while the scene lasts. Returns a function that cancels."""
        if not seconds > 0:
            raise ValueError(f"a repeating timer needs a period above 0 seconds, not {seconds}")
        return self._start(_Timer(self.time + seconds, call, seconds))

    def _start(self, timer: _Timer) -> Callable[[], None]:
        def cancel() -> None:
            if timer in self._timers:
                self._timers.remove(timer)

        self._timers.append(timer)
        return cancel

    def _ring_timers(self) -> None:
        # A timer that is started by one of these calls waits for the next frame, so no chain is endless.
        waiting = list(self._timers)
        while due := [timer for timer in waiting if timer.due <= self.time and timer in self._timers]:
            timer = min(due, key=lambda each: each.due)
            if timer.period is None:
                self._timers.remove(timer)
            else:
                timer.due += timer.period
            timer.call()


def is_scene(made: object) -> bool:
    return isinstance(made, Scene) and hasattr(made, "_owned")


def advance(scene: Scene, seconds: float) -> None:
    """Give a frame to the top modal, or else to the scene and its timers."""
    if (modal := scene.modals.top) is not None:
        modal.update(seconds)
        return
    scene.time += seconds
    scene._ring_timers()
    scene.update(seconds)


def end(scene: Scene, *, entered: bool = True) -> None:
    """Take a scene through its last steps. Each one runs even if an earlier one raises."""
    with ExitStack() as steps:
        steps.callback(scene.destroy)
        steps.callback(scene._timers.clear)
        steps.callback(scene._owned.close)
        steps.callback(scene.modals.clear)
        if entered:
            scene.exit()
