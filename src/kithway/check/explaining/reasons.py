"""Says, in a writer's words, why a goal is out of reach. Every clause of a reason is true."""

from collections.abc import Collection, Iterator, Sequence

from kithway.check.explaining.obstacles import Node, Obstacles
from kithway.check.explaining.words import Words
from kithway.check.methods.relaxation import Relaxation, on_no_date, too_late
from kithway.check.model.counters import COMPUTED, ENDED, NO_WAY, OPENED, PENDING, PLACED, ZONE
from kithway.check.model.formulas import facts_in, replacing
from kithway.check.model.moves import Move
from kithway.check.terrain.model import GroundedModel
from kithway.check.terrain.sights import sight_of
from kithway.check.terrain.walking import GroundedPosition
from kithway.findings import Sight
from kithway.logic.conditions import Condition
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import FALSE, All, Fact, Formula, counters_in
from kithway.story import Event, Pair

_QUEST_KINDS = ("quest_step", "quest_done")
WAY_ENDS = "it ends at"
MAX_LINKS = 5
_IMPOSSIBLE = {
    "day_of_season": "asks for a day that no season has",
    "trait": "asks for a trait that neither of the pair has",
    "completed": "asks for a collection that has no items",
}


class Reasons:
    def __init__(
        self, relaxation: Relaxation, ruled_out: Collection[Fact] = (), played: Sequence[Move] = ()
    ) -> None:
        """`ruled_out` are the facts that the relaxation was told never hold. `played` led to its start."""
        self._relaxation, self._model, self._here = relaxation, relaxation.model, relaxation.start
        self._ruled_out, self._played = ruled_out, played
        self._obstacles, self._words = Obstacles(relaxation), Words(relaxation.model)

    def why_not(self, goal: Fact) -> str:
        """Follows one unmet need after another, down to where the fault is likely to be."""
        if self._relaxation.is_stuck and (pending := self._here.pending):
            return f'the conversation at "{pending.name}" has no way out'
        if self._relaxation.allows(goal):
            together = "each thing that it needs can be had, but no order of play brings them all together"
            return together + self._what_is_left()
        links = list(self._links(self.path_down(goal)))
        return "; ".join(links if len(links) <= MAX_LINKS else [links[0], "…", *links[2 - MAX_LINKS :]])

    def path_down(self, goal: Fact) -> list[Node]:
        """Facts and moves in turn, each blocked by the next. If it ends in a circle, one is there twice."""
        above: dict[Node, Node | None] = {goal: None}
        queue: list[Node] = [goal]
        ends = []
        for node in queue:
            below = [] if self._is_told_by_itself(node) else self._obstacles.below(node)
            ends += [] if below else [node]
            fresh = [lower for lower in below if lower not in above]
            above |= dict.fromkeys(fresh, node)
            queue += fresh
        bottom = ends[:1] or self._obstacles.bottom(goal)
        path = [next(node for node in above if node in bottom)]
        while (higher := above[path[0]]) is not None:
            path.insert(0, higher)
        while not ends and path[-1] not in path[:-1]:
            below = self._obstacles.below(path[-1])
            path.append(next((node for node in below if node in path), below[0]))
        return path

    def _is_told_by_itself(self, node: Node) -> bool:
        """For an amount that falls short, how much can be had says more than why some of it cannot."""
        if isinstance(node, Move):
            return False
        if not node.positive or node.counter.kind == COMPUTED or self._last_spender(node.counter):
            return True
        sources = self._obstacles.sources(node)
        is_partly_had = any(
            move in self._relaxation.moves or self._obstacles.is_spent(move) for move in sources
        )
        return is_partly_had and self._is_amount(node)

    def _is_amount(self, fact: Fact) -> bool:
        bounds = self._model.range_of(fact.counter)
        return fact.least > 1 or (fact.counter.kind != "done" and bounds.most - bounds.least > 1)

    def _links(self, path: Sequence[Node]) -> Iterator[str]:
        steps = [
            (path[n - 1], move, path[n + 1 :][:1]) for n, move in enumerate(path) if isinstance(move, Move)
        ]
        is_circle = path[-1] in path[:-1]
        for wanted, move, (*lacking,) in steps:
            assert isinstance(wanted, Fact)
            if lacking:
                assert isinstance(lacking[0], Fact)
                yield from self._needing(
                    wanted, move, lacking[0], is_last=lacking[0] is path[-1] and not is_circle
                )
            elif not is_circle:
                yield self._never_open(move)
        if is_circle:
            circle = [node for node in path[path.index(path[-1]) :] if isinstance(node, Fact)]
            is_only_way = all(len(self._names(self._obstacles.sources(fact))) == 1 for fact in circle)
            yield "so each waits for the other" if is_only_way else "and no other way leads there"
        elif len(path) == 1:
            assert isinstance(path[0], Fact)
            yield self._never_had(path[0])

    def _needing(self, wanted: Fact, move: Move, lacking: Fact, is_last: bool) -> Iterator[str]:
        words, relaxation = self._words, self._relaxation
        part = next(part for part in self._obstacles.unmet(move) if lacking in facts_in(part))
        name, counter = self._name(wanted, move, part), lacking.counter
        if counter.kind == PLACED:
            assert move.event
            yield self._nobody_there(move.event)
        elif self._is_about_the_way(move, part):
            yield from self._no_way(wanted, move, part, lacking, is_last)
        elif part == lacking and not lacking.positive and counter.kind not in ("variable", COMPUTED):
            yield f"{name} is ruled out by {words.bar(lacking)}"
        elif part == lacking and is_last and counter.kind == "affinity" and lacking not in self._ruled_out:
            peak = f"{words.counter(counter)} peaks at {relaxation.highest(counter)} or less"
            yield f"{peak}, and {name} needs {lacking.least}"
        else:
            is_an_earlier_step = counter.kind == "quest_step" and wanted.counter.kind in _QUEST_KINDS
            if counter.kind != PENDING and not (is_an_earlier_step and not is_last):
                yield f"{name} needs {words.formula(part)}"
            if is_last:
                yield self._never_had(lacking)

    def sight(self, goal: Fact) -> Sight | None:
        """The place that the ground keeps the hero from, if the goal is out of reach for that."""
        if isinstance(self._here, GroundedPosition) and not self._relaxation.allows(goal):
            for move in reversed([node for node in self.path_down(goal) if isinstance(node, Move)]):
                unmet = self._obstacles.unmet(move)
                if move.kind != "go" and any(self._is_about_the_way(move, part) for part in unmet):
                    return sight_of(move, self._here, self._relaxation.allows)
        return None

    def _is_about_the_way(self, move: Move, part: Formula) -> bool:
        placement = self._model.placements.get(move) if isinstance(self._model, GroundedModel) else None
        return (
            placement is not None
            and part not in _parts_of(placement.story)
            and part in _parts_of(placement.ground)
        )

    def _no_way(self, wanted: Fact, move: Move, part: Formula, lacking: Fact, is_last: bool) -> Iterator[str]:
        assert isinstance(self._here, GroundedPosition)
        words, there = self._words, self._words.destination(move)
        if move.event and move.thing is not None:
            yield f"{self._name(wanted, move, part)} takes place at {there}"
            there = "there"
        else:
            there = f"to {there}"
        if lacking.counter.kind == NO_WAY or (is_last and lacking.counter.kind == ZONE):
            sight = sight_of(move, self._here, self._relaxation.allows)
            end = f': {WAY_ENDS} {sight.way_ends[0]}, {sight.way_ends[1]} in "{sight.level}"' if sight else ""
            yield f"no way leads {there}{' from here' * bool(self._played)}{end}"
        elif not (move.kind == "go" and lacking.counter.kind == ZONE):
            # Being there already is no way that is worth naming beside another.
            named = replacing(part, lambda fact: FALSE if fact.counter.kind == ZONE else fact)
            yield f"the way {there} needs {words.formula(part if lacking.counter.kind == ZONE else named)}"
            if is_last:
                yield self._never_had(lacking)

    def _name(self, wanted: Fact, move: Move, part: Formula) -> str:
        """The move, told apart from any other way to the same fact that does not have this need."""
        name, sources = self._words.move(move), self._obstacles.sources(wanted)
        alike = [other for other in sources if self._words.move(other) == name]
        differing = [other for other in alike if part not in _parts_of(self._model.needs[other])]
        is_written_so = move.event is None or move.event.is_promised
        if is_written_so and any(other.choice != move.choice for other in differing):
            name = f"choice {move.choice} of {name}"
        if any(other.choice == move.choice for other in differing):
            name += f", {self._words.pair(move.pair)}" if move.pair else ""
            name += f' in "{move.level}",' if move.level and move.event else ""
        ways = len(self._names(sources))
        return name if ways == 1 else f"of the {ways} ways there, {name}"

    def _names(self, moves: Sequence[Move]) -> list[str]:
        return list(dict.fromkeys(map(self._words.move, moves)))

    def _never_had(self, fact: Fact) -> str:
        """Why a fact cannot be had, when it is not for want of some other fact."""
        words, counter, relaxation = self._words, fact.counter, self._relaxation
        sources, name = self._obstacles.sources(fact), words.counter(counter)
        if counter.kind == COMPUTED:
            return "those counters never have such values"
        if not fact.positive:
            return (
                f"{name} stays at {relaxation.lowest(counter)} or more"
                if self._is_amount(fact)
                else f"{name} stays"
            )
        most = relaxation.highest(counter)
        if spender := self._last_spender(counter):
            if self._is_amount(fact) and (most or counter.kind != "item"):
                return f"after {words.move(spender)}, {most} is the most that can be had"
            gone = "the last one was spent at" if counter.kind == "item" else "it was undone by"
            return f"{gone} {words.move(spender)}, and it cannot be had again"
        if not sources:
            return self._no_source(counter)
        if self._is_amount(fact) and fact in self._ruled_out:
            return f"no order of play reaches {words.fact(fact)}" + ", given decay" * self._model.fades(
                counter
            )
        if most or not all(map(self._obstacles.is_spent, sources)):
            return f"{most} is the most that can be had"
        return f"{' and '.join(self._names(sources)[:3])} can be done only once"

    def _last_spender(self, counter: StoryCounter) -> Move | None:
        return next((move for move in reversed(self._played) if move.lowers(counter)), None)

    def _what_is_left(self) -> str:
        lowered = (
            c for move in self._played[-1:] for c, up in move.directions if not up and self._model.is_read(c)
        )
        amounts = [
            f"{self._words.counter(c)} is down to {self._here.value(c)}"
            for c in lowered
            if self._is_amount(Fact(c))
        ]
        return f", now that {' and '.join(amounts)}" if amounts else ""

    def _never_open(self, move: Move) -> str:
        name, words = self._words.move(move), self._words
        if self._model.needs[move] == FALSE:
            return f"{name} {self._impossible_term(move)}"
        if on_no_date(self._relaxation, move):
            return f"the dates of {name}, of its choices and of whoever offers it have no day in common"
        if late := too_late(self._here, move):
            lacking, bars = late
            need = "its conversation" if lacking.counter.kind == PENDING else words.fact(lacking)
            if lacking in bars:
                return f"{name} needs {need}, which also rules it out"
            return f"{name} needs {need}, but by then it is ruled out by {' or '.join(map(words.bar, bars))}"
        facts = [f for f in facts_in(self._model.needs[move]) if f.counter not in (move.once, move.within)]
        if not facts:
            return f"no order of play opens {'a choice that leads to ' if move.within else ''}{name}"
        fades = any(self._model.fades(fact.counter) for fact in facts)
        needs = ", ".join(dict.fromkeys(map(words.need, facts)))
        return f"{name} depends on {needs}, and no order of play opens it" + ", given decay" * fades

    def _impossible_term(self, move: Move) -> str:
        game, lowering = self._model.game, self._model.lowering
        asked: list[tuple[Condition | None, Pair | None]] = []
        if move.event:
            asked += [
                (move.event.prerequisites, move.pair),
                (move.event.options[move.choice].prerequisites, move.pair),
            ]
        if move.level:
            asked += [(game.layouts[move.level].conditions.get(move.thing or 0), None)]
            asked += [(game.levels[move.level].prerequisites, None)] * (move.level != game.start)
        for condition, pair in ((condition, pair) for condition, pair in asked if condition):
            for term, formula in condition.terms.items():
                if lowering.guard(formula, pair) == FALSE:
                    kinds = (c.kind for c in counters_in(formula) if lowering.guard(Fact(c), pair) == FALSE)
                    causes = (_IMPOSSIBLE[kind] for kind in kinds if kind in _IMPOSSIBLE)
                    return next(causes, f"has a term that can never hold: {term}")
            if condition.not_ and lowering.guard(condition.not_.formula.negated(), pair) == FALSE:
                return "has a term that can never hold: not"
        return "has a condition that can never hold"

    def _no_source(self, counter: StoryCounter) -> str:
        script = self._model.script
        if counter.kind in ("done", OPENED, PENDING, ENDED.kind):
            event = script.events[script.endings[0] if counter == ENDED else counter.name]
            if counter.kind != OPENED and all(choice.leave for choice in event.options):
                return f'every choice of "{event.id}" is a leave, which does not finish it'
            if event.id in script.follow_ups:
                is_a_node = event.id in self._model.game.script.book.program.nodes
                advice = '; to offer it in a talk, give it a "character" header' * is_a_node
                return f'no conversation that can be started leads to "{event.id}"{advice}'
            return self._nobody_there(event)
        for shop in script.shops.values() if counter.kind == "item" else ():
            if counter.name in shop.sells:
                return (
                    f'the shop "{shop.id}" sells it, but its keeper "{shop.character}" has no Npc in any map'
                )
        if counter.kind == "cleared":
            level = self._model.game.levels[counter.name]
            if level.part_of and level.kind != "home":
                return f'"{level.id}" is a part of "{level.part_of}", which is cleared as a whole'
            return f'"{counter.name}" is a home, which is never cleared'
        return f"nothing {'raises' if counter.kind == 'variable' else 'gives'} {self._words.counter(counter)}"

    def _nobody_there(self, event: Event) -> str:
        script, where = self._model.script, " or ".join(f'"{level}"' for level in event.where)
        if event.id in script.staged:
            return f'nothing in {where or "any level"} starts "{event.id}"'
        if not script.others:
            return f'there is no character to offer "{event.id}"'
        who = " or ".join(f'"{name}"' for name in event.pair or [event.character] if name) or "a character"
        return f'"{event.id}" needs {who} to stand in {where or "some level"}, but there is no such Npc'


def _parts_of(formula: Formula) -> Sequence[Formula]:
    return formula.parts if isinstance(formula, All) else (formula,)
