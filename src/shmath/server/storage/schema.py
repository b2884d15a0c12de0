"""The tables as they are today. A change here needs a migration; a test compares the two."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("rules", Text, nullable=False),
    Column("deck", Text, nullable=False),
    Column("opponent", Text, nullable=False),
    Column("pace", Integer, nullable=False),
    Column("tally", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("room", Text, key="class_code"),
    Index("ix_games_room", "class_code"),
)

classes = Table(
    "classes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("document", Text, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("text", Text, nullable=False),
    sqlite_with_rowid=False,
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("topic", Text, nullable=False, index=True),
)

presence = Table(
    "presence",
    metadata,
    Column("node", Text, primary_key=True),
    Column("visitors", Text, nullable=False),
    Column("written", Double, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("class_code", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("pupil", Text, nullable=False),
    Column("lesson", Integer),
    Column("work", Text, nullable=False),
    sqlite_with_rowid=False,
)
