"""Events, fights and portals that go off by themselves, which the moves leave a player free to put off.

That cannot make a proof of safety wrong. Whenever such an event starts, it leads to a state that the moves
reach too, and it starts only once. But it can make a *play* impossible. So a play that loses something, or
that is the only evidence of reaching something, counts only if it still does when it sets off all that it
comes near.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from kithway.check.budget import Budget, OutOfTime
from kithway.check.explaining.shorten import after
from kithway.check.methods.relaxation import Relaxation
from kithway.check.methods.tactics import towards
from kithway.check.model.moves import Move
from kithway.check.model.position import Position, Turn
from kithway.check.model.story_model import StoryModel
from kithway.check.terrain.walking import GroundedPosition
from kithway.logic.formulas import Fact
from kithway.world.objects.fights.arena import ArenaTrigger
from kithway.world.objects.fights.fight import Prize

ATTEMPTS = 8


def setting_off_all(start: Position, turns: Sequence[Turn]) -> tuple[list[Turn], list[Move]]:
    """The same play, with each forced move made as soon as it might be. Those are listed too."""
    forced = list(_forced_moves(start.model))
    if not forced:
        return list(turns), []
    here, left, played, added = start.copy(), list(turns), list[Turn](), list[Move]()
    done: set[object] = set()
    while left:
        own = _spot(left[0][1]) if left[0][1] else None
        due = [move for move in _on_the_way(here, left[0], forced) if _spot(move) not in done]
        if due and own not in map(_spot, due):
            done.add(_spot(due[0]))
            added.append(due[0])
            left = _brought_forward(here, due, left)
        else:
            here.play(left[0])
            # One that can be repeated may start again, but only after the play has got a step further.
            done = done | {own} if own in done or here.pending or _is_an_answer(left[0]) else {own}
            played.append(left.pop(0))
    return played, added


def never_seen_reached(
    relaxation: Relaxation, goals: Sequence[Fact], plays: Mapping[Fact, Sequence[Turn]], budget: Budget
) -> list[Fact]:
    """Those of the goals for which it finds no play that sets off all that it comes near.

    It first tries the `plays` that are known to reach them.
    """
    start, missing = relaxation.start, list(goals)

    def play(turns: Sequence[Turn]) -> None:
        here = after(start, setting_off_all(start, turns)[0])
        missing[:] = [goal for goal in missing if not here.has(goal)]

    with suppress(OutOfTime):
        for goal in reversed(goals):
            budget.check()
            if goal in missing and goal in plays:
                play(plays[goal])
        for attempt in range(ATTEMPTS):
            for some in (list(missing), *([goal] for goal in reversed(missing))):
                if not set(some).isdisjoint(missing):
                    play(towards(relaxation, some, budget, attempt).turns)
    return missing


def _forced_moves(model: StoryModel) -> Iterator[Move]:
    for move in model.moves:
        if move.level and move.can_be_tried and not move.within:
            layout = model.game.layouts[move.level]
            thing = layout.things_by_id.get(move.thing or 0)
            starts = move.event and (thing is None or any(use.how != "interact" for use in thing.uses))
            clears = move.kind == "clear" and layout.arenas and model.is_read(move.changes[0].counter)
            if (
                starts
                or _is_by_an_untimely_portal(model, move)
                or (model.on_foot and (clears or isinstance(thing, ArenaTrigger | Prize)))
            ):
                yield move


def _is_by_an_untimely_portal(model: StoryModel, move: Move) -> bool:
    return move.kind == "clear" and move.changes[0].counter.name in model.untimely_portals


def _on_the_way(here: Position, turn: Turn, forced: Sequence[Move]) -> Iterator[Move]:
    """Those that are open, and in a place that the turn goes through."""
    if here.pending:
        return
    model, trial = here.model, here.copy()
    if isinstance(trial, GroundedPosition):
        trial.trail = [trial.region]
    trial.play(turn)
    for move in forced:
        if move.level in model.on_foot and isinstance(trial, GroundedPosition) and trial.trail:
            is_passed = any(way.start in trial.trail for way in trial.model.placements[move].ways)
        else:
            # Where the hero goes within such a level is unknown, so all of it counts.
            is_anywhere = move.event is not None or _is_by_an_untimely_portal(model, move)
            is_passed = is_anywhere and move.level in (here.level, trial.level)
        is_idle = move.kind == "clear" and here.value(move.changes[0].counter)
        if is_passed and not is_idle and _is_open_now(here, move):
            yield move


def _is_open_now(here: Position, move: Move) -> bool:
    there = here.copy()
    return there.play((0, move)) and there.story.day == here.story.day


def _brought_forward(here: Position, due: Sequence[Move], turns: list[Turn]) -> list[Turn]:
    """The turns, with a forced move at their head. If they make it later, they choose as they would have."""
    choices = [move for move in due if _spot(move) == _spot(due[0])]
    first = next((index for index, (_, move) in enumerate(turns) if move in choices), len(turns))
    end = first + 1
    while end < len(turns) and _is_an_answer(turns[end]):
        end += 1
    there = here.copy()
    talk = there.replay((0, move) for _, move in turns[first:end] or [(0, due[0])])
    conversations = here.model.conversations
    while (pending := there.pending) and len(talk) <= end - first + len(conversations.answers):
        answers = (move for move in conversations.answers[pending] if there.holds(move.guard))
        talk.append((0, conversations.ways_out.get(pending) or next(answers, None)))
        there.play(talk[-1])
    return [*talk, *turns[:first], *turns[end:]]


def _is_an_answer(turn: Turn) -> bool:
    return turn[1] is not None and turn[1].within is not None


def _spot(move: Move) -> object:
    return move.level, move.thing, move.event and move.event.id, move.kind
