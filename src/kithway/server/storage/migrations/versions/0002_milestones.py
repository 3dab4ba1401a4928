"""A table of milestones, filled from each pair's history, and the times of a pair's row."""

import json
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import sqlalchemy as sa
from alembic import op

from kithway.server.storage.migrations.steps import add_column, add_index, add_table

revision = "0002"
down_revision = "0001"

ACCOUNTS_AT_ONCE = 200
PAIR = ("account", "character_a", "character_b")

accounts = sa.table("accounts", *map(sa.column, ("id", "created_at", "calendar_at")))
pairs = sa.table("relationships", *map(sa.column, (*PAIR, "bond", "created_at", "updated_at")))
milestones = sa.table("relationship_milestones", *map(sa.column, (*PAIR, "milestone_code", "achieved_at")))


def upgrade() -> None:
    for name in ("created_at", "updated_at"):
        add_column(pairs.name, sa.Column(name, sa.Double, nullable=False, server_default="0"))
    add_table(
        milestones.name,
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("account", sa.String(32), nullable=False),
        sa.Column("character_a", sa.String(100), nullable=False),
        sa.Column("character_b", sa.String(100), nullable=False),
        sa.Column("milestone_code", sa.String(100), nullable=False),
        sa.Column("achieved_at", sa.Double, nullable=False),
        sa.ForeignKeyConstraint(PAIR, [f"{pairs.name}.{name}" for name in PAIR], ondelete="CASCADE"),
    )
    add_index("idx_milestones_relationship", milestones.name, *PAIR)
    add_index("idx_milestones_code", milestones.name, "milestone_code", "achieved_at")

    # From here on it is one transaction on every database, together with the new number of the schema.
    connection = op.get_bind()
    connection.execute(sa.delete(milestones))
    after = ""
    batch = sa.select(accounts.c.id).order_by(accounts.c.id).limit(ACCOUNTS_AT_ONCE)
    while ids := connection.scalars(batch.where(accounts.c.id > after)).all():
        after = ids[-1]
        _date_pairs(connection, pairs.c.account.in_(ids))
        rows = connection.execute(sa.select(pairs).where(pairs.c.account.in_(ids))).all()
        if reached := [milestone for row in rows for milestone in _milestones_of(row)]:
            connection.execute(sa.insert(milestones), reached)


def _date_pairs(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    """A pair's own times were not kept, so it gets its account's: when that was made, and last changed."""
    made, changed = (
        sa.select(column).where(accounts.c.id == pairs.c.account).scalar_subquery()
        for column in (accounts.c.created_at, accounts.c.calendar_at)
    )
    undated = sa.update(pairs).where(which, pairs.c.created_at == 0)
    connection.execute(undated.values(created_at=made, updated_at=changed))


def _milestones_of(row: sa.Row[Any]) -> Iterator[dict[str, Any]]:
    stored = json.loads(row.bond)
    lines = zip(stored["bond"]["history"], accumulate(stored["dates"], max), strict=False)
    dates = {line["milestone"]: date for line, date in lines}
    pair = {name: getattr(row, name) for name in PAIR}
    for name in stored["bond"]["milestones"]:
        yield pair | {"milestone_code": name[:100], "achieved_at": dates.get(name, row.created_at)}
