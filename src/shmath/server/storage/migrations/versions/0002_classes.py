"""Classes, and the class that a game belongs to."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "classes",
        Column("code", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("document", Text, nullable=False),
    )
    op.add_column("games", Column("room", Text))
    op.create_index("ix_games_room", "games", ["room"])
