"""The ground that comes and goes, and what must hold for each piece of it to be there or gone."""

from dataclasses import dataclass, replace
from itertools import product
from typing import cast

from kithway.logic.counters import Kind, StoryCounter
from kithway.logic.formulas import FALSE, TRUE, Fact, Formula, all_of, any_of
from kithway.world.layout import Layout
from kithway.world.objects.fights.arena import ArenaGate
from kithway.world.objects.thing import Thing
from kithway.world.physics.shapes import Rect

USED = cast(Kind, "taken")
"""A map object that works only once has been used. The story has no such counter: a playthrough keeps it."""


def used(level: str, thing: int) -> StoryCounter:
    return StoryCounter(USED, str(thing), level)


@dataclass(frozen=True, slots=True)
class Gate:
    """Pieces of ground that are opened together: a door, a wall to break, or all that has one condition."""

    ids: frozenset[int]
    areas: tuple[Rect, ...]
    """Wherever the hero would touch it or stand on it."""
    gone_when: Formula
    there_when: Formula
    breaks: tuple[int, ...] = ()
    """The objects that the hero must break on the spot, for it to be gone."""
    blocks: frozenset[int] = frozenset()
    """Those of its objects that stand in the way until they are opened or broken."""
    parts: tuple["Gate", ...] = ()
    """The blocks of a wall, which can be broken one by one."""


def gates_in(level: str, layout: Layout) -> list[Gate]:
    by_condition: dict[Formula, list[Gate]] = {}
    for shape in (*layout.solids, *layout.platforms, *(hazard.shape for hazard in layout.hazards)):
        if shape.id in layout.conditions:
            there = layout.conditions[shape.id].formula
            by_condition.setdefault(there, []).append(_gate(shape.id, shape.bounds, there.negated(), there))
    walls: list[Gate] = []
    for thing in layout.things:
        if not (gate := _gate_of(level, thing)):
            continue
        if not (thing.block and thing.uses):
            by_condition.setdefault(gate.there_when, []).append(gate)
            continue
        # A wall may be drawn as several blocks, of which the hero must break more than one.
        touching = [wall for wall in walls if thing.can_be_struck and _are_within(wall, gate, 1)]
        walls = [*(wall for wall in walls if wall not in touching), _joined([*touching, gate])]
    return [*map(_joined, by_condition.values()), *walls]


def _are_within(one: Gate, other: Gate, distance: float) -> bool:
    return any(a.grown(distance, distance).overlaps(b) for a, b in product(one.areas, other.areas))


def _gate_of(level: str, thing: Thing) -> Gate | None:
    there = thing.condition.formula if thing.condition else TRUE
    opening = thing.uses if thing.block else ()
    opened = any_of(
        [
            there.negated(),
            thing.on_when if thing.block and thing.on_when is not None else FALSE,
            *(Fact(used(level, thing.id)) for use in opening if use.once),
        ]
    )
    by_blows = any_of(use.needs for use in opening if use.how == "strike" and not use.once)
    is_ground = thing.block or thing.mover or thing.moves_hero
    if not is_ground or (opened == FALSE and by_blows == FALSE):
        return None
    area = thing.mover.extent if thing.mover else thing.area
    gate = _gate(thing.id, area, any_of([opened, by_blows]), opened.negated())
    is_wall = thing.block and not (thing.block.one_way or isinstance(thing, ArenaGate))
    return replace(
        gate, breaks=(thing.id,) * (by_blows != FALSE), blocks=gate.ids if is_wall else frozenset()
    )


def _gate(id: int, area: Rect, gone: Formula, there: Formula) -> Gate:
    return Gate(frozenset([id]), (area._replace(top=area.top - 1),), gone, there)


def _joined(gates: list[Gate]) -> Gate:
    return Gate(
        frozenset(id for gate in gates for id in gate.ids),
        tuple(area for gate in gates for area in gate.areas),
        all_of(gate.gone_when for gate in gates),
        all_of(gate.there_when for gate in gates),
        tuple(id for gate in gates for id in gate.breaks),
        frozenset(id for gate in gates for id in gate.blocks),
        tuple(part for gate in gates for part in gate.parts or (gate,)),
    )
