"""A Temple position."""

from dataclasses import dataclass

from aggie.core.position import Position, read_placing, read_seat
from aggie.core.reading import Unchecked, read_object
from aggie.core.rules import Hole, Seat
from aggie.games.temple.board import HOME, STARTS, board_for
from aggie.games.temple.rules import TempleRules

_ALL_HOME = (HOME,) * len(STARTS)


@dataclass(frozen=True, slots=True, repr=False)
class TemplePosition(Position):
    rules: TempleRules

    @property
    def winners(self) -> tuple[Seat, ...]:
        """T11: four at home win for the whole team, unless the house asks for all eight."""
        if _ALL_HOME not in self.placing:
            return ()
        enough = all if self.rules.team_win == "both" else any
        return tuple(seat for seat in self.rules.seats if enough(map(self.is_home, self.rules.team_of[seat])))

    def is_home(self, seat: Seat) -> bool:
        return self.holes(seat) == _ALL_HOME

    @property
    def moving_seat(self) -> Seat:
        """Whose marbles are played: the roller's, or the partner's once the roller's are all home."""
        if self.is_home(self.turn):
            return next((seat for seat in self.rules.team_of[self.turn] if seat != self.turn), self.turn)
        return self.turn


def start(rules: TempleRules, first: Seat) -> TemplePosition:
    return TemplePosition(rules, first, (STARTS,) * rules.players)


def head_start(rules: TempleRules, seat: Seat) -> tuple[Hole, ...]:
    """The middle two have climbed halfway. Only to have entered would hardly help."""
    board = board_for(rules)
    left, *middle, right = STARTS
    columns = (board.column[board.in_front(seat, hole)] for hole in middle)
    return (left, *(column[rules.levels // 2 - 1] for column in columns), right)


def read_position(data: Unchecked) -> TemplePosition:
    read_object(data, "the position", "bad_position", ("game", "turn", "marbles"), ("rules",))
    rules = TempleRules.read(data.get("rules", {}))
    on_temple = board_for(rules).level
    holes = {*on_temple, *STARTS, HOME}
    placing = read_placing(
        rules, data["marbles"], count=len(STARTS), reachable=lambda _: holes, shared=on_temple, roomy=HOME
    )
    return TemplePosition(rules, read_seat(rules, data["turn"]), placing)
