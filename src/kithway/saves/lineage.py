"""Which save comes from which, with no help from clocks.

Each session, from a load or a new game until quitting, has a random name and counts its saves. A save
carries the counts of all the sessions that led to it: a version vector.
"""

import secrets
from collections.abc import Mapping

Lineage = Mapping[str, int]


def new_session() -> str:
    return secrets.token_urlsafe(9)


def advanced(lineage: Lineage, session: str) -> dict[str, int]:
    return {**lineage, session: lineage.get(session, 0) + 1}


def descends_from(later: Lineage, earlier: Lineage) -> bool:
    """Whether all the play that led to one save also led to the other. A save descends from itself."""
    return bool(earlier) and all(later.get(session, 0) >= count for session, count in earlier.items())


def union(*lineages: Lineage) -> dict[str, int]:
    sessions = dict.fromkeys(session for lineage in lineages for session in lineage)
    return {session: max(lineage.get(session, 0) for lineage in lineages) for session in sessions}


def successor(*lineages: Lineage) -> dict[str, int]:
    """Later than them all, and unlike what another device that chose otherwise would make."""
    return advanced(union(*lineages), new_session())
