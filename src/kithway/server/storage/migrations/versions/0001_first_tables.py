"""The first tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.mysql import LONGBLOB, LONGTEXT

revision = "0001"
down_revision = None

Json = sa.Text().with_variant(LONGTEXT(), "mysql")
Hash = sa.String(64)


def upgrade() -> None:
    _table("games", sa.Column("id", sa.String(100), primary_key=True))
    _table(
        "accounts",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("username", sa.String(64)),
        sa.Column("username_key", Hash),
        sa.Column("password_hash", sa.String(255)),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("content", Hash, nullable=False),
        sa.Column("calendar_hours", sa.Double, nullable=False),
        sa.Column("calendar_at", sa.Double, nullable=False),
        sa.Column("facts", Json, nullable=False),
    )
    _table(
        "tokens",
        sa.Column("hash", Hash, primary_key=True),
        _owner(),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    _table(
        "tries",
        sa.Column("hash", Hash, primary_key=True),
        sa.Column("count", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    _table(
        "relationships",
        _owner(primary_key=True),
        sa.Column("character_a", sa.String(100), primary_key=True),
        sa.Column("character_b", sa.String(100), primary_key=True),
        sa.Column("stage", sa.Integer, nullable=False),
        sa.Column("affinity", sa.Integer, nullable=False),
        sa.Column("bond", Json, nullable=False),
    )
    _table(
        "event_log",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        _owner(),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("request", Json, nullable=False),
        sa.Column("idempotency_key", Hash),
        sa.Column("answer", Json),
    )
    _table(
        "saves",
        _owner(primary_key=True),
        sa.Column("slot", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("sha256", Hash, nullable=False),
        sa.Column("summary", Json, nullable=False),
        sa.Column("zlib_body", sa.LargeBinary().with_variant(LONGBLOB(), "mysql"), nullable=False),
    )
    _index("accounts_username_key", "accounts", "username_key", unique=True)
    _index("tokens_account", "tokens", "account")
    _index("tokens_expires_at", "tokens", "expires_at")
    _index("event_log_idempotency_key", "event_log", "account", "idempotency_key", unique=True)
    _index("event_log_created_at", "event_log", "created_at")


# MariaDB commits each change of schema by itself, so a migration that was cut off must be able to run again.


def _table(name: str, *columns: sa.Column[Any]) -> None:
    if not sa.inspect(op.get_bind()).has_table(name):
        op.create_table(
            name, *columns, mysql_engine="InnoDB", mysql_charset="utf8mb4", mysql_collate="utf8mb4_bin"
        )


def _index(name: str, table: str, *columns: str, unique: bool = False) -> None:
    if not sa.inspect(op.get_bind()).has_index(table, name):
        op.create_index(name, table, columns, unique=unique)


def _owner(**options: Any) -> sa.Column[str]:
    key = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    return sa.Column("account", sa.String(32), key, nullable=False, **options)
