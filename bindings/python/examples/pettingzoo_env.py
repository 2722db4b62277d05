"""Chess or Morris as a PettingZoo environment. Run it to put both through PettingZoo's own test.

pip install pettingzoo && python pettingzoo_env.py
"""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.test import api_test

from plansza import Envs, Referee, Step


class BoardGame(AECEnv):  # type: ignore[misc]
    metadata = {"name": "plansza_v0", "render_modes": ["ansi"]}
    render_mode = "ansi"
    planes: NDArray[np.float32]
    possible_agents = ["player_0", "player_1"]

    def __init__(self, game: str, rules: str | None = None) -> None:
        super().__init__()
        self.game, self.rules, self.envs = game, rules, Envs(game, 1, rules=rules)
        actions = self.envs.action_count
        self.actions: spaces.Space[Any] = spaces.Discrete(actions)
        self.observations = spaces.Dict(
            observation=spaces.Box(-12, 12, self.envs.plane_shape, np.float32),
            action_mask=spaces.Box(0, 1, (actions,), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observations

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.actions

    def reset(self, seed: int | None = None, options: object = None) -> None:
        self.agents = self.possible_agents[:]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._show(self.envs.reset())

    def step(self, action: int) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._show(self.envs.step([action]))
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        """Both agents see the planes of the one that is to move."""
        mask = self.mask & (agent == self.agent_selection)
        return {"observation": self.planes, "action_mask": mask.astype(np.int8)}

    def render(self) -> str:
        return str(Referee(self.game, self.rules, position=self.envs.positions()[0]))

    def close(self) -> None:
        pass

    def _show(self, step: Step) -> None:
        # A game that has ended has also started again, and the agents must not see that one.
        final = self.envs.final_planes(0)
        self.planes, player = final or (step.planes[0], step.players[0])
        self.mask = step.masks[0] & (final is None)
        self.agent_selection = self.possible_agents[player]
        self.rewards = dict(zip(self.agents, step.rewards[0].tolist(), strict=True))
        self.terminations = dict.fromkeys(self.agents, bool(step.terminated[0]))
        self.truncations = dict.fromkeys(self.agents, bool(step.truncated[0]))


if __name__ == "__main__":
    for name in ("chess", "morris"):
        api_test(BoardGame(name), num_cycles=1000)
