from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

import aggie
from aggie.bots import network
from aggie.bots.board_arrays import arrays_for
from aggie.bots.features import FEATURES
from aggie.cli.train import train
from aggie.core.dice import FACES
from aggie.lab.learning import gradients, untrained
from tests.games.strategies import random_rolls

pytestmark = pytest.mark.xdist_group("kernels")


def test_the_gradients_are_the_slopes_of_the_cross_entropy():
    chance = np.random.default_rng(1)
    weights = {name: values.astype(float) + 0.01 for name, values in untrained(chance).items()}
    seen, targets = chance.random((5, 6, FEATURES)) / 9, chance.dirichlet([1, 1, 1], 5)

    def loss(name, nudge):
        chances = network.forward({**weights, name: weights[name] + nudge}, seen, 3).chances
        return -(targets * np.log(chances)).sum() / len(seen)

    for name, slope in gradients(weights, seen, targets).items():
        nudge = chance.normal(0, 1e-7, slope.shape)
        assert (loss(name, nudge) - loss(name, -nudge)) / 2 == pytest.approx(
            (slope * nudge).sum(), rel=1e-3, abs=1e-15
        )


def test_a_seed_repeats_a_training_and_it_moves_towards_the_shipped_network(tmp_path):
    for name in ("one.npz", "two.npz"):
        train("marbles-2", tmp_path / name, seed=3, rounds=12)
    one, two = network.load(tmp_path / "one.npz"), network.load(tmp_path / "two.npz")
    assert all((one[name] == two[name]).all() for name in one)

    start = aggie.new("marbles", players=2)
    arrays = arrays_for(start.rules)
    states = arrays.states(position for seed in range(10) for position, _, _ in random_rolls(start, seed))
    candidates = (network.weights_for(start.rules), one, untrained(np.random.default_rng(3)))
    shipped, after, before = (network.chances(weights, arrays, states) for weights in candidates)
    assert np.abs(after - shipped).mean() < np.abs(before - shipped).mean()


def test_solved_values_satisfy_the_readable_rules(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    board = {"side": 3, "tip": 3}
    solver = import_module("solver").Solver(**board)
    assert list(solver.sweeps(tolerance=1e-4))[-1] <= 1e-4
    start = aggie.new("marbles", players=2, marbles=2, **board)
    for position in (position for seed in range(12) for position, _, _ in random_rolls(start, seed)):
        best = max if position.turn == "a" else min
        by_roll = [best(solver.chance(play.after) for play in aggie.plays(position, [die])) for die in FACES]
        assert solver.chance(position) == pytest.approx(np.mean(by_roll), abs=1e-4)
    assert (solver.duel(50, seed=1)[:, 1] >= -1e-6).all()
