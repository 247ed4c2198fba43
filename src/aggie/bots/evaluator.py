"""Each team's chance of winning a position: from a network, or by rule of thumb for a game that has none."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from aggie.bots import network
from aggie.bots.board_arrays import Floats, arrays_for
from aggie.core.position import Position
from aggie.core.rules import Rules
from aggie.games.registry import game_for

# A lead of so many rolls is taken to make the odds e to 1. It is a guess, and the coach calls it rough.
_ROLLS_OF_A_CLEAR_LEAD = 10


class Evaluator(Protocol):
    is_trained: bool

    def chances(self, positions: Sequence[Position]) -> Floats:
        """An array of (position, team), before the roll. A game that is won is certain."""


class NetworkEvaluator:
    is_trained = True

    def __init__(self, rules: Rules) -> None:
        self._arrays = arrays_for(rules)
        self._weights = network.weights_for(rules)

    def chances(self, positions: Sequence[Position]) -> Floats:
        return network.chances(self._weights, self._arrays, self._arrays.states(positions))


class RuleOfThumbEvaluator:
    is_trained = False

    def __init__(self, rules: Rules) -> None:
        self._teams = rules.teams
        self._score = game_for(rules).evaluation.score

    def chances(self, positions: Sequence[Position]) -> Floats:
        odds = np.array([self._odds(position) for position in positions], np.float32)
        shares: Floats = odds / odds.sum(axis=1, keepdims=True)
        return shares

    def _odds(self, position: Position) -> list[float]:
        if winners := position.winners:
            return [float(team[0] in winners) for team in self._teams]
        leads = [self._score(position, team[0]) for team in self._teams]
        return [np.exp((lead - max(leads)) / _ROLLS_OF_A_CLEAR_LEAD) for lead in leads]


def evaluator_for(rules: Rules) -> Evaluator:
    return NetworkEvaluator(rules) if network.has_network(rules) else RuleOfThumbEvaluator(rules)
