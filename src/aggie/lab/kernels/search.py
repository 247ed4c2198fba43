"""The compiled bots: `aggie.bots`, on arrays."""

from typing import Any

from aggie.bots.board_arrays import TURN, WON
from aggie.bots.search import CANDIDATES, MARGIN
from aggie.lab.kernels.compiling import Array, Board, below, kernel
from aggie.lab.kernels.games import Scratch, plays, score
from aggie.lab.kernels.network import Net, evaluate

_TIE = 1e-5


@kernel
def back_up(board: Board, relations: Array, net: Net, state: Array, scratch: Scratch, means: Array) -> None:
    """Leave in `means[0]` each team's chance, averaged over the coming roll with its best-looking play."""
    mover = board.team_of[state[TURN]]
    for team in range(board.teams):
        means[0, team] = 0
    for roll in range(board.roll_count):
        one = board.rolls[roll, 0]
        other = board.rolls[roll, 1]
        means[1, mover] = -1
        for number in range(plays(board, state, one, other, scratch.afters, scratch.notes, scratch.stack)):
            evaluate(board, relations, net, scratch.afters[number])
            if net.chances[mover] > means[1, mover]:
                for team in range(board.teams):
                    means[1, team] = net.chances[team]
        for team in range(board.teams):
            means[0, team] += board.roll_chances[roll] * means[1, team]


@kernel
def glance(
    board: Board, relations: Array, net: Net, team: int, afters: Array, count: int, values: Array
) -> Any:
    """Fill `values` with a team's chance after each play, and give the best."""
    best = 0
    for number in range(count):
        evaluate(board, relations, net, afters[number])
        values[number] = net.chances[team] + (afters[number, WON] >= 0)
        best = number if values[number] > values[best] else best
    return best


@kernel
def expert(
    board: Board,
    relations: Array,
    net: Net,
    seat: int,
    afters: Array,
    count: int,
    deeper: Scratch,
    values: Array,
    means: Array,
) -> Any:
    team = board.team_of[seat]
    candidate = best = glance(board, relations, net, team, afters, count, values)
    floor = values[best] - MARGIN
    best_value = -1.0
    for tried in range(CANDIDATES):
        values[candidate] = -1
        following = 0
        for number in range(count):
            following = number if values[number] > values[following] else following
        is_last = values[following] < floor
        if (is_last and tried == 0) or afters[candidate, WON] >= 0:
            return candidate
        back_up(board, relations, net, afters[candidate], deeper, means)
        if means[0, team] > best_value:
            best = candidate
            best_value = means[0, team]
        if is_last:
            break
        candidate = following
    return best


@kernel
def medium(board: Board, relations: Array, seat: int, afters: Array, count: int, streams: Array) -> int:
    best = 0
    best_score = -1e9
    ties = 0
    for number in range(count):
        if afters[number, WON] >= 0:
            return number
        value = score(board, relations, afters[number], seat)
        if value > best_score + _TIE:
            best_score = value
            ties = 0
        if value >= best_score - _TIE:
            ties += 1
            best = number if below(streams, 0, ties) == 0 else best
    return best
