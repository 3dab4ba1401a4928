"""Waits for the pictures that a scene needs. `export/groups.py` says what is in each group."""

import json
from collections.abc import Container
from functools import partial
from typing import Any

from kithway.desktop.screens.playing.following import HandOver
from kithway.draw.easel import Easel
from kithway.draw.level import LevelView
from kithway.jobs import until
from kithway.play import Playthrough
from kithway.scenes.loading import Load
from kithway.world.world import World

_STEPS_IN_A_DOWNLOAD = 100


def scene_downloads(page: Any, scene_id: str, hand_over: object) -> list[Load]:
    is_in_play = isinstance(hand_over, HandOver)
    return _downloads(page, ["menu", "play", f"scene:{scene_id}"] if is_in_play else ["menu"])


class DownloadingView(LevelView):
    """It downloads each level before decoding it, be that the hero's own or a room next door."""

    def __init__(self, easel: Easel, page: Any) -> None:
        super().__init__(easel)
        self._page = page
        self._downloaded: set[str] = set()

    def jobs(self, play: Playthrough, world: World | None = None) -> list[Load]:
        if shown := world or play.world:
            self._downloaded.add(shown.level.id)
        groups = ["menu", "play", *(f"level:{level}" for level in self._downloaded)]
        return [*_downloads(self._page, groups), *super().jobs(play, world)]

    def keep_only(self, levels: Container[str]) -> None:
        super().keep_only(levels)
        self._downloaded = {level for level in self._downloaded if level in levels}


def _downloads(page: Any, groups: list[str]) -> list[Load]:
    """The page lets go of the decoded pictures of all other groups."""
    wanted = json.dumps(groups)
    loading = page.loadPictures(wanted)

    async def arrive(share: float) -> None:
        await until(lambda: loading.isDone or page.shareReceived(wanted) > share)

    # In many steps, so that the loading bar follows the download. The last waits for the decoding too.
    first = int(page.shareReceived(wanted) * _STEPS_IN_A_DOWNLOAD) + 1
    shares = [step / _STEPS_IN_A_DOWNLOAD for step in range(first, _STEPS_IN_A_DOWNLOAD)]
    return [partial(arrive, share) for share in (*shares, 1)]
