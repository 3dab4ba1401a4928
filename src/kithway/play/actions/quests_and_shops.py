"""Shopping, and choosing which quest to follow."""

from dataclasses import dataclass

from kithway.language import phrase
from kithway.play.actions.action import Action, require, require_no_follow_up
from kithway.play.context import PlayContext
from kithway.play.dialogue import dialogue_of
from kithway.play.happenings import Happening, Traded
from kithway.story.trading import trade


@dataclass(frozen=True)
class Buy(Action):
    """In a talk with the shop's keeper, between topics."""

    shop: str
    item: str
    count: int = 1

    def perform(self, play: PlayContext) -> list[Happening]:
        return _trade(play, self.shop, self.item, self.count, is_purchase=True)


@dataclass(frozen=True)
class Sell(Action):
    """In a talk with the shop's keeper, between topics."""

    shop: str
    item: str
    count: int = 1

    def perform(self, play: PlayContext) -> list[Happening]:
        return _trade(play, self.shop, self.item, self.count, is_purchase=False)


@dataclass(frozen=True)
class Follow(Action):
    """Show this quest's step on the screen, until the quest is done."""

    quest: str

    def perform(self, play: PlayContext) -> list[Happening]:
        require(any(status.step and status.quest.id == self.quest for status in play.story.quests()))
        play.state.followed = self.quest
        return []


def _trade(play: PlayContext, shop: str, item: str, count: int, *, is_purchase: bool) -> list[Happening]:
    require_no_follow_up(play)
    talk = play.state.conversation
    on_offer = dialogue_of(talk, play.story).shops if talk else ()
    require(any(each.id == shop for each in on_offer), phrase("Talk to the shop's keeper first."))
    return [Traded(shop), *trade(play.story, shop, item, count, is_purchase=is_purchase)]
