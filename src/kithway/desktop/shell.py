"""One frame of the game, and what the screens ask for: the game, the devices and the playthrough."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import pygame
from pygame import Rect, Surface

from kithway.content import Game
from kithway.content.presentation import Cue
from kithway.desktop.devices import controls
from kithway.desktop.devices.audio import Audio
from kithway.desktop.devices.cues import WITH_THEIR_NOTICE, sound_of
from kithway.desktop.devices.inputs import Input, Inputs, Interrupted, Press
from kithway.desktop.devices.window import Window
from kithway.desktop.languages import first_language
from kithway.desktop.pace import Pace
from kithway.desktop.screens import catalogue
from kithway.desktop.screens.cloud.link import Link
from kithway.desktop.screens.menu import Menu
from kithway.desktop.screens.playing.following import HandOver, scene_for
from kithway.desktop.screens.playing.night import Night
from kithway.desktop.screens.screen import Screen
from kithway.desktop.screens.start.slots import Unsaved
from kithway.desktop.session import Session
from kithway.desktop.settings import SettingsFile
from kithway.desktop.tapes import Tapes
from kithway.draw.easel import Easel
from kithway.draw.interface.notices import Notices, without_rewards
from kithway.draw.level import LevelView
from kithway.folders import game_data_folder
from kithway.jobs import Runner, Threads
from kithway.play import Commands, Playthrough, Refused, SetDifficulty
from kithway.play.actions.action import Action
from kithway.play.happenings import Happening, Rested, SoundCued
from kithway.saves.cloud.signing import Send
from kithway.saves.errors import SaveError
from kithway.saves.slots import Slots
from kithway.saves.store import SharedStore, Store
from kithway.world.units import TICK


class Shell:
    can_quit = True
    """Whether the main menu offers it."""

    def __init__(
        self,
        game: Game,
        *,
        language: str | None = None,
        record: Path | None = None,
        runner: Runner | None = None,
        store: Store | None = None,
        window: Window | None = None,
        send: Send | None = None,
    ) -> None:
        """`language` holds for this run, until the player chooses one.

        The other options are a desktop's by default, and a browser gives its own. `runner` loads, saves and
        syncs in the background, `store` guards the slots, and `send` carries requests to a server.
        """
        self.runner, self._store = runner or Threads(), store or SharedStore()
        self._send, self._pace = send, Pace()
        self.running = True
        self.session: Session | None = None
        self.was_interrupted = False
        """During this change of scene, when no screen could be told."""
        self.chores: list[Callable[[], object]] = []
        """Called at every step, whatever is on screen."""
        self.overlays: list[Callable[[Surface], object]] = []
        """Drawn over every frame."""
        self.tapes, self.slots = Tapes(record), Slots(game, store=self._store, runner=self.runner)
        self._settings_file = SettingsFile(game_data_folder(game.id) / "settings.json")
        self.settings, complaint = self._settings_file.read()
        self.window = window or Window(game.title, game.presentation.view)
        self.inputs = Inputs(self.window.to_canvas)
        self.audio = Audio(game.folder, self._complain_of_sound)
        self._language = language or first_language(game, self.settings.language)
        self.set_stage(Easel(game, self._language))
        if complaint:
            self.say(self.easel.tr.ui(complaint, file=self._settings_file.path))

    def set_stage(self, easel: Easel) -> None:
        """Take up a game, or a new version of it."""
        self.game = self.slots.game = easel.game
        self.easel = easel
        self.notices = Notices(easel)
        self.window.set_view(self.game.presentation.view)
        self.audio.forget_files()
        self.director = catalogue.direct(self, self.runner)
        self._apply_settings()

    @property
    def area(self) -> Rect:
        return self.window.canvas.get_rect()

    @property
    def screen(self) -> Screen:
        assert self.director.scene is not None
        return self.director.scene

    @property
    def is_changing_scene(self) -> bool:
        return self.director.changing

    @cached_property
    def cloud(self) -> Link:
        """Nothing is synced until the main menu first asks for this."""
        link = Link(self, self.runner, self._store, self._send)
        self.chores.append(link.step)
        return link

    def frame(self, now: float) -> float:
        """Take the steps that are due, and show the result. Returns the time at which the next is due.

        The caller owns the loop and the clock, which counts seconds from any start.
        """
        if steps := self._pace.due(now):
            self.read_events()
            for _ in range(steps):
                self.step()
            self.draw()
            self.window.show()
            self.runner.work()
        return self._pace.next_tick

    def read_events(self) -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.leave(self.stop)
            device, layout = self.inputs.device, self.inputs.keymap.characters
            for read in self.inputs.read(event):
                self.handle(read)
            if self.inputs.device != device or self.inputs.keymap.characters is not layout:
                self._name_buttons()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and controls.toggles_full_screen(event.button, event.modifiers):
            self.change_settings(full_screen=not self.settings.full_screen)
        elif self.director.scene is not None and not self.director.changing:
            self.screen.handle(event)
        elif isinstance(event, Interrupted):
            self.was_interrupted = True

    def step(self) -> None:
        """A sixtieth of a second: input, the interface, then the level, then saving."""
        for press in self.inputs.repeats(TICK):
            self.handle(press)
        self.director.update(TICK)
        screen = self.director.scene
        front = None
        if screen is not None and not self.director.changing:
            self.was_interrupted = False
            screen.animate(TICK)
            self._advance_notices(screen)
            self.audio.music, self.audio.ambience, front = screen.music, screen.ambience, screen.front
            for error in self.session.autosave() if self.session else ():
                self.say(error.worded(self.easel.tr))
        self.window.type_in(front.typing if front else None)
        self.inputs.set_typing(self.window.typing is not None)
        self.audio.advance(TICK)
        for chore in self.chores:
            chore()

    def draw(self) -> None:
        canvas, screen = self.window.canvas, self.director.scene
        if screen is None:
            canvas.fill("black")
            return
        if screen.last_frame is not None:
            canvas.blit(screen.last_frame)
        else:
            screen.draw_scenery(canvas)
            screen.draw_interface(canvas)
            if not self._is_hushed(screen):
                self.notices.draw_messages(canvas, low=not screen.is_in_sight)
        if self.director.fade:
            self.window.darken(self.director.fade)
        for overlay in self.overlays:
            overlay(canvas)

    def go(self, scene_id: str, hand_over: object = None) -> None:
        if self.director.go(scene_id, hand_over) and self.director.scene is not None:
            # The playthrough is already elsewhere, so what fades out is the last frame that was drawn.
            self.screen.last_frame = self.window.canvas.copy()

    def open(self, menu: Menu) -> None:
        self.screen.open(menu)

    def dismiss(self, menu: Menu) -> None:
        self.screen.modals.close(menu)

    def refresh(self) -> None:
        if self.director.scene is not None:
            self.screen.refresh()

    def cue(self, cue: Cue) -> None:
        self.audio.play(self.game.presentation.sounds.get(cue))

    def say(self, text: str) -> None:
        self.notices.say(text)

    def begin(self, session: Session) -> None:
        """Play this from now on, in the scene that it calls for."""
        self.end_session()
        self.session = session
        self.tapes.start(session.play)
        self._set_difficulty()
        self.follow(session)

    def follow(self, session: Session) -> None:
        self.tapes.trim(session.play)
        self.audio.open()  # The scene's sounds are decoded as it loads.
        self.go(scene_for(session.play), HandOver(session, self.new_view()))

    def new_view(self) -> LevelView:
        return LevelView(self.easel)

    def leave(self, then: Callable[[], object]) -> None:
        """Save, and then do this. If the save fails, the player decides."""
        try:
            if self.session is not None:
                self.session.save_before_leaving()
        except SaveError as error:
            if self.session is not None and self.director.scene is not None and not self.director.changing:
                if isinstance(self.screen.modals.top, Unsaved):
                    self.screen.modals.dismiss()
                self.screen.open(Unsaved(self, self.session, error, then))
                return
        then()

    def stop(self) -> None:
        self.running = False

    def end_session(self) -> SaveError | None:
        """Save, and let go of the playthrough. Returns why it could not be saved."""
        if self.session is None:
            return None
        session, self.session = self.session, None
        self.notices.forget()
        try:
            session.save_before_leaving()
        except SaveError as error:
            self.say(error.worded(self.easel.tr))
            return error
        finally:
            session.close()
            self.tapes.stop(session.play)
        return None

    def tick(self, commands: Commands) -> None:
        assert self.session is not None
        self.hear(self.session.play.tick(commands), self.session.play)

    def act(self, action: Action) -> bool:
        """Say whether it was done. If not, the player has been told why."""
        assert self.session is not None
        try:
            happenings = self.session.play.act(action)
        except Refused as refusal:
            self.cue("refused")
            self.say(refusal.worded(self.easel.tr))
            return False
        self.hear(happenings, self.session.play)
        self.refresh()
        return True

    def hear(self, happenings: list[Happening], play: Playthrough) -> None:
        if self.session is not None and self.session.saver is not None:
            self.session.saver.hear(happenings)
        self.notices.hear(happenings)
        for happening in without_rewards(happenings):
            if isinstance(happening, SoundCued) or not (
                play.is_ending or isinstance(happening, WITH_THEIR_NOTICE)
            ):
                self.audio.play(sound_of(happening, play))
        if self.director.scene is not None and not self.director.changing:
            self.screen.hear(happenings)
            has_slept = Rested() in happenings and self.game.shows("date") and play.state.mode == "play"
            if has_slept and not self.director.changing:
                self.open(Night(self, self.window.canvas.copy(), play.story.state.hours))

    def change_settings(self, **changes: object) -> None:
        self.settings = self.settings.model_copy(update=changes)
        if "language" in changes:
            self._language = str(changes["language"])
        self._apply_settings()
        self._set_difficulty()
        if complaint := self._settings_file.write(self.settings):
            self.say(self.easel.tr.ui(complaint, file=self._settings_file.path))

    def close(self) -> None:
        """Release the devices and the slot. It saves nothing: `end_session` does."""
        try:
            self.director.close()
        finally:
            if self.session is not None:
                self.session.close()
            self.audio.close()
            self.inputs.close()
            self.window.close()

    def _is_hushed(self, screen: Screen) -> bool:
        """In an ending even a message waits, unless the player opens a menu."""
        return self.session is not None and self.session.play.is_ending and screen.is_in_sight

    def _advance_notices(self, screen: Screen) -> None:
        seconds = 0 if self._is_hushed(screen) else TICK
        play = self.session.play if self.session else None
        for happening in self.notices.advance(seconds, play, hidden=not screen.shows_notices):
            if play and isinstance(happening, WITH_THEIR_NOTICE):
                self.audio.play(sound_of(happening, play))

    def _apply_settings(self) -> None:
        settings, easel = self.settings, self.easel
        if (translator := self.game.translator(self._language)) != easel.tr:
            easel.tr = translator
        easel.text.scale, easel.calm = settings.text_size / 100, settings.calm
        self.audio.music_volume, self.audio.sound_volume = (
            settings.music_volume / 100,
            settings.sound_volume / 100,
        )
        self.window.set_full_screen(settings.full_screen)
        self.window.dress(easel.tr.text(self.game.title), easel.ornaments.icon_picture("flower", 64))
        self._name_buttons()

    def _set_difficulty(self) -> None:
        # As an action, so that a recording holds it.
        wanted = self.settings.damage_taken / 100
        if self.session is not None and self.session.play.state.damage_taken != wanted:
            self.session.play.act(SetDifficulty(wanted))

    def _name_buttons(self) -> None:
        inputs = self.inputs
        self.settings = self.settings.placed_on(inputs.keymap)
        inputs.bindings = self.settings.bindings
        self.easel.keys = controls.labels(inputs.bindings, inputs.device, self.easel.tr, inputs.keymap)
        self.refresh()

    def _complain_of_sound(self, path: str) -> None:
        self.say(self.easel.tr.ui("Cannot play {file}. Use an Ogg, WAV, MP3 or FLAC file.", file=path))
