"""Which scenes may be the last."""

from collections import defaultdict

from kithway.logic.effects import CounterChange
from kithway.relationships.cast import Cast
from kithway.story.scripting.book import ScriptBook
from kithway.yarn.program import Jump


def leading_to_an_ending(cast: Cast, book: ScriptBook) -> frozenset[str]:
    """The endings, and the events that can run on into one, by a follow-up, a jump or a command."""
    comes_from: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for event in cast.events.values():
        for choice in event.choices:
            comes_from["event", choice.next_event or ""].append(("event", event.id))
        comes_from["node", event.script or ""].append(("event", event.id))
    for node in book.program.nodes.values():
        if node.title in cast.events and cast.events[node.title].ending:
            comes_from["event", node.title].append(("node", node.name))
        for jump in node.instructions:
            if isinstance(jump, Jump) and isinstance(jump.node, str):
                comes_from["node", jump.node].append(("node", node.name))
        for _, command in book.commands_in(node):
            if isinstance(command, CounterChange) and command.counter.kind == "done":
                comes_from["event", command.counter.name].append(("node", node.name))
    found, frontier = set(), [("event", event.id) for event in cast.events.values() if event.ending]
    while frontier:
        found.add(here := frontier.pop())
        frontier += comes_from.pop(here, ())
    return frozenset(name for kind, name in found if kind == "event")
