"""A yardstick: two-player Marbles with two marbles each, solved. The values are built when they are wanted."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import solver_kernels

from aggie.bots.board_arrays import arrays_for
from aggie.bots.network import weights_for
from aggie.core.position import Position
from aggie.games.registry import read_rules
from aggie.lab.kernels.compiling import Array
from aggie.lab.kernels.games import board_for, new_scratch, room_to_think
from aggie.lab.kernels.network import new_net


class Solver:
    """`board` may change the board's size or shortcuts, but not the dice or the rolls that go again."""

    def __init__(self, **board: object) -> None:
        self.rules = read_rules("marbles", {"players": 2, "marbles": 2, **board})
        self._arrays = arrays_for(self.rules)
        self._board = board_for(self.rules)
        holes = int(self._board["holes"])
        placings = [(0, 0), *combinations(range(holes), 2)]
        unfinished = [pair for pair in placings if not self._board["home_depth"][list(pair)].all()]
        # Values flow backwards from the finish, so the nearly finished come first.
        self._pairs = np.array(sorted(unfinished, key=lambda pair: self._arrays.rolls[list(pair)].sum()))
        self._values = np.full((solver_kernels.TABLES, *[holes * (holes + 1) // 2] * 2), 0.5, np.float32)

    def sweeps(self, tolerance: float) -> Iterator[float]:
        """Yield each sweep's largest change, until that is within the tolerance."""
        scratch = new_scratch()
        state = self._board["start"].copy()
        change = 1.0
        while change > tolerance:
            change = solver_kernels.sweep(
                self._board, self._pairs, self._values, state, scratch.afters, scratch.notes
            )
            yield change

    def chance(self, position: Position) -> float:
        """The first seat's chance under perfect play."""
        return float(
            solver_kernels.value_for(self._board, self._values, self._arrays.states([position])[0], 0)
        )

    def duel(self, games: int, seed: int) -> Array:
        """For each game against perfect play: whether the expert won, and the winning chance that it gave away."""
        outcomes = np.zeros((games, 2))
        streams = np.random.default_rng(seed).integers(2**63, size=1, dtype=np.uint64)
        thinking = (new_net(weights_for(self.rules), self._arrays), *room_to_think())
        state = self._board["start"].copy()
        solver_kernels.duel(
            self._board,
            self._arrays.relations,
            self._values,
            state,
            streams,
            new_scratch(),
            thinking,
            outcomes,
        )
        return outcomes
