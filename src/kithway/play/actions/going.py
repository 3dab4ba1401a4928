"""Going places, passing time, and carrying on."""

from dataclasses import dataclass

from kithway.language import phrase
from kithway.play.actions.action import Action, require, require_free, require_no_follow_up
from kithway.play.context import PlayContext
from kithway.play.happenings import Happening, Rested, Retried
from kithway.play.places import facts_in_level, go_to, take, why_locked
from kithway.play.travel import can_be_cleared, can_rest_without_a_bed, is_outing
from kithway.world.happenings import Cleared
from kithway.world.simulation import retry

MAX_DAMAGE_TAKEN = 10


@dataclass(frozen=True)
class Travel(Action):
    """From the world map to an open level; or with no level, from anywhere to the world map."""

    level: str | None = None

    def perform(self, play: PlayContext) -> list[Happening]:
        require_no_follow_up(play)
        require(play.state.mode == "play")
        if self.level is not None:
            require(play.world is None)
            _require_open(play, self.level)
        return go_to(play, self.level)


@dataclass(frozen=True)
class Outing(Action):
    """In play as text: go to an open level, win it, and bring back all that it holds."""

    level: str

    def perform(self, play: PlayContext) -> list[Happening]:
        require(play.state.mode == "text" and play.state.conversation is None)
        _require_open(play, self.level)
        level = play.levels[self.level]
        happenings: list[Happening] = [*play.story.go_out()] if is_outing(level) else []
        if can_be_cleared(level):
            happenings += [*self._gather(play), Cleared(self.level)]
            for item in self._drops(play):
                happenings += play.story.give(item)
            play.story.clear_level(self.level)
        return happenings + self._gather(play)

    def _drops(self, play: PlayContext) -> list[str]:
        layout, absent = play.layouts[self.level], facts_in_level(play, self.level).absent
        kinds = [point.monster for point in layout.spawn_points if point.id not in absent]
        kinds += [kind for a in layout.arenas if a.id not in absent for wave in a.waves for kind in wave]
        drops = (loot.item for kind in kinds for loot in play.rules.monsters[kind].loot if loot.chance)
        return list(dict.fromkeys(drops))

    def _gather(self, play: PlayContext) -> list[Happening]:
        happenings: list[Happening] = []
        pickups = list(play.layouts[self.level].pickups())
        while True:
            # Taking one thing can make another appear, or go.
            facts = facts_in_level(play, self.level)
            pickup = next((p for p in pickups if p.id not in facts.absent | facts.emptied), None)
            if pickup is None:
                return happenings
            pickups.remove(pickup)
            happenings += take(play, self.level, pickup)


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
    """After dying: start again from the last checkpoint, with HP and MP refilled and finds kept."""

    def perform(self, play: PlayContext) -> list[Happening]:
        require(play.is_dead)
        assert play.world
        retry(play.world)
        return [Retried()]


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


def _require_open(play: PlayContext, level: str) -> None:
    require(level in play.levels and not why_locked(play, level), phrase("That way is not open yet."))
