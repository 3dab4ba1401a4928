"""Runs the checker on a game, and gathers what it finds into a verdict."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from kithway.check.budget import Budget, collecting_seldom
from kithway.check.endless import endless_talk
from kithway.check.explaining.answers import Answers
from kithway.check.explaining.doubts import OUT_OF_TIME
from kithway.check.explaining.shorten import after
from kithway.check.explorer import Explorer, Loss
from kithway.check.forced import never_seen_reached
from kithway.check.goals import goals_of, starts_of
from kithway.check.lint import lint
from kithway.check.model.blind_spots import blind_spots, untimely_events
from kithway.check.model.counters import reached
from kithway.check.model.story_model import StoryModel
from kithway.check.scripts.exploring import (
    SECONDS_FOR_LINES,
    in_the_scripts_terms,
    rewritten_in_full,
    unreachable_lines,
)
from kithway.check.terrain.blind_spots import blind_spots_on_foot
from kithway.check.terrain.model import GroundedModel
from kithway.check.terrain.pits import pits
from kithway.check.terrain.walking import GroundedPosition
from kithway.content import Game
from kithway.findings import Finding
from kithway.ground.atlas import Atlas, chart_game
from kithway.logic.formulas import Fact
from kithway.stages import Stage

Progress = Callable[[int, int], None]
"""Told how many maps are charted and how many there are, and then the same of the questions to decide."""


@dataclass(frozen=True, slots=True)
class CheckReport:
    findings: list[Finding]
    highest_stages: Mapping[str, Stage] = field(default_factory=dict)
    """For each character, the highest stage that some play is known to reach."""
    undecided: list[str] = field(default_factory=list)
    has_ending: bool = True
    ground: bool = True
    """It covers the ground. Otherwise it assumes that every place in a level can be reached."""
    assumed: tuple[str, ...] = ()
    """What the verdict takes on trust, in words that follow "assuming that"."""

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
            "ground": self.ground,
            "highest_stages": {name: stage.name for name, stage in self.highest_stages.items()},
            "findings": [
                {
                    "code": finding.code,
                    "severity": finding.severity,
                    "subject": finding.subject,
                    "file": finding.place.file,
                    "line": finding.place.line,
                    "message": finding.message,
                    **({"because": {"code": c.code, "subject": c.subject}} if (c := finding.because) else {}),
                    **({} if finding.route is None else {"route": list(finding.route)}),
                    **({"level": s.level, "x": s.place[0], "y": s.place[1]} if (s := finding.sight) else {}),
                }
                for finding in self.findings
            ],
            "undecided": self.undecided,
        }


def check(
    game: Game, seconds: float = 60, on_progress: Progress | None = None, *, ground: bool = True
) -> CheckReport:
    """Lint, then explore."""
    warnings = lint(game)
    report = explore(game, seconds, on_progress, ground=ground)
    return replace(report, findings=report.findings + warnings)


@collecting_seldom()
def explore(
    game: Game, seconds: float = 60, on_progress: Progress | None = None, *, ground: bool = True
) -> CheckReport:
    """`seconds` does not count the charting of the maps, which is kept for the next time."""
    atlases = list(_atlases(game, on_progress)) if ground and game.levels else []
    assumed = ["every place can be reached"] * bool(game.levels and not ground)
    assumed += ["fights can be won"] * any(layout.fights for layout in game.layouts.values())
    return replace(
        _explore_scripts(game, atlases, seconds, on_progress), ground=ground, assumed=tuple(assumed)
    )


def _atlases(game: Game, on_progress: Progress | None) -> Iterator[Atlas]:
    """Roles that move differently have one each."""
    charted: set[str] = set()
    for role in game.rules.roles:
        if role not in charted:
            atlas = chart_game(game, on_progress, role)
            charted.update(atlas.roles)
            yield atlas


def _explore_scripts(
    game: Game, atlases: Sequence[Atlas], seconds: float, on_progress: Progress | None
) -> CheckReport:
    if not game.script.book.program.nodes:
        return _explore(game, atlases, seconds, on_progress)
    rewritten, doubts = rewritten_in_full(game, seconds / 4)
    report = _explore(rewritten.game, atlases, seconds, on_progress, rewritten.travels)
    findings = in_the_scripts_terms(report.findings, rewritten)
    if doubts:
        doubts += [f"whether that makes up for this: {finding}" for finding in findings]
        return replace(report, findings=[], undecided=doubts + report.undecided)
    if report.complete:
        never_opened = [finding.subject for finding in findings if finding.code == "unreachable_event"]
        findings += unreachable_lines(game, never_opened, min(seconds / 4, SECONDS_FOR_LINES))
    return replace(report, findings=findings)


def _explore(
    game: Game,
    atlases: Sequence[Atlas],
    seconds: float,
    on_progress: Progress | None,
    travels: Collection[str] = (),
) -> CheckReport:
    """`travels` are the levels to which scripts take the hero."""
    script, budget = game.script, Budget(seconds)
    grounded = [GroundedModel(game, atlas) for atlas in atlases]
    models: Sequence[StoryModel] = grounded or [StoryModel(game)]
    goals = list(goals_of(game))
    facts, must_keep = [goal.fact for goal in goals], [goal.fact for goal in goals if goal.if_losable]
    stages = {(who, s): Fact(reached(script.pair(who), s)) for who in script.others for s in Stage if s}
    starts = starts_of(*models)

    # This comes first, because every other proof is far easier once no talk can hold the player.
    talks = {role: endless_talk(start, budget.share(3)) for role, start in starts.items()}
    if all(answer == "none" for answer in talks.values()):
        for model in models:
            model.conversations.risky.clear()

    explorers = {role: Explorer(s, facts, must_keep, list(stages.values())) for role, s in starts.items()}

    def tell() -> None:
        if on_progress:
            total = (len(facts) + len(must_keep)) * len(explorers)
            on_progress(total - sum(len(e.unreached) + len(e.at_risk) for e in explorers.values()), total)

    for done, (role, explorer) in enumerate(explorers.items()):
        if isinstance(stuck := talks[role], Loss):
            explorer.learn_from(after(explorer.start, stuck.turns), stuck.turns)
        explorer.explore(budget.share(len(explorers) - done), tell)

    answers = Answers(explorers, Budget(seconds / 4))
    if endless := [(role, stuck) for role, stuck in talks.items() if isinstance(stuck, Loss)]:
        answers.add_endless_talk(*endless[0])
    elif "undecided" in talks.values():
        advice = "give each follow-up a choice that is always open and leads out of the talk"
        answers.undecided.append(f"whether every conversation can be left: {OUT_OF_TIME}, or {advice}")
    in_doubt = _put_in_doubt(explorers.values(), [*facts, *stages.values()], Budget(seconds / 4))
    answers.add_goals([goal for goal in goals if goal.fact not in in_doubt])
    answers.undecided += [
        f"whether any play reaches {goal.name}: {in_doubt[goal.fact]}"
        for goal in goals
        if goal.fact in in_doubt
    ]

    highest = dict.fromkeys(script.others, Stage.STRANGER)
    for (who, stage), fact in stages.items():
        if fact not in in_doubt and any(explorer.reachable.get(fact) for explorer in explorers.values()):
            highest[who] = stage
    grounded_starts = ((e.start, e.bound) for e in explorers.values())
    found = (
        f for s, bound in grounded_starts if isinstance(s, GroundedPosition) for f in pits(s, bound.allows)
    )
    warnings = list({finding.message: finding for finding in found}.values())
    unseen = [spot for model in models for spot in blind_spots(model)]
    unseen += [spot for model in grounded for spot in blind_spots_on_foot(model, travels)]
    if unseen := list(dict.fromkeys(unseen)):
        # What was found holds only if those things change nothing, and a finding must be true.
        doubts = [
            f"what is changed by {what}: the checker cannot follow it; {advice}" for what, advice in unseen
        ]
        doubts += [f"whether that makes up for this: {each}" for each in answers.findings]
        return CheckReport(warnings, highest, doubts + answers.undecided)
    return CheckReport(answers.findings + warnings, highest, answers.undecided, bool(script.endings))


def _put_in_doubt(explorers: Iterable[Explorer], facts: Sequence[Fact], budget: Budget) -> dict[Fact, str]:
    """The facts that were reached, but perhaps only by putting off what cannot be put off, and why."""
    in_doubt: dict[Fact, str] = {}
    confirmed: set[Fact] = set()
    for explorer in explorers:
        won = [fact for fact in facts if explorer.reachable.get(fact) and fact not in confirmed]
        if doubts := list(_what_cannot_be_put_off(explorer.start.model)):
            losable = [fact for fact in won if explorer.losses.get(fact, True)]
            missing = never_seen_reached(explorer.relaxation, losable, explorer.plays, budget)
            in_doubt |= dict.fromkeys(missing, ". Or ".join(doubts))
            won = [fact for fact in won if fact not in missing]
        confirmed.update(won)
    return {fact: doubt for fact, doubt in in_doubt.items() if fact not in confirmed}


def _what_cannot_be_put_off(model: StoryModel) -> Iterator[str]:
    if events := '" or "'.join(list(untimely_events(model))[:3]):
        advice = "let a Prop or a character start it"
        yield f'only one that puts off "{events}" was found, which starts by itself; {advice}'
    if levels := '" or "'.join(model.untimely_portals[:3]):
        advice = "ask for a flag instead of the level's not being cleared"
        yield f'only one that may pass the portal of "{levels}" without clearing it was found; {advice}'
