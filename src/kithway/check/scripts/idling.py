"""The stretches of a script that only talk.

Whichever way they go the story is the same, so they need no place in the graph, and a variable that only
they read need not be followed at all.
"""

from collections.abc import Iterator
from contextlib import suppress
from heapq import heappop, heappush
from typing import assert_never

from kithway.check.scripts.dice import NotFollowed
from kithway.check.scripts.readings import Readings
from kithway.expressions import Call, Constant, Expression, VariableName, walk
from kithway.story import Script
from kithway.story.scripting.commands import STAGING_COMMANDS
from kithway.yarn.program import (
    Assign,
    Branch,
    Do,
    Goto,
    Instruction,
    Jump,
    Node,
    Offer,
    Pick,
    Return,
    Say,
    Snippet,
)


def is_staging(command: Do) -> bool:
    """But for `travel`, which may take the hero where they could not otherwise go."""
    verb = command.template.source.split()[0]
    return verb in STAGING_COMMANDS and verb != "travel"


class Idling:
    def __init__(self, script: Script, readings: Readings, *, follows_every_line: bool) -> None:
        self._nodes, self._readings = script.book.program.nodes, readings
        self._follows_every_line = follows_every_line
        starts = (Call("has_any_content", (Constant(e.script),)) for e in script.events.values() if e.script)
        self.read = {name for start in starts for name in self._names_in(start)}
        """The scripts' own variables and counts that make a difference."""
        self._idle_nodes: dict[str, bool] = {}
        while more := set(self._newly_read()):
            self.read |= more
            self._idle_nodes.clear()

    def matters(self, name: str | None) -> bool:
        return name is not None and (name in self.read or self._readings.is_the_storys(name))

    def end_of_stretch(self, node: Node, at: int) -> int | None:
        """Where every way from an instruction comes together again, if all that is between only talks."""
        if self._follows_every_line:
            return None
        ahead, last = [at], len(node.instructions) - 1
        while ahead:
            here = heappop(ahead)
            if here != at and not ahead:
                return here
            if (onward := self._onward(node.instructions[here], here, last)) is None:
                return None
            for place in {*onward} - {*ahead}:
                heappush(ahead, place)
        return None

    def _onward(self, instruction: Instruction, at: int, last: int) -> list[int] | None:
        """Where an instruction that only talks can lead. Within a node, that is always further on."""
        match instruction:
            case Say():
                return [at + 1]
            case Do():
                return [at + 1] if is_staging(instruction) else None
            case Assign():
                return None if self.matters(instruction.variable) else [at + 1]
            case Goto():
                return [instruction.target]
            case Branch():
                return [at + 1, instruction.target]
            case Pick():
                is_counted = any(arm.guard.once in self.read for arm in instruction.arms)
                return None if is_counted else [*(arm.target for arm in instruction.arms), instruction.target]
            case Jump(_, str(name), True):
                return [at + 1] if self._is_idle(self._nodes[name]) else None
            case Return():
                return None if instruction.stops or at == last else [last]
            case Offer() | Jump():
                return None
            case _:
                assert_never(instruction)

    def _is_idle(self, node: Node) -> bool:
        if node.name not in self._idle_nodes:
            self._idle_nodes[node.name] = False  # A detour that leads back here may never end.
            last = len(node.instructions) - 1
            onward = (self._onward(each, at, last) for at, each in enumerate(node.instructions[:-1]))
            self._idle_nodes[node.name] = node.visits not in self.read and None not in onward
        return self._idle_nodes[node.name]

    def _newly_read(self) -> Iterator[str]:
        for node in self._nodes.values():
            # An idle stretch may leap over what is not idle, such as another option, so none is skipped.
            for at, instruction in enumerate(node.instructions):
                if self.end_of_stretch(node, at) is None:
                    read = (name for tree in self._reads(instruction) for name in self._names_in(tree))
                    yield from (name for name in read if name not in self.read)

    def _reads(self, instruction: Instruction) -> Iterator[Expression]:
        match instruction:
            case Do() if not is_staging(instruction):
                yield from (snippet.tree for snippet in instruction.template.snippets.values())
            case Assign() if self.matters(instruction.variable):
                yield instruction.value.tree
            case Branch():
                yield self._readings.guard_as_test(instruction.guard)
            case Offer() | Pick():
                yield from (self._readings.guard_as_test(arm.guard) for arm in instruction.arms)
            case Jump(_, Snippet() as destination):
                yield destination.tree

    def _names_in(self, tree: Expression) -> Iterator[str]:
        with suppress(NotFollowed):  # Unrolling will meet it again, and report it.
            parts = walk(self._readings.spelt_out(tree))
            yield from (part.name for part in parts if isinstance(part, VariableName))
