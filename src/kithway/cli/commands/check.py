"""`kithway check`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, GameArgument, JsonOption, Profile, ProfileOption, print_json

if TYPE_CHECKING:
    from kithway.check import CheckReport
    from kithway.findings import Finding

EXIT_STATUS = {"proved": 0, "faulty": 1, "unknown": 3}
MAX_SHOWN = 12
NOUNS = {
    "unreachable_event": "event",
    "unreachable_level": "level",
    "unobtainable_item": "item",
    "unfinishable_quest": "quest",
}


def check(
    game: GameArgument = BUNDLED_GAME,
    budget: Annotated[
        float, typer.Option(min=0, metavar="SECONDS", help="How long to explore before saying unknown.")
    ] = 60,
    profile: ProfileOption = Profile.PRODUCTION,
    story_only: Annotated[
        bool,
        typer.Option("--story-only", help="Leave the ground out: assume that every place can be reached."),
    ] = False,
    pictures: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Draw each finding about the ground on its map.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Lint a game, and prove that it can always be finished."""
    report, drawn = _check(game, profile, budget, pictures, ground=not story_only)
    if as_json:
        print_json(report.as_json() | ({"pictures": list(map(str, drawn))} if pictures else {}))
    else:
        print("\n".join([*(f"picture: {path}" for path in drawn), *_lines(report)]))
    raise typer.Exit(EXIT_STATUS[report.verdict])


def _check(
    folder: str, profile: Profile, budget: float, pictures: Path | None, *, ground: bool
) -> tuple[CheckReport, list[Path]]:
    from rich.console import Console
    from rich.progress import Progress

    from kithway.check import CheckReport
    from kithway.check import check as check_game
    from kithway.content import GameError, load_game

    try:
        game = load_game(folder, profile)
    except GameError as error:
        return CheckReport(
            error.findings,
            undecided=["the story, which cannot be explored until the game loads"],
            ground=False,
        ), []
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Checking", total=None)
        report = check_game(
            game,
            budget,
            lambda done, total: progress.update(task, completed=done, total=total),
            ground=ground,
        )
    if pictures is None:
        return report, []
    from kithway.draw.map_sketch import draw_findings

    return report, draw_findings(game, report.findings, pictures)


def _undecided(questions: list[str]) -> Iterator[str]:
    """Of those that are open for the same reason, only the first."""
    by_reason: dict[str, list[str]] = {}
    for question in questions:
        by_reason.setdefault(question.partition(": ")[2] or question, []).append(question)
    for first, *others in list(by_reason.values())[:MAX_SHOWN]:
        yield f"undecided: {first}"
        if others:
            yield f"       and so {len(others)} more (in --json)"
    if left_out := sum(map(len, list(by_reason.values())[MAX_SHOWN:])):
        yield f"undecided: {left_out} more, which are in --json"


def _lines(report: CheckReport) -> Iterator[str]:
    causes = [finding for finding in report.findings if finding.because is None]
    for finding in sorted(causes, key=lambda finding: (finding.severity == "error", finding.place)):
        yield f"{finding.place}: {finding.severity}: {finding.message} [{finding.code}]"
        steps = [f"{number:>5}. {_step(step)}" for number, step in enumerate(finding.route or (), start=1)]
        if len(steps) > MAX_SHOWN + 1:
            yield f"       (steps 1 to {len(steps) - MAX_SHOWN} are in --json)"
            steps = steps[-MAX_SHOWN:]
        yield from steps
        if following := [other for other in report.findings if other.because is finding]:
            yield f"       and so {_consequences(following)}"
    yield from _undecided(report.undecided)
    if report.highest_stages:
        yield "highest stages: " + ", ".join(
            f"{who} {stage.name}" for who, stage in report.highest_stages.items()
        )
    counts = _counted(finding.severity for finding in causes)
    safe = "and no play ends in a dead end" if report.has_ending else "but no event has ending: true"
    assuming = f", assuming that {' and that '.join(report.assumed)}" if report.assumed else ""
    yield {
        "proved": f"proved: everything can be reached, {safe}{assuming}",
        "faulty": "faulty",
        "unknown": "unknown: no fault was found, but not everything was decided",
    }[report.verdict] + (f" ({counts})" if counts else "")


def _consequences(findings: Iterable[Finding]) -> str:
    """Such as "32 more events, 2 more levels (in --json)"."""
    counts = Counter(NOUNS.get(finding.code, finding.code) for finding in findings)
    parts = ["a dead end"] * bool(counts.pop("dead_end", 0))
    lost = counts.pop("missable", 0)
    parts += [f"{n} more {noun}{'s' * (n > 1)}" for noun, n in sorted(counts.items())]
    parts += [f"{lost} more thing{'s' * (lost > 1)} that can be missed"] * bool(lost)
    return f"{', '.join(parts)} (in --json)"


def _counted(severities: Iterable[str]) -> str:
    listed = list(severities)
    counts = ((listed.count(kind), kind) for kind in ("error", "warning"))
    return ", ".join(f"{count} {kind}{'s' * (count > 1)}" for count, kind in counts if count)


def _step(step: Mapping[str, object]) -> str:
    if "event" in step:
        return f"{step['event']} with {step['character']}, choice {step['choice']}"
    if "wait_days" in step:
        return f"wait {step['wait_days']} day{'s' * (step['wait_days'] != 1)}"
    if "go" in step:
        return f"go to {step['x']}, {step['y']} in {step['go']}"
    if verb := next((verb for verb in ("open_door", "switch") if verb in step), None):
        deed = "open the door" if verb == "open_door" else "throw the switch"
        return f"{deed} with the id {step[verb]} in {step['level']}"
    key, subject = next(iter(step.items()))
    return f"{key.partition('_')[0]} {subject}"
