"""Taking a child's name out of her games. There may be thousands, so none is replayed."""

import json
from collections.abc import Collection, Iterable
from dataclasses import replace

from sqlalchemy import Connection, bindparam, func, select

from shmath.server.storage.schema import events, tokens
from shmath.server.storage.store import add_events
from shmath.table.events import Kind, Player

Seat = tuple[str, int]  # its holder and its side, which both last through rematches
_BATCH = 500  # ids in one query
_events = events.c
_OF_GAME = _events.game == bindparam("id")
_FIRST_GAME = select(tokens.c.topic).where(tokens.c.digest == bindparam("holder"))
_SITTINGS = (
    select(_events.game, _events.number, _events.seat, _events.text)
    .where(_events.game.in_(bindparam("ids", expanding=True)), _events.kind == Kind.SIT.value)
    .order_by(_events.game, _events.number)
)
_REMATCH = select(_events.text).where(_OF_GAME, _events.kind == Kind.REMATCH.value)
_LENGTH = select(func.max(_events.number) + 1).where(_OF_GAME)
_REWRITE = events.update().where(_OF_GAME, _events.number == bindparam("at"))


def erase_names(
    db: Connection, seats: Iterable[Seat], games: Collection[str], name: str
) -> set[str]:
    """From these seats, and from those of these games that bear this name; in every rematch too.

    Answers the games that changed.
    """
    ids, hers, changed = list(games) if name else [], set[tuple[str, int | None]](seats), set()
    for start in range(0, len(ids), _BATCH):
        sittings = db.execute(_SITTINGS, {"ids": ids[start : start + _BATCH]})
        players = (Player(**json.loads(each.text)) for each in sittings)
        hers |= {(player.holder, player.side) for player in players if player.name == name}
    for holder, side in hers:
        game = db.scalar(_FIRST_GAME, {"holder": holder})
        while game:
            if _erase_from(db, game, holder, side, name):
                changed.add(game)
            game = db.scalar(_REMATCH, {"id": game})
    return changed


def _erase_from(db: Connection, game: str, holder: str, side: int | None, name: str) -> bool:
    sittings = [
        (each.number, each.seat, Player(**json.loads(each.text)))
        for each in db.execute(_SITTINGS, {"ids": [game]})
    ]
    held = {seat: player for _, seat, player in sittings if player.holder == holder}

    def is_hers(player: Player) -> bool:
        if side is None or player.side is None:  # a game from before sides were kept
            return len(held) == 1 or player.name == name
        return len(held) == 1 or player.side == side

    named = {
        seat: player
        for seat, player in held.items()
        if (player.name or player.rival) and is_hers(player)
    }
    if not named:
        return False
    # She sits down again with no name, which every node's cache learns as it learns a move. A
    # rematch that was decided on an old copy then loses the race for the next number.
    again = [replace(player, name="", rival="").sits(seat) for seat, player in named.items()]
    add_events(db, game, db.execute(_LENGTH, {"id": game}).scalar_one(), again)
    for number, seat, player in sittings:
        if seat in named:
            text = replace(player, name="", rival="").sits(seat).text
            db.execute(_REWRITE, {"id": game, "at": number, "text": text})
    return True
