"""Games, their events, tokens and presence."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        Column("rules", Text, nullable=False),
        Column("deck", Text, nullable=False),
        Column("opponent", Text, nullable=False),
        Column("pace", Integer, nullable=False),
        Column("tally", Text, nullable=False),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "events",
        Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("kind", Text, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("text", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tokens",
        Column("digest", Text, primary_key=True),
        Column("topic", Text, nullable=False, index=True),
    )
    op.create_table(
        "presence",
        Column("node", Text, primary_key=True),
        Column("visitors", Text, nullable=False),
        Column("written", Double, nullable=False),
    )
