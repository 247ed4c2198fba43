"""A Marbles position: the marbles, and what this turn has seen so far."""

from dataclasses import dataclass
from typing import cast

from aggie.core.position import (
    Marble,
    MarbleJson,
    Placing,
    Position,
    PositionJson,
    impossible,
    read_placing,
    read_seat,
)
from aggie.core.presentation import Circumstances
from aggie.core.reading import Unchecked, is_whole, quote, read_object
from aggie.core.rules import Hole, Seat
from aggie.games.marbles.board import BASE, board_for, homes
from aggie.games.marbles.rules import MarblesRules

_ALL_HOME = frozenset(homes(count) for count in range(2, 6))


@dataclass(frozen=True, slots=True, repr=False)
class MarblesPosition(Position):
    """`sixes` counts the 6s or doubles in a row that this turn has just seen. `last` is the marble it last moved."""

    rules: MarblesRules
    sixes: int = 0
    last: Marble | None = None

    @property
    def winners(self) -> tuple[Seat, ...]:
        return winners(self.rules, self.placing)

    def is_home(self, seat: Seat) -> bool:
        return self.holes(seat) in _ALL_HOME

    def to_json(self) -> PositionJson:
        last: MarbleJson | None = {"seat": self.last[0], "hole": self.last[1]} if self.last else None
        return cast("PositionJson", {**Position.to_json(self), "sixes": self.sixes, "last": last})


def winners(rules: MarblesRules, placing: Placing) -> tuple[Seat, ...]:
    """M13: a side wins with every marble at home."""
    if _ALL_HOME.isdisjoint(placing):
        return ()
    home = {seat for seat, holes in zip(rules.seats, placing, strict=True) if holes in _ALL_HOME}
    return tuple(seat for seat in rules.seats if home.issuperset(rules.team_of[seat]))


def start(rules: MarblesRules, first: Seat) -> MarblesPosition:
    board = board_for(rules)
    waiting = [BASE] * (rules.marbles - 1)
    leaders = (board.starter(seat) if rules.head_start else BASE for seat in rules.seats)
    return MarblesPosition(rules, first, tuple(tuple(sorted([leader, *waiting])) for leader in leaders))


def head_start(rules: MarblesRules, seat: Seat) -> tuple[Hole, ...]:
    """Any further, and a marble would have missed the shortcuts."""
    board = board_for(rules)
    return (board.starter(seat), board.first_star(seat), *[BASE] * (rules.marbles - 2))


def read_position(data: Unchecked) -> MarblesPosition:
    read_object(data, "the position", "bad_position", ("game", "turn", "marbles"), ("rules", "sixes", "last"))
    rules = MarblesRules.read(data.get("rules", {}))
    board = board_for(rules)
    turn = read_seat(rules, data["turn"])
    placing = read_placing(
        rules,
        data["marbles"],
        count=rules.marbles,
        reachable=board.reachable,
        shared=board.shared,
        roomy=BASE,
    )
    sixes = 0 if data.get("sixes") is None else data["sixes"]
    if not is_whole(sixes) or not 0 <= sixes <= 2:
        raise impossible(f"The count of sixes must be 0, 1 or 2, not {quote(sixes)}.")
    last = None if data.get("last") is None else _read_last(rules, turn, placing, data["last"])
    return MarblesPosition(rules, turn, placing, sixes, last)


def _read_last(rules: MarblesRules, turn: Seat, placing: Placing, value: object) -> Marble:
    last = read_object(value, "the marble last moved", "bad_position", ("seat", "hole"))
    seat = read_seat(rules, last["seat"])
    hole = last["hole"]
    if hole == BASE or hole not in placing[rules.seats.index(seat)]:
        raise impossible(f"The marble last moved cannot be at {quote(hole)}: seat {seat} moved none there.")
    if seat not in rules.team_of[turn]:
        raise impossible(f"The marble last moved is seat {seat}'s, which seat {turn} cannot move.")
    return seat, hole


def circumstances(position: MarblesPosition) -> Circumstances:
    rules = position.rules
    if rules.third_six == "none":
        return {}
    if rules.third_six != "last" or position.sixes < 2:
        return {"sixes": [0, 1, 2]}
    seats = rules.team_of[position.turn] if position.is_home(position.turn) else (position.turn,)
    moved: list[MarbleJson] = [
        {"seat": seat, "hole": hole} for seat in seats for hole in position.holes(seat) if hole != BASE
    ]
    return {"sixes": [0, 1, 2], "last": [None, *moved]}
