"""Shmath as a PettingZoo AEC environment."""

from typing import Any, ClassVar

import numpy as np

from shmath.adapters import _encoding as encoding
from shmath.adapters._episode import RENDER_MODES, Episodes
from shmath.bots import Bot
from shmath.core.rules import Rules

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise encoding.missing("pettingzoo") from error

__all__ = ["env"]


def env(
    rules: Rules | str = Rules.STANDARD,
    render_mode: str | None = None,
    opponent: Bot | str | None = None,
) -> Any:
    """Two agents, of whom player_0 starts. With an `opponent`, only player_0, seated by lot."""
    return OrderEnforcingWrapper(_Environment(rules, render_mode, opponent))


class _Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "shmath_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self, rules: Rules | str, render_mode: str | None, opponent: Bot | str | None
    ) -> None:
        super().__init__()
        self._episodes = Episodes(rules, render_mode, opponent)
        self.render_mode = render_mode
        self.possible_agents = ["player_0"] if opponent else ["player_0", "player_1"]
        self.action_spaces = {
            each: spaces.Discrete(encoding.ACTIONS) for each in self.possible_agents
        }
        self.observation_spaces = {
            each: spaces.Dict(
                observation=spaces.Box(0, 1, (encoding.OBSERVED,), np.float32),
                action_mask=spaces.Box(0, 1, (encoding.ACTIONS,), np.int8),
            )
            for each in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episodes.begin(seed)
        self.agents = list(self.possible_agents)
        self._seats = dict(zip(self.agents, self._episodes.seats, strict=True))
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def _move_on(self) -> None:
        game = self._episodes.game
        acting = [agent for agent, seat in self._seats.items() if seat == game.position.actor]
        self.agent_selection = (acting or self.agents)[0]
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        self.rewards = {
            agent: encoding.reward(game.position, seat) for agent, seat in self._seats.items()
        }
        self._accumulate_rewards()

    def step(self, action: int | None) -> None:
        if self._episodes.game.is_over:
            self._was_dead_step(action)
            return
        self._episodes.play(-1 if action is None else int(action))
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seats[agent]
        seen = encoding.observe(self._episodes.game.position, seat)
        return {"observation": seen, "action_mask": self._episodes.mask(seat)}

    def render(self) -> str | None:
        return self._episodes.render()

    def close(self) -> None:
        """There is nothing to release."""
