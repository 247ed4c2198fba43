"""How fast the rules are, through the public library: python benchmarks/engine.py

Each figure is the median of several runs. Its baseline is the same loop with the plays looked up
instead of worked out, which shows what the machine and the loop itself allow.
"""

import random
import statistics
import time
from collections.abc import Callable, Sequence

import aggie

RUNS = 5
MARBLES_ROLLS = 40_000
TEMPLE_ROLLS = 5_000

Roll = tuple[int, ...]
Lister = Callable[[aggie.Position, Roll], Sequence[aggie.Play]]
Turn = tuple[aggie.Position, Roll, Sequence[aggie.Play]]


def play_randomly(game: str, rolls: int, list_plays: Lister) -> None:
    """Four-player games under the default rules, always the same ones."""
    start = position = aggie.new(game)
    dice = aggie.Dice(1)
    chooser = random.Random(2)
    for _ in range(rolls):
        position = chooser.choice(list_plays(position, dice.roll(position))).after
        if position.winners:
            position = start


def recorded(game: str, rolls: int) -> list[Turn]:
    turns: list[Turn] = []

    def note(position: aggie.Position, roll: Roll) -> Sequence[aggie.Play]:
        turns.append((position, roll, aggie.plays(position, roll)))
        return turns[-1][2]

    play_randomly(game, rolls, note)
    return turns


def looked_up(turns: Sequence[Turn]) -> Lister:
    upcoming = iter(turns)
    return lambda position, roll: next(upcoming)[2]


def list_all(turns: Sequence[Turn], list_plays: Lister) -> None:
    for position, roll, _ in turns:
        list_plays(position, roll)


def seconds(work: Callable[[], None]) -> float:
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def marbles() -> str:
    rate = MARBLES_ROLLS / seconds(lambda: play_randomly("marbles", MARBLES_ROLLS, aggie.plays))
    turns = recorded("marbles", MARBLES_ROLLS)
    baseline = MARBLES_ROLLS / seconds(lambda: play_randomly("marbles", MARBLES_ROLLS, looked_up(turns)))
    return f"Marbles: {rate:,.0f} random rolls a second (wanted 20,000 or more; baseline {baseline:,.0f})"


def temple() -> str:
    turns = recorded("temple", TEMPLE_ROLLS)
    mean = 1000 * seconds(lambda: list_all(turns, aggie.plays)) / TEMPLE_ROLLS
    baseline = 1000 * seconds(lambda: list_all(turns, looked_up(turns))) / TEMPLE_ROLLS
    counts = [len(plays) for _, _, plays in turns]
    return (
        f"Temple: {mean:.3f} ms to list a roll's plays (wanted under 2; baseline {baseline:.5f}), "
        f"{statistics.mean(counts):.1f} plays on average and {max(counts)} at most"
    )


if __name__ == "__main__":
    print(marbles())
    print(temple())
