"""Finds the groups of floors that need not be regions of their own."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from kithway.ground.atlas.links import Links
from kithway.ground.atlas.records import Step
from kithway.ground.envelope.floors import Floor
from kithway.ground.premises import Mask, is_met


def owners_of_fringes(
    links: Links, sure: Iterable[Step], hops: Mapping[tuple[Floor, Floor], list[Mask]]
) -> dict[int, int]:
    """A fringe may be reached from a region, surely leads back, and is good for nothing else.

    It counts as part of that region, its owner. Whatever may be done from it may be done from there.
    """
    owners: dict[int, int] = {}
    steps: dict[int, list[Step]] = defaultdict(list)
    for step in sure:
        steps[links.group(step.start)].append(step)
    sources: dict[int, set[int]] = defaultdict(set)
    for (start, end), masks in hops.items():
        if 0 in masks:
            sources[links.group(end.number)].add(links.group(start.number))

    def owner(place: int) -> int:
        return owner_of(owners, links.group(place))

    def adds_nothing(step: Step, to: int) -> bool:
        if step.uses is None and isinstance(step.end, int):
            return owner(step.end) in (to, owner(step.start)) or links.leads(to, step.end, step.needs)
        is_round_trip = not isinstance(step.end, int) or step.end == step.start
        alike = (other.needs for other in steps.get(to, ()) if aim_of(other) == aim_of(step))
        return is_round_trip and is_met(alike, step.needs)

    count = -1
    while count < len(owners):
        count = len(owners)
        for group, own in steps.items():
            ends = (owner(s.end) for s in own if isinstance(s.end, int) and not s.needs and aim_of(s) is None)
            for to in () if group in owners else dict.fromkeys(ends):
                if to != group and to in map(owner, sources[group]) and all(adds_nothing(s, to) for s in own):
                    owners[group] = to
                    break
    return owners


def aim_of(step: Step) -> int | None:
    """The object that a step is for."""
    return step.uses or step.switch if isinstance(step.end, int) else step.end.exit


def owner_of(owners: dict[int, int], group: int) -> int:
    while group in owners:
        group = owners[group]
    return group
