"""Every scene, by its id."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from kithway.desktop.devices.cues import all_sounds
from kithway.desktop.screens.hosts import PlayHost, TitleHost
from kithway.desktop.screens.playing.authored import AuthoredScreen
from kithway.desktop.screens.playing.credits import CreditsScreen
from kithway.desktop.screens.playing.following import AUTHORED, HandOver
from kithway.desktop.screens.playing.level import LevelScreen
from kithway.desktop.screens.playing.sandbox import SandboxScreen
from kithway.desktop.screens.playing.story import StoryScreen, story_background
from kithway.desktop.screens.playing.world_map import WorldMapScreen
from kithway.desktop.screens.screen import Screen
from kithway.desktop.screens.start.loading import LoadingScreen
from kithway.desktop.screens.start.title import TitleScreen
from kithway.jobs import Runner
from kithway.scenes import Director, Failure, Progress, Registry
from kithway.scenes.loading import Load


class SceneHost(TitleHost, PlayHost, Protocol):
    """All that the scenes ask between them."""


def direct(host: SceneHost, runner: Runner) -> Director[Screen]:
    presentation = host.game.presentation

    def picture(path: str | None) -> Callable[[object], Iterable[Load]]:
        return lambda _: [partial(host.easel.pictures.backdrop, path, host.area.size)] if path else []

    def level(arrival: HandOver) -> Iterable[Load]:
        play = arrival.session.play
        return [*arrival.view.jobs(play), *(partial(host.audio.preload, path) for path in all_sounds(play))]

    scenes: Registry[Screen] = Registry()
    scenes.add(
        "menu", partial(TitleScreen, host), takes=Failure | None, loads=picture(presentation.menu.background)
    )
    scenes.add("loading", partial(LoadingScreen, host), takes=Progress)
    scenes.add(
        "world_map",
        partial(WorldMapScreen if host.game.levels else StoryScreen, host),
        takes=HandOver,
        loads=picture(presentation.world_map.background if host.game.levels else story_background(host.game)),
    )
    for kind in ("home", "level", "boss", "room"):
        scenes.add(kind, partial(LevelScreen, host), takes=HandOver, loads=level)
    scenes.add("sandbox", partial(SandboxScreen, host), takes=HandOver, loads=level)
    scenes.add(
        "credits",
        partial(CreditsScreen, host),
        takes=HandOver,
        loads=picture(presentation.credits.background),
    )
    for name in host.game.scenes:
        scenes.add(AUTHORED + name, partial(AuthoredScreen, host), takes=HandOver)
    director = Director(scenes, loading_scene="loading", fallback_scene="menu")
    director.runner = runner
    return director
