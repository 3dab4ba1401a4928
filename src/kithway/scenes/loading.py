"""Runs a scene's loads on another thread, so that the main loop goes on."""

from collections.abc import Callable, Iterable
from threading import Event, Thread

Job = Callable[[], object]


class Progress:
    """How far a load has come. The loading scene gets this as its hand-over."""

    def __init__(self, scene_id: str, list_jobs: Callable[[], Iterable[Job]]) -> None:
        self.scene_id = scene_id
        self.fraction = 0.0
        """From 0 to 1. It only rises, and reaches 1 only if every job succeeded."""
        self._error: Exception | None = None
        self._cancelled = Event()
        self._thread = Thread(target=self._run, args=(list_jobs,), name=f"load {scene_id}", daemon=True)
        self._thread.start()

    def _run(self, list_jobs: Callable[[], Iterable[Job]]) -> None:
        try:
            # Listed in full first: a total that grew would make the bar fall back.
            jobs = list(list_jobs())
            for done, job in enumerate(jobs):
                if self._cancelled.is_set():
                    return
                self.fraction = done / len(jobs)
                job()
            self.fraction = 1.0
        except Exception as error:  # The director hands it to the main thread.
            self._error = error


def has_ended(progress: Progress, wait: float | None = 0) -> bool:
    progress._thread.join(wait)
    return not progress._thread.is_alive()


def raise_failure(progress: Progress) -> None:
    if progress._error is not None:
        raise progress._error


def cancel(progress: Progress) -> None:
    """Skip the jobs that have not begun, and wait for the one that has."""
    progress._cancelled.set()
    progress._thread.join()
