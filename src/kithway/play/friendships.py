"""Whom the journal lists, and where each friendship can be taken further."""

from dataclasses import dataclass

from kithway.language import Translator
from kithway.play.context import PlayContext
from kithway.play.places import characters_in, open_levels
from kithway.story import Event, Standing, Story, Wording


@dataclass(frozen=True, slots=True)
class NextStep:
    """There is something to do with a character now that brings the two closer."""

    character: str
    levels: tuple[str, ...]
    """Where. It is empty in a game with no levels."""

    def worded(self, wording: Wording, tr: Translator) -> str:
        name = wording.character(self.character)
        if not self.levels:
            return tr.ui("Talk to {name}", name=name)
        return tr.ui("Talk to {name} at {level}", name=name, level=wording.level(self.levels[0]))


def people_known(play: PlayContext) -> list[str]:
    """Those who have been in an event that was played, unless the game shows strangers too."""
    others = play.game.script.others
    met = {who for bond in play.story.state.bonds.values() if bond.done for who in bond.pair}
    return [who for who in others if who in met or play.game.shows("strangers")]


def next_step(play: PlayContext, character: str) -> NextStep | None:
    """For an event that gives a missing milestone, or else a new one, or else one that gives affinity."""
    story, standing = play.story, play.story.standing(character)
    here = [play.world.level.id] if play.world else []
    # A room that the hero has not found yet is not given away.
    known = [id for id in open_levels(play) if id in play.state.seen or _is_in_plain_sight(play, id)]
    about = [id for id in dict.fromkeys((*here, *known)) if character in characters_in(play, id)]
    best, found = 0, None
    for event in story.script.events_of(character):
        levels = tuple(level for level in about if level in event.where or not event.where)
        if (levels or not play.game.levels) and (worth := _worth(story, event, character, standing)) > best:
            best, found = worth, NextStep(character, levels)
    return found


def _is_in_plain_sight(play: PlayContext, level: str) -> bool:
    return play.levels[level].is_on_the_world_map or play.levels[level].kind == "home"


def _worth(story: Story, event: Event, character: str, standing: Standing) -> int:
    """0 for one that is not open, wherever the hero might go, or that leads nowhere."""
    if event.gift or any(lock.term != "where" for lock in story.why_locked(event.id, character)):
        return 0
    choices = [
        option.choice
        for option in story.choices(event.id, character)
        if option.open and not option.choice.leave
    ]
    changes = [change for choice in choices for change in choice.effects.changes]
    if any(kind == "milestone" and name in standing.missing_milestones for (kind, name, _), _, _ in changes):
        return 3
    if choices and (not event.repeatable or not story.times_done(event.id)):
        return 2
    lacks_affinity = standing.affinity < (standing.next_threshold or 0)
    return lacks_affinity and any(
        change.counter.kind == "affinity" and change.amount > 0 for change in changes
    )
