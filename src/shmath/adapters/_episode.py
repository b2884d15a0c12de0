"""One game after another, in numbers, for both kinds of environment."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from shmath.adapters import _encoding as encoding
from shmath.bots import Bot, find_bot
from shmath.core.errors import ShmathError
from shmath.core.game import Game
from shmath.core.rules import Rules, read_rules

RENDER_MODES = ["ansi", "human"]


class Episodes:
    def __init__(
        self, rules: Rules | str, render_mode: str | None, opponent: Bot | str | None
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ShmathError('render_mode is "ansi", "human" or None')
        self._rules, self._render_mode, self._rng = read_rules(rules), render_mode, Random()
        self._opponent = None if opponent is None else find_bot(opponent)

    def begin(self, seed: int | None) -> None:
        """Against an opponent, the learner's one seat is drawn by lot."""
        if seed is not None:
            self._rng = Random(int(seed))
        self.game = Game(self._rules, seed=self._rng.getrandbits(128))
        self.seats = [self._rng.randrange(2)] if self._opponent else [0, 1]
        self._answer()

    def play(self, number: int) -> None:
        self.game.play(encoding.action_of(encoding.numbered(self.game.position), number))
        self._answer()
        if self._render_mode == "human":
            self.render()

    def _answer(self) -> None:
        while self._opponent and self.game.position.actor not in (None, *self.seats):
            self.game.play(self._opponent(self.game.position, self._rng))

    def mask(self, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(encoding.ACTIONS, np.int8)
        mask[list(encoding.numbered(self.game.position))] = self.game.position.actor == seat
        return mask

    def render(self) -> str | None:
        text = encoding.describe(self.game.position)
        if self._render_mode != "human":
            return text
        print(text)
        return None
