"""Writes an account's pairs: a row for each, and a row for each milestone that it has reached."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from kithway.content import Game
from kithway.server.storage.stored import Dates, bond_columns
from kithway.server.storage.tables import milestones, relationships
from kithway.stages import Stage
from kithway.story import Bond, StageChanged, pair_key
from kithway.story.updates import follow_renames

_OF_ACCOUNT = relationships.c.account == bindparam("whose")
_ADD_PAIR = insert(relationships)
_SET_PAIR = update(relationships).where(
    _OF_ACCOUNT, relationships.c.character_a == bindparam("a"), relationships.c.character_b == bindparam("b")
)
_ADD_MILESTONES = insert(milestones).inline()


class PairRows(NamedTuple):
    """One account's rows, within one transaction. Writing returns the changes of stage that it has stored."""

    connection: Connection
    account: str
    now: float

    def write(
        self, changed: Mapping[str, Bond], stored: Mapping[str, Bond], dates: Dates
    ) -> list[StageChanged]:
        """`stored` is what the rows hold so far."""
        steps = []
        for key, bond in changed.items():
            if old := stored.get(key):
                names = {"whose": self.account, "a": bond.pair[0], "b": bond.pair[1]}
                self.connection.execute(_SET_PAIR, self._columns(bond, dates[key]) | names)
            else:
                old = Bond(bond.pair)
                self._add(bond, dates[key], self.now, self.now)
            self._add_milestones(bond, dates[key], old.milestones)
            steps += _steps(bond, old.stage)
        return steps

    def rewrite(
        self, game: Game, bonds: Mapping[str, Bond], changed: Mapping[str, Bond], dates: Dates
    ) -> list[StageChanged]:
        """After a change to the game, which may have renamed pairs and milestones. They keep their times."""
        people, old_rows, steps = {game.script.hero, *game.script.characters}, {}, []
        for row in self.connection.execute(select(relationships).where(_OF_ACCOUNT), {"whose": self.account}):
            a, b = sorted(follow_renames(game.renames, n, people) for n in (row.character_a, row.character_b))
            old_rows[pair_key((a, b))] = row
        self.drop()
        for key, bond in bonds.items():
            old = old_rows.get(key)
            created_at = old.created_at if old else min([self.now, *dates[key]])
            is_as_it_was = old and key not in changed and old.stage == bond.stage
            self._add(bond, dates[key], created_at, old.updated_at if old and is_as_it_was else self.now)
            self._add_milestones(bond, dates[key], [])
            steps += _steps(bond, old.stage if old else Stage.STRANGER)
        return steps

    def drop(self) -> None:
        """Their milestones go with them."""
        self.connection.execute(delete(relationships).where(_OF_ACCOUNT), {"whose": self.account})

    def _add(self, bond: Bond, dates: list[float], created_at: float, updated_at: float) -> None:
        times = {"created_at": created_at, "updated_at": updated_at}
        self.connection.execute(_ADD_PAIR, self._key(bond) | bond_columns(bond, dates) | times)

    def _add_milestones(self, bond: Bond, dates: list[float], known: list[str]) -> None:
        if new := [name for name in bond.milestones if name not in known]:
            lines = zip(bond.history, accumulate(dates, max), strict=False)
            reached = {record.milestone: date for record, date in lines}
            # A hook may give a milestone a longer name than a game's files can.
            rows = [
                {"milestone_code": name[:100], "achieved_at": reached.get(name, self.now)} for name in new
            ]
            self.connection.execute(_ADD_MILESTONES, [self._key(bond) | row for row in rows])

    def _columns(self, bond: Bond, dates: list[float]) -> dict[str, Any]:
        return bond_columns(bond, dates) | {"updated_at": self.now}

    def _key(self, bond: Bond) -> dict[str, Any]:
        return {"account": self.account, "character_a": bond.pair[0], "character_b": bond.pair[1]}


def _steps(bond: Bond, old_stage: int) -> list[StageChanged]:
    return [StageChanged(bond.pair, Stage(stage), Stage(stage + 1)) for stage in range(old_stage, bond.stage)]
