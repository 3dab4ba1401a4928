"""Short ways for tests to play, all through a playthrough's two doors."""

import json

from kithway.play import Commands, Playthrough, restore
from kithway.world.happenings import Died
from tests.games import make_game, tmx

FLAT = """
.@......................................
########################################
"""


def start(folder, game=None, picture=FLAT, *extra, sky=14, files=None, seed=0, **legend):
    """A new playthrough of a game whose first level, `field`, is drawn here."""
    game = make_game(folder, game, maps={"field": tmx(picture, *extra, sky=sky, **legend)}, files=files)
    return Playthrough.new(game, seed=seed)


def hold(play, ticks=1, **commands):
    return [happening for _ in range(ticks) for happening in play.tick(Commands(**commands))]


def press(play, **commands):
    return hold(play, **commands) + hold(play)


def until(play, kind, limit=3000, **commands):
    """Hold the commands until something of this kind happens, and return all that happened."""
    happenings = []
    for _ in range(limit):
        happenings += (new := play.tick(Commands(**commands)))
        if of(kind, new):
            return happenings
    raise AssertionError(f"no {kind.__name__} in {limit} ticks")


def walk_to(play, x):
    happenings = []
    for _ in range(3000):
        ahead = x - play.world.hero.body.x
        if abs(ahead) < 12:
            return happenings + hold(play, 8)
        happenings += hold(play, move=1 if ahead > 0 else -1)
    raise AssertionError(f"the hero stopped at {play.world.hero.body.x}, on the way to {x}")


def fight_until(play, kind, limit=6000):
    """Go for the nearest monster, or else to the right, swinging."""
    happenings = []
    for _ in range(limit):
        hero = play.world.hero
        ahead = min((m.body.x - hero.body.x for m in play.world.state.monsters), key=abs, default=None)
        way = 1 if ahead is None or ahead > 0 else -1
        is_near = ahead is not None and abs(ahead) < 90
        new = hold(play, move=0 if is_near and hero.facing == way else way, attack=is_near)
        happenings += new
        if of(kind, new):
            return happenings
        assert not of(Died, new), "the hero died"
    raise AssertionError(f"no {kind.__name__} in {limit} ticks")


def of(kind, happenings):
    return [happening for happening in happenings if isinstance(happening, kind)]


def reloaded(play, game=None, **options):
    return restore(game or play.game, json.loads(json.dumps(play.snapshot(), allow_nan=False)), **options)
