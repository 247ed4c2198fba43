"""One face for every game's kernel. Numba picks the game as it compiles, by the type of the board's record."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np
from numba import from_dtype
from numba.extending import overload

from aggie.bots.board_arrays import STATE_WIDTH, arrays_for
from aggie.bots.features import MOST_SEATS
from aggie.core.rules import Rules
from aggie.lab.kernels import marbles, temple, two_dice
from aggie.lab.kernels.compiling import HASH_SLOTS, MOST_CELLS, MOST_PLAYS, OPTIONS, Array, Board
from aggie.lab.kernels.support import no_kernel

KERNELS = {("marbles", 1): marbles, ("marbles", 2): two_dice, ("temple", 2): temple}
"""By the game and its number of dice."""
_STACK_ROWS = 512


class Scratch(NamedTuple):
    """Room for listing a roll's plays: they end up in `afters`."""

    afters: Array
    notes: Array
    stack: Array


def new_scratch() -> Scratch:
    states = (np.zeros((rows, STATE_WIDTH), np.int32) for rows in (MOST_PLAYS, _STACK_ROWS))
    return Scratch(next(states), np.zeros(MOST_CELLS + HASH_SLOTS + MOST_PLAYS, np.int64), next(states))


def room_to_think() -> tuple[Scratch, Array, Array]:
    """For a search: the plays of the next roll, a value for each play, and each team's mean."""
    return new_scratch(), np.zeros(MOST_PLAYS), np.zeros((2, MOST_SEATS))


def lacks(rules: Rules) -> str | None:
    """What keeps these rules off the kernels."""
    kernel = KERNELS.get((rules.game, rules.dice))
    return kernel.SUPPORT.lacks(rules) if kernel else f"{rules.game} with dice={rules.dice}"


@lru_cache(maxsize=32)
def board_for(rules: Rules) -> Board:
    if lacking := lacks(rules):
        raise no_kernel(lacking)
    return KERNELS[rules.game, rules.dice].tables(arrays_for(rules))


def by_game(name: str, modules: Mapping[str, ModuleType] | None = None) -> Callable[..., Any]:
    """The function of this name in the module of the board's game: its kernel, or one of `modules`."""
    functions = {
        kernel.FIELDS: getattr(modules[game] if modules else kernel, name)
        for (game, _), kernel in KERNELS.items()
    }

    def call(board: Board, *arguments: Any) -> Any:
        return functions[board.dtype](board, *arguments)

    def choose(board: Board, *arguments: Any) -> Any:
        (function,) = (function for fields, function in functions.items() if from_dtype(fields) == board)
        return getattr(function, "py_func", function)

    overload(call, jit_options={**OPTIONS, "forceinline": True}, strict=False)(choose)
    return call


plays = by_game("plays")
play_at_random = by_game("play_at_random")
score = by_game("score")
