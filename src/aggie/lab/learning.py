"""Fit the network to targets: back-propagation of the cross-entropy, and Adam."""

import numpy as np

from aggie.bots.board_arrays import Floats
from aggie.bots.features import SUMS, SUMS_AT
from aggie.bots.network import SHAPES, Weights, company, forward, layer

_MOMENTUM = 0.9
_MEMORY = 0.999
_EPSILON = 1e-8
_SPREADS = {"first": 0.15, "own": 0.12, "partners": 0.05, "opponents": 0.12, "out": 0.02}


def untrained(chance: np.random.Generator) -> Weights:
    """It starts out preferring fewer rolls to home, so that its first games end."""
    weights = {
        name: chance.normal(0, _SPREADS.get(name, 0), shape).astype(np.float32)
        for name, shape in SHAPES.items()
    }
    weights["direct"][[SUMS_AT, SUMS_AT + SUMS]] = -1
    return weights


def gradients(weights: Weights, seen: Floats, targets: Floats) -> Weights:
    seats = seen.shape[1]
    teams = targets.shape[1]
    activity = forward(weights, seen, teams)
    by_seat: Floats = np.tile(activity.chances - targets, seats // teams)
    by_seat /= len(seen)
    second: Floats = by_seat[..., None] * weights["out"] * (activity.second > 0)
    partners, opponents = company(seats, teams)
    first = layer(second, weights["own"].T)
    first += partners @ layer(second, weights["partners"].T) + opponents @ layer(
        second, weights["opponents"].T
    )
    first *= activity.first > 0

    def outer(inputs: Floats, errors: Floats) -> Floats:
        return inputs.reshape(-1, inputs.shape[2]).T @ errors.reshape(-1, *errors.shape[2:])

    return {
        "first": outer(seen, first),
        "first_bias": first.sum(axis=(0, 1)),
        "own": outer(activity.first, second),
        "partners": outer(activity.partners, second),
        "opponents": outer(activity.opponents, second),
        "second_bias": second.sum(axis=(0, 1)),
        "out": outer(activity.second, by_seat),
        "direct": outer(seen, by_seat),
    }


class Adam:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._means = {name: np.zeros_like(values) for name, values in weights.items()}
        self._squares = {name: np.zeros_like(values) for name, values in weights.items()}
        self._steps = 0

    def step(self, slopes: Weights, rate: float) -> None:
        self._steps += 1
        rate *= (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for name, slope in slopes.items():
            # Without this floor, the means of unused weights decay into denormal numbers, which are very slow.
            slope = slope + 1e-15
            self._means[name] += (1 - _MOMENTUM) * (slope - self._means[name])
            self._squares[name] += (1 - _MEMORY) * (slope * slope - self._squares[name])
            self.weights[name] -= rate * self._means[name] / (np.sqrt(self._squares[name]) + _EPSILON)
