"""All that a player can do between ticks: one small dataclass each. Its name is its name in a recording."""

from kithway.play.actions import equipping, going, quests_and_shops, sandbox, scenes, talking, text
from kithway.play.actions.action import Action

__all__ = ["ACTIONS", "equipping", "going", "quests_and_shops", "sandbox", "scenes", "talking", "text"]

ACTIONS: dict[str, type[Action]] = {action.__name__: action for action in Action.__subclasses__()}
