"""Temple Challenge on arrays. Part-made plays wait on a stack, and results are told apart by a 64-bit key."""

from typing import Any

import numpy as np

from aggie.bots.board_arrays import BUMPS, HARMS, MARBLES, TURN, WON, BoardArrays
from aggie.core.dice import FACES
from aggie.games.temple.board import HOME, STARTS, board_for
from aggie.games.temple.rules import TempleRules
from aggie.games.temple.steps import flat_move
from aggie.lab.kernels.compiling import (
    COMMON_FIELDS,
    MOST_PLACES,
    Array,
    Board,
    below,
    copy,
    inlined,
    kernel,
    new_board,
    occupant,
)

_EACH = len(STARTS)
# A seat's places are its start holes, then home, then the temple.
_HOME = len(STARTS)
# The state's spare fields, during a climb: levels left, and a bit for each marble that has climbed.
_LEVELS_LEFT = MARBLES - 2
_CLIMBED = MARBLES - 1
_ONE_IS_HOME = 1 << _EACH

FIELDS = np.dtype(
    [
        *COMMON_FIELDS,
        *((flag, "?") for flag in ("exact_home", "must_climb", "needs_both")),
        ("flat", "i2", (MOST_PLACES, 8)),
        *((table, "i2", (MOST_PLACES,)) for table in ("above", "under", "levels_to_home")),
        ("keys", "i8", (MOST_PLACES,)),
    ],
    align=True,
)


def tables(arrays: BoardArrays) -> Board:
    """A place that leads nowhere has -1."""
    rules = arrays.rules
    assert isinstance(rules, TempleRules)
    readable = board_for(rules)
    board = new_board(FIELDS, arrays)
    board["exact_home"] = rules.exact_home
    board["must_climb"] = rules.must_climb
    board["needs_both"] = rules.team_win == "both"
    board["keys"] = np.random.default_rng(0).integers(-(2**58), 2**58, MOST_PLACES)
    for place, (seat, hole) in enumerate(arrays.names):
        for die in FACES:
            move = flat_move(readable, seat, hole, die)
            board["flat"][place, die] = arrays.numbers[seat, move.target] if move else -1
        board["above"][place] = arrays.numbers.get((seat, readable.above.get(hole, "")), -1)
        board["under"][place] = arrays.numbers.get((seat, readable.below.get(hole, "")), -1)
        column = readable.column.get(hole, ())
        board["levels_to_home"][place] = len(column) if HOME in column else -1
    return board


@inlined
def _count_in(state: Array, seat: int, place: int) -> int:
    count = 0
    for field in range(MARBLES + seat * _EACH, MARBLES + (seat + 1) * _EACH):
        count += state[field] == place
    return count


@inlined
def _is_home(board: Board, state: Array, seat: int) -> bool:
    return _count_in(state, seat, seat * board.holes + _HOME) == _EACH


@kernel
def _land(board: Board, before: Array, field: int, target: int, drops: bool, stack: Array, top: int) -> int:
    """Push each outcome of a move or climb (T7, T8), and give the stack's new height."""
    victim = 0 if target == before[field] else occupant(board, before, board.cell[target])
    if victim and board.team_of[(victim - MARBLES) // _EACH] == board.team_of[(field - MARBLES) // _EACH]:
        return top
    after = stack[top]
    copy(before, after)
    after[field] = target
    after[BUMPS] += victim > 0
    while victim and drops and board.under[before[victim]] >= 0:
        after[victim] = board.under[before[victim]]
        victim = occupant(board, before, board.cell[after[victim]])
    if not victim:
        return top + 1
    seat = (victim - MARBLES) // _EACH
    free = 0
    for start in range(_EACH):
        free |= (_count_in(after, seat, seat * board.holes + start) == 0) << start
    for start in range(_EACH):
        if free >> start & 1:
            copy(after, stack[top])
            stack[top, victim] = seat * board.holes + start
            top += 1
    return top


@kernel
def _keep(board: Board, result: Array, colour: int, afters: Array, keys: Array, count: int) -> int:
    key = 0
    for field in range(MARBLES, MARBLES + board.seats * _EACH):
        key += board.keys[result[field]]
    for number in range(count):
        if keys[number] == key:
            return count
    keys[count] = key
    after = afters[count]
    copy(result, after)
    after[TURN] = (after[TURN] + 1) % board.seats
    partner = (colour + board.teams) % board.seats
    if _is_home(board, after, colour) and (not board.needs_both or _is_home(board, after, partner)):
        after[WON] = board.team_of[colour]
    return count + 1


@kernel
def _climbs(
    board: Board, state: Array, colour: int, double: int, afters: Array, keys: Array, stack: Array
) -> int:
    first = MARBLES + colour * _EACH
    home = colour * board.holes + _HOME
    count = 0
    for field in range(first, first + _EACH):
        if 0 < board.levels_to_home[state[field]] <= (1 if board.exact_home else double):
            _land(board, state, field, home, False, stack, 1)
            count = _keep(board, stack[1], colour, afters, keys, count)
    copy(state, stack[1])
    stack[1, _LEVELS_LEFT] = double
    stack[1, _CLIMBED] = 0
    top = 2
    before = stack[0]
    while top > 1:
        top -= 1
        copy(stack[top], before)
        left = before[_LEVELS_LEFT]
        climbed = before[_CLIMBED]
        if left == 0:
            count = _keep(board, before, colour, afters, keys, count)
        for marble in range(_EACH):
            target = before[first + marble]
            for levels in range(1, 1 if climbed >> marble & 1 else left + 1):
                target = board.above[target]
                if target < 0 or (target == home and climbed & _ONE_IS_HOME):
                    break
                before[_LEVELS_LEFT] = left - levels
                before[_CLIMBED] = climbed | 1 << marble | _ONE_IS_HOME * (target == home)
                top = _land(board, before, first + marble, target, False, stack, top)
    return count


@inlined
def _with_die(board: Board, before: Array, colour: int, die: int, stack: Array, top: int) -> int:
    for field in range(MARBLES + colour * _EACH, MARBLES + (colour + 1) * _EACH):
        if board.flat[before[field], die] >= 0:
            top = _land(board, before, field, board.flat[before[field], die], True, stack, top)
    return top


@kernel
def plays(board: Board, state: Array, one: int, other: int, afters: Array, keys: Array, stack: Array) -> int:
    colour = state[TURN]
    if _is_home(board, state, colour):
        colour = (colour + board.teams) % board.seats
    on_temple = on_top = waiting = 0
    for field in range(MARBLES + colour * _EACH, MARBLES + (colour + 1) * _EACH):
        on_temple += board.cell[state[field]] > 0
        on_top += board.levels_to_home[state[field]] == 1
        waiting += state[field] % board.holes < _HOME
    count = _climbs(board, state, colour, one, afters, keys, stack) if one == other else 0
    if count and board.must_climb and not (waiting and one in (1, 6)):
        return count
    split = _with_die(board, state, colour, one, stack, 0)
    halves = split if one == other else _with_die(board, state, colour, other, stack, split)
    used_both = False
    for half in range(halves):
        for whole in range(
            halves, _with_die(board, stack[half], colour, other if half < split else one, stack, halves)
        ):
            count = _keep(board, stack[whole], colour, afters, keys, count)
            used_both = True
    for half in range(0 if used_both else halves):
        count = _keep(board, stack[half], colour, afters, keys, count)
    if count == 0 or on_temple == on_top == 1:
        count = _keep(board, state, colour, afters, keys, count)
    return count


@inlined
def play_at_random(
    board: Board, state: Array, one: int, other: int, afters: Array, keys: Array, stack: Array, streams: Array
) -> None:
    copy(afters[below(streams, 0, plays(board, state, one, other, afters, keys, stack))], state)


@kernel
def score(board: Board, relations: Array, state: Array, seat: int) -> Any:
    """`heuristic.score`, for a game that is not yet won."""
    total = 0.0
    for team in range(board.teams):
        least = 1e9
        together = 0.0
        for colour in range(team, board.seats, board.teams):
            needed = 0.0
            for field in range(MARBLES + colour * _EACH, MARBLES + (colour + 1) * _EACH):
                needed += board.rolls_left[state[field]]
                for attacker in range(MARBLES, MARBLES + board.seats * _EACH * (team == board.team_of[seat])):
                    total -= relations[state[attacker], state[field], HARMS]
            least = min(least, needed)
            together = together + needed
        needs = together if board.needs_both else (least + together) / 2
        total += -needs if team == board.team_of[seat] else needs / (board.teams - 1)
    return total
