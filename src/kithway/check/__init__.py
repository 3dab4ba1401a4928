"""Finds what is wrong with a game, and proves that nothing else is.

    report = check(load_game("mygame"))
    for finding in report.findings:
        print(finding.place, finding.message, finding.route)
    print(report.verdict)  # "proved", "faulty" or "unknown"

`lint` looks at the content for slips. The rest of the package explores the story. Take this one:

    events:
      - {id: quarrel, choices: [Sorry, {text: No!, effects: {set_flag: rude}}]}
      - {id: bye, ending: true, prerequisites: {forbidden_flags: rude}}

1. `model` turns it into three moves. The second choice of "quarrel" raises the counter of the flag "rude",
   and the one choice of "bye" needs that counter to be 0. In a game with maps, `terrain` then adds to each
   move what it takes to get to its place.
2. `goals` lists what a player should be able to get: each event, level and collectible, and an ending.
3. `explorer` asks two questions about each goal. Can any play reach it? Can any play lose it for good?
   It tries the `methods` in turn, cheapest first. Here a playout reaches "bye". Another playout is rude,
   and the relaxation then shows that nothing leads from there to an ending.
4. `explaining` cuts that play down to its one step that matters, and words the finding. `report` gathers
   the findings into a verdict.

One rule holds throughout: no method guesses. A finding or a proof is always true. What no method can decide
within the `budget`, and what the model cannot see, is reported as undecided.

Start reading at `report.explore`, which does these four things. Beside them:

- `scripts` first rewrites a game's Yarn as events, so that the rest need not know it.
- `endless` looks for a talk that cannot be left, and `forced` at what goes off by itself.
- `route` and `route_on_foot` use the same model and methods to plan a way to an ending, for the bot.
"""

from kithway.check.model.steps import RouteStep
from kithway.check.report import CheckReport, check, explore
from kithway.check.route import find_route

__all__ = ["CheckReport", "RouteStep", "check", "explore", "find_route"]
