"""A class's diaries, which are children that it owns, and what is cached about them."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("children", Column("class_code", Text))
    op.add_column("children", Column("diary", Text))
    op.create_index("ix_children_diary", "children", ["class_code", "diary"], unique=True)
    op.create_table(
        "class_cache",
        Column(
            "class_code", Text, ForeignKey("classes.code", ondelete="CASCADE"), primary_key=True
        ),
        Column("kind", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("text", Text, nullable=False),
    )
