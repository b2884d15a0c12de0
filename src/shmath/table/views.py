"""What a seat may be shown. Each field is listed here; nothing is made by deleting secrets."""

import json
import zlib
from collections.abc import Mapping, Sequence
from copy import copy
from typing import NotRequired

from shmath.bots import CHARACTERS, FLAWLESS, LEVELS
from shmath.coach.arithmetic import arithmetic
from shmath.coach.hints import hint, suggestion
from shmath.coach.points import FOCUS, points
from shmath.coach.views import ArithmeticView, arithmetic_view
from shmath.core.captures import Capture
from shmath.core.equations import Operator
from shmath.core.errors import ShmathError
from shmath.core.game import PRACTICE, Game, unasked_tag
from shmath.core.position import SEATS, Phase, Position, Seat
from shmath.core.rules import AS_LEARNT, Rules
from shmath.formats.records import write_record
from shmath.formats.views import (
    CaptureView,
    ProgressView,
    TypedDict,
    capture_view,
    card_text,
    progress_view,
    seat_name,
)
from shmath.learning.evidence import Evidence
from shmath.learning.facts import FACTS, Fact
from shmath.table import guide
from shmath.table.computer_seat import side_tags
from shmath.table.deal import Company, Computer
from shmath.table.drama import Ending, ReactionView, Series, ending, reaction, series
from shmath.table.focus import Focus
from shmath.table.head_start import Source
from shmath.table.pacing import last_look
from shmath.table.state import Table, missed_tag

WAY_STEP = 3  # of a hint: from here it has named the card and the operation


class PlayerView(TypedDict):
    name: str
    bot: str | None
    hints: bool
    here: bool
    side: int
    tries: int | None
    waits: bool
    flawless: bool
    rules: Rules
    tables: list[int]
    practice: bool  # the deal is arranged for her
    asked: bool  # to point out what the other has missed
    rival: str  # only the seats are told, and whoever may yet take one


class HintView(TypedDict):
    step: int
    last: bool
    exists: bool
    own: str | None
    operator: Operator | None
    answer: str | None
    target: str | None
    fact: str | None


class PointsView(TypedDict):
    total: int
    captures: int
    catches: int
    runs: int
    focus: NotRequired[int]  # in a practice deal


class FocusView(TypedDict):
    fact: str
    known: int  # how often it has earned the bonus
    shines: bool
    cards: list[str]  # that make it now, while it shines


class OutcomeView(TypedDict):
    """One seat's, as the row that closes the game in her diary has it."""

    done: bool
    won: bool
    earned: bool
    margin: int | None
    head_start: int
    tried: bool


class ResultView(TypedDict):
    winner: Seat | None
    resigned: Seat | None
    earned: bool
    margin: int  # stars captured, first less second
    next_head_start: tuple[int, int]  # of a rematch, for those who are first and second now
    catching_up: Seat | None  # whose head start this game has shrunk
    outcomes: dict[Seat, OutcomeView]
    look: int  # milliseconds for the last turn to be seen
    series: Series | None
    piles: dict[Seat, list[str]]
    arithmetic: dict[Seat, ArithmeticView]


class TableView(ProgressView):
    id: str
    seq: int
    cursor: str
    you: Seat | None
    seats: list[Seat]
    opponent: str
    players: dict[Seat, PlayerView | None]
    head_start: tuple[int, int]
    head_start_from: Source
    practice: bool
    focus: list[FocusView]
    tables: list[int]
    hint: HintView | None
    slip: str | None
    tries_left: int | None
    out_of_tries: bool
    products: dict[str, int]
    missed: CaptureView | None
    met: dict[Seat, list[tuple[str, Evidence]]]
    sums: dict[Seat, list[tuple[str, int, Evidence | None]]]
    points: dict[Seat, PointsView]
    reaction: ReactionView | None
    ending: Ending | None
    tally: list[int]
    result: ResultView | None
    offers: list[Seat]
    rematch: str | None
    guide: NotRequired[CaptureView | None]


class RuleSetView(TypedDict):
    name: Rules
    operators: list[Operator]
    either_order: bool
    says_product: bool


class SiteView(TypedDict):
    app: str
    rule_sets: list[RuleSetView]  # in the order that a child meets them
    bots: list[str]
    opponents: list[str]
    public_url: str | None
    network_url: str | None
    network_urls: list[str]
    local_url: str | None


def site_view(
    public_url: str | None = None, network_urls: Sequence[str] = (), local_url: str | None = None
) -> SiteView:
    return {
        "app": "shmath",
        "rule_sets": [
            {
                "name": rules,
                "operators": list(rules.rule_set.operators),
                "either_order": rules.rule_set.either_order,
                "says_product": rules.rule_set.says_product,
            }
            for rules in AS_LEARNT
        ],
        "bots": [*LEVELS],
        "opponents": [*CHARACTERS],
        "public_url": public_url,
        "network_url": next(iter(network_urls), None),
        "network_urls": list(network_urls),
        "local_url": local_url,
    }


class RefusalView(TypedDict):
    code: str
    message: str
    facts: dict[str, str | int]
    cause: NotRequired[str]  # where it is finer than the code


def refusal_view(refusal: ShmathError) -> RefusalView:
    truth = f". {refusal.facts['truth']}" if "truth" in refusal.facts else ""
    shown = RefusalView(code=refusal.code, message=f"{refusal}{truth}", facts=refusal.facts)
    if refusal.cause != refusal.code:
        shown["cause"] = refusal.cause
    return shown


def cursor_of(shown: Mapping[str, object]) -> str:
    """A checksum, so that it is the same on every node and tells nothing more than the view."""
    return f"{zlib.crc32(json.dumps(shown).encode()):08x}"


def own_names(table: Table) -> list[str]:
    return [table.player(seat).name for seat in (0, 1)]


def view(
    table: Table, seats: list[int], names: Sequence[str] = (), here: Sequence[bool] = (True, True)
) -> TableView:
    """The table as the holder of `seats` sees it; with no seats, as a watcher does."""
    game, position, names = table.game, table.game.position, names or own_names(table)
    acting = position.actor in seats
    you = position.actor if acting else seats[0] if seats else None
    focus = None if you is None else table.focuses.get(you)
    shown: TableView = {
        **progress_view(position, game.turns),  # type: ignore[typeddict-item]
        "id": table.deal.id,
        "seq": table.seq,
        "cursor": "",
        "you": seat_name(you),
        "seats": [SEATS[seat] for seat in seats],
        "opponent": str(table.deal.opponent),
        "players": {
            SEATS[seat]: {
                "name": names[seat],
                "bot": player.bot,
                "hints": player.hints,
                "here": here[seat],
                "side": table.side(seat),
                "tries": player.tries,
                "waits": player.waits,
                "flawless": player.bot in FLAWLESS,
                "rules": table.own_sums[seat].rules,
                "tables": sorted(table.own_sums[seat].tables),
                "practice": seat in table.focuses,
                "asked": table.is_asked(seat),
                "rival": player.rival if seats or None in table.players else "",
            }
            if player
            else None
            for seat, player in enumerate(table.players)
        },
        "head_start": game.head_start,
        "head_start_from": table.head_start.source,
        "practice": game.is_practice,
        "focus": _focus(table, focus) if focus else [],
        "tables": sorted(focus.tables) if focus else [],
        "hint": _hint(position, table.hint_step) if acting and table.hint_step else None,
        "slip": _slip(table, position.actor or 0) if acting else None,
        "tries_left": table.tries_left(position.actor or 0) if acting else None,
        "out_of_tries": table.out_of_tries in seats,
        "products": _products(table) if acting else {},
        "missed": _missed(table, seats),
        "met": {SEATS[seat]: _evidence(table, seat) for seat in seats},
        "sums": {
            SEATS[seat]: [(str(fact), said, shows) for fact, said, shows in table.sums_given(seat)]
            for seat in seats
        },
        "points": {name: seat_points(table, seat) for seat, name in enumerate(SEATS)},
        "reaction": reaction(table),
        "ending": ending(game),
        "tally": list(table.tally),
        "result": _result(table) if game.is_over else None,
        "offers": [SEATS[seat] for seat in sorted(table.offers)],
        "rematch": table.rematch,
    }
    if table.deal.opponent is Company.GUIDE and acting:
        action = guide.scripted(table.seq, position)
        shown["guide"] = capture_view(action) if isinstance(action, Capture) else None
    shown["cursor"] = cursor_of(shown)
    return shown


def _products(table: Table) -> dict[str, int]:
    """By own card: what the actor has worked out with the card in play."""
    position = table.game.position
    if not (table.written and position.in_play):
        return {}
    played = position.in_play.rank
    facts = {str(own): Fact.between(played, Operator.MULTIPLY, own.rank) for own in position.mine}
    return {own: fact.result for own, fact in facts.items() if fact in table.written}


def _focus(table: Table, focus: Focus) -> list[FocusView]:
    """A shining fact tells of a capture, so it waits until her unaided look is over."""
    position, known = table.game.position, _known(table, focus)
    helped = position.actor == position.mover == focus.seat and bool(table.wrong or table.hint_step)
    passed = position.phase is Phase.CHALLENGE and position.mover == focus.seat
    captures = position.captures() if helped or passed else []
    cards = {focus.used_in(each): [str(each.played), str(each.own)] for each in captures}
    just_made = focus.uses(table.game.turns[-1:])
    return [
        {
            "fact": str(fact),
            "known": known.count(fact),
            "shines": fact in cards or fact in just_made,
            "cards": cards.get(fact, []),
        }
        for fact in focus.facts
    ]


def _known(table: Table, focus: Focus) -> list[Fact]:
    met = table.facts_met(focus.seat)
    return [fact for fact, shows in met if shows is Evidence.KNOWN and fact in focus.facts]


def _slip(table: Table, seat: int) -> str | None:
    """The fact that she has just got wrong, if she may be shown a way to it."""
    opponent = table.deal.opponent
    allowed = isinstance(opponent, Computer) or table.player(seat).hints
    if not (table.wrong and allowed) or opponent is Company.GUIDE:
        return None
    if not (said := table.game.position.rules.rule_set.sum_in(table.wrong[-1])):
        return None
    fact = Fact.between(*said[:3])
    still_wrong = said[3] != fact.result and fact not in table.written
    return str(fact) if still_wrong and str(fact) in FACTS else None


def _missed(table: Table, seats: list[int]) -> CaptureView | None:
    """What the computer let go. Only during its next turn: later it could be a hint."""
    turn = table.game.turns[-1] if table.game.turns else None
    if not turn or turn.capture or turn.mover not in seats or not table.player(1 - turn.mover).bot:
        return None
    capture = suggestion(turn.holding)
    return capture_view(capture) if capture else None


def _evidence(table: Table, seat: int) -> list[tuple[str, Evidence]]:
    return [(str(fact), shows) for fact, shows in table.facts_met(seat) if shows]


def seat_points(table: Table, seat: int) -> PointsView:
    won = points(table.game.turns[: table.handed_over.get(seat)], seat)
    shown = PointsView(total=sum(won), captures=won.captures, catches=won.catches, runs=won.runs)
    if focus := table.focuses.get(seat):
        shown["focus"] = FOCUS * len(_known(table, focus))
        shown["total"] += shown["focus"]
    return shown


def _hint(position: Position, step: int) -> HintView:
    given = hint(position, step)
    capture = suggestion(position) if step >= WAY_STEP else None
    return {
        "step": step,
        "last": given.is_last,
        "exists": given.exists,
        "own": card_text(given.own),
        "operator": given.operator,
        "answer": given.answer.in_numbers() if given.answer else None,
        "target": card_text(given.target),
        "fact": str(Fact.of(capture.equation)) if capture else None,
    }


def outcome(game: Game, seat: int) -> OutcomeView:
    done, won, score = game.resigned is None, game.winner == seat, game.position.score
    captures = [turn.unaided for turn in game.turns if turn.capture and turn.mover == seat]
    return {
        "done": done,
        "won": won,
        "earned": won and done and not any(game.head_start) and 2 * sum(captures) > len(captures),
        "margin": score[seat] - score[1 - seat] if done else None,
        "head_start": game.head_start[seat] - game.head_start[1 - seat],
        "tried": arithmetic(game.turns, seat).tried,
    }


def _result(table: Table) -> ResultView:
    game = table.game
    first, second = game.position.score
    outcomes = {name: outcome(game, seat) for seat, name in enumerate(SEATS)}

    def pile(seat: int) -> list[str]:
        made = [turn.capture for turn in game.turns if turn.mover == seat and turn.capture]
        won = [card for capture in made for card in capture.cards if card.is_high]
        return list(map(str, sorted(won)))

    return {
        "winner": seat_name(game.winner),
        "resigned": seat_name(game.resigned),
        "earned": any(each["earned"] for each in outcomes.values()),
        "margin": first - second,
        "next_head_start": table.next_head_start.by_seat,
        "catching_up": seat_name(table.head_start.shrunk_for(table.next_head_start)),
        "outcomes": outcomes,
        "look": last_look(game),
        "series": series(table),
        "piles": {name: pile(seat) for seat, name in enumerate(SEATS)},
        "arithmetic": {
            name: arithmetic_view(arithmetic(game.turns, seat)) for seat, name in enumerate(SEATS)
        },
    }


def missed_tags(table: Table) -> dict[str, str]:
    """A record's turns only count the wrong equations, so tags name their facts."""
    missed = {missed_tag(seat): " ".join(table.facts_missed(seat)) for seat in (0, 1)}
    return {tag: keys for tag, keys in missed.items() if keys}


def record(table: Table, names: Sequence[str] = ()) -> str:
    """Only at the end: before that it would show the covered discards."""
    table.check_over()
    game, tags = copy(table.game), {}
    for seat, name in enumerate(names or own_names(table)):
        if shown := name or (table.player(seat).bot or "").title():
            tags[str(SEATS[seat])] = shown
    game.tags = tags | (PRACTICE if game.is_practice else {}) | missed_tags(table)
    for seat in (0, 1):
        game.tags |= {} if table.game.was_asked(seat) else unasked_tag(seat)
    game.tags |= side_tags(table, game)
    return write_record(game)
