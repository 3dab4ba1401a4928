"""Fits a saved state to a script that has been edited since.

Nothing is known by its position alone, which any added line would shift. A choice, a detour, a `once` and an
item of a group are each known by their text, and found again as whatever in their node is most like it.
"""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher, get_close_matches

from kithway.expressions import Value, type_of
from kithway.yarn.program import Branch, Instruction, Jump, Node, Offer, Pick, Program, Say
from kithway.yarn.state import Frame, RunnerState

_ALIKE = 0.6


def landmarks(node: Node, at: int) -> list[str]:
    """The texts at a choice or a detour, and then that of the line before it."""
    before = next((each for each in reversed(node.instructions[:at]) if isinstance(each, Say)), None)
    return [*_texts(node.instructions[at]), before.template.source if before else ""]


def _texts(instruction: Instruction) -> list[str]:
    if isinstance(instruction, Offer):
        return [arm.template.source for arm in instruction.arms if arm.template]
    if isinstance(instruction, Jump) and instruction.returns:
        return [instruction.node if isinstance(instruction.node, str) else "{...}"]
    return []


def fit_state(state: RunnerState, program: Program, renamed: Callable[[str], str] = str) -> bool:
    """Change a state that waits at a choice, or is not running. `renamed` gives a node's title today.

    Returns False if the choice is gone. The runner is then stopped.
    """
    fitted = dict(_fitted_variables(state.variables, program, renamed))
    state.variables.clear()
    state.variables.update(fitted)
    was_waiting, state.offered = bool(state.offered), []
    if not state.stack:
        return True
    *callers, last = state.stack
    choice = _found_again(last, Offer, program, renamed) if was_waiting else None
    detours = [_found_again(frame, Jump, program, renamed) for frame in callers]
    state.stack = [*filter(None, detours), choice] if choice and all(detours) else []
    return bool(state.stack)


def _found_again(
    frame: Frame, kind: type[Offer | Jump], program: Program, renamed: Callable[[str], str]
) -> Frame | None:
    title, (*old_texts, old_before) = renamed(frame.node.partition(".")[0]), frame.landmarks or [""]
    step = 1 if kind is Jump else 0  # A detour's frame is already past it.
    found = []
    for node in (node for node in program.nodes.values() if node.title == title):
        for at, instruction in enumerate(node.instructions):
            if isinstance(instruction, kind) and _texts(instruction):
                *texts, before = new = landmarks(node, at)
                olds = map(renamed, old_texts) if kind is Jump else old_texts
                likeness = [max(_likeness(old, text) for text in texts) for old in olds]
                if max(likeness, default=0) >= _ALIKE:
                    score = sum(likeness) + _likeness(old_before, before)
                    found.append(((score, -abs(at + step - frame.at)), Frame(node.name, at + step, new)))
    return max(found, key=lambda entry: entry[0])[1] if found else None


def _likeness(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio()


def _fitted_variables(
    kept: dict[str, Value], program: Program, renamed: Callable[[str], str]
) -> Iterator[tuple[str, Value]]:
    """What no longer exists is kept, in case it comes back. A value of the wrong type is dropped."""
    unused: dict[str, list[str]] = {}
    keys = dict.fromkeys(key for node in program.nodes.values() for key in _count_keys(node) if key)
    for key in keys:
        if key not in kept:
            kind, title, text = key.split(" ", 2)
            unused.setdefault(f"{kind} {title} ", []).append(text)
    for key, value in kept.items():
        if key.startswith("$"):
            if key not in program.variables or type_of(program.variables[key].start) is type_of(value):
                yield key, value
        elif key.startswith("visits "):
            yield f"visits {renamed(key.removeprefix('visits '))}", value
        elif key not in keys and key.count(" ") >= 2:
            kind, title, text = key.split(" ", 2)
            prefix = f"{kind} {renamed(title)} "
            alike = get_close_matches(text, unused.get(prefix, []), n=1, cutoff=_ALIKE)
            if alike:
                unused[prefix].remove(alike[0])
            yield prefix + alike[0] if alike else key, value
        else:
            yield key, value


def _count_keys(node: Node) -> Iterator[str]:
    for instruction in node.instructions:
        if isinstance(instruction, Branch):
            yield instruction.guard.once
        elif isinstance(instruction, Offer | Pick):
            for arm in instruction.arms:
                yield from (arm.guard.once, arm.picks)
