"""What stands in for walking and fighting, in play as text."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from kithway.play.actions.action import Action, require, require_open
from kithway.play.context import PlayContext
from kithway.play.conversations import start_event
from kithway.play.happenings import Happening
from kithway.play.places import explored_levels, facts_in_level, levels_in_text
from kithway.play.travel import can_be_cleared, fights, is_cleared_here, is_outing
from kithway.play.using import is_pickup, open_use, undo_due, use_thing
from kithway.world.happenings import Cleared
from kithway.world.objects.fights.fight import Fight
from kithway.world.objects.story.trigger import Trigger
from kithway.world.objects.thing import Thing


@dataclass(frozen=True)
class Outing(Action):
    """Go to an open level, win it, and bring back all that it holds."""

    level: str

    def perform(self, play: PlayContext) -> list[Happening]:
        _require_roaming(play)
        require_open(play, self.level)
        require(self.level in levels_in_text(play))
        level = play.levels[self.level]
        takes_time = is_outing(level) and not self._is_a_walk_away(play)
        happenings: list[Happening] = [*play.story.go_out()] if takes_time else []
        if self.level not in play.state.seen:
            play.state.seen.append(self.level)
        if can_be_cleared(level):
            happenings += self._gather(play)
            clears = is_cleared_here(play.game, self.level)
            if clears and (play.levels[level.whole].kind != "room" or fights(play.layouts[self.level])):
                happenings.append(Cleared(level.whole))
            for item, count in self._drops(play).items():
                happenings += play.story.give(item, count)
            for fight in self._fights(play):
                for kind, count in Counter(fight.monsters).items():
                    happenings += play.story.defeat(kind, count)
                happenings += use_thing(play, self.level, fight)
            if clears:
                play.story.clear_level(level.whole)
        happenings += self._gather(play)
        undo_due(play, all_of_them=True)
        if event := play.levels[self.level].on_enter:
            happenings += start_event(play, event)
        absent = facts_in_level(play, self.level).absent
        for thing in play.layouts[self.level].things:
            if isinstance(thing, Trigger) and thing.id not in absent:
                happenings += start_event(play, thing.event)
        return happenings

    def _fights(self, play: PlayContext) -> list[Fight]:
        absent = facts_in_level(play, self.level).absent
        return [fight for fight in play.layouts[self.level].fights if fight.id not in absent]

    def _is_a_walk_away(self, play: PlayContext) -> bool:
        ways = (use.travels for level in explored_levels(play) for _, use in play.layouts[level].uses())
        return any(way and way.on_foot and way.level == self.level for way in ways)

    def _drops(self, play: PlayContext) -> dict[str, int]:
        """One drop of each thing that the monsters here may leave."""
        drops: dict[str, int] = {}
        for loot in (loot for fight in self._fights(play) for loot in fight.loot(play.rules)):
            drops[loot.item] = max(loot.count, drops.get(loot.item, 0))
        return drops

    def _gather(self, play: PlayContext) -> list[Happening]:
        happenings: list[Happening] = []
        pickups = list(filter(is_pickup, play.layouts[self.level].things))
        while True:
            # Taking one thing can make another appear, or go.
            facts = facts_in_level(play, self.level)
            gone = facts.absent | facts.emptied
            pickup = next((thing for thing in pickups if thing.id not in gone), None)
            if pickup is None:
                return happenings
            pickups.remove(pickup)
            happenings += use_thing(play, self.level, pickup)


@dataclass(frozen=True)
class Operate(Action):
    """Use one of the `things_to_operate`, by its id in its map. Like talking, it takes no time."""

    level: str
    thing: int

    def perform(self, play: PlayContext) -> list[Happening]:
        _require_roaming(play)
        things = {(level, thing.id): thing for level, thing in things_to_operate(play)}
        thing = things.get((self.level, self.thing))
        require(thing and open_use(play, thing))
        assert thing
        return use_thing(play, self.level, thing)


def things_to_operate(play: PlayContext) -> Iterator[tuple[str, Thing]]:
    """The objects in open levels that change the story in a way that a player may not want.

    An outing sees to the pickups and the triggers, and there are other ways to talk, rest and travel.
    """
    for level in explored_levels(play):
        facts = facts_in_level(play, level)
        for thing in play.layouts[level].things:
            is_there = thing.id not in facts.absent and thing.id not in facts.emptied
            is_done_otherwise = any(use.travels or use.scene or use.how == "win" for use in thing.uses)
            has_effect = any(
                use.changes or (use.event and thing.id not in facts.silent) for use in thing.uses
            )
            if (
                is_there
                and has_effect
                and not is_done_otherwise
                and not (is_pickup(thing) or isinstance(thing, Trigger))
            ):
                yield level, thing


def _require_roaming(play: PlayContext) -> None:
    require(play.state.mode == "text" and play.state.conversation is None)
