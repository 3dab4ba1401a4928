"""Tiny games for the bot to play."""

from kithway.bot import playtest
from kithway.play import Playthrough
from tests.games import make_game, obj, tmx

GEM = {
    "collections": [{"id": "gems", "name": "Gems"}],
    "items": [{"id": "gem", "name": "Gem", "category": "gems"}],
}
RAT = {"monsters": [{"id": "rat", "name": "Rat"}]}


def trial(folder, picture, game=None, *extra, sky=14, seed=0, observers=(), **legend):
    """Play a game of one level, `field`, in which `g` is a collectible and `r` a monster."""
    known = {"g": obj("Pickup", "gem"), "r": obj("EnemySpawn", "rat")}
    legend = {mark: thing for mark, thing in known.items() if mark in picture} | legend
    game = (GEM if "g" in legend else {}) | RAT | (game or {})
    loaded = make_game(folder, game, maps={"field": tmx(picture, *extra, sky=sky, **legend)})
    return playtest(Playthrough.new(loaded, seed=seed), everything=True, seed=seed, observers=observers)


def tile_of(report):
    """The column in which the bot is stuck."""
    return report.stuck.position[0] // 32


class Notes(list):
    """An observer that keeps every happening."""

    def __call__(self, play, happenings):
        self.extend(happenings)
