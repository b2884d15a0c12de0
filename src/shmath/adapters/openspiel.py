"""Importing this registers the game `shmath` with OpenSpiel. Each new card is a chance node."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from shmath.adapters import _encoding as encoding
from shmath.bots import Bot, find_bot
from shmath.core.cards import DECK, RANK_NAMES, RANKS, Card
from shmath.core.errors import IllegalError, ShmathError
from shmath.core.position import LAYOUT, Action, Call, Position
from shmath.core.rules import read_rules

try:
    import pyspiel
except ImportError as error:
    raise encoding.missing("openspiel") from error

__all__ = ["as_openspiel_bot", "as_shmath_bot", "state_of"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_CARDS = tuple(Card(rank) for rank in RANKS)
_DECK = tuple(card.rank for card in DECK)
_TYPE = pyspiel.GameType(
    short_name="shmath",
    long_name="Shmath",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"rules": "standard"},
)
_INFO = pyspiel.GameInfo(
    num_distinct_actions=encoding.ACTIONS,
    max_chance_outcomes=len(RANKS),
    num_players=2,
    min_utility=-1.0,
    max_utility=1.0,
    utility_sum=0.0,
    max_game_length=3 * (len(DECK) - 2 * LAYOUT),  # draw, pass and allow for every card
)


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        super().__init__(_TYPE, _INFO, params or {})

    def new_initial_state(self) -> "_State":
        return _State(
            self, Position(((), ()), _DECK, rules=read_rules(self.get_parameters()["rules"]))
        )

    def max_chance_nodes_in_history(self) -> int:
        return len(DECK)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        return _Observer(recalls=bool(iig_obs_type and iig_obs_type.perfect_recall))


class _State(pyspiel.State):  # type: ignore[misc]
    """A position, and an action (or the deal) that still waits for its cards."""

    def __init__(self, game: _Game, position: Position) -> None:
        super().__init__(game)
        self._settle(position)
        if not position.mine:
            self._needed, self._player = 2 * LAYOUT, _CHANCE

    def _settle(self, position: Position) -> None:
        self.position = position
        self._action: Action | None = None
        self._revealed: tuple[Card, ...] = ()
        self._needed = 0
        self._player = _TERMINAL if position.actor is None else position.actor

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == _TERMINAL

    def is_chance_node(self) -> bool:
        return self._player == _CHANCE

    def returns(self) -> list[float]:
        return [encoding.reward(self.position, seat) for seat in (0, 1)]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(encoding.numbered(self.position))

    def _left(self) -> list[int]:
        left = list(self.position.unseen)
        for card in self._revealed:
            left.remove(card.rank)
        return left

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = self._left()
        return [(rank - 1, count / len(left)) for rank, count in Counter(left).items()]

    def _apply_action(self, number: int) -> None:
        position = self.position
        if self._player != _CHANCE:
            self._action = encoding.action_of(encoding.numbered(position), number)
            self._needed, self._player = position.reveals(self._action), _CHANCE
        elif number + 1 in self._left():
            self._revealed += (_CARDS[number],)
        else:
            raise IllegalError(f"Chance outcome {number} is not in the stack")
        if len(self._revealed) < self._needed:
            return
        if self._action:
            self._settle(position.after(self._action, self._revealed))
        else:
            layouts = self._revealed[:LAYOUT], self._revealed[LAYOUT:]
            self._settle(Position(layouts, tuple(self._left()), rules=position.rules))

    def _action_to_string(self, player: int, number: int) -> str:
        if player == _CHANCE:
            return f"card {RANK_NAMES[number + 1]}"
        if number < len(Call):
            return str(list(Call)[number])
        own, target = divmod(number - len(Call), len(RANKS))
        return str(
            encoding.numbered(self.position).get(number, f"{_CARDS[own]} takes {_CARDS[target]}")
        )

    def __str__(self) -> str:
        waiting = f"; {self._action or 'deal'}, turning up {' '.join(map(str, self._revealed))}…"
        return encoding.describe(self.position) + waiting * self.is_chance_node()


class _Observer:
    def __init__(self, *, recalls: bool) -> None:
        self._recalls = recalls
        self.tensor = np.zeros(encoding.OBSERVED, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = encoding.observe(state.position, player)

    def string_from(self, state: _State, player: int) -> str:
        return f"{state.history_str()}\n{state}" if self._recalls else str(state)


class _Seated(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, bot: Bot, seed: int | None) -> None:
        super().__init__()
        self._bot, self._rng = bot, Random(seed)

    def step(self, state: _State) -> int:
        return encoding.number_of(self._bot(state.position, self._rng))

    def restart_at(self, state: _State) -> None:
        """Our bots keep nothing between moves."""


def state_of(position: Position) -> Any:
    """An OpenSpiel state that starts from this position, with no history."""
    if position.their_rules:
        raise ShmathError("An OpenSpiel game has one rule set, and this position has two")
    return _State(pyspiel.load_game("shmath", {"rules": position.rules.value}), position)


def as_openspiel_bot(bot: Bot | str, seed: int | None = None) -> Any:
    """One of our bots, by name or as a function, as a pyspiel.Bot."""
    return _Seated(find_bot(bot), seed)


def _turned(position: Position) -> Position:
    """The same position with the seats' numbers swapped. Every action keeps its number."""
    (first, second), (ours, theirs) = position.layouts, position.score
    return replace(
        position, layouts=(second, first), score=(theirs, ours), mover=1 - position.mover
    )


def as_shmath_bot(bot: Any) -> Bot:
    """An OpenSpiel bot that needs only `step(state)`, for `shmath.match`.

    One that is bound to a seat is shown every position from that seat.
    """
    compiled, searches = type(bot).__module__ == "pyspiel", isinstance(bot, pyspiel.MCTSBot)
    if compiled and not (searches or bot.provides_policy()):
        raise ShmathError("That C++ bot has no policy to tell its seat by. Use its Python version")

    def is_for_it(state: _State) -> bool:
        """Asked about the other seat, a C++ bot's `step` would end the interpreter."""
        if (seat := getattr(bot, "player_id", None)) is not None:
            return bool((seat() if callable(seat) else seat) == state.current_player())
        return searches or not compiled or bool(bot.get_policy(state))

    def play(position: Position, _rng: Random) -> Action:
        if len(legal := encoding.numbered(position)) == 1:
            return legal[min(legal)]
        states = (state_of(each) for each in (position, _turned(position)))
        try:
            if (state := next(filter(is_for_it, states), None)) is None:
                raise ShmathError("That OpenSpiel bot plays neither seat")
            number = bot.mcts_search(state).best_child().action if searches else bot.step(state)
        except pyspiel.SpielError as error:
            raise ShmathError(f"That OpenSpiel bot needs a game's history: {error}") from None
        if number not in legal:
            raise IllegalError(f"That OpenSpiel bot chose action {number}: it must keep no state")
        return legal[number]

    return play


pyspiel.register_game(_TYPE, _Game)
