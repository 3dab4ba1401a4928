"""Set-ups in which an event is not open, or not locked, as they say."""

from collections.abc import Iterator

from kithway.content import Game
from kithway.findings import Finding
from kithway.language import Translator
from kithway.story import Story, Wording
from kithway.story.setups import locks_on, set_up


def lint_setups(game: Game) -> Iterator[Finding]:
    wording = Wording(game.script, Translator("en"))
    for name, setup in game.setups.items():
        story = Story(game.script)
        set_up(story, setup.given)
        story.level = setup.given.level
        for event in setup.open:
            if locks := locks_on(story, event):
                reasons = "; ".join(map(wording.unmet, locks))
                message = f'in the set-up "{name}", "{event}" should be open, but is locked: {reasons}'
                yield Finding("failed_setup", "error", name, game.place_of("setup", name, "open"), message)
        for event in setup.locked:
            if not locks_on(story, event):
                message = f'in the set-up "{name}", "{event}" should be locked, but all that it needs holds'
                yield Finding("failed_setup", "error", name, game.place_of("setup", name, "locked"), message)
