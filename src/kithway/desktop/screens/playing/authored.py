"""Runs one of a game's own scenes, which a portal has opened."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import fields
from typing import Any

from pydantic import JsonValue
from pygame import Surface

from kithway.desktop.screens.hosts import PlayHost
from kithway.desktop.screens.playing.following import Following, HandOver
from kithway.draw.writing.text import Style
from kithway.language import fill
from kithway.logic.locks import Facts
from kithway.play import Commands, FinishScene, Playthrough, Refused
from kithway.scenes import Director, Registry, Scene, SceneError


class Interlude:
    """The hand-over of an author's scene, and all that it needs of the engine."""

    def __init__(self, host: PlayHost, play: Playthrough) -> None:
        self._host = host
        self._result: FinishScene | None = None
        self.folder = play.game.folder
        self.facts: Facts = play.story
        self.memory: dict[str, Any] = deepcopy(play.state.scene_memory.get(str(play.state.scene), {}))
        """What JSON can hold. `finish` stores it in the playthrough, for the next time."""
        self.commands = Commands()
        """What the player holds down in this tick."""
        self.pressed: set[str] = set()
        """The fields of `commands` that have changed to something in this tick."""

    def write(
        self, canvas: Surface, text: str, centre: tuple[float, float], size: int = 24, **values: object
    ) -> None:
        """Draw a line, translated. `{jump}` and the like become bound keys, other `{names}` the values."""
        easel = self._host.easel
        line = fill(easel.tr.text(text), {**easel.keys, **values})
        easel.text.write(canvas, line, centre, Style(size, outline=2), "center")

    def play_sound(self, path: str) -> None:
        self._host.audio.play(path)

    def finish(
        self, *, give_item: Mapping[str, int] | None = None, set_flag: Iterable[str] = (), **reward: JsonValue
    ) -> None:
        """Go back to the level. `reward` takes the other keys of a reward, such as `add`."""
        flags = (set_flag,) if isinstance(set_flag, str) else tuple(set_flag)
        self._result = FinishScene(deepcopy(self.memory), dict(give_item or {}), flags, deepcopy(reward))


class AuthoredScreen(Following):
    """A pause lies over this screen, and so holds the author's scene still."""

    def __init__(self, host: PlayHost, arrival: HandOver) -> None:
        super().__init__(host, arrival)
        self._reference = host.game.scenes[str(self.play.state.scene)]
        kind = host.game.extension(self._reference)
        if not (isinstance(kind, type) and issubclass(kind, Scene) and hasattr(kind, "draw")):
            raise SceneError(
                f'"{self._reference}" must be a subclass of kithway.scenes.Scene with a draw(canvas) method'
            )
        registry: Registry[Any] = Registry()
        registry.add(self._reference, kind, takes=Interlude)
        self._interlude = Interlude(host, self.play)
        self._director = Director(registry)
        self.own(self._director.close)

    def enter(self) -> None:
        self._director.go(self._reference, self._interlude)
        self._director.finish()
        super().enter()

    def update(self, seconds: float) -> None:
        interlude, now = self._interlude, self.host.inputs.take()
        names = (field.name for field in fields(Commands))
        idle = Commands()
        interlude.pressed = {
            n for n in names if getattr(now, n) not in (getattr(interlude.commands, n), getattr(idle, n))
        }
        interlude.commands = now
        self._director.update(seconds)
        if interlude._result is not None:
            try:
                self.host.hear(self.play.act(interlude._result), self.play)
            except Refused as refusal:
                raise SceneError(f'"{self._reference}" cannot finish: {refusal}') from refusal

    def draw_scenery(self, canvas: Surface) -> None:
        canvas.fill(self.host.easel.theme.plate)
        if self._director.scene is not None:
            self._director.scene.draw(canvas)
