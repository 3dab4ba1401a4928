"""The schema as it is today. A change here needs a migration. Times are seconds since 1970."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)
from sqlalchemy.dialects.mysql import LONGBLOB, LONGTEXT

metadata = MetaData()

Json = Text().with_variant(LONGTEXT(), "mysql")
Hash = String(64)
Serial = BigInteger().with_variant(Integer(), "sqlite")


def _owner(**options: Any) -> Column[str]:
    return Column(
        "account", String(32), ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False, **options
    )


# The one game that this database serves.
games = Table(
    "games",
    metadata,
    Column("id", String(100), primary_key=True),
)

accounts = Table(
    "accounts",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("username", String(64)),
    # A hash of the folded name, so that no database's collation decides which names are the same.
    Column("username_key", Hash),
    Column("password_hash", String(255)),
    Column("created_at", Double, nullable=False),
    # Random and not counted, so that no cache can match a database that was restored from a backup.
    Column("revision", BigInteger, nullable=False),
    # The fingerprint of the content under which the story was last stored.
    Column("content", Hash, nullable=False),
    Column("calendar_hours", Double, nullable=False),
    Column("calendar_at", Double, nullable=False),
    Column("facts", Json, nullable=False),
    Index("accounts_username_key", "username_key", unique=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Hash, primary_key=True),
    _owner(),
    Column("expires_at", Double, nullable=False),
    Index("tokens_account", "account"),
    Index("tokens_expires_at", "expires_at"),
)

tries = Table(
    "tries",
    metadata,
    Column("hash", Hash, primary_key=True),
    Column("count", Integer, nullable=False),
    Column("expires_at", Double, nullable=False),
)

relationships = Table(
    "relationships",
    metadata,
    _owner(primary_key=True),
    Column("character_a", String(100), primary_key=True),
    Column("character_b", String(100), primary_key=True),
    Column("stage", Integer, nullable=False),
    Column("affinity", Integer, nullable=False),
    # Milestones, history and once-only records.
    Column("bond", Json, nullable=False),
    Column("created_at", Double, nullable=False, server_default="0"),
    Column("updated_at", Double, nullable=False, server_default="0"),
)

_PAIR = ("account", "character_a", "character_b")

# The milestones in `bond` once more, for whoever asks the database. The server writes it and never reads it.
milestones = Table(
    "relationship_milestones",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("account", String(32), nullable=False),
    Column("character_a", String(100), nullable=False),
    Column("character_b", String(100), nullable=False),
    Column("milestone_code", String(100), nullable=False),
    Column("achieved_at", Double, nullable=False),
    ForeignKeyConstraint(_PAIR, list(relationships.c[_PAIR]), ondelete="CASCADE"),
    Index("idx_milestones_relationship", *_PAIR),
    Index("idx_milestones_code", "milestone_code", "achieved_at"),
)

event_log = Table(
    "event_log",
    metadata,
    Column("id", Serial, primary_key=True),
    _owner(),
    Column("created_at", Double, nullable=False),
    Column("request", Json, nullable=False),
    Column("idempotency_key", Hash),
    Column("answer", Json),
    Index("event_log_idempotency_key", "account", "idempotency_key", unique=True),
    Index("event_log_created_at", "created_at"),
)

saves = Table(
    "saves",
    metadata,
    _owner(primary_key=True),
    Column("slot", Integer, primary_key=True, autoincrement=False),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    Column("created_at", Double, nullable=False),
    # The slot was deleted while this was its newest revision.
    Column("deleted", Boolean, nullable=False),
    Column("sha256", Hash, nullable=False),
    # It is empty, as the body is, where a deleted save has made way for the quota and left only its number.
    Column("summary", Json, nullable=False),
    Column("zlib_body", LargeBinary().with_variant(LONGBLOB(), "mysql"), nullable=False),
)
