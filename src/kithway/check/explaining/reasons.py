"""Says, in a writer's words, why a goal is out of reach."""

from kithway.check.methods.relaxation import Relaxation, on_no_date, too_late
from kithway.check.model import counters
from kithway.check.model.counters import ENDED, OPENED, PENDING, REACHED, pair_of, stage_of
from kithway.check.model.formulas import facts_in, is_date, is_true
from kithway.check.model.moves import Move
from kithway.logic.conditions import Condition
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import FALSE, Fact, Sum, counters_in
from kithway.stages import Stage
from kithway.story import Pair

MAX_LINKS = 5
_IMPOSSIBLE = {
    "day_of_season": "asks for a day that no season has",
    "trait": "asks for a trait that neither of the pair has",
    "completed": "asks for a collection that has no items",
}


class Reasons:
    def __init__(self, relaxation: Relaxation) -> None:
        self._relaxation, self._model = relaxation, relaxation.start.model

    def why_not(self, goal: Fact) -> str:
        """Follows one unmet need after another, down to where the fault is likely to be."""
        if self._relaxation.is_stuck and (pending := self._relaxation.start.pending):
            return f'the conversation at "{pending.name}" has no way out'
        if self._relaxation.allows(goal):
            return "each thing that it needs can be had, but no order of play brings them all together"
        links = self._links(goal)
        return "; ".join(links if len(links) <= MAX_LINKS else [links[0], "…", *links[2 - MAX_LINKS :]])

    def _links(self, fact: Fact) -> list[str]:
        links: list[str] = []
        seen: set[Move] = set()
        while True:
            counter = fact.counter
            sources = [move for move in self._model.writers.get(counter, ()) if move.raises(counter)]
            if counter.kind == counters.COMPUTED:
                return links
            if not sources:
                return [*links, self._no_source(counter)]
            is_counted = counter.kind in ("item", "done", "variable")
            if is_counted and any(move in self._relaxation.moves for move in sources):
                return [*links, f"{self._relaxation.highest(counter)} is the most that can be had"]
            # The source that is not simply spent has more to tell.
            move = min(sources, key=lambda move: bool(move.once and self._relaxation.start.value(move.once)))
            if move in seen:
                return [*links, "so each waits for the other"]
            seen.add(move)
            name, needs = self._name(move), self._model.needs[move]
            lacking = [f for f in facts_in(needs) if not self._relaxation.allows(f)]
            if is_true(needs, self._relaxation.allows):
                return [*links, self._never_together(move)]
            if not lacking:
                return [*links, f"{name} {self._impossible_term(move)}"]
            fact = next((f for f in lacking if f.counter == move.once), lacking[0])
            if fact.counter == move.once:
                return [*links, f"{name} can be done only once"]
            if fact.counter.kind == "affinity" and fact.positive:
                most = self._relaxation.highest(fact.counter)
                peak = f"affinity {self._with(pair_of(fact.counter))} peaks at {most} or less"
                return [*links, f"{peak}, and {name} needs {fact.least}"]
            if not fact.positive:
                return [*links, f"{name} is ruled out by {self._bar(fact)}"]
            if fact.counter.kind != PENDING:
                links.append(f"{name} needs {self._describe(fact)}")

    def _never_together(self, move: Move) -> str:
        name = self._name(move)
        if on_no_date(self._relaxation, move):
            return f"the dates of {name}, of its choices and of whoever offers it have no day in common"
        if late := too_late(self._relaxation.start, move):
            lacking, bars = late
            need = "its conversation" if lacking.counter.kind == PENDING else self._describe(lacking)
            if lacking in bars:
                return f"{name} needs {need}, which also rules it out"
            return f"{name} needs {need}, but by then it is ruled out by {' or '.join(map(self._bar, bars))}"
        facts = (f for f in facts_in(self._model.needs[move]) if f.counter not in (move.once, move.within))
        needs = dict.fromkeys(("" if f.positive or is_date(f) else "not ") + self._describe(f) for f in facts)
        fades = self._model.decay and any(need.startswith("affinity") for need in needs)
        if not needs:
            return f"no order of play opens {'a choice that leads to ' if move.within else ''}{name}"
        never = "no order of play opens it" + (", given decay" if fades else "")
        return f"{name} depends on {', '.join(needs)}, and {never}"

    def _impossible_term(self, move: Move) -> str:
        game, lowering = self._model.game, self._model.lowering
        asked: list[tuple[Condition | None, Pair | None]] = []
        if move.event:
            asked += [(move.event.prerequisites, move.pair)]
            asked += [(move.event.options[move.choice].prerequisites, move.pair)]
        if move.level:
            asked += [(game.layouts[move.level].conditions.get(move.thing or 0), None)]
            asked += [(game.levels[move.level].prerequisites, None)] * (move.level != game.start)
        for condition, pair in asked:
            if condition is None:
                continue
            for term, formula in condition.terms.items():
                if lowering.guard(formula, pair) == FALSE:
                    causes = (_IMPOSSIBLE[c.kind] for c in counters_in(formula) if c.kind in _IMPOSSIBLE)
                    return next(causes, f"has a term that can never hold: {term}")
            if condition.not_ and lowering.guard(condition.not_.formula.negated(), pair) == FALSE:
                return "has a term that can never hold: not"
        return "has a condition that can never hold"

    def _no_source(self, counter: StoryCounter) -> str:
        if counter.kind in ("done", OPENED, PENDING, ENDED.kind):
            script = self._model.script
            event = script.events[script.endings[0] if counter == ENDED else counter.name]
            if counter.kind in ("done", ENDED.kind) and all(choice.leave for choice in event.options):
                return f'every choice of "{event.id}" is a leave, which does not finish it'
            if event.id in script.follow_ups:
                return f'no conversation that can be started leads to "{event.id}"'
            if not script.others:
                return f'there is no character to offer "{event.id}"'
            who = (
                " or ".join(f'"{name}"' for name in event.pair or [event.character] if name) or "a character"
            )
            where = " or ".join(f'"{level}"' for level in event.where) or "some level"
            return f'"{event.id}" needs {who} to stand in {where}, but there is no such Npc'
        if counter.kind == "cleared":
            return f'"{counter.name}" is a home, which is never cleared'
        return self._nothing_gives(counter)

    def _nothing_gives(self, counter: StoryCounter) -> str:
        is_variable = counter.kind == "variable"
        return (
            f"nothing raises ${counter.name}"
            if is_variable
            else f"nothing gives {self._describe(Fact(counter))}"
        )

    def _name(self, move: Move) -> str:
        if move.event:
            return f'"{move.event.id}"'
        if move.kind == "promotion":
            return _stage(stage_of(next(iter(move.shifts))))
        if move.kind == "reward" and move.once:
            return f'the reward of "{move.once.name}"'
        return f'taking "{move.item}" in "{move.level}"' if move.item else f'the level "{move.level}"'

    def _with(self, pair: Pair) -> str:
        script = self._model.script
        return (
            f'with "{script.partner(pair)}"'
            if script.hero in pair
            else f'between "{pair[0]}" and "{pair[1]}"'
        )

    def _bar(self, fact: Fact) -> str:
        return ("reaching " if fact.counter.kind in (REACHED, "affinity") else "") + self._describe(fact)

    def _describe(self, fact: Fact) -> str:
        times = f" ×{fact.least}" if fact.least > 1 else ""
        kind, name, _ = counter = fact.counter
        match kind:
            case counters.REACHED:
                return f"{_stage(stage_of(counter))} {self._with(pair_of(counter))}"
            case counters.DATE:
                return "the date"
            case counters.COMPUTED:
                test = self._model.computed[counter]
                names = ", ".join(dict.fromkeys(each.name or each.kind for each in test.counters))
                return f"a sum of {names}" if isinstance(test, Sum) else test.text
            case "affinity":
                return f"affinity {fact.least} {self._with(pair_of(counter))}"
            case "milestone":
                return f'the milestone "{name}" {self._with(pair_of(counter))}'
            case "cleared":
                return f'clearing "{name}"'
            case "variable":
                return f"${name} >= {fact.least}"
            case "day":
                return f"day {fact.least}"
        noun = {"done": "event", "found": "item"}.get(kind, kind)
        return f'the {noun} "{name}"{times}'


def _stage(stage: int) -> str:
    return Stage(stage).name.replace("_", " ").capitalize()
