"""Events that a place or an object starts."""

from kithway.play.context import PlayContext
from kithway.play.happenings import Greeted, Happening
from kithway.play.state import Conversation


def start_event(play: PlayContext, name: str, *, forced: bool = True) -> list[Happening]:
    """Begin an event, if it is open. The player cannot walk away from one that is `forced`."""
    state, story = play.state, play.story
    if state.conversation:
        state.events_due.append(name)
        return []
    if name not in story.script.events or story.why_locked(name):
        return []
    if forced:
        story.begin(name)
    state.conversation = Conversation(story.script.partner(story.pair_for(name)), name)
    return [Greeted(state.conversation.character)]


def end_conversation(play: PlayContext) -> list[Happening]:
    state, happenings = play.state, list[Happening]()
    state.conversation = None
    while state.events_due and not state.conversation:
        happenings += start_event(play, state.events_due.pop(0))
    return happenings
