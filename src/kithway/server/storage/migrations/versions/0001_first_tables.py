"""The first tables."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.mysql import LONGBLOB, LONGTEXT

from kithway.server.storage.migrations.steps import add_index, add_table

revision = "0001"
down_revision = None

Json = sa.Text().with_variant(LONGTEXT(), "mysql")
Hash = sa.String(64)


def upgrade() -> None:
    add_table("games", sa.Column("id", sa.String(100), primary_key=True))
    add_table(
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
    add_table(
        "tokens",
        sa.Column("hash", Hash, primary_key=True),
        _owner(),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    add_table(
        "tries",
        sa.Column("hash", Hash, primary_key=True),
        sa.Column("count", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    add_table(
        "relationships",
        _owner(primary_key=True),
        sa.Column("character_a", sa.String(100), primary_key=True),
        sa.Column("character_b", sa.String(100), primary_key=True),
        sa.Column("stage", sa.Integer, nullable=False),
        sa.Column("affinity", sa.Integer, nullable=False),
        sa.Column("bond", Json, nullable=False),
    )
    add_table(
        "event_log",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        _owner(),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("request", Json, nullable=False),
        sa.Column("idempotency_key", Hash),
        sa.Column("answer", Json),
    )
    add_table(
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
    add_index("accounts_username_key", "accounts", "username_key", unique=True)
    add_index("tokens_account", "tokens", "account")
    add_index("tokens_expires_at", "tokens", "expires_at")
    add_index("event_log_idempotency_key", "event_log", "account", "idempotency_key", unique=True)
    add_index("event_log_created_at", "event_log", "created_at")


def _owner(**options: Any) -> sa.Column[str]:
    key = sa.ForeignKey("accounts.id", ondelete="CASCADE")
    return sa.Column("account", sa.String(32), key, nullable=False, **options)
