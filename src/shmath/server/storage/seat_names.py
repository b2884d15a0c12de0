"""Taking a child's name out of the games that she sat at."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace

from sqlalchemy import Connection, select

from shmath.server.storage.schema import events, tokens
from shmath.server.storage.store import add_events, read_table
from shmath.table.events import Kind, Player

Seat = tuple[str, int]  # its holder and its side, which both last through rematches
_events = events.c
_BATCH = 500  # ids in one query


def seats_named(db: Connection, games: Collection[str], name: str) -> set[Seat]:
    """The seats of these games that bear this name."""
    ids, found = list(games) if name else [], set()
    for start in range(0, len(ids), _BATCH):
        sittings = select(_events.game, _events.text).where(
            _events.game.in_(ids[start : start + _BATCH]), _events.kind == Kind.SIT
        )
        named = {game for game, text in db.execute(sittings) if json.loads(text)["name"] == name}
        for table in filter(None, (read_table(db, game) for game in named)):
            hers = [seat for seat in (0, 1) if table.player(seat).name == name]
            found |= {(table.player(seat).holder, table.side(seat)) for seat in hers}
    return found


def erase_names(db: Connection, seats: Iterable[Seat]) -> list[str]:
    """In each seat's first game and in every rematch. Answers the games that changed."""
    changed = []
    for holder, side in sorted(seats):
        game = db.scalar(select(tokens.c.topic).where(tokens.c.digest == holder))
        while game and (table := read_table(db, game)):
            held = table.seats_of(holder)
            for seat in held:
                if table.player(seat).name and (len(held) == 1 or table.side(seat) == side):
                    # She sits down again with no name, which every node's cache learns as it
                    # learns a move. A rematch decided on an old copy loses the race for the number.
                    nameless = replace(table.player(seat), name="").sits(seat)
                    add_events(db, game, table.length, [nameless])
                    _blank(db, game, seat)
                    changed.append(game)
            game = table.rematch
    return changed


def _blank(db: Connection, game: str, seat: int) -> None:
    sittings = (_events.game == game) & (_events.seat == seat) & (_events.kind == Kind.SIT)
    for number, text in db.execute(select(_events.number, _events.text).where(sittings)).all():
        nameless = replace(Player(**json.loads(text)), name="").sits(seat).text
        db.execute(events.update().where(sittings, _events.number == number), {"text": nameless})
