"""Conversations."""

from dataclasses import dataclass

from kithway.play.actions.action import NOT_NOW, Action, require, require_no_follow_up
from kithway.play.context import PlayContext
from kithway.play.conversations import end_conversation
from kithway.play.errors import Refused
from kithway.play.happenings import Greeted, Happening
from kithway.play.places import characters_about
from kithway.play.state import Answer, Conversation


@dataclass(frozen=True)
class Talk(Action):
    """Go to someone, where there are no levels to walk through. In a level, use the interact command."""

    character: str

    def perform(self, play: PlayContext) -> list[Happening]:
        require(play.state.mode == "text" or not play.levels)
        require(play.state.conversation is None and self.character in characters_about(play))
        play.state.conversation = Conversation(self.character)
        return [Greeted(self.character)]


@dataclass(frozen=True)
class Open(Action):
    """Take up one of the topics, or with None go back to them. It commits to nothing."""

    event: str | None

    def perform(self, play: PlayContext) -> list[Happening]:
        require_no_follow_up(play)
        talk = _conversation(play)
        require(not talk.over)
        require(
            self.event is None or any(event.id == self.event for event in play.story.offers(talk.character))
        )
        talk.event, talk.answer = self.event, None
        talk.over = self.event is None and talk.character not in characters_about(play)
        return []


@dataclass(frozen=True)
class Choose(Action):
    """Make a choice, by its index in the file, in the open event or in any of the topics."""

    event: str
    index: int = 0

    def perform(self, play: PlayContext) -> list[Happening]:
        talk, story = _conversation(play), play.story
        require(not talk.over and talk.event in (None, self.event))
        require(talk.event or self.event not in story.script.staged)
        pair = story.pending.pair if story.pending else story.pair_for(self.event, talk.character)
        happenings = story.choose(self.event, self.index, pair)

        event, pending = play.game.script.events[self.event], story.pending
        talk.answer = Answer(event.id, self.index, pair)
        talk.event = pending.event if pending else None
        is_last = event.options[self.index].leave or event.ending or play.state.credits_due
        talk.over = not pending and (is_last or talk.character not in characters_about(play))
        if pending and talk.character not in pending.pair:
            talk.character = play.game.script.partner(pending.pair)
        return [*happenings]


@dataclass(frozen=True)
class Leave(Action):
    def perform(self, play: PlayContext) -> list[Happening]:
        require_no_follow_up(play)
        _conversation(play)
        return end_conversation(play)


def _conversation(play: PlayContext) -> Conversation:
    if play.state.conversation is None:
        raise Refused(NOT_NOW)
    return play.state.conversation
