"""Explores a game that has scripts, and words what is found in the scripts' own terms."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from kithway.check.budget import Budget
from kithway.check.explorer import Explorer
from kithway.check.goals import starts_of
from kithway.check.model.steps import RouteStep
from kithway.check.model.story_model import StoryModel
from kithway.check.scripts.effects import Unfollowed
from kithway.check.scripts.rewriting import Rewritten
from kithway.check.scripts.unrolling import Fork, Outlet
from kithway.content import Game
from kithway.findings import Finding, Place
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import TRUE, Fact
from kithway.play import travel
from kithway.yarn.program import Offer, Say

CASES = (16, 256, 2048)
"""A calculation is worked out for so many values, and for more only if play can go beyond those."""

SECONDS_FOR_LINES = 3
MOST_FORKS_FOR_LINES = 1000
"""In a larger story, a line is found unreachable only if nothing at all leads to it."""


def rewritten_in_full(game: Game, seconds: float) -> tuple[Rewritten, list[str]]:
    """The game without scripts, and what stands in the way of trusting it."""
    for cases in CASES:
        rewritten = Rewritten(game, cases)
        never = _never_set(rewritten.game, rewritten.unfollowed.values(), seconds / len(CASES))
        met = [each for each, flag in rewritten.unfollowed.items() if flag not in never]
        if not any(each.needs_more_cases for each in met):
            break
    for level, place in rewritten.travels.items():
        if travel.entry_condition(game, level).formula != TRUE or not game.levels[level].is_on_the_world_map:
            advice = "let the player go there by themselves, or check by hand what it opens"
            met.append(Unfollowed(place, f'<<travel>> to "{level}", which is not always open', advice))
    return rewritten, [
        f"{place}: the checker cannot follow {what}; {advice}" for place, what, advice, _ in met
    ]


@lru_cache(maxsize=1)
def rewritten_for_routes(game: Game) -> Rewritten:
    """A route is only a plan, so it need not be known whether the rewriting is complete."""
    return Rewritten(game, CASES[1])


def _never_set(game: Game, flags: Collection[StoryCounter], seconds: float) -> set[StoryCounter]:
    """Those that are proved never to be set, in any role."""
    never = set(flags)
    starts = list(starts_of(StoryModel(game)).values()) if flags else []
    for start in starts:
        explorer = Explorer(start, [Fact(flag) for flag in flags if flag in never], [])
        explorer.explore(Budget(seconds / len(starts)))
        never = {flag for flag in never if explorer.reachable.get(Fact(flag)) is False}
    return never


def in_the_scripts_terms(findings: Iterable[Finding], rewritten: Rewritten) -> list[Finding]:
    """A finding's `because` is still the very one that is in the list."""
    reworded: dict[int, Finding] = {}

    def of(finding: Finding) -> Finding:
        if id(finding) not in reworded:
            cause = finding.because and of(finding.because)
            reworded[id(finding)] = replace(_reworded(finding, rewritten), because=cause)
        return reworded[id(finding)]

    return list(map(of, findings))


def _reworded(finding: Finding, rewritten: Rewritten) -> Finding:
    if not finding.route:
        return finding
    steps = [_step(step) for step in finding.route]
    others = iter(written for written in finding.route if "event" not in written)
    real = rewritten.real_steps(steps)
    finding = replace(finding, route=tuple(step.as_json() if step.event else next(others) for step in real))
    if steps[-1].event not in rewritten.ways:
        return finding

    ways = list(_last_ways(steps, rewritten))
    ways = [way for way in ways if way.place.file]
    blamed = next((way for way in ways if way.option is not None), ways[0] if ways else Outlet(finding.place))
    deed = f'the option "{blamed.text}"' if blamed.option is not None else f'"{real[-1].event}"'
    if finding.code == "endless_talk" and finding.subject in rewritten.names.values():
        loop = _first_loop(rewritten, finding.subject)
        title = loop.stack[-1][0].partition(".")[0]
        message = (
            f'in some plays, after {deed}, the conversation can never leave the node "{title}"; '
            "give it an option that is always open and leads out, or end its loop"
        )
        return replace(finding, subject=title, message=message, place=rewritten.place_of(loop))
    written = rf'after (choice \d+ of )?"{re.escape(steps[-1].event or "")}"'
    message = re.sub(written, lambda _: f"after {deed}", finding.message, count=1)
    return replace(finding, place=blamed.place, message=message)


def _first_loop(rewritten: Rewritten, name: str) -> Fork:
    """The nearest fork that leads back to itself, from the one at which a play is first stuck."""

    def beyond(start: Fork) -> list[Fork]:
        found: dict[Fork, None] = {}
        queue = [start]
        for fork in queue:
            for after in (way.leads_to for way in rewritten.forks[fork]):
                if isinstance(after, Fork) and after not in found:
                    found[after] = None
                    queue.append(after)
        return list(found)

    start = next(fork for fork, named in rewritten.names.items() if named == name)
    return next((fork for fork in (start, *beyond(start)) if fork.stack and fork in beyond(fork)), start)


def _step(written: Mapping[str, object]) -> RouteStep:
    """Only a step of talk matters here."""
    if "event" not in written:
        return RouteStep("wait")
    character, choice = written["character"], int(str(written["choice"]))
    return RouteStep("talk", event=str(written["event"]), character=str(character), choice=choice)


def _last_ways(steps: list[RouteStep], rewritten: Rewritten) -> Iterator[Outlet]:
    """Those of the last script in a route, the latest first."""
    for step in reversed(steps):
        if step.event in rewritten.ways:
            yield rewritten.ways[step.event][step.choice]
        if step.event not in rewritten.ways or step.event in rewritten.openings:
            return


def unreachable_lines(game: Game, never_opened: Collection[str], seconds: float) -> Iterator[Finding]:
    """The first line of each stretch that is proved unreachable. A doubtful one is left alone."""
    rewritten = Rewritten(game, CASES[1], follows_every_line=True)
    ways = (*rewritten.openings.values(), *(way for ways in rewritten.forks.values() for way in ways))
    is_whole, never = not any(isinstance(way.leads_to, Unfollowed) for way in ways), set[StoryCounter]()
    if len(rewritten.forks) <= MOST_FORKS_FOR_LINES:
        plain, unfollowed = rewritten.game, rewritten.unfollowed.values()
        never = _never_set(plain, [*rewritten.marks.values(), *unfollowed], seconds)
        is_whole = never.issuperset(unfollowed)
    if not is_whole:
        return
    script = game.script
    # An event that is never opened has been reported already, so all that it leads to is let off.
    reached = _lines_along(rewritten, never_opened, lambda way: True)
    started = (name for name in rewritten.openings if script.events[name].is_topic or name in script.staged)
    follow_ups = (choice.next_event for event in script.events.values() for choice in event.choices)
    opened = {*started, *filter(None, follow_ups)}
    reached |= _lines_along(rewritten, opened, lambda way: rewritten.marks.get(id(way)) not in never)
    for node in script.book.program.nodes.values():
        said = [each.line for each in node.instructions if isinstance(each, Say)]
        said += [arm.line for each in node.instructions if isinstance(each, Offer) for arm in each.arms]
        missed = [Place(node.file, line) not in reached for line in sorted(said)]
        for number, line in enumerate(sorted(said)):
            if missed[number] and not (number and missed[number - 1]):
                message = (
                    f'no play reaches the lines of "{node.title}"; jump to it, or let something start it'
                    if all(missed)
                    else "no play reaches this line; check the conditions and jumps that come before it"
                )
                yield Finding("unreachable_line", "warning", node.title, Place(node.file, line), message)


def _lines_along(
    rewritten: Rewritten, events: Collection[str], can_be_taken: Callable[[Outlet], bool]
) -> set[Place]:
    ways = [rewritten.openings[name] for name in events if name in rewritten.openings]
    seen: set[Fork] = set()
    for way in ways:
        if isinstance(fork := way.leads_to, Fork) and fork not in seen:
            seen.add(fork)
            ways += filter(can_be_taken, rewritten.forks[fork])
    return {line for way in ways for line in way.lines}
