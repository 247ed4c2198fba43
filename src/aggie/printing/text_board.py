"""A board drawn with characters."""

from rich.text import Text

from aggie.core.layout import Spot
from aggie.core.position import Placing
from aggie.core.rules import Rules
from aggie.games.registry import game_for

STYLES = {"a": "red", "b": "blue", "c": "yellow", "d": "green", "e": "cyan", "f": "magenta"}
_EMPTY = {"star": "*", "centre": "@", "starter": "+", "home": "o", "base": "o", "column": ":"}
_COLUMNS_PER_HOLE = 3


def text_board(rules: Rules, placing: Placing) -> Text:
    """A marble is its seat's capital letter."""
    cells = _cells(rules)
    waiting = [(seat, hole) for seat, holes in zip(rules.seats, placing, strict=True) for hole in holes]
    rows, columns = zip(*cells, strict=True)
    lines = []
    for row in range(min(rows), max(rows) + 1):
        line = Text()
        for column in range(min(columns), max(columns) + 1):
            spot = cells.get((row, column))
            here = [m for m in waiting if spot and m[1] == spot.hole and spot.seat in (None, m[0])]
            if here:
                waiting.remove(here[0])
                line.append(here[0][0].upper(), f"bold reverse {STYLES[here[0][0]]}")
            elif spot:
                line.append(_EMPTY.get(spot.kind, "."), STYLES.get(spot.colour or "", "dim"))
            else:
                line.append(" ")
        line.rstrip()
        lines.append(line)
    return Text("\n").join(lines)


def _cells(rules: Rules) -> dict[tuple[int, int], Spot]:
    cells: dict[tuple[int, int], Spot] = {}
    for spot in game_for(rules).presentation.layout(rules).spots:
        x, y = spot.at
        row, column = round(y + 0.01), round(x * _COLUMNS_PER_HOLE + 0.01)
        while (row, column) in cells:
            column += 1
        cells[row, column] = spot
    return cells
