"""A save in a few words, the same in the game, the terminal and the web page."""

from kithway.content import Game
from kithway.language import Translator
from kithway.saves.savefile import Summary
from kithway.story import Wording
from kithway.world.units import TICKS_PER_SECOND


def describe(game: Game, tr: Translator, summary: Summary) -> list[str]:
    """Who, where, when and for how long; then the finds. A game with no levels has its title and when."""
    words, role = Wording(game.script, tr), game.rules.roles.get(summary.role)
    hours, minutes = divmod(summary.ticks // TICKS_PER_SECOND // 60, 60)
    level = tr.ui("Lv. {level}", level=summary.hero_level)
    who = tr.text(role.name) if role else summary.role
    date = [words.date(summary.hours)] * game.shows("date")
    journey = [
        f"{who} {level}" if game.shows("experience") else who,
        words.level(summary.level) if summary.level else tr.ui("World map"),
        *date,
        tr.ui("{time} played", time=f"{hours}:{minutes:02}"),
    ]
    return [
        *(journey if game.levels else [tr.text(game.title), *date]),
        *(f"{words.collection(name)} {found}/{total}" for name, (found, total) in summary.finds.items()),
        *[tr.ui("Finished")] * summary.ended,
    ]
