"""Asks the explorer about every event, level and collectible, and turns its answers into findings."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from kithway.check.budget import Budget
from kithway.check.explaining.reasons import Reasons
from kithway.check.explaining.shorten import after, shorten, steps_of
from kithway.check.explorer import Explorer, Loss
from kithway.check.lint import lint
from kithway.check.methods.relaxation import Relaxation
from kithway.check.model.blind_spots import hidden_rules
from kithway.check.model.formulas import Fact
from kithway.check.model.moves import ENDED, goal_of
from kithway.check.model.position import Position, RouteStep, Turn
from kithway.check.model.story_model import StoryModel
from kithway.content import Game
from kithway.findings import Finding, Place
from kithway.stages import Stage
from kithway.story import Event

Progress = Callable[[int, int], None]
"""Told how many questions are decided, and how many there are."""


@dataclass(frozen=True, slots=True)
class CheckReport:
    findings: list[Finding]
    highest_stages: Mapping[str, Stage] = field(default_factory=dict)
    """For each character, the highest stage that some play is known to reach."""
    undecided: list[str] = field(default_factory=list)
    has_ending: bool = True

    @property
    def complete(self) -> bool:
        return not self.undecided

    @property
    def verdict(self) -> Literal["proved", "faulty", "unknown"]:
        if any(finding.severity == "error" for finding in self.findings):
            return "faulty"
        return "proved" if self.complete else "unknown"

    def as_json(self) -> dict[str, object]:
        return {
            "verdict": self.verdict,
            "complete": self.complete,
            "highest_stages": {name: stage.name for name, stage in self.highest_stages.items()},
            "findings": [
                {
                    "code": finding.code,
                    "severity": finding.severity,
                    "subject": finding.subject,
                    "file": finding.place.file,
                    "line": finding.place.line,
                    "message": finding.message,
                    **({} if finding.route is None else {"route": list(finding.route)}),
                }
                for finding in self.findings
            ],
            "undecided": self.undecided,
        }


@dataclass(frozen=True, slots=True)
class _Goal:
    fact: Fact
    subject: str
    place: Place
    name: str
    if_unreachable: str | None
    if_losable: str | None


_NEVER = {
    "unreachable_event": "no play reaches",
    "unreachable_level": "no play unlocks",
    "unobtainable_item": "no play finds",
}


def check(game: Game, seconds: float = 60, on_progress: Progress | None = None) -> CheckReport:
    """Lint, then explore."""
    warnings = lint(game)
    report = explore(game, seconds, on_progress)
    return replace(report, findings=report.findings + warnings)


def explore(game: Game, seconds: float = 60, on_progress: Progress | None = None) -> CheckReport:
    model, script = StoryModel(game), game.script
    goals = list(_goals(game))
    facts = [goal.fact for goal in goals]
    precious = [goal.fact for goal in goals if goal.if_losable]
    stages = {
        (who, stage): Fact(("stage", script.pair(who), stage))
        for who in script.others
        for stage in Stage
        if stage
    }
    starts = _starts(model)
    explorers = {
        role: Explorer(start, facts, precious, list(stages.values())) for role, start in starts.items()
    }

    def tell() -> None:
        if on_progress:
            total = (len(facts) + len(precious)) * len(explorers)
            on_progress(total - sum(len(e.unreached) + len(e.at_risk) for e in explorers.values()), total)

    for explorer in explorers.values():
        explorer.explore(Budget(seconds / len(explorers)), tell)

    highest = dict.fromkeys(script.others, Stage.STRANGER)
    for (who, stage), fact in stages.items():
        if any(explorer.reachable.get(fact) for explorer in explorers.values()):
            highest[who] = stage
    tidying = Budget(seconds / 4)
    answers = [answer for goal in goals if (answer := _answer(game, goal, explorers, tidying))]
    findings = [answer for answer in answers if isinstance(answer, Finding)]
    undecided = [answer for answer in answers if isinstance(answer, str)]
    if hidden := hidden_rules(model):
        # What was found holds only if those rules change nothing, and a finding must be true.
        doubts = [f"what is changed by {rule}" for rule in hidden]
        doubts += [f"whether that makes up for this: {finding}" for finding in findings]
        return CheckReport([], highest, doubts + undecided)
    return CheckReport(findings, highest, undecided, bool(script.endings))


def _goals(game: Game) -> Iterator[_Goal]:
    script = game.script
    if script.endings:
        yield _Goal(
            Fact(ENDED), game.id, game.place_of("event", script.endings[0]), "an ending", None, "dead_end"
        )
    for name, event in script.events.items():
        # A default gift promises nothing about any one item.
        if not event.gift or event.gift in script.characters[event.character or ""].gifts:
            losable = "missable" if event.essential else None
            place = _place_of(game, event, "prerequisites")
            yield _Goal(goal_of(event), name, place, f'the event "{name}"', "unreachable_event", losable)
    for name in game.levels:
        place = game.place_of("level", name, "prerequisites")
        yield _Goal(Fact(("entered", name)), name, place, f'the level "{name}"', "unreachable_level", None)
    for name, item in script.items.items():
        if item.category:
            place = game.place_of("item", name)
            yield _Goal(
                Fact(("found", name)), name, place, f'the item "{name}"', "unobtainable_item", "missable"
            )


def _place_of(game: Game, event: Event, *path: str | int) -> Place:
    if event.gift:
        return game.place_of("character", event.character or "", "gifts", event.gift)
    return game.place_of("event", event.id, *path)


def _starts(model: StoryModel) -> dict[str | None, Position]:
    """A new game for each role whose starting items make a difference. If none does, just one."""
    kits: dict[frozenset[tuple[str, int]], str | None] = {}
    for name, role in model.game.rules.roles.items():
        matter = (i for i in role.items if model.is_read(("item", i)) or model.script.items[i].category)
        kits.setdefault(frozenset((item, role.items[item]) for item in matter), name)
    starts = {
        role: Position.new_game(model, dict(sorted(kit)))
        for kit, role in (kits or {frozenset(): None}).items()
    }
    return starts if len(starts) > 1 else {None: next(iter(starts.values()))}


def _answer(
    game: Game, goal: _Goal, explorers: Mapping[str | None, Explorer], tidying: Budget
) -> Finding | str | None:
    """A finding, a question that is still open, or None if all is well."""
    reachable = [explorer.reachable.get(goal.fact) for explorer in explorers.values()]
    if not any(reachable):
        if None in reachable:
            return f"whether any play reaches {goal.name}"
        if goal.if_unreachable is None:
            return None
        why = Reasons(next(iter(explorers.values())).bound).why_not(goal.fact)
        message = f"{_NEVER[goal.if_unreachable]} {goal.name}: {why}"
        return Finding(goal.if_unreachable, "error", goal.subject, goal.place, message)
    if goal.if_losable is None:
        return None
    for role, explorer in explorers.items():
        # With one role it can be had and with this one it cannot: choosing the role loses it.
        by_role = Loss([], lambda here: True) if explorer.reachable.get(goal.fact) is False else None
        if loss := by_role or explorer.losses.get(goal.fact):
            turns = loss.turns if tidying.is_spent else shorten(explorer.start, loss.turns, loss.is_lost)
            return _loss_finding(game, goal, role, explorer.start, turns)
    if all(goal.fact in explorer.losses for explorer in explorers.values()):
        return None
    return f"whether a player can lose the way to {goal.name}"


def _loss_finding(game: Game, goal: _Goal, role: str | None, start: Position, turns: list[Turn]) -> Finding:
    assert goal.if_losable
    steps = ([RouteStep("role", role=role)] if role else []) + steps_of(start, turns)
    last, place = steps[-1], goal.place
    if last.event:
        event = game.script.events[last.event]
        place = _place_of(game, event, "choices", last.choice)
        cause = f'choice {last.choice} of "{event.id}"' if len(event.choices) > 1 else f'"{event.id}"'
    else:
        what = last.role or last.item or last.level
        cause = _CAUSES[last.kind].replace("{}", str(what if last.kind != "wait" else last.days))
    why = Reasons(Relaxation(after(start, turns))).why_not(goal.fact)
    is_dead_end = goal.if_losable == "dead_end"
    outcome = "no ending can be reached" if is_dead_end else f"{goal.name} is lost for good"
    route = tuple(step.as_json() for step in steps)
    message = f"in some plays, after {cause}, {outcome}: {why}"
    return Finding(
        goal.if_losable, "error" if is_dead_end else "warning", goal.subject, place, message, route
    )


_CAUSES = {
    "role": 'choosing the role "{}"',
    "wait": "waiting {} day(s)",
    "enter": 'entering "{}"',
    "leave": 'leaving "{}"',
    "clear": 'clearing "{}"',
    "take": 'taking "{}"',
    "hunt": 'picking up "{}"',
    "drink": 'drinking "{}"',
}
