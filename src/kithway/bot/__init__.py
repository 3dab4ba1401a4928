"""Plays any game to an ending with a player's commands, or says where it is stuck.

Start at `journey`, which carries out the steps of the story explorer's route (`itinerary`). Work in a
level is an `errand`, which comes to some `goals`; a `level_run` plays it tick by tick, `choosing` among them,
with `ways` for getting about and `fights` for the monsters, until it is done or `patience` runs out.
`barriers` tells the explorer which conditional ground a goal lies behind. All that the bot does to the
playthrough goes through `controller`, which tells the observers.
"""

from kithway.bot.controller import LevelCost, Observer
from kithway.bot.report import PlaytestReport, playtest
from kithway.bot.stuck import Stuck

__all__ = ["LevelCost", "Observer", "PlaytestReport", "Stuck", "playtest"]
