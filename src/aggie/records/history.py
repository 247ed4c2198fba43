"""A game as it was finally played: its record without what was taken back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from aggie.core.dice import Roll
from aggie.core.plays import Play
from aggie.core.position import Position
from aggie.core.rules import Seat
from aggie.records.header import Occupant
from aggie.records.verify import read_log


@dataclass(frozen=True)
class Turn:
    """One roll, and what was done with it."""

    position: Position
    roll: Roll
    play: Play

    @property
    def seat(self) -> Seat:
        return self.position.turn

    @property
    def team(self) -> int:
        return self.position.rules.team_number(self.seat)


@dataclass(frozen=True)
class History:
    """`ended` is false where the record stops in the middle of the game."""

    start: Position
    turns: Sequence[Turn]
    seats: Mapping[Seat, Occupant]
    colours: Mapping[Seat, str]
    ended: bool = True

    @property
    def final(self) -> Position:
        return self.turns[-1].play.after if self.turns else self.start


def read_history(record: str) -> History:
    """Raises `InvalidInputError` unless the record is sound."""
    before, entries = read_log(record)
    start = before.position
    seats = dict(before.seats)
    turns: list[Turn] = []
    for entry, after in entries:
        if entry["kind"] == "opening":
            start = after.position
        elif entry["kind"] == "sit":
            seats[entry["seat"]] = after.seats[entry["seat"]]
        elif entry["kind"] == "play" and before.now.roll and after.last_play:
            turns.append(Turn(before.position, before.now.roll, after.last_play))
        elif entry["kind"] == "undo" and not before.now.roll:
            turns.pop()
        before = after
    return History(start, turns, seats, before.header.colours, before.ended)
