"""An open conversation, as the player is to see it."""

from collections.abc import Sequence
from dataclasses import dataclass

from kithway.play.state import Conversation
from kithway.story import Event, Option, Said, Story
from kithway.story.shops import Shop
from kithway.story.trading import shops_of


@dataclass(frozen=True, slots=True)
class Dialogue:
    """First the lines are said. Then come an event's options, or else the topics and a way to leave."""

    character: str
    lines: list[Said]
    """Since the last choice. Of a script that is shown in a level, those that it has come to."""
    event: Event | None
    options: list[Option]
    """A script has none until it asks."""
    topics: list[Event]
    """Gifts among them: see `Event.gift`."""
    can_leave: bool
    options_shown: list[Option]
    """The open ones, and those whose locks a player can work on. The rest are the author's branching."""
    line: int = 0
    """The index of the line that is shown. It is past the last when all have been read."""
    shops: Sequence[Shop] = ()
    """Those that the character keeps and that are open. They are offered beside the topics."""
    shop_to_open: Shop | None = None
    """One of them that a script has just asked for."""


def dialogue_of(conversation: Conversation, story: Story) -> Dialogue:
    character, answer, line = conversation.character, conversation.answer, conversation.line
    lines = [*(story.reply(answer.event, answer.choice, answer.pair) if answer else ()), *conversation.heard]
    if conversation.event is None:
        topics = [] if conversation.over else topics_of(story, character)
        is_held = conversation.over or any(topic.insists for topic in topics)
        shops = [] if is_held else shops_of(story, character)
        asked_for = next((shop for shop in shops if shop.id == conversation.shop), None)
        return Dialogue(character, lines, None, [], topics, True, [], line, shops, asked_for)
    event = story.script.events[conversation.event]
    if event.script:
        options = story.scripts.options() if story.scripts.is_asking else []
    else:
        pair = story.pending.pair if story.pending else story.pair_for(event.id, character)
        lines += story.lines(event.id, pair)
        options = story.choices(event.id, pair)
    shown = [option for option in options if all(story.script.is_worth_telling(why) for why in option.unmet)]
    return Dialogue(character, lines, event, options, [], story.pending is None, shown, line)


def topics_of(story: Story, character: str) -> list[Event]:
    """The main story first. An event that insists is the only topic while it is open."""
    offers = story.offers(character)
    if insistent := next((event for event in offers if event.insists), None):
        return [insistent]
    return sorted(offers, key=lambda event: not event.is_main) if story.script.book.is_read else offers
