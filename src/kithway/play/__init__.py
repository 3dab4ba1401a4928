"""A playthrough: the one thing that changes while a game is played.

Two calls change it. `tick(commands)` advances the level by a step, and `act(action)` does one thing between
ticks. Both return happenings. The window, the terminal, the bot, the tests and replays use these and no
others, so a `Recording` of what went through them plays again to the same state.

Each step works on a `PlayContext`. `consequences` joins the level to the story, and `using` carries out what
a map object means for it. `travel` has the rules for going between levels, `places` says how the story has
left each level, and `visits` takes the hero there. `hero` derives the hero's numbers, and `restoring` turns a
snapshot back into a playthrough, under newer content too.

In a talk, `conversations` begins and ends it, `runner` moves it on, `staging` acts out a script's commands,
and `dialogue` is what the player sees. `rewinding` fits a talk that was saved to a script that has changed.

All that can be done between ticks is in `actions`, and all that is remembered in `state`.
"""

from kithway.play.actions.equipping import Assign, Drink, Equip, Learn, Train, Unequip
from kithway.play.actions.going import DismissCredits, Rest, Retry, SetDifficulty, Travel
from kithway.play.actions.quests_and_shops import Buy, Follow, Sell
from kithway.play.actions.scenes import FinishScene
from kithway.play.actions.talking import Advance, Choose, Leave, Open, Skip, Talk
from kithway.play.actions.text import Outing
from kithway.play.errors import BadRecording, BadSnapshot, Refused
from kithway.play.playthrough import Playthrough
from kithway.play.recording import Recording
from kithway.play.replaying import replay
from kithway.play.restoring import restore
from kithway.world.commands import Commands

__all__ = [
    "Advance",
    "Assign",
    "BadRecording",
    "BadSnapshot",
    "Buy",
    "Choose",
    "Commands",
    "DismissCredits",
    "Drink",
    "Equip",
    "FinishScene",
    "Follow",
    "Learn",
    "Leave",
    "Open",
    "Outing",
    "Playthrough",
    "Recording",
    "Refused",
    "Rest",
    "Retry",
    "Sell",
    "SetDifficulty",
    "Skip",
    "Talk",
    "Train",
    "Travel",
    "Unequip",
    "replay",
    "restore",
]
