"""Shmath as a PettingZoo AEC environment."""

from random import Random
from typing import Any, ClassVar

import numpy as np

from shmath.adapters import _encoding as encoding
from shmath.bots import Bot, find_bot
from shmath.core.errors import ShmathError
from shmath.core.game import Game
from shmath.core.rules import Rules, read_rules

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
    if render_mode not in (None, *_Environment.metadata["render_modes"]):
        raise ShmathError('render_mode is "ansi", "human" or None')
    bot = None if opponent is None else find_bot(opponent)
    return OrderEnforcingWrapper(_Environment(read_rules(rules), render_mode, bot))


class _Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "shmath_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, render_mode: str | None, opponent: Bot | None) -> None:
        super().__init__()
        self._rules, self._opponent, self._rng = rules, opponent, Random()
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
        if seed is not None:
            self._rng = Random(int(seed))
        self._game = Game(self._rules, seed=self._rng.getrandbits(128))
        self.agents = list(self.possible_agents)
        seats = [self._rng.randrange(2)] if self._opponent else [0, 1]
        self._seats = dict(zip(self.agents, seats, strict=True))
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def _move_on(self) -> None:
        """To the next agent's action, or the end."""
        game = self._game
        while self._opponent and game.position.actor not in (None, *self._seats.values()):
            game.play(self._opponent(game.position, self._rng))
        acting = [agent for agent, seat in self._seats.items() if seat == game.position.actor]
        self.agent_selection = (acting or self.agents)[0]
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        self.rewards = {
            agent: encoding.reward(game.position, seat) for agent, seat in self._seats.items()
        }
        self._accumulate_rewards()

    def step(self, action: int | None) -> None:
        if self._game.is_over:
            self._was_dead_step(action)
            return
        legal = encoding.numbered(self._game.position)
        self._game.play(encoding.action_of(legal, -1 if action is None else int(action)))
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        position, seat = self._game.position, self._seats[agent]
        mask = np.zeros(encoding.ACTIONS, np.int8)
        mask[list(encoding.numbered(position))] = position.actor == seat
        return {"observation": encoding.observe(position, seat), "action_mask": mask}

    def render(self) -> str | None:
        text = encoding.describe(self._game.position)
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""
