"""Who sits where at a room's table, and the bots that stand in for them."""

from contextlib import suppress

from pydantic import Field

from aggie.core.errors import InvalidInputError
from aggie.core.position import read_seat
from aggie.core.rules import Seat
from aggie.platform.errors import ConflictError, NotFoundError, UnavailableError
from aggie.records.header import Occupant
from aggie.records.state import State
from aggie.rooms.access.caller import Caller
from aggie.rooms.access.keyring import HOST
from aggie.rooms.access.permissions import Permission, require
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.planning import SeatPlan, read_occupant
from aggie.rooms.seating.reseating import Seating, reseat, table_of


class SeatChange(SeatPlan):
    if_open: bool = Field(default=False, description="Refuse if someone else has taken the seat meanwhile.")


async def take_open_seat(live: LiveRoom, player: str, wished: Seat | None) -> Seat | None:
    occupant = live.room.occupant(player)

    def seated(state: State) -> Seating:
        free = [seat for seat, sitter in state.seats.items() if sitter.is_open]
        choices = [*state.seats_of(frozenset([player])), *([wished] if wished in free else free)]
        return dict.fromkeys(choices[:1], occupant)

    if live.table is None or live.table.state.ended:
        return None
    # The player is in the room by now, and must get their token whatever becomes of the seat.
    with suppress(UnavailableError, NotFoundError, ConflictError):
        await reseat(live, seated)
    return next(iter(live.table.state.seats_of(frozenset([player]))), None) if live.table else None


async def fill_seat(live: LiveRoom, caller: Caller, seat: Seat, wish: SeatChange) -> None:
    """The host decides any seat before play, and a bot's seat during it.

    A player may take an open one, and give one to a bot while the host is not looking.
    """
    if wish.colour is not None or wish.head_start is not None or wish.is_a_new_player:
        raise InvalidInputError("bad_seat", "Name a `player` of the room or a `bot` for this seat.")
    occupant = read_occupant(wish, live.room)

    def filled(state: State) -> Seating:
        seated = state.seats[read_seat(state.header.rules, seat)]
        is_repeat = occupant.is_same(seated)
        if wish.if_open and not seated.is_open and not is_repeat:
            raise seat_taken()
        permission = _permission_to_seat(occupant) if seated.is_open or is_repeat else Permission.RUN_THE_ROOM
        require(permission, live.asking(caller, player=occupant.player, is_away=not live.is_looking(HOST)))
        if occupant.player and state.seats_of(frozenset([occupant.player])) and not is_repeat:
            raise ConflictError("already_seated", "That player has a seat already.")
        return {seat: occupant}

    await reseat(live, filled)


async def unseat(live: LiveRoom, player: str) -> None:
    """Their seat goes to a bot if the game is on, and is open otherwise."""

    def opened(state: State) -> Seating:
        seats = state.seats_of(frozenset([player]))
        return dict.fromkeys(seats, Occupant()) if state.status == "waiting" else {}

    await reseat(live, opened)
    await table_of(live).write(lambda referee: referee.removal(player))


def seat_taken() -> ConflictError:
    return ConflictError("seat_taken", "Someone has just taken that seat.")


def _permission_to_seat(occupant: Occupant) -> Permission:
    return Permission.START_WITHOUT_THE_REST if occupant.bot else Permission.DECIDE_FOR


async def stand_in(live: LiveRoom, caller: Caller, seat: Seat) -> None:
    table = table_of(live)
    player = table.state.seats[read_seat(table.state.header.rules, seat)].player
    asking = live.asking(caller, player=player, is_away=player not in live.present())
    require(Permission.CALL_A_STAND_IN, asking)
    is_chosen = asking.is_that_player or not asking.is_away
    await table.write(lambda referee: referee.standing_in(seat, is_chosen=is_chosen))


async def welcome_back(live: LiveRoom, key_hash: str | None) -> None:
    if live.table:
        await live.table.write(lambda referee: referee.returns(live.room.access.roles_of(key_hash)))
