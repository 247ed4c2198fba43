"""How long a review takes, whether it finds the careless player, and whether luck averages out."""

import argparse
import math
import statistics
import time

from games import history_of

from aggie.analysis.judging import in_portions, judge
from aggie.analysis.review import review
from aggie.analysis.shapes import Review
from aggie.records.history import History

TIMED_GAMES = 5
MISMATCHES = {"marbles": 200, "temple": 40}


def reviewed(history: History) -> Review:
    return review(history, [one for portion in in_portions(history.turns) for one in judge(portion)])


def timing(game: str) -> None:
    playing = []
    reviewing = []
    rolls = []
    for seed in range(TIMED_GAMES):
        started = time.perf_counter()
        history = history_of(game, ["medium"] * 4, seed)
        playing.append(time.perf_counter() - started)
        reviewed(history)
        reviewing.append(time.perf_counter() - started - playing[-1])
        rolls.append(len(history.turns))
    print(
        f"{game}, four players, {statistics.mean(rolls):.0f} rolls: reviewed in {statistics.mean(reviewing):.2f} s "
        f"(worst {max(reviewing):.2f}), and played by medium bots in {statistics.mean(playing):.2f} s",
        flush=True,
    )


def mismatches(game: str, games: int) -> None:
    accounts = [
        list(reviewed(history_of(game, ["expert", "random"], seed))["seats"].values())
        for seed in range(games)
    ]
    found = sum(careless["error"] > careful["error"] for careful, careless in accounts)
    luck = [account["luck"] for pair in accounts for account in pair]
    error = 1.96 * statistics.stdev(luck) / math.sqrt(len(luck))
    remainder = statistics.mean(abs(careful["remainder"]) for careful, _ in accounts)
    print(
        f"{game}, expert against random: the careless player found in {found} of {games}; "
        f"mean luck {statistics.mean(luck):+.3f} ± {error:.3f}; mean size of the remainder {remainder:.3f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("timing", "mismatches"))
    part = parser.parse_args().part
    for game, games in MISMATCHES.items():
        if part == "timing":
            timing(game)
        else:
            mismatches(game, games)


if __name__ == "__main__":
    main()
