"""`aggie review`: was it luck, or was it the choices?"""

import json
from collections.abc import Mapping

from aggie.analysis.shapes import Account, JudgedTurn, Review
from aggie.cli.arguments import AsJson, Record, record_text
from aggie.cli.output import progress_bar
from aggie.core.reading import quote
from aggie.core.rules import Seat
from aggie.records.history import read_history
from aggie.words.catalogue import say

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 60

Names = Mapping[Seat, str]


def review(record: Record, as_json: AsJson = False) -> None:
    """Review a game: everyone's chances, their luck and the turning points."""
    from aggie.analysis import judging
    from aggie.analysis import review as reviewing

    history = read_history(record_text(record))
    judgements = []
    with progress_bar("Reviewing", len(history.turns)) as advance:
        for portion in judging.in_portions(history.turns):
            judgements += judging.judge(portion)
            advance(len(portion))
    report = reviewing.review(history, judgements)
    print(json.dumps(report) if as_json else _in_words(report))


def _in_words(report: Review) -> str:
    names = {seat: _name(seat, account) for seat, account in report["seats"].items()}
    sections = [
        _opening(report, names),
        _charts(report, names),
        *_moments(report, names),
        _numbers(report, names),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections)


def _name(seat: Seat, account: Account) -> str:
    """Anyone can write a record, so a name may hold codes that a terminal would obey."""
    name = account.get("name") or f"{account.get('bot', 'seat')} {seat.upper()}"
    return name if name.isprintable() else quote(name).encode("ascii", "backslashreplace").decode()


def _row(name: str, text: str, names: Names) -> str:
    return name.ljust(max(map(len, names.values())) + 2) + text


def _opening(report: Review, names: Names) -> list[str]:
    named = [names[seat] for seat in report["verdict"]["seats"]]
    lines = [say(report["verdict"]["key"], {"names": " and ".join(named), "count": len(named)})]
    if not report["ended"]:
        lines.append(say("review.unfinished"))
    if report["far_rules"]:
        lines.append(say("coach.far"))
    return lines


def _charts(report: Review, names: Names) -> list[str]:
    rows = [_row(names[seat], _chart(chances), names) for seat, chances in report["chances"].items()]
    return [say("review.chart"), *rows]


def _chart(chances: list[float]) -> str:
    last = len(chances) - 1
    count = min(len(chances), _CHART_WIDTH)
    shown = (chances[last * column // max(count - 1, 1)] for column in range(count))
    return "".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in shown)


def _moments(report: Review, names: Names) -> list[list[str]]:
    luckiest = report["luckiest_roll"]
    by_heading = {
        "review.turning_points": [_moment(turn, turn["after"], names) for turn in report["turning_points"]],
        "review.luckiest": [_moment(luckiest, luckiest["with_roll"], names)] if luckiest else [],
        "review.second_thoughts": [_moment(turn, turn["after"], names) for turn in report["second_thoughts"]],
    }
    return [[say(heading), *lines] for heading, lines in by_heading.items() if lines]


def _moment(turn: JudgedTurn, after: float, names: Names) -> str:
    roll = " and ".join(map(str, turn["roll"]))
    deed = f"{names[turn['seat']]} rolled {roll} and played {turn['play']}"
    better = f" {turn['best']} was better by {100 * turn['error']:.1f}." if turn["error"] else ""
    return f"  Roll {turn['number'] + 1}: {deed}, from {turn['before']:.0%} to {after:.0%}.{better}"


def _numbers(report: Review, names: Names) -> list[str]:
    rows = []
    for seat, account in report["seats"].items():
        figures = _figures(account)
        cells = [f"{round(100 * figure):{len(label)}}" for label, figure in figures.items()]
        rows.append(_row(names[seat], "  ".join(cells), names))
    return [say("review.units"), _row("", "  ".join(figures), names), *rows]


def _figures(account: Account) -> dict[str, float]:
    return {
        say("review.start"): account["start"],
        say("review.luck"): account["luck"],
        say("review.others_luck"): account["others_luck"],
        say("review.error"): -account["error"],
        say("review.others_errors"): account["others_errors"],
        say("review.remainder"): account["remainder"],
        say("review.result"): account["result"],
    }
