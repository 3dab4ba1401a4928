"""How one item of a line group or a node group is picked, from those whose conditions pass."""

from collections.abc import Callable

from kithway.yarn.program import Arm

Rank = Callable[[Arm, int], tuple[int, ...]]
"""From an item and how often it has been picked, its rank. The lowest wins."""

DEFAULT = "random_best_least_recently_seen"

IN_ROUNDS = "random_best_in_rounds"
"""As the default, but once every open item has been picked, the group's counts begin again. So an item that
opens late is not repeated until it has caught up, and a group has few enough states to be proved."""

STRATEGIES: dict[str, Rank] = {
    "first": lambda arm, picked: (),
    "random": lambda arm, picked: (),
    "best": lambda arm, picked: (-arm.complexity,),
    "best_least_recently_seen": lambda arm, picked: (picked, -arm.complexity),
    DEFAULT: lambda arm, picked: (picked, -arm.complexity),
    IN_ROUNDS: lambda arm, picked: (picked, -arm.complexity),
}
"""Among equals, those whose name begins with `random` roll a die, and the others take the first."""
