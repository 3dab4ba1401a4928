"""Holds the current scene, and changes it: fade out, end the old one, load, create, enter, fade in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from kithway.jobs import Runner, Threads
from kithway.scenes.loading import Load, Loading, Progress
from kithway.scenes.registry import Registration, Registry, S, SceneError, look_up
from kithway.scenes.scene import advance, end, is_scene


@dataclass(frozen=True, slots=True)
class Failure:
    """The fallback scene's hand-over, when another scene could not be loaded, created or entered."""

    scene_id: str
    error: Exception
    hand_over: object
    """What that scene would have been given, so that nothing is lost."""


@dataclass(slots=True)
class _Change(Generic[S]):
    entry: Registration[S]
    hand_over: object
    loading: Loading | None = None
    waited: float = 0.0


class Director(Generic[S]):
    def __init__(
        self,
        registry: Registry[S],
        *,
        fade_seconds: float = 0.5,
        loading_scene: str | None = None,
        fallback_scene: str | None = None,
    ) -> None:
        """`fade_seconds` covers out and in together.

        `loading_scene` takes a `Progress`, and is shown when a load outlasts a short wait in the dark.
        `fallback_scene` takes a `Failure`; without one, the error is raised from `update`.
        """
        self._registry = registry
        self._half_fade = fade_seconds / 2
        self._loading = None if loading_scene is None else look_up(registry, loading_scene, Progress)
        self._fallback = None if fallback_scene is None else look_up(registry, fallback_scene, Failure)
        self._change: _Change[S] | None = None
        self.scene: S | None = None
        """None before the first scene, and in the dark between two."""
        self.scene_id: str | None = None
        self.fade = 1.0
        """How dark to draw the picture, from 0 (not at all) to 1 (black)."""
        self.runner: Runner = Threads()
        """What carries out the loads."""
        self.first_loads: Callable[[str, object], Iterable[Load]] | None = None
        """Given any scene's id and hand-over, it lists what must be done before that scene's own loads."""

    @property
    def changing(self) -> bool:
        """From `go` until the new scene has been entered. Input is best ignored meanwhile."""
        return self._change is not None

    def go(self, scene_id: str, hand_over: object = None) -> bool:
        """Begin a change, unless one is under way, and say whether it began.

        Only the new scene gets `hand_over`, and the director forgets it then.
        """
        entry = look_up(self._registry, scene_id, type(hand_over))
        if self._change is not None:
            return False
        self._change = _Change(entry, hand_over)
        return True

    def update(self, seconds: float) -> None:
        change = self._change
        if change is None:
            self._show(seconds)
        elif change.loading is None:
            if self._darken(seconds):
                self._end_scene()
                self._load(change)
        elif not change.loading.task.done:
            self._wait(change, change.loading.progress, seconds)
        elif self._darken(seconds):
            self._arrive(change)

    def finish(self) -> None:
        """Complete any change now, with no fade, waiting for its loads. For tools and tests."""
        while (change := self._change) is not None:
            if change.loading is None:
                self._end_scene()
                self._load(change)
            else:
                change.loading.wait()
                self._arrive(change)
        self.fade = 0.0

    def close(self) -> None:
        """End the current scene, and drop any change."""
        change, self._change = self._change, None
        if change is not None and change.loading is not None:
            change.loading.cancel()
        self._end_scene()

    def _show(self, seconds: float) -> None:
        if self.scene is not None:
            self.fade = max(0.0, self.fade - self._share_of_fade(seconds))
            advance(self.scene, seconds)

    def _darken(self, seconds: float) -> bool:
        self.fade = 1.0 if self.scene is None else min(1.0, self.fade + self._share_of_fade(seconds))
        return self.fade == 1.0

    def _share_of_fade(self, seconds: float) -> float:
        # The nudge keeps rounding from adding a frame to a fade that is a whole number of them.
        return seconds / self._half_fade + 1e-9 if self._half_fade > 0 else 1.0

    def _load(self, change: _Change[S]) -> None:
        # Only now that the old scene has released its things: the two may want the same ones.
        entry, hand_over = change.entry, change.hand_over

        def list_loads() -> Iterable[Load]:
            yield from self.first_loads(entry.id, hand_over) if self.first_loads else ()
            yield from entry.loads(hand_over) if entry.loads else ()

        if entry.loads is None and self.first_loads is None:
            self._arrive(change)
        else:
            change.loading = Loading(entry.id, list_loads, self.runner)

    def _wait(self, change: _Change[S], progress: Progress, seconds: float) -> None:
        change.waited += seconds
        # A loading scene that flashed up for one frame would only distract.
        if self.scene is None and self._loading is not None and change.waited >= self._half_fade / 2:
            self._begin(self._loading, progress)
        self._show(seconds)

    def _arrive(self, change: _Change[S]) -> None:
        self._end_scene()
        self._change = None
        try:
            if change.loading is not None:
                change.loading.task.result()  # This raises the error of a load that failed.
            self._begin(change.entry, change.hand_over)
        except Exception as error:
            # Whatever the failed scene asked for before it failed is void.
            self._change = None
            if self._fallback is None or isinstance(change.hand_over, Failure):
                raise
            self._change = _Change(self._fallback, Failure(change.entry.id, error, change.hand_over))

    def _begin(self, entry: Registration[S], hand_over: object) -> None:
        scene = entry.create(hand_over)
        if not is_scene(scene):
            raise SceneError(f'scene "{entry.id}" must be a Scene whose constructor calls super().__init__()')
        self.scene, self.scene_id = scene, entry.id
        try:
            scene.enter()
        except BaseException:
            self.scene = self.scene_id = None
            end(scene, entered=False)
            raise

    def _end_scene(self) -> None:
        scene, self.scene, self.scene_id = self.scene, None, None
        if scene is not None:
            end(scene)
