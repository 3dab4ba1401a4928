"""Which save comes from which, with no help from clocks.

Each sitting, from a load or a new game until quitting, has a random name and counts its saves. A save
carries the counts of all the sittings that led to it: a version vector.
"""

import secrets
from collections.abc import Mapping

Lineage = Mapping[str, int]


def new_sitting() -> str:
    return secrets.token_urlsafe(9)


def advanced(lineage: Lineage, sitting: str) -> dict[str, int]:
    return {**lineage, sitting: lineage.get(sitting, 0) + 1}


def descends_from(later: Lineage, earlier: Lineage) -> bool:
    """Whether all the play that led to one save also led to the other. A save descends from itself."""
    return bool(earlier) and all(later.get(sitting, 0) >= count for sitting, count in earlier.items())


def union(*lineages: Lineage) -> dict[str, int]:
    sittings = dict.fromkeys(sitting for lineage in lineages for sitting in lineage)
    return {sitting: max(lineage.get(sitting, 0) for lineage in lineages) for sitting in sittings}


def successor(*lineages: Lineage) -> dict[str, int]:
    """Later than them all, and unlike what another device that chose otherwise would make."""
    return advanced(union(*lineages), new_sitting())
