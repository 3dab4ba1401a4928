"""Changes of schema that can be run twice.

MariaDB and MySQL commit each one by itself, so a migration that was cut off must be able to run again.
"""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.schema import SchemaItem


def add_table(name: str, *parts: SchemaItem) -> None:
    if not sa.inspect(op.get_bind()).has_table(name):
        op.create_table(
            name, *parts, mysql_engine="InnoDB", mysql_charset="utf8mb4", mysql_collate="utf8mb4_bin"
        )


def add_index(name: str, table: str, *columns: str, unique: bool = False) -> None:
    if not sa.inspect(op.get_bind()).has_index(table, name):
        op.create_index(name, table, columns, unique=unique)


def add_column(table: str, column: sa.Column[float]) -> None:
    if all(present["name"] != column.name for present in sa.inspect(op.get_bind()).get_columns(table)):
        op.add_column(table, column)
