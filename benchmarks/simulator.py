"""Random games in the kernels, beside OpenSpiel's C++ loop on its nearest game. Needs `pip install open_spiel`."""

import statistics
import time
import tracemalloc

import pyspiel

import aggie
from aggie.lab.match import Match
from aggie.lab.simulator import batches

ROUNDS = 5


def open_spiel_rate(games: int = 1_500) -> float:
    game = pyspiel.load_game("maedn", {"players": 4})
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(4)]
    rolls = 0
    seconds = 0.0
    for seed in range(games):
        state = game.new_initial_state()
        started = time.process_time()
        pyspiel.evaluate_bots(state, bots, seed)
        seconds += time.process_time() - started
        rolls += sum(step.player == pyspiel.PlayerId.CHANCE for step in state.full_history())
    return rolls / seconds


def rates(game: str, games: int, workers: int = 1) -> tuple[float, float]:
    """Rolls for each second of CPU, and of the clock."""
    match = Match(aggie.new(game).rules, ("random",) * 4, seed=1)
    cpu = time.process_time()
    clock = time.perf_counter()
    tallies = batches(match, games, workers, compiled=True)
    rolls = sum(length * count for tally in tallies for length, count in tally.lengths.items())
    return rolls / (time.process_time() - cpu), rolls / (time.perf_counter() - clock)


def peak_megabytes(games: int) -> float:
    tracemalloc.start()
    rates("marbles", games, workers=2)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    for game in ("marbles", "temple"):
        rates(game, 1)
    pairs = [(rates("marbles", 40_000)[0], open_spiel_rate()) for _ in range(ROUNDS)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    ratios = [mine / peer for mine, peer in pairs]
    print(f"Marbles {ours:,.0f} rolls a CPU-second, OpenSpiel maedn {theirs:,.0f}")
    print(f"  ratio: median {statistics.median(ratios):.1f}, from {min(ratios):.1f} to {max(ratios):.1f}")
    print(f"Temple {rates('temple', 2_000)[0]:,.0f} rolls a CPU-second")
    print(
        f"Two workers against one: {rates('marbles', 100_000, 2)[1] / rates('marbles', 100_000)[1]:.2f} times"
    )
    print(
        f"Peak memory: {peak_megabytes(30_000):.1f} MB for 30,000 games, {peak_megabytes(300_000):.1f} for 300,000"
    )


if __name__ == "__main__":
    main()
