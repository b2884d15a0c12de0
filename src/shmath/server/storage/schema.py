"""The tables as they are today. A change here needs a migration; a test compares the two."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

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

children = Table(
    "children",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),  # random, so never reused
    Column("settings", Text, nullable=False),
    Column("rows", Integer, nullable=False),
    Column("size", BigInteger, nullable=False),
    Column("changes", Integer, nullable=False),
    Column("touched", Double, nullable=False, index=True),
    Column("class_code", Text),  # of the class that owns this copy, if one does
    Column("diary", Text),  # its name there
    Index("ix_children_diary", "class_code", "diary", unique=True),
)

class_cache = Table(
    "class_cache",
    metadata,
    Column("class_code", Text, ForeignKey("classes.code", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("text", Text, nullable=False),
)


def _hers() -> Column[int]:
    link = ForeignKey("children.id", ondelete="CASCADE")
    return Column("child", BigInteger, link, primary_key=True)


child_keys = Table(
    "child_keys",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("child", BigInteger, index=True),
    Column("ended", Text),  # the cause that it is refused with
    sqlite_with_rowid=False,
)

child_rows = Table(
    "child_rows",
    metadata,
    _hers(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("stamp", BigInteger, nullable=False),
    Column("start", BigInteger, nullable=False),  # her size before it, which bounds a page
    Column("id", Text, nullable=False),
    Column("text", Text, nullable=False),
    Index("ix_child_rows_id", "child", "id", unique=True),
)

child_changes = Table(  # to her settings or her seats
    "child_changes",
    metadata,
    _hers(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("stamp", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

child_seats = Table(
    "child_seats",
    metadata,
    _hers(),
    Column("holder", Text, primary_key=True),
    Column("side", Integer, primary_key=True, autoincrement=False),
    sqlite_with_rowid=False,
)

child_totals = Table(  # one row
    "child_totals",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("children", Integer, nullable=False),
    Column("size", BigInteger, nullable=False),
)
