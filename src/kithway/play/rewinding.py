"""A save that was made in the middle of a script, when the game has been edited since.

The lines that were being played may be gone, so the story goes back to how it stood at the last choice, and
that is asked again. If the choice itself is gone, it goes back to before the event. Either way every effect
is made exactly once.
"""

from kithway.content import Game
from kithway.play.state import Bookmark, PlayState
from kithway.story import Adjustment, reconcile


def fit_story(game: Game, state: PlayState) -> tuple[list[Adjustment], str | None]:
    """Fit the story to the game. Returns what was done, and the level that the hero was in at that point."""
    talk, level = state.conversation, state.visit.level if state.visit else None
    candidates = list(talk.bookmarks) if talk else []
    if not candidates or state.story.yarn.offered:
        candidates.append(Bookmark(state.story, level, state.credits_due))
    notes: list[Adjustment] = []
    for bookmark in reversed(candidates):
        state.story, adjustments = reconcile(game.script, bookmark.story, game.renames)
        state.credits_due, level = bookmark.credits_due, bookmark.level
        if state.story.pending or not bookmark.story.yarn.stack:
            break
    if talk and talk.bookmarks:
        notes.append(Adjustment("rewound", "event", talk.event or ""))
    return [*adjustments, *notes], level
