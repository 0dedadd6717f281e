"""A `Match` as a PettingZoo environment. Each game says how it numbers moves and views."""

import json
import operator
from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar, SupportsIndex, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from speeltafel.core.bot import View
from speeltafel.core.errors import IllegalMove
from speeltafel.core.match import Match
from speeltafel.core.options import GivenOptions

T = TypeVar("T")


def from_seat(values: list[T], seat: int) -> list[T]:
    """The observer's value first, then clockwise."""
    return values[seat:] + values[:seat]


class MatchEnv(AECEnv, ABC):  # type: ignore[misc]
    """Rewards come at the end and add up to 0: 1 for a sole winner. One player alone gets their score."""

    game: ClassVar[str]
    action_count: ClassVar[int]
    bounds: ClassVar[tuple[int, int]]

    def __init__(self, players: int, render_mode: str | None, options: GivenOptions) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError(f"The render mode is None or 'ansi', not {render_mode!r}.")
        self.metadata = {"name": f"{self.game}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.match = Match.new(self.game, players, 0, options)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._options = options
        self._rng = Random()
        shape = (len(self._features(self.match.view(0))),)
        self.action_spaces = {agent: spaces.Discrete(self.action_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(*self.bounds, shape, np.int16),
                action_mask=spaces.Box(0, 1, (self.action_count,), np.int8),
            )
            for agent in self.possible_agents
        }

    @abstractmethod
    def _features(self, view: View) -> list[int]: ...

    @abstractmethod
    def _actions(self, view: View) -> dict[int, str]:
        """The view's legal moves by number."""

    def legal_actions(self) -> dict[int, str]:
        """The legal actions of the agent to act, each with its move."""
        return self._actions(self.match.view(self.possible_agents.index(self.agent_selection)))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(operator.index(seed))
        self.agents = list(self.possible_agents)
        self.match = Match.new(self.game, self.agents, self._rng.getrandbits(63), self._options)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection: str = self.agents[self.match.to_move[0]]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = self.match.view(self.possible_agents.index(agent))
        mask = np.zeros(self.action_count, np.int8)
        mask[list(self._actions(view))] = 1
        return {"observation": np.array(self._features(view), np.int16), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = None if action is None else self.legal_actions().get(operator.index(action))
        if move is None:
            raise IllegalMove("unknown_move", f"The action {action} is not in the action mask.")
        self.match.play(self.match.to_move[0], move)
        if not self.match.finished:
            self.agent_selection = self.possible_agents[self.match.to_move[0]]
            return
        self.rewards = {agent: self._reward(seat) for seat, agent in enumerate(self.possible_agents)}
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def _reward(self, seat: int) -> float:
        players, winners = len(self.possible_agents), self.match.winners
        if players == 1:
            return float(self.match.scores[0])
        return ((seat in winners) * players / len(winners) - 1) / (players - 1)

    def render(self) -> str | None:
        """A spectator's view, as JSON."""
        return json.dumps(self.match.view(None)) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""
