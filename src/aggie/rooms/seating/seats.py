"""Who sits where at a room's table, and the bots that stand in for them."""

from contextlib import suppress

from pydantic import Field

from aggie.core.errors import InvalidInputError
from aggie.core.position import read_seat
from aggie.core.rules import Seat
from aggie.platform.errors import ConflictError, NotFoundError, UnavailableError
from aggie.records.entries import Draft
from aggie.records.header import Occupant
from aggie.rooms.access.caller import Caller
from aggie.rooms.access.keyring import HOST
from aggie.rooms.access.permissions import Permission, require
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.names import with_colours_for_names
from aggie.rooms.planning import SeatPlan, read_occupant
from aggie.rooms.room import Room
from aggie.tables.referee import Referee
from aggie.tables.table import Table


class SeatChange(SeatPlan):
    if_open: bool = Field(default=False, description="Refuse if someone else has taken the seat meanwhile.")


async def take_open_seat(live: LiveRoom, player: str, wished: Seat | None) -> Seat | None:
    occupant = live.room.occupant(player)
    table = live.table
    if table is None or table.state.ended:
        return None

    # The player is in the room by now, and must get their token whatever becomes of the seat.
    with suppress(UnavailableError, NotFoundError):
        await table.write(lambda referee: referee.taking_an_open_seat(occupant, wished))
        for seat in table.state.seats_of(frozenset([player])):
            await _keep_for_next_game(live, table, seat, occupant)
    return next(iter(table.state.seats_of(frozenset([player]))), None)


async def fill_seat(live: LiveRoom, caller: Caller, seat: Seat, wish: SeatChange) -> None:
    """The host decides any seat before play, and a bot's seat during it.

    A player may take an open one, and give one to a bot while the host is not looking.
    """
    if wish.colour is not None or wish.is_a_new_player:
        raise InvalidInputError("bad_seat", "Name a `player` of the room or a `bot` for this seat.")
    occupant = read_occupant(wish, live.room)
    table = _table_of(live)
    read_seat(table.state.header.rules, seat)

    def sit(referee: Referee) -> list[Draft]:
        seated = referee.state.seats[seat]
        is_repeat = occupant.is_same(seated)
        if wish.if_open and not seated.is_open and not is_repeat:
            raise ConflictError("seat_taken", "Someone has just taken that seat.")
        permission = _permission_to_seat(occupant) if seated.is_open or is_repeat else Permission.RUN_THE_ROOM
        require(permission, live.asking(caller, player=occupant.player, is_away=not live.is_looking(HOST)))
        return [] if is_repeat else referee.seating(seat, occupant)

    await table.write(sit)
    await _keep_for_next_game(live, table, seat, occupant)


def _permission_to_seat(occupant: Occupant) -> Permission:
    return Permission.GIVE_A_BOT_AN_OPEN_SEAT if occupant.bot else Permission.DECIDE_FOR


async def stand_in(live: LiveRoom, caller: Caller, seat: Seat) -> None:
    table = _table_of(live)
    player = table.state.seats[read_seat(table.state.header.rules, seat)].player
    asking = live.asking(caller, player=player, is_away=player not in live.present())
    require(Permission.CALL_A_STAND_IN, asking)
    is_chosen = asking.is_that_player or not asking.is_away
    await table.write(lambda referee: referee.standing_in(seat, is_chosen=is_chosen))


async def welcome_back(live: LiveRoom, key_hash: str | None) -> None:
    if live.table:
        await live.table.write(lambda referee: referee.returns(live.room.access.roles_of(key_hash)))


async def _keep_for_next_game(live: LiveRoom, table: Table, seat: Seat, occupant: Occupant) -> None:
    """Unless the host has set another game up in the meantime, which may have no such seat."""

    def seated(room: Room) -> Room:
        if live.table is not table or (occupant.player and occupant.player not in room.players):
            return room
        current = room.occupant(occupant.player) if occupant.player else occupant
        return with_colours_for_names(room.moving(current, seat))

    await live.change(seated)
    if occupant.player and (name := live.room.chosen_names.get(occupant.player)):
        await table.rename(occupant.player, name)


def _table_of(live: LiveRoom) -> Table:
    if live.table is None:
        raise NotFoundError("no_table", "This room has no game just now.")
    return live.table
