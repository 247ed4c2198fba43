"""Temple's heaviest known roll, beside listing every order of its steps: python benchmarks/temple_roll.py"""

import time
from collections.abc import Callable, Sized

import aggie
from aggie.games.registry import game_of

MARBLES = {"a": "1a4 3c3 2a5 1d6", "b": "2d5 6b0 3d4 4a1", "c": "3a2 2a3 4c2 6a0", "d": "4a3 3a4 4d3 5a0"}
POSITION = {
    "game": "temple",
    "rules": {},
    "turn": "a",
    "marbles": {seat: holes.split() for seat, holes in MARBLES.items()},
}
ROLL = (6, 6)
RUNS = 5


def report(name: str, answer: Callable[[], Sized]) -> None:
    """The least CPU time of several runs."""
    seconds = []
    for _ in range(RUNS):
        started = time.process_time()
        count = len(answer())
        seconds.append(time.process_time() - started)
    print(f"{count:,} {name}: {1000 * min(seconds):.1f} ms")


def main() -> None:
    position = aggie.read_position(POSITION)
    report("next steps", lambda: aggie.choices(position, ROLL).next)
    report("plays", lambda: aggie.plays(position, ROLL))
    report("orders of steps", lambda: list(game_of(position).ways(position, ROLL)))


if __name__ == "__main__":
    main()
