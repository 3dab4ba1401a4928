"""A level of any kind. It stays up while the hero walks from room to room."""

from collections.abc import Sequence
from typing import Literal

from pygame import Surface

from kithway.desktop.devices.controls import Control
from kithway.desktop.devices.cues import Footsteps
from kithway.desktop.devices.inputs import Input, Press
from kithway.desktop.screens.hosts import PlayHost
from kithway.desktop.screens.playing.following import Following, HandOver, scene_for
from kithway.desktop.screens.playing.neighbours import Neighbours
from kithway.desktop.screens.playing.night import Night
from kithway.desktop.screens.playing.pause import Death
from kithway.desktop.screens.talking.dialogue import DialogueBox
from kithway.draw.hud import Hud, potion_at_hand
from kithway.play import Drink
from kithway.play.happenings import Entered

_SECONDS_INTO_A_ROOM = 0.15
_POTIONS: dict[Control | None, Literal["hp", "mp"]] = {Control.POTION1: "hp", Control.POTION2: "mp"}


class LevelScreen(Following):
    def __init__(self, host: PlayHost, arrival: HandOver) -> None:
        super().__init__(host, arrival)
        assert self.play.world is not None
        self.world, self.view = self.play.world, arrival.view
        self.hud = Hud(host.easel, names_levels=not arrival.is_reload)
        self._neighbours = Neighbours(self.play, self.view, host.runner)
        self.own(self._neighbours.close)
        self._darkness = 0.0
        self._footsteps = Footsteps()

    @property
    def music(self) -> str | None:
        if (staging := self.play.staging) and staging.music is not None:
            return staging.music or None
        level, kinds = self.world.level, self.world.rules.monsters
        if level.boss_music and any(kinds[monster.kind].boss for monster in self.world.state.monsters):
            return level.boss_music
        return level.music

    @property
    def ambience(self) -> str | None:
        return self.world.level.ambience

    @property
    def _is_loaded(self) -> bool:
        return self._neighbours.is_ready(self.world.level.id)

    def update(self, seconds: float) -> None:
        if self._is_loaded:
            self.host.tick(self.host.inputs.take())
            if self._footsteps.is_due(self.world):
                self.host.cue("footstep")

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self._neighbours.work()
        if self.world.level.id in self._neighbours.failed:
            self.host.follow(self.session)  # It fails again there, where the player is told why.
        if self._is_loaded:
            self._darkness = max(0.0, self._darkness - seconds / _SECONDS_INTO_A_ROOM)
        # Water goes on flowing behind a conversation, and a fallen hero falls. In a pause, all stands still.
        if isinstance(self.modals.top, DialogueBox | Death | Night | None):
            self.view.advance(seconds)
            self.hud.advance(seconds)

    def hear(self, happenings: Sequence[object]) -> None:
        has_walked = any(isinstance(happening, Entered) and happening.on_foot for happening in happenings)
        if has_walked and self.play.world and scene_for(self.play) == self.play.world.level.kind:
            self.world, self._darkness = self.play.world, 1.0
            self.stay()
        super().hear(happenings)

    def keep_up(self, happenings: Sequence[object]) -> None:
        self.view.hear(happenings, self.play)
        self.hud.hear(happenings, self.play)
        self.keep_talking(happenings)
        self.keep_open(Death, self.play.is_dead)

    def unhandled(self, event: Input) -> None:
        if isinstance(event, Press) and event.control in _POTIONS and not self.modals:
            self._drink(_POTIONS[event.control])
        else:
            super().unhandled(event)

    def draw_scenery(self, canvas: Surface) -> None:
        if self._is_loaded:
            self.view.draw(canvas, self.play)
        else:
            canvas.fill(self.host.easel.theme.well)

    def draw_readings(self, canvas: Surface) -> None:
        if self._darkness:
            self.host.easel.ornaments.veil(canvas, self._darkness)
        self.hud.draw(canvas, self.play)

    def _drink(self, refills: Literal["hp", "mp"]) -> None:
        if (potion := potion_at_hand(self.play, refills)) is not None:
            self.host.act(Drink(potion))
        else:
            self.host.cue("refused")
            self.host.say(self.host.easel.tr.ui("You have no such potion."))
