"""The bot's only hold on a playthrough: `tick` and `act`, as a player has them, and who is watching."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kithway.play import Commands, Playthrough, Skip
from kithway.play.actions.action import Action
from kithway.play.happenings import Drank, Happening
from kithway.world.happenings import Cleared, Died, Fell, Hit
from kithway.world.state import HERO

Observer = Callable[[Playthrough, Sequence[Happening]], None]
"""Called after every tick and every action, with what happened."""


@dataclass(slots=True)
class LevelCost:
    """What one level has cost, over all visits."""

    ticks: int = 0
    ticks_to_clear: int | None = None
    deaths: int = 0
    falls: int = 0
    potions: int = 0
    damage: float = 0
    """Taken by the hero, counted in full HP bars."""
    hero_level: int = 0
    """On first entering."""


class Controller:
    def __init__(self, play: Playthrough, observers: Sequence[Observer] = ()) -> None:
        self.play = play
        self.tallies: dict[str, LevelCost] = {}
        self._observers = observers

    def tick(self, commands: Commands) -> list[Happening]:
        tally = self._tally()
        tally.ticks += 1
        return self._tell(tally, self.play.tick(commands))

    def act(self, action: Action) -> list[Happening]:
        return self._tell(self._tally(), self.play.act(action))

    def _tally(self) -> LevelCost:
        world = self.play.world
        if world is None:
            return LevelCost()
        if world.level.whole not in self.tallies:
            self.tallies[world.level.whole] = LevelCost(hero_level=self.play.hero.level)
        return self.tallies[world.level.whole]

    def _tell(self, tally: LevelCost, happenings: list[Happening]) -> list[Happening]:
        for happening in happenings:
            match happening:
                case Hit(target=target, amount=amount) if target == HERO and self.play.world:
                    tally.damage += amount / self.play.world.loadout.stats.max_hp
                case Died():
                    tally.deaths += 1
                case Fell():
                    tally.falls += 1
                case Drank():
                    tally.potions += 1
                case Cleared() if tally.ticks_to_clear is None:
                    tally.ticks_to_clear = tally.ticks
        for observer in self._observers:
            observer(self.play, happenings)
        return happenings + self.skip_scene()

    def skip_scene(self) -> list[Happening]:
        """The bot watches no scene: it goes straight to the next choice, or to the end."""
        talk, story = self.play.state.conversation, self.play.story
        is_scripted = talk is not None and talk.event is not None and story.script.events[talk.event].script
        return self.act(Skip()) if is_scripted and not story.scripts.is_asking else []
