"""A game being played, and the two calls that change it."""

from typing import Any, Self

from kithway.content import Game
from kithway.errors import KithwayError
from kithway.findings import unknown
from kithway.play.actions.action import Action
from kithway.play.consequences import follow_through, update_world
from kithway.play.context import PlayContext
from kithway.play.conversations import pass_over_the_opening, start_event
from kithway.play.dialogue import Dialogue, dialogue_of
from kithway.play.encoding import encode, hash_of
from kithway.play.errors import Refused
from kithway.play.happenings import Happening
from kithway.play.hero import gain_experience, slot_new_skills, tell_story_of_abilities
from kithway.play.recording import Recording
from kithway.play.runner import tick_scene
from kithway.play.sandbox import SANDBOX
from kithway.play.stage_state import Staging
from kithway.play.state import Career, Mode, PlayState
from kithway.play.using import undo_due
from kithway.play.visits import arrive
from kithway.story import CounterChanged, ItemGained, StoryError, StoryState
from kithway.story.quests import QuestStatus
from kithway.story.setups import set_up
from kithway.world import simulation
from kithway.world.chance import Chance
from kithway.world.commands import Commands
from kithway.yarn import RunnerState


class Playthrough(PlayContext):
    """Read anything; change it only with `tick` and `act`. Make one with `new` or `restore`."""

    def __init__(self, game: Game, state: PlayState) -> None:
        """It is in no level yet: `new` and `restore` see to that."""
        super().__init__(game, state)
        self.recording: Recording | None = None
        self.adjustments: list[object] = []
        """What `restore` had to do to fit a snapshot to newer content."""

    @classmethod
    def new(
        cls,
        game: Game,
        role: str | None = None,
        seed: int = 0,
        *,
        level: str | None = None,
        mode: Mode = "play",
        setup: str | None = None,
    ) -> Self:
        """A new game, with the first role and in the game's start level unless others are named.

        The mode `text` has no levels to walk in, and `sandbox` has one of its own. With a `setup`, play
        begins in that state of the story, with no opening scene.
        """
        role = role or next(iter(game.rules.roles))
        if role not in game.rules.roles:
            raise KithwayError(unknown("role", role, game.rules.roles))
        if level is not None and level not in game.levels:
            raise KithwayError(unknown("level", level, game.levels))
        if setup is not None and setup not in game.setups:
            raise KithwayError(unknown("set-up", setup, game.setups))
        state = PlayState(
            game=game.id,
            content=game.fingerprint,
            mode=mode,
            chance=Chance(seed % (1 << 32)),
            career=Career(role),
            story=StoryState(yarn=RunnerState(luck=seed % (1 << 32))),
        )
        play = cls(game, state)
        play.story.catch_up()
        tell_story_of_abilities(play.hero)
        slot_new_skills(play.hero)
        for item, count in play.hero.role.items.items():
            follow_through(play, play.story.give(item, count))
        if setup is not None:
            given = game.setups[setup].given
            pass_over_the_opening(play)
            set_up(play.story, given)
            while play.hero.level < given.hero_level:
                gain_experience(play.hero, play.hero.experience_needed)
            follow_through(play, [ItemGained(item, count) for item, count in given.items.items()])
            follow_through(play, [CounterChanged("ability", name, 0, 1) for name in given.abilities])
            level = level or given.level
        arrive(play, {"play": level or game.start, "text": None, "sandbox": SANDBOX.id}[mode])
        first = play.levels.get(level or game.start or "")
        for event in (game.on_start, first and first.on_enter) if mode != "sandbox" and setup is None else ():
            follow_through(play, start_event(play, event) if event else [])
        return play

    def tick(self, commands: Commands) -> list[Happening]:
        """Advance the level by a sixtieth of a second. Nothing happens unless `is_running`."""
        if not self.is_running:
            return []
        if self.recording:
            self.recording.add_tick(commands)
        if (talk := self.state.conversation) and talk.staging:
            happenings = follow_through(self, tick_scene(self, talk, talk.staging))
            update_world(self)
        else:
            assert self.world is not None
            self.state.ticks += 1
            happenings = follow_through(self, simulation.tick(self.world, commands))
            if self.state.timers and undo_due(self):
                update_world(self)
        if self.recording and self.recording.wants_checkpoint:
            self.recording.add_checkpoint(self.state_hash())
        return happenings

    def act(self, action: Action) -> list[Happening]:
        """Do one thing between ticks, or raise `Refused` and change nothing."""
        # Recorded first, so that a recording holds the step that made the game crash.
        if self.recording:
            self.recording.add_action(action)
        try:
            happenings = action.perform(self)
        except (Refused, StoryError) as refusal:
            if self.recording:
                self.recording.steps.pop()
            if isinstance(refusal, Refused):
                raise
            raise Refused("{reason}", reason=refusal) from refusal
        from_level = self.world.take_happenings() if self.world else []
        happenings = follow_through(self, [*happenings, *from_level])
        update_world(self)
        return happenings

    def snapshot(self) -> dict[str, Any]:
        """The whole state, as data that JSON can hold. The order of its keys matters."""
        return encode(self.state)

    def state_hash(self) -> str:
        return hash_of(self.state)

    def record(self) -> Recording:
        """Note every tick and action from now on."""
        self.recording = Recording(self.game.id, self.game.fingerprint, self.game.profile, self.snapshot())
        return self.recording

    @property
    def is_over(self) -> bool:
        """A final ending has been reached. It is not saved, and only its scene and credits are left."""
        return self.state.ending in self.game.presentation.final_endings

    @property
    def is_ending(self) -> bool:
        """From the start of a scene that may be the last, to the end of the credits."""
        talk = self.state.conversation
        return self.state.credits_due or bool(talk and talk.event in self.game.script.last_scenes)

    @property
    def staging(self) -> Staging | None:
        """Of the script that is being played."""
        return self.state.conversation.staging if self.state.conversation else None

    @property
    def is_running(self) -> bool:
        """The hero is alive in a level and in no conversation or author's scene; or staging is under way."""
        if self.staging:
            return self.staging.is_busy
        return bool(self.world and not (self.is_dead or self.state.conversation or self.state.scene))

    @property
    def followed_quest(self) -> QuestStatus | None:
        """The unfinished quest that the player has picked, or else the first."""
        unfinished = [status for status in self.story.quests() if status.step]
        picked = (status for status in unfinished if status.quest.id == self.state.followed)
        return next(picked, unfinished[0] if unfinished else None)

    @property
    def dialogue(self) -> Dialogue | None:
        return dialogue_of(self.state.conversation, self.story) if self.state.conversation else None
