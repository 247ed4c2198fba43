"""Who sits where at a room's table, and the bots that stand in for them."""

from contextlib import suppress

from pydantic import Field

from aggie.bots.levels import STAND_IN
from aggie.core.errors import InvalidInputError
from aggie.core.position import read_seat
from aggie.core.rules import Seat
from aggie.platform.errors import ConflictError, ForbiddenError, NotFoundError, UnavailableError
from aggie.records.entries import Draft, SitDraft, StandInDraft
from aggie.records.header import Occupant
from aggie.rooms.live_room import LiveRoom
from aggie.rooms.names import with_colours_for_names
from aggie.rooms.planning import SeatPlan, read_occupant
from aggie.rooms.room import HOST, Room
from aggie.tables.referee import Referee, resignation
from aggie.tables.table import Table


class SeatChange(SeatPlan):
    if_open: bool = Field(default=False, description="Refuse if someone else has taken the seat meanwhile.")


async def take_open_seat(live: LiveRoom, player: str, wished: Seat | None) -> Seat | None:
    occupant = live.room.occupant(player)
    table = live.table
    if table is None or table.state.ended:
        return None

    def sit(referee: Referee) -> list[Draft]:
        free = [seat for seat, seated in referee.state.seats.items() if seated.is_open]
        if not free or referee.state.seats_of(frozenset([player])):
            return []
        return [_sitting(wished if wished in free else free[0], occupant)]

    # The player is in the room by now, and must get their token whatever becomes of the seat.
    with suppress(UnavailableError, NotFoundError):
        await table.write(sit)
        for seat in table.state.seats_of(frozenset([player])):
            await _keep_for_next_game(live, table, seat, occupant)
    return next(iter(table.state.seats_of(frozenset([player]))), None)


async def fill_seat(live: LiveRoom, key_hash: str | None, seat: Seat, wish: SeatChange) -> None:
    """The host decides any seat before play, and a bot's seat during it.

    A player may take an open one, and give one to a bot while the host is not looking.
    """
    roles = live.roles(key_hash)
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
        is_theirs_to_seat = occupant.player in roles or (occupant.bot and not live.is_looking(HOST))
        if not (is_theirs_to_seat and (seated.is_open or is_repeat)):
            live.require_host(key_hash)
        if is_repeat:
            return []
        if occupant.player and referee.state.seats_of(frozenset([occupant.player])):
            raise ConflictError("already_seated", "That player has a seat already.")
        return [_sitting(seat, occupant)]

    await table.write(sit)
    await _keep_for_next_game(live, table, seat, occupant)


async def unseat(live: LiveRoom, player: str) -> None:
    """A removed player's seat goes to a bot if the game is on, and is open otherwise."""

    def leave(referee: Referee) -> list[Draft]:
        state = referee.state
        seats = [] if state.ended else state.seats_of(frozenset([player]))
        if state.begun:
            return [{**resignation(seat), "removed": True} for seat in seats]
        return [_sitting(seat, Occupant()) for seat in seats]

    if live.table:
        await live.table.write(leave)


async def stand_in(live: LiveRoom, key_hash: str | None, seat: Seat) -> None:
    """Let a bot play for yourself, or for someone who has left. The host may do so for anyone."""
    roles = live.roles(key_hash)
    table = _table_of(live)
    player = table.state.seats[read_seat(table.state.header.rules, seat)].player
    is_here = player in live.present()
    if is_here and player not in roles and HOST not in roles:
        raise ForbiddenError("still_here", "That player is still at the table.")
    entry: StandInDraft = {"kind": "stand_in", "seat": seat, "bot": STAND_IN}
    if is_here or player in roles:
        entry["chosen"] = True
    await table.write(lambda referee: [] if referee.state.seats[seat].bot else [entry])


async def welcome_back(live: LiveRoom, key_hash: str | None) -> None:
    """Whoever opens the room gets their seats back from the bots that stood in because they were away."""

    def returns(referee: Referee) -> list[Draft]:
        state = referee.state
        seats = [] if state.ended else state.seats_of(live.room.roles_of(key_hash))
        stood_in = [seat for seat in seats if state.seats[seat].bot and seat not in state.chosen_stand_ins]
        return [{"kind": "return", "seat": seat} for seat in stood_in]

    if live.table:
        await live.table.write(returns)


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


def _sitting(seat: Seat, occupant: Occupant) -> SitDraft:
    return {"kind": "sit", "seat": seat, "occupant": occupant.to_json()}
