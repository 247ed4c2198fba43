"""The value network for one state at a time, adding up only the features that are not zero."""

import math
from typing import Any

import numpy as np

from aggie.bots import features as seen
from aggie.bots.board_arrays import (
    HARMS,
    HARMS_SOON,
    HITS,
    HITS_SOON,
    IS_BLOCKED_BY,
    LAST,
    MARBLES,
    RELATIONS,
    STREAK,
    TURN,
    WON,
    BoardArrays,
)
from aggie.bots.network import FIRST_LAYER, SECOND_LAYER, SHAPES, Weights
from aggie.core.evaluation import SLOTS
from aggie.lab.kernels.compiling import MOST_PLACES, Array, Board, inlined, is_repeat, kernel

Net = Any
"""One NumPy record: the weights, and room for a pass through them. A thread needs its own."""

_SEATS = seen.MOST_SEATS
_MOST_MARBLES = 30
_TRANSPOSED = ("own", "partners", "opponents")
_FIELDS = np.dtype(
    [
        *((name, "f4", shape[::-1] if name in _TRANSPOSED else shape) for name, shape in SHAPES.items()),
        ("slots", "i8", (MOST_PLACES,)),
        ("at_stake", "f4", (MOST_PLACES,)),
        ("given", "f4", (_MOST_MARBLES, RELATIONS)),
        ("taken", "f4", (_MOST_MARBLES, RELATIONS)),
        ("sums", "f4", (seen.SUMS,)),
        ("columns", "u4", (64,)),
        ("values", "f4", (64,)),
        ("hidden", "f4", (_SEATS, FIRST_LAYER)),
        ("company", "f4", (2, FIRST_LAYER)),
        ("strength", "f4", (_SEATS,)),
        ("chances", "f4", (_SEATS,)),
    ],
    align=True,
)
_ZERO = np.float32(0)


def new_net(weights: Weights, arrays: BoardArrays) -> Net:
    """What never changes at a table goes into the bias. The second layer is stored for dot products."""
    net = np.zeros(1, _FIELDS)[0]
    for name in SHAPES:
        net[name] = weights[name].T if name in _TRANSPOSED else weights[name]
    net["first_bias"] += seen.table_facts(arrays) @ weights["first"][seen.TABLE_AT :]
    net["slots"][: len(arrays.slots)] = arrays.slots
    net["at_stake"][: len(arrays.slots)] = arrays.at_stake
    return net


@inlined
def _relate(board: Board, relations: Array, net: Net, state: Array) -> None:
    count = board.seats * board.marbles
    for marble in range(count):
        for kind in range(RELATIONS):
            net.given[marble, kind] = net.taken[marble, kind] = 0
    for mover in range(count):
        place = np.uint32(state[MARBLES + mover])
        if board.cell[place] or not is_repeat(
            state, MARBLES + mover - mover % board.marbles, MARBLES + mover
        ):
            for other in range(count):
                found = np.uint32(state[MARBLES + other])
                for kind in range(RELATIONS):
                    net.given[mover, kind] += relations[place, found, kind]
                    net.taken[other, kind] += relations[place, found, kind]


@inlined
def _note(net: Net, count: int, column: int, value: Any) -> Any:
    net.columns[count] = column
    net.values[count] = value
    return count + (value != 0)


@inlined
def _features(board: Board, net: Net, state: Array, seat: int) -> Any:
    count = 0
    sums = net.sums
    for number in range(seen.SUMS):
        sums[number] = -2 if number == 0 else 0
    for marble in range(seat * board.marbles, (seat + 1) * board.marbles):
        place = state[MARBLES + marble]
        given = net.given[marble]
        taken = net.taken[marble]
        slot = net.slots[place]
        rolls = board.rolls_left[place] / seen.ROLLS_UNIT
        count = _note(net, count, slot, 1)
        count = _note(net, count, SLOTS + slot, taken[HITS])
        count = _note(net, count, 2 * SLOTS + slot, taken[HITS_SOON])
        count = _note(net, count, 3 * SLOTS + slot, given[IS_BLOCKED_BY])
        sums[0] += rolls
        sums[1] = max(sums[1], rolls)
        sums[2] += given[IS_BLOCKED_BY]
        sums[3] += taken[HARMS] / 2
        sums[4] += taken[HARMS_SOON] / 2
        sums[5] += given[HARMS] / 2
        sums[6] += given[HARMS_SOON] / 2
    wait = seat - state[TURN] + board.seats * (seat < state[TURN])
    for number in range(seen.SUMS):
        count = _note(net, count, seen.SUMS_AT + seen.SUMS * (wait > 0) + number, sums[number])
    count = _note(net, count, seen.WAIT_AT + wait, 1)
    if wait == 0 and state[STREAK]:
        count = _note(net, count, seen.STREAK_AT + state[STREAK] - 1, 1)
        if state[STREAK] == seen.PENALTY_STREAK and state[LAST] >= 0:
            count = _note(net, count, seen.STREAK_AT + 2, net.at_stake[state[LAST]] / seen.ROLLS_UNIT)
    return count


@inlined
def _second_layer(board: Board, net: Net, seat: int) -> Any:
    share = np.float32(1 / (board.seats - board.seats // board.teams))
    for unit in range(FIRST_LAYER):
        net.company[0, unit] = net.company[1, unit] = 0
    for other in range(board.seats):
        is_opponent = board.team_of[other] != board.team_of[seat]
        weight = share if is_opponent else np.float32(other != seat)
        for unit in range(FIRST_LAYER):
            net.company[np.uint32(is_opponent), unit] += weight * net.hidden[other, unit]
    strength = _ZERO
    for unit in range(SECOND_LAYER):
        total = net.second_bias[unit]
        for source in range(FIRST_LAYER):
            total += net.own[unit, source] * net.hidden[seat, source]
            total += net.partners[unit, source] * net.company[0, source]
            total += net.opponents[unit, source] * net.company[1, source]
        strength += max(total, _ZERO) * net.out[unit]
    return strength


@kernel
def evaluate(board: Board, relations: Array, net: Net, state: Array) -> None:
    """Leave each team's chance in `net.chances`."""
    for team in range(board.teams):
        net.strength[team] = 0
        net.chances[team] = team == state[WON]
    if state[WON] >= 0:
        return
    _relate(board, relations, net, state)
    for seat in range(board.seats):
        hidden = net.hidden[seat]
        for unit in range(FIRST_LAYER):
            hidden[unit] = net.first_bias[unit]
        for number in range(_features(board, net, state, seat)):
            column = net.columns[number]
            value = net.values[number]
            net.strength[board.team_of[seat]] += value * net.direct[column]
            for unit in range(FIRST_LAYER):
                hidden[unit] += value * net.first[column, unit]
        for unit in range(FIRST_LAYER):
            hidden[unit] = max(hidden[unit], _ZERO)
    for seat in range(board.seats):
        net.strength[board.team_of[seat]] += _second_layer(board, net, seat)
    strongest = net.strength[0]
    total = _ZERO
    for team in range(board.teams):
        strongest = max(strongest, net.strength[team])
    for team in range(board.teams):
        net.chances[team] = math.exp(net.strength[team] - strongest)
        total += net.chances[team]
    for team in range(board.teams):
        net.chances[team] /= total
