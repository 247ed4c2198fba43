"""A head start belongs to a person. Each table that is laid turns it into a starting position."""

from aggie.core.position import Position
from aggie.games.head_start import head_starts_in, with_head_starts
from aggie.records.header import Header
from aggie.rooms.room import Room


def start_for(room: Room) -> Position | None:
    """A record that has a starting position has no opening roll. Unless a seat is named, one of them begins."""
    setup = room.setup
    seats = [seat for seat, occupant in setup.seats.items() if occupant.player in room.head_starts]
    return with_head_starts(setup.rules, seats, setup.first or seats[0]) if seats else None


def played_on_from(header: Header) -> Position | None:
    """The starting position that stays, whoever sits where."""
    return None if head_starts_in(header.start) else header.start
