"""A direction that names a place which is in no map that its scene can be played in."""

from collections import defaultdict
from collections.abc import Iterator

from kithway.check.lint.survey import warning
from kithway.content import Game
from kithway.findings import Finding, Place
from kithway.story import Event
from kithway.story.scripting.commands import SIDES, Direction
from kithway.yarn.program import Do, Jump, Node


def lint_places(game: Game) -> Iterator[Finding]:
    if len(game.layouts) < 2:
        return
    book, levels = game.script.book, _levels_of_nodes(game)
    everywhere = {None, *game.script.characters, game.script.hero, *game.rules.monsters, *SIDES}
    for node in book.program.nodes.values():
        for line, command in book.commands_in(node):
            if not isinstance(command, Direction) or command.arguments.get("place") in everywhere:
                continue
            name = command.arguments["place"]
            here = {command.arguments["level"]} if command.verb == "travel" else levels[node.name]
            homes = [id for id, layout in game.layouts.items() if name in layout.places]
            if here and here.isdisjoint(homes):
                scene = " or ".join(f'"{level}"' for level in sorted(here))
                message = (
                    f'"{name}" is in "{homes[0]}" and not in {scene}, so it is passed over; '
                    "give an object of that map this name, or name another place"
                )
                yield warning("place_elsewhere", node.title, Place(node.file, line), message)


def _levels_of_nodes(game: Game) -> dict[str, set[str]]:
    """Where each node could be played. A follow-up, or a scene that travels, is taken to be anywhere."""
    levels = defaultdict[str, set[str]](set)
    follow_ups = {choice.next_event for event in game.script.events.values() for choice in event.choices}
    for event in game.script.events.values():
        if event.script is None:
            continue
        scene = _nodes_from(game, event.script)
        is_anywhere = event.id in follow_ups or any(map(_travels, scene))
        starts = set(game.layouts) if is_anywhere else _where_it_starts(game, event)
        for node in scene:
            levels[node.name] |= starts
    return levels


def _nodes_from(game: Game, first: str) -> list[Node]:
    nodes, queue, seen = game.script.book.program.nodes, [first], {first}
    for name in queue:
        for jump in (each for each in nodes[name].instructions if isinstance(each, Jump)):
            targets = {jump.node} if isinstance(jump.node, str) else set(nodes)
            queue += targets - seen
            seen |= targets
    return [nodes[name] for name in queue]


def _travels(node: Node) -> bool:
    return any(
        isinstance(each, Do) and each.template.source.startswith("travel") for each in node.instructions
    )


def _where_it_starts(game: Game, event: Event) -> set[str]:
    people = game.script.named_pair(event) or (game.script.others if event.is_topic else ())
    return {
        id
        for id, layout in game.layouts.items()
        if id in event.where or not event.where
        if event.id in (game.levels[id].on_enter, game.on_start if id == game.start else None)
        or any(use.event == event.id or use.talks_to in people for _, use in layout.uses())
    }
