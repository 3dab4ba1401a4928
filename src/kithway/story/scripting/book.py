"""A game's scripts, compiled and checked."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from math import inf

from kithway.expressions import BOOL, Expression
from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.relationships.events import Event
from kithway.story.scripting.commands import Direction
from kithway.yarn import Program
from kithway.yarn.markup import fill, words_of
from kithway.yarn.program import Assign, Do, Jump, Node

SPEAKER = re.compile(r"^([^:：\[\\]{1,60}?)\s*[:：]\s*")
"""The start of a line that may be its speaker's name."""


class SceneEvent(Event):
    """A node with no `character` header, or a name after `<<ending>>`. Nobody offers it as a topic."""

    is_topic = False


@dataclass(frozen=True, eq=False)
class ScriptBook:
    program: Program = field(default_factory=lambda: Program({}, {}, {}, [], []))
    commands: Mapping[tuple[str, ...], CounterChange | Direction] = field(default_factory=dict)
    """What each command that has no `{...}` means, by its words."""
    speeches: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """For each line that begins with a character's id or name: who that is, and the rest of the line.
    The narrator is the empty id."""
    people: Mapping[str, str] = field(default_factory=dict)
    """A character's id, by each word that a script may call them by, in small letters."""
    placeholders: Mapping[str, Mapping[str, Expression]] = field(default_factory=dict)
    """For each line and choice in YAML that has `{...}`: the expressions, by what is between the braces."""
    fingerprint: str = ""
    """Of the scripts' text. It is empty if there are none."""
    is_read: bool = False
    """The game is in a format that has scripts."""
    language: str = "en"
    """The one that the game is written in."""

    @cached_property
    def true_at_first(self) -> list[str]:
        return [name for name, entry in self.program.variables.items() if entry.start is True]

    def changes(self) -> list[CounterChange]:
        """What the scripts' plain commands change, and the flags that they can set."""
        variables = self.program.variables
        instructions = (each for node in self.program.nodes.values() for each in node.instructions)
        assigned = {each.variable or "" for each in instructions if isinstance(each, Assign)}
        flags = (n for n, v in variables.items() if v.type is BOOL and (v.start or n in assigned))
        return [
            *(meaning for meaning in self.commands.values() if isinstance(meaning, CounterChange)),
            *(CounterChange(StoryCounter("flag", name[1:]), "set", 1) for name in flags),
        ]

    def most_visits(self, starts: Mapping[str, float]) -> Iterator[tuple[Node, float]]:
        """Each node, with the most times that it can be played, if events start some so many times."""
        nodes, sources = self.program.nodes, defaultdict[str, list[str]](list)
        for node in nodes.values():
            for jump in (each for each in node.instructions if isinstance(each, Jump)):
                for target in [jump.node] if isinstance(jump.node, str) else nodes:
                    sources[target].append(node.name)
        # A node is counted once all that leads to it has been. One in a circle, or beyond it, never is.
        visits: dict[str, float] = {}
        order = TopologicalSorter({name: sources[name] for name in nodes})
        with suppress(CycleError):
            order.prepare()
        while ready := order.get_ready():
            visits |= {
                name: starts.get(name, 0) + sum(map(visits.__getitem__, sources[name])) for name in ready
            }
            order.done(*ready)
        return ((node, visits.get(name, inf)) for name, node in nodes.items())

    def commands_in(self, node: Node) -> Iterator[tuple[int, CounterChange | Direction]]:
        """Each that has no `{...}`, with its line."""
        for each in node.instructions:
            if isinstance(each, Do) and not each.template.snippets:
                words = tuple(fill(word, {}) for word in words_of(each.template.source))
                if words in self.commands:
                    yield each.line, self.commands[words]

    def resolve(self, kind: str, name: str) -> str:
        """For a command that is put together in play. The story refuses an id that does not exist."""
        if kind in ("image", "sound"):
            raise ValueError("write a file's path itself, with no {...}")
        return self.people.get(name.casefold(), name) if kind in ("who", "character", "place") else name
