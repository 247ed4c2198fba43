"""Perfect play for two players with two marbles each and otherwise standard rules, by value iteration.

A value is the chance of whoever is to roll. The seats are alike, so the mover is always taken to be the first.
`values[0, mover, other]` is for a fresh turn. The six tables after it are for one or two sixes with no marble,
the rear one or the front one last moved; they are indexed `[other, mover]`, which keeps a sweep within the cache.
"""

from typing import Any

import numpy as np

from aggie.bots.board_arrays import LAST, MARBLES, STREAK, TURN, WON
from aggie.lab.kernels import marbles
from aggie.lab.kernels.compiling import Array, Board, below, copy, inlined, kernel
from aggie.lab.kernels.games import Scratch
from aggie.lab.kernels.matches import Thinking
from aggie.lab.kernels.search import expert

TABLES = 7


@inlined
def _pair(board: Board, state: Array, seat: int) -> Any:
    one = state[MARBLES + 2 * seat] - seat * board.holes
    other = state[MARBLES + 2 * seat + 1] - seat * board.holes
    return max(one, other) * (max(one, other) + 1) // 2 + min(one, other)


@kernel
def value_for(board: Board, values: Array, state: Array, seat: int) -> Any:
    if state[WON] >= 0:
        return np.float32(state[WON] == seat)
    turn = state[TURN]
    mover = _pair(board, state, turn)
    other = _pair(board, state, 1 - turn)
    if state[STREAK] == 0:
        value = values[0, mover, other]
    else:
        front = max(state[MARBLES + 2 * turn], state[MARBLES + 2 * turn + 1])
        value = values[3 * state[STREAK] - 2 + (state[LAST] >= 0) + (state[LAST] == front), other, mover]
    return value if turn == seat else np.float32(1) - value


@kernel
def _best(board: Board, values: Array, state: Array, die: int, afters: Array, moves: Array) -> Any:
    best = np.float32(0)
    for number in range(marbles.plays(board, state, die, die, afters, moves, afters)):
        best = max(best, value_for(board, values, afters[number], state[TURN]))
    return best


@kernel
def sweep(board: Board, pairs: Array, values: Array, state: Array, afters: Array, moves: Array) -> float:
    """Update every value in place, and give the largest change. `pairs` are a seat's unfinished placings."""
    largest = 0.0
    copy(board.start, state)
    for theirs in range(len(pairs)):
        for marble in range(2):
            state[MARBLES + 2 + marble] = board.holes + pairs[theirs, marble]
        for ours in range(len(pairs)):
            clash = False
            for marble in range(2):
                state[MARBLES + marble] = pairs[ours, marble]
                cell = board.cell[state[MARBLES + marble]]
                clash |= cell > 0 and (
                    cell == board.cell[state[MARBLES + 2]] or cell == board.cell[state[MARBLES + 3]]
                )
            if clash:
                continue
            mover = _pair(board, state, 0)
            other = _pair(board, state, 1)
            state[STREAK] = 0
            state[LAST] = -1
            without_a_six = 0.0
            for die in range(1, 6):
                without_a_six += _best(board, values, state, die, afters, moves)
            for table in range(TABLES - 1, -1, -1):
                moved = (table - 1) % 3 if table else 0
                state[STREAK] = (table + 2) // 3
                state[LAST] = state[MARBLES + moved - 1] if moved else -1
                if state[LAST] != 0:
                    value = (without_a_six + _best(board, values, state, 6, afters, moves)) / 6
                    row, column = (other, mover) if table else (mover, other)
                    largest = max(largest, abs(value - values[table, row, column]))
                    values[table, row, column] = value
    return largest


@kernel
def duel(
    board: Board,
    relations: Array,
    values: Array,
    state: Array,
    streams: Array,
    scratch: Scratch,
    thinking: Thinking,
    outcomes: Array,
) -> None:
    """The expert against perfect play, beginning every other game. A row is its win, and the chance it gave away."""
    net, deeper, glances, means = thinking
    afters = scratch.afters
    for game in range(len(outcomes)):
        copy(board.start, state)
        state[TURN] = game % 2
        while state[WON] < 0:
            seat = state[TURN]
            die = 1 + below(streams, 0, 6)
            count = marbles.plays(board, state, die, die, afters, scratch.notes, afters)
            chosen = 0
            for number in range(count):
                if value_for(board, values, afters[number], seat) > value_for(
                    board, values, afters[chosen], seat
                ):
                    chosen = number
            if seat == 0 and count > 1:
                outcomes[game, 1] += value_for(board, values, afters[chosen], seat)
                chosen = expert(board, relations, net, seat, afters, count, deeper, glances, means)
                outcomes[game, 1] -= value_for(board, values, afters[chosen], seat)
            copy(afters[chosen], state)
        outcomes[game, 0] = state[WON] == 0
