"""A move for each rule of Temple Challenge that a picture can show."""

from aggie.core.presentation import Example
from aggie.games.temple.board import HOME, SIDES, STARTS, board_for
from aggie.games.temple.position import start
from aggie.games.temple.rules import TempleRules


def examples(rules: TempleRules) -> list[Example]:
    board = board_for(rules)
    bottom, second, top = (board.rings[level] for level in (1, 2, board.top))
    corner = board.side_length(1)
    foot = bottom[corner // 2]
    their_corner = corner * SIDES.index(rules.seats[1])
    victim = bottom[their_corner + 2]
    levels = min(4, board.top - 1)
    waiting = start(rules, rules.seats[0])
    return [
        Example(waiting, "T2", (6,), STARTS[0], board.in_front(rules.seats[0], STARTS[0])),
        Example(waiting, "T3", (5,), bottom[corner - 3], bottom[corner + 2]),
        Example(waiting, "T4", (levels, levels), foot, board.column[foot][levels - 1]),
        Example(waiting, "T5", (5, 5), top[board.side_length(board.top)], HOME),
        Example(waiting, "T7", (3,), bottom[their_corner - 1], victim, rivals=(victim,)),
        Example(waiting, "T8", (3,), second[0], second[3], rivals=(second[3],)),
    ]
