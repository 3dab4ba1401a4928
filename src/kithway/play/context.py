"""What the steps of a playthrough work on."""

from collections.abc import Mapping

from kithway.content import Game
from kithway.play.hero import HeroSheet
from kithway.play.sandbox import SANDBOX, sandbox_layout, sandbox_rules
from kithway.play.state import PlayState
from kithway.story import Story
from kithway.world.layout import Layout, Level
from kithway.world.world import Loadout, World


class PlayContext:
    """A game and one player's state, with the story, the hero and the level that are views of that state.

    Actions and consequences are given this. It has no `tick` or `act`, so none of them can start a second
    step in the middle of its own, or get round the recording. `Playthrough` adds those.
    """

    def __init__(self, game: Game, state: PlayState) -> None:
        self.game, self.state = game, state
        self.rules = game.rules
        self.levels: Mapping[str, Level] = game.levels
        self.layouts: Mapping[str, Layout] = game.layouts
        if state.mode == "sandbox":
            self.rules = sandbox_rules(game)
            self.levels, self.layouts = {SANDBOX.id: SANDBOX}, {SANDBOX.id: sandbox_layout(self.rules)}
        hooks = [game.extension(hook)() for hook in game.hooks]
        self.story = Story(game.script, state.story, hooks, game.extension)
        self.hero = HeroSheet(self.rules, state.career, self.story)
        self.world: World | None = None

    @property
    def is_dead(self) -> bool:
        return self.world is not None and self.world.is_lost

    @property
    def has_stage(self) -> bool:
        """Scripts are played line by line, with their staging: in a level, or in a game that has none."""
        return self.world is not None or (self.state.mode == "play" and not self.levels)

    @property
    def loadout(self) -> Loadout:
        return self.hero.loadout(self.state.damage_taken)
