"""Going places, passing time, and carrying on."""

from dataclasses import dataclass

from kithway.language import phrase
from kithway.play.actions.action import Action, require, require_free, require_no_follow_up, require_open
from kithway.play.context import PlayContext
from kithway.play.happenings import Happening, Rested
from kithway.play.travel import can_rest_without_a_bed, menu_leads_to_the_world_map
from kithway.play.visits import go_to, retry
from kithway.world.objects.uses import Destination

MAX_DAMAGE_TAKEN = 10


@dataclass(frozen=True)
class Travel(Action):
    """From the world map to an open level; or with no level, to the world map, from where that is allowed."""

    level: str | None = None

    def perform(self, play: PlayContext) -> list[Happening]:
        require_no_follow_up(play)
        require(play.state.mode == "play")
        if self.level is not None:
            require(play.world is None)
            require_open(play, self.level)
            require(play.levels[self.level].is_on_the_world_map, phrase("That way is not open yet."))
        elif play.world:
            is_allowed = menu_leads_to_the_world_map(play.game, play.world.level)
            require(is_allowed, phrase("You cannot travel from here."))
        return go_to(play, Destination(self.level))


@dataclass(frozen=True)
class Rest(Action):
    """Sleep until morning, on the world map or at home. Elsewhere it takes a bed."""

    def perform(self, play: PlayContext) -> list[Happening]:
        require_free(play)
        require(play.state.conversation is None)
        level = play.world.level if play.world else None
        require(can_rest_without_a_bed(level), phrase("You cannot rest here."))
        return [*play.story.rest(), Rested()]


@dataclass(frozen=True)
class Retry(Action):
    """After dying: start again from the last checkpoint or bed, with HP and MP refilled and finds kept."""

    def perform(self, play: PlayContext) -> list[Happening]:
        require(play.is_dead)
        assert play.world
        return retry(play, play.world)


@dataclass(frozen=True)
class SetDifficulty(Action):
    """Multiply the damage that the hero takes. 0 is none."""

    damage_taken: float

    def perform(self, play: PlayContext) -> list[Happening]:
        require(0 <= self.damage_taken <= MAX_DAMAGE_TAKEN)
        play.state.damage_taken = float(self.damage_taken)
        return []


@dataclass(frozen=True)
class DismissCredits(Action):
    def perform(self, play: PlayContext) -> list[Happening]:
        require(play.state.credits_due)
        play.state.credits_due = False
        return []
