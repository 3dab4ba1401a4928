"""Coming back from an author's scene."""

from dataclasses import dataclass, field

from pydantic import ConfigDict, JsonValue, TypeAdapter, ValidationError

from kithway.findings import unknown
from kithway.logic.effects import CounterChange, Reward
from kithway.play.actions.action import Action, require
from kithway.play.context import PlayContext
from kithway.play.errors import Refused
from kithway.play.happenings import Happening


@dataclass(frozen=True)
class FinishScene(Action):
    """Return from an author's scene, with what it wants remembered and what the player won there."""

    memory: dict[str, JsonValue] = field(default_factory=dict)
    give_item: dict[str, int] = field(default_factory=dict)
    set_flag: tuple[str, ...] = ()
    reward: dict[str, JsonValue] = field(default_factory=dict)
    """Anything else that a collection's reward can give, written the same way: `{"add": {"coins": 5}}`."""

    def perform(self, play: PlayContext) -> list[Happening]:
        scene = play.state.scene
        require(scene)
        try:
            json_object = TypeAdapter(dict[str, JsonValue], config=ConfigDict(allow_inf_nan=False))
            memory = json_object.validate_python(self.memory)
        except ValidationError as error:
            raise Refused("a scene's memory must be what JSON can hold") from error
        happenings = play.story.change(self._changes())
        play.state.scene, play.state.scene_memory[str(scene)] = None, memory
        return [*happenings]

    def _changes(self) -> tuple[CounterChange, ...]:
        is_list = not isinstance(self.set_flag, str) and all(isinstance(flag, str) for flag in self.set_flag)
        require(is_list, "set_flag must be a tuple of flags")
        known = Reward.model_fields.keys() - {"meta"}
        if strangers := [key for key in self.reward if key not in known]:
            raise Refused("{reason}", reason=unknown("reward", strangers[0], known))
        try:
            further = Reward.model_validate(self.reward)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"]))
            raise Refused("{where}: {reason}", where=where, reason=fault["msg"]) from error
        # The story checks these two itself. It takes any count, and keeps what fits in the bag.
        named = Reward.model_construct(give_item=self.give_item, set_flag=self.set_flag)
        return named.changes + further.changes
