"""Do the winning chances come true? Draws docs/pictures/calibration.png."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from games import SEED
from matplotlib.figure import Figure
from numpy.typing import NDArray

import aggie
from aggie.bots.board_arrays import STATE_WIDTH, arrays_for
from aggie.bots.network import weights_for
from aggie.lab.kernels.games import board_for, room_to_think
from aggie.lab.kernels.matches import play_games
from aggie.lab.kernels.network import new_net
from aggie.lab.kernels.search import back_up
from aggie.lab.match import Match

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "calibration.png"
TABLES = [
    ("marbles", 2, "expert", 3_000),
    ("marbles", 4, "expert", 1_000),
    ("temple", 2, "expert", 1_000),
    ("marbles", 2, "medium", 3_000),
]
BINS = 10
ROLLS_BETWEEN_FORECASTS = 5
LONGEST_TRACE = 2_000


def forecasts(match: Match, number: int) -> NDArray[np.float64]:
    """Rows of a team's chance and whether it won. `back_up` is `aggie.evaluate`, compiled."""
    arrays = arrays_for(match.rules)
    trace = np.zeros((LONGEST_TRACE, STATE_WIDTH), np.int32)
    ((winner, rolls, _),) = play_games(match, range(number, number + 1), trace)
    net = new_net(weights_for(match.rules), arrays)
    scratch, _, means = room_to_think()
    rows = []
    for state in trace[number % ROLLS_BETWEEN_FORECASTS : rolls : ROLLS_BETWEEN_FORECASTS]:
        back_up(board_for(match.rules), arrays.relations, net, state, scratch, means)
        rows += [(means[0, team], team == winner) for team in range(arrays.teams)]
    return np.array(rows)


def main() -> None:
    figure = Figure(figsize=(5.5, 5), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="#bbb", linestyle="--")
    for (game, players, level, games), marker in zip(TABLES, "os^x", strict=True):
        match = Match(aggie.new(game, players=players).rules, (level,) * players, SEED + 1)
        forecasts(match, 0)
        with ThreadPoolExecutor(2) as pool:
            chance, won = np.concatenate(list(pool.map(partial(forecasts, match), range(games)))).T
        bins = np.minimum((chance * BINS).astype(int), BINS - 1)
        counts, said, happened = (np.bincount(bins, weights) for weights in (None, chance, won))
        label = f"{game.title()}, {players} {level} bots"
        error = abs(said - happened).sum() / counts.sum()
        brier = np.mean((chance - won) ** 2)
        print(f"{label}, {games:,} games: calibration error {error:.3f}, Brier score {brier:.3f}", flush=True)
        axes.plot(said / counts, happened / counts, marker=marker, linewidth=1, label=label)
    axes.set(xlabel="the chance given", ylabel="the share that won", aspect="equal")
    axes.legend()
    figure.savefig(PICTURE)


if __name__ == "__main__":
    main()
