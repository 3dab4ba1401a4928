"""Words, for a writer, why a goal is out of reach."""

from kithway.check.methods.relaxation import Relaxation, on_no_date, too_late
from kithway.check.model.formulas import FALSE, Fact, Var, facts_in, is_true
from kithway.check.model.moves import Move
from kithway.logic.conditions import Condition
from kithway.stages import Stage
from kithway.story import Pair

MAX_LINKS = 5
_IMPOSSIBLE = {
    "days": "asks for a day that no season has",
    "required_traits": "asks for a trait that neither of the pair has",
    "completed_collections": "asks for a collection that has no items",
}


class Reasons:
    def __init__(self, relaxation: Relaxation) -> None:
        self._relaxation, self._model = relaxation, relaxation.start.model

    def why_not(self, goal: Fact) -> str:
        """Follows one unmet need after another, down to where the fault is likely to be."""
        if self._relaxation.is_stuck and (pending := self._relaxation.start.pending):
            return f'the conversation at "{pending[1]}" has no way out'
        if self._relaxation.allows(goal):
            return "each thing that it needs can be had, but no order of play brings them all together"
        links = self._links(goal)
        return "; ".join(links if len(links) <= MAX_LINKS else [links[0], "…", *links[2 - MAX_LINKS :]])

    def _links(self, fact: Fact) -> list[str]:
        links: list[str] = []
        seen: set[Move] = set()
        while True:
            var = fact.var
            sources = [move for move in self._model.writers.get(var, ()) if move.deltas[var] > 0]
            if not sources:
                return [*links, self._no_source(var)]
            if var[0] in ("item", "done") and self._relaxation.highest(var):
                return [*links, f"{self._relaxation.highest(var)} is the most that can be had"]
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
            fact = next((f for f in lacking if f.var == move.once), lacking[0])
            if fact.var == move.once:
                return [*links, f"{name} can be done only once"]
            if fact.var[0] == "affinity" and fact.positive:
                peak = f"affinity {self._with(fact.var[1])} peaks at {self._relaxation.highest(fact.var)} or less"
                return [*links, f"{peak}, and {name} needs {fact.least}"]
            if not fact.positive:
                return [*links, f"{name} is ruled out by {self._bar(fact)}"]
            if fact.var[0] != "pending":
                links.append(f"{name} needs {self._describe(fact)}")

    def _never_together(self, move: Move) -> str:
        name = self._name(move)
        if on_no_date(self._relaxation, move):
            return f"the dates of {name}, of its choices and of whoever offers it have no day in common"
        if late := too_late(self._relaxation.start, move):
            lacking, bars = late
            need = "its conversation" if lacking.var[0] == "pending" else self._describe(lacking)
            if lacking in bars:
                return f"{name} needs {need}, which also rules it out"
            return f"{name} needs {need}, but by then it is ruled out by {' or '.join(map(self._bar, bars))}"
        facts = (f for f in facts_in(self._model.needs[move]) if f.var not in (move.once, move.within))
        needs = dict.fromkeys(
            ("" if f.positive or f.var[0] == "date" else "not ") + self._describe(f) for f in facts
        )
        fades = self._model.decay and any(need.startswith("affinity") for need in needs)
        if not needs:
            return f"no order of play opens {'a choice that leads to ' if move.within else ''}{name}"
        never = "no order of play opens it" + (", given decay" if fades else "")
        return f"{name} depends on {', '.join(needs)}, and {never}"

    def _impossible_term(self, move: Move) -> str:
        game, compiler = self._model.game, self._model.compiler
        asked: list[tuple[Condition | None, Pair | None]] = []
        if move.event:
            asked += [(move.event.prerequisites, move.pair)]
            asked += [(move.event.options[move.choice].prerequisites, move.pair)]
        if move.level:
            asked += [(game.layouts[move.level].conditions.get(move.thing or 0), None)]
            asked += [(game.levels[move.level].prerequisites, None)] * (move.level != game.start)
        for condition, pair in asked:
            for term in sorted(condition.model_fields_set) if condition else ():
                alone = Condition.model_construct(None, **{term: getattr(condition, term)})
                if compiler.formula(alone, pair) == FALSE:
                    return _IMPOSSIBLE.get(term, f"has a term that can never hold: {term.rstrip('_')}")
        return "has a condition that can never hold"

    def _no_source(self, var: Var) -> str:
        if var[0] in ("done", "opened", "pending", "ended"):
            script = self._model.script
            event = script.events[script.endings[0] if var[0] == "ended" else var[1]]
            if var[0] in ("done", "ended") and all(choice.leave for choice in event.options):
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
        if var[0] == "cleared":
            return f'"{var[1]}" is a home, which is never cleared'
        return f"nothing gives {self._describe(Fact(var))}"

    def _name(self, move: Move) -> str:
        if move.event:
            return f'"{move.event.id}"'
        if move.kind == "promotion":
            return _stage(next(iter(move.deltas))[2])
        if move.kind == "reward" and move.once:
            return f'the reward of "{move.once[1]}"'
        return f'taking "{move.item}" in "{move.level}"' if move.item else f'the level "{move.level}"'

    def _with(self, pair: Pair) -> str:
        script = self._model.script
        return (
            f'with "{script.partner(pair)}"'
            if script.hero in pair
            else f'between "{pair[0]}" and "{pair[1]}"'
        )

    def _bar(self, fact: Fact) -> str:
        return ("reaching " if fact.var[0] in ("stage", "affinity") else "") + self._describe(fact)

    def _describe(self, fact: Fact) -> str:
        times = f" ×{fact.least}" if fact.least > 1 else ""
        match fact.var:
            case ("stage", pair, stage):
                return f"{_stage(stage)} {self._with(pair)}"
            case ("affinity", pair):
                return f"affinity {fact.least} {self._with(pair)}"
            case ("milestone", pair, name):
                return f'the milestone "{name}" {self._with(pair)}'
            case ("cleared", name):
                return f'clearing "{name}"'
            case ("date", _):
                return "the date"
            case (kind, name):
                noun = {"done": "event", "found": "item"}.get(kind, kind)
                return f'the {noun} "{name}"{times}'
        raise AssertionError(fact)


def _stage(stage: int) -> str:
    return Stage(stage).name.replace("_", " ").capitalize()
