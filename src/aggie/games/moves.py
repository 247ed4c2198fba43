"""Where one tap can take a marble: one step, or two in a row."""

from collections.abc import Sequence
from typing import NamedTuple

from aggie.core.dice import Roll
from aggie.core.plays import Choices, Play, Step, replayed
from aggie.core.position import Position
from aggie.games.registry import game_of


class Move(NamedTuple):
    steps: tuple[Step, ...]
    ending: Play | None
    """The whole play, if this move leaves nothing more to choose."""


def moves_for(
    position: Position, roll: Roll, taken: Sequence[Step], next_steps: Sequence[Step]
) -> list[Move]:
    """Each marble's moves together. Two orders with one result are one move."""

    def after(*steps: Step) -> Choices:
        return game_of(position).choices(position, roll, [step.text for step in (*taken, *steps)])

    moves: dict[object, Move] = {}
    for first in next_steps:
        then = after(first)
        # The player says where an ousted marble goes on the way. Any of its places will do here.
        between = then.next[:1] if first.ousts else ()
        for second in (after(first, *between) if between else then).next:
            if _goes_on(first, second):
                end = after(first, *between, second)
                result = end.play.after if end.play else replayed(position, [*taken, first, *between, second])
                move = Move((first, second), None if between else _ending(end))
                moves.setdefault((first.origin, second.target, result), move)
        moves[first] = Move((first,), _ending(then))
    marbles = [(step.seat, step.origin) for step in next_steps]

    def place(move: Move) -> tuple[int, bool]:
        first, last = move.steps[0], move.steps[-1]
        is_lap = last.target == first.origin
        return marbles.index((first.seat, first.origin)), is_lap

    return sorted(moves.values(), key=place)


def _goes_on(first: Step, second: Step) -> bool:
    return not first.kind.is_its_marbles_last and (second.seat, second.origin) == (first.seat, first.target)


def _ending(choices: Choices) -> Play | None:
    return None if choices.next else choices.play
