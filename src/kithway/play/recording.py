"""A recording: a snapshot, then every tick's commands and every action, with checkpoints between."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import TypeAdapter, ValidationError

from kithway import __version__
from kithway.play.actions import ACTIONS
from kithway.play.actions.action import Action
from kithway.play.errors import BadRecording
from kithway.world.commands import Commands

FORMAT = 2
CHECKPOINT_TICKS = 60


@dataclass(slots=True)
class HeldCommands:
    commands: Commands
    ticks: int


@dataclass(frozen=True, slots=True)
class HashCheck:
    state_hash: str


Step = HeldCommands | Action | HashCheck
T = TypeVar("T", Commands, Action)
_ADAPTER: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass(slots=True)
class Recording:
    game: str
    content: str
    profile: str
    start: dict[str, Any]
    engine: str = __version__
    steps: list[Step] = field(default_factory=list)
    ticks: int = 0

    @property
    def wants_checkpoint(self) -> bool:
        return self.ticks % CHECKPOINT_TICKS == 0

    def add_tick(self, commands: Commands) -> None:
        self.ticks += 1
        if self.steps and isinstance(last := self.steps[-1], HeldCommands) and last.commands == commands:
            last.ticks += 1
        else:
            self.steps.append(HeldCommands(commands, 1))

    def add_action(self, action: Action) -> None:
        self.steps.append(action)

    def add_checkpoint(self, state_hash: str) -> None:
        self.steps.append(HashCheck(state_hash))

    def write(self, path: Path | str) -> None:
        head = {"game": self.game, "content": self.content, "profile": self.profile, "engine": self.engine}
        steps = [_encode(step) for step in self.steps]
        text = json.dumps(
            {"recording": FORMAT, **head, "start": self.start, "steps": steps}, separators=(",", ":")
        )
        try:
            Path(path).write_text(text, encoding="utf-8")
        except OSError as error:
            raise BadRecording(f"{path}: cannot write the recording: {error.strerror}") from error

    @classmethod
    def read(cls, path: Path | str) -> Self:
        try:
            data = json.loads(Path(path).read_bytes())
            if data["recording"] != FORMAT:
                raise BadRecording(f"{path}: this recording needs Kithway {data['engine']} to play it")
            steps = [_decode(step) for step in data["steps"]]
            ticks = sum(step.ticks for step in steps if isinstance(step, HeldCommands))
            game, content, profile, engine = (
                str(data[key]) for key in ("game", "content", "profile", "engine")
            )
            return cls(game, content, profile, data["start"], engine, steps, ticks)
        except OSError as error:
            raise BadRecording(f"{path}: cannot read the recording: {error.strerror}") from error
        except (ValueError, KeyError, TypeError, RecursionError, ValidationError) as error:
            raise BadRecording(f"{path}: this is not a whole recording; make one with --record") from error


def _encode(step: Step) -> object:
    match step:
        case HeldCommands(commands, ticks):
            idle = asdict(Commands())
            return [{name: held for name, held in asdict(commands).items() if held != idle[name]}, ticks]
        case HashCheck(state_hash):
            return state_hash
        case _:
            return {"act": type(step).__name__, **asdict(step)}


def _decode(step: object) -> Step:
    match step:
        case [dict(held), int(ticks)] if ticks > 0:
            return HeldCommands(_build(Commands, held), ticks)
        case str(state_hash):
            return HashCheck(state_hash)
        case {"act": str(name), **values}:
            return _build(ACTIONS[name], values)
    raise ValueError(f"not a step: {step!r}")


def _build(kind: type[T], values: dict[Any, Any]) -> T:
    if strangers := values.keys() - {known.name for known in fields(kind)}:
        raise ValueError(f"{kind.__name__} has no {strangers}")
    built: T = _ADAPTER(kind).validate_python(values)
    return built
