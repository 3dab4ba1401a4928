"""One account's story as rows: the player's facts in the account's own, and one for each pair."""

from collections.abc import Iterator, Mapping, MutableMapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, null, select, union_all

from kithway.server.errors import NotSignedIn
from kithway.server.storage.tables import accounts, relationships
from kithway.stages import Stage
from kithway.story import Bond, StoryState, pair_key

Dates = Mapping[str, list[float]]
"""By pair, the real time of each line of its history. A line's own `at` is on the calendar."""


@dataclass(slots=True)
class _DatedBond:
    bond: Bond
    dates: list[float]


_FACTS = TypeAdapter(StoryState)
_BOND = TypeAdapter(_DatedBond)
_IN_COLUMNS = {"bond": {"stage", "affinity"}}

_OWN = ("revision", "content", "created_at", "calendar_hours", "calendar_at")
# One statement, so that it sees one moment without a transaction.
_WHOLE = union_all(
    select(accounts.c.facts, null(), null(), *accounts.c[_OWN]).where(accounts.c.id == bindparam("id")),
    select(*relationships.c["bond", "stage", "affinity"], *(null() for _ in _OWN)).where(
        relationships.c.account == bindparam("id")
    ),
)


class Stored(NamedTuple):
    """Requests share it through the cache, so nothing in it is ever changed."""

    state: StoryState
    dates: Dates
    facts: str
    revision: int
    content: str
    created_at: float
    calendar_hours: float
    calendar_at: float


def load(connection: Connection, account: str) -> Stored:
    own, bonds, dates = None, {}, {}
    for text, stage, affinity, *columns in connection.execute(_WHOLE, {"id": account}).all():
        if stage is None:
            own = text, columns
            continue
        dated = _BOND.validate_json(text)
        dated.bond.stage, dated.bond.affinity = Stage(stage), affinity
        key = pair_key(dated.bond.pair)
        bonds[key], dates[key] = dated.bond, dated.dates
    if own is None:
        raise NotSignedIn  # It was deleted a moment ago.
    state = _FACTS.validate_json(own[0])
    state.bonds = bonds
    return Stored(state, dates, own[0], *own[1])


def facts_text(state: StoryState) -> str:
    return _FACTS.dump_json(replace(state, bonds={})).decode()


def own_facts(stored: Stored) -> StoryState:
    """A copy that shares nothing, without the bonds."""
    return _FACTS.validate_json(stored.facts)


def bond_columns(bond: Bond, dates: list[float]) -> dict[str, Any]:
    text = _BOND.dump_json(_DatedBond(bond, dates), exclude=_IN_COLUMNS).decode()
    return {"stage": int(bond.stage), "affinity": bond.affinity, "bond": text}


class BorrowedBonds(MutableMapping[str, Bond]):
    """Copies a shared bond when it is first used, so an event costs the same however many pairs there are."""

    def __init__(self, shared: Mapping[str, Bond]) -> None:
        self._shared = shared
        self._own: dict[str, Bond] = {}

    def changed(self) -> dict[str, Bond]:
        return {key: bond for key, bond in self._own.items() if bond != self._shared.get(key)}

    def __getitem__(self, key: str) -> Bond:
        if key not in self._own:
            shared = _DatedBond(self._shared[key], [])
            self._own[key] = _BOND.validate_json(_BOND.dump_json(shared)).bond
        return self._own[key]

    def __setitem__(self, key: str, bond: Bond) -> None:
        self._own[key] = bond

    def __delitem__(self, key: str) -> None:
        raise TypeError("play never removes a pair")

    def __iter__(self) -> Iterator[str]:
        return iter({**self._shared, **self._own})

    def __len__(self) -> int:
        return len(self._shared.keys() | self._own.keys())
