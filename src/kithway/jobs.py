"""Slow work that must not hold up a frame: loading a scene, writing a save, talking to a server.

A job is a coroutine, and a runner carries it out. `Threads` gives each job a thread. `BetweenFrames` needs
no threads, which a browser lacks, and runs its jobs for a few milliseconds in each frame.

    async def load(paths):
        for path in paths:
            decode(path)
            await pause()

    task = runner.start(load(paths))    # Later, ask `task.done` and `task.result()`.

This is not asyncio, and there is no event loop. A job may await only `pause`, `until` and other jobs.
"""

import time
from _thread import start_new_thread
from collections.abc import Callable, Coroutine, Generator
from enum import Enum, auto
from threading import Event
from types import coroutine
from typing import Any, Generic, Protocol, TypeVar, cast

T = TypeVar("T")
Job = Coroutine[Any, None, T]

_SECONDS_BETWEEN_LOOKS = 0.002


class _Stop(Enum):
    """Why a job has given way."""

    PAUSED = auto()
    WAITING = auto()
    ENDED = auto()


@coroutine
def pause() -> Generator[_Stop, None, None]:
    """A frame may be drawn here, before the job goes on."""
    yield _Stop.PAUSED


@coroutine
def until(is_ready: Callable[[], object]) -> Generator[_Stop, None, None]:
    """Wait for something that the job cannot bring about itself."""
    while not is_ready():
        yield _Stop.WAITING


class Task(Generic[T]):
    """A job that has been started."""

    def __init__(self, job: Job[T]) -> None:
        self._job = job
        self._ended = Event()
        self._is_cancelled = False
        self._value: T | None = None
        self._error: Exception | None = None

    @property
    def done(self) -> bool:
        return self._ended.is_set()

    def result(self) -> T:
        """What the job returned. If it raised an error, so does this."""
        assert self.done
        if self._error is not None:
            raise self._error
        return cast(T, self._value)

    def cancel(self) -> None:
        """The job ends where it next pauses or waits, with no result."""
        self._is_cancelled = True

    def _step(self) -> _Stop:
        try:
            if not self._is_cancelled:
                return cast(_Stop, self._job.send(None))
            self._job.close()
        except StopIteration as ending:
            self._value = ending.value
        except Exception as error:
            self._error = error
        except BaseException:
            self._ended.set()
            raise
        self._ended.set()
        return _Stop.ENDED

    def _run(self) -> None:
        while not self.done:
            if self._step() is _Stop.WAITING:
                time.sleep(_SECONDS_BETWEEN_LOOKS)


def run(job: Job[T]) -> T:
    """Do a job here and now, where there is no frame to hold up."""
    task = Task(job)
    task._run()
    return task.result()


class Runner(Protocol):
    def start(self, job: Job[T]) -> Task[T]: ...

    def work(self) -> None:
        """The main loop calls this once in each frame."""

    def wait(self, task: Task[Any]) -> None:
        """Hold everything up until the task is done."""


class Threads:
    """Quitting waits only for the tasks that somebody asks to wait for."""

    def start(self, job: Job[T]) -> Task[T]:
        task = Task(job)
        # `Thread.start` waits until the new thread runs, which on a busy machine takes a part of a frame.
        start_new_thread(task._run, ())
        return task

    def work(self) -> None:
        """The threads need no turn."""

    def wait(self, task: Task[Any]) -> None:
        task._ended.wait()


class BetweenFrames:
    def __init__(self, seconds_a_frame: float = 0.012) -> None:
        self._seconds_a_frame = seconds_a_frame
        self._tasks: list[Task[Any]] = []

    def start(self, job: Job[T]) -> Task[T]:
        self._tasks.append(task := Task(job))
        return task

    def work(self) -> None:
        """Every task takes at least one step, and more while there is time."""
        deadline = time.perf_counter() + self._seconds_a_frame
        for task in tuple(self._tasks):
            while task._step() is _Stop.PAUSED and time.perf_counter() < deadline:
                pass
            if task.done:
                self._tasks.remove(task)

    def wait(self, task: Task[Any]) -> None:
        while not task.done:
            self.work()
