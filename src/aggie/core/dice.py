"""Rolls, and the opening roll for who begins."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import Self

from aggie.core.errors import InvalidInputError
from aggie.core.position import Position, rules_of
from aggie.core.reading import is_whole, quote
from aggie.core.rules import Seat

Roll = tuple[int, ...]
FACES = (1, 2, 3, 4, 5, 6)


class _Unforeseeable(random.SystemRandom):
    """It has no state to copy, so a copy cannot tell what the original will draw."""

    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        return type(self), ()


def source_of_chance(seed: object) -> random.Random:
    """With a seed, a copy goes on as the original would. Without one, each draws for itself."""
    return _Unforeseeable() if seed is None else random.Random(read_seed(seed))


class Dice:
    """Fair dice. With a seed, their rolls are repeatable."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = source_of_chance(seed)

    def roll(self, position: Position) -> Roll:
        """Roll as many dice as the position's rules use."""
        return throw(self._random, rules_of(position).dice)


@cache
def distinct_rolls(dice: int) -> Sequence[tuple[Roll, float]]:
    """Every roll, whatever the order of its dice, with its chance."""
    counts = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    return tuple((roll, count / counts.total()) for roll, count in counts.items())


def read_roll(value: object, dice: int) -> Roll:
    if isinstance(value, (list, tuple)) and len(value) == dice:
        for face in value:
            if not is_whole(face) or face not in FACES:
                break
        else:
            return tuple(map(int, value))
    wanted = "one number" if dice == 1 else f"{dice} numbers"
    raise InvalidInputError(
        "bad_roll", f"A roll in this game is a list of {wanted} from 1 to 6, not {quote(value)}."
    )


def read_seed(value: object) -> int | None:
    if value is None:
        return None
    if is_whole(value):
        return int(value)
    raise InvalidInputError("bad_seed", f"A seed must be a whole number, not {quote(value)}.")


def throw(source: random.Random, dice: int) -> Roll:
    return tuple(source.choices(FACES, k=dice))


def roll_for_first(seats: Sequence[Seat], roll: Callable[[], Roll]) -> tuple[Seat, list[dict[Seat, Roll]]]:
    """The highest total begins, and those who tie roll again. Gives the winner and each round's rolls."""
    rounds = []
    while len(seats) > 1:
        rolls = {seat: roll() for seat in seats}
        rounds.append(rolls)
        highest = max(map(sum, rolls.values()))
        seats = [seat for seat in seats if sum(rolls[seat]) == highest]
    return seats[0], rounds
