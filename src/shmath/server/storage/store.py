"""The queries for games and presence. A game is one row, plus events that are only appended."""

import json
import secrets
import time
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, func, select

from shmath.core.cards import read_cards, spaced
from shmath.core.rules import Rules
from shmath.server.storage import schema
from shmath.server.storage.database import Database
from shmath.server.storage.nudges import Nudges
from shmath.table.deal import Deal, read_opponent
from shmath.table.events import Event, Kind, Opening
from shmath.table.state import Table

_games, _events, _presence = schema.games.c, schema.events.c, schema.presence.c
_PING_BYTES = 48 * 1024
# The busiest statements are built once.
_APPEND = schema.events.insert()
_GAME = select(schema.games).where(_games.id == bindparam("id"))
_EVENTS = (
    select(_events.kind, _events.seat, _events.text)
    .where(_events.game == bindparam("id"), _events.number >= bindparam("start"))
    .order_by(_events.number)
)
_LENGTHS = select(
    _games.id,
    select(func.max(_events.number) + 1).where(_events.game == _games.id).scalar_subquery(),
).where(_games.id.in_(bindparam("ids", expanding=True)))


class Store:
    def __init__(self, address: str) -> None:
        self.database = Database(address)
        self.nudges = Nudges(self.database)
        self._pinged = float("-inf")

    async def ping(self) -> None:
        """Writes more than a move does, at most once a second while all is well."""
        now, node = time.monotonic(), f"{self.nudges.node} health"
        if max(now - 1, self.database.failed) < self._pinged:
            return

        def work(db: Connection) -> None:
            row = {"node": node, "visitors": secrets.token_hex(_PING_BYTES // 2), "written": 0}
            db.execute(schema.presence.insert(), row)
            db.execute(schema.presence.delete().where(_presence.node == node))

        await self.database.write(work)
        self._pinged = now

    async def add_game(self, deal: Deal, events: Sequence[Event], token: str | None) -> None:
        def work(db: Connection) -> None:
            insert_game(db, deal, events)
            insert_token(db, token, deal.id)

        await self.database.write(work)

    async def append(
        self,
        game: str,
        start: int,
        events: Sequence[Event],
        token: str | None = None,
        rematch: Opening | None = None,
    ) -> None:
        """Raises ConflictError if the game already has an event numbered `start`."""

        def work(db: Connection) -> None:
            add_events(db, game, start, events)
            insert_token(db, token, game)
            if rematch:
                insert_game(db, *rematch)
            self.nudges.send(db, game)

        await self.database.write(work)

    async def table(self, game: str) -> Table | None:
        def work(db: Connection) -> Table | None:
            row = db.execute(_GAME, {"id": game}).first()
            if row is None:
                return None
            deck, tally = read_cards(row.deck), tuple(json.loads(row.tally))
            opponent, code = read_opponent(row.opponent), row._mapping[_games.class_code]
            deal = Deal(row.id, Rules(row.rules), deck, opponent, row.pace, tally, code)
            return Table(deal, _read_events(db, game, 0))

        return await self.database.read(work)

    async def events(self, game: str, start: int) -> list[Event]:
        return await self.database.read(lambda db: _read_events(db, game, start))

    async def lengths(self, games: list[str]) -> dict[str, int]:
        """How many events each of these games has; a deleted game is left out."""
        return await self.database.read(
            lambda db: {game: count for game, count in db.execute(_LENGTHS, {"ids": games})}  # noqa: C416
        )

    async def knows(self, token: str) -> bool:
        query = select(schema.tokens.c.topic).where(schema.tokens.c.digest == token)
        return await self.database.read(lambda db: db.scalar(query) is not None)

    async def share_visitors(self, seen: dict[tuple[str, str], float], expired: float) -> None:
        """Replace this node's one row of visitors, and drop the rows of nodes long silent."""
        visitors = json.dumps([(*key, round(at, 1)) for key, at in seen.items()])
        row = {"node": self.nudges.node, "visitors": visitors, "written": time.time()}
        old = (_presence.node == self.nudges.node) | (_presence.written < expired)

        def work(db: Connection) -> None:
            db.execute(schema.presence.delete().where(old))
            if seen:
                db.execute(schema.presence.insert(), row)

        await self.database.write(work)

    async def visitors_elsewhere(self) -> list[tuple[str, str, float]]:
        query = select(_presence.visitors).where(_presence.node != self.nudges.node)
        rows = await self.database.read(lambda db: db.scalars(query).all())
        return [visitor for row in rows for visitor in json.loads(row)]

    def close(self) -> None:
        self.nudges.stop()
        self.database.close()


def insert_game(db: Connection, deal: Deal, events: Sequence[Event]) -> None:
    written = {
        "deck": spaced(deal.deck),
        "opponent": str(deal.opponent),
        "tally": json.dumps(deal.tally),
    }
    db.execute(schema.games.insert(), deal._asdict() | written | {"created": time.time()})
    add_events(db, deal.id, 0, events)


def add_events(db: Connection, game: str, start: int, events: Sequence[Event]) -> None:
    rows = [{"game": game, "number": n, **each._asdict()} for n, each in enumerate(events, start)]
    db.execute(_APPEND, rows)


def _read_events(db: Connection, game: str, start: int) -> list[Event]:
    rows = db.execute(_EVENTS, {"id": game, "start": start}).all()
    return [Event(Kind(kind), seat, text) for kind, seat, text in rows]


def insert_token(db: Connection, token: str | None, topic: str) -> None:
    if token:
        db.execute(schema.tokens.insert(), {"digest": token, "topic": topic})
