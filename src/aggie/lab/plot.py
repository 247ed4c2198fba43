"""A picture of a simulation: who won, and how long the games were."""

from collections import Counter
from typing import BinaryIO

from matplotlib.figure import Figure

from aggie.lab.tally import Report

_WOOD = "#d9a35f"
_INK = "#2e2013"
_MOST_BINS = 40


def draw(report: Report, lengths: Counter[int], file: BinaryIO, kind: str) -> None:
    figure = Figure(figsize=(10, 4), layout="constrained")
    figure.suptitle(f"{report['game'].title()}: {report['games']:,} games")
    wins, rolls = figure.subplots(1, 2)
    rows = report["bots"] if len(report["bots"]) > 1 else {f"seat {s}": r for s, r in report["seats"].items()}
    rates = [100 * row["rate"] for row in rows.values()]
    errors = [[abs(100 * (row["interval"][end] - row["rate"])) for row in rows.values()] for end in (0, 1)]
    wins.bar(list(rows), rates, yerr=errors, capsize=5, color=_WOOD, ecolor=_INK)
    wins.set(ylabel="games won (%), with 95% interval")
    rolls.hist(list(lengths), min(_MOST_BINS, len(lengths) or 1), weights=list(lengths.values()), color=_WOOD)
    rolls.set(xlabel="rolls in a game", ylabel="games")
    figure.savefig(file, format=kind)
