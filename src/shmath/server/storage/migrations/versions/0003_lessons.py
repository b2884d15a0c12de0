"""Results apart from their class. What a class has played so far is its first lesson."""

import json
from datetime import date

from alembic import op
from sqlalchemy import Column, Integer, Text, text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "results",
        Column("class_code", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("pupil", Text, nullable=False),
        Column("lesson", Integer),
        Column("work", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    db = op.get_bind()
    began = "SELECT min(created) FROM games WHERE room = code"
    for code, kept, first in db.execute(
        text(f"SELECT code, document, ({began}) FROM classes")
    ).all():
        document = json.loads(kept)
        if first is not None:
            document |= {"lessons": [str(date.fromtimestamp(first))], "in_lesson": True}
        played = {key for each in document["pairings"] for key in each["pupils"]}
        for key, pupil in document["pupils"].items():
            pupil["played"] = key in played
        changed = {"code": code, "document": json.dumps(document, ensure_ascii=False)}
        db.execute(text("UPDATE classes SET document = :document WHERE code = :code"), changed)
