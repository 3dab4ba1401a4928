"""Every scene, by its id."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from kithway.desktop.devices.cues import all_sounds
from kithway.desktop.screens.playing.authored import AuthoredScreen
from kithway.desktop.screens.playing.credits import CreditsScreen
from kithway.desktop.screens.playing.following import AUTHORED, HandOver
from kithway.desktop.screens.playing.level import LevelScreen
from kithway.desktop.screens.playing.sandbox import SandboxScreen
from kithway.desktop.screens.playing.world_map import WorldMapScreen
from kithway.desktop.screens.screen import Screen
from kithway.desktop.screens.start.loading import LoadingScreen
from kithway.desktop.screens.start.title import TitleScreen
from kithway.scenes import Director, Failure, Progress, Registry
from kithway.scenes.loading import Job

if TYPE_CHECKING:
    from kithway.desktop.shell import Shell


def direct(shell: "Shell") -> Director[Screen]:
    presentation = shell.game.presentation

    def picture(path: str | None) -> Callable[[object], Iterable[Job]]:
        return lambda _: [partial(shell.easel.pictures.backdrop, path, shell.area.size)] if path else []

    def level(arrival: HandOver) -> Iterable[Job]:
        play = arrival.session.play
        return [*arrival.view.jobs(play), *(partial(shell.audio.preload, path) for path in all_sounds(play))]

    scenes: Registry[Screen] = Registry()
    scenes.add(
        "menu", partial(TitleScreen, shell), takes=Failure | None, loads=picture(presentation.menu.background)
    )
    scenes.add("loading", partial(LoadingScreen, shell), takes=Progress)
    scenes.add(
        "world_map",
        partial(WorldMapScreen, shell),
        takes=HandOver,
        loads=picture(presentation.world_map.background),
    )
    for kind in ("home", "level", "boss"):
        scenes.add(kind, partial(LevelScreen, shell), takes=HandOver, loads=level)
    scenes.add("sandbox", partial(SandboxScreen, shell), takes=HandOver, loads=level)
    scenes.add(
        "credits",
        partial(CreditsScreen, shell),
        takes=HandOver,
        loads=picture(presentation.credits.background),
    )
    for name in shell.game.scenes:
        scenes.add(AUTHORED + name, partial(AuthoredScreen, shell), takes=HandOver)
    return Director(scenes, loading_scene="loading", fallback_scene="menu")
