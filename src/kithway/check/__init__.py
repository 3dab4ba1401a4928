"""Finds what is wrong with a game, and proves that nothing else is.

`lint` looks at the content. The rest explores the story. `formulas`, `moves` and `model` describe what a
player can do, and `hidden` what they leave out; a `situation` does it on the real rules. The `explorer`
decides a goal in four ways: `hope`; `sure`, with `fading`, `tally` and `branches`; `wander`, with its
`tactics`; and `search`. `shorten`, `reasons` and `report` make findings of its answers, and `route` plans
for the bot.
"""

from kithway.check.model.position import RouteStep
from kithway.check.report import CheckReport, check, explore
from kithway.check.route import find_route

__all__ = ["CheckReport", "RouteStep", "check", "explore", "find_route"]
