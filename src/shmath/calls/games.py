"""Starting, watching and playing games."""

import re
from dataclasses import dataclass, field

from shmath.calls.declaring import Calls
from shmath.calls.sites import Seated, Site
from shmath.formats.refusals import BAD_REQUEST
from shmath.formats.views import TypedDict
from shmath.table.decisions import open_table
from shmath.table.head_start import head_start
from shmath.table.log import Log, log
from shmath.table.pacing import is_same_wait
from shmath.table.refusals import FORBIDDEN
from shmath.table.requests import Earlier, GameWish, HintSwitch, HintWish, Move, Rematch, Withdraw
from shmath.table.views import TableView, record

MAX_PAGE = 32  # characters in the name that a page gives itself
calls = Calls()


@dataclass(frozen=True)
class PageMove(Move):
    page: str = field(default="", metadata={"max_length": MAX_PAGE})


@dataclass(frozen=True)
class Skip:
    seq: int = field(metadata={"strict": True})


class HeadStartView(TypedDict):
    head_start: int


class NewGameView(TypedDict):
    id: str
    token: str


@calls("GET", "games/{game}", head=True)
async def watch(
    site: Site, game: str, cursor: str | None = None, after: str | None = None, page: str = ""
) -> TableView:
    visitor = await site.visit(game)
    if after is not None and not re.fullmatch("-?[0-9]{1,18}", after):
        raise BAD_REQUEST(field="after", _why="should be a whole number")
    return await visitor.wait(cursor, None if after is None else int(after), page[:MAX_PAGE])


@calls("POST", "games/{game}/actions")
async def act(_: Site, visitor: Seated, move: PageMove) -> TableView:
    return await visitor.ask(move, move.page)


@calls("POST", "games/{game}/skip")
async def skip(_: Site, visitor: Seated, wish: Skip) -> TableView:
    await visitor.catch_up()
    if is_same_wait(visitor.table, wish.seq):
        visitor.hurry()
    return visitor.view()


@calls("POST", "games", status=201)
async def create_game(site: Site, wish: GameWish) -> NewGameView:
    token, holder = site.new_token()
    opening = open_table(wish, holder, site.dealer)
    site.spend("new_games")  # only now, so that a refused wish costs nothing
    await site.add_game(opening, holder)
    return {"id": opening.deal.id, "token": token}


@calls("POST", "head-start")
async def work_out_head_start(_: Site, earlier: Earlier) -> HeadStartView:
    return {"head_start": head_start(earlier.margins)}


@calls("PUT", "games/{game}/margins")
async def bring_margins(_: Site, visitor: Seated, earlier: Earlier) -> TableView:
    return await visitor.ask(earlier)


@calls("POST", "games/{game}/hint")
async def hint(_: Site, visitor: Seated, wish: HintWish) -> TableView:
    return await visitor.ask(wish)


@calls("PUT", "games/{game}/hints")
async def switch_hints(_: Site, visitor: Seated, switch: HintSwitch) -> TableView:
    if visitor.table.deal.class_code:  # there the teacher decides
        raise FORBIDDEN()
    return await visitor.ask(switch)


@calls("POST", "games/{game}/rematch", rate="new_games")
async def rematch(_: Site, visitor: Seated, wish: Rematch) -> TableView:
    return await visitor.ask(wish)


@calls("DELETE", "games/{game}/rematch")
async def withdraw(_: Site, visitor: Seated) -> TableView:
    return await visitor.ask(Withdraw())


@calls("GET", "games/{game}/record", media="text/plain")
async def game_record(site: Site, game: str) -> str:
    visitor = await site.visit(game, fresh=True)
    return record(visitor.table, visitor.names)


@calls("GET", "games/{game}/log")
async def game_log(site: Site, game: str) -> Log:
    visitor = await site.visit(game, to_play=True, fresh=True)
    return log(visitor.table, visitor.seats)
