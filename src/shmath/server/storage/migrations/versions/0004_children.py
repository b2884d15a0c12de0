"""Children: their keys, their diaries and the seats that bear their names."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, Text

revision = "0004"
down_revision = "0003"


def _hers() -> Column[int]:
    link = ForeignKey("children.id", ondelete="CASCADE")
    return Column("child", BigInteger, link, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "children",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("settings", Text, nullable=False),
        Column("rows", Integer, nullable=False),
        Column("size", BigInteger, nullable=False),
        Column("changes", Integer, nullable=False),
        Column("touched", Double, nullable=False, index=True),
    )
    op.create_table(
        "child_keys",
        Column("digest", Text, primary_key=True),
        Column("child", BigInteger, index=True),
        Column("ended", Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "child_rows",
        _hers(),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("stamp", BigInteger, nullable=False),
        Column("start", BigInteger, nullable=False),
        Column("id", Text, nullable=False),
        Column("text", Text, nullable=False),
    )
    op.create_index("ix_child_rows_id", "child_rows", ["child", "id"], unique=True)
    op.create_table(
        "child_changes",
        _hers(),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("stamp", BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "child_seats",
        _hers(),
        Column("holder", Text, primary_key=True),
        Column("side", Integer, primary_key=True, autoincrement=False),
        sqlite_with_rowid=False,
    )
    totals = op.create_table(
        "child_totals",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("children", Integer, nullable=False),
        Column("size", BigInteger, nullable=False),
    )
    op.bulk_insert(totals, [{"id": 1, "children": 0, "size": 0}])
