"""What every action is, and the refusals that many share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from kithway.language import phrase
from kithway.play.context import PlayContext
from kithway.play.errors import Refused
from kithway.play.happenings import Happening
from kithway.play.places import why_locked

NOT_NOW = phrase("You cannot do that now.")


@dataclass(frozen=True)
class Action(ABC):
    @abstractmethod
    def perform(self, play: PlayContext) -> list[Happening]:
        """Make every check first, and only then change anything. Only `Playthrough.act` calls it."""


def require(condition: object, message: str = NOT_NOW, /, **arguments: object) -> None:
    if not condition:
        raise Refused(message, **arguments)


def require_no_follow_up(play: PlayContext) -> None:
    require(play.story.pending is None, phrase("Finish the conversation first."))


def require_free(play: PlayContext) -> None:
    """The hero is alive, and owes nobody an answer."""
    require(not play.is_dead)
    require_no_follow_up(play)


def require_open(play: PlayContext, level: str) -> None:
    require(level in play.levels and not why_locked(play, level), phrase("That way is not open yet."))
