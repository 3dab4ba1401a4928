"""An open conversation, as the player is to see it."""

from dataclasses import dataclass

from kithway.play.state import Conversation
from kithway.story import Event, Option, Said, Story


@dataclass(frozen=True, slots=True)
class Dialogue:
    """First the lines are said. Then come an event's options, or else the topics and a way to leave."""

    character: str
    lines: list[Said]
    event: Event | None
    options: list[Option]
    topics: list[Event]
    """Gifts among them: see `Event.gift`."""
    can_leave: bool
    options_shown: list[Option]
    """The open ones, and those whose locks a player can work on. The rest are the author's branching."""


def dialogue_of(conversation: Conversation, story: Story) -> Dialogue:
    character, answer, event = conversation.character, conversation.answer, conversation.event
    lines = story.reply(answer.event, answer.choice, answer.pair) if answer else []
    if event is None:
        topics = [] if conversation.over else story.offers(character)
        return Dialogue(character, lines, None, [], topics, can_leave=True, options_shown=[])
    pair = story.pending.pair if story.pending else story.pair_for(event, character)
    lines += story.lines(event, pair)
    options = story.choices(event, pair)
    shown = [option for option in options if all(story.script.is_worth_telling(why) for why in option.unmet)]
    can_leave = story.pending is None
    return Dialogue(character, lines, story.script.events[event], options, [], can_leave, shown)
