"""Says why a question could not be decided, and what the author can change so that it can."""

from collections.abc import Iterator

from kithway.check.explaining.words import Words, region_words
from kithway.check.explorer import Explorer
from kithway.check.methods.cone import Cone
from kithway.check.model.counters import COMPUTED
from kithway.check.model.formulas import facts_in
from kithway.check.model.moves import Move
from kithway.check.terrain.model import GroundedModel
from kithway.check.terrain.sights import sight_of
from kithway.check.terrain.walking import GroundedPosition
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact, Sum

OUT_OF_TIME = "the budget ran out; raise --budget"


def why_undecided(explorer: Explorer, goal: Fact) -> str:
    if not explorer.has_tried_hard:
        return OUT_OF_TIME
    cone = Cone(explorer.relaxation, goal, explorer.sure.__contains__, is_clockless=True)
    model, words = cone.model, Words(cone.model)
    for move in (move for move in cone.moves if not move.certain):
        if isinstance(model, GroundedModel) and (why := _on_the_ground(model, move, words, explorer)):
            return why
        if move.kind == "drink":
            why = f'it depends on whether the hero can be hurt in "{move.level}", to drink "{move.item}"'
            return f"{why}; ask for a flag instead of the potion, or let the potion be had again"
        why = f'it depends on how much "{move.item}" can be gathered in one visit to "{move.level}"'
        return f"{why}; make it a certain drop of a fight with once: true, or put it in a container"
    for fact in (fact for guard in cone.guards.values() for fact in facts_in(guard)):
        if fact.counter.kind == COMPUTED and not isinstance(model.computed[fact.counter], Sum):
            why = f"it depends on {words.counter(fact.counter)}, which must be tried value by value"
            return f"{why}; compare with plain numbers or days of the season, or narrow the ranges"

    def values(counter: Fact) -> int:
        return cone.relaxation.highest(counter.counter) - cone.relaxation.lowest(counter.counter)

    amounts = sorted((fact for fact in map(Fact, cone.tests) if values(fact) > 1), key=values, reverse=True)
    if not amounts:
        return OUT_OF_TIME
    names = ", ".join(words.counter(fact.counter) for fact in amounts[:3]) + " and others" * (
        len(amounts) > 3
    )
    why = f"{len(cone.moves)} moves that change {names} can be made in too many orders"
    if cone.is_timed and model.decay:
        return f"{why}, given decay; give each character a daily chat that stays open, or raise --budget"
    return f"{why}; let what is spent be earned again, use smaller amounts, or raise --budget"


def _on_the_ground(model: GroundedModel, move: Move, words: Words, explorer: Explorer) -> str | None:
    if move.is_same_visit or move.kind == "drink":
        return None
    ways, there = model.placements[move].ways, words.destination(move)
    if move.may_lack_a_bed or move.kind == "wait":
        return (
            f"the hero may have to wait for {words.move(move)}, with nowhere to rest; put a bed within reach"
        )
    if move.kind == "hunt" and not all(model.stops.has_a_way_out(way.start) for way in ways):
        why = (
            f'it depends on how much "{move.item}" can be had in "{move.level}", which the hero cannot leave'
        )
        return f"{why}; give the fight once: true, or put the item in a container"
    if all(way.how == "dying" for way in ways):
        return f"it depends on whether dying leads out of {region_words(ways[0].start)}; give it a way out"
    for fact in facts_in(model.placements[move].ground):
        if fact.counter in model.network.timed:
            switch = next(_timed_switches(model, fact.counter, words))
            why = f"it depends on a race against {switch}, which turns itself off"
            return f"{why}; allow more seconds, or put a switch on each side of its door"
    others = model.stops.to(move.level, move.thing) if move.level and move.thing is not None else []
    if ways and not any(way.is_sure for way in ways) and any(way.is_sure for way in others):
        why = f"{there} may also be usable by a hero who ends up at {region_words(ways[0].end)}"
        return f"{why}; move it further from there"
    start = explorer.start
    sight = (
        sight_of(move, start, explorer.bound.allows, surely=True)
        if isinstance(start, GroundedPosition)
        else None
    )
    leads = (
        f'leads on from {sight.way_ends[0]}, {sight.way_ends[1]} in "{sight.level}"'
        if sight
        else f"gets to {there}"
    )
    why = f"no jump that was tried {leads}, but a better one might"
    return f"{why}; make the way plainly possible, or plainly impossible"


def _timed_switches(model: GroundedModel, flag: StoryCounter, words: Words) -> Iterator[str]:
    for level, layout in model.game.layouts.items():
        for thing, use in layout.uses():
            if any(change.counter == flag for change in use.undo):
                yield words.thing(level, thing.id)
