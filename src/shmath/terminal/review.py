"""What `shmath review` prints."""

from collections.abc import Iterator

from shmath.coach.arithmetic import Arithmetic, arithmetic
from shmath.coach.choices import Choice, Verdict
from shmath.coach.hints import suggestion
from shmath.coach.reasons import Discard, Odds, Open, Reason, Stars, Threat, reasons
from shmath.coach.review import Figures, Review, review
from shmath.coach.unweighed import unweighed_review
from shmath.coach.views import review_view
from shmath.core.captures import Capture
from shmath.core.game import Game, Turn
from shmath.core.position import Action, Call
from shmath.engine import NATIVE
from shmath.formats.positions import write_position
from shmath.terminal.reports import outcome, player_names, say

_BAR = 10
_CALLS = {Call.DRAW: "draw", Call.PASS: "no capture", Call.ALLOW: "allow the discard"}


def show(game: Game, as_json: bool) -> None:
    if not game.is_level:
        say(unweighed_review(game), "\n".join(_unweighed_lines(game)), as_json)
        return
    found = review(game, NATIVE.analyze)
    say(review_view(game, found), "\n".join(_lines(game, found)), as_json)


def _lines(game: Game, found: Review) -> Iterator[str]:
    names = player_names(game)
    width = max(len("Player"), *map(len, names))
    yield outcome(game)
    if game.is_practice:
        yield "This was a practice deal: its cards were arranged."
    heading = "" if game.is_practice else "  Luck"
    yield f"\nThe chances are those of the first player ({names[0]}); ~ marks an estimate."
    yield f"Turn  {'Player':{width}}  {'Play':29}{'Verdict':8}{heading}  Chances"
    dealt = _percent(found.start.first, found.start.exact)
    yield f"{'':{width + 8}}{'the deal':{39 + len(heading)}}{dealt:>5}"
    for each in found.turns:
        verdict = "" if each.verdict is Verdict.FORCED else each.verdict
        chances = each.chances
        luck = "" if each.luck is None else f"  {round(100 * each.luck):+4}"
        yield (
            f"{each.number:4}  {names[each.turn.mover]:{width}}  {_play(each.turn):29}{verdict:8}"
            f"{luck}  {_percent(chances.first, chances.exact):>5}"
            f" {'#' * round(_BAR * chances.first):.<{_BAR}}"
        )
    for name, figures in zip(names, found.figures, strict=True):
        yield f"\n{name}"
        yield from _figures(figures)
    if found.moments:
        yield "\nKey moments"
    for number, choice in found.moments:
        yield from _moment(number, names[choice.position.actor or 0], choice)


def _unweighed_lines(game: Game) -> Iterator[str]:
    names = player_names(game)
    width = max(len("Player"), *map(len, names))
    why = "two rule sets" if game.start.their_rules else "a head start"
    yield outcome(game)
    yield f"With {why} the winning chances are not known, so this is the arithmetic alone."
    yield f"\nTurn  {'Player':{width}}  {'Play':38}Missed"
    for number, turn in enumerate(game.turns, 1):
        missed = _action(found) if turn.passed and (found := suggestion(turn.holding)) else ""
        yield f"{number:4}  {names[turn.mover]:{width}}  {_play(turn):38}{missed}".rstrip()
    for seat, name in enumerate(names):
        yield f"\n{name} ({game.start.rules_of(seat)})"
        yield _arithmetic(arithmetic(game.turns, seat))


def _percent(value: float, exact: bool) -> str:
    return f"{'' if exact else '~'}{value:.0%}"


def _play(turn: Turn) -> str:
    if not turn.drawn:
        return _action(turn.capture or Call.DRAW)
    end = f"{'pointed ' * turn.passed}{_action(turn.capture)}" if turn.capture else "discard"
    return f"draw {turn.drawn.name}, {end}"


def _action(action: Action) -> str:
    if isinstance(action, Capture):
        equation = action.equation
        wins = f" wins {equation.result.name}" if equation.product else ""
        return "take " * action.from_discard + equation.in_numbers() + wins
    return _CALLS[action]


def _arithmetic(sums: Arithmetic) -> str:
    return (
        f"  Arithmetic  captures spotted: {sums.found} of {sums.available},"
        f" {sums.unaided} unaided; wrong equations: {sums.wrong}; pointed out: {sums.caught}"
    )


def _figures(figures: Figures) -> Iterator[str]:
    strategy = figures.strategy
    yield _arithmetic(figures.arithmetic)
    yield (
        f"  Strategy    good choices: {strategy.choices - strategy.mistakes} of {strategy.choices};"
        f" the costliest lost {strategy.worst:.0%} of winning chances"
    )
    if figures.net_luck is None:
        return
    moved = round(100 * figures.net_luck)
    yield f"  Luck        the deal and every card after it moved the chances by {moved:+} points"


def _moment(number: int, name: str, choice: Choice) -> Iterator[str]:
    what = "missed a capture" if choice.verdict is Verdict.MISSED else "had a better choice"
    yield f"\nTurn {number}: {name} {what}.{' These values are exact.' * choice.exact}"
    yield f"  {write_position(choice.position)}"
    for label, action, value in (
        ("Played", choice.action, choice.value),
        ("Best", choice.best, choice.best_value),
    ):
        yield f"  {label}: {_action(action)} ({_percent(value, choice.exact)})"
        yield from (f"    {_reason(each)}" for each in reasons(choice.position, action))


def _reason(reason: Reason) -> str:
    match reason:
        case Stars(stars):
            return f"The capture wins {_stars(stars)}."
        case Odds(count, starred, unseen):
            return f"{count} of the {unseen} unseen cards would capture, {starred} with a star."
        case Open(card, count, unseen):
            return f"It leaves the mover's {card} open to {count} of the {unseen} unseen cards."
        case Threat(count, unseen):
            return f"{count} of the {unseen} unseen cards would win the next player a star."
        case Discard(card, _, equation, stars):
            return f"The next player can take the {card}: {equation} wins {_stars(stars)}."


def _stars(count: int) -> str:
    return {0: "no stars", 1: "1 star"}.get(count, f"{count} stars")
