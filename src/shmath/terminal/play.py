"""`shmath play`: a game of typed actions, saved after each one."""

import shlex
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from random import Random

import platformdirs

from shmath.bots import Bot
from shmath.core.cards import read_card
from shmath.core.errors import ShmathError, WrongEquationError, WrongOrderError
from shmath.core.game import Game
from shmath.core.position import SEATS, Phase
from shmath.core.rules import Rules
from shmath.core.text import plain, quoted
from shmath.formats.views import CaptureView
from shmath.table.deal import Company, Computer, Deal, Dealer
from shmath.table.decisions import bot_move, decide
from shmath.table.events import RESIGN, Player
from shmath.table.head_start import HeadStart
from shmath.table.requests import HintWish, Move, Request
from shmath.table.state import Table
from shmath.table.views import HintView, TableView, missed_tags, view
from shmath.terminal import files, picture
from shmath.terminal.own_bots import NamedBot, is_own
from shmath.terminal.reports import outcome, player_names

HUMAN = "human"
PAUSE = 0.8  # seconds before each of the computer's actions, at a real terminal
HELP = """\
Capture: the played card (+ - * /) one of your cards = one of their cards.
A is 1, J 11, Q 12, K 13. Whoever captures more high cards (★: 10, J, Q, K) wins.

  draw          turn up the top card of the stack
  take 8/2=4    capture with the top discard instead
  8/2=4         capture with the drawn card, or point out what your opponent missed
  7*8=56 wins 6 the same in times-tables: the product, or one of its digits, wins a card
  pass          "I see no capture"
  allow         agree that your opponent has none; the card is discarded
  hint          one more step of help
  resign        give up the game
  quit          stop for now; the game is saved"""


def play(
    *,
    opponent: str | None,
    rules: Rules | None,
    second_rules: Rules | None,
    head_start: int | None,
    seed: int | None,
    save: Path | None,
    resume: Path | None,
    hints: bool,
) -> None:
    rng = Random(seed)
    if resume:
        game = _resumed(files.load(resume, seed), rules, second_rules, head_start)
    else:
        game = Game(rules or Rules.STANDARD, seed=seed, second_rules=second_rules)
    # A record from elsewhere names no opponent: it was played by two people.
    if not opponent and is_own(named := game.tags.get("opponent", "")):
        raise ShmathError(
            f"That game was against {quoted(named)}. A record never loads code: to go on, "
            "name the bot again with --opponent"
        )
    opponent = opponent or game.tags.get(
        "opponent", HUMAN if resume or second_rules else "beginner"
    )
    opponent = opponent if is_own(opponent) else opponent.lower()
    if opponent != HUMAN and game.position.their_rules:
        raise ShmathError("Two rule sets need two people: a bot plays on the same sums as you")
    bots = {} if opponent == HUMAN else {opponent: NamedBot(opponent)}
    players = [Player(hints=True)] * 2
    if opponent != HUMAN:
        lot = 1 - (game.position.actor or 0) if resume else rng.randrange(2)
        saved = game.tags.get("computer")
        seat = SEATS.index(saved) if saved in SEATS else lot
        players[seat] = Player(bot=opponent)
        game.tags |= {"computer": SEATS[seat], SEATS[seat]: opponent.rpartition(":")[2].title()}
        game.tags.setdefault(SEATS[1 - seat], "You")
    if opponent != HUMAN or "opponent" in game.tags:
        game.tags["opponent"] = opponent
    if head_start:
        game.head_start = HeadStart(int(bool(players[0].bot)), head_start).by_seat
    path = save or (resume if resume and str(resume) != "-" else _new_path())
    company = Company.LOCAL if opponent == HUMAN else Computer(opponent)
    seated = [player.sits(seat) for seat, player in enumerate(players)]
    table = Table(Deal("", game.position.rules, (), company), seated, game)
    _Sitting(table, Dealer(rng, time.time), path, hints).run(bots)


def _resumed(game: Game, first: Rules | None, second: Rules | None, head_start: int | None) -> Game:
    for seat, wished in enumerate((first, second)):
        if wished not in (None, saved := game.position.rules_of(seat)):
            raise ShmathError(f"The saved game uses the {saved} rules, not {wished}")
    if head_start is not None:
        raise ShmathError("A head start is given before the deal: a saved game keeps its own")
    return game


def _new_path() -> Path:
    folder = platformdirs.user_data_path("shmath", appauthor=False) / "games"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ShmathError(f"Cannot save in {folder}: {error.strerror}. Use --save FILE") from None
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    names = (folder / f"{stamp}{f'-{n}' * bool(n)}.shmath" for n in range(sys.maxsize))
    return next(path for path in names if not path.exists())


class _Sitting:
    def __init__(self, table: Table, dealer: Dealer, path: Path, truths: bool) -> None:
        self.table, self.dealer, self.path, self.truths = table, dealer, path, truths
        self.game, self.names = table.game, player_names(table.game)
        self.alone = isinstance(table.deal.opponent, Computer)
        self.out = picture.console()
        self.typed = files.typed_lines()
        self.piped = not sys.stdin.isatty()  # asked now: the end of the lines closes stdin

    def move(self, seat: int, request: Request) -> TableView:
        """A move's whole way. The record is written from the game, so here applying comes first."""
        decision = decide(self.table, [seat], request, self.dealer)
        self.table.apply(self.table.length, decision.events)
        self.game.tags |= missed_tags(self.table)
        files.save(self.game, self.path)
        if decision.refusal:
            raise _RefusedError from decision.refusal
        return view(self.table, [seat])

    def run(self, bots: Mapping[str, Bot]) -> None:
        if backup := files.save(self.game, self.path, keep_old=True):
            self.out.print(f"What {self.path.name} held before is kept in {backup}")
        self.out.print("Shmath! Type help for the rules and the commands.", style="bold")
        try:
            while (actor := self.game.position.actor) is not None:
                if self.table.acting_bot:
                    time.sleep(PAUSE * self.out.is_terminal)
                    self._act(actor, bot_move(self.table, self.dealer.rng, bots)())
                else:
                    self._ask(actor)
        except (KeyboardInterrupt, EOFError):
            files.save(self.game, self.path)
            words = ["shmath", "play", "--resume", str(self.path)]
            words += [word for name in bots if is_own(name) for word in ("--opponent", name)]
            again = (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)(words)
            self.out.print(f"\nThe game is saved. To go on:\n{again}")
        else:
            self._finish()

    def _ask(self, seat: int) -> None:
        """Read lines until one of them is an action."""
        seen = self._show(seat)
        while self.table.seq == seen["seq"]:
            self.out.print(f"{self._prompt(seen, seat)} > ", end="", style="bold cyan")
            line = next(self.typed, "quit")
            if self.piped:
                self.out.print()
            match plain(line):
                case "":
                    pass
                case "quit" | "exit":
                    raise EOFError
                case word if word.startswith(RESIGN) and not self._sure(seat):
                    pass
                case "help" | "?":
                    self.out.print(HELP)
                case "hint":
                    if given := self.move(seat, HintWish(seen["seq"]))["hint"]:
                        self.out.print(_hint_text(given, seen), style="yellow")
                case _:
                    try:
                        self._act(seat, Move(seen["seq"], line))
                    except _RefusedError as refused:
                        self._refuse(refused.__cause__)

    def _sure(self, seat: int) -> bool:
        """A script is taken at its word."""
        if self.piped:
            return True
        who = "Give up" if self.alone else f"{self.names[seat]}, give up"
        self.out.print(f"{who}? It counts as a loss. Type yes or no > ", end="", style="bold cyan")
        return plain(next(self.typed, "no")) in ("y", "yes")

    def _refuse(self, error: BaseException | None) -> None:
        if isinstance(error, WrongOrderError):
            rule = f"in this game the sum must start with the {error.facts['card']}"
            self.out.print(f"Good thinking! But {rule}. Try another.", style="yellow")
            return
        message = f"{error}."
        if isinstance(error, WrongEquationError):
            message += f" {error.truth}." if self.truths and error.truth else " Try again."
        self.out.print(message, style="red")

    def _show(self, seat: int) -> TableView:
        seen = view(self.table, [seat])
        self.out.print()
        self.out.print(picture.draw(seen, self.names, near=seat))
        return seen

    def _prompt(self, seen: TableView, seat: int) -> str:
        played = seen["drawn"] or seen["discard"]
        card = read_card(played).rank if played else None
        signs, wins = "".join(seen["operators"]), "product wins " * seen["says_product"]
        match seen["phase"]:
            case Phase.CHOOSE:
                ask = f"draw, or take and a sum that starts with {card}" if card else "draw"
            case Phase.CAPTURE:
                ask = f"a sum ({card} {signs} yours = {wins}theirs), or pass"
            case _:
                ask = f"a sum that they missed ({card} {signs} theirs = {wins}yours), or allow"
        return f"Type {ask}" if self.alone else f"{self.names[seat]}, type {ask}"

    def _act(self, seat: int, move: Move) -> None:
        before, seen = self.game.position, self.move(seat, move)
        mover = before.mover
        if self.game.resigned is not None:
            return
        if seen["drawn"]:
            drew = f"drew {read_card(seen['drawn']).name}"
            said = drew if seen["phase"] is Phase.CAPTURE else "saw no capture"
        elif capture := (turn := seen["last"][SEATS[mover]])["capture"]:
            won = f"{_in_full(capture, before.rules)} {'★' * capture['stars']}".strip()
            said = {
                "pointed": f"pointed out {won}, so {self.names[mover]} captured it",
                "took": f"took the discard and captured: {won}",
            }.get(turn["how"], f"captured: {won}")
        else:
            said = (
                "saw no capture, so the card is discarded"
                if seat == mover
                else "allowed the discard"
            )
        self.out.print(f"{self.names[seat]} {said}.", style="green")
        if missed := view(self.table, [mover])["missed"] if not seen["drawn"] else None:
            self.out.print(
                f"There was a capture: {_in_full(missed, before.rules)}.", style="yellow"
            )

    def _finish(self) -> None:
        seen = self._show(int(bool(self.table.player(0).bot)))
        result = seen["result"]
        assert result
        self.out.print(f"\n{outcome(self.game)}", style="bold")
        for seat, name in enumerate(self.names):
            sums, won = result["arithmetic"][SEATS[seat]], seen["points"][SEATS[seat]]["total"]
            spotted = (
                f"{name} spotted {sums['spotted'] - sums['hinted']} of {sums['available']} captures"
            )
            if not self.table.player(seat).bot:
                spotted += f" unaided, and earned {won} points"
            self.out.print(f"{spotted}.")
        self.out.print(f"The record is in {self.path}")


class _RefusedError(Exception):
    """The player tries again. Any other ShmathError, such as a failed save, ends the sitting."""


def _wins(target: str | None, rules: Rules) -> str:
    return f" wins {read_card(target).name}" if target and rules.rule_set.says_product else ""


def _in_full(capture: CaptureView, rules: Rules) -> str:
    return capture["equation"] + _wins(capture["cards"][2], rules)


def _hint_text(given: HintView, seen: TableView) -> str:
    take, wins = "take " * (seen["phase"] is Phase.CHOOSE), _wins(given["target"], seen["rules"])
    if given["answer"]:
        return f"Type {take}{given['answer']}{wins}"
    if given["own"]:
        how = f" with {given['operator'].sign}" if given["operator"] else wins and f": it{wins}"
        return f"Use the {read_card(given['own']).name}{how}."
    card = "the discard" if take else "the drawn card"
    return f"There is {'a' if given['exists'] else 'no'} capture with {card}."
