"""The moves leave a player free to pass a trigger or an arena by. The ground may not.

So a route that loses counts only if it still loses when it sets off all that it walks past.
"""

from collections.abc import Iterator, Sequence

from kithway.check.model.moves import Move
from kithway.check.model.position import Position, Turn
from kithway.check.terrain.model import GroundedModel
from kithway.check.terrain.walking import GroundedPosition
from kithway.world.objects.fights.arena import ArenaTrigger
from kithway.world.objects.fights.fight import Prize


def setting_off_all(start: Position, turns: Sequence[Turn]) -> tuple[list[Turn], list[Move]]:
    """The same play with those further moves, and a list of them."""
    if not isinstance(start, GroundedPosition):
        return list(turns), []
    forced = list(_forced_moves(start.model))
    here, played, added = start.copy(), list[Turn](), list[Move]()
    for turn in turns:
        done = {_spot(turn[1])} if turn[1] else set()
        while move := next((m for m in _on_the_way(here, turn, forced) if _spot(m) not in done), None):
            done.add(_spot(move))
            added.append(move)
            here.play((0, move))
            played += [(0, move), *_finishing_the_talk(here)]
        here.play(turn)
        played.append(turn)
    return played, added


def _forced_moves(model: GroundedModel) -> Iterator[Move]:
    for move in model.placements:
        if move.level and move.can_be_tried and not move.within:
            layout = model.game.layouts[move.level]
            thing = layout.things_by_id.get(move.thing or 0)
            is_touched = thing and move.event and any(use.how != "interact" for use in thing.uses)
            wins_an_arena = move.kind == "clear" and layout.arenas and model.is_read(next(iter(move.shifts)))
            if is_touched or wins_an_arena or isinstance(thing, ArenaTrigger | Prize):
                yield move


def _on_the_way(here: GroundedPosition, turn: Turn, forced: Sequence[Move]) -> Iterator[Move]:
    """Those that are open, and in a place that the turn goes through."""
    if here.pending or not forced:
        return
    model, trial = here.model, here.copy()
    trial.trail = [here.region]
    trial.play(turn)
    # Where the hero goes within a level that is not on foot is unknown, so all of it counts.
    whole = {here.level, trial.level} - model.on_foot
    for move in forced:
        ways, guard, _ = model.placements[move]
        is_passed = move.level in whole or any(way.start in trial.trail for way in ways)
        is_idle = move.kind == "clear" and all(map(here.value, move.shifts))
        if is_passed and not is_idle and here.holds(guard) and here.copy().play((0, move)):
            yield move


def _finishing_the_talk(here: GroundedPosition) -> list[Turn]:
    turns: list[Turn] = []
    conversations = here.model.conversations
    while (pending := here.pending) and len(turns) <= len(conversations.answers):
        answers = (move for move in conversations.answers[pending] if here.holds(move.guard))
        turns.append((0, conversations.ways_out.get(pending) or next(answers, None)))
        here.play(turns[-1])
    return turns


def _spot(move: Move) -> object:
    return move.level, move.thing, move.event and move.event.id, move.kind
