"""What a way through one level relies on, as the bits of a number: abilities, and gates gone or there."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product

from kithway.ground.gates import Gate, gates_in
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import (
    FALSE,
    All,
    Fact,
    Formula,
    all_of,
    any_of,
    counters_in,
    leaves_of,
    rewritten,
)
from kithway.world.layout import Layout
from kithway.world.physics.shapes import Rect

Mask = int


class Premises:
    def __init__(
        self, level: str, layout: Layout, abilities: Sequence[str], timed: Collection[StoryCounter] = ()
    ) -> None:
        """`abilities` are those that the hero lacks at first, and may come to have. `timed` flags run out."""
        self.gates = gates_in(level, layout)
        self.abilities = {name: 1 << number for number, name in enumerate(abilities)}
        self.any_ability: Mask = sum(self.abilities.values())
        self._gone = {gate: 1 << len(abilities) + 2 * number for number, gate in enumerate(self.gates)}
        self.all_gone: Mask = sum(self._gone.values())
        self._by_id = {id: gate for gate in self.gates for id in gate.ids}
        self.formulas: dict[Mask, Formula] = {
            bit: Fact(StoryCounter("ability", name)) for name, bit in self.abilities.items()
        }
        for gate in self.gates:
            self.formulas |= {self.gone(gate): gate.gone_when, self.there(gate): gate.there_when}
        on = {Fact(counter) for counter in timed}
        self.timed: Mask = sum(bit for bit, f in self.formulas.items() if not on.isdisjoint(leaves_of(f)))
        """The premises that may rest on a timed switch."""
        self.fleeting: Mask = sum(
            bit
            for bit in bits_of(self.timed)
            if rewritten(self.formulas[bit], lambda leaf: FALSE if leaf in on else leaf) == FALSE
        )
        """Those that surely end with it."""

    def loosely(self, bit: Mask) -> Formula:
        """What it takes at the least. A hole in a wall may do, though only all of it gone was tried."""
        for gate in self.gates:
            if bit & self.either(gate):
                return any_of(p.gone_when if bit == self.gone(gate) else p.there_when for p in gate.parts)
        return self.formulas[bit]

    def reading(self, counters: Collection[StoryCounter]) -> Mask:
        """The premises that a change to any of these might make or break."""
        return sum(
            bit for bit, formula in self.formulas.items() if any(c in counters for c in counters_in(formula))
        )

    def gone(self, gate: Gate) -> Mask:
        return self._gone[gate]

    def there(self, gate: Gate) -> Mask:
        return self._gone[gate] << 1

    def either(self, gate: Gate) -> Mask:
        return self.gone(gate) | self.there(gate)

    def presence_of(self, id: int) -> Mask:
        """What it takes for a piece of ground to be there."""
        return self.there(self._by_id[id]) if id in self._by_id else 0

    def gates_touching(self, area: Rect) -> list[Gate]:
        return [gate for gate in self.gates if any(map(area.overlaps, gate.areas))]

    def settings(self, gates: Iterable[Gate]) -> list[Mask]:
        """Every way in which some gates can be gone or there."""
        masks = map(sum, product(*((self.gone(gate), self.there(gate)) for gate in gates)))
        return list(filter(self.can_hold, masks))

    def can_hold(self, mask: Mask) -> bool:
        is_both = any(mask & self.either(gate) == self.either(gate) for gate in self.gates)
        return not is_both and consistent(self.formulas[bit] for bit in bits_of(mask)) != FALSE


def consistent(formulas: Iterable[Formula]) -> Formula:
    """All of them, or FALSE if one plainly denies another."""
    whole = all_of(formulas)
    parts = whole.parts if isinstance(whole, All) else ()
    return FALSE if any(part.negated() in parts for part in parts) else whole


def bits_of(mask: Mask) -> Iterator[Mask]:
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


def subsets_of(mask: Mask) -> list[Mask]:
    """The smallest first."""
    subsets = [0]
    for bit in bits_of(mask):
        subsets += [subset | bit for subset in subsets]
    return sorted(subsets, key=int.bit_count)


def is_met(options: Iterable[Mask], mask: Mask) -> bool:
    """Whether one of the options needs no more than this."""
    lacking = ~mask
    for option in options:  # noqa: SIM110 - `any` takes three times as long, and charting lives here.
        if not option & lacking:
            return True
    return False


def add_option(options: list[Mask], mask: Mask) -> bool:
    """Keep only the least demanding. Returns whether this is one of them."""
    if is_met(options, mask):
        return False
    options[:] = [*(option for option in options if mask & ~option), mask]
    return True
