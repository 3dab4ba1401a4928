"""How conversations begin and end."""

from kithway.play.context import PlayContext
from kithway.play.dialogue import topics_of
from kithway.play.happenings import Greeted, Happening
from kithway.play.runner import set_going
from kithway.play.state import Conversation
from kithway.story.setups import count_as_done


def greet(play: PlayContext, character: str) -> list[Happening]:
    """Go up to someone. An open event that is marked `auto` starts at once."""
    topics = topics_of(play.story, character) if play.game.script.has_auto_events else []
    talk = play.state.conversation = Conversation(character, next((t.id for t in topics if t.auto), None))
    return [Greeted(character), *set_going(play, talk)]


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
    talk = state.conversation = Conversation(story.script.partner(story.pair_for(name)), name)
    return [Greeted(talk.character), *set_going(play, talk)]


def pass_over_the_opening(play: PlayContext) -> None:
    """For a game that began without it: from a set-up, or before the scene was written."""
    opening, talk = play.game.on_start, play.state.conversation
    if opening and not play.story.times_done(opening) and not (talk and talk.event == opening):
        count_as_done(play.story, opening)


def end_conversation(play: PlayContext) -> list[Happening]:
    state, happenings = play.state, list[Happening]()
    state.conversation = None
    while state.events_due and not state.conversation:
        happenings += start_event(play, state.events_due.pop(0))
    return happenings
