"""Plays any game to an ending with a player's commands, or says where it is stuck.

Start at `journey`, which carries out the steps of the story explorer's route (`itinerary`). In a game of
rooms, doors or abilities, `on_foot` finds the way between steps on the atlas of `kithway.ground`. In any
other, the bot goes by the world map, and `barriers` finds which conditional ground a goal lies behind.

Work in a level is one of the `errands`, made of `goals` and `deeds`. A `level_run` plays it tick by tick,
`choosing` among them, `walking` and taking on `fights`, until it is done or `patience` runs out. All that
the bot does to the playthrough goes through `controller`, which tells the observers. `report` runs a
whole playtest, and `stuck` says why one gave up.
"""

from kithway.bot.controller import LevelCost, Observer
from kithway.bot.report import PlaytestReport, playtest
from kithway.bot.stuck import Stuck

__all__ = ["LevelCost", "Observer", "PlaytestReport", "Stuck", "playtest"]
