"""`shmath play`: a game of typed actions, saved after each one."""

import shlex
import sys
import time
from pathlib import Path
from random import Random

import platformdirs

from shmath.bots import Bot, find_bot
from shmath.coach.arithmetic import arithmetic
from shmath.coach.hints import Hint, hint
from shmath.core.captures import Capture, Rules
from shmath.core.errors import ShmathError, WrongEquationError
from shmath.core.game import Game
from shmath.core.notation import plain, read_action
from shmath.core.position import SEATS, Action, Call, Phase
from shmath.terminal import files, table
from shmath.terminal.reports import outcome, player_names

HUMAN = "human"
PAUSE = 0.8  # seconds before each of the computer's actions, at a real terminal
HELP = """\
Capture: the played card (+ - * /) one of your cards = one of their cards.
A is 1, J 11, Q 12, K 13. Whoever captures more high cards (★: 10, J, Q, K) wins.

  draw          turn up the top card of the stack
  take 8/2=4    capture with the top discard instead
  8/2=4         capture with the drawn card, or point out what your opponent missed
  pass          "I see no capture"
  allow         agree that your opponent has none; the card is discarded
  hint          one more step of help
  resign        give up the game
  quit          stop for now; the game is saved"""


def play(
    *,
    opponent: str | None,
    rules: Rules | None,
    seed: int | None,
    save: Path | None,
    resume: Path | None,
    hints: bool,
) -> None:
    rng = Random(seed)
    game = files.load(resume, seed) if resume else Game(rules or Rules.STANDARD, seed=seed)
    if rules not in (None, game.position.rules):
        raise ShmathError(f"The saved game uses the {game.position.rules} rules, not {rules}")
    # A record from elsewhere names no opponent: it was played by two people.
    opponent = (opponent or game.tags.get("opponent", HUMAN if resume else "beginner")).lower()
    bots: dict[int, Bot] = {}
    if opponent != HUMAN:
        lot = 1 - (game.position.actor or 0) if resume else rng.randrange(2)
        saved = game.tags.get("computer")
        seat = SEATS.index(saved) if saved in SEATS else lot
        bots[seat] = find_bot(opponent)
        game.tags |= {"computer": SEATS[seat], SEATS[seat]: opponent.title()}
        game.tags.setdefault(SEATS[1 - seat], "You")
    if bots or "opponent" in game.tags:
        game.tags["opponent"] = opponent
    path = save or (resume if resume and str(resume) != "-" else _new_path())
    _Sitting(game, bots, rng, path, hints).run()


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
    def __init__(
        self, game: Game, bots: dict[int, Bot], rng: Random, path: Path, hints: bool
    ) -> None:
        self.game, self.bots, self.rng, self.path, self.hints = game, bots, rng, path, hints
        self.names = player_names(game)
        self.out = table.console()
        self.typed = files.typed_lines()
        self.piped = not sys.stdin.isatty()  # asked now: the end of the lines closes stdin

    def run(self) -> None:
        if backup := files.save(self.game, self.path, keep_old=True):
            self.out.print(f"What {self.path.name} held before is kept in {backup}")
        self.out.print("Shmath! Type help for the rules and the commands.", style="bold")
        try:
            while (actor := self.game.position.actor) is not None:
                if actor in self.bots:
                    time.sleep(PAUSE * self.out.is_terminal)
                    self._act(self.bots[actor](self.game.position, self.rng), actor)
                else:
                    self._ask(actor)
                files.save(self.game, self.path)
        except (KeyboardInterrupt, EOFError):
            files.save(self.game, self.path)
            again = f"shmath play --resume {shlex.quote(str(self.path))}"
            self.out.print(f"\nThe game is saved. To go on:\n{again}")
        else:
            self._finish()

    def _ask(self, seat: int) -> None:
        """Read lines until one of them is an action."""
        position, steps = self.game.position, 0
        self._show(seat)
        while True:
            self.out.print(f"{self._prompt(seat)} > ", end="", style="bold cyan")
            line = next(self.typed, "quit")
            if self.piped:
                self.out.print()
            match plain(line):
                case "":
                    pass
                case "quit" | "exit":
                    raise EOFError
                case "help" | "?":
                    self.out.print(HELP)
                case "resign":
                    return self.game.resign(seat)
                case "hint":
                    if not (steps and hint(position, steps).is_last):
                        steps += 1
                        self.game.note(hints=1)
                    self.out.print(self._hint_text(hint(position, steps)), style="yellow")
                case _:
                    try:
                        action = read_action(line, position)
                    except ShmathError as error:
                        self._refuse(error)
                    else:
                        return self._act(action, seat)

    def _refuse(self, error: ShmathError) -> None:
        message = f"{error}."
        if isinstance(error, WrongEquationError):
            self.game.note(wrong=1)
            message += f" {error.truth}." if self.hints and error.truth else " Try again."
        self.out.print(message, style="red")

    def _show(self, seat: int) -> None:
        self.out.print()
        self.out.print(table.draw(self.game.position, self.names, near=seat))

    def _prompt(self, seat: int) -> str:
        position = self.game.position
        card = position.in_play.rank if position.in_play else None
        match position.phase:
            case Phase.CHOOSE:
                ask = f"draw, or take and a sum that starts with {card}" if card else "draw"
            case Phase.CAPTURE:
                ask = f"a sum ({card} +-*/ yours = theirs), or pass"
            case _:
                ask = f"a sum that they missed ({card} +-*/ theirs = yours), or allow"
        return f"Type {ask}" if self.bots else f"{self.names[seat]}, type {ask}"

    def _hint_text(self, given: Hint) -> str:
        take = "take " * (self.game.position.phase is Phase.CHOOSE)
        if given.answer:
            return f"Type {take}{given.answer.in_numbers()}"
        if given.own:
            how = f" with {given.operator.sign}" if given.operator else ""
            return f"Use the {given.own.name}{how}."
        card = "the discard" if take else "the drawn card"
        return f"There is {'a' if given.exists else 'no'} capture with {card}."

    def _act(self, action: Action, seat: int) -> None:
        before = self.game.position
        self.game.play(action)
        if isinstance(action, Capture):
            won = f"{action.equation.in_numbers()} {'★' * action.high_cards}".strip()
            if before.phase is Phase.CHALLENGE:
                said = f"pointed out {won}, so {self.names[before.mover]} captured it"
            else:
                said = f"{'took the discard and ' * action.from_discard}captured: {won}"
        elif action is Call.DRAW:
            said = f"drew {self.game.position.drawn and self.game.position.drawn.name}"
        else:
            said = "saw no capture" if action is Call.PASS else "allowed the discard"
        self.out.print(f"{self.names[seat]} {said}.", style="green")

    def _finish(self) -> None:
        self._show(1 if 0 in self.bots else 0)
        self.out.print(f"\n{outcome(self.game)}", style="bold")
        for seat, name in enumerate(self.names):
            sums = arithmetic(self.game.turns, seat)
            self.out.print(f"{name} spotted {sums.spotted} of {sums.available} captures.")
        self.out.print(f"The record is in {self.path}")
