"""Turns what the explorers have decided into findings, and into questions that are still open."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kithway.check.budget import Budget
from kithway.check.explaining.causes import causes
from kithway.check.explaining.doubts import OUT_OF_TIME, why_undecided
from kithway.check.explaining.reasons import WAY_ENDS, Reasons
from kithway.check.explaining.shorten import after, shorten, steps_of
from kithway.check.explaining.words import Words
from kithway.check.explorer import Explorer, Loss
from kithway.check.forced import setting_off_all
from kithway.check.goals import StoryGoal, place_of
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.counters import PLACED
from kithway.check.model.position import Position, Turn
from kithway.check.model.steps import RouteStep
from kithway.findings import Finding, Place
from kithway.logic.formulas import Fact

MOST_EXPLAINED = 12
"""Finding out why a question is open takes a moment, so once time is up it is done only for so many."""

_NEVER = {
    "unreachable_event": "no play reaches",
    "unreachable_level": "no play gets into",
    "unobtainable_item": "no play finds",
    "unfinishable_quest": "no play finishes",
}
_DEEDS = {
    "role": 'choosing the role "{}"',
    "wait": "waiting {} day(s)",
    "go": 'going to {x}, {y} in "{}"',
    "enter": 'entering "{}"',
    "leave": 'leaving "{}"',
    "clear": 'clearing "{}"',
    "take": 'taking "{}"',
    "hunt": 'picking up "{}"',
    "drink": 'drinking "{}"',
    "defeat": 'defeating "{}"',
    "buy": 'buying "{}"',
    "sell": 'selling "{}"',
}


class _Misstep:
    """A short play whose last step loses something."""

    def __init__(self, role: str | None, start: Position, turns: list[Turn]) -> None:
        turns, self.set_off = setting_off_all(start, turns)
        self.role, self.start, self.turns = role, start, turns
        self.end, self.before = after(start, turns), after(start, turns[:-1])
        self.steps = ([RouteStep("role", role=role)] if role else []) + steps_of(start, turns)
        self.finding: Finding | None = None
        """The first thing that it was found to lose."""


class Answers:
    def __init__(self, explorers: Mapping[str | None, Explorer], tidying: Budget) -> None:
        """There is an explorer for each role. `tidying` is for shortening routes and for finding causes."""
        self._explorers, self._tidying = explorers, tidying
        self._first = next(iter(explorers.values()))
        self._game = self._first.start.model.game
        self._missteps: list[_Misstep] = []
        self.findings: list[Finding] = []
        self.undecided: list[str] = []

    def add_endless_talk(self, role: str | None, loss: Loss) -> None:
        misstep = self._misstep(role, loss)
        assert misstep.end.pending
        event = self._game.script.events[misstep.end.pending.name]
        deed = self._last_deed(misstep, Place(""))[0]
        message = (
            f"in some plays, after {deed}, the conversation can never end: no open choices lead "
            f'out of "{event.id}"; add one that is always open and has no next_event'
        )
        route = tuple(step.as_json() for step in misstep.steps)
        misstep.finding = Finding(
            "endless_talk", "error", event.id, place_of(self._game, event), message, route
        )
        self.findings.append(misstep.finding)

    def add_goals(self, goals: Sequence[StoryGoal]) -> None:
        unreachable = []
        for goal in goals:
            known = [explorer.reachable.get(goal.fact) for explorer in self._explorers.values()]
            if any(known):
                self._add_loss(goal)
            elif None in known:
                self._doubt(f"whether any play reaches {goal.name}", goal.fact)
            elif goal.if_unreachable:
                unreachable.append(goal)
        self._add_unreachable(unreachable)

    def _doubt(self, question: str, goal: Fact) -> None:
        explorer = next(e for e in self._explorers.values() if goal in (*e.unreached, *e.at_risk))
        has_time = len(self.undecided) < MOST_EXPLAINED or not self._tidying.is_spent
        why = why_undecided(explorer, goal) if has_time else OUT_OF_TIME
        self.undecided.append(f"{question}: {why}")

    def _add_unreachable(self, goals: Sequence[StoryGoal]) -> None:
        explorer, findings = self._first, {}
        reasons = Reasons(explorer.bound, explorer.ruled_out)
        for goal in goals:
            assert goal.if_unreachable
            message = f"{_NEVER[goal.if_unreachable]} {goal.name}: {reasons.why_not(goal.fact)}"
            place = self._place_of_fault(goal, reasons)
            findings[goal.fact] = Finding(
                goal.if_unreachable, "error", goal.subject, place, message, sight=reasons.sight(goal.fact)
            )
        because = causes(explorer.start, explorer.ruled_out, list(findings), self._tidying) if goals else {}
        because = _with_one_for_each_gap(findings, because)
        self.findings += [finding for fact, finding in findings.items() if fact not in because]
        self.findings += [
            replace(f, because=findings[because[fact]]) for fact, f in findings.items() if fact in because
        ]

    def _place_of_fault(self, goal: StoryGoal, reasons: Reasons) -> Place:
        event = (
            self._game.script.events.get(goal.subject) if goal.if_unreachable == "unreachable_event" else None
        )
        if event and event.where and not self._first.bound.allows(goal.fact):
            path = reasons.path_down(goal.fact)
            if len(path) == 3 and isinstance(path[2], Fact) and path[2].counter.kind == PLACED:
                return place_of(self._game, event, "where")
        return goal.place

    def _add_loss(self, goal: StoryGoal) -> None:
        if goal.if_losable is None:
            return
        for role, explorer in self._explorers.items():
            # If another role can have it and this one cannot, then choosing the role loses it.
            by_role = Loss([], lambda here: True) if explorer.reachable.get(goal.fact) is False else None
            if loss := by_role or explorer.losses.get(goal.fact):
                misstep = self._misstep(role, loss)
                if loss.is_lost(misstep.end):
                    self.findings.append(self._loss_finding(goal, misstep))
                else:
                    self.undecided.append(
                        f"whether a player can lose the way to {goal.name}: {self._slipping_past(misstep)}"
                    )
                return
        if not all(goal.fact in explorer.losses for explorer in self._explorers.values()):
            self._doubt(f"whether a player can lose the way to {goal.name}", goal.fact)

    def _slipping_past(self, misstep: _Misstep) -> str:
        place = Words(misstep.start.model).destination(misstep.set_off[0])
        return f"they can if they get past {place} untouched; put a door beyond it that only it opens"

    def _misstep(self, role: str | None, loss: Loss) -> _Misstep:
        """One that is known already, if its last step causes this loss too. Otherwise a new one."""
        for known in (known for known in self._missteps if known.role == role):
            if loss.is_lost(known.end) and not (known.turns and loss.is_lost(known.before)):
                return known
        start = self._explorers[role].start
        turns = loss.turns if self._tidying.is_spent else shorten(start, loss.turns, loss.is_lost)
        self._missteps.append(_Misstep(role, start, turns))
        return self._missteps[-1]

    def _loss_finding(self, goal: StoryGoal, misstep: _Misstep) -> Finding:
        assert goal.if_losable
        (deed, place), steps, end = self._last_deed(misstep, goal.place), misstep.steps, misstep.end
        if end.level and not end.pending and end.model.has_fleeting_drops(end.level):
            # The moves take a drop at once or never, but really it lies there until the hero leaves.
            deed, steps = f"{deed} and leaving", [*steps, RouteStep("leave", end.level)]
            end = end.copy()
            end.leave()
        played = [move for _, move in misstep.start.copy().replay(misstep.turns) if move]
        reasons = Reasons(Relaxation(end), played=played)
        why = reasons.why_not(goal.fact)
        is_dead_end = goal.if_losable == "dead_end"
        outcome = "no ending can be reached" if is_dead_end else f"{goal.name} is lost for good"
        message, route = (
            f"in some plays, after {deed}, {outcome}: {why}",
            tuple(step.as_json() for step in steps),
        )
        finding = Finding(
            goal.if_losable,
            "error" if is_dead_end else "warning",
            goal.subject,
            place,
            message,
            route,
            misstep.finding,
            reasons.sight(goal.fact),
        )
        misstep.finding = misstep.finding or finding
        return finding

    def _last_deed(self, misstep: _Misstep, otherwise: Place) -> tuple[str, Place]:
        """Words for the last step, and where it is written."""
        last = misstep.steps[-1]
        if last.event:
            event = self._game.script.events[last.event]
            deed = f'choice {last.choice} of "{event.id}"' if len(event.choices) > 1 else f'"{event.id}"'
            return deed, place_of(self._game, event, "choices", last.choice)
        if last.verb and last.level and last.thing is not None:
            return f"using {Words(misstep.start.model).thing(last.level, last.thing)}", otherwise
        what = last.days if last.kind == "wait" else last.role or last.item or last.monster or last.level
        return _DEEDS.get(last.kind, f'{last.kind}ing "{{}}"').format(
            what, x=last.place[0], y=last.place[1]
        ), otherwise


def _with_one_for_each_gap(
    findings: Mapping[Fact, Finding], because: Mapping[Fact, Fact]
) -> dict[Fact, Fact]:
    """All that lies beyond the place where a way ends has one cause: the first such finding."""
    first: dict[object, Fact] = {}
    causes = {
        fact: first.setdefault((finding.sight.level, finding.sight.way_ends), fact)
        for fact, finding in findings.items()
        if fact not in because and finding.sight and WAY_ENDS in finding.message
    }
    joined = {fact: causes.get(cause, cause) for fact, cause in because.items()}
    return joined | {fact: cause for fact, cause in causes.items() if cause != fact}
