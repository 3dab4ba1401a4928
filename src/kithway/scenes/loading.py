"""Runs a scene's loads in the background, so that the main loop goes on."""

from collections.abc import Callable, Iterable
from inspect import iscoroutine

from kithway.jobs import Runner, pause

Load = Callable[[], object]


class Progress:
    """How far a load has come. The loading scene gets this as its hand-over."""

    def __init__(self, scene_id: str) -> None:
        self.scene_id = scene_id
        self.fraction = 0.0
        """From 0 to 1. It only rises, and reaches 1 only if every load succeeded."""


class Loading:
    """The loads of one scene, under way."""

    def __init__(self, scene_id: str, list_loads: Callable[[], Iterable[Load]], runner: Runner) -> None:
        self.progress = Progress(scene_id)
        self._runner = runner
        self.task = runner.start(self._run(list_loads))

    def wait(self) -> None:
        self._runner.wait(self.task)

    def cancel(self) -> None:
        """Skip the loads that have not begun, and wait for the one that has."""
        self.task.cancel()
        self.wait()

    async def _run(self, list_loads: Callable[[], Iterable[Load]]) -> None:
        # Listed in full first: a total that grew would make the bar fall back.
        loads = list(list_loads())
        for done, load in enumerate(loads):
            self.progress.fraction = done / len(loads)
            # A load that has to wait, as for a download, is a job of its own.
            if iscoroutine(job := load()):
                await job
            await pause()
        self.progress.fraction = 1.0
