"""Conversations."""

from dataclasses import dataclass

from kithway.play import runner
from kithway.play.actions.action import NOT_NOW, Action, require, require_no_follow_up
from kithway.play.context import PlayContext
from kithway.play.conversations import end_conversation, greet
from kithway.play.dialogue import dialogue_of, topics_of
from kithway.play.errors import Refused
from kithway.play.happenings import Happening
from kithway.play.places import characters_about
from kithway.play.state import Answer, Conversation


@dataclass(frozen=True)
class Talk(Action):
    """Go to someone, where there are no levels to walk through. In a level, use the interact command."""

    character: str

    def perform(self, play: PlayContext) -> list[Happening]:
        require(play.state.mode == "text" or not play.levels)
        require(play.state.conversation is None and self.character in characters_about(play))
        return greet(play, self.character)


@dataclass(frozen=True)
class Open(Action):
    """Take up one of the topics, or with None go back to them. Only a script commits to anything."""

    event: str | None

    def perform(self, play: PlayContext) -> list[Happening]:
        require_no_follow_up(play)
        talk = _conversation(play)
        require(not talk.over)
        require(self.event is None or _is_topic(play, talk, self.event))
        talk.event, talk.answer = self.event, None
        talk.over = self.event is None and talk.character not in characters_about(play)
        return runner.set_going(play, talk)


@dataclass(frozen=True)
class Advance(Action):
    """Go on to the next line."""

    def perform(self, play: PlayContext) -> list[Happening]:
        talk = _conversation(play)
        require(_has_more(play, talk))
        return runner.advance(play, talk)


@dataclass(frozen=True)
class Skip(Action):
    """Go past the lines and the staging, up to the next choice or the end."""

    def perform(self, play: PlayContext) -> list[Happening]:
        return runner.skip(play, _conversation(play))


@dataclass(frozen=True)
class Choose(Action):
    """Make a choice, by its index in the file, in the open event or in any of the topics.

    Lines that have not been read are skipped. A script that asks nothing has the one choice 0.
    """

    event: str
    index: int = 0

    def perform(self, play: PlayContext) -> list[Happening]:
        talk, story = _conversation(play), play.story
        require(not talk.over and talk.event in (None, self.event))
        require(talk.event or self.event not in story.script.staged)
        require(
            talk.event or story.why_locked(self.event, talk.character) or _is_topic(play, talk, self.event)
        )
        pair = story.pending.pair if story.pending else story.pair_for(self.event, talk.character)
        event = story.script.events[self.event]
        if event.script:
            story.check_choice(self.event, self.index, pair)
            if talk.event is None:
                talk.event, talk.answer, talk.heard = self.event, None, []
            return runner.answer(play, talk, self.index)
        happenings = story.choose(self.event, self.index, pair)

        pending = story.pending
        talk.answer = Answer(event.id, self.index, pair)
        talk.event = pending.event if pending else None
        is_last = event.options[self.index].leave or event.ending or play.state.credits_due
        talk.over = not pending and (is_last or talk.character not in characters_about(play))
        if pending and talk.character not in pending.pair:
            talk.character = play.game.script.partner(pending.pair)
        return [*happenings, *runner.set_going(play, talk)]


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


def _is_topic(play: PlayContext, talk: Conversation, event: str) -> bool:
    return any(topic.id == event for topic in topics_of(play.story, talk.character))


def _has_more(play: PlayContext, talk: Conversation) -> bool:
    is_playing = runner.is_scripted(play, talk) and not play.story.scripts.is_asking
    return is_playing or talk.line < len(dialogue_of(talk, play.story).lines)
