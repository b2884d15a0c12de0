"""Importing this registers `Shmath-v0` with Gymnasium: one seat against an opponent."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from shmath.adapters import _encoding as encoding
from shmath.adapters._episode import RENDER_MODES, Episodes
from shmath.bots import Bot, find_bot
from shmath.core.rules import Rules

try:
    import gymnasium
except ImportError as error:
    raise encoding.missing("gymnasium") from error

__all__ = ["ShmathEnv"]
Observation = NDArray[np.float32]


class ShmathEnv(gymnasium.Env[Observation, np.int64]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (Gymnasium's own)

    def __init__(
        self,
        rules: Rules | str = Rules.STANDARD,
        render_mode: str | None = None,
        opponent: Bot | str = "greedy",
    ) -> None:
        self._episodes, self.render_mode = (
            Episodes(rules, render_mode, find_bot(opponent)),
            render_mode,
        )
        self.action_space = gymnasium.spaces.Discrete(encoding.ACTIONS)
        self.observation_space = gymnasium.spaces.Box(0, 1, (encoding.OBSERVED,), np.float32)

    def action_masks(self) -> NDArray[np.bool_]:
        return self._episodes.mask(self._episodes.seats[0]).astype(bool)

    def _seen(self, *, illegal: bool = False) -> tuple[Observation, dict[str, Any]]:
        (seat,) = self._episodes.seats
        info = {"action_mask": self._episodes.mask(seat), "illegal": illegal}
        return encoding.observe(self._episodes.game.position, seat), info

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.begin(int(self.np_random.integers(2**63)))
        return self._seen()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action outside the mask resigns the game."""
        game, (seat,) = self._episodes.game, self._episodes.seats
        illegal, reward = int(action) not in encoding.numbered(game.position), 0.0
        if not illegal:
            self._episodes.play(int(action))
            reward = encoding.reward(game.position, seat)
        elif not game.is_over:
            game.resign(seat)
            reward = -1.0
        seen, info = self._seen(illegal=illegal)
        return seen, reward, game.is_over, False, info

    def render(self) -> Any:
        return self._episodes.render()


gymnasium.register("Shmath-v0", f"{__name__}:ShmathEnv")
