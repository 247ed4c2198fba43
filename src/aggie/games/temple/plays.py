"""The legal plays of Temple Challenge, in every order of their steps."""

from collections.abc import Iterator

from aggie.core.dice import Roll
from aggie.core.plays import Play
from aggie.core.rules import Hole
from aggie.games.temple.board import ENTRY_FACES, HOME, STARTS, board_for
from aggie.games.temple.position import TemplePosition
from aggie.games.temple.steps import Progress, climb, flat_move, outcomes


def ways(position: TemplePosition, roll: Roll) -> list[Play]:
    if position.winners:
        return []
    rules = position.rules
    following = rules.seat_after[position.turn]
    return [
        Play(steps, TemplePosition(rules, following, placing))
        for steps, placing in Turn(position, roll).ways()
    ]


class Turn:
    """One roll, for the colour being played."""

    def __init__(self, position: TemplePosition, roll: Roll) -> None:
        self.rules = position.rules
        self.board = board_for(self.rules)
        self.roll = roll
        self.is_double = roll[0] == roll[1]
        self.colour = position.moving_seat
        self._index = self.rules.seats.index(self.colour)
        self._untouched = Progress((), position.placing)
        self._holes = position.placing[self._index]
        self._on_temple = tuple(hole for hole in self._holes if hole in self.board.level)

    def ways(self) -> list[Progress]:
        climbs = self.climbs()
        if climbs and self.must_climb():
            return climbs
        moves = climbs + self._flat()
        # The pass comes first so that it, and not a full lap, names the play that changes nothing.
        return [self._untouched, *moves] if self._may_wait() or not moves else moves

    def climbs(self) -> list[Progress]:
        if not self.is_double:
            return []
        return [*self._off_the_top(), *self._shared_climb(self._untouched, self.roll[0], self._on_temple)]

    def must_climb(self) -> bool:
        could_enter = self.roll[0] in ENTRY_FACES and any(hole in STARTS for hole in self._holes)
        return self.rules.must_climb and not could_enter

    def _may_wait(self) -> bool:
        """T9: a player whose only marble on the temple is on the top level may pass."""
        return [self.board.level[hole] for hole in self._on_temple] == [self.board.top]

    def _flat(self) -> list[Progress]:
        """T1: both dice if there is any way to use both, or else either one."""
        orders = [self.roll] if self.is_double else [self.roll, self.roll[::-1]]
        one_die = [
            (half, second) for first, second in orders for half in self._with_die(self._untouched, first)
        ]
        both_dice = [whole for half, second in one_die for whole in self._with_die(half, second)]
        return both_dice or [half for half, _ in one_die]

    def _with_die(self, before: Progress, die: int) -> Iterator[Progress]:
        for hole in before.placing[self._index]:
            if move := flat_move(self.board, self.colour, hole, die):
                yield from outcomes(self.board, self.rules, before, move)

    def _shared_climb(
        self, before: Progress, levels_left: int, waiting: tuple[Hole, ...]
    ) -> Iterator[Progress]:
        """T4 and T6: exactly so many levels, each marble climbing once, and at most one of them home."""
        if levels_left == 0:
            yield before
            return
        one_is_home = any(step.target == HOME for step in before.steps)
        for hole in waiting:
            others = tuple(other for other in waiting if other != hole)
            for levels, target in enumerate(self.board.column[hole][:levels_left], start=1):
                if not (target == HOME and one_is_home):
                    move = climb(self.board, self.colour, hole, levels)
                    for after in outcomes(self.board, self.rules, before, move):
                        yield from self._shared_climb(after, levels_left - levels, others)

    def _off_the_top(self) -> Iterator[Progress]:
        """T5: one marble home with levels to spare. With none to spare it is an ordinary climb."""
        furthest = 1 if self.rules.exact_home else self.roll[0]
        for hole in self._on_temple:
            levels = len(self.board.column[hole])
            if self.board.reaches_home(hole) and levels <= furthest and levels < self.roll[0]:
                move = climb(self.board, self.colour, hole, levels)
                yield from outcomes(self.board, self.rules, self._untouched, move)
